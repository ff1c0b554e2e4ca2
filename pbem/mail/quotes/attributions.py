"""Lines like "On Monday, Ann wrote:", which may be wrapped, told from a story's own."""

import re

from msgspec import Struct

from pbem.mail.message import Zone
from pbem.mail.quotes.marks import HEADER, QUOTED, Line
from pbem.mail.quotes.words import (
    ADDRESS,
    DATE,
    FORWARD,
    GROUPWISE,
    MAY_BE_DATED,
    OLD_MAIL,
    TIME,
    WROTE,
    normalised,
)

_LONGEST = 400
_WRAPPED_AT, _MOST_LINES = 60, 6
_COLONS = (":", "：")
_TRIM = " \t*_"
# Old Gmail's, which has no verb and may have no colon: "2016-03-03 17:21 GMT+01:00 Ann".
_ZONED = re.compile(r"20\d\d-\d\d-\d\d \d\d?:\d\d GMT[+-]\d")
_OPENING = re.compile(r"(?:On|Le|Am|El|Em|Il|Op|Den|Dne|W dniu) .{0,20}\d|\d{1,4}[-/.年년]")
_MID_LINE_OPENING = re.compile(r"(?:On|Le|Am|El|Em|Il|Op|Den) (?:[^\W\d]{2,10}[.,]{0,2} ){0,2}\d")
_DASHES = ("--", "==", "—")
_RUN_ON_SEPARATOR = re.compile(r"(?<!-)-{4,}+([^-]{4,60}+)(?=-{4})")
# The end of an attribution that has old text after it on the same line.
_RUN_ON_END = re.compile(r"@[\w.-]{1,80}+>(?: ?[^\W\d]{1,15}+){0,2} ?:(?=.)")
# An address as programs write it, in brackets or at the end, and not as a sentence mentions one.
_SET_OFF = re.compile(r"@[\w.-]{1,80}+(?: ?[>)\]<]|(?: [^\W\d]{1,15}+){0,2} ?[:：]$)")
_RUN_ON_FIELD = re.compile(r"-++ ?[^\W\d][^:：\d]{0,24}+[:：][^@]{0,100}+(?<=\w)@\w")
_TAG = re.compile(r"\[[^\[\]@]*\]|\)\)")


def separator_at(text: str) -> int | None:
    """Where in the line something like "----- Original Message -----" starts, if it holds one."""
    bare = normalised(text).strip(_TRIM)
    if FORWARD.fullmatch(bare) or GROUPWISE.fullmatch(bare) or _is_title_between_dashes(bare):
        return 0
    # Some phones run the new text, the separator and the old text together on one line.
    run_on = _RUN_ON_SEPARATOR.finditer(text) if "----" in text else ()
    for found in run_on:
        if _names_old_mail(found[1]) or _RUN_ON_FIELD.match(text, found.end()):
            return found.start()
    return None


def _is_title_between_dashes(text: str) -> bool:
    return len(text) <= 160 and text.startswith(_DASHES) and text.endswith(_DASHES) and _names_old_mail(text)


def _names_old_mail(title: str) -> bool:
    title = title.strip("-=—<> \xa0")
    return len(title.split()) <= 10 and bool(OLD_MAIL.match(title))


def attribution_start(lines: list[Line], end: int, above_quote: bool, expected: bool) -> int | None:
    """The first line of the attribution that ends at line `end`, if one does.

    Less proof is needed above a marked quote, or when one is `expected`: in a reply that marks none.
    """
    text = normalised(lines[end][1]).strip(_TRIM)
    if _runs_on_into_old_text(text):
        return end
    if len(text) > _LONGEST or not _has_enough_to_go_on(lines, end, text, above_quote):
        return None
    start, text = _unwrap(lines, end, text)
    if not _may_be_one(text):
        return None
    line = _Candidate(text, ADDRESS.search(text), DATE.search(text), TIME.search(text), WROTE.search(text))
    if text.endswith(_COLONS):
        found = line.is_certain() or line.is_likely(above_quote, expected)
    else:
        found = line.needs_no_colon(expected) and not _goes_on(lines, end)
    return start if found else None


def _has_enough_to_go_on(lines: list[Line], end: int, text: str, above_quote: bool) -> bool:
    """Many lines of a story end in a colon or a dash, and few have a number or an address near."""
    near = (each for _, each in lines[max(0, end - _MOST_LINES + 1) : end + 1])
    return above_quote or text.endswith("--") or any(map(MAY_BE_DATED.search, near))


