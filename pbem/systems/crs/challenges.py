"""The Challenge Resolution System at the table."""

from msgspec import structs

from pbem.game.action import Action, Part, Result
from pbem.game.roster import sheet_of
from pbem.game.sitting import Sitting
from pbem.game.standing import challenge_of, standing
from pbem.game.state import Challenge, Game, Scene
from pbem.game.views import Chances
from pbem.rules import crs, odds
from pbem.rules.dice import Dice
from pbem.tags.commands import Task, Terms
from pbem.tags.mistake import Mistake
from pbem.tags.names import find, fold, matches, require

_SUGGESTED_ABILITY = _SUGGESTED_TEAMWORK = 1


def declare(sitting: Sitting, action: Action, task: Task, names: list[str]) -> None:
    game = sitting.game
    if task.verb not in ("task", "odds"):
        aim = action.meter or action.challenge
        raise Mistake("other_system", fix=aim and f"[task {aim}]", typed=task.verb)
    action.kind = "challenge"
    sheet = sheet_of(game, action.character)
    for name in names:
        if matches(name, sheet.abilities) and not action.declared.ability:
            action.declared |= Terms(ability=name)
        elif matches(name, sheet.assets) and not action.declared.asset:
            action.declared |= Terms(asset=name)
        elif matches(name, (*sheet.abilities, *sheet.assets)):
            raise Mistake("said_twice", swap=(name, ""), typed=name, what="ability or asset")
        else:
            listed = [each.name for each in game.challenges.values() if not each.unlisted]
            meter = game.scene.meters.get(action.meter)
            parts = (*meter.approaches, *meter.sides) if meter else ()
            if find(name, (*game.scene.meters, *listed, *parts, *sheet.abilities, *sheet.assets)):
                raise Mistake("one_aim", swap=(name, ""), typed=name)
            if action.label:
                raise Mistake("not_understood", swap=(name, f"to {name}"), typed=name)
            action.label, action.named = name, True
    check_ruling(action.declared)


def check_ruling(terms: Terms) -> None:
    """C4, C5, C8."""
    for word, value, least, most in (
        ("action", terms.action, 0, crs.MAX_ACTION),
        ("ability", terms.ability_bonus, None, crs.MAX_ABILITY),
        ("teamwork", terms.teamwork, None, crs.MAX_TEAMWORK),
    ):
        if value is not None and (value > most or (least is not None and value < least)):
            right = most if value > most else least
            raise Mistake(
                "out_of_range",
                swap=(f"{word} {value:+}", f"{word} {right:+}"),
                word=word,
                least=least,
                most=most,
            )


def read_sheet(game: Game, action: Action) -> None:
    sheet, terms = sheet_of(game, action.character), action.terms
    ability = terms.ability and _listed(terms.ability, sheet.abilities, "ability", action)
    asset = terms.asset and _listed(terms.asset, sheet.assets, "asset", action)
    terms = structs.replace(terms, ability=ability, asset=asset)
    challenge, ruled = challenge_of(game, action), action.ruled or Terms()
    if challenge and action.status == "waiting":
        unruled = ruled.ability_bonus is None and not ruled.ability_denied
        if ability and unruled and fold(ability) in challenge.abilities:
            bonus = challenge.abilities[fold(ability)]
            terms |= Terms(ability_bonus=bonus, ability_denied=bonus is None)
        if asset and ruled.asset_denied is None and fold(asset) in challenge.assets:
            terms |= Terms(asset_denied=not challenge.assets[fold(asset)])
    typed, action.terms = action.terms.asset, terms
    if asset and not terms.asset_denied and action.status == "waiting":
        check_unspent(game, game.scene, action, typed)


def check_unspent(game: Game, scene: Scene, action: Action, typed: str | None = None) -> None:
    """C6. An action that has yet to roll has committed its asset too."""
    used = [(spent.character, spent.asset, spent.id) for spent in scene.spent] + [
        (other.character, other.terms.asset, other.id)
        for other in game.unrolled
        if other.scene == scene.number and not other.terms.asset_denied
    ]
    name, asset = action.character, action.terms.asset
    if any(each[:2] == (name, asset) and each[2] != action.id for each in used):
        raise Mistake(
            "asset_spent",
            fix=f"[refresh {asset}]"
            if action.status == "rolled"
            else f"[task {action.label or action.meter}]",
            swap=(f"asset {typed}", "") if typed else None,
            name=name,
            asset=asset,
        )


def _listed(typed: str, names: tuple[str, ...], what: str, action: Action) -> str:
    if not names and not action.by_referee:
        raise Mistake(
            "not_on_sheet", swap=(f"{what} {typed}", ""), typed=typed, what=what, name=action.character
        )
    return require(typed, names, what) if names else typed


def why_wait(game: Game, action: Action) -> str:
    """C3."""
    challenge, terms = challenge_of(game, action), action.terms
    if not challenge or challenge.terms.action is None or standing(game, action).target is None:
        return "modifiers"
    if terms.ability and fold(terms.ability) not in challenge.abilities:
        return "new_ability"
    if terms.asset and fold(terms.asset) not in challenge.assets:
        return "new_asset"
    if action.declared.team:
        return "teamwork"
    return "modifiers" if action.declared.dm else ""


