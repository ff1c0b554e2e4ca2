"""Runs: what is remembered of one character's tries at one task (T12, T13).

A run's marks are keyed by roll, so that an undo or amendment changes only its own. An uncertain or secret
try is always marked as failed: how its retry is handled must not show what was rolled.
"""

from collections.abc import Callable

from msgspec import structs

from pbem.game.system import Situation
from pbem.store.model.actions import Action, Number, Roll, Run, RunKey, RunMark
from pbem.store.model.game import Game
from pbem.systems.traveller.facts import facts_of, is_determination, is_task, with_facts
from pbem.systems.traveller.terms import task_terms

_UNNAMED_RUNS = 5  # a character's latest, which [retry] can still reach
_MARKS = 40


def key_for(action: Action) -> RunKey:
    """The run of its set task, or else one that starts with it."""
    first = None if action.aim.task else action.id
    return RunKey(action.actor.id, action.aim.task, first, action.is_referees_own)


def failures(run: Run | None, before: Number | None = None) -> list[Number]:
    """The failed tries since the last success."""
    failed: list[Number] = []
    for each in run.marks if run else ():
        if each.roll == before:
            break
        if each.mark == "succeeded":
            failed = []
        elif each.mark == "failed":
            failed.append(each.roll)
    return failed


def latest_mark(run: Run | None) -> str:
    return run.marks[-1].mark if run else ""


def may_draw_on(action: Action, earlier: Action) -> bool:
    """Unless it names it, a roll never draws on one that some of its audience do not know of."""
    knowing = (earlier.declaration.audience, *(each.audience for each in earlier.roll.shown_in))
    return any(each.covers(action.declaration.audience) for each in knowing)


def open_failures(
    at: Situation, action: Action, named: Callable[[Action], bool] = lambda _: False
) -> list[Action]:
    """The last failure of each of the character's runs, newest first. Naming one reaches any of them."""
    last = (
        at.rolled(failed[-1])
        for run in reversed(at.game.runs)
        if run.key.character == action.actor.id and (failed := failures(run)) and _is_open_to(at, run, action)
    )
    return [
        each
        for each in last
        if may_draw_on(action, each) or named(each) or each.aim.task == action.aim.task != ""
    ]


def _is_open_to(at: Situation, run: Run, action: Action) -> bool:
    """A run that the referee began out of sight is theirs, even if only its task's terms made it secret."""
    return at.rolled(run.marks[0].roll).is_referees_own == action.is_referees_own


def count_retries(at: Situation, action: Action) -> Action:
    """Put a task in its run, and count the failures before it unless a ruling says otherwise."""
    if not is_task(action) or action.aim.meter:
        return action
    ruled_retry, basis = task_terms(action.terms).retry, action.basis
    key = (ruled_retry and basis.similar_run) or basis.run or key_for(action)
    action = action.with_basis(run=key)
    failed = len(failures(at.game.run(key), before=action.id))
    if ruled_retry is None:
        return with_facts(action, retries=failed if action.status == "waiting" else facts_of(action).retries)
    return with_facts(action.with_basis(similar_run=None), retries=max(1, failed) if ruled_retry else 0)


def _is_unseen(action: Action) -> bool:
    """Whoever would try again does not know how this try went."""
    return bool(action.terms.uncertain or (action.terms.secret and not action.declaration.by_referee))


def remember(game: Game, action: Action) -> None:
    """Mark a result or an amendment in its run, and take an undone roll out."""
    key = None if action.status == "undone" else action.basis.run
    _forget(game, action.id, but_in=key)
    passed = action.result.succeeded and not (_is_unseen(action) and is_task(action))
    run = game.run(key)
    if not key or (passed and not run):
        return
    run = run or Run(key)
    game.runs = [*(each for each in game.runs if each is not run), run]
    _mark(run, action, passed)
    _trim(game, run)


def _forget(game: Game, roll: Number, but_in: RunKey | None) -> None:
    for run in game.runs:
        if run.key != but_in:
            run.marks = [each for each in run.marks if each.roll != roll]
    game.runs = [run for run in game.runs if run.marks]


def _mark(run: Run, action: Action, passed: bool) -> None:
    if is_determination(action):
        mark = RunMark(action.id, "resolved" if passed else "faltered")
    else:
        mark = RunMark(action.id, "succeeded" if passed else "failed")
    reopened = RunMark(action.id, "reopened")
    earlier = (n for n, each in enumerate(run.marks) if each.roll == action.id and each != reopened)
    place = next(earlier, len(run.marks))
    run.marks[place : place + 1] = [mark]
    if _reopens(action):
        run.marks = [*(each for each in run.marks if each != reopened), reopened]


def _reopens(action: Action) -> bool:
    return bool(action.roll.amended and action.ruling and task_terms(action.ruling).retries == "allowed")


def _trim(game: Game, run: Run) -> None:
    if len(run.marks) > _MARKS and any(each.mark == "succeeded" for each in run.marks):
        del run.marks[0]
    owner = (run.key.character, run.key.by_referee)
    unnamed = [each for each in game.runs if (each.key.character, each.key.by_referee) == owner]
    for each in [each for each in unnamed if not each.key.task][:-_UNNAMED_RUNS]:
        game.runs.remove(each)


def next_try(at: Situation, action: Action) -> Action | None:
    """The next of "up to N tries". How many there were would show hidden dice, and a round has one action."""
    first, _, tried = action.declaration.place.partition(".")
    tries_made = int(tried or 1)
    if tries_made >= (action.terms.tries or 1) or action.result.succeeded or _is_unseen(action):
        return None
    is_final = action.terms.fails or task_terms(action.terms).retries in ("forbidden", "determination")
    if at.scene.round or is_final:
        return None
    terms, ruling = (
        action.declaration.terms.without("retry"),
        action.ruling and action.ruling.without("retry"),
    )
    action = action.with_declaration(place=f"{first}.{tries_made + 1}", terms=terms).with_basis(
        similar_run=None
    )
    return structs.replace(action, id=Number(""), status="waiting", ruling=ruling, roll=Roll())
