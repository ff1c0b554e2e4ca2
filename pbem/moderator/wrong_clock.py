"""Undoing the waits that were set by a clock that was ahead."""

from msgspec import structs

from pbem.game.scenes.turns import round_length
from pbem.moderator.hosted_game import HostedGame
from pbem.store.model.senders import Activity

_DAY = 86400


def set_back(hosted: HostedGame, now: float) -> None:
    state, game = hosted.state, hosted.game
    if game.next_digest > now + _DAY:
        game.next_digest = now
    for scene in game.scenes.values():
        if scene.deadline and scene.deadline > (full_round := now + round_length(game, scene)):
            scene.deadline, scene.reminded = full_round, False
    if game.pause:
        game.pause = structs.replace(game.pause, since=min(game.pause.since, now))
    state.table_mailed = min(state.table_mailed, now)
    for sender in state.senders.values():
        sender.last_mailed = min(sender.last_mailed, now)
        sender.proven, sender.unproven = (_as_of(each, now) for each in (sender.proven, sender.unproven))
    hosted.store.changed = True


def _as_of(activity: Activity, now: float) -> Activity:
    times = (activity.hour, activity.answered, *activity.idle_replies, *activity.same_replies)
    return Activity() if max(times) > now else activity
