"""Styled words as HTML for a mail or a page. Every word is escaped, and every element is ours."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from operator import add

import markupsafe
from markupsafe import Markup

from pbem.render.as_text import CLIP, fixed_line
from pbem.render.passages import (
    Item,
    Passage,
    Span,
    for_recent_texts,
    is_bare,
    is_prose,
    items,
    passages,
    rows,
    spans,
    wrapped,
)
from pbem.store.model import styles
from pbem.store.model.posts import File
from pbem.store.model.styles import Style

Locate = Callable[[File], str]  # a file's address, or none if it cannot be had

_EDGES = {
    Style.CODE: ("<code>", "</code>"),
    Style.ITALIC: ("<i>", "</i>"),
    Style.BOLD: ("<b>", "</b>"),
    Style.STRUCK: ("<s>", "</s>"),
}
_WRAPPED = re.compile(r"\n(?=\w)(?<=.{55}\n)(?<!.{81}\n)")  # ends a line that a mail program broke
_GAP = re.compile(r"\n\s+\n")
_BREAK = "<br>\n"
# Mail programs keep only inline styles. A page has its style sheet, and allows no others.
_IN_MAIL = {
    "blockquote": "margin:4px 0;padding-left:10px;border-left:3px solid #8a8a8a;opacity:.8",
    "pre": "margin:4px 0;overflow-x:auto;white-space:pre;font:13px/1.25 Menlo,Consolas,monospace",
    "ol": "margin:4px 0;padding-left:28px",
    "ul": "margin:4px 0;padding-left:28px",
    "div": "overflow-x:auto",
    "table": "margin:4px 0;border-collapse:collapse;overflow-wrap:normal",
    "td": "padding:2px 8px;border:1px solid #8a8a8a",
    "img": "max-width:100%;height:auto",
}


@for_recent_texts
def as_html(text: str) -> Markup:
    return Markup(_Writer(_IN_MAIL, lambda file: file.content_id and f"cid:{file.content_id}").write(text))


def as_page(text: str, locate: Locate) -> Markup:
    return Markup(_Writer({}, locate).write(text))


def _escaped(words: str) -> str:
    return str(markupsafe.escape(words))


def _bare(text: str) -> str:
    """Lines that a mail program wrapped are joined again, or a phone would show them ragged."""
    return _escaped(_WRAPPED.sub(" ", text)).replace("\n", _BREAK)


class _Writer:
    def __init__(self, looks: dict[str, str], locate: Locate) -> None:
        self._looks, self._locate = looks, locate

    def write(self, text: str) -> str:
        if is_prose(text):  # as most posts are
            return _bare(_GAP.sub("\n\n", text))
        written, above = [], "gap"
        for passage in passages(text):
            if passage.kind == "gap":
                written.append(_BREAK * (2 if above == "lines" else 1))
            else:
                written.append(self._passage(passage))
            above = passage.kind
        return "".join(written)

    def _open(self, tag: str, attributes: str = "") -> str:
        look = f' style="{self._looks[tag]}"' if tag in self._looks else ""
        return f"<{tag}{attributes}{look}>"

    def _element(self, tag: str, inside: str) -> str:
        return f"{self._open(tag)}{inside}</{tag}>"

    def _passage(self, passage: Passage) -> str:
        match passage.kind:
            case "quote":
                return self._element("blockquote", self.write("\n".join(passage.lines)))
            case "fixed":
                return self._element("pre", _escaped("\n".join(map(fixed_line, passage.lines))))
            case "list":
                return "".join(self._list(items(passage.lines)))
            case "table":
                return self._element(
                    "div", self._element("table", "".join(map(self._row, rows(passage.lines))))
                )
        return self._lines(passage.lines)

    def _row(self, cells: list[str]) -> str:
        return self._element("tr", "".join(self._element("td", self._line(cell)) for cell in cells))

    def _lines(self, lines: list[str]) -> str:
        if is_bare(text := "\n".join(lines)):
            return _bare(text)
        ends = [
            " " if _WRAPPED.search(f"{styles.plain(above)}\n{line[:1]}") else _BREAK
            for above, line in pairwise(lines)
        ]
        return "".join(map(add, map(self._line, lines), [*ends, ""]))

    def _list(self, listed: list[Item]) -> Iterator[str]:
        unclosed: list[str] = []
        for item in listed:
            tag = "ol" if item.number else "ul"
            while unclosed[item.depth :] not in ([], [tag]):
                yield f"</li></{unclosed.pop()}>"
            if unclosed[item.depth :]:
                yield "</li>"
            else:
                unclosed.append(tag)
                yield self._open(tag, f' start="{item.number}"' if item.number else "")
            yield (f'<li value="{item.number}">' if item.number else "<li>") + self._line(item.text)
        yield from (f"</li></{tag}>" for tag in reversed(unclosed))

    def _line(self, line: str) -> str:
        return _escaped(line) if is_bare(line) else "".join(map(self._span, spans(line)))

    def _span(self, span: Span) -> str:
        if span.file:
            return self._file(span.file)
        words = wrapped(_escaped(span.text), span.style, _EDGES)
        return f'<a href="{_escaped(span.link)}" rel="noreferrer">{words}</a>' if span.link else words

    def _file(self, file: File) -> str:
        name, address = _escaped(file.name), _escaped(self._locate(file))
        if address and file.is_picture:
            return self._open("img", f' src="{address}" alt="{name}"')
        return f'<a href="{address}" download="{name}">{CLIP} {name}</a>' if address else f"{CLIP} {name}"
