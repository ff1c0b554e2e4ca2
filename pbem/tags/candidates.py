"""The brackets and lines of a text that the scanner left as prose, and that could still be meant as tags."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from pbem.tags.classify import OOC
from pbem.tags.scan import CODE, Mark
from pbem.tags.tidy import tidy

_MOST = 300  # of each pattern, in one post
_BRACKETS = re.compile(
    r"(?i)\[(?P<square>[^\[\]\0]{2,200})\](?!\()|\{\{?(?P<curly>[^{}\0]{3,200})\}\}?"
    r"|<(?P<angled>(?:roll|task) [^<>\0]{3,200})>|\(\(?(?P<round>[^()\0]{2,200})\)\)?"
    r"|\0 ?(?P<after>(?:[-+]|\+ )\d{1,2}(?![\w:]|\.\d)|(?:using|with) [\w ']{1,80}+(?![^.\n]))"
    r"|[!/](?<!\S.)(?P<called>(?:roll|r|task|check|retry|pass)\b[^\n\[\0]{0,200})"
)
_LINES = re.compile(
    r"(?im)^[ \t]*+(?:[*_.]|@\w{1,30} )?(?P<line>(?:(?:i )?(?:roll(?:s|ing)?|pass)|dice|task|check|retry"
    r"|\w{1,12}(?=:))\b[^\n\[\0]{0,200})$|\A\s*+(?P<post>status|history)[.!]?\s*(?:\Z|^-- ?$)"
)


class Candidate(NamedTuple):
    start: int
    end: int
    shape: str  # the name of the pattern's group
    inner: str
    aside: bool  # it began with "OOC"
    is_marked: bool  # by its brackets, or as a command with a line to itself


def candidates(text: str, marks: Sequence[Mark]) -> list[Candidate]:
    """A line and a bracket within it may both be among them."""
    pieces: list[str] = []
    at = 0
    for mark in marks:
        pieces += (text[at : mark.start], "\0" * (mark.end - mark.start))
        at = mark.end
    prose = CODE.sub(lambda code: "\0" * len(code[0]), "".join(pieces) + text[at:])
    return [
        _candidate(found) for each in (_LINES, _BRACKETS) for found in islice(each.finditer(prose), _MOST)
    ]


def _candidate(found: re.Match[str]) -> Candidate:
    shape, text = found.lastgroup or "", found.string
    inner = tidy(found[shape]).rstrip("]*_")
    ooc = OOC.match(inner)
    before = text[max(0, found.start() - 200) : found.start()].rpartition("\n")[2]
    after = text[found.end() : found.end() + 200].partition("\n")[0]
    is_command = shape in ("called", "round") or re.match(r"(?i)(?!ooc)\w+:", inner)
    is_marked = shape in ("square", "curly", "angled") or (is_command and not (before + after).strip(" ."))
    start = found.start() + (shape == "after")
    end = found.end("post") if shape == "post" else found.end()
    return Candidate(start, end, shape, inner[ooc.end() if ooc else 0 :], bool(ooc), bool(is_marked))
