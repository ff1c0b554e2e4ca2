"""How one rule system's sheets are written."""

import re
from collections.abc import Mapping
from typing import Literal

from pbem.store.model.people import Sheet

ListName = Literal["abilities", "assets"]

SKILL = re.compile(r"([^\W\d][^\d]{0,40}?)[ :-]*(\d{1,2})(?: |$)")


class SheetWords:
    """As it stands, a sheet is names with levels: "Swim-2, Climb 1"."""

    # These four count in every game, so that a sheet sent to the wrong one is known for what it is.
    lists: Mapping[str, ListName] = {}  # the word before one entry, and the list, whose name precedes several
    openers: tuple[str, ...] = ()  # other words that begin a clause
    unmistakable: tuple[str, ...] = ()  # patterns of clauses that need no commas round them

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

    def skill_name(self, typed: str) -> str:
        return typed

    def mend(self, clause: str) -> str:
        """What a clause that cannot be read may have meant."""
        return f"{clause}-1"

    def write(self, sheet: Sheet) -> list[str]:
        return [
            *(f"{name} {score}" for name, score in sheet.attributes.items()),
            *(f"{name}-{level}" for name, level in sheet.skills.items()),
            *(f"{word} {entry}" for word, name in self.lists.items() for entry in getattr(sheet, name)),
        ]


def combined(first: Sheet, later: Sheet) -> Sheet:
    return Sheet(
        first.attributes | later.attributes,
        first.skills | later.skills,
        first.abilities + later.abilities,
        first.assets + later.assets,
    )
