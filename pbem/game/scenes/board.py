"""A scene's meters and round, as its audience sees them."""

from collections.abc import Callable

from msgspec import structs

from pbem.game.scenes import turns
from pbem.game.update import Notice, Update
from pbem.game.views.players import Board, Dial, Narration, Verdict, Working
from pbem.store.model.actions import Action
from pbem.store.model.conversations import Audience
from pbem.store.model.game import Game
from pbem.store.model.scenes import Meter, Scene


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
        tuple(_dial(update, scene, meter) for meter in scene.meters.values()),
        tuple(each.name for each in awaited),
        tuple(each.name for each in away),
        tuple((game.name_of(each.actor), each.asset) for each in spent),
        _named(game, scene, unruled),
        bool(unruled) and not awaited,
        bool(game.pause),
        scene.sealed,
    )


def _named(game: Game, scene: Scene, unruled: list[Action]) -> tuple[str, ...]:
    seen = (each for each in unruled if each.working_audience.covers(scene.audience) and not each.waits_for)
    return tuple(game.name_of(each.actor) for each in seen)


def _dial(update: Update, scene: Scene, meter: Meter) -> Dial:
    words = update.system.words
    shifts = (shift for id in scene.unnetted if meter.sides for shift in update.rolled(id).roll.shifts)
    unsettled = bool(meter.pending) or any(shift.points and shift.meter == meter.name for shift in shifts)
    approaches = {name: words.write_target(target) for name, target in meter.approaches.items()}
    return Dial(
        meter.name,
        meter.gauge,
        words.write_terms(meter.terms),
        approaches,
        meter.sides,
        meter.pending,
        meter.follows,
        unsettled,
    )


def show_board(update: Update, scene: Scene) -> None:
    update.tell_scene(scene, board(update, scene))


def show_board_after(update: Update, scene: Scene, action: Action) -> None:
    """To those who saw the action that moved a meter, if they are still in its scene."""
    if scene.audience.covers(action.declaration.audience):
        update.show(action, board(update, scene))
    elif action.declaration.audience.scene:
        show_board(update, scene)


def put_boards_last(update: Update) -> None:
    """A board that later results have overtaken is drawn anew, below them."""
    scenes = {scene.name: scene for scene in update.game.scenes.values()}
    kept: list[Notice] = []
    moved: list[Notice] = []
    with_results: set[Audience] = set()
    for notice in reversed(update.notices):
        view = notice.view
        if isinstance(view, Working | Verdict | Narration):
            with_results.add(notice.audience)
        if isinstance(view, Board) and not view.over and view.scene in scenes:
            fresh = structs.replace(notice, view=board(update, scenes[view.scene]))
            (moved if notice.audience in with_results else kept).append(fresh)
        else:
            kept.append(notice)
    update.notices = [*reversed(kept), *reversed(moved)]


def time_taken(game: Game, scene: Scene, known: Callable[[Audience], bool]) -> dict[str, float]:
    """Each character's time in the scene, of the rolls whose audience is `known` to the reader."""
    time: dict[str, float] = {}
    for each in sorted(scene.time, key=lambda each: each.audience != scene.audience):
        if known(each.audience):
            name = game.name_of(each.actor)
            time[name] = time.get(name, 0) + each.seconds
    return time
