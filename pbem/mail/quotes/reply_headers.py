"""Finds reply and forward headers among a mail's lines, and the old text under them.

Once a header stands above text with no quote marks, nothing below it is NEW: no reader can tell
where the old text ends.
"""

import re

from pbem.mail.message import Mail
from pbem.mail.quotes.attributions import attribution_start, separator_at, text_before
from pbem.mail.quotes.header_blocks import bare_block, header_block, is_only_header, is_rule, run_on_block_at
from pbem.mail.quotes.marks import HEADER, NEW, QUOTED, UNMARKED, Line

_ENDINGS = frozenset(":：->=—*_\u200e\u200f")
_MAY_END = _ENDINGS | {"c"}  # for the bare "cc" of Lotus Notes
# Quote marks that count only after an attribution, since stories use them for tables and chat.
_RARE_MARK = re.compile(r"[ \t]{0,8}(?:\|(?!.*\|$)|\w{1,20}>)")
# These could also open a heading or a pose, so two lines running must have them.
_RARER_MARK = re.compile(r"[ \t]{0,8}[:}#%»](?= |$)")
_SUPERCITE = re.compile(r'"(\w{1,20})" == ')


def mark_reply_headers(lines: list[Line], mail: Mail) -> list[Line]:
    reader = _HeaderReader(lines, mail)
    quote = 0  # how many quoted lines stand just above
    for index, (zone, text) in enumerate(reader.lines):
        if zone is QUOTED:
            quote += 1
            continue
        if quote:
            reader.leave_quote(index - quote, index)
            quote = 0
        if not text or zone is HEADER or (reader.mark and reader.take_mark(index)):
            continue
        if _may_be_header(text):
            reader.read(index)
    return reader.result()


def _may_be_header(text: str) -> bool:
    return ":" in text or text[-1] in _MAY_END or "：" in text or "----" in text


class _HeaderReader:
    def __init__(self, lines: list[Line], mail: Mail) -> None:
        self.lines = list(lines)
        self.mail = mail
        self.expected = bool(mail.references) and QUOTED not in [zone for zone, _ in lines]
        self.old_from = len(lines)
        self.new_before: dict[int, str] = {}  # new text that a header was run on after
        self.mark = ""
        self.separator_end = -1

    def leave_quote(self, start: int, end: int) -> None:
        if is_only_header(self.lines[start:end]):
            self.old_from = min(self.old_from, end)
        elif cited := _SUPERCITE.match(self.lines[start][1]):
            self.mark = f"{cited[1]}>"

    def take_mark(self, index: int) -> bool:
        text = self.lines[index][1].lstrip()
        rest = text.removeprefix(self.mark)
        if rest == text or (self.mark[-1] not in "|>" and rest[:1].strip(self.mark + " >")):
            return False
        self.lines[index] = (QUOTED, rest.removeprefix(" "))
        return True

    def read(self, index: int) -> None:
        if self._read_block(index) or self._read_separator(index):
            return
        text = self.lines[index][1]
        if "@" in text and (position := run_on_block_at(text)) is not None:
            self._found(range(index, index + 1), new=text[:position].rstrip())
        elif text[-1] in _ENDINGS or text[0].isdigit() or "@" in text:
            self._read_attribution(index)

    def _read_block(self, index: int) -> bool:
        lines, text = self.lines, self.lines[index][1]
        if (":" in text or "：" in text) and (header := header_block(lines, index, self.mail)):
            self._found(range(_rule_above(lines, header.start), header.stop))
            return True
        if text[-3:].lstrip() == "cc" and (header := bare_block(lines, index)):
            self._found(header)
            return True
        return False

    def _read_separator(self, index: int) -> bool:
        lines, text = self.lines, self.lines[index][1]
        position = separator_at(text) if text[-1] in _ENDINGS or "----" in text else None
        if position is None:
            return False
        marked = text.endswith(":") and lines[_next_filled(lines, index)][0] is QUOTED
        self._found(range(index, index + 1), marked, text[:position].rstrip())
        self.separator_end = index + 1
        return True

    def _read_attribution(self, index: int) -> None:
        lines = self.lines
        below = _next_filled(lines, index)
        quoted = lines[below][0] is QUOTED
        mark = _rare_mark(lines, below) if below > index else ""
        above_quote = quoted or (bool(mark) and "@" in lines[index][1])
        start = attribution_start(lines, index, above_quote, self.expected)
        if start is None:
            return
        self.mark = mark or self.mark
        if quoted and start == self.separator_end == self.old_from:  # Proton Mail writes both above a quote
            self.old_from = len(lines)
        self._found(range(start, index + 1), quoted or bool(mark), text_before(lines[start][1]))

    def _found(self, header: range, marked: bool = False, new: str = "") -> None:
        lines = self.lines
        if new and lines[header.start][0] is NEW and header.start < self.old_from:
            self.new_before[header.start] = new
        if not marked and any(lines[each][0] is NEW for each in header):
            self.old_from = min(self.old_from, header.stop)
        lines[header.start : header.stop] = [(HEADER, lines[each][1]) for each in header]

    def result(self) -> list[Line]:
        lines, old_from = self.lines, self.old_from
        lines[old_from:] = [(UNMARKED if zone is NEW else zone, text) for zone, text in lines[old_from:]]
        if not self.new_before:
            return lines
        return [
            part
            for index, line in enumerate(lines)
            for part in _split_off_new(line, self.new_before.get(index, ""))
        ]


def _rare_mark(lines: list[Line], index: int) -> str:
    zone, text = lines[index]
    found = _RARE_MARK.match(text) if zone is NEW else None
    if not found and zone is NEW and (rarer := _RARER_MARK.match(text)):
        found = (
            rarer if any(below.startswith(rarer[0]) for _, below in lines[index + 1 : index + 2]) else None
        )
    return found[0].lstrip() if found else ""


def _split_off_new(line: Line, new: str) -> list[Line]:
    return [(NEW, new), (HEADER, line[1].removeprefix(new).lstrip())] if new else [line]


def _next_filled(lines: list[Line], index: int) -> int:
    """The next line that has text or a quote mark; `index` itself if there is none."""
    for below in range(index + 1, len(lines)):
        if lines[below][1] or lines[below][0] is QUOTED:
            return below
    return index


def _rule_above(lines: list[Line], start: int) -> int:
    for index in range(start - 1, max(start - 4, -1), -1):
        zone, text = lines[index]
        if text:
            return index if zone is not QUOTED and is_rule(text) and "[" not in text else start
    return start
