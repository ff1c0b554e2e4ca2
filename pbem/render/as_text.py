"""Styled words as plain text, with the signs that people type for each style."""

from itertools import zip_longest
from unicodedata import east_asian_width

from pbem.render.passages import Passage, Span, for_recent_texts, passages, rows, spans, wrapped
from pbem.store.model import styles
from pbem.store.model.styles import Style

CLIP = "📎"  # before a file's name
_EDGES = {Style.ITALIC: ("_", "_"), Style.BOLD: ("*", "*"), Style.STRUCK: ("~~", "~~")}
_WIDEST_COLUMN = 40


def as_text(text: str) -> str:
    return _with_signs(text) if styles.has_marks(text) else text


@for_recent_texts
def _with_signs(text: str) -> str:
    return "\n".join(line for passage in passages(text) for line in _lines(passage))


def _lines(passage: Passage) -> list[str]:
    if passage.kind == "quote":
        return [f"> {line}".rstrip() for line in as_text("\n".join(passage.lines)).split("\n")]
    if passage.kind == "table":
        return _table([[_line(cell) for cell in row] for row in rows(passage.lines)])
    return list(map(fixed_line if passage.kind == "fixed" else _line, passage.lines))


def fixed_line(line: str) -> str:
    """No sign is added for a style, since it would push the columns apart."""
    return styles.plain(styles.replace_files(line, lambda file: f"{CLIP} {file.name}"))


def _line(line: str) -> str:
    return "".join(map(_span, spans(line)))


def _span(span: Span) -> str:
    if span.file:
        return f"{CLIP} {span.file.name}"
    words = span.typed or wrapped(span.text, span.style, _EDGES)
    return f"{words} <{span.link}>" if span.link and span.link != span.text else words


def _table(cells: list[list[str]]) -> list[str]:
    widths = [min(max(map(_width, column)), _WIDEST_COLUMN) for column in zip_longest(*cells, fillvalue="")]
    padded = ([cell + " " * (widths[n] - _width(cell)) for n, cell in enumerate(row)] for row in cells)
    return [" | ".join(row).rstrip() for row in padded]


def _width(text: str) -> int:
    return len(text) + sum(east_asian_width(each) in "WF" for each in text)
