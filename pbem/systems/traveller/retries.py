"""Retries and determination (T12, T13).

A run's marks are keyed by roll, so that an undo or amendment changes only its own. An uncertain or secret
try is always marked as failed: how its retry is handled must not show what was rolled.
"""

from msgspec import structs

from pbem.game.action import Action, Result
from pbem.game.roster import as_clause
from pbem.game.sitting import Sitting
from pbem.game.standing import standing
from pbem.game.state import Game, Run
from pbem.tags.commands import Task, Terms
from pbem.tags.mistake import Mistake
from pbem.tags.names import fold, matches

_UNNAMED_RUNS = 5  # a character's latest, which [retry] can still reach
_MARKS = 40


def _owner(action: Action) -> str:
    # The referee's secret rolls for a character are not the player's tries.
    unseen = action.by_referee and (action.terms.secret or action.private)
    return f"{action.character} (secret)" if unseen else action.character


def _unseen(action: Action) -> bool:
    """Whoever would try again does not know how this try went."""
    return bool(action.terms.uncertain or (action.terms.secret and not action.by_referee))


def _failures(run: Run | None, before: str = "") -> list[str]:
    """The failed tries since the last success."""
    failed: list[str] = []
    for id, mark in run.marks.items() if run else ():
        if id == before:
            break
        if mark == "succeeded":
            failed = []
        elif mark == "failed":
            failed.append(id)
    return failed


def _open_failures(sitting: Sitting, action: Action) -> list[Action]:
    """Newest first. A public roll never draws on a private one unless it names the task."""
    runs = (run for run in reversed(sitting.game.runs.values()) if run.character == _owner(action))
    last = (sitting.rolled(failed[-1]) for run in runs if (failed := _failures(run)))
    return [
        each
        for each in last
        if action.private or not each.private or each.challenge == action.challenge != ""
    ]


def _followed(sitting: Sitting, action: Action, wanted: str) -> Action | None:
    for each in _open_failures(sitting, action):
        if action.challenge:
            if each.challenge == action.challenge:
                return each
        elif fold(wanted) in fold(f"{each.label}{each.terms.skill or ''}"):
            return each
    return None


def _naming(sitting: Sitting, action: Action, last: Action) -> str:
    """The clauses by which [retry] and [determination] find this failure."""
    name = last.challenge or (last.label and f"to {last.label}") or last.terms.skill or ""
    return f" {name}{as_clause(sitting, action)}".replace(" , ", " ").rstrip()


def declare(sitting: Sitting, action: Action, task: Task, names: list[str]) -> None:
    """[retry] and [determination]: find the failure that they follow."""
    last = _followed(sitting, action, " ".join(names) or task.label)
    if task.verb == "determination":
        action.kind, action.challenge, action.meter = "determination", "", ""
        action.declared = Terms(target=task.terms.target, secret=task.terms.secret)
        if last:
            action.run, action.label = last.run, action.label or last.label
            if _latest(sitting.game.runs[last.run]) == "faltered" and not action.by_referee:
                raise _barred(sitting, action, last)
        return
    if action.meter or not last:
        if any(each.character == action.character and not each.by_referee for each in sitting.game.unrolled):
            raise Mistake("already_waiting", name=action.character)
        other = next(iter(_open_failures(sitting, action)), None)
        fix = f"[retry{_naming(sitting, action, other)}]" if other else ""
        if named := action.meter or action.challenge:
            fix = f"[task {named}{as_clause(sitting, action)}]"
        raise Mistake("nothing_to_retry", fix=fix, name=action.character)
    changes = Terms(pace=task.terms.pace, dm=task.terms.dm, tries=task.terms.tries or 1)
    changes |= task.terms if action.by_referee else Terms()
    earlier = last.declared | last.ruled if action.by_referee and last.ruled else last.declared
    action.declared = structs.replace(earlier, harder=None, granted=None, retry=None, retries=None) | changes
    action.challenge, action.run = last.challenge, last.run
    action.label, action.named = last.label, last.named
    if last.ruled:
        action.ruled = structs.replace(last.ruled, **dict.fromkeys((*changes.said(), "retry", "granted")))
        if abs(task.terms.dm or 0) > 1 and not action.by_referee:
            action.declared, action.ruled = action.declared | action.ruled | changes, None
    _refuse_if_barred(sitting, action)