def _may_be_one(text: str) -> bool:
    return text.endswith(_COLONS) or "@" in text or text.startswith("--") or bool(_ZONED.match(text))


class _Candidate(Struct, frozen=True):
    """A line that may be an attribution, with the parts of one that it has."""

    text: str
    address: re.Match[str] | None
    date: re.Match[str] | None
    time: re.Match[str] | None
    wrote: re.Match[str] | None

    @property
    def stamped(self) -> bool:
        return bool(self.date and self.time)

    @property
    def says_when(self) -> bool:
        return bool(self.date or self.time)

    def is_certain(self) -> bool:
        if self.wrote and (self.address or self.stamped):
            return True
        return self.says_when and bool(_SET_OFF.search(self.text))

    def is_likely(self, above_quote: bool, expected: bool) -> bool:
        if _TAG.search(self.text):
            return False
        if above_quote:
            short = len(self.text.split()) <= 5
            return bool(self.address or self.stamped or (self.wrote and (short or self.says_when)))
        return expected and self._has_date_and_author()

    def _has_date_and_author(self) -> bool:
        if not (self.date and self.time):
            return bool(self.date and self.wrote)
        after_stamp = self.text[max(self.time.end(), self.date.end()) + 4 :]
        return bool(self.wrote) or any(map(str.isalpha, after_stamp))

    def needs_no_colon(self, expected: bool) -> bool:
        text = self.text
        if _ZONED.match(text) or self._stands_between_dashes(expected):
            return True
        ends_in_address = text.endswith(">") and _OPENING.match(text)
        return bool(self.address and self.date and (ends_in_address or _ends_in_verb(text)))

    def _stands_between_dashes(self, expected: bool) -> bool:
        if not (self.wrote and self.text.startswith("--") and self.text.endswith("--")):
            return False
        return bool(self.address or self.time or (expected and _ends_in_verb(self.text)))


def _runs_on_into_old_text(text: str) -> bool:
    run_on = _RUN_ON_END.search(text)
    return bool(run_on and WROTE.search(opening := text[: run_on.end()][-_LONGEST:]) and TIME.search(opening))


def _ends_in_verb(text: str) -> bool:
    return bool(WROTE.search(text.rstrip("-. ").rpartition(" ")[2]))


def _goes_on(lines: list[Line], end: int) -> bool:
    """Whether the line is only the beginning of a wrapped attribution."""
    return any(
        zone is not QUOTED and text.endswith(_COLONS) and _unwrap(lines, index, text)[0] <= end
        for index, (zone, text) in enumerate(lines[end + 1 : end + 3], end + 1)
    )


def _unwrap(lines: list[Line], end: int, text: str) -> tuple[int, str]:
    """Adds the lines above that wrapping cut off, as far as they bring a date or an address."""
    best = end, text
    for index in range(end - 1, max(end - _MOST_LINES, -1), -1):
        zone, above = lines[index]
        if _is_whole(text):
            break
        if not above and text.startswith("<"):
            continue
        if not (_may_open_attribution(zone, above) and _was_wrapped(above, text)):
            break
        above = normalised(above).strip()
        text = f"{above} {text}"
        if DATE.search(above) or TIME.search(above) or ADDRESS.search(above):
            best = index, text
    return best


def _is_whole(text: str) -> bool:
    return bool(_OPENING.match(text) or (DATE.search(text) and ADDRESS.search(text)))


def _may_open_attribution(zone: Zone, text: str) -> bool:
    return zone is not QUOTED and zone is not HEADER and 0 < len(text) < _LONGEST and not _TAG.search(text)


def _was_wrapped(above: str, text: str) -> bool:
    full = len(above) + len(text.partition(" ")[0]) >= _WRAPPED_AT
    return bool(full or above.endswith(("<", ">")) or text.startswith(("<", ">")) or WROTE.match(text))


def text_before(line: str) -> str:
    """The new text, where a mail program ran the attribution on after it."""
    address = ADDRESS.search(line)
    before = line[: address.start()] if address else line
    ends = [found.start() for found in _MID_LINE_OPENING.finditer(before)]
    if not ends and (dates := list(DATE.finditer(before))):
        ends = [found.end() for found in _TAG.finditer(before, 0, dates[-1].start())]
    new = line[: ends[-1]].rstrip() if ends else ""
    return new if new.strip("-*_ ") else ""
