"""Finding tags among prose. It needs no game, so it also serves for quoted text and for our own mail."""

import re

from msgspec import Struct

from pbem import limits
from pbem.tags import sheet_blocks
from pbem.tags.classify import OOC, Kind, classify
from pbem.tags.cues import DICE, Patterns, patterns_of
from pbem.tags.tidy import tidy
from pbem.tags.verbs import BLOCKS
from pbem.tags.words import Words

__all__ = ["BLOCKS", "Mark", "Scanner"]

_MOST = 3 * limits.TAGS

# One character class first, so that the regex engine skips prose at its fastest.
_OPENING = re.compile(
    r"[\[［【`(:/](?:(?<=[\[［【`])|(?<=\()\(|(?<=[Cc*_]:)|(?<=/)(?<![\w/.]/)(?i:private)(?![\w/]|\.\w))"
)
_SQUARE = re.compile(r"[\[［【]((?:[^\[\]［］【】]++|\[[^\[\]]*+\])*+)[\]］】]")
_ROUND = re.compile(r"\(\(((?:[^()]++|\([^()]*+\))*+)\)\)")
_OOC_LINE = re.compile(r"(?im)^[ \t\xa0]*+[*_]*+ooc[*_]*+:\Z")
_REST_OF_LINE = re.compile(r"[^\n\[]{1,200}")
_LINK = re.compile(r"\((?:https?:|mailto:|/)")
CODE = re.compile(
    r"(?i)```(?:[^`]++|`(?!``))*+```|`[^`\n]{1,200}(?<!\s)`(?!\w)"
    r"|\[code\](?:[^\[]++|\[(?!/?code\]))*+\[/code\]"
)
_WRAPPED = re.compile(r"(?i)\[(?:roll|dice)(?:=([^\[\]]{1,100}))?\\?\]([^\[\]]{1,200})\[/(?:roll|dice)\\?\]")


class Mark(Struct, frozen=True):
    """A tag, or something that was surely meant as one."""

    start: int
    end: int
    verb: str  # "/private" closes a block
    body: str = ""
    flaw: str = ""  # the phrase that says why it cannot stand

    @property
    def tag(self) -> str:
        head, is_block, lines = self.body.partition("\n")
        opener = f"[{self.verb} {head}]" if head else f"[{self.verb}]"
        lines = lines.replace("\n", sheet_blocks.LINE_END)
        return f"{opener} {lines} [/{self.verb}]" if is_block else opener


class Scanner(Struct, frozen=True):
    words: tuple[Words, ...]  # of every rule system, since a text's game may not be known yet

    def scan(self, text: str, most: int | None = _MOST) -> list[Mark]:
        """The tags of a text, in order. It stops just past `most`, for the caller to report."""
        return _scan(text, patterns_of(self.words), most)


def _scan(text: str, patterns: Patterns, most: int | None = _MOST) -> list[Mark]:
    marks: list[Mark] = []
    at = 0
    while (most is None or len(marks) <= most) and (opening := _OPENING.search(text, at)):
        start, at = opening.span()
        if (code := CODE.match(text, start)) and _is_code(text, code):
            at = code.end()
        elif closer := sheet_blocks.CLOSER.match(text, start):
            _close_sheet(text, marks, closer)
            at = closer.end()
        elif mark := _mark_at(text, start, at, marks[-1].end if marks else 0, patterns):
            marks.append(mark)
            at = mark.end
    return [_unless_unclosed(text, mark) for mark in marks]


def _close_sheet(text: str, marks: list[Mark], closer: re.Match[str]) -> None:
    last = marks[-1] if marks else None
    if last and last.verb == "sheet" and not last.flaw and "\n" not in last.body:
        body = sheet_blocks.with_block(last.body, text[last.end : closer.start()].removesuffix("\\"))
        marks[-1] = Mark(last.start, closer.end(), "sheet", body)
    else:
        marks.append(Mark(*closer.span(), "sheet", "", "sheet_unopened"))


