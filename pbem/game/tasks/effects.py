"""What a roll does to its scene, and taking exactly that back."""

from pbem.game.tasks import consequences
from pbem.game.tasks.assets import commits_asset
from pbem.game.update import Update
from pbem.store.model.actions import Action
from pbem.store.model.game import Game
from pbem.store.model.results import Shift
from pbem.store.model.scenes import Meter, Scene, SpentAsset, TimeTaken

Shifts = dict[str, Shift]  # by meter

_ROLLS_TRACED = 200
_OFFERS_KEPT = 20


def retract(scene: Scene, action: Action) -> Shifts:
    """Give back time and asset. The shifts are returned for `apply`, which nets them against the new ones."""
    _spend_time(scene, action, -1)
    scene.spent = [spent for spent in scene.spent if spent.roll != action.id]
    return {shift.meter: shift for shift in action.roll.shifts}


def trace(scene: Scene, action: Action) -> None:
    """Note a roll that has just fallen, for undoing it later."""
    if scene.round and action.takes_turn:
        scene.rolls = [*scene.rolls[1 - _ROLLS_TRACED :], action.id]
    if (meter := scene.meters.get(action.aim.meter)) and meter.sides:
        scene.unnetted.append(action.id)


def apply(update: Update, scene: Scene, action: Action, before: Shifts) -> Action:
    """Gives the action with its shifts, as it is recorded."""
    if action.status == "rolled":
        _spend_time(scene, action, 1)
        if commits_asset(scene, action):
            scene.spent.append(
                SpentAsset(action.actor, action.basis.spends, action.id, action.working_audience)
            )
    action = consequences.take_back(scene, action)
    action = action.with_roll(shifts=_shifts(scene, action, before))
    action = update.record(consequences.carry_out(scene, action))
    if not action.declaration.formula:
        update.system.after_dice(update.at(scene), action)
    _offer_mishap(update.game, action)
    return action


def _offer_mishap(game: Game, action: Action) -> None:
    others = [id for id in game.mishap_offers if id != action.id]
    offered = action.status == "rolled" and action.result.offered
    game.mishap_offers = [*others, action.id][-_OFFERS_KEPT:] if offered else others


def _spend_time(scene: Scene, action: Action, sign: int) -> None:
    if not action.result.seconds:
        return
    whose = (action.actor.id, action.working_audience)
    taken = next((each for each in scene.time if (each.actor.id, each.audience) == whose), None)
    if not taken:
        scene.time.append(taken := TimeTaken(action.actor, 0, action.working_audience))
    taken.seconds += sign * action.result.seconds
    if taken.seconds <= 0:
        scene.time.remove(taken)


def _shifts(scene: Scene, action: Action, before: Shifts) -> tuple[Shift, ...]:
    # An uncertain or secret roll would show through a meter.
    aimed = [] if action.narrated else [name for name in (action.aim.meter, action.terms.also) if name]
    points = action.result.points if action.status == "rolled" and action.roll.counts else 0
    meters = (scene.meters.get(name) for name in dict.fromkeys((*aimed, *before)))
    return tuple(
        _shift(scene, meter, action, points * (meter.name in aimed), before.get(meter.name))
        for meter in meters
        if meter and _moves(action, meter)
    )


def _moves(action: Action, meter: Meter) -> bool:
    return meter.gauge.kind != "timer" and (action.serial > meter.since or meter.name == action.terms.also)


def _shift(scene: Scene, meter: Meter, action: Action, points: int, before: Shift | None) -> Shift:
    """Points fill a positive meter and drain a negative one, and none goes past its ends (C9, C10)."""
    gauge, before = meter.gauge, before or Shift(meter.name, 0, 0, 0)
    if gauge.kind == "balance":
        return _tip(scene, meter, action, points, before)
    if points == before.points:
        return Shift(meter.name, points, before.moved, gauge.value)
    direction, without = -1 if gauge.kind == "negative" else 1, gauge.value - before.moved
    value = meter.move_to(without + direction * points)
    return Shift(meter.name, points, direction * max(0, min(points, direction * (value - without))), value)


def _tip(scene: Scene, meter: Meter, action: Action, points: int, before: Shift) -> Shift:
    """A balance meter's shifts are added up as the round closes (C13)."""
    moved = action.aim.direction * points
    if action.is_overt and not action.roll.amended and action.status == "rolled":
        meter.allegiance[action.actor.id] = action.aim.direction
    if action.id in scene.unnetted:
        meter.pending += moved - before.moved
        return Shift(meter.name, points, moved, meter.gauge.within(meter.gauge.value + meter.pending), True)
    _net(meter, moved - before.moved)
    return Shift(meter.name, points, moved, meter.gauge.value)


def _net(meter: Meter, change: int) -> None:
    total = meter.gauge.value + meter.surplus + change
    meter.surplus = total - meter.move_to(total)


def net_balances(scene: Scene) -> None:
    for meter in scene.all_meters.values():
        _net(meter, meter.pending)
        meter.pending = 0
    scene.unnetted = []
