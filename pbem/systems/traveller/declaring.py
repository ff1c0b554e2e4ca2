"""From a Traveller tag to the terms that it declares."""

from msgspec import structs

from pbem.game.people.roster import as_clause
from pbem.game.system import Situation
from pbem.game.tasks.standing import standing
from pbem.store.model.actions import Action, Aim
from pbem.systems.labels import in_label, labelled
from pbem.systems.traveller import retries, runs
from pbem.systems.traveller.facts import is_task
from pbem.systems.traveller.numbers import likeliest_skill
from pbem.systems.traveller.rules import ATTRIBUTES, DIFFICULTIES
from pbem.systems.traveller.sheet import JACK_OF_ALL_TRADES
from pbem.systems.traveller.terms import stating, task_terms
from pbem.tags.commands import Task
from pbem.tags.mentions import mentioned
from pbem.tags.mistake import Mistake, Offer
from pbem.tags.names import find, fold, matches, nearest

CHECK_TERMS = frozenset(("attribute", "score", "dm"))


def declare(at: Situation, action: Action, task: Task, names: list[str]) -> Action:
    if task.verb == "check":
        return _check(at, action, names)
    if task.verb == "determination":
        return retries.declare_determination(at, action, task, names)
    action = action.with_declaration(kind="task", costs_turn=True)
    if task.verb == "retry":
        last = None if names else _last_on_meter(at, action, task)
        return _again_on_meter(action, last) if last else retries.declare_retry(at, action, task, names)
    action = _take_skill(at, action, names)
    _refuse_skill_in_label(at, action, task)
    in_earnest = task.verb == "task"
    if in_earnest and action.aim.meter and not action.declaration.by_referee:
        _need_means(at, action)
    return retries.recognise(at, action, in_earnest)


def repeats(earlier: Action, task: Task) -> bool:
    """[retry] after a task of the same post that has yet to roll means "and again, if it fails"."""
    if task.verb != "retry" or not is_task(earlier) or not _names_it(task, earlier):
        return False
    if task.terms.said().keys() - {"tries"}:
        raise Mistake("retry_too_soon")
    return True


def _names_it(task: Task, earlier: Action) -> bool:
    if task.who and not matches(task.who, (earlier.actor.name,)):
        return False
    known_as = (earlier.aim.task, earlier.aim.meter, earlier.label, task_terms(earlier.terms).skill or "")
    return all(matches(name, known_as) for name in (*task.names, task.label) if name)


def _last_on_meter(at: Situation, action: Action, task: Task) -> Action | None:
    """The go at a meter that [retry] repeats: the last at the one it names, or else one that just failed."""
    if action.aim.task or task.label or not at.scene.meters:
        return None
    rolled = map(at.rolled, reversed(at.scene.rolls))
    last = next((each for each in rolled if _could_repeat(action, each)), None)
    if not last or last.aim.meter not in at.scene.meters:
        return None
    return last if action.aim.meter or _may_have_failed(last) else None


def _may_have_failed(action: Action) -> bool:
    """As far as its player knows."""
    return action.narrated or not action.result.succeeded


def _could_repeat(action: Action, earlier: Action) -> bool:
    return (
        earlier.actor.id == action.actor.id
        and is_task(earlier)
        and earlier.status == "rolled"
        and earlier.declaration.by_referee == action.declaration.by_referee
        and runs.may_draw_on(action, earlier)
        and action.aim.meter in ("", earlier.aim.meter)
    )


def _again_on_meter(action: Action, last: Action) -> Action:
    return action.with_declaration(
        aim=structs.replace(last.aim, approach=action.aim.approach or last.aim.approach),
        label=last.label,
        named=last.declaration.named,
        terms=last.declaration.terms.without("pace", "dm", "tries") | action.declaration.terms,
    )


def _check(at: Situation, action: Action, names: list[str]) -> Action:
    terms = action.declaration.terms
    own = task_terms(terms)
    if _is_really_task(at, action, names):
        raise Offer("check_or_task", swap=("check", "task"))
    if own.attribute and names:
        action, names = labelled(action, ", ".join(names)), []
    if not own.attribute or names or terms.said().keys() - CHECK_TERMS - {"secret"}:
        score = "" if own.score is None else f" {own.score}"
        rest = ", secret" * bool(terms.secret) + as_clause(at.game, action)
        raise Mistake("check_what", fix=f"[check {own.attribute or 'Dex'}{score}{rest}]")
    action = action.with_declaration(kind="check", costs_turn=False)
    return action if action.label else action.with_declaration(label=own.attribute, named=True)


