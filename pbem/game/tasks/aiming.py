"""Which set task or meter a tag is aimed at. A name that is claimed is taken out of the tag's `names`."""

from collections.abc import Collection

from pbem.game.people import roster
from pbem.game.tasks.set_tasks import is_open_to
from pbem.store.model.actions import Aim
from pbem.store.model.game import Game
from pbem.store.model.people import CharacterId, Person
from pbem.store.model.scenes import Meter, Scene, SetTask
from pbem.tags.commands import Task
from pbem.tags.mistake import Mistake
from pbem.tags.names import fold, matches, require


def claim_task(game: Game, scene: Scene, author: Person, tag: Task, names: list[str]) -> SetTask | None:
    """The meter or set task that a tag names. A skill or ability that fits as well keeps the name."""
    known = _in_reach(game, author, tag) | scene.meters
    own = [entry for each in roster.at_command_of(game, author) for entry in each.sheet.entries]
    for name in (*names, tag.label):
        if found := _called(name, known, own, tag, whole=name not in names):
            if name in names:
                names.remove(name)
            return known[found]
    return _by_part(scene, [name for name in names if not matches(name, own)])


def _in_reach(game: Game, author: Person, tag: Task) -> dict[str, SetTask]:
    """An unlisted task answers only to an attempt by one who may make it: any other reply would show it."""
    return {
        name: task
        for name, task in game.tasks.items()
        if task.audience.includes(author) or (tag.verb != "odds" and is_open_to(game, task, author))
    }


def _called(name: str, known: dict[str, SetTask], own: Collection[str], tag: Task, whole: bool) -> str | None:
    exact = [each for each in known if fold(each) == fold(name)]
    # "[task Difficult, Sensors, Int]" spells out its own task, though one be set by the name of Sensors.
    if matches(name, own) and (not exact or tag.terms.target is not None):
        return None
    listed = (each for each, task in known.items() if task.audience.is_table)
    found = exact if exact or whole else matches(name, listed)
    if len(found) > 1:
        raise Mistake("ambiguous_name", swap=(name, found[0]), typed=name, names=found)
    return next(iter(found), None)


def _by_part(scene: Scene, names: list[str]) -> Meter | None:
    """An approach or a side names its meter too."""
    by_part = {part: meter for meter in scene.meters.values() for part in (*meter.approaches, *meter.sides)}
    for name in names:
        if found := matches(name, by_part):
            return by_part[found[0]]
        if former := matches(name, scene.former_meters):
            raise Mistake("scene_over", meter=former[0])
    return None


def aim_at(meter: Meter, character: CharacterId, names: list[str]) -> Aim:
    """The approach, and which way a success moves the meter (C10, C12, C13)."""
    if meter.gauge.kind == "timer":
        raise Mistake("timer_untouchable", meter=meter.name)
    approaches = list(meter.approaches)
    approach = _claim(names, approaches, "approach")
    if approaches and not approach and meter.terms.target is None:
        raise Mistake("which_approach", swap=("", approaches[0]), meter=meter.name, names=approaches)
    return Aim(meter=meter.name, approach=approach, direction=_direction(meter, character, names))


def _direction(meter: Meter, character: CharacterId, names: list[str]) -> int:
    if not meter.sides:
        return -1 if meter.gauge.kind == "negative" else 1
    if side := _claim(names, meter.sides, "side"):
        return (1, -1)[meter.sides.index(side)]
    if character not in meter.allegiance:
        raise Mistake("which_side", swap=("", f"for {meter.sides[0]}"), meter=meter.name, names=meter.sides)
    return meter.allegiance[character]


def _claim(names: list[str], choices: Collection[str], what: str) -> str:
    for name in names:
        typed = name.removeprefix("approach ").removeprefix("side ")
        if matches(typed, choices):
            names.remove(name)
            return require(typed, choices, what)
    return ""


def side_of(scene: Scene, aim: Aim) -> str:
    meter = scene.meters.get(aim.meter)
    return meter.sides[aim.direction < 0] if meter and meter.sides else ""
