"""What the steps of an [adjust] do to a sheet. No value goes below 0, and no attribute above its full one."""

from msgspec import Struct, structs

from pbem.game.people.sheet_changes import check_size
from pbem.store.model.people import Sheet, Step
from pbem.tags.mistake import Mistake, Offer
from pbem.tags.names import find, fold, matches


class Change(Struct, frozen=True):
    """What one step came to. Gear goes from 0 to 1, or from 1 to 0."""

    name: str
    before: int
    after: int
    full: int = 0
    left_over: int = 0  # what a bound cut off
    gear: bool = False

    @property
    def step(self) -> Step:
        return Step("gear" if self.gear else "by", self.name, self.after - self.before)


def adjusted(sheet: Sheet, steps: tuple[Step, ...], owner: str) -> tuple[Sheet, list[Change]]:
    changes: list[Change] = []
    for step in steps:
        names = sheet.attributes or sheet.full if step.how == "full" and not step.name else (step.name,)
        for name in names:
            take = _gear if step.how == "gear" else _number
            sheet, change = take(sheet, structs.replace(step, name=name), owner)
            changes.append(change)
    check_size(sheet)
    return sheet, changes


def _gear(sheet: Sheet, step: Step, owner: str) -> tuple[Sheet, Change]:
    if step.amount > 0:
        return structs.replace(sheet, gear=(*sheet.gear, step.name)), Change(step.name, 0, 1, gear=True)
    # A pasted sheet with no heading over its gear has it among the notes.
    name = find(step.name, dict.fromkeys(sheet.gear)) or find(step.name, sheet.notes)
    if not name:
        raise Mistake("nothing_to_adjust", name=owner, typed=step.name, names=list(sheet.gear), count=False)
    listed = "gear" if name in sheet.gear else "notes"
    entries = list(getattr(sheet, listed))
    entries.remove(name)
    return structs.replace(sheet, **{listed: tuple(entries)}), Change(name, 1, 0, gear=True)


def _number(sheet: Sheet, step: Step, owner: str) -> tuple[Sheet, Change]:
    name = _name_on(sheet, step, owner)
    before = (sheet.attributes | sheet.counts).get(name, 0)
    full = sheet.full.get(name, before if name in sheet.attributes else 0)
    if step.how == "full" and not full:
        raise Mistake("no_full_value", name=owner, count=name, value=before)
    wanted = {"by": before + step.amount, "to": step.amount, "full": max(full, before)}[step.how]
    if name in sheet.attributes:
        after = max(0, min(full, wanted))
        return _with_attribute(sheet, name, after, full), Change(name, before, after, full, wanted - after)
    if wanted < 0:
        raise Mistake("not_enough", name=owner, count=name, value=before)
    return structs.replace(sheet, counts=sheet.counts | {name: wanted}), Change(name, before, wanted, full)


def _with_attribute(sheet: Sheet, name: str, present: int, full: int) -> Sheet:
    others = {each: value for each, value in sheet.full.items() if each != name}
    return structs.replace(
        sheet,
        attributes=sheet.attributes | {name: present},
        full=others | ({name: full} if present < full else {}),
    )


def _name_on(sheet: Sheet, step: Step, owner: str) -> str:
    """Adding to a count that the sheet lacks begins it."""
    names = [*sheet.attributes, *sheet.counts]
    skills = matches(step.name, sheet.skills)
    if skills and fold(step.name) not in map(fold, names) and not matches(step.name, names):
        level = max(0, step.amount + (sheet.skills[skills[0]] if step.how == "by" else 0))
        raise Offer("skill_is_no_count", fix=f"[sheet {owner}, {skills[0]}-{level}]", skill=skills[0])
    if name := find(step.name, names):
        return name
    if step.how == "full" or step.amount < 0:
        raise Mistake("nothing_to_adjust", name=owner, typed=step.name, names=names, count=True)
    return step.name
