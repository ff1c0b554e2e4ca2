"""Meters that move by themselves: as a roll fails or succeeds, and as a round closes."""

from collections.abc import Iterable

from msgspec import structs

from pbem.game.scenes import hidden_meters
from pbem.game.update import Update
from pbem.game.views.players import remark
from pbem.store.model.actions import Action
from pbem.store.model.results import Consequence, Shift
from pbem.store.model.scenes import Meter, Scene
from pbem.tags.mistake import Mistake
from pbem.tags.names import require


def _latest(consequences: Iterable[Consequence]) -> tuple[Consequence, ...]:
    """One for each meter and outcome, so that a ruling replaces what stands on a meter."""
    return tuple({(each.meter, each.when): each for each in consequences}.values())


def ruled(scene: Scene, action: Action, typed: tuple[Consequence, ...]) -> Action:
    found = [structs.replace(each, meter=require(each.meter, scene.all_meters, "meter")) for each in typed]
    if shown := [each.meter for each in found if action.narrated and each.meter in scene.meters]:
        raise Mistake("consequence_would_show", id=action.id, meter=shown[0])
    return structs.replace(action, consequences=_latest((*action.consequences, *found)))


def fixed(update: Update, scene: Scene, group: list[Action]) -> list[Action]:
    """With what stands on the meters as the dice fall. A team has one outcome, and so shares them."""
    first = group[0]
    is_partys = first.takes_turn and any(each.id == first.actor.id for each in update.game.party)
    standing = [
        Consequence(meter.name, when, change)
        for meter in (scene.all_meters.values() if is_partys else ())
        for when, change in meter.follows.items()
        if when != "round"
    ]
    found = _latest((*standing, *(each for action in group for each in action.consequences)))
    return [structs.replace(action, consequences=found) for action in group]


def due(scene: Scene, action: Action) -> dict[str, int]:
    """By meter. An uncertain or secret roll would show through one that is on the board."""
    if action.status != "rolled" or not action.roll.counts or not action.result.outcome:
        return {}
    meters = scene.hidden_meters if action.narrated else scene.all_meters
    return {
        each.meter: each.change
        for each in action.consequences
        if each.when == action.result.ends_in and each.change and _stood(meters.get(each.meter), action)
    }


def _stood(meter: Meter | None, action: Action) -> bool:
    """A later meter of the same name is another."""
    return meter is not None and meter.made <= action.roll.at


def take_back(scene: Scene, action: Action) -> Action:
    """Those that were carried out and are due no longer."""
    wanted = due(scene, action)
    kept = tuple(each for each in action.roll.followed if wanted.get(each.meter) == each.points)
    for each in action.roll.followed:
        if each not in kept and _stood(scene.all_meters.get(each.meter), action):
            _move(scene, scene.all_meters[each.meter], action, -each.moved)
    return action.with_roll(followed=kept)


def carry_out(scene: Scene, action: Action) -> Action:
    done = {each.meter for each in action.roll.followed}
    new = [
        _move(scene, scene.all_meters[name], action, change)
        for name, change in due(scene, action).items()
        if name not in done
    ]
    return action.with_roll(followed=(*action.roll.followed, *new))


def _move(scene: Scene, meter: Meter, action: Action, change: int) -> Shift:
    """A balance meter's shifts are added up as the round closes (C13)."""
    before = meter.gauge.value
    if meter.sides and scene.round and action.roll.round == scene.round and not scene.ending:
        meter.pending += change
        return Shift(meter.name, change, change, before, pending=True)
    return Shift(meter.name, change, meter.move_to(before + change) - before, meter.gauge.value)


def tell(update: Update, scene: Scene, action: Action, before: tuple[Shift, ...] = ()) -> bool:
    """What has changed since `before`. True if any of it is on the board."""
    now = action.roll.followed
    changes = [(each, -1) for each in before if each not in now]
    changes += [(each, 1) for each in now if each not in before]
    for shift, sign in changes:
        if hidden := scene.hidden_meters.get(shift.meter):
            hidden_meters.report(update, scene, hidden, sign * shift.moved)
        elif sign > 0:
            facts = {"meter": shift.meter, "change": shift.points, "value": shift.value}
            update.show(action, remark("consequence", name=action.actor.name, pending=shift.pending, **facts))
    return any(shift.meter in scene.meters for shift, _ in changes)


def tick(update: Update, scene: Scene, balances: bool) -> None:
    """As a round closes: the balance meters before their shifts are added up, and the others after (C12)."""
    for meter in scene.all_meters.values():
        if not meter.per_round or bool(meter.sides) != balances:
            continue
        before = meter.gauge.value
        if balances and meter.name in scene.meters:
            meter.pending += meter.per_round
        elif meter.move_to(before + meter.per_round) != before and meter.name in scene.hidden_meters:
            hidden_meters.report(update, scene, meter, meter.gauge.value - before)
