"""From a challenge's tag to the terms that it declares, and to the lines of the sheet that it names."""

from pbem.game.scenes import turns
from pbem.game.system import Situation
from pbem.game.tasks.assets import check_unspent
from pbem.store.model.actions import Action, Aim
from pbem.store.model.people import Sheet
from pbem.store.model.terms import Terms
from pbem.systems.crs import past_rulings, rules
from pbem.systems.crs.terms import challenge_terms
from pbem.systems.labels import in_label, labelled
from pbem.systems.verbs import refuse_other_verbs
from pbem.tags.commands import Task
from pbem.tags.mentions import akin, mentioned
from pbem.tags.mistake import Mistake, Offer
from pbem.tags.names import find, fold, matches, require


def declare(at: Situation, action: Action, task: Task, names: list[str]) -> Action:
    refuse_other_verbs(action, task)
    action = action.with_declaration(kind="challenge", costs_turn=True)
    sheet = at.game.sheet_of(action.actor)
    action, names = _without_misfiled(sheet, action, names)
    for name in names:
        on_sheet = matches(name, sheet.abilities) or matches(name, sheet.assets)
        action = _take_from_sheet(at, action, name) if on_sheet else _take_label(at, action, name)
    check_terms(action.declaration.terms)
    if not task.quoted and task.verb == "task":
        _refuse_names_in_label(at, action, task)
        if action.aim == Aim() and not action.declaration.by_referee:
            _need_aim(at, action)
    return action


def _without_misfiled(sheet: Sheet, action: Action, names: list[str]) -> tuple[Action, list[str]]:
    """An asset that is called an ability, or the reverse, is what the sheet says."""
    terms = action.declaration.terms
    for term, listed, other in (
        ("ability", sheet.abilities, sheet.assets),
        ("asset", sheet.assets, sheet.abilities),
    ):
        if (typed := terms.own.get(term)) and not matches(typed, listed) and matches(typed, other):
            terms, names = terms.without(term), [*names, typed]
    return action.with_declaration(terms=terms), names


def _refuse_names_in_label(at: Situation, action: Action, task: Task) -> None:
    sheet, terms = at.game.sheet_of(action.actor), action.declaration.terms
    lists = (("ability", sheet.abilities), ("asset", sheet.assets))
    usable = {name: f"{term} {name}" for term, names in lists if term not in terms.own for name in names}
    usable = {name.split()[-1]: clause for name, clause in usable.items()} | usable  # "the lance"
    usable |= {name: f"with {name}" for name in _possible_teammates(at, action)}
    if named := mentioned(action.label, usable):
        raise in_label(action, task, named[0], usable[named[0]])


def _possible_teammates(at: Situation, action: Action) -> list[str]:
    if not action.aim.meter or turns.team_of(at.scene, action.actor.id):
        return []
    others = (each.name for each in turns.cast(at.game, at.scene) if each.id != action.actor.id)
    return [name for name in others if not matches(name, action.declaration.terms.team or ())]


def _need_aim(at: Situation, action: Action) -> None:
    """While meters stand, an action that does not say what it is for would waste the turn."""
    meters = [meter.name for meter in at.scene.meters.values() if meter.gauge.kind != "timer"]
    team, says_nothing = action.declaration.terms.team or (), fold(action.label) in ("", fold(at.scene.name))
    if meters and (says_nothing or team):
        likely = _likely_meters(at, team) or meters
        kind = Offer if len(likely) == 1 else Mistake
        raise kind("which_meter", swap=(action.label * says_nothing, likely[0]), names=meters)


def _likely_meters(at: Situation, team: tuple[str, ...]) -> list[str]:
    """Those that the named teammates act on, or else those that win the scene."""
    seen = (
        each
        for each in at.game.waiting
        if each.is_open and not each.waits_for and each.aim.meter in at.scene.meters
    )
    theirs = {each.aim.meter for each in seen if matches(each.actor.name, team)}
    return sorted(theirs) or [each.name for each in at.scene.meters.values() if each.gauge.goal == "wins"]


def _take_from_sheet(at: Situation, action: Action, name: str) -> Action:
    sheet, terms = at.game.sheet_of(action.actor), action.declaration.terms
    for term, listed in (("ability", sheet.abilities), ("asset", sheet.assets)):
        if matches(name, listed) and matches(terms.own.get(term, name), matches(name, listed)):
            return action.with_declaration(terms=terms | Terms(own={term: name}))
    raise Mistake("said_twice", swap=(name, ""), typed=name, what="ability or asset")


def _take_label(at: Situation, action: Action, name: str) -> Action:
    sheet, meter = at.game.sheet_of(action.actor), at.scene.meters.get(action.aim.meter)
    tasks = [each.name for each in at.game.tasks.values() if each.audience.is_table]
    ways = (*meter.approaches, *meter.sides) if meter else ()
    if find(name, (*at.scene.meters, *tasks, *ways, *sheet.abilities, *sheet.assets)):
        raise Mistake("one_aim", swap=(name, ""), typed=name)
    if " " not in name and (near := akin(name, sheet.entries)):
        raise Offer("near_miss", swap=(name, near), otherwise=(name, f'to "{name}"'), typed=name, near=near)
    return labelled(action, name)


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
    name = at.game.name_of(action.actor)
    if not names and not action.declaration.by_referee:
        raise Mistake("not_on_sheet", swap=(f"{what} {typed}", ""), typed=typed, what=what, name=name)
    return require(typed, names, what, owner=name) if names else typed
