"""Our own small set of styles, as marks that stand in a text.

The marks are Unicode noncharacters, which are taken out of all mail as it is read, so no sender can write
one. Styled words are still a string, and keep their styles and files wherever the game passes them.
No mark reaches past the end of its line, so a text may be cut between any two lines.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from enum import IntFlag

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
_STYLE = re.compile("[\ufdd0-\ufddf]")
_TYPED_STRUCK = re.compile(r"~~(?=[^\s~])[^~\n]{1,1000}+(?<=\S)~~|(?i:\[s\].{1,1000}?\[/s\])")


def style_mark(style: int) -> str:
    return chr(ord(UNSTYLED) + style)


def style_of(mark: str) -> Style | None:
    return Style(ord(mark) - ord(UNSTYLED)) if _STYLE.fullmatch(mark) else None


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
    return MARK.sub("", text) if _may_have_marks(text) else text


def is_blank(text: str) -> bool:
    """Whether it has neither words nor files."""
    return not (plain(text).strip() or _FILE in text or _PART in text)


def quoted(text: str) -> str:
    return "".join(f"{QUOTE}{line}\n" for line in text.split("\n"))


class Styled:
    """A styled text that is cut by positions in its plain form, where tags and answers are read."""

    def __init__(self, text: str) -> None:
        self.text, self.plain = text, plain(text)
        self._places: list[int] = []  # of each mark, in the plain text
        self._lengths = [0]  # of the marks so far
        self._changes: list[tuple[int, str]] = [(-1, UNSTYLED)]  # of style, in the styled text
        for mark in MARK.finditer(text) if len(text) > len(self.plain) else ():
            self._places.append(mark.start() - self._lengths[-1])
            self._lengths.append(self._lengths[-1] + len(mark[0]))
            if _STYLE.match(mark[0]):
                self._changes.append((mark.start(), mark[0]))

    def cut(self, start: int, end: int) -> str:
        """With the marks at both its edges, so that a picture beside a tag is not lost with the tag."""
        first, last = start + self._lengths[bisect_left(self._places, start)], self._after_marks(end)
        opening, closing = self._style_at(first), self._style_at(last)
        return opening.strip(UNSTYLED) + self.text[first:last] + (UNSTYLED if closing != UNSTYLED else "")

    def find(self, words: str) -> tuple[int, int] | None:
        """Where words that were taken from the plain text stand in it, however they are spaced."""
        split = words.split()
        opening, ending = (re.compile(r"\s*".join(map(re.escape, each))) for each in (split[:8], split[-8:]))
        start = opening.search(self.plain) if split else None
        end = start and ending.search(self.plain, start.start() + sum(map(len, split[:-8])))
        return (start.start(), end.end()) if start and end else None

    def is_struck(self, start: int, end: int) -> bool:
        """Whether a line goes through the middle of these words."""
        middle = (start + end) // 2
        if Style.STRUCK in (style_of(self._style_at(self._after_marks(middle))) or Style(0)):
            return True
        near = _TYPED_STRUCK.finditer(self.plain, max(0, start - 1000), end + 1000)
        return any(each.start() < start and end < each.end() for each in near)

    def _after_marks(self, at: int) -> int:
        return at + self._lengths[bisect_right(self._places, at)]

    def _style_at(self, at: int) -> str:
        return self._changes[bisect_left(self._changes, (at, "")) - 1][1]
