"""Our own small set of styles, as marks that stand in a text.

The marks are Unicode noncharacters, which are taken out of all mail as it is read, so no sender can write
one. Styled words are still a string, and keep their styles and files wherever the game passes them.
No mark reaches past the end of its line, so a text may be cut between any two lines.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from enum import IntFlag
from functools import cached_property
from itertools import accumulate

from pbem.store.model.posts import File


class Style(IntFlag):
    ITALIC = 1
    BOLD = 2
    STRUCK = 4
    CODE = 8


UNSTYLED = "\ufdd0"  # and the fifteen after it: the sum of the styles from here on
QUOTE, FIXED = "\ufde0", "\ufde1"  # each opens a line. A quoted line is no part of the plain text
CELL = "\ufde2"  # opens each cell of a table's row
LINK, ADDRESS, LINK_END = "\ufde3", "\ufde4", "\ufde5"  # LINK words ADDRESS " <address>" LINK_END
_FILE, _PLACE, _PART, _END = "\ufde6", "\ufde7", "\ufde8", "\ufde9"

FILE = re.compile(rf"{_FILE}([0-9a-f]{{64}}) (\d+) (\S+) ([01]) ([^\n\ufdd0-\ufdef]*){_END}")
PLACE = re.compile(rf"{_PLACE}(\w*){_END}")  # where a tag stood
PART = re.compile(rf"{_PART}(\d+){_END}")  # a file that is not stored yet, by its number in the mail
QUOTED_LINES = re.compile(rf"(?:{QUOTE}[^\n]*+\n?)++")
# It begins with one set of characters, which `re` looks for several times as fast as it tries alternatives.
MARK = re.compile(
    rf"[\ufdd0-\ufdef](?:(?<={QUOTE})[^\n]*+\n?(?:{QUOTED_LINES.pattern})?"
    rf"|(?<=[{_FILE}-{_PART}])[^\n\ufdd0-\ufdef]*+{_END})?"
)
PIECES = re.compile(f"({MARK.pattern})")  # to split by
_STYLES = {chr(ord(UNSTYLED) + n): Style(n) for n in range(16)}
_COMMONEST = tuple(_STYLES)[:3]
_TYPED_STRUCK = re.compile(r"~~(?=[^\s~])[^~\n]{1,1000}+(?<=\S)~~|\[[sS]\].{1,1000}?\[/[sS]\]")


def style_mark(style: int) -> str:
    return chr(ord(UNSTYLED) + style)


def style_of(mark: str) -> Style | None:
    return _STYLES.get(mark)


def file_mark(file: File) -> str:
    return f"{_FILE}{file.digest} {file.size} {file.content_type} {file.inline:d} {file.name}{_END}"


def as_lines(files: Iterable[File]) -> str:
    return "\n".join(map(file_mark, files))


def place_mark(place: str) -> str:
    return f"{_PLACE}{place}{_END}"


def part_mark(number: int) -> str:
    return f"{_PART}{number}{_END}"


def marked_file(mark: re.Match[str]) -> File:
    return File(mark[5], mark[3], int(mark[2]), mark[1], mark[4] == "1")


def files_in(text: str) -> list[File]:
    return list(dict.fromkeys(map(marked_file, FILE.finditer(text))))


def replace_files(text: str, instead: Callable[[File], str]) -> str:
    return FILE.sub(lambda mark: instead(marked_file(mark)), text)


def _may_have_marks(text: str) -> bool:
    """In UTF-16 every mark has the byte FD, which is found many times as fast as by a pattern."""
    return not text.isascii() and 0xFD in text.encode("utf-16", "surrogatepass")


def has_marks(text: str) -> bool:
    return _may_have_marks(text) and MARK.search(text) is not None


def plain(text: str) -> str:
    if not _may_have_marks(text):
        return text
    for mark in _COMMONEST:  # which is far cheaper than a match for each
        text = text.replace(mark, "")
    text = PLACE.sub("", text)
    return MARK.sub("", text) if _may_have_marks(text) else text


def is_blank(text: str) -> bool:
    """Whether it has neither words nor files."""
    return not (text[:1].isalnum() or _FILE in text or _PART in text or plain(text).strip())


def quoted(text: str) -> str:
    return "".join(f"{QUOTE}{line}\n" for line in text.split("\n"))


class Styled:
    """A styled text that is cut by positions in its plain form, where tags and answers are read."""

    def __init__(self, text: str) -> None:
        self.text, self.plain = text, plain(text)

    @cached_property
    def _marks(self) -> tuple[list[int], list[int], list[str]]:
        """Each one's place in the plain text; and after so many marks, their length and the style."""
        pieces = PIECES.split(self.text) if len(self.text) > len(self.plain) else [self.text]
        marks = pieces[1::2]
        return (
            list(accumulate(map(len, pieces[:-1:2]))),
            list(accumulate(map(len, marks), initial=0)),
            list(accumulate(marks, lambda style, mark: mark if mark in _STYLES else style, initial=UNSTYLED)),
        )

    def cut(self, start: int, end: int) -> str:
        """With the marks at both its edges, so that a picture beside a tag is not lost with the tag."""
        places, lengths, styles = self._marks
        first, last = bisect_left(places, start), bisect_right(places, end)
        words = self.text[start + lengths[first] : end + lengths[last]]
        return styles[first].strip(UNSTYLED) + words + (UNSTYLED if styles[last] != UNSTYLED else "")

    def find(self, words: str) -> tuple[int, int] | None:
        """Where words that were taken from the plain text stand in it, however they are spaced."""
        split = words.split()
        opening, ending = (re.compile(r"\s*".join(map(re.escape, each))) for each in (split[:8], split[-8:]))
        start = opening.search(self.plain) if split else None
        end = start and ending.search(self.plain, start.start() + sum(map(len, split[:-8])))
        return (start.start(), end.end()) if start and end else None

    def is_struck(self, start: int, end: int) -> bool:
        """Whether a line goes through the middle of these words."""
        places, _, styles = self._marks
        if Style.STRUCK in _STYLES[styles[bisect_right(places, (start + end) // 2)]]:
            return True
        near = _TYPED_STRUCK.finditer(self.plain, max(0, start - 1000), end + 1000)
        return any(each.start() < start and end < each.end() for each in near)


def places_of_quotes(styled: str) -> list[int]:
    """In the plain text."""
    return list(accumulate(len(plain(each)) for each in QUOTED_LINES.split(styled)[:-1]))


def quotes_in(styled: str) -> list[str]:
    """Each run of quoted lines, as plain text."""
    return [plain(each.replace(QUOTE, "")) for each in QUOTED_LINES.findall(styled)]