def _unless_unclosed(text: str, mark: Mark) -> Mark:
    if mark.verb != "sheet" or mark.flaw or "\n" in mark.body:
        return mark
    if not sheet_blocks.seems_unclosed(mark.body, text[mark.end : mark.end + 400].partition("[")[0]):
        return mark
    return Mark(mark.start, mark.end, "sheet", mark.body, "sheet_unclosed")


def _is_code(text: str, code: re.Match[str]) -> bool:
    """Backticks typed as apostrophes must not turn a tag into prose, nor any backticks a secret."""
    return not text[code.start() - 1 : code.start()].isalnum() and "/private" not in code[0].lower()


def _mark_at(text: str, start: int, inside: int, free: int, patterns: Patterns) -> Mark | None:
    """`free` is where the last tag ended."""
    match text[start]:
        case "`":
            return None
        case "/":  # </private>, (/private) and the like
            return Mark(start, inside, "/private", "", "block_misspelt")
        case ":":
            return _after_ooc(text, max(free, start - 16), inside, patterns)
        case "(":
            return _in_round_brackets(text, start, patterns)
    escaped = start > free and text[start - 1] == "\\"
    kind, end = _in_square_brackets(text, start, patterns)
    return _marked(start - escaped, end, kind)


def _marked(start: int, end: int, kind: Kind | None) -> Mark | None:
    return Mark(start, end, *kind) if kind else None


def _after_ooc(text: str, earliest: int, inside: int, patterns: Patterns) -> Mark | None:
    ooc, line = _OOC_LINE.search(text, earliest, inside), _REST_OF_LINE.match(text, inside)
    if not ooc or not line:
        return None
    return _marked(ooc.start(), line.end(), classify(line[0].strip("*_ ."), patterns, aside=True))


def _in_round_brackets(text: str, start: int, patterns: Patterns) -> Mark | None:
    found = _ROUND.match(text, start)
    if not found or len(found[1]) > limits.TAG_CHARACTERS:
        return None
    return _marked(start, found.end(), classify(found[1], patterns, aside=True))


def _in_square_brackets(text: str, start: int, patterns: Patterns) -> tuple[Kind | None, int]:
    if wrapped := _WRAPPED.match(text, start):
        return Kind("roll", tidy(f"{wrapped[2]} {wrapped[1] or ''}")), wrapped.end()
    found = _SQUARE.match(text, start)
    if not found or len(found[1]) > limits.TAG_CHARACTERS:
        return _without_end(text, start, "tag_too_long" if found else "tag_unclosed", patterns)
    inner, end = found[1], found.end()
    is_prose = len(inner) < 3 or _LINK.match(text, end)
    return None if is_prose else _enclosed(inner, patterns), end


def _without_end(text: str, start: int, flaw: str, patterns: Patterns) -> tuple[Kind | None, int]:
    line = _REST_OF_LINE.match(text, start + 1)
    if line and (kind := classify(line[0].rstrip(" .)}"), patterns)):
        return kind._replace(flaw=flaw), line.end()
    return None, start


def _enclosed(inner: str, patterns: Patterns) -> Kind | None:
    doubled = inner[0] == "[" and inner[-1] == "]" and inner.count("[") == 1
    inner = inner[1:-1] if doubled else inner
    if doubled and DICE.match(dice := tidy(inner)):
        return Kind("roll", dice)
    kind = classify(inner, patterns)
    if kind and "[" in inner and _scan(inner, patterns):
        return _round_another_tag(kind, inner)
    return kind


def _round_another_tag(kind: Kind, inner: str) -> Kind | None:
    """The words "[OOC: roll on, [roll 2d6]]" hold a tag, where "[roll 2d6 … [roll 1d6]]" lacks a bracket."""
    return None if OOC.match(inner) else Kind(kind.verb, kind.body.partition("[")[0].strip(), "tag_unclosed")
