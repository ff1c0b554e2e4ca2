"""From a Traveller action's terms to its result, or to its odds."""

from functools import lru_cache

from msgspec import structs

from pbem.game.action import Action, Part, Result, Uncertainty
from pbem.game.sitting import StandInDice
from pbem.game.standing import standing
from pbem.game.state import Game
from pbem.game.views import Chances
from pbem.rules import odds, traveller
from pbem.rules.dice import Dice
from pbem.tags.commands import Terms


def _is_check(game: Game, action: Action) -> bool:
    return action.kind == "check" or (action.kind == "determination" and not game.house.determination_task)


def _check_numbers(game: Game, action: Action) -> tuple[int, int]:
    score = action.terms.score or 0
    return (game.house.check_dice, score) if action.kind == "check" else (2, score // 2)


def _actors_parts(action: Action) -> list[Part]:
    terms = action.terms
    parts = [(terms.skill, terms.level or 0)] if terms.skill else []
    if terms.attribute or action.kind == "determination":
        parts.append((terms.attribute or "End+Int", traveller.attribute_dm(terms.score or 0)))
    return [*parts, ("DM", terms.dm)] if terms.dm else parts


def _numbers(game: Game, action: Action) -> tuple[int, int, int]:
    """The actor's capped DM, the net modifier and the target."""
    dm = traveller.capped(sum(value for _, value in _actors_parts(action)))
    levels = traveller.retry_levels(action.retries, action.jack_of_all_trades)
    levels += action.unskilled and game.house.unskilled_harder
    base = traveller.AVERAGE if action.terms.target is None else action.terms.target
    target = traveller.shifted(base, levels, action.terms.pace or "plain")
    return dm, dm + sum(value for _, value in (*action.defence, *action.effects)), target


def _outcome(action: Action, dice: Dice, rolled: str) -> str:
    if action.terms.granted:
        return "success"
    if isinstance(dice, StandInDice):
        # A post is checked on the path that lets a retry follow: no refusal may hang on an NPC's numbers.
        return "failure" if action.kind == "task" else "success"
    return rolled


def resolve(game: Game, action: Action, dice: Dice) -> None:
    terms = action.terms
    if _is_check(game, action):
        number, score = _check_numbers(game, action)
        thrown = dice.throw("task", len(action.result.dice) or number, 6)
        outcome = _outcome(action, dice, traveller.check(thrown, score))
        action.result = Result(
            thrown, target=score, outcome=outcome, marks=("under", "granted") if terms.granted else ("under",)
        )
        return
    dm, modifier, target = _numbers(game, action)
    thrown = () if action.diceless else dice.throw("task", 2, 6)
    outcome = _outcome(action, dice, traveller.outcome(thrown, modifier, target))
    parts = _actors_parts(action)
    marks = _marks(game, action, capped=dm < sum(value for _, value in parts))
    result = Result(
        thrown,
        (*parts, *action.defence, *action.effects),
        modifier,
        target,
        outcome,
        traveller.points(outcome),
        marks,
    )
    if terms.increment and thrown:
        time_dice, increment = (
            dice.throw("time", 3, 6),
            traveller.paced(terms.increment, terms.pace or "plain"),
        )
        seconds = traveller.increments(time_dice, dm, game.house.minimum_time) * increment
        result = structs.replace(
            result, time_dice=time_dice, time_dm=dm, increment=increment, seconds=seconds
        )
    if action.kind == "task" and (number := traveller.mishap_dice(outcome, bool(terms.hazardous))):
        if terms.hazardous or game.house.roll_mishaps or action.mishap_called:
            result = structs.replace(result, mishap=traveller.mishap(dice, number))
        else:
            result = structs.replace(result, offered=number)
    action.result = result
    if terms.uncertain:
        referees = dice.throw("referee", 2, 6)
        second = _outcome(action, dice, traveller.outcome(referees, modifier, target))
        action.uncertainty = Uncertainty(referees, second, traveller.truth(outcome, second))


def _marks(game: Game, action: Action, capped: bool) -> tuple[str, ...]:
    terms = action.terms
    set_target = standing(game, action).target
    if terms.target is None:
        source = ""
    elif action.by_referee or terms.target == set_target:
        source = "set"
    elif action.ruled and action.ruled.target is not None:
        source = "ruled"
    else:
        source = "set" if set_target or action.declared.target is None else "own"
    marks = {
        terms.pace or "": terms.pace != "plain",
        "hazardous": terms.hazardous,
        "unskilled": action.unskilled,
        "retry": action.retries,
        "jot": action.retries and action.jack_of_all_trades > 0,
        "possible_retry": action.like,
        "capped": capped,
        "granted": terms.granted,
        source: True,
    }
    return tuple(mark for mark, applies in marks.items() if mark and applies)


def chances(game: Game, action: Action) -> list[Chances]:
    if _is_check(game, action):
        number, score = _check_numbers(game, action)
        passing = odds.chances(odds.sums(number, 6), lambda total: traveller.check((total,), score))
        return [Chances("check", score, float(passing.get("success", 0)), {})]
    if action.kind == "determination":
        return [_task_chances(game, action)]
    paces: tuple[traveller.Pace, ...] = (action.terms.pace or "plain", "plain", "hasty", "cautious")
    return [
        _task_chances(game, structs.replace(action, terms=action.terms | Terms(pace=pace)))
        for pace in dict.fromkeys(paces)
    ]


def _task_chances(game: Game, action: Action) -> Chances:
    _, modifier, target = _numbers(game, action)
    return _chances(action.terms.pace or "plain", modifier, target)


@lru_cache(maxsize=1024)
def _chances(way: str, modifier: int, target: int) -> Chances:
    found = odds.chances(odds.sums(2, 6), lambda total: traveller.outcome((total,), modifier, target))
    success = sum(chance for outcome, chance in found.items() if traveller.succeeded(outcome))
    outcomes = {outcome: float(found[outcome]) for outcome in traveller.OUTCOMES if outcome in found}
    return Chances(way, target, float(success), outcomes)
