"""A text's words, and the few lines of it that are worth a pattern's time.

A pattern that does not begin with a fixed character is tried at every place in a text, and most posts hold
nothing that it looks for.
"""

import re
from collections.abc import Set
from functools import lru_cache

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


def words_by_line(text: str) -> list[list[str]]:
    spaced = _spaced(text)
    return [*map(str.split if spaced else _WORD.findall, (spaced or text.casefold()).split("\n"))]


class Skimmed:
    def __init__(self, text: str) -> None:
        self._text, self._lines = text, list(zip(text.split("\n"), words_by_line(text), strict=True))

    def lines_with(self, cues: Set[str], characters: str = "") -> str:
        """Those that have one of these words, or one of these characters."""
        present = [each for each in characters if each in self._text]
        return "\n".join(
            [
                line
                for line, said in self._lines
                if not cues.isdisjoint(said) or (present and any(map(line.__contains__, present)))
            ]
        )
