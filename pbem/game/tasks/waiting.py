"""Actions that have yet to roll. Each is either under a ruling or ready."""

from msgspec import structs

from pbem.store.model.actions import Action, Number
from pbem.store.model.game import Game
from pbem.store.model.rulings import ActionRuling
from pbem.store.model.scenes import Scene


def find(game: Game, id: Number | None) -> Action | None:
    if id is None:
        return None
    ruling = game.rulings.get(id)
    return ruling.action if isinstance(ruling, ActionRuling) else game.ready.get(id)


def replace(game: Game, action: Action) -> None:
    """Put a new version in the place of the one with its number."""
    ruling = game.rulings.get(action.id)
    if isinstance(ruling, ActionRuling):
        game.rulings[action.id] = structs.replace(ruling, action=action)
    else:
        game.ready[action.id] = action


def queued(game: Game) -> list[Action]:
    """Those that wait only for a teammate, for their place in the order, or for a sealed round's end."""
    return [action for action in game.ready.values() if action.waits_for in ("", "release")]


def in_scene(game: Game, scene: Scene) -> list[Action]:
    return [action for action in game.waiting if action.scene == scene.number]


def move(game: Game, old: Scene, new: Scene) -> None:
    for action in in_scene(game, old):
        replace(game, structs.replace(action, scene=new.number))
