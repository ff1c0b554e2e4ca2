"""Rounds that keep moving: the one reminder, the deadline, and closing."""

from pbem.game.people import roster
from pbem.game.rulings import requests
from pbem.game.scenes import free_turns, opening, posting_ahead, sealing, turns
from pbem.game.scenes.board import board, put_boards_last, show_board
from pbem.game.scenes.in_play import is_in_play, scene_for
from pbem.game.tasks import consequences, effects, rolling
from pbem.game.update import Notice, Update
from pbem.game.views.players import remark
from pbem.store.model.conversations import REFEREES
from pbem.store.model.game import Game
from pbem.store.model.scenes import Scene
from pbem.tags.mistake import Mistake


def next_round(update: Update, scene: Scene) -> None:
    if scene.turn:
        free_turns.start(update, scene)
        return
    if not scene.round:
        raise Mistake("no_rounds_yet", fix="[meter Progress, size 6]")
    if scene.deadline is None:
        turns.start_clock(update, scene)
        update.tell_scene(scene, remark("scene_resumes"))
        show_board(update, scene)
    else:
        _call_time(update, scene)


def _call_time(update: Update, scene: Scene) -> None:
    scene.closing = True
    update.time_called.add(scene.number)
    advance(update, scene)


def say_what_holds_the_round(update: Update, scene: Scene) -> None:
    ids = [action.id for action in turns.unruled(update.game, scene)]
    if set(ids).difference(update.requested) and scene.closing and scene.number in update.time_called:
        update.tell_referees(remark("round_waits", round=scene.round, ids=ids), *ids)
        update.tell_referees(requests.open_rulings(update))


def reminder_time(game: Game, scene: Scene) -> float | None:
    if scene.deadline is None or scene.reminded or scene.closing:
        return None
    return scene.deadline - turns.reminder_notice(game, scene)


def keep_time(update: Update, scene: Scene, read_until: float) -> None:
    """`read_until` is the time before which all mail has been read: no deadline after it is judged."""
    if scene.deadline is None:
        return
    if scene.deadline < read_until and not scene.closing:
        _call_time(update, scene)
        say_what_holds_the_round(update, scene_for(update.game, scene.audience))
        put_boards_last(update)
        requests.send_requests(update)
    elif (due := reminder_time(update.game, scene)) and due <= read_until and update.now < scene.deadline:
        _remind(update, scene)


def _remind(update: Update, scene: Scene) -> None:
    scene.reminded = True
    for player, names in roster.names_by_player(turns.awaited(update.game, scene, update.now)).items():
        facts = {"round": scene.round, "deadline": scene.deadline, "posted": player in scene.posted}
        update.tell_person(player, remark("reminder", names=names, **facts))
        update.tell_person(player, board(update, scene))


def advance(update: Update, scene: Scene) -> None:
    """Roll what can roll, and close the round if nothing holds it open."""
    game = update.game
    _drop_absent_teammates(update, scene)
    _unseal(update, scene)
    rolling.roll_ready(update)
    if not scene.round or game.pause or turns.unruled(game, scene):
        return
    while scene.closing and scene.picks and is_in_play(game, scene):
        rolling.settle_pick(update, scene, scene.picks[0], None)
    if is_in_play(game, scene) and (scene.closing or _all_are_in(update, scene)):
        _close(update, scene)


def _unseal(update: Update, scene: Scene) -> None:
    def is_due() -> bool:  # an action that lapses gives its turn back
        return scene.closing or not turns.awaited(update.game, scene, update.arrived)

    if scene.sealed and scene.turns and not update.game.pause and is_due():
        sealing.send_sheet(update, scene)
        if is_due() and not any(each.waits_for for each in turns.unruled(update.game, scene)):
            sealing.release(update, scene)


def _drop_absent_teammates(update: Update, scene: Scene) -> None:
    if not scene.teams or (not scene.closing and turns.awaited(update.game, scene, update.arrived)):
        return
    for member in [id for team in scene.teams for id in team.members if id not in scene.turns]:
        turns.leave_team(scene, member)


def _all_are_in(update: Update, scene: Scene) -> bool:
    return bool(scene.turns) and not scene.picks and not turns.awaited(update.game, scene, update.arrived)


def _close(update: Update, scene: Scene) -> None:
    passed = [each.name for each in turns.awaited(update.game, scene, update.arrived)]
    scene.silent = tuple(each.id for each in free_turns.awaited(update.game, scene, update.arrived))
    scene.closing = False
    if not scene.turns:
        scene.deadline = None
        update.tell_referees(remark("scene_paused", name=scene.name, round=scene.round))
        return
    update.tell_scene(scene, remark("round_closes", round=scene.round, silent=passed))
    consequences.tick(update, scene, balances=True)
    effects.net_balances(scene)
    if opening.judge(update, scene):
        return
    consequences.tick(update, scene, balances=False)
    if not opening.judge(update, scene):
        _say_if_meters_are_done(update, scene)
        scene.round, scene.turns, scene.teams, scene.posted = scene.round + 1, {}, [], []
        scene.round_opened = update.arrived
        turns.start_clock(update, scene)
        show_board(update, scene)
        update.boards_changed.discard(scene.number)
        if posting_ahead.take_up(update, scene):
            advance(update, scene)


def _say_if_meters_are_done(update: Update, scene: Scene) -> None:
    """Only after the round whose rolls moved the last of them to its end."""
    gauges = [meter.gauge for meter in scene.meters.values() if meter.gauge.kind != "timer"]
    if not gauges or any(
        each.value != (each.low if each.kind == "negative" else each.high) for each in gauges
    ):
        return
    rolls = filter(None, map(update.action, filter(None, scene.turns.values())))
    if any(shift.moved for each in rolls for shift in each.roll.shifts):
        told = remark("meters_done", name=scene.name)
        update.tell(Notice(REFEREES, told, aside=not scene.audience.is_table))
