"""What reading needs to know of the game and the writer."""

from msgspec import Struct

from pbem.tags.cues import Patterns, patterns_of
from pbem.tags.words import Words


class Vocabulary(Struct, frozen=True):
    words: Words  # of the game's rule system
    names: tuple[str, ...] = ()  # of tasks, meters and sheets' lines: never mistaken for keywords
    characters: tuple[str, ...] = ()
    referee: bool = False
    others: tuple[Words, ...] = ()  # of the other rule systems

    @property
    def systems(self) -> tuple[Words, ...]:
        return (self.words, *self.others)

    @property
    def patterns(self) -> Patterns:
        return patterns_of(self.systems)
