"""Finding a game's names wherever they stand in a text."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, Protocol

from pbem.tags.names import fold, root

_WORD = re.compile(r"[^\W\d_]+|\d+")
_SMALL = {"the", "and", "with", "for"}


class Mention(NamedTuple):
    start: int
    end: int
    name: str  # as the game spells it


def _folded_words(text: str) -> list[str]:
    return [fold(word) for word in _WORD.findall(text)]


@lru_cache(maxsize=64)
def _index(names: tuple[str, ...]) -> tuple[dict[str, str], int]:
    """Names by their letters, plural or not, and the most words that one has."""
    plurals = {f"{fold(name)}s": name for name in names if len(name) > 3}
    longest = max((len(_folded_words(name)) for name in names), default=0)
    return plurals | {fold(name): name for name in names}, longest


def mentions(text: str, names: Iterable[str]) -> list[Mention]:
    """Whole words only, in any case. Of names that overlap, the first and longest counts."""
    index, longest = _index(tuple(names))
    words = list(_WORD.finditer(text)) if index else []
    found: list[Mention] = []
    for n, first in enumerate(words):
        if found and first.start() < found[-1].end:
            continue
        for last in reversed(words[n : n + longest]):
            if (key := fold(text[first.start() : last.end()])) in index:
                found.append(Mention(first.start(), last.end(), index[key]))
                break
    return found


def mentioned(text: str, names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(each.name for each in mentions(text, names)))


class Span(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


def between(text: str, found: Iterable[Span]) -> list[str]:
    """The text before, between and after these."""
    edges = [0, *(edge for each in found for edge in (each.start, each.end)), len(text)]
    return [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]


def akin(typed: str, names: Iterable[str]) -> str | None:
    """The first name that shares a word's stem with it: Gun Combat for "guns", Hacker for "hacking"."""
    stems = _stems(typed)
    return next((name for name in names if stems & _stems(name)), None)


def _stems(text: str) -> set[str]:
    return {root(word) for word in _folded_words(text) if len(word) > 2} - _SMALL


def named_in_part(typed: str, names: Iterable[str]) -> list[str]:
    """The names that have all of these words: "door" for Vault Door."""
    wanted = {word.removesuffix("s") for word in _folded_words(typed)}
    return [
        name
        for name in names
        if len(typed) > 2 and wanted and wanted <= {word.removesuffix("s") for word in _folded_words(name)}
    ]
