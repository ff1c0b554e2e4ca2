"""Declaring a retry or a determination roll, and refusing one that is barred (T12, T13)."""

from msgspec import structs

from pbem.game.people.roster import as_clause
from pbem.game.system import Situation
from pbem.game.tasks.standing import standing
from pbem.store.model.actions import Action
from pbem.store.model.terms import Terms
from pbem.systems.traveller import runs
from pbem.systems.traveller.terms import stating, task_terms
from pbem.tags.commands import Task
from pbem.tags.mistake import Mistake
from pbem.tags.names import fold, matches


def declare_determination(at: Situation, action: Action, task: Task, names: list[str]) -> Action:
    last = _followed(at, action, task, names)
    action = action.with_declaration(
        kind="determination",
        costs_turn=False,
        aim=structs.replace(action.aim, task="", meter=""),
        terms=Terms(target=task.terms.target, secret=task.terms.secret),
    )
    if not last:
        return action
    if runs.latest_mark(at.game.run(last.basis.run)) == "faltered" and not action.declaration.by_referee:
        raise _barred(at, action, last)
    return action.with_basis(run=last.basis.run).with_declaration(label=action.label or last.label)


def declare_retry(at: Situation, action: Action, task: Task, names: list[str]) -> Action:
    last = _followed(at, action, task, names)
    if action.aim.meter or not last:
        raise _nothing_to_retry(at, action)
    terms, ruling = _terms_again(last, task.terms, action.declaration.by_referee)
    action = action.with_basis(run=last.basis.run).with_declaration(
        terms=terms,
        aim=structs.replace(action.aim, task=last.aim.task),
        label=last.label,
        named=last.declaration.named,
    )
    return _unless_barred(at, structs.replace(action, ruling=ruling))


def recognise(at: Situation, action: Action, in_earnest: bool) -> Action:
    """Going at a set task again is a retry, as is the same skill and label. The same skill alone may be."""
    terms = action.declaration.terms
    if not action.declaration.by_referee:
        action = action.with_declaration(terms=terms.without("retry"))
    if action.aim.task:
        action = action.with_basis(run=runs.key_for(action))
    elif not action.aim.meter and (last := _same_failure(at, action)):
        action = action.with_basis(run=last.basis.run)
    elif not action.aim.meter and (last := _similar_failure(at, action)):
        key = last.basis.run
        action = action.with_basis(run=key) if task_terms(terms).retry else action.with_basis(similar_run=key)
    return _unless_barred(at, action) if action.basis.run and in_earnest else action


def _same_failure(at: Situation, action: Action) -> Action | None:
    label = fold(action.label)
    same = (
        each for each in runs.open_failures(at, action, lambda _: True) if label and fold(each.label) == label
    )
    return next((each for each in same if not each.aim.task and _same_skill(action, each)), None)


def _same_skill(action: Action, earlier: Action) -> bool:
    skill = task_terms(action.declaration.terms).skill
    return bool(matches(skill, (_skill_of(earlier),))) if skill else not _skill_of(earlier)


def _similar_failure(at: Situation, action: Action) -> Action | None:
    """The character's last failure, if it used the same skill and attribute."""
    now = task_terms(action.declaration.terms)
    last = next(iter(runs.open_failures(at, action)), None)
    if not last or not (now.skill or now.attribute):
        return None
    return last if _same_skill(action, last) and task_terms(last.terms).attribute == now.attribute else None


def _followed(at: Situation, action: Action, task: Task, names: list[str]) -> Action | None:
    """The failure that [retry] or [determination] means."""
    wanted = fold(" ".join(names) or task.label)
    failed = runs.open_failures(
        at, action, lambda each: bool(wanted) and wanted in fold(each.label or _skill_of(each))
    )
    if action.aim.task:
        return next((each for each in failed if each.aim.task == action.aim.task), None)
    return next((each for each in failed if wanted in fold(each.label + _skill_of(each))), None)


def _skill_of(action: Action) -> str:
    return task_terms(action.terms).skill or ""


def _terms_again(last: Action, said: Terms, by_referee: bool) -> tuple[Terms, Terms | None]:
    """A retry's declared terms, and what still holds of the ruling on the try before."""
    changes = stating(pace=task_terms(said).pace, dm=said.dm, tries=said.tries or 1)
    earlier = last.declaration.terms
    if by_referee:
        changes, earlier = changes | said, earlier | (last.ruling or Terms())
    declared = earlier.without("harder", "granted", "fails", "retry", "retries") | changes
    if not last.ruling:
        return declared, None
    ruling = last.ruling.without(*changes.said(), "retry", "granted", "fails")
    needs_new_ruling = abs(said.dm or 0) > 1 and not by_referee
    return (declared | ruling | changes, None) if needs_new_ruling else (declared, ruling)


def _nothing_to_retry(at: Situation, action: Action) -> Mistake:
    name = at.game.name_of(action.actor)
    if any(each.actor.id == action.actor.id and not each.declaration.by_referee for each in at.game.waiting):
        return Mistake("already_waiting", name=name)
    other = next(iter(runs.open_failures(at, action, lambda _: True)), None)
    fix = f"[retry{_naming(at, action, other)}]" if other else ""
    if named := action.aim.meter or action.aim.task:
        fix = f"[task {named}{as_clause(at.game, action)}]"
    return Mistake("nothing_to_retry", fix=fix, name=name)


def _unless_barred(at: Situation, action: Action) -> Action:
    """A barred retry that comes with a question waits for the referee's word."""
    if action.declaration.by_referee:
        return action
    _refuse_if_one_waits(at, action)
    run = at.game.run(action.basis.run)
    if not (failed := runs.failures(run)):
        return action
    last, latest = at.rolled(failed[-1]), runs.latest_mark(run)
    policy = task_terms(standing(at, action) | (last.ruling or Terms())).retries
    if latest == "faltered" or (policy == "forbidden" and latest != "reopened"):
        if not at.asks:
            raise _barred(at, action, last)
        return action.with_declaration(terms=action.declaration.terms | stating(retries="allowed"))
    if (policy, latest) == ("determination", "failed"):
        fix = f"[determination{_naming(at, action, last)}] {_retry_tag(at, action, last)}"
        raise Mistake("determination_first", fix=fix, name=at.game.name_of(action.actor))
    return action


def _refuse_if_one_waits(at: Situation, action: Action) -> None:
    replaced = at.scene.turns.get(action.actor.id)
    if any(other.basis.run == action.basis.run and other.id != replaced for other in at.game.waiting):
        raise Mistake("already_waiting", name=at.game.name_of(action.actor))


def _barred(at: Situation, action: Action, last: Action) -> Mistake:
    fix = f"[ask May I try again?] {_retry_tag(at, action, last)}"
    return Mistake("retry_barred", fix=fix, name=at.game.name_of(action.actor))


def _retry_tag(at: Situation, action: Action, last: Action) -> str:
    pace = task_terms(action.declaration.terms).pace
    clauses = ", ".join(filter(None, (_naming(at, action, last).strip(), pace)))
    return f"[retry {clauses}]" if clauses else "[retry]"


def _naming(at: Situation, action: Action, last: Action) -> str:
    """The clauses by which [retry] and [determination] find this failure."""
    name = last.aim.task or (last.label and f"to {last.label}") or _skill_of(last)
    return f" {name}{as_clause(at.game, action)}".replace(" , ", " ").rstrip()
