"""Which of the scenes in play something belongs to."""

from pbem.store.model.conversations import Audience
from pbem.store.model.game import Game
from pbem.store.model.scenes import Scene


def scene_for(game: Game, audience: Audience) -> Scene:
    """The scene that a conversation acts in: its own if it has one, and otherwise the table's."""
    own = (scene for scene in game.scenes.values() if scene.audience == audience)
    return next(own, None) or game.table_scene


def is_in_play(game: Game, scene: Scene) -> bool:
    return game.scenes.get(scene.number) is scene
