"""From a challenge's terms to its result, or to its odds."""

from pbem.dice import odds
from pbem.dice.derivation import Dice
from pbem.game.views.players import Chances
from pbem.store.model.actions import Action
from pbem.store.model.results import Part, Result
from pbem.systems.crs import rules
from pbem.systems.crs.terms import challenge_terms
from pbem.systems.naming import modifier_part


def _parts(action: Action) -> tuple[Part, ...]:
    terms, own = action.terms, challenge_terms(action.terms)
    parts = [("Action", own.action or 0)]
    if own.ability and not own.ability_denied:
        parts.append((own.ability, own.ability_bonus or 0))
    if terms.dm:
        parts.append(modifier_part("Modifier", action))
    parts += action.basis.effects
    if action.roll.team and action.roll.counts and terms.teamwork:
        parts.append(("Teamwork", terms.teamwork))
    return tuple(parts)


def _uses_asset(action: Action) -> bool:
    own = challenge_terms(action.terms)
    return bool(own.asset and not own.asset_denied)


def resolve(action: Action, dice: Dice) -> Result:
    terms, parts = action.terms, _parts(action)
    modifier, tn = sum(value for _, value in parts), rules.MEDIUM if terms.target is None else terms.target
    thrown, other = _throw(action, dice)
    outcome = terms.given_outcome or rules.outcome(thrown, modifier, tn)
    points = max(1, rules.points(sum(thrown) + modifier - tn) if thrown else 0) * (outcome == "success")
    asset = challenge_terms(terms).asset or ""
    return Result(thrown, parts, modifier, tn, outcome, points, _marks(action), other_dice=other, asset=asset)


def _throw(action: Action, dice: Dice) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The dice that count, and those that an asset sets aside."""
    if action.roll.diceless:
        return (), ()
    thrown = dice.throw("task", 2, 10)
    return rules.better(thrown, dice.throw("asset", 2, 10)) if _uses_asset(action) else (thrown, ())


def _marks(action: Action) -> tuple[str, ...]:
    own, roll = challenge_terms(action.terms), action.roll
    marks = {
        "granted": action.terms.granted,
        "ability_denied": own.ability and own.ability_denied,
        "asset_denied": own.asset and own.asset_denied,
        "team_counts": roll.team and roll.counts,
        "team": roll.team and not roll.counts,
    }
    return tuple(filter(marks.get, marks))


def chances(action: Action) -> list[Chances]:
    modifier, once = sum(value for _, value in _parts(action)), odds.sums(2, 10)
    alone = {"asset": odds.best((once, once)), "plain": once}
    order = ("asset", "plain") if _uses_asset(action) else ("plain", "asset")
    ways = {way: odds.plus(alone[way], modifier) for way in order}
    if action.terms.team:
        ways = {"team": _with_team(action, ways[order[0]], len(action.terms.team))} | ways
    return [_chances(action, way, spread) for way, spread in ways.items()]


def _with_team(action: Action, own: odds.Spread, teammates: int) -> odds.Spread:
    """What teammates will bring is not known yet, so each counts with the same action and nothing else."""
    modifier = (challenge_terms(action.terms).action or 0) + sum(value for _, value in action.basis.effects)
    teammate = odds.plus(odds.sums(2, 10), modifier)
    return odds.plus(odds.best((own, *[teammate] * teammates)), action.terms.teamwork or 0)


def _chances(action: Action, way: str, spread: odds.Spread) -> Chances:
    tn = action.terms.target or rules.MEDIUM
    points = odds.chances(spread, lambda total: rules.points(total - tn))
    shifts = {str(n): float(points[n]) for n in sorted(points)} if action.aim.meter else {}
    return Chances(way, tn, float(1 - points.get(0, 0)), shifts)
