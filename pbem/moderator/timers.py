"""What a game does as time passes: welcomes, reminders, deadlines and the digest."""

from math import inf

from pbem.game import pausing, play, seeds
from pbem.game.dates import next_hour
from pbem.game.people import welcomes
from pbem.game.rulings import desk
from pbem.game.scenes import free_turns, rounds
from pbem.game.views.players import remark
from pbem.moderator import stuck
from pbem.moderator.gateway import missing
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.outgoing.dispatch import dispatch
from pbem.store.model.game import GameState
from pbem.store.model.scenes import Scene


def next_due(hosted: HostedGame) -> float:
    return min(_next_in_play(hosted), missing.next_due(hosted) or inf)


def _next_in_play(hosted: HostedGame) -> float:
    game = hosted.game
    if not all(person.welcomed for person in game.members):
        return 0
    if game.pause:
        return game.pause.until or inf
    times: list[float | None] = [game.next_digest]
    for scene in game.scenes.values():
        times += (
            None if scene.closing else scene.deadline,
            rounds.reminder_time(game, scene),
            free_turns.next_due(game, scene),
        )
    return min(at for at in times if at is not None)


def keep_time(hosted: HostedGame, read_until: float, now: float) -> None:
    """Judge each round's deadline, given that all mail that arrived before `read_until` has been read."""
    game = hosted.game
    if game.pause and game.pause.until and game.pause.until <= read_until:
        update, cause = hosted.update(now), f"resume {game.pause.since} {game.pause.until}"
        pausing.resume(update, game.pause)
        play.finish(update)
        dispatch(hosted, update, cause)
    for scene in [] if game.pause else list(game.scenes.values()):
        due = free_turns.next_due(game, scene) or rounds.reminder_time(game, scene) or scene.deadline
        if due is not None and due <= read_until:
            _keep_scenes_time(hosted, scene, _all_read_until(hosted.state, read_until, now), now)


def _keep_scenes_time(hosted: HostedGame, scene: Scene, read_until: float, now: float) -> None:
    clock = scene.turn or scene
    which = f"side {scene.name}" if scene.audience.scene else scene.number  # its number counts other scenes
    cause = f"round {which} {scene.round} {clock.deadline} {clock.reminded}"
    update = hosted.update(now, min(read_until, clock.deadline or now))
    update.side_scene = scene.audience.scene
    (free_turns.keep_time if scene.turn else rounds.keep_time)(update, scene, read_until)
    dispatch(hosted, update, cause)


def _all_read_until(state: GameState, until: float, now: float) -> float:
    """A deferred post may have been punctual, so no later deadline is judged before it is read."""
    activities = (each for sender in state.senders.values() for each in (sender.proven, sender.unproven))
    return min(
        (until, *(each.deferred_since for each in activities if each.deferred_since and each.hour > now))
    )


def welcome(hosted: HostedGame, now: float) -> None:
    update = hosted.update(now)
    welcomes.welcome_newcomers(update)
    dispatch(hosted, update, f"welcome {now}")


def send_digest(hosted: HostedGame, now: float) -> None:
    game = hosted.game
    if game.next_digest > now or game.pause:
        return
    update = hosted.update(now)
    if game.next_digest:
        stuck.bring_up(hosted, now)
        desk.digest(update)
    dispatch(hosted, update, f"digest {game.next_digest}")
    game.next_digest = next_hour(hosted.settings.digest_hour, now, game.timezone)


def catch_up(hosted: HostedGame, until: float) -> None:
    """After a restore, rounds must close between the posts that are read again, as they did before."""
    past = 0.0
    while past < (due := _next_in_play(hosted)) < until:
        past, moment = due, min(due + 1, until)
        keep_time(hosted, moment, moment)
        send_digest(hosted, moment)


def renew_seed(hosted: HostedGame, restored_at: float, now: float) -> None:
    """The seed in a backup may have been published since. Mail from before the restore keeps its old dice."""
    if hosted.state.restored_at < restored_at:
        hosted.state.restored_at = restored_at
        update = hosted.update(now)
        for scene in hosted.game.scenes.values():
            update.tell_scene(scene, remark("restored"))
            seeds.reveal(update, scene, next_serial=int(restored_at * 1000))
        play.finish(update)
        dispatch(hosted, update, f"restore {restored_at}")
