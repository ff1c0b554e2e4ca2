"""Which of the scenes in play something belongs to."""

from pbem.store.model.conversations import Audience
from pbem.store.model.game import Game
from pbem.store.model.people import Person
from pbem.store.model.scenes import Scene
from pbem.tags.mistake import Mistake
from pbem.tags.names import fold, nearest

_THE_TABLE = ("table", "thetable", "all", "everyone")


def scene_for(game: Game, audience: Audience) -> Scene:
    """The scene that a conversation acts in: its own if it has one, and otherwise the table's."""
    return (audience.scene and game.scenes.get(audience.scene)) or game.table_scene


def is_in_play(game: Game, scene: Scene) -> bool:
    return game.scenes.get(scene.number) is scene


def side_scenes_of(game: Game, person: Person) -> list[Scene]:
    return [scene for scene in game.side_scenes if scene.audience.includes(person)]


def same_name(one: str, other: str) -> bool:
    return fold(one.lower().removeprefix("the ")) == fold(other.lower().removeprefix("the "))


def side_scene_called(game: Game, person: Person, typed: str) -> Scene | None:
    return next((scene for scene in side_scenes_of(game, person) if same_name(scene.name, typed)), None)


def scene_called(game: Game, person: Person, typed: str) -> Scene:
    """By its whole name. To anyone outside a side scene, there is no such scene."""
    if scene := side_scene_called(game, person, typed):
        return scene
    if fold(typed) in _THE_TABLE or same_name(game.table_scene.name, typed):
        return game.table_scene
    if person.is_referee and any(same_name(name, typed) for name in game.ended_side_scenes):
        raise Mistake("scene_has_ended", name=typed)
    names = [scene.name for scene in (game.table_scene, *side_scenes_of(game, person)) if scene.name]
    near = nearest(typed, names)
    raise Mistake("no_such_scene", swap=(typed, near) if near else None, typed=typed, names=names)
