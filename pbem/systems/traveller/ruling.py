"""When a Traveller task waits for the referee, and what is shown and suggested to them."""

from pbem.game.system import BARRED, Situation
from pbem.game.tasks.standing import standing
from pbem.store.model.actions import Action
from pbem.store.model.terms import Terms
from pbem.systems.traveller import rules
from pbem.systems.traveller.facts import facts_of, is_task
from pbem.systems.traveller.house import HOLD_TASKS
from pbem.systems.traveller.sheet import JACK_OF_ALL_TRADES
from pbem.systems.traveller.terms import stating, task_terms
from pbem.tags.names import matches


def _large_dm(action: Action) -> int:
    """The referee's own special DMs are applied as given (T4)."""
    dm = action.declaration.terms.dm or 0
    return dm if abs(dm) > 1 and not action.declaration.by_referee and not action.ruling else 0


def _uses_other_means(at: Situation, action: Action) -> bool:
    """Whether the skill or attribute is not the one that the task was set with."""
    used, stands = task_terms(action.terms), task_terms(standing(at, action))
    skill_fits = (
        not stands.skill
        or matches(stands.skill, (used.skill or "",))
        or matches(task_terms(action.declaration.terms).skill or "", (stands.skill,))
    )
    return not action.ruling and (not skill_fits or stands.attribute not in (None, used.attribute))


def _why_other_means(action: Action) -> str:
    """If the player named none, the sheet lacks the skill that was set, and has one like it."""
    named = task_terms(action.declaration.terms)
    return "other_skill" if named.skill or named.attribute else "like_skill"


def why_wait(at: Situation, action: Action) -> str:
    if not is_task(action):
        return ""
    opposed, unruled = bool(task_terms(action.terms).versus), not action.ruling
    own_choice = standing(at, action).target is None and not opposed and unruled
    reasons = {
        BARRED: task_terms(action.declaration.terms).retries == "allowed",
        "large_dm": _large_dm(action),
        "no_defender": opposed and not action.basis.defence and unruled,
        "unskilled" if facts_of(action).unskilled else "no_difficulty": action.terms.target is None
        and not opposed,
        _why_other_means(action): _uses_other_means(at, action),
        "house": HOLD_TASKS.of(at.game) and own_choice,
    }
    return next(filter(reasons.get, reasons), "")


def suggest(at: Situation, action: Action) -> Terms:
    if not is_task(action):
        return Terms()
    target = rules.or_average(action.terms.target)
    suggestion = Terms(target=target if standing(at, action).target is None else None)
    if _uses_other_means(at, action):
        used = task_terms(action.terms)
        suggestion |= stating(skill=used.skill, attribute=used.attribute)
    if dm := _large_dm(action):
        suggestion |= Terms(target=rules.shifted(target, rules.levels_for(dm)), dm=0)
    return suggestion


def accept(action: Action, suggestion: Terms, answer: Terms) -> Terms:
    if answer.dm is not None and suggestion.dm == 0:
        # The referee chose a DM over the shift that was suggested in its place.
        suggestion |= Terms(target=action.terms.target or rules.AVERAGE)
    ruling = suggestion | answer
    if answer.harder:
        target = (action.terms | ruling).target or rules.AVERAGE
        ruling |= Terms(target=rules.shifted(target, answer.harder))
    granted_after_dice = action.terms.granted and action.result.dice
    if granted_after_dice and ruling.target is not None and not answer.granted:
        ruling |= Terms(granted=False)  # a difficulty puts the dice back in charge
    return ruling.without("harder")


def sheet_lines(at: Situation, action: Action) -> tuple[str, ...]:
    """What the task uses; and where it has no skill or attribute, those that the referee might choose."""
    sheet, used, facts = at.game.sheet_of(action.actor), task_terms(action.terms), facts_of(action)
    skills = sheet.skills if facts.unskilled or not used.skill else (used.skill,)
    attributes = (used.attribute,) if used.attribute else sheet.attributes
    return (*skills, *attributes, *[JACK_OF_ALL_TRADES] * bool(facts.retries))
