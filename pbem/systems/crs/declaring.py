"""From a challenge's tag to the terms that it declares, and to the lines of the sheet that it names."""

from pbem.game.system import Situation
from pbem.game.tasks.assets import check_unspent
from pbem.store.model.actions import Action
from pbem.store.model.terms import Terms
from pbem.systems.crs import past_rulings, rules
from pbem.systems.crs.terms import challenge_terms
from pbem.systems.verbs import refuse_other_verbs
from pbem.tags.commands import Task
from pbem.tags.mistake import Mistake
from pbem.tags.names import find, matches, require


def declare(at: Situation, action: Action, task: Task, names: list[str]) -> Action:
    refuse_other_verbs(action, task)
    action = action.with_declaration(kind="challenge", costs_turn=True)
    sheet = at.game.sheet_of(action.actor)
    for name in names:
        on_sheet = matches(name, sheet.abilities) or matches(name, sheet.assets)
        action = _take_from_sheet(at, action, name) if on_sheet else _take_label(at, action, name)
    check_terms(action.declaration.terms)
    return action


def _take_from_sheet(at: Situation, action: Action, name: str) -> Action:
    sheet, terms = at.game.sheet_of(action.actor), action.declaration.terms
    for term, listed in (("ability", sheet.abilities), ("asset", sheet.assets)):
        if matches(name, listed) and not terms.own.get(term):
            return action.with_declaration(terms=terms | Terms(own={term: name}))
    raise Mistake("said_twice", swap=(name, ""), typed=name, what="ability or asset")


def _take_label(at: Situation, action: Action, name: str) -> Action:
    sheet, meter = at.game.sheet_of(action.actor), at.scene.meters.get(action.aim.meter)
    tasks = [each.name for each in at.game.tasks.values() if each.audience.is_table]
    ways = (*meter.approaches, *meter.sides) if meter else ()
    if find(name, (*at.scene.meters, *tasks, *ways, *sheet.abilities, *sheet.assets)):
        raise Mistake("one_aim", swap=(name, ""), typed=name)
    if action.label:
        raise Mistake("not_understood", swap=(name, f"to {name}"), typed=name)
    return action.with_declaration(label=name, named=True)


def check_terms(terms: Terms) -> None:
    """The action, an ability and teamwork each have their limit (C4, C5, C8)."""
    own = challenge_terms(terms)
    for word, value, least, most in (
        ("action", own.action, 0, rules.MAX_ACTION),
        ("ability", own.ability_bonus, None, rules.MAX_ABILITY),
        ("teamwork", terms.teamwork, None, rules.MAX_TEAMWORK),
    ):
        if value is not None and (value > most or (least is not None and value < least)):
            swap = (f"{word} {value:+}", f"{word} {most if value > most else least:+}")
            raise Mistake("out_of_range", swap=swap, word=word, least=least, most=most)


def read_sheet(at: Situation, action: Action) -> Action:
    sheet, typed = at.game.sheet_of(action.actor), challenge_terms(action.terms)
    ability = typed.ability and _listed(at, action, typed.ability, sheet.abilities, "ability")
    asset = typed.asset and _listed(at, action, typed.asset, sheet.assets, "asset")
    action = action.with_basis(terms=action.terms | Terms.of(ability=ability, asset=asset))
    if action.status != "waiting":
        return with_asset_to_spend(action)
    action = with_asset_to_spend(action.with_basis(terms=action.terms | past_rulings.recall(at, action)))
    if action.basis.spends:
        check_unspent(at, action, typed.asset)
    return action


def with_asset_to_spend(action: Action) -> Action:
    own = challenge_terms(action.terms)
    return action.with_basis(spends="" if own.asset_denied else own.asset or "")


def _listed(at: Situation, action: Action, typed: str, names: tuple[str, ...], what: str) -> str:
    if not names and not action.declaration.by_referee:
        name = at.game.name_of(action.actor)
        raise Mistake("not_on_sheet", swap=(f"{what} {typed}", ""), typed=typed, what=what, name=name)
    return require(typed, names, what) if names else typed
