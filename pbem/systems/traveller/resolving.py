"""From a Traveller action's terms to its result."""

from typing import NamedTuple

from msgspec import structs

from pbem.dice.derivation import Dice, StandInDice
from pbem.game.system import Resolution, Situation
from pbem.game.tasks.standing import standing
from pbem.store.model.actions import Action
from pbem.store.model.game import Game
from pbem.store.model.results import Part, Result, Uncertainty
from pbem.systems.naming import modifier_part
from pbem.systems.traveller import house, rules
from pbem.systems.traveller.facts import facts_of, is_determination, is_task
from pbem.systems.traveller.terms import task_terms


class TaskNumbers(NamedTuple):
    dm: int  # the actor's own, capped
    modifier: int  # with the defence and the meters
    target: int


def rolls_under(game: Game, action: Action) -> bool:
    return not house.DETERMINATION_TASK.of(game) if is_determination(action) else not is_task(action)


def check_numbers(game: Game, action: Action) -> tuple[int, int]:
    """How many dice, and the most that they may show."""
    score, dm = task_terms(action.terms).score or 0, action.terms.dm or 0
    return (2, score // 2) if is_determination(action) else (house.CHECK_DICE.of(game), score + dm)


def task_numbers(game: Game, action: Action) -> TaskNumbers:
    facts = facts_of(action)
    dm = rules.capped(_total(_actors_parts(action)))
    levels = rules.retry_levels(facts.retries, facts.jack_of_all_trades)
    levels += facts.unskilled and house.UNSKILLED_HARDER.of(game)
    base = rules.or_average(action.terms.target)
    target = rules.shifted(base, levels, task_terms(action.terms).pace or "plain")
    return TaskNumbers(dm, dm + _total((*action.basis.defence, *action.basis.effects)), target)


def _total(parts: tuple[Part, ...]) -> int:
    return sum(value for _, value in parts)


def _actors_parts(action: Action) -> tuple[Part, ...]:
    own = task_terms(action.terms)
    parts = [(own.skill, own.level or 0)] if own.skill else []
    if own.attribute or is_determination(action):
        parts.append((own.attribute or "End+Int", rules.attribute_dm(own.score or 0)))
    if action.terms.dm:
        parts.append(modifier_part("DM", action))
    return tuple(parts)


def resolve(at: Situation, action: Action, dice: Dice) -> Resolution:
    if rolls_under(at.game, action):
        return Resolution(_check(at.game, action, dice))
    dm, modifier, target = task_numbers(at.game, action)
    thrown = () if action.roll.diceless else dice.throw("task", 2, 6)
    outcome = _outcome(action, dice, rules.outcome(thrown, modifier, target))
    parts = _actors_parts(action)
    result = Result(
        thrown,
        (*parts, *action.basis.defence, *action.basis.effects),
        modifier,
        target,
        outcome,
        rules.points(outcome),
        _marks(at, action, capped=dm < _total(parts)),
        attribute=task_terms(action.terms).attribute or "",
        shifted_from=None if action.terms.target == target else action.terms.target,
    )
    result = _with_mishap(at.game, action, dice, _with_time(at.game, action, dice, result, dm))
    if not action.terms.uncertain:
        return Resolution(result)
    referees = dice.throw("referee", 2, 6)
    second = _outcome(action, dice, rules.outcome(referees, modifier, target))
    return Resolution(result, Uncertainty(referees, second, rules.truth(outcome, second)))


def _check(game: Game, action: Action, dice: Dice) -> Result:
    number, score = check_numbers(game, action)
    thrown = dice.throw("task", len(action.result.dice) or number, 6)
    return Result(
        thrown,
        (modifier_part("DM", action),) if action.terms.dm else (),
        target=score,
        outcome=_outcome(action, dice, rules.check(thrown, score)),
        marks=("under", "granted") if action.terms.granted else ("under",),
        attribute=task_terms(action.terms).attribute or "",
    )


def _outcome(action: Action, dice: Dice, rolled: str) -> str:
    if given := action.terms.given_outcome:
        return given
    if isinstance(dice, StandInDice):
        # A post is checked on the path that lets a retry follow: no refusal may hang on an NPC's numbers.
        return "failure" if is_task(action) else "success"
    return rolled


def _with_time(game: Game, action: Action, dice: Dice, result: Result, dm: int) -> Result:
    own = task_terms(action.terms)
    if not own.increment or not result.dice:
        return result
    time_dice, increment = dice.throw("time", 3, 6), rules.paced(own.increment, own.pace or "plain")
    seconds = rules.increments(time_dice, dm, house.MINIMUM_TIME.of(game)) * increment
    return structs.replace(result, time_dice=time_dice, time_dm=dm, increment=increment, seconds=seconds)


def _with_mishap(game: Game, action: Action, dice: Dice, result: Result) -> Result:
    hazardous = bool(task_terms(action.terms).hazardous)
    if not is_task(action) or not (number := rules.mishap_dice(result.outcome, hazardous)):
        return result
    if hazardous or house.ROLL_MISHAPS.of(game) or action.roll.mishap_called:
        return structs.replace(result, mishap=rules.mishap(dice, number))
    return structs.replace(result, offered=number)


def _marks(at: Situation, action: Action, capped: bool) -> tuple[str, ...]:
    own, facts = task_terms(action.terms), facts_of(action)
    marks = {
        own.pace or "": own.pace != "plain",
        "hazardous": own.hazardous,
        "unskilled": facts.unskilled,
        "retry": facts.retries,
        "jot": facts.retries and facts.jack_of_all_trades > 0,
        "possible_retry": action.basis.similar_run,
        "capped": capped,
        "granted": action.terms.granted,
        _source_of_difficulty(at, action): True,
    }
    return tuple(mark for mark, applies in marks.items() if mark and applies)


def _source_of_difficulty(at: Situation, action: Action) -> str:
    set_target = standing(at, action).target
    if action.terms.target is None:
        return ""
    if action.declaration.by_referee or action.terms.target == set_target:
        return "set"
    if action.ruling and action.ruling.target is not None:
        return "ruled"
    return "set" if set_target or action.declaration.terms.target is None else "own"
