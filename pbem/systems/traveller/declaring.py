"""From a Traveller tag to the terms that it declares."""

from msgspec import structs

from pbem.game.action import Action
from pbem.game.roster import as_clause, sheet_of
from pbem.game.sitting import Sitting
from pbem.game.standing import standing
from pbem.game.traveller import retries
from pbem.game.views import remark
from pbem.tags.commands import Task, Terms
from pbem.tags.mistake import Mistake
from pbem.tags.names import JACK_OF_ALL_TRADES, find, fold, matches


def declare(sitting: Sitting, action: Action, task: Task, names: list[str]) -> None:
    if task.verb == "retry" and not names and (last := _last_on_meter(sitting, action, task)):
        action.meter, action.direction = last.meter, last.direction
        action.approach, action.label, action.named = action.approach or last.approach, last.label, last.named
        action.declared = structs.replace(last.declared, pace=None, dm=None, tries=None) | task.terms
    elif task.verb in ("retry", "determination"):
        retries.declare(sitting, action, task, names)
    elif task.verb == "check":
        _check(sitting, action, names)
    else:
        _take_skill(sitting, action, names)
        if task.verb == "task" and action.meter and not sitting.by_referee:
            _need_means(sitting, action)
        retries.recognise(sitting, action, in_earnest=task.verb == "task")
    if (action.declared.tries or 1) > 1 and sitting.game.scene.round:
        sitting.answer(remark("one_try"))


def _last_on_meter(sitting: Sitting, action: Action, task: Task) -> Action | None:
    """The go at a meter that [retry] repeats: the last at the one it names, or else one that just failed."""
    if action.challenge or task.label:
        return None
    scene = sitting.game.scene
    own = (
        each
        for each in map(sitting.rolled, reversed(scene.rolls))
        if (each.character, each.kind, each.status) == (action.character, "task", "rolled")
        and each.by_referee == action.by_referee
        and (action.private or not each.private)
        and action.meter in ("", each.meter)
    )
    last = next(own, None) if scene.meters else None
    if not last or last.meter not in scene.meters:
        return None
    return last if action.meter or last.veiled or not last.result.succeeded else None


def _check(sitting: Sitting, action: Action, names: list[str]) -> None:
    action.kind, terms = "check", action.declared
    if not terms.attribute or names or set(terms.said()) - {"attribute", "score", "secret"}:
        score = "" if terms.score is None else f" {terms.score}"
        rest = ", secret" * bool(terms.secret) + as_clause(sitting, action)
        raise Mistake("check_what", fix=f"[check {terms.attribute or 'Dex'}{score}{rest}]")
    if not action.label:
        action.label, action.named = terms.attribute, True


def _need_means(sitting: Sitting, action: Action) -> None:
    """A set task brings its skill and a meter seldom does, so its name alone would waste the turn."""
    terms = action.declared | standing(sitting.game, action)
    skills = [each for each in sheet_of(sitting.game, action.character).skills if each != JACK_OF_ALL_TRADES]
    said = terms.skill or terms.attribute or terms.level == 0
    if skills and terms.target is not None and not said:
        raise Mistake("which_skill", swap=("", skills[0]), meter=action.meter, names=skills)


def _take_skill(sitting: Sitting, action: Action, names: list[str]) -> None:
    """One name is the skill. Several more words, with "to" left out, are what the task is for."""
    game = sitting.game
    skills = sheet_of(game, action.character).skills
    tasks = [each.name for each in game.challenges.values() if sitting.by_referee or not each.unlisted]
    names = [name for name in names if fold(name) != fold(action.character)]  # "for Bo", as it was set
    for name in sorted(names, key=lambda name: (not matches(name, skills), " " in name)):
        skill = action.declared.skill
        if not skill:
            if not matches(name, skills) and action.declared.level != 0:
                find(name, (*tasks, *game.scene.meters))
            action.declared |= Terms(skill=name)
        elif " " in name and not action.label and not find(name, skills):
            action.label, action.named = name, not name[0].islower()
        elif fold(name) != fold(skill):
            mended = "" if action.label or matches(name, skills) else f"to {name}"
            raise Mistake("two_skills", swap=(name, mended), typed=name, first=skill)