def recognise(sitting: Sitting, action: Action, in_earnest: bool) -> None:
    """Going at a named task again is a retry, whatever the tag says. An unnamed one only may be."""
    terms = action.declared
    if not action.by_referee:
        action.declared = structs.replace(terms, retry=None)
    if action.challenge:
        action.run = f"{_owner(action)}|{action.challenge}"
    elif not action.meter and (failures := _open_failures(sitting, action)):
        last = failures[0]
        skill = matches(terms.skill, (last.terms.skill or "",)) if terms.skill else not last.terms.skill
        if skill and last.terms.attribute == terms.attribute and (terms.skill or terms.attribute):
            action.run, action.like = (last.run, "") if terms.retry else ("", last.run)
    if action.run and in_earnest:
        _refuse_if_barred(sitting, action)


def _latest(run: Run) -> str:
    return next(reversed(run.marks.values()))


def _retry_tag(sitting: Sitting, action: Action, last: Action) -> str:
    clauses = ", ".join(filter(None, (_naming(sitting, action, last).strip(), action.declared.pace)))
    return f"[retry {clauses}]" if clauses else "[retry]"


def _barred(sitting: Sitting, action: Action, last: Action) -> Mistake:
    fix = f"[ask May I try again?] {_retry_tag(sitting, action, last)}"
    return Mistake("retry_barred", fix=fix, name=action.character)


def _refuse_if_barred(sitting: Sitting, action: Action) -> None:
    game = sitting.game
    if action.by_referee:
        return
    replaced = game.scene.turns.get(action.character)
    if any(other.run == action.run and other.id != replaced for other in game.unrolled):
        raise Mistake("already_waiting", name=action.character)
    if not (run := game.runs.get(action.run)) or not (failed := _failures(run)):
        return
    last, latest = sitting.rolled(failed[-1]), _latest(run)
    policy = (standing(game, action) | (last.ruled or Terms())).retries
    if latest == "faltered" or (policy == "forbidden" and latest != "reopened"):
        if not sitting.question:
            raise _barred(sitting, action, last)
        action.declared |= Terms(retries="allowed")  # which is for the referee to grant
    elif policy == "determination" and latest == "failed":
        fix = f"[determination{_naming(sitting, action, last)}] {_retry_tag(sitting, action, last)}"
        raise Mistake("determination_first", fix=fix, name=action.character)


def before_dice(game: Game, action: Action) -> None:
    if action.kind != "task" or action.meter:
        return
    if action.terms.retry and action.like:
        action.run, action.like = action.like, ""
    action.run = action.run or f"{_owner(action)}|#{action.id}"
    if action.status == "waiting" or action.terms.retry is not None:
        action.retries = len(_failures(game.runs.get(action.run), before=action.id))
    if action.terms.retry is not None:
        action.retries, action.like = max(1, action.retries) if action.terms.retry else 0, ""


def after_dice(game: Game, action: Action) -> None:
    for key, run in list(game.runs.items()):
        if action.id in run.marks and (key != action.run or action.status == "undone"):
            del run.marks[action.id]
            run.marks.pop(f"after {action.id}", None)
            if not run.marks:
                del game.runs[key]
    passed = action.result.succeeded and not (_unseen(action) and action.kind == "task")
    if action.status == "undone" or not action.run or (passed and action.run not in game.runs):
        return
    run = game.runs[action.run] = game.runs.pop(action.run, Run(_owner(action)))
    if action.kind == "determination":
        run.marks[action.id] = "resolved" if passed else "faltered"
    else:
        run.marks[action.id] = "succeeded" if passed else "failed"
    if action.amended and action.ruled and action.ruled.retries == "allowed":
        run.marks.pop(f"after {action.id}", None)
        run.marks[f"after {action.id}"] = "reopened"
    _trim(game, run)


def _trim(game: Game, run: Run) -> None:
    if len(run.marks) > _MARKS and "succeeded" in run.marks.values():
        del run.marks[next(iter(run.marks))]
    unnamed = [key for key, each in game.runs.items() if each.character == run.character and "|#" in key]
    for key in unnamed[:-_UNNAMED_RUNS]:
        del game.runs[key]


def again(game: Game, action: Action) -> Action | None:
    """The next of "up to N tries". How many there were would show hidden dice, and a round has one action."""
    terms = action.terms
    if (
        (terms.tries or 1) == 1
        or action.result.succeeded
        or _unseen(action)
        or game.scene.round
        or terms.retries in ("forbidden", "determination")
    ):
        return None
    first, _, tried = action.place.partition(".")
    if int(tried or 1) >= (terms.tries or 1):
        return None
    ruled = action.ruled and structs.replace(action.ruled, retry=None)
    return structs.replace(
        action,
        place=f"{first}.{int(tried or 1) + 1}",
        status="waiting",
        result=Result(),
        ruled=ruled,
        declared=structs.replace(action.declared, retry=None),
        like="",
        pose="",
    )
