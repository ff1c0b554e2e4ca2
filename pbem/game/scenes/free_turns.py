"""Turns, in a scene that has a deadline and no meters. Any post counts, and tasks are not rationed."""

from pbem.game.people import roster
from pbem.game.scenes import turns
from pbem.game.update import PostUpdate, Update
from pbem.game.views.players import Remark, remark
from pbem.store.model.game import Game
from pbem.store.model.people import Character
from pbem.store.model.scenes import Scene, Turn
from pbem.tags.commands import Order, Show
from pbem.tags.signatures import without_signature


def awaited(game: Game, scene: Scene, now: float) -> list[Character]:
    return [each for each in turns.awaited(game, scene, now) if each.player not in scene.posted]


def count_post(update: PostUpdate, orders: list[Order]) -> None:
    """One that only asks for something, such as its sender's status, is no part of the play."""
    shows = any(isinstance(each.command, Show) for each in orders)
    post = update.post
    has_words = without_signature(post.pose) or post.has_post_block or post.posted_to
    plays = bool(has_words or update.declared or shows)
    for scene in update.game.scenes.values():
        _count_in(
            update, scene, speaks=(plays and update.speaks_in(scene)) or post.releases == scene.audience
        )


def _count_in(update: PostUpdate, scene: Scene, speaks: bool) -> None:
    if update.by_referee:
        if speaks and scene.turn and scene.turn.over:
            start(update, scene)
    elif (scene.turn or scene.round) and (speaks or _acts_in(update, scene)):
        scene.posted = sorted({*scene.posted, update.author.id})


def _acts_in(update: PostUpdate, scene: Scene) -> bool:
    return any(each.takes_turn and each.scene == scene.number for each in update.declared)


def advance(update: Update, scene: Scene) -> None:
    """Begin or drop turns as the scene's deadline and meters come and go, and see whether all are in."""
    turn = scene.turn
    if scene.round or not scene.round_length:
        scene.turn = None
    elif not turn:
        start(update, scene)
    elif turn.length != scene.round_length:
        _set_clock(update, scene, turn.number)
    elif not (turn.over or update.game.pause or awaited(update.game, scene, update.arrived)) and scene.posted:
        _tell_referee(update, scene, turn)


def start(update: Update, scene: Scene) -> None:
    scene.posted, scene.silent = [], ()
    _set_clock(update, scene, scene.turn.number + 1 if scene.turn else 1)


def _set_clock(update: Update, scene: Scene, number: int) -> None:
    length = turns.round_length(update.game, scene)
    scene.turn = Turn(number, length, update.now + length)
    deadline = None if update.game.pause else scene.turn.deadline
    update.tell_scene(scene, remark("turn_opens", turn=number, deadline=deadline))


def next_due(game: Game, scene: Scene) -> float | None:
    if not (turn := scene.turn) or turn.over:
        return None
    return turn.deadline - (0 if turn.reminded else turns.reminder_notice(game, scene))


def keep_time(update: Update, scene: Scene, read_until: float) -> None:
    """`read_until` is the time before which all mail has been read."""
    if not (turn := scene.turn) or turn.over:
        return
    if turn.deadline < read_until:
        _tell_referee(update, scene, turn)
    elif not turn.reminded and update.now < turn.deadline:
        turn.reminded = True
        for player, names in roster.names_by_player(awaited(update.game, scene, update.now)).items():
            facts = {"scene": scene.name, "turn": turn.number, "deadline": turn.deadline}
            update.tell_person(
                player, remark("turn_reminder", names=names, side=bool(scene.audience.scene), **facts)
            )


def _tell_referee(update: Update, scene: Scene, turn: Turn) -> None:
    turn.over = True
    silent = [each.name for each in awaited(update.game, scene, update.arrived)]
    side = not scene.audience.is_table
    update.tell_referees(remark("turn_over", scene=scene.name, turn=turn.number, silent=silent, side=side))


def status(update: Update, scene: Scene) -> list[Remark]:
    if not (turn := scene.turn):
        return []
    names = [each.name for each in awaited(update.game, scene, update.now)]
    deadline = None if update.game.pause or turn.over else turn.deadline
    facts = {"scene": scene.name, "turn": turn.number, "over": turn.over}
    return [remark("turn_status", names=names, deadline=deadline, **facts)]
