"""A sign of privacy, and the names against which one is read."""

from msgspec import Struct

from pbem.tags import referee_words
from pbem.tags.skimming import words

REFEREE = frozenset((*referee_words.TITLES, *referee_words.WORDS))


class Names(Struct, frozen=True):
    """The words of the members' and characters' names."""

    referees: frozenset[str]
    others: frozenset[str]
    by_referee: bool  # "[GM: …]" is then their own voice, which is for everyone
    own: frozenset[str] = frozenset()  # the writer's, which are among `others`
    players: frozenset[str] = frozenset()  # those among `others` that no character has, nor so the story

    def referees_in(self, text: str) -> bool:
        return not (REFEREE | self.referees).isdisjoint(words(text))


class Sign(Struct, frozen=True):
    start: int
    typed: str
    is_remark: bool = False  # it may follow the words that it is about, as "Don't tell the others" does
    is_sentence: bool = False  # no one word is the sign, and `typed` only starts it
