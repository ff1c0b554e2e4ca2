"""Plain text to lines, each in the zone that its own quote marks give it."""

import re

from pbem.mail.message import Zone
from pbem.mail.quotes.words import FIELDS, GROUPWISE
from pbem.mail.styled_line import SIGNATURE_MARK, StyledLine, without_marks

NEW, QUOTED, HEADER, UNMARKED = Zone.NEW, Zone.QUOTED, Zone.HEADER, Zone.UNMARKED

Line = tuple[Zone, str]  # the text has no space at its end

_FACE = r">(?:[_.]{1,3}[<>]|[wo]<|:-?[()DP3])(?!\w)"  # >_< and its kin
_MARKS = re.compile(rf"[ \t\xa0\u200b\u200e\u200f]{{0,3}}(?!{_FACE})[>＞](?:[ \xa0]?[>＞])*+[ \xa0]?")
_INDENT = " \t\xa0\u200b\u200e\u200f>＞"
# The ">" that closes an address, wrapped to the start of an attribution's last line.
_ADDRESS_END = re.compile(r"[\u200e\u200f]?>(?: ?[^\W\d]{1,15}){0,2} ?:")
_BBCODE = re.compile(r"\[(/?)quote(?:[= ][^\[\]]{0,300}+)?\]", re.IGNORECASE)


def plain_lines(text: str) -> list[Line]:
    lines = [(NEW, line if line == SIGNATURE_MARK else line.rstrip()) for line in text.split("\n")]
    return read_marks(lines) if ">" in text or "＞" in text else lines


def read_marks(lines: list[Line]) -> list[Line]:
    """Moves the lines that start with ">" to QUOTED, in place."""
    above = ""
    for index, (_, text) in enumerate(lines):
        marks = _MARKS.match(text) if text and text[0] in _INDENT else None
        if marks and not (("@" in above and _ADDRESS_END.fullmatch(text)) or GROUPWISE.fullmatch(text)):
            lines[index] = (QUOTED, without_marks(text, marks.end()))
            text = ""
        above = text
    return lines


def flowed_lines(text: str, delete_space: bool) -> list[Line]:
    """Joins the lines that the sender's program wrapped (RFC 3676 section 4)."""
    paragraphs: list[tuple[int, list[str]]] = []
    flowing = False
    for line in text.split("\n"):
        words = line if re.match(_FACE, line) else line.lstrip(">")
        depth = len(line) - len(words)
        words = words.removeprefix(" ")
        if not flowing or depth != paragraphs[-1][0] or _stands_alone(words):
            paragraphs.append((depth, []))
        flowing = _is_wrapped(words)
        paragraphs[-1][1].append(words[:-1] if flowing and delete_space else words)
    return [_joined(depth, pieces) for depth, pieces in paragraphs]


def _is_wrapped(line: str) -> bool:
    return line.endswith(" ") and line != SIGNATURE_MARK and not line.endswith("---- ")


def _joined(depth: int, pieces: list[str]) -> Line:
    text = "".join(pieces).rstrip()
    if not depth:
        return NEW, SIGNATURE_MARK if pieces == [SIGNATURE_MARK] else text
    marks = _MARKS.match(text)
    return QUOTED, StyledLine(text[marks.end() :] if marks else text, ">" * depth + " ")


def _stands_alone(line: str) -> bool:
    """A signature, a list's footer, or a reply header, whose lines Outlook Express ends in a space."""
    label, colon, _ = line.partition(": ")
    return (
        line == SIGNATURE_MARK
        or line.startswith(("_____", "-----"))
        or bool(colon and label.lower() in FIELDS)
    )


def read_bbcode(lines: list[Line]) -> list[Line]:
    """Moves [quote] blocks to QUOTED. What follows an unclosed one may be old or new: UNMARKED."""
    if not _BBCODE.search("\n".join([text for _, text in lines if "[" in text])):
        return lines
    reader = _BBCodeReader()
    for zone, text in lines:
        if zone is NEW:
            reader.read(text)
        else:
            reader.lines.append((zone, text))
    return reader.result()


class _BBCodeReader:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.depth = 0
        self.opened = 0  # the first line of the outermost quote

    def read(self, text: str) -> None:
        position = 0
        for tag in _BBCODE.finditer(text):
            closes = bool(tag[1])
            if closes and not self.depth:
                continue
            if before := text[position : tag.start()].strip():
                self._add(before)
            if not self.depth:
                self.opened = len(self.lines)
            self.depth += -1 if closes else 1
            position = tag.end()
        if not position:
            self._add(text)
        elif rest := text[position:].lstrip():
            self._add(rest)

    def _add(self, text: str) -> None:
        self.lines.append((QUOTED if self.depth else NEW, text))

    def result(self) -> list[Line]:
        unclosed = self.opened if self.depth else len(self.lines)
        unsure = [(UNMARKED if zone is QUOTED else zone, text) for zone, text in self.lines[unclosed:]]
        return self.lines[:unclosed] + unsure
