"""A text's words, and the few lines of it that are worth a pattern's time.

A pattern that does not begin with a fixed character is tried at every place in a text, and most posts hold
nothing that it looks for.
"""

import re
from collections.abc import Iterator, Set
from functools import cached_property, lru_cache
from itertools import accumulate

_WORD = re.compile(r"[\u3040-\u9fff]|[^\W_]+")
_ASCII = bytes(range(128))
_SHORT, _FEW = 40, 16  # characters in a text; and kinds of character in it that are not ASCII


@lru_cache(maxsize=256)
def _folded(characters: str) -> str:
    return "".join(each if each.isalnum() or each == "\n" else " " for each in characters.casefold())


_FOLDED_BYTES = _folded(_ASCII.decode()).encode() + bytes(range(128, 256))


def _spaced(text: str) -> str | None:
    """Its words between spaces and line ends, if it is mostly ASCII. Bytes translate far faster than text."""
    if len(text) < _SHORT or len(data := text.encode(errors="replace")) > 1.5 * len(text):
        return None
    others = set(data.translate(None, _ASCII).decode())
    if len(others) > _FEW or any("\u3040" <= each <= "\u9fff" for each in others):
        return None
    spaced = data.translate(_FOLDED_BYTES).decode()
    for each in others:
        spaced = spaced.replace(each, _folded(each))
    return spaced


def words(text: str) -> list[str]:
    """Its runs of letters and digits, case-folded."""
    spaced = _spaced(text)
    return spaced.split() if spaced else _WORD.findall(text.casefold())


def words_by_line(text: str) -> Iterator[list[str]]:
    spaced = _spaced(text)
    return map(str.split if spaced else _WORD.findall, (spaced or text.casefold()).split("\n"))


def unspaced(text: str) -> str:
    """The same however it was wrapped."""
    squeezed = text.encode(errors="replace").translate(None, b" \n").decode()
    return "".join(squeezed.split())  # for the rarer kinds of space


class Skimmed:
    def __init__(self, text: str) -> None:
        self._text, self._by_line = text, _spaced(text) or "\n".join(map(" ".join, words_by_line(text)))
        self.words = set(self._by_line.split())

    @cached_property
    def _spaced(self) -> str:
        return f" {self._by_line} ".replace("\n", " \n ")

    def has(self, cues: Set[str]) -> bool:
        return not self.words.isdisjoint(cues)

    def numbers(self, cues: Set[str], characters: str = "") -> set[int]:
        """Of the lines that have one of these words, or one of these characters."""
        cuts = [self._spaced.split(f" {cue} ") for cue in self.words.intersection(cues)]
        cuts += [self._text.split(each) for each in characters if each in self._text]
        return {n for pieces in cuts for n in accumulate(piece.count("\n") for piece in pieces[:-1])}

    def lines(self, numbers: Set[int]) -> str:
        lines = self._text.split("\n") if numbers else []
        return "\n".join([lines[n] for n in sorted(numbers)])

    def lines_with(self, cues: Set[str], characters: str = "") -> str:
        return self.lines(self.numbers(cues, characters)) if characters or self.has(cues) else ""
