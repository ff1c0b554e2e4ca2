"""Finding the maps and tables that people draw in plain characters."""

import re
from collections.abc import Iterator
from itertools import groupby

from pbem.store.model.styles import CELL, FIXED, plain

# Columns set apart by spaces, a run of one wall or floor, or a wall at both ends.
_DRAWN = re.compile(
    r"[^\s.!?] {2,}\S|\S {3,}\S|\S\t+\S|[\u2500-\u259f]|[#=~^]{3}|[-_]{2}[+|/\\]|[+|/\\][-_]{2}"
    r"|^\s*[|#+/\\].*[|#+/\\]$|^\s*(?:\S ){3,}\S$|^[.#@<>+*^~]{4,}$|^ {2,}[^\w\s]{1,4}$"
)
# A line is drawn only if it has one of these. Each pattern opens so that `re` finds it fast.
_SIGNS = (
    re.compile(r"[\t\u2500-\u259f#=~^|+/\\@<>*].*"),
    re.compile(r"  .*"),
    re.compile(r"\n[^\S\n]*+(?:\S \S \S |\.{4})"),
)
_RULE_OF_TABLE = re.compile(r"\|? *:?-{3,}:? *(?:\| *:?-{3,}:? *)+\|?")
_FENCED = re.compile(r"(?ms)^(?:```\w{0,20}|\[code\])\n((?:(?!^```|^\[/?code\]).)*+)^(?:```|\[/code\])$")
_LONGEST = 200  # characters in a drawing's line


def mark_drawings(text: str) -> str:
    """Marks what is drawn as fixed-width text, and a Markdown table as a table."""
    if "\n" not in text:
        return text
    if "```" in text or "[code]" in text:
        text = _FENCED.sub(lambda found: "\n".join(FIXED + line for line in found[0].split("\n")), text)
    if not _may_be_drawn(text, lines=2):
        return text
    paragraphs = groupby(text.split("\n"), bool)
    return "\n".join(line for _, lines in paragraphs for line in _paragraph(list(lines)))


def _paragraph(lines: list[str]) -> Iterator[str]:
    text = "\n".join(lines)
    if len(lines) < 2 or FIXED in text or CELL in text or not _may_be_drawn(text, lines=2):
        yield from lines
    elif _RULE_OF_TABLE.fullmatch(lines[1]) and all("|" in line for line in lines):
        yield from map(_row, (lines[0], *lines[2:]))
    else:
        drawn = _drawn(lines)
        yield from (FIXED + line if n in drawn else line for n, line in enumerate(lines))


def _row(line: str) -> str:
    return " ".join(CELL + cell.strip() for cell in line.strip().strip("|").split("|"))


def _drawn(lines: list[str]) -> range:
    """From the first such line to the last, with the labels that are set in above and below them."""
    found = [n for n, line in enumerate(lines) if len(line) <= _LONGEST and _is_drawn(line)]
    if len(found) < 2 or 2 * len(found) < found[-1] - found[0]:
        return range(0)
    first, last = found[0], found[-1]
    while first and _is_label(lines[first - 1]):
        first -= 1
    while last + 1 < len(lines) and _is_label(lines[last + 1]):
        last += 1
    return range(first, last + 1)


def _may_be_drawn(text: str, lines: int = 1) -> bool:
    """Prose is spared the pattern, which is tried at every character."""
    text = f"\n{plain(text)}"
    return sum([len(sign.findall(text)) for sign in _SIGNS]) >= lines


def _is_drawn(line: str) -> bool:
    return _may_be_drawn(line) and bool(_DRAWN.search(plain(line)))


def _is_label(line: str) -> bool:
    return line.startswith(" ") or 2 * sum(map(str.isalpha, line)) < len(line.strip())
