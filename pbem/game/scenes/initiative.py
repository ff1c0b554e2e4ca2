"""[initiative]: one free roll for everyone in a scene, which fixes the order in which they act."""

from msgspec import structs

from pbem.game.people import roster
from pbem.game.scenes import turns
from pbem.game.tasks import declaring, rolling, showing
from pbem.game.update import PostUpdate, Update
from pbem.game.views.players import Remark, remark
from pbem.store.model.actions import Action
from pbem.store.model.game import Game
from pbem.store.model.people import Character
from pbem.store.model.results import Formula
from pbem.store.model.scenes import Scene
from pbem.tags.commands import Initiative, Order
from pbem.tags.mistake import Mistake
from pbem.tags.names import find, require

_MOST_NAMED = 30


def roll(update: PostUpdate, scene: Scene, order: Order, command: Initiative) -> None:
    if order.block == "private":
        raise Mistake("initiative_is_open")
    if not command.formula:
        scene.order = []
        update.announce(scene, remark("order_dropped"))
        return
    fighters = _fighters(update.game, scene, command.others)
    scores = [(_known(name, fighters), sign) for name, sign in command.scores]
    rolls = [_roll_for(update, scene, order, each, command.formula, scores) for each in fighters]
    rolls.sort(key=lambda each: (-each.result.total, -each.result.modifier))
    scene.order = [each.actor for each in rolls]
    showing.show_initiative(update, scene, rolls)


def _fighters(game: Game, scene: Scene, others: tuple[str, ...]) -> list[Character]:
    """A name that no character has is an extra's, who adds nothing."""
    if len(others) > _MOST_NAMED:
        raise Mistake("too_many_named", most=_MOST_NAMED)
    known = roster.by_name(game.characters.values())
    fighters = {each.id: each for each in turns.cast(game, scene)}
    for typed in others:
        character = known[name] if (name := find(typed, known)) else roster.extra(typed)
        if character.player and character.id not in fighters:
            raise Mistake("not_in_scene", swap=(typed, ""), name=character.name)
        fighters[character.id] = character
    return list(fighters.values())


def _known(typed: str, fighters: list[Character]) -> str:
    names = (name for each in fighters for name in (*each.sheet.attributes, *each.sheet.skills))
    return require(typed, dict.fromkeys(names), "entry")


def _roll_for(
    update: PostUpdate,
    scene: Scene,
    order: Order,
    character: Character,
    dice: Formula,
    scores: list[tuple[str, int]],
) -> Action:
    added = sum(sign * _modifier(update, character, name) for name, sign in scores)
    formula = structs.replace(dice, modifier=dice.modifier + added)
    return rolling.roll_unshown(update, scene, declaring.for_scene(update, scene, order, character, formula))


def _modifier(update: Update, character: Character, name: str) -> int:
    """One whose sheet lacks the line adds nothing."""
    part = update.system.words.sheet.part(character.sheet, name)
    return part[1] if part else 0


def status(game: Game, scene: Scene) -> list[Remark]:
    return [remark("order_stands", names=[*map(game.name_of, scene.order)])] if scene.order else []