def suggest(game: Game, action: Action) -> Terms:
    terms = action.terms
    unruled = terms.ability and terms.ability_bonus is None and not terms.ability_denied
    return Terms(
        target=crs.MEDIUM if terms.target is None else None,
        action=game.house.action if terms.action is None else terms.action,
        ability_bonus=_SUGGESTED_ABILITY if unruled else terms.ability_bonus if terms.ability else None,
        ability_denied=terms.ability_denied if terms.ability else None,
        asset_denied=bool(terms.asset_denied) if terms.asset else None,
        teamwork=_SUGGESTED_TEAMWORK if action.declared.team and terms.teamwork is None else None,
    )


def accept(game: Game, action: Action, suggestion: Terms, answer: Terms) -> Terms:
    waiting, challenge = action.status == "waiting", challenge_of(game, action)
    # A TN that was only suggested gives way to one that is set before the dice fall (C7).
    ruling = (structs.replace(suggestion, target=None) if challenge else suggestion) | answer
    if answer.ability_bonus is not None:
        ruling |= Terms(ability_denied=False)
    if answer.asset and answer.asset_denied is None:
        ruling |= Terms(asset_denied=False)
    if answer.harder:
        now = action.terms | standing(game, action) | (action.ruled or Terms()) if waiting else action.terms
        ruling |= Terms(target=((now | ruling).target or crs.MEDIUM) + crs.BAND_WIDTH * answer.harder)
    here = not action.hidden and action.scene == game.scene.number
    if challenge and here and (waiting or answer.said().keys() & _REMEMBERED):
        names = Terms(ability=action.terms.ability, asset=action.terms.asset)
        remember(challenge, action.terms | ruling | names)
    return structs.replace(ruling, harder=None)


_REMEMBERED = {"ability_bonus", "ability_denied", "asset_denied"}


def remember(challenge: Challenge, terms: Terms) -> None:
    """C5: what an ability or asset was last given here."""
    if terms.ability and (terms.ability_denied or terms.ability_bonus is not None):
        challenge.abilities[fold(terms.ability)] = None if terms.ability_denied else terms.ability_bonus
    if terms.asset:
        challenge.assets[fold(terms.asset)] = not terms.asset_denied


def before_dice(game: Game, action: Action) -> None:
    """Nothing carries over from one challenge to the next but meters and assets, which scenes keep."""


after_dice = before_dice


def again(game: Game, action: Action) -> None:
    """A challenge is one roll (C1)."""


def _parts(action: Action) -> tuple[Part, ...]:
    terms = action.terms
    parts = [("Action", terms.action or 0)]
    if terms.ability and not terms.ability_denied:
        parts.append((terms.ability, terms.ability_bonus or 0))
    if terms.dm:
        parts.append(("Modifier", terms.dm))
    parts += action.effects
    if action.team and action.counts and terms.teamwork:
        parts.append(("Teamwork", terms.teamwork))
    return tuple(parts)


def resolve(game: Game, action: Action, dice: Dice) -> None:
    terms, parts = action.terms, _parts(action)
    modifier, tn = sum(value for _, value in parts), crs.MEDIUM if terms.target is None else terms.target
    thrown = () if action.diceless else dice.throw("task", 2, 10)
    other: tuple[int, ...] = ()
    if thrown and terms.asset and not terms.asset_denied:
        thrown, other = crs.better(thrown, dice.throw("asset", 2, 10))
    outcome = "success" if terms.granted else crs.outcome(thrown, modifier, tn)
    points = max(int(bool(terms.granted)), crs.points(sum(thrown) + modifier - tn) if thrown else 0)
    marks = {
        "granted": terms.granted,
        "ability_denied": terms.ability and terms.ability_denied,
        "asset_denied": terms.asset and terms.asset_denied,
        "team_counts": action.team and action.counts,
        "team": action.team and not action.counts,
    }
    shown = tuple(mark for mark, applies in marks.items() if applies)
    action.result = Result(thrown, parts, modifier, tn, outcome, points, shown, other_dice=other)


def chances(game: Game, action: Action) -> list[Chances]:
    terms = action.terms
    tn, modifier = terms.target or crs.MEDIUM, sum(value for _, value in _parts(action))
    once = odds.sums(2, 10)
    asset = bool(terms.asset and not terms.asset_denied)
    own = {"asset": odds.best((once, once)), "plain": once}
    ways = {
        way: odds.plus(own[way], modifier) for way in (("asset", "plain") if asset else ("plain", "asset"))
    }
    if terms.team:
        # What teammates will bring is not known yet, so each counts with the same action and nothing else.
        helper = odds.plus(once, (terms.action or 0) + sum(value for _, value in action.effects))
        together = odds.best((next(iter(ways.values())), *[helper] * len(terms.team)))
        ways = {"team": odds.plus(together, terms.teamwork or 0)} | ways
    found = {way: odds.chances(spread, lambda total: crs.points(total - tn)) for way, spread in ways.items()}
    return [
        Chances(
            way,
            tn,
            float(1 - points.get(0, 0)),
            {str(n): float(points[n]) for n in sorted(points)} if action.meter else {},
        )
        for way, points in found.items()
    ]
