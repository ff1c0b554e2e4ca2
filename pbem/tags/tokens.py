"""How all typed words are read: cut into tokens of a few kinds, and then read by a table of phrases.

A phrase is a pattern over those kinds. Tags and rulings each have their own tokens and their own table.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from typing import Generic, Literal, NamedTuple, TypeVar, get_args

from pbem.tags.english import PIECE, WordKind
from pbem.tags.mentions import mentions
from pbem.tags.words import Said

_OwnKind = Literal[
    "term", "flag", "numbered", "subject", "signed", "rank", "number", "dice", "arithmetic", "name", "aim",
    "entry",
    "part", "person", "joint", "comma", "colon", "word", "title", "quoted", "article", "and", "means",
    "bracket", "mark", "as", "also", "lead", "company", "degree",
    "against", "secret", "target", "ahead", "keep", "boon", "again", "times", "sign", "close", "near",
]  # fmt: skip
Kind = WordKind | _OwnKind
_LETTERS = {kind: chr(0x100 + n) for n, kind in enumerate((*get_args(WordKind), *get_args(_OwnKind)))}
_Meaning = TypeVar("_Meaning")
_Reader = TypeVar("_Reader")


class Token(NamedTuple):
    kind: Kind
    text: str
    start: int
    said: Said = {}
    value: int = 0
    name: str = ""  # as the game spells it
    is_guess: bool = False

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def cut(text: str, token_at: Callable[[re.Match[str], list[Token]], Token]) -> list[Token]:
    """`token_at` is given the next word or mark, and the tokens before it."""
    found: list[Token] = []
    while piece := PIECE.search(text, found[-1].end if found else 0):
        found.append(token_at(piece, found))
    return found


def names_by_start(text: str, lists: Mapping[Kind, Iterable[str]]) -> dict[int, Token]:
    """Each name is a token of the kind of the last list that has it."""
    kinds = {name: kind for kind, names in lists.items() for name in names}
    return {at: Token(kinds[name], text[at:end], at, name=name) for at, end, name in mentions(text, kinds)}


def kinds_of(tokens: Iterable[Token]) -> set[Kind]:
    return {each.kind for each in tokens}


def shape_of(tokens: Iterable[Token]) -> str:
    """A letter for each token, for a `pattern` to match."""
    return "".join(_LETTERS[each.kind] for each in tokens)


@cache
def pattern(source: str) -> re.Pattern[str]:
    """A regular expression in which the name of a kind stands for one such token."""
    return re.compile(re.sub(r"(?<!<)\b[a-z]+\b", lambda kind: _LETTERS[kind[0]], source).replace(" ", ""))


class Phrase(NamedTuple):
    """Tokens that a pattern matched. A `group` is one of the pattern's, and 0 is all of it."""

    text: str
    among: list[Token]
    found: re.Match[str]

    def tokens(self, group: str | int = 0, *kinds: Kind) -> list[Token]:
        tokens = self.among[slice(*self.found.span(group))]
        return [each for each in tokens if each.kind in kinds] if kinds else tokens

    def typed(self, group: str | int = 0) -> str:
        tokens = self.tokens(group)
        return self.text[tokens[0].start : tokens[-1].end] if tokens else ""

    @property
    def others(self) -> str:
        """The text without it."""
        first, last = self.tokens()[0], self.tokens()[-1]
        return " ".join(f"{self.text[: first.start]} {self.text[last.end :]}".split()).strip(" ,")


class Table(Generic[_Reader]):
    """At each place the first row that matches is read, unless its reader gives None."""

    def __init__(self, rows: Mapping[str, _Reader]) -> None:
        self._rows = [(pattern(source), reader) for source, reader in rows.items()]

    def read(
        self, text: str, tokens: list[Token], apply: Callable[[_Reader, Phrase], _Meaning | None]
    ) -> Iterator[tuple[Phrase, _Meaning]]:
        """The last row must take whatever the others leave."""
        shape, at = shape_of(tokens), 0
        while at < len(tokens):
            for row, reader in self._rows:
                found = row.match(shape, at)
                if found and (meaning := apply(reader, phrase := Phrase(text, tokens, found))) is not None:
                    yield phrase, meaning
                    at = found.end()
                    break
            else:
                raise ValueError(f"no row for a token of the kind {tokens[at].kind}")
