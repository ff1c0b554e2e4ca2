"""How one rule system's sheets are written."""

import re
from collections.abc import Mapping
from typing import Literal

from pbem.store.model.people import Sheet
from pbem.store.model.results import Part
from pbem.tags.names import matches

ListName = Literal["abilities", "assets", "gear", "notes"]

SKILL = re.compile(r"([^\W\d][^\d]{0,40}?)[ :-]*(\d{1,2})(?: |$)")


class SheetWords:
    """As it stands, a sheet is names with levels: "Swim-2, Climb 1"."""

    # These four count in every game, so that a sheet sent to the wrong one is known for what it is.
    lists: Mapping[str, ListName] = {}  # the word before one entry, and the list, whose name precedes several
    openers: tuple[str, ...] = ()  # other words that begin a clause
    unmistakable: tuple[str, ...] = ()  # patterns of clauses that need no commas round them

    headings: dict[str, str] = {}  # in a pasted sheet, each with the list that stands under it
    highest_level = 99  # a name with a higher number is a count, unless a hyphen joins them
    takes_hits = ""  # the attribute that a mishap's hits are offered against

    def read_special(self, clause: str) -> Sheet | None:
        """A clause that no other system has, and that is nobody's name."""
        return None

    def telltale(self, lines: Sheet) -> str:
        """The word to show someone who sent these lines to another system's game."""
        return next((word for word, name in self.lists.items() if getattr(lines, name)), "")

    def read_scores(self, clause: str) -> Sheet | None:
        """One or several names, each with its number."""
        lines, at = Sheet(), 0
        while at < len(clause):
            if not (found := self.read_score(clause, at)):
                return None
            lines, at = combined(lines, found[0]), found[1]
        return lines

    def read_score(self, clause: str, at: int) -> tuple[Sheet, int] | None:
        """The score that starts here, and where it ends."""
        found = SKILL.match(clause, at)
        return (Sheet(skills={self.skill_name(found[1]): int(found[2])}), found.end()) if found else None

    def lay_out_pasted(self, text: str) -> str:
        """A pasted sheet, with any table of the system's own turned into clauses."""
        return text

    def read_pasted(self, clause: str, so_far: Sheet) -> Sheet | None:
        """One clause of a pasted sheet. None leaves it to be a count or a note."""
        return self.read_scores(clause)

    def score_name(self, typed: str) -> str:
        """An attribute's name as sheets have it, or else the name as typed."""
        return typed

    def skill_name(self, typed: str) -> str:
        return typed

    def part(self, sheet: Sheet, typed: str) -> Part | None:
        """The line of this name, and what it adds to a roll."""
        found = matches(typed, sheet.skills)
        return (found[0], sheet.skills[found[0]]) if len(found) == 1 else None

    def mend(self, clause: str) -> str:
        """What a clause that cannot be read may have meant."""
        return f"{clause}-1"

    def parts(self, sheet: Sheet) -> dict[str, list[str]]:
        """The sheet's lines by their kind, of the kinds that it has."""
        parts: dict[str, list[str]] = {
            "attributes": [_value(sheet, name, score) for name, score in sheet.attributes.items()],
            "skills": [f"{name}-{level}" for name, level in sheet.skills.items()],
            **{str(name): list(getattr(sheet, name)) for name in self.lists.values()},
            "counts": [_value(sheet, name, count) for name, count in sheet.counts.items()],
            "gear": list(sheet.gear),
            "notes": list(sheet.notes),
        }
        return {kind: lines for kind, lines in parts.items() if lines}

    def write(self, sheet: Sheet) -> list[str]:
        before_each = {str(name): f"{word} " for word, name in self.lists.items()}
        before_first = {"gear": "gear: ", "notes": "notes: "}
        return [
            before_each.get(kind, "" if n else before_first.get(kind, "")) + line
            for kind, lines in self.parts(sheet).items()
            for n, line in enumerate(lines)
        ]


def _value(sheet: Sheet, name: str, present: int) -> str:
    full = sheet.full.get(name, 0)
    return f"{name} {present:,}" + (f"/{full:,}" if present < full else "")


def combined(first: Sheet, later: Sheet) -> Sheet:
    return Sheet(
        first.attributes | later.attributes,
        first.skills | later.skills,
        first.abilities + later.abilities,
        first.assets + later.assets,
        first.counts | later.counts,
        {name: value for name, value in first.full.items() if name not in later.attributes} | later.full,
        first.gear + later.gear,
        first.notes + later.notes,
    )
