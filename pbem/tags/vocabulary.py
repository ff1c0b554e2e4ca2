"""What reading needs to know of the game and the writer."""

from msgspec import Struct

from pbem.store.model.people import Sheet
from pbem.tags.cues import Patterns, patterns_of
from pbem.tags.english import FILLERS
from pbem.tags.leftovers import without_fillers
from pbem.tags.mentions import between, mentions, named_in_part
from pbem.tags.names import matches
from pbem.tags.words import Words


class Vocabulary(Struct, frozen=True):
    words: Words  # of the game's rule system
    names: tuple[str, ...] = ()  # of tasks, meters and sheets' lines: never mistaken for keywords
    characters: tuple[str, ...] = ()
    referee: bool = False
    others: tuple[Words, ...] = ()  # of the other rule systems
    aims: tuple[str, ...] = ()  # the names that are of tasks and meters
    sheets: tuple[Sheet, ...] = ()  # that the writer may use
    reader: bool = False
    players: tuple[str, ...] = ()  # their names, and their characters'

    @property
    def systems(self) -> tuple[Words, ...]:
        return (self.words, *self.others)

    @property
    def patterns(self) -> Patterns:
        return patterns_of(self.systems)

    @property
    def entries(self) -> tuple[str, ...]:
        return tuple(entry for sheet in self.sheets for entry in sheet.entries)

    def modifier_of(self, name: str) -> int | None:
        """What a line adds to a roll, on the first sheet that has it."""
        return next((part[1] for sheet in self.sheets if (part := self.words.sheet.part(sheet, name))), None)

    def restates(self, name: str, number: int) -> bool:
        """Whether a sheet has this number, or this modifier, for that line."""
        parts = ((sheet, self.words.sheet.part(sheet, name)) for sheet in self.sheets)
        return any(part and number in (part[1], sheet.attributes.get(part[0])) for sheet, part in parts)

    def trimmed(self, text: str) -> str:
        return without_fillers(text, FILLERS | self.words.fillers)

    def names_in(self, text: str) -> list[str] | None:
        """The names of which a text is made, whole, cut short or in part. None if it says anything more."""
        if not (name := self.trimmed(text)):
            return [text] if mentions(text, self.names) else []
        if matches(name, self.names):
            return [name]
        found = mentions(text, self.names)
        meant = [self._meant(gap) for gap in map(self.trimmed, between(text, found)) if gap]
        return [each.name for each in found] + meant if all(meant) else None

    def _meant(self, typed: str) -> str:
        """Part of a skill's name may be another skill, so that is the rule system's to judge."""
        skills = {skill for sheet in self.sheets for skill in sheet.skills}
        found = named_in_part(typed, (name for name in self.names if name not in skills))
        return found[0] if len(found) == 1 and not self.words.name_term else ""
