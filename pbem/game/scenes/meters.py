"""Making, changing and removing meters."""

from msgspec import structs

from pbem.game.scenes import hidden_meters, opening, turns
from pbem.game.tasks import set_tasks, waiting
from pbem.game.update import Update
from pbem.game.views.players import remark
from pbem.store.model.scenes import Gauge, Meter, MeterKind, Scene
from pbem.tags.commands import Order, SetMeter
from pbem.tags.mistake import Mistake
from pbem.tags.names import find, fold, require

_MOST_METERS = 30


def set_meter(update: Update, scene: Scene, order: Order, command: SetMeter) -> None:
    known = scene.all_meters
    same = next((name for name in known if fold(name) == fold(command.name)), None)
    name = same if command.size else find(command.name, known)
    hidden = name in scene.hidden_meters if command.hidden is None else command.hidden
    _refuse_secrecy(order, command, hidden)
    if command.remove:
        _remove(update, scene, require(command.name, known, "meter"))
        return
    meter = known[name] if name else _new_meter(update, scene, command)
    _change(update, meter, command, new=not name)
    if hidden:
        _keep_hidden(update, scene, meter)
    else:
        _keep_on_board(update, scene, meter)


def _keep_hidden(update: Update, scene: Scene, meter: Meter) -> None:
    if meter.name in scene.meters:
        _remove(update, scene, meter.name)
    scene.hidden_meters[meter.name] = meter
    if not opening.judge(update, scene):
        hidden_meters.report(update, scene, meter)


def _keep_on_board(update: Update, scene: Scene, meter: Meter) -> None:
    was_hidden = meter.name in scene.hidden_meters
    hidden_meters.put_on_board(update, scene, meter)
    if was_hidden:
        update.tell_scene(scene, remark("meter_shown", name=meter.name))
    if not scene.round:
        turns.start_rounds(update, scene)
    update.boards_changed.discard(scene.number)
    if not opening.judge(update, scene):
        update.boards_changed.add(scene.number)


def _refuse_secrecy(order: Order, command: SetMeter, hidden: bool) -> None:
    if command.terms.uncertain:
        raise Mistake("meters_are_public", fix="[set Scan, Difficult, uncertain]")
    if command.terms.secret:
        raise Mistake(
            "meters_are_public", fix=f"[meter {command.name}, …, hidden]", swap=("secret", "hidden")
        )
    if order.block == "private" and not hidden:
        raise Mistake("meters_are_public", swap=("", "hidden"))


def _new_meter(update: Update, scene: Scene, command: SetMeter) -> Meter:
    known = list(scene.all_meters)
    if not command.size:
        raise Mistake("meter_needs_size", swap=("", "size 6"), name=command.name, names=known)
    if len(known) >= _MOST_METERS:
        raise Mistake("too_many_meters", fix=f"[meter {known[0]}, remove]", most=_MOST_METERS)
    set_tasks.check_name(command.name)
    gauge = Gauge(command.kind or _likely_kind(command), command.size)
    return Meter(name=command.name, gauge=gauge, since=update.game.counters.declarations, made=update.now)


def _likely_kind(command: SetMeter) -> MeterKind:
    if command.sides:
        return "balance"
    penalty = command.effect is not None and command.effect[0] < 0
    return "negative" if command.goal == "loses" or penalty else "positive"


def _change(update: Update, meter: Meter, command: SetMeter, new: bool) -> None:
    set_tasks.leave_standing(update.system, meter, command.terms)
    harder = update.system.level * (command.terms.harder or 0)
    meter.approaches = {
        name: target + harder for name, target in meter.approaches.items()
    } | command.approaches
    meter.follows = meter.follows | command.follows
    meter.sides = command.sides or meter.sides
    meter.gauge = _valued(_shaped(meter.gauge, command), command, new)
    if (meter.gauge.kind == "balance") != bool(meter.sides):
        raise Mistake("balance_needs_sides", fix=f"[meter {meter.name}, balance 7, Crew vs Guild]")
    if new and (meter.gauge.won or meter.gauge.lost):
        raise Mistake("meter_decided", fix=f"[meter {meter.name}, size {meter.gauge.size}]", name=meter.name)


def _shaped(gauge: Gauge, command: SetMeter) -> Gauge:
    effect, per = command.effect or (gauge.effect, gauge.per)
    kind, size = command.kind or gauge.kind, command.size or gauge.size
    if kind == "balance" and (size % 2 == 0 or size < 3):
        raise Mistake("balance_is_odd", swap=(str(size), str(max(3, size | 1))))
    return Gauge(kind, size, gauge.value, command.goal or gauge.goal, effect, per)


def _valued(gauge: Gauge, command: SetMeter, new: bool) -> Gauge:
    if command.value is not None and gauge.within(command.value) != command.value:
        swap = (str(command.value), str(gauge.within(command.value)))
        raise Mistake("value_out_of_bounds", swap=swap, low=gauge.low, high=gauge.high)
    # A negative meter that wins by being drained has to start full.
    start = gauge.high if new and gauge.kind == "negative" and gauge.goal == "wins" else gauge.value
    value = start if command.value is None else command.value
    return structs.replace(gauge, value=gauge.within(value + (command.change or 0)))


def _remove(update: Update, scene: Scene, name: str) -> None:
    if scene.hidden_meters.pop(name, None):
        update.tell_referees(remark("hidden_meter_removed", name=name))
        return
    for action in waiting.in_scene(update.game, scene):
        if action.aim.meter == name:
            turns.lapse(update, scene, action)
    del scene.meters[name]
    update.tell_scene(scene, remark("meter_removed", name=name))
    update.boards_changed.add(scene.number)
    if not scene.meters and not scene.sealed:
        turns.stop_rounds(update, scene)
