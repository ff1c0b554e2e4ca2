"""Pausing a game, ending it, and taking it up again."""

from pbem.game import seeds
from pbem.game.dates import read_date
from pbem.game.scenes import turns
from pbem.game.scenes.free_turns import status as turn_status
from pbem.game.update import PostUpdate, Update
from pbem.game.views.players import Chronicle, Remark, remark
from pbem.store.model.game import Game, Pause
from pbem.store.model.scenes import Scene
from pbem.tags import commands as c
from pbem.tags.mistake import Mistake


def refuse_if_stopped(update: PostUpdate, command: c.Command) -> None:
    if not (pause := update.game.pause):
        return
    if pause.ended and not isinstance(command, c.Request | c.Resume | c.Leave):
        raise Mistake("game_has_ended", referee=update.by_referee)
    if isinstance(command, c.NextRound):
        raise Mistake("game_is_paused", fix="[resume]")


def pause(update: Update, command: c.PauseGame) -> None:
    game = update.game
    until = read_date(command.until, update.now, game.timezone, "pause") if command.until else None
    game.pause = Pause(game.pause.since if game.pause else update.now, until)
    update.tell_scene(game.table_scene, remark("game_paused", until=until))


def end_game(update: Update) -> None:
    game = update.game
    game.pause = Pause(game.pause.since if game.pause else update.now, ended=True)
    update.tell_scene(game.table_scene, remark("game_ends"))
    for scene in game.scenes.values():
        seeds.reveal(update, scene)
    for person in game.members:
        update.tell_person(person.id, Chronicle())


def resume_by_mail(update: PostUpdate) -> None:
    if update.game.pause:
        resume(update, update.game.pause)
    else:
        update.answer(remark("not_paused"))


def resume(update: Update, pause: Pause) -> None:
    """Every deadline has as long to run as it had."""
    game = update.game
    game.pause = None
    update.tell_scene(game.table_scene, remark("game_resumes"))
    for scene in game.scenes.values():
        _put_off(update, scene, update.now - pause.since)
        if scene.meters:
            update.boards_changed.add(scene.number)
        for view in turn_status(update, scene):
            update.tell_scene(scene, view)


def _put_off(update: Update, scene: Scene, by: float) -> None:
    """A deadline that was set during the pause starts from now."""
    latest = update.now + turns.round_length(update.game, scene)
    if scene.deadline is not None:
        scene.deadline = min(scene.deadline + by, latest)
    if scene.turn:
        scene.turn.deadline = min(scene.turn.deadline + by, latest)


def status(game: Game) -> list[Remark]:
    if not game.pause:
        return []
    return [remark("game_is_over") if game.pause.ended else remark("game_paused", until=game.pause.until)]
