"""Requests that change nothing: [status], [help] and [history]."""

from collections.abc import Collection
from typing import assert_never

from pbem.game import house_rules, pausing
from pbem.game.people import roster, welcomes
from pbem.game.rulings.desk import show_desk
from pbem.game.scenes import free_turns, hidden_meters, initiative
from pbem.game.scenes.board import board, time_taken
from pbem.game.scenes.in_play import side_scenes_of
from pbem.game.scenes.side_scenes import members_of
from pbem.game.seeds import present_hash
from pbem.game.tasks import set_tasks, waiting
from pbem.game.update import PostUpdate
from pbem.game.views.players import Chronicle, Status
from pbem.store.model.conversations import alone
from pbem.store.model.game import Game
from pbem.store.model.scenes import Scene
from pbem.tags.commands import Request


def answer_request(update: PostUpdate, command: Request) -> None:
    match command.what:
        case "help":
            welcomes.give_help(update, update.author, command.topic)
        case "history":
            update.answer(Chronicle())
        case "status":
            _tell_status(update)
        case _:
            assert_never(command.what)


def _tell_status(update: PostUpdate) -> None:
    game, reader = update.game, update.author
    update.answer(_status(update, game.table_scene))
    for view in pausing.status(game):
        update.answer(view)
    for scene in (game.table_scene, *side_scenes_of(game, reader)):
        if scene.audience.scene:
            update.answer(members_of(game, scene))
        for view in (*free_turns.status(update, scene), *initiative.status(game, scene)):
            update.answer(view)
        if scene.round:
            update.answer(board(update, scene))
        for hidden in hidden_meters.views(scene) if update.by_referee else ():
            update.answer(hidden)
    if update.by_referee:
        show_desk(update, alone(reader.id), digest=False)


def _status(update: PostUpdate, scene: Scene) -> Status:
    game, reader = update.game, update.author
    characters = roster.at_command_of(game, reader)
    own = {character.id for character in characters}
    return Status(
        scene.name,
        welcomes.written_sheets(update, characters),
        _tasks(update),
        _ruled(game) if update.by_referee else _waiting(game, own),
        time_taken(game, scene, lambda audience: audience.includes(reader)),
        tuple(each.asset for each in scene.spent if each.actor.id in own and each.audience.includes(reader)),
        house_rules.in_force(game, update.context.vocabulary),
        present_hash(game.seeds),
    )


def _ruled(game: Game) -> tuple[str, ...]:
    """What needs no more of the referee, and so is not on their desk."""
    return tuple(
        f"#{each.id} {game.name_of(each.actor)}" + f" ({each.label})" * bool(each.label)
        for each in waiting.queued(game)
    )


def _waiting(game: Game, characters: Collection[int]) -> tuple[str, ...]:
    """What their player declared for these characters, and has not rolled."""
    own = (each for each in game.waiting if each.actor.id in characters and not each.declaration.by_referee)
    return tuple(each.label or game.name_of(each.actor) for each in own)


def _tasks(update: PostUpdate) -> dict[str, str]:
    listed = set_tasks.listed_for(update.game, update.author)
    if update.by_referee:
        return {task.name: update.system.words.write_terms(task.terms) for task in listed}
    return {
        task.name: set_tasks.announced_terms(update, task)
        for task in listed
        if set_tasks.is_open_to(update.game, task, update.author)
    }
