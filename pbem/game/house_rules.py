"""Adopting house rules, from the config or by mail."""

from pbem.game.people import roster
from pbem.game.update import PostUpdate
from pbem.game.views.players import Remark, remark
from pbem.store.model.game import Game, HouseValue
from pbem.store.model.people import CharacterId
from pbem.store.model.scenes import Scene
from pbem.tags.commands import House
from pbem.tags.house_rules import FIXED_ORDER, ORDER, known_rules, rule_named
from pbem.tags.names import require
from pbem.tags.vocabulary import Vocabulary


def adopt(game: Game, command: House, vocabulary: Vocabulary) -> None:
    value: HouseValue = command.value
    if isinstance(command.value, tuple):  # the config may name characters who are yet to come
        known = roster.by_name(game.characters.values())
        value = tuple(known[name].id if name in known else name for name in command.value)
    game.house[command.rule] = value
    if value == rule_named(command.rule, vocabulary).usual:
        del game.house[command.rule]
    if command.rule == ORDER.name:
        game.house[FIXED_ORDER.name] = True
    # A status lists them in one order, whichever was adopted first.
    game.house = {
        rule.name: game.house[rule.name] for rule in known_rules(vocabulary) if rule.name in game.house
    }


def set_by_mail(update: PostUpdate, scene: Scene, command: House) -> None:
    if isinstance(command.value, tuple):
        party = roster.by_name(update.game.party)
        command = House(command.rule, tuple(require(name, party, "character") for name in command.value))
    adopt(update.game, command, update.context.vocabulary)
    update.announce(scene, remark("house_rule", rule=command.rule, value=command.value))


def ordered_names(game: Game) -> tuple[str, ...]:
    """The characters whom the house has put in order."""
    order = game.house.get(ORDER.name)
    known = (
        each if isinstance(each, str) else game.characters.get(CharacterId(each))
        for each in (order if isinstance(order, tuple) else ())
    )
    return tuple(each if isinstance(each, str) else each.name for each in known if each)


def in_force(game: Game, vocabulary: Vocabulary) -> tuple[Remark, ...]:
    rules = (rule.name for rule in known_rules(vocabulary) if rule.name in game.house)
    return tuple(
        remark("house_rule", rule=rule, value=ordered_names(game) if rule == ORDER.name else game.house[rule])
        for rule in rules
    )
