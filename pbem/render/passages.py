"""Styled words as paragraphs, quotes, lists, tables and fixed-width text, for each markup to write."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import Literal, TypeVar

from msgspec import Struct, structs

from pbem.store.model import styles
from pbem.store.model.posts import File
from pbem.store.model.styles import ADDRESS, CELL, FIXED, LINK, LINK_END, QUOTE, Style

T = TypeVar("T")
Kind = Literal["lines", "quote", "fixed", "list", "table", "gap"]

ITEM = re.compile(r"( {0,24})(?:(\d{1,4})[.)]|[-*•]) +(?=\S)")
_ITEM_BELOW = re.compile(f"\n{ITEM.pattern}")
_LINKED = re.compile(rf"{LINK}([^{LINK}{ADDRESS}]*+){ADDRESS} <((?i:https?://|mailto:)[^\s<>]++)>{LINK_END}")
_TYPED = re.compile(
    r"(?P<url>\bhttps?://[^\s<>\"\[\]]*[^\s<>\"\[\].,;:!?)'*_~])"
    r"|(?<![\w*~`\\])(?P<edge>\*{1,3}|_|~~|`)(?P<words>[^\s*_~`][^*_~`]{0,500}+)(?<=\S)(?P=edge)(?![\w*~`])"
    r"|\[(?P<code>[bis])\](?P<coded>[^\[]{1,500}+)\[/(?P=code)\]"
)
_MAY_BE_TYPED = ("*", "_", "~", "`", "[", "://")
_TYPED_STYLES = {
    **dict.fromkeys(("*", "_", "i"), Style.ITALIC),
    **dict.fromkeys(("**", "b"), Style.BOLD),
    **dict.fromkeys(("~~", "s"), Style.STRUCK),
    "***": Style.BOLD | Style.ITALIC,
    "`": Style.CODE,
}
_LIKE_AN_ADDRESS = re.compile(r"\w\.[^\W\d]{2,}(?:/|$)|://")
_NO_STYLE = Style(0)
_LONGEST_KEPT = 50_000  # characters


class Span(Struct, frozen=True, gc=False):  # a long post has very many, and none is in a cycle
    text: str
    style: Style = _NO_STYLE
    link: str = ""
    file: File | None = None
    typed: str = ""  # as its writer put it in plain text, such as *this*


class Passage(Struct, frozen=True):
    kind: Kind
    lines: list[str]  # still styled, but without the mark of their kind


class Item(Struct, frozen=True):
    depth: int
    number: str  # none for a bullet
    text: str


def for_recent_texts(write: Callable[[str], T]) -> Callable[[str], T]:
    """Each is written once, though it is laid out twice for the players and again for a referee's copy."""
    remembering = lru_cache(maxsize=16)(write)
    return lambda text: remembering(text) if len(text) <= _LONGEST_KEPT else write(text)


def passages(text: str) -> Iterator[Passage]:
    text = styles.PLACE.sub("", text).strip("\n")
    lines = text.split("\n")
    if not (styles.has_marks(text) or _has_list(text)):  # as in most posts
        for worded, run in groupby(lines, lambda line: line.strip() != ""):
            yield Passage("lines" if worded else "gap", list(run))
        return
    for kind, group in groupby(zip(_kinds(lines), lines, strict=True), lambda each: each[0]):
        mark = QUOTE if kind == "quote" else FIXED
        yield Passage(kind, [line.replace(mark, "") for _, line in group])


def _kinds(lines: list[str]) -> Iterator[Kind]:
    kind: Kind = "gap"
    for line, below in zip(lines, [*lines[1:], ""], strict=True):
        if kind == "fixed" and not line and FIXED in below:
            yield kind
            continue
        wrapped = kind == "list" and line.startswith("  ") and bool(line.strip())
        kind = _kind(line)
        kind = "list" if wrapped and kind == "lines" else kind
        yield kind


def _kind(line: str) -> Kind:
    if QUOTE in line:
        return "quote"
    if FIXED in line:
        return "fixed"
    if line.count(CELL) > 1:
        return "table"
    return "gap" if styles.is_blank(line) else "list" if ITEM.match(line) else "lines"


def items(lines: list[str]) -> list[Item]:
    """Each is at most one level deeper than the one before."""
    found: list[Item] = []
    indents: list[int] = []
    for line in lines:
        if item := ITEM.match(line):
            indents = [*(each for each in indents if each < len(item[1])), len(item[1])]
            found.append(Item(len(indents) - 1, item[2] or "", line[item.end() :]))
        else:
            found[-1] = structs.replace(found[-1], text=f"{found[-1].text} {line.strip()}")
    return found


def rows(lines: list[str]) -> list[list[str]]:
    split = (line.split(CELL) for line in lines)
    return [[(before + first).strip(), *map(str.strip, rest)] for before, first, *rest in split]


def is_bare(text: str) -> bool:
    """Whether it is only words, with no style, link or file."""
    return not (_may_be_typed(text) or styles.has_marks(text))


def is_prose(text: str) -> bool:
    """Whether it is bare from its first word to its last, and has no list."""
    return text == text.strip() != "" and is_bare(text) and not _has_list(text)


def _has_list(text: str) -> bool:
    return _ITEM_BELOW.search(f"\n{text}") is not None


def _may_be_typed(text: str) -> bool:
    return any(map(text.__contains__, _MAY_BE_TYPED))


def spans(line: str) -> Iterator[Span]:
    style = _NO_STYLE
    pieces = _LINKED.split(line)
    for n in range(0, len(pieces), 3):
        found, style = _spans(pieces[n], style)
        yield from (each for span in found for each in _typed(span)) if _may_be_typed(pieces[n]) else found
        if n + 1 < len(pieces):
            found, style = _spans(pieces[n + 1], style)
            yield from _link(found, styles.plain(pieces[n + 2]))


def _spans(text: str, style: Style) -> tuple[list[Span], Style]:
    found: list[Span] = []
    for n, piece in enumerate(styles.PIECES.split(text)):
        if not n % 2:
            found += [Span(piece, style)] if piece else ()
        elif (changed := styles.style_of(piece)) is not None:
            style = changed
        elif file := styles.FILE.match(piece):
            found.append(Span("", file=styles.marked_file(file)))
    return found, style


def _link(inside: list[Span], address: str) -> Iterator[Span]:
    """Words that look like another address are not made the link, lest they hide where it leads."""
    words = "".join(span.text for span in inside)
    yield from (span for span in inside if span.file)
    if not words.strip() or (_LIKE_AN_ADDRESS.search(words) and words.strip() not in address):
        yield from (Span(f"{words} "), Span(address, link=address))
    else:
        yield Span(words, next(span.style for span in inside if span.text), address)


def _typed(span: Span) -> Iterator[Span]:
    at = 0
    for found in _TYPED.finditer(span.text) if Style.CODE not in span.style else ():
        if found.start() > at:
            yield Span(span.text[at : found.start()], span.style)
        at = found.end()
        if found["url"]:
            yield Span(found[0], span.style, found[0])
        else:
            style = span.style | _TYPED_STYLES[found["edge"] or found["code"]]
            yield Span(found["words"] or found["coded"], style, typed=found[0])
    if span.file or at < len(span.text):
        yield structs.replace(span, text=span.text[at:])


def wrapped(words: str, style: Style, edges: dict[Style, tuple[str, str]]) -> str:
    """Spaces stay outside the edges, where Markdown needs them."""
    if not style or not (inner := words.strip()):
        return words
    before, _, after = words.partition(inner)
    for each, (opening, closing) in edges.items():
        inner = f"{opening}{inner}{closing}" if each in style else inner
    return before + inner + after
