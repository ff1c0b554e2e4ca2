"""Which scene each tag of a post acts in."""

from collections.abc import Collection

from pbem.game.scenes.in_play import same_name, scene_called, scene_for, side_scene_called, side_scenes_of
from pbem.game.update import PostUpdate
from pbem.store.model.game import Game
from pbem.store.model.people import Person
from pbem.store.model.scenes import PastScene, Scene
from pbem.tags import commands as c
from pbem.tags.names import matches

_LOOKED_BACK = 4  # scenes, of which every other is a nameless one


def scene_of(update: PostUpdate, order: c.Order) -> Scene:
    game, command = update.game, order.command
    if isinstance(command, c.EndScene | c.NextRound | c.Reveal) and _names_a_scene(game, command.scene):
        return _named(update, command)
    if isinstance(command, c.OpenScene):
        return side_scene_called(game, update.author, command.name) or game.table_scene
    if order.block == "post":
        return scene_called(game, update.author, order.scene) if order.scene else game.table_scene
    conversation = update.post.conversation
    if isinstance(command, c.Roll | c.Task | c.Pass | c.Cancel | c.Mend) and conversation.audience.is_shared:
        return scene_for(game, conversation.audience)
    return _by_meter(update, _present(update), command)


def _named(update: PostUpdate, command: c.EndScene | c.NextRound | c.Reveal) -> Scene:
    if isinstance(command, c.EndScene) and is_over(update, command.scene):
        return update.game.table_scene  # with which nothing is done
    return scene_called(update.game, update.author, command.scene)


def is_over(update: PostUpdate, typed: str) -> bool:
    """Whether it names one of the latest scenes to end, and none in play."""
    game = update.game
    if not typed or any(same_name(scene.name, typed) for scene in game.scenes.values()):
        return False
    names, scene = list(game.ended_side_scenes), game.table_scene
    for _ in range(_LOOKED_BACK):
        if past := update.context.archive.find(f"scene {scene.follows}", PastScene):
            scene = past.scene
            names.append(scene.name)
    return any(same_name(name, typed) for name in names)


def _names_a_scene(game: Game, typed: str) -> bool:
    """With only the table's scene in play, any words after [end scene] mean that one."""
    return bool(typed and (game.side_scenes or matches(typed, game.ended_side_scenes)))


def _present(update: PostUpdate) -> Scene:
    """The side scene that the post is about, or has named in a [scene] tag, and otherwise the table's."""
    scene = update.side_scene_in_play
    return scene if scene and scene.audience.includes(update.author) else update.game.table_scene


def _by_meter(update: PostUpdate, present: Scene, command: c.Command) -> Scene:
    game = update.game
    if isinstance(command, c.Pass) and not (present.round or present.turn):
        running = [scene for scene in side_scenes_of(game, update.author) if scene.round or scene.turn]
        return running[0] if len(running) == 1 else present
    return scene_with_meter(game, update.author, present, command) or present


def scene_with_meter(game: Game, author: Person, present: Scene, command: c.Command) -> Scene | None:
    """The author's one other scene that has the meter which a command names, if the present one lacks it."""
    names = _may_name_meters(game, author, command)
    scenes = (game.table_scene, *side_scenes_of(game, author))
    having = [scene for scene in scenes if any(matches(name, _meters(scene, command)) for name in names)]
    return having[0] if len(having) == 1 and having[0] is not present else None


def _may_name_meters(game: Game, author: Person, command: c.Command) -> list[str]:
    """A command's names, but for those of set tasks, lines of a sheet and new meters."""
    if isinstance(command, c.Task):
        own = [entry for each in game.characters_of(author.id) for entry in each.sheet.entries]
        return [name for name in command.names if not matches(name, (*own, *game.tasks))]
    return [command.name] if isinstance(command, c.SetMeter) and not command.size else []


def _meters(scene: Scene, command: c.Command) -> Collection[str]:
    return scene.all_meters if isinstance(command, c.SetMeter) else scene.meters
