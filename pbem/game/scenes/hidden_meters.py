"""Meters that are the referee's alone. They are kept off the board, so nothing for players reads them."""

from pbem.game.update import Update
from pbem.game.views.referee import HiddenMeter
from pbem.store.model.scenes import Meter, Scene
from pbem.tags.names import fold


def view(scene: Scene, meter: Meter, moved: int = 0) -> HiddenMeter:
    return HiddenMeter(meter.name, meter.gauge, meter.follows, moved, bool(scene.round), scene.name)


def views(scene: Scene) -> list[HiddenMeter]:
    return [view(scene, meter) for meter in scene.hidden_meters.values()]


def report(update: Update, scene: Scene, meter: Meter, moved: int = 0) -> None:
    update.tell_referees(view(scene, meter, moved))


def put_on_board(update: Update, scene: Scene, meter: Meter) -> None:
    """It takes its name over from any set task."""
    game, name = update.game, meter.name
    scene.meters[name] = scene.hidden_meters.pop(name, meter)
    game.tasks = {each: task for each, task in game.tasks.items() if fold(each) != fold(name)}
