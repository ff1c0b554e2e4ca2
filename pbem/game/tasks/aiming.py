"""Which set task or meter a tag is aimed at. A name that is claimed is taken out of the tag's `names`."""

import re
from collections.abc import Collection

from pbem.game.people import roster
from pbem.game.tasks.set_tasks import is_open_to
from pbem.store.model.actions import Aim
from pbem.store.model.game import Game
from pbem.store.model.people import Actor, CharacterId, Person
from pbem.store.model.scenes import Meter, Scene, SetTask
from pbem.tags.commands import Task
from pbem.tags.mentions import mentioned
from pbem.tags.mistake import Mistake, Offer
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
    others = [name for name in names if not matches(name, own)]
    _refuse_tables_meter(game, scene, others)
    return _by_part(scene, others) or _by_mention(known, own, tag, others)


def _refuse_tables_meter(game: Game, scene: Scene, names: list[str]) -> None:
    """In a side scene its name would be a mere label, and the roll would move nothing."""
    meters = set(map(fold, game.table_scene.meters if scene is not game.table_scene else ()))
    if name := next((each for each in names if fold(each) in meters), ""):
        raise Mistake("meter_of_the_table", meter=name, scene=scene.name)


def _by_mention(
    known: dict[str, SetTask], own: Collection[str], tag: Task, names: list[str]
) -> SetTask | None:
    """One that is named among other words: "to stop the overload"."""
    listed = [name for name, task in known.items() if _may_be_mentioned(task) and name not in own]
    words = ", ".join((*names, "" if tag.quoted else tag.label))
    found = mentioned(words, listed)
    if len(found) > 1:
        raise Mistake("which_meter", swap=("", found[0]), names=found)
    if found and tag.terms.target is not None and not isinstance(known[found[0]], Meter):
        as_words = (tag.label, f'"{tag.label}"')
        raise Offer("name_in_label", swap=("", found[0]), otherwise=as_words, name=found[0])
    return known[found[0]] if found else None


def _may_be_mentioned(task: SetTask) -> bool:
    return task.audience.is_table and not (isinstance(task, Meter) and task.gauge.kind == "timer")


def _in_reach(game: Game, author: Person, tag: Task) -> dict[str, SetTask]:
    """A secret task answers only to an attempt by one who may make it: any other reply would show it."""
    return {
        name: task
        for name, task in game.tasks.items()
        if task.audience.includes(author) or _answers_to_its_name(game, task, author, tag)
    }


def _answers_to_its_name(game: Game, task: SetTask, author: Person, tag: Task) -> bool:
    """One that was set in a side scene is that scene's alone."""
    attempts_own = tag.verb != "odds" and is_open_to(game, task, author)
    return not task.audience.scene and (task.listed_on_use or attempts_own)


def _called(name: str, known: dict[str, SetTask], own: Collection[str], tag: Task, whole: bool) -> str | None:
    exact = [each for each in known if fold(each) == fold(name)]
    # "[task Difficult, Sensors, Int]" spells out its own task, though one be set by the name of Sensors.
    if matches(name, own) and (not exact or tag.terms.target is not None):
        return None
    found = exact if exact or whole else _listed_like(name, known)
    if len(found) > 1:
        raise Mistake("ambiguous_name", typed=name, names=found)
    return next(iter(found), None)


def _listed_like(name: str, known: dict[str, SetTask]) -> list[str]:
    """Only a task that the table knows answers to a part of its name."""
    return matches(name, (each for each, task in known.items() if task.audience.is_table))


def _by_part(scene: Scene, names: list[str]) -> Meter | None:
    """An approach or a side names its meter too."""
    by_part = {part: meter for meter in scene.meters.values() for part in (*meter.approaches, *meter.sides)}
    for name in names:
        if found := matches(name, by_part):
            return by_part[found[0]]
        if former := matches(name, scene.former_meters):
            raise Mistake("scene_over", meter=former[0])
    return None


def set_for(game: Game, author: Person, task: SetTask | None) -> Actor | None:
    """The author's character for whom the task was set, if there is just one."""
    own = {each.id for each in game.characters_of(author.id)}
    found = [each for each in (task.only if task else ()) if each.id in own]
    return found[0] if len(found) == 1 else None


def aim_at(meter: Meter, character: CharacterId, names: list[str], label: str = "") -> Aim:
    """The approach, and which way a success moves the meter (C10, C12, C13)."""
    if meter.gauge.kind == "timer":
        raise Mistake("timer_untouchable", meter=meter.name)
    approaches = list(meter.approaches)
    approach = _claim(names, approaches, "approach", label)
    if approaches and not approach and meter.terms.target is None:
        raise Mistake("which_approach", swap=("", approaches[0]), meter=meter.name, names=approaches)
    return Aim(meter=meter.name, approach=approach, direction=_direction(meter, character, names, label))


def _direction(meter: Meter, character: CharacterId, names: list[str], label: str) -> int:
    if not meter.sides:
        return -1 if meter.gauge.kind == "negative" else 1
    if side := _claim(names, meter.sides, "side"):
        return (1, -1)[meter.sides.index(side)]
    if stranger := next((name for name in names if name.startswith("for ")), ""):
        raise Mistake("unknown_name", typed=stranger.removeprefix("for "), what="side", names=meter.sides)
    if named := mentioned(", ".join((*names, label)), meter.sides):  # to back them, or to defeat them?
        opposes = re.search(r"(?i)\b(?:against|vs|versus)\b", ", ".join((*names, label)))
        likely, other = sorted(meter.sides, key=lambda side: (side == named[0]) == bool(opposes))
        raise Offer(
            "which_side",
            swap=("", f"for {likely}"),
            otherwise=("", f"for {other}"),
            meter=meter.name,
            names=meter.sides,
        )
    if character not in meter.allegiance:
        raise Mistake("which_side", swap=("", f"for {meter.sides[0]}"), meter=meter.name, names=meter.sides)
    return meter.allegiance[character]


def _claim(names: list[str], choices: Collection[str], what: str, label: str | None = None) -> str:
    """With a `label`, one that is named among other words counts too."""
    for name in names:
        if matches(name, choices):
            names.remove(name)
            return require(name, choices, what)
    named = [] if label is None else mentioned(", ".join((*names, label)), choices)
    return named[0] if len(named) == 1 else ""


def side_of(scene: Scene, aim: Aim) -> str:
    meter = scene.meters.get(aim.meter)
    return meter.sides[aim.direction < 0] if meter and meter.sides else ""
