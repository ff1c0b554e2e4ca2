"""The brackets and lines of a text that the scanner left as prose, and that could still be meant as tags."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from pbem.tags.classify import OOC
from pbem.tags.scan import CODE, Mark
from pbem.tags.tidy import tidy

_MOST = 300  # of each pattern, in one post
# These begin with one set of characters, or with the line end above, so that `re` skips prose at its fastest.
_BRACKETS = re.compile(
    r"(?i)[\[{<(\0!/](?:(?<=\[)(?P<square>[^\[\]\0]{2,200})\](?!\()|(?<=\{)\{?(?P<curly>[^{}\0]{3,200})\}\}?"
    r"|(?<=<)(?P<angled>(?:roll |task |\d{1,3}d\d)[^<>\0]{0,200})>"
    r"|(?<=\()\(?(?P<round>[^()\0]{2,200})\)\)?"
    r"|(?<=\0) ?(?P<after>(?:[-+]|\+ )\d{1,2}(?![\w:]|\.\d)|(?:using|with) [\w ']{1,80}+(?![^.\n]))"
    r"|(?<=[!/])(?<!\S.)(?P<called>(?:roll|r|task|check|retry|pass)\b[^\n\[\0]{0,200}))"
)
_VERB = re.compile(r"(?i:(?:i )?(?:roll(?:s|ing)?|pass)|dice|task|check|retry)\b")
_LINES = re.compile(
    rf"(?im)\n(?:[ \t]*+(?:[*_.#$?]|@\w{{1,30}} )?(?P<line>(?:{_VERB.pattern}"
    r"|\w{1,12}+(?=:))\b[^\n\[\0]{0,200})$|(?<=\A\n)\s*+(?P<post>status|history)[.!]?\s*(?:\Z|^-- ?$))"
)
_LABELLED = re.compile(r"(?i)(?!ooc)\w++:")


class Candidate(NamedTuple):
    start: int
    end: int
    shape: str  # the name of the pattern's group
    inner: str
    aside: bool  # it began with "OOC"
    is_marked: bool  # by its brackets, or as a command with a line to itself

    @property
    def has_only_a_label(self) -> bool:
        """As the line "Ann: Easy, Medic" has, where "Task: Easy, Medic" has a verb."""
        return self.shape == "line" and not _VERB.match(self.inner)


def candidates(text: str, marks: Sequence[Mark]) -> list[Candidate]:
    """A line and a bracket within it may both be among them."""
    pieces: list[str] = []
    at = 0
    for mark in marks:
        pieces += (text[at : mark.start], "\0" * (mark.end - mark.start))
        at = mark.end
    prose = "".join(pieces) + text[at:]
    if "`" in prose or "[" in prose:
        prose = CODE.sub(lambda code: "\0" * len(code[0]), prose)
    lines, brackets = islice(_LINES.finditer(f"\n{prose}"), _MOST), islice(_BRACKETS.finditer(prose), _MOST)
    return [
        *(_candidate(prose, each, each.start(), each.end(each.lastgroup or 0) - 1) for each in lines),
        *(_candidate(prose, each, *each.span()) for each in brackets),
    ]


def _candidate(text: str, found: re.Match[str], start: int, end: int) -> Candidate:
    shape = found.lastgroup or ""
    inner = tidy(found[shape]).rstrip("]*_")
    ooc = OOC.match(inner)
    is_command = shape in ("called", "round") or _LABELLED.match(inner)
    is_marked = shape in ("square", "curly", "angled") or (is_command and _is_alone(text, start, end))
    start += shape == "after"
    return Candidate(start, end, shape, inner[ooc.end() if ooc else 0 :], bool(ooc), bool(is_marked))


def _is_alone(text: str, start: int, end: int) -> bool:
    before = text[max(0, start - 200) : start].rpartition("\n")[2]
    return not (before.strip(" .") or text[end : end + 200].partition("\n")[0].strip(" ."))
