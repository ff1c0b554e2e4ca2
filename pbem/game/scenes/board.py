"""A scene's meters and round, as its audience sees them."""

from collections.abc import Callable

from pbem.game.scenes import turns
from pbem.game.update import Update
from pbem.game.views.players import Board, Dial
from pbem.store.model.actions import Action
from pbem.store.model.conversations import Audience
from pbem.store.model.game import Game
from pbem.store.model.scenes import Meter, Scene
from pbem.tags.words import Words


def board(update: Update, scene: Scene) -> Board:
    game, over = update.game, bool(scene.ending)
    awaited, away, unruled = (
        ([], [], [])
        if over
        else (
            turns.awaited(game, scene, update.now),
            turns.away(game, scene, update.now),
            turns.unruled(game, scene),
        )
    )
    spent = (each for each in scene.spent if each.audience.covers(scene.audience))
    return Board(
        scene.name,
        scene.round,
        scene.deadline,
        over,
        tuple(_dial(meter, update.system.words) for meter in scene.meters.values()),
        tuple(each.name for each in awaited),
        tuple(each.name for each in away),
        tuple((game.name_of(each.actor), each.asset) for each in spent),
        tuple(game.name_of(each.actor) for each in unruled if each.working_audience.covers(scene.audience)),
        bool(unruled) and not awaited,
        bool(game.pause),
    )


def _dial(meter: Meter, words: Words) -> Dial:
    approaches = {name: words.write_target(target) for name, target in meter.approaches.items()}
    return Dial(
        meter.name, meter.gauge, words.write_terms(meter.terms), approaches, meter.sides, meter.pending
    )


def show_board(update: Update, scene: Scene) -> None:
    update.tell_scene(scene, board(update, scene))


def show_board_after(update: Update, scene: Scene, action: Action) -> None:
    """To those who saw the action that moved a meter, if they are still in its scene."""
    if scene.audience.covers(action.declaration.audience):
        update.show(action, board(update, scene))
    elif action.declaration.audience.scene:
        show_board(update, scene)


def time_taken(game: Game, scene: Scene, known: Callable[[Audience], bool]) -> dict[str, float]:
    """Each character's time in the scene, of the rolls whose audience is `known` to the reader."""
    time: dict[str, float] = {}
    for each in sorted(scene.time, key=lambda each: each.audience != scene.audience):
        if known(each.audience):
            name = game.name_of(each.actor)
            time[name] = time.get(name, 0) + each.seconds
    return time
