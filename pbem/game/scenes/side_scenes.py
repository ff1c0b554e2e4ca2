"""Scenes beside the table's: who is in one, and opening it to all afterwards."""

import hmac

from msgspec import structs

from pbem.game import seeds
from pbem.game.people import naming, roster
from pbem.game.scenes import turns
from pbem.game.scenes.in_play import same_name, side_scene_called
from pbem.game.tasks import set_tasks, waiting
from pbem.game.update import PostUpdate, Update
from pbem.game.views.players import Remark, remark
from pbem.store.model.conversations import Audience, Thread
from pbem.store.model.game import Game
from pbem.store.model.people import CharacterId
from pbem.store.model.scenes import Scene, SetTask, TimeTaken
from pbem.store.model.seeds import Seeds
from pbem.tags.commands import OpenScene, Share
from pbem.tags.mistake import Mistake
from pbem.tags.names import nearest

MOST = 20


def cast(update: PostUpdate, command: OpenScene) -> None:
    """Open a side scene for its members, or change who is in one."""
    game = update.game
    scene = side_scene_called(game, update.author, command.name)
    if not scene and not command.members:
        raise Mistake("no_such_scene", typed=command.name, names=[each.name for each in game.side_scenes])
    members = _ids(game, command.members) if command.members or not scene else scene.members
    removed = _ids(game, command.remove)
    members = tuple(id for id in dict.fromkeys((*members, *_ids(game, command.add))) if id not in removed)
    if not members:
        raise Mistake("scene_needs_members", fix=f"[end scene {command.name}]", name=command.name)
    if scene:
        _recast(update, scene, members)
    else:
        _open(update, command, members)


def _ids(game: Game, typed: str) -> tuple[CharacterId, ...]:
    names = naming.split_names(game, typed)
    return tuple(each.id for name in names for each in naming.characters_called(game, name))


def _audience(game: Game, members: tuple[CharacterId, ...], number: int) -> Audience:
    players = {each.player for each in game.party if each.id in members and each.player}
    return Audience("referees", tuple(sorted(players)), number)


def _open(update: PostUpdate, command: OpenScene, members: tuple[CharacterId, ...]) -> None:
    game, name = update.game, command.name
    set_tasks.check_name(name)
    if same_name(game.table_scene.name, name):
        raise Mistake("name_taken", swap=(name, f"{name} 2"), typed=name)
    if len(game.side_scenes) >= MOST:
        raise Mistake("too_many_scenes", fix=f"[end scene {game.side_scenes[0].name}]", most=MOST)
    game.counters.side_scenes += 1
    number = -game.counters.side_scenes
    # Derived, so that a replay after a crash or a restore gives the same dice.
    root = hmac.digest(game.seeds.root, f"scene\n{update.post.id}\n{name}".encode(errors="replace"), "sha256")
    scene = Scene(number, name, _audience(game, members, number), Thread(name), members, command.apart)
    scene.seeds, scene.round_length = Seeds(root, b""), command.deadline
    update.put_in_play(scene)
    update.tell_scene(scene, remark("scene_opens", name=name))
    _say_who_is_in(update, scene)
    if game.table_scene.round and not scene.apart:
        update.tell_referees(remark("table_still_waits", name=name, names=roster.names_of(game, members)))


def _say_who_is_in(update: Update, scene: Scene) -> None:
    update.tell_scene(scene, members_of(update.game, scene))


def members_of(game: Game, scene: Scene) -> Remark:
    names = [character.name for character in turns.cast(game, scene)]
    seed_hash = seeds.present_hash(seeds.seeds_of(game, scene))
    return remark("scene_members", name=scene.name, names=names, seed_hash=seed_hash)


def follow_players(update: Update) -> None:
    """A character who has changed hands takes their place in a side scene along."""
    for scene in update.game.side_scenes:
        if scene.audience != _audience(update.game, scene.members, scene.number):
            _recast(update, scene, scene.members)


def _recast(update: Update, scene: Scene, members: tuple[CharacterId, ...]) -> None:
    """Each seed has one audience, so that all who get it have seen every roll under it."""
    game, before = update.game, scene.audience
    after = _audience(game, members, scene.number)
    if set(members) == set(scene.members) and after == before:
        return
    for action in waiting.in_scene(game, scene):
        if action.actor.id in scene.members and action.actor.id not in members:
            turns.withdraw(update, scene, action)
        elif action.declaration.audience == before:
            waiting.replace(game, action.with_declaration(audience=after))
    for id in set(scene.members).difference(members):
        turns.leave_team(scene, id)
    _part(update, scene, after)
    scene.members, scene.audience = members, after
    _move_records(game, scene, before)
    _say_who_is_in(update, scene)
    update.boards_changed.add(scene.number)


def _part(update: Update, scene: Scene, after: Audience) -> None:
    if after != scene.audience and seeds.seeds_of(update.game, scene).rolls:
        seeds.reveal(update, scene)
    for person in set(scene.audience.people).difference(after.people):
        update.tell_person(person, remark("out_of_scene", name=scene.name))


def _move_records(game: Game, scene: Scene, before: Audience) -> None:
    """What the scene's members know of it now, such as the board and its tasks, is its new members' too."""
    scene.spent = [
        structs.replace(each, audience=scene.audience) if each.audience == before else each
        for each in scene.spent
    ]
    holders: list[TimeTaken | SetTask] = [*scene.time, *game.tasks.values()]
    for holder in holders:
        if holder.audience == before:
            holder.audience = scene.audience


def share(update: PostUpdate, command: Share) -> None:
    """What has been played in it so far goes into everyone's history."""
    game = update.game
    known = game.ended_side_scenes | {scene.name: scene.number for scene in game.side_scenes}
    name = next((name for name in reversed(known) if same_name(name, command.name)), None)
    if name is None:
        near = nearest(command.name, known)
        raise Mistake(
            "no_such_scene",
            swap=(command.name, near) if near else None,
            typed=command.name,
            names=list(known),
        )
    if (running := game.scenes.get(known[name])) and seeds.seeds_of(game, running).rolls:
        seeds.reveal(update, running)
    game.shared_scenes[known[name]] = update.now
    update.tell_scene(game.table_scene, remark("scene_shared", name=name))
