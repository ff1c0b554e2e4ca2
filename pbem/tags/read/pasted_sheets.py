"""Reading a sheet as people write one. Nothing is refused: what is not understood is kept as notes."""

import re
from collections.abc import Iterator
from typing import Any

from pbem import limits
from pbem.store.model.people import Sheet
from pbem.tags.mistake import Mistake
from pbem.tags.names import fold
from pbem.tags.read import counts
from pbem.tags.sheet_words import SheetWords, combined

_BULLET = re.compile(r"^(?:[-*•·+#>]+|\d{1,2}[.)]) +|^[-=_*~+| ]+$")
_CLAUSE = re.compile(r"(?:\([^()]*+\)|[^,;|]|(?<=\d),(?=\d{3}\b))++")
_BEFORE_A_VALUE = re.compile(r"(?<=[^\d\s|]) ?\| ?(?=\d)")  # in a table's row
_HEADING = re.compile(r"([^\W\d_]+(?: [^\W\d_]+)?) ?(?:: ?(.*)| - (.*))?")
_DESCRIBED = re.compile(r"([^:(,]+?)(?:: | - | \()(.+)")
_SCORES = "scores"
_HEADINGS = {
    **dict.fromkeys(("skills", "attributes", "characteristics", "stats", "counts"), _SCORES),
    **dict.fromkeys(("gear", "equipment", "possessions", "inventory", "weapons", "armour", "armor"), "gear"),
    **dict.fromkeys(("note", "notes", "background", "history", "description", "appearance"), "notes"),
}
_WRAPPED_AT = 60
_LONGEST_CLAUSE = 400


def read_pasted(text: str, words: SheetWords, name: str) -> Sheet:
    if len(text) > limits.SHEET_CHARACTERS:
        raise Mistake("sheet_too_long", most=limits.SHEET_CHARACTERS)
    reader = _Reader(words, name)
    for line in _unwrapped(words.lay_out_pasted(text).split("\n")):
        reader.take(line)
    return reader.sheet


def is_sheet(text: str, words: SheetWords) -> bool:
    """Whether untagged text is a character: it has attributes and skills, or a system's lists."""
    try:
        sheet = read_pasted(text, words, "")
    except Mistake:
        return False
    return bool((sheet.attributes and sheet.skills) or sheet.abilities or sheet.assets)


def _unwrapped(lines: list[str]) -> Iterator[str]:
    """A mail program may have broken a long list anywhere, even inside a name."""
    whole = ""
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        whole = f"{whole} {line}".strip()
        if not _runs_on(line, following):
            yield whole
            whole = ""


def _runs_on(line: str, following: str) -> bool:
    if not following or _BULLET.match(following) or ":" in following.partition(",")[0]:
        return False
    if line.endswith(","):
        return True
    *before, last = line.split(", ")
    full = len(line) >= _WRAPPED_AT and len(line) + len(following.partition(" ")[0]) >= _WRAPPED_AT + 10
    # A list of scores goes on if its last name lacks a number; any other, if the line was full.
    return full and bool(before) and not re.search(r"[\d.]$", last)


class _Reader:
    def __init__(self, words: SheetWords, name: str) -> None:
        self._words, self._name, self.sheet = words, name, Sheet()
        self._headings = _HEADINGS | words.headings
        self._section, self._filled = _SCORES, False

    def take(self, line: str) -> None:
        if not line and self._filled:
            self._section = _SCORES
        if not (line := _BEFORE_A_VALUE.sub(" ", _BULLET.sub("", line))):
            return
        heading = _HEADING.fullmatch(line)
        if heading and (section := self._headings.get(heading[1].lower())):
            rest = heading[2] or heading[3]
            self._section, self._filled = _SCORES if rest else section, False
            self._read(rest or "", section)
        else:
            self._filled = True
            self._read(line, self._section)

    def _read(self, line: str, section: str) -> None:
        if section == "notes":
            self._add(Sheet(notes=(line,) if line else ()))
        elif section in self._words.lists.values() and (described := self._described(line)):
            self._add(combined(_listed(section, described), Sheet(notes=(line,))))
        else:
            for clause in filter(None, (each.strip(" .") for each in _CLAUSE.findall(line))):
                self._add(self._clause(clause, section))

    def _described(self, line: str) -> str:
        """The name in "Hacker: gets into any system"."""
        found = _DESCRIBED.fullmatch(line)
        return found[1] if found and "), " not in line and not found[2][0].isdigit() else ""

    def _clause(self, clause: str, section: str) -> Sheet:
        if len(clause) > _LONGEST_CLAUSE:
            return Sheet(notes=(clause,))
        if section == _SCORES:
            return self._words.read_pasted(clause, self.sheet) or self._count_or_note(clause)
        highest = 0 if section == "gear" else 99
        return counts.read_count(clause, highest) or _listed(section, clause.removeprefix("and "))

    def _count_or_note(self, clause: str) -> Sheet:
        return counts.read_count(clause, self._words.highest_level) or Sheet(notes=(clause,))

    def _add(self, lines: Sheet) -> None:
        own_name = (fold(self._name), fold(f"name {self._name}"))
        notes = tuple(note for note in lines.notes if fold(note) not in own_name)
        self.sheet = combined(self.sheet, lines.with_notes(notes))


def _listed(section: str, entry: str) -> Sheet:
    listed: dict[str, Any] = {section: (entry,)}
    return Sheet(**listed)
