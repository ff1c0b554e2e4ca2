"""What a [sheet] tag does to a sheet: it changes only what it names."""

import re
from collections.abc import Callable, Collection
from typing import TypeVar

from pbem import limits
from pbem.store.model.people import Sheet, SheetChange
from pbem.tags.mistake import Mistake
from pbem.tags.names import fold, require

T = TypeVar("T")


def changed(sheet: Sheet, change: SheetChange) -> Sheet:
    new = change.lines
    removable = dict.fromkeys((*sheet.entries, *sheet.counts, *sheet.gear, *sheet.notes))
    typed = (re.sub(r"^(?:ability|asset|count|gear|note) ", "", name) for name in change.removed)
    gone = {fold(require(each, removable, "entry")) for each in typed}
    # "Spares 3" reads as a skill, but not on a sheet that counts spares.
    counted = set(map(fold, sheet.counts)) - gone
    recounted = {name: value for name, value in new.skills.items() if fold(name) in counted}
    counts = new.counts | recounted
    stated = set(map(fold, (*new.attributes, *counts)))
    result = Sheet(
        attributes=sheet.attributes | new.attributes,
        skills=_merged(sheet.skills, _without(new.skills, counted), gone | set(map(fold, counts))),
        abilities=_listed(sheet.abilities, new.abilities, gone),
        assets=_listed(sheet.assets, new.assets, gone),
        counts=_merged(sheet.counts, counts, gone),
        full=_without(sheet.full, gone | stated) | new.full | recounted,
        gear=_listed(sheet.gear, new.gear, gone),
        notes=_listed(sheet.notes, new.notes, gone, same=_without_numbers),
    )
    check_size(result)
    return result


def check_size(sheet: Sheet) -> None:
    if sum(map(len, (*sheet.entries, *sheet.counts, *sheet.gear, *sheet.notes))) > limits.SHEET_CHARACTERS:
        raise Mistake("sheet_too_long", most=limits.SHEET_CHARACTERS)


def _without(lines: dict[str, T], folded: Collection[str]) -> dict[str, T]:
    return {name: value for name, value in lines.items() if fold(name) not in folded}


def _merged(old: dict[str, int], new: dict[str, int], gone: set[str]) -> dict[str, int]:
    return _without(old, gone | set(map(fold, new))) | new


def _without_numbers(note: str) -> str:
    """So that "Age 39" takes the place of "Age 38"."""
    return fold(re.sub(r"\d+", "0", note))


def _listed(
    old: tuple[str, ...], new: tuple[str, ...], gone: set[str], same: Callable[[str], str] = fold
) -> tuple[str, ...]:
    """An entry that is stated again keeps its place."""
    restated, stated = set(map(same, new)), set(new)
    kept = [each for each in old if each in stated or (fold(each) not in gone and same(each) not in restated)]
    known = set(kept)
    return (*kept, *(each for each in dict.fromkeys(new) if each not in known))