def _is_really_task(at: Situation, action: Action, names: list[str]) -> bool:
    own, skills = task_terms(action.declaration.terms), at.game.sheet_of(action.actor).skills
    has_skill = own.skill or any(matches(name, skills) for name in names)
    return bool(action.aim != Aim() or has_skill or (action.declaration.terms.target and not own.attribute))


def _refuse_skill_in_label(at: Situation, action: Action, task: Task) -> None:
    own = task_terms(action.declaration.terms | standing(at, action))
    skills = (each.partition(" (")[0] for each in at.game.sheet_of(action.actor).skills)
    named = [] if task.quoted else mentioned(action.label, skills)
    if named and not own.skill and own.level is None:
        raise in_label(action, task, named[0], named[0])


def _need_means(at: Situation, action: Action) -> None:
    """A set task brings its skill and a meter seldom does, so its name alone would waste the turn."""
    terms = action.declaration.terms | standing(at, action)
    own = task_terms(terms)
    skills = [each for each in at.game.sheet_of(action.actor).skills if each != JACK_OF_ALL_TRADES]
    said = own.skill or own.attribute or own.level == 0
    if skills and terms.target is not None and not said:
        raise Mistake("which_skill", swap=("", skills[0]), meter=action.aim.meter, names=skills)


def _take_skill(at: Situation, action: Action, names: list[str]) -> Action:
    """One name is the skill. Several more words, with "to" left out, are what the task is for."""
    skills, actor = at.game.sheet_of(action.actor).skills, fold(at.game.name_of(action.actor))
    names = [name for name in names if fold(name) != actor]  # "for Bo", as it was set
    for name in sorted(names, key=lambda name: (not matches(name, skills), " " in name)):
        skill = task_terms(action.declaration.terms).skill
        if skill or _is_purpose(at, action, name):
            action = _take_further_name(at, action, name, skill or "")
        else:
            action = _take_first_name(at, action, name)
    return action


def _is_purpose(at: Situation, action: Action, name: str) -> bool:
    """A phrase, or a word in small letters where the task has its skill, is no skill that the sheet lacks."""
    if (
        likeliest_skill(name, at.game.sheet_of(action.actor))
        or task_terms(action.declaration.terms).level == 0
    ):
        return False
    if mentioned(name, filter(None, (action.aim.task, action.aim.meter))):
        return True
    is_phrase = bool({"the", "a", "an", "my", "for", "it"} & set(name.split())) or len(name.split()) > 2
    has_skill = bool(task_terms(standing(at, action)).skill)
    return (name.islower() and has_skill) or (is_phrase and not name.istitle())


def _take_first_name(at: Situation, action: Action, name: str) -> Action:
    declaration = action.declaration
    says_unskilled = task_terms(declaration.terms).level == 0
    if not matches(name, at.game.sheet_of(action.actor).skills) and not says_unskilled:
        known = (each for each in at.game.tasks.values() if declaration.by_referee or each.audience.is_table)
        find(name, (*(each.name for each in known), *at.scene.meters))  # refuses a near miss
    return action.with_declaration(terms=declaration.terms | stating(skill=name))


def _words_lacking(action: Action) -> tuple[str, ...]:
    """The attributes and difficulties, if the tag has none: a second name may be one of them, misspelt."""
    terms = action.declaration.terms
    return (*(() if task_terms(terms).attribute else ATTRIBUTES), *(() if terms.target else DIFFICULTIES))


def _take_further_name(at: Situation, action: Action, name: str, skill: str) -> Action:
    skills = at.game.sheet_of(action.actor).skills
    if (" " in name or name.islower()) and not find(name, skills):
        return labelled(action, name)
    if fold(name) != fold(skill):
        if matches(name, skills):
            raise Mistake("two_skills", swap=(name, ""), typed=name, first=skill)
        if near := nearest(name, _words_lacking(action), 0.6):
            raise Offer("near_miss", swap=(name, near), otherwise=(name, f"to {name}"), typed=name, near=near)
        raise Offer("two_skills", swap=(name, f"to {name}"), typed=name, first=skill)
    return action
