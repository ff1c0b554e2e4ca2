"""Styled words as Markdown or BBCode. Every word is escaped, and all markup is ours.

`edge` opens each line of a player's words, so that they cannot pass for a result.
"""

import re
from collections.abc import Iterator
from urllib.parse import quote

from pbem.render.as_text import CLIP, as_text, fixed_line
from pbem.render.escaping import bbcode, markdown
from pbem.render.passages import Item, Passage, Span, items, passages, rows, spans, wrapped
from pbem.store.model.styles import Style

_MARKDOWN = {Style.ITALIC: ("*", "*"), Style.BOLD: ("**", "**"), Style.STRUCK: ("~~", "~~")}
_BBCODE = {Style.ITALIC: ("[i]", "[/i]"), Style.BOLD: ("[b]", "[/b]"), Style.STRUCK: ("[s]", "[/s]")}


def _address(link: str) -> str:
    return quote(link, safe="%/:?#@!$&+,;=~")


def as_markdown(text: str, edge: str = "") -> str:
    """Blank lines part the passages, or a list or quote would take in what follows it."""
    found = [each for each in passages(text) if each.kind != "gap"]
    written = "\n\n".join("\n".join(_markdown_lines(each, edge)) for each in found)
    return f"\n{written}\n" if any(each.kind != "lines" for each in found) else written


def _markdown_lines(passage: Passage, edge: str) -> list[str]:
    match passage.kind:
        case "quote":
            return [f"> {line}" for line in as_markdown("\n".join(passage.lines)).strip().split("\n")]
        case "fixed":
            lines = list(map(fixed_line, passage.lines))
            fence = "`" + max(("``", *re.findall("`+", "\n".join(lines))), key=len)
            return [f"{fence}text", *lines, fence]
        case "list":
            return list(map(_markdown_item, items(passage.lines)))
        case "table":
            return _markdown_table(rows(passage.lines))
    return ["  \n".join(edge + _markdown_line(line) for line in passage.lines)]  # the spaces keep the breaks


def _markdown_item(item: Item) -> str:
    return f"{'    ' * item.depth}{item.number + '.' if item.number else '-'} {_markdown_line(item.text)}"


def _markdown_table(cells: list[list[str]]) -> list[str]:
    width = max(map(len, cells))
    head, *body = ([*map(_markdown_line, row)] for row in cells)
    return [f"| {' | '.join(row)} |" for row in (head + [""] * (width - len(head)), ["---"] * width, *body)]


def _markdown_line(line: str) -> str:
    return "".join(map(_markdown_span, spans(line))).strip()


def _markdown_span(span: Span) -> str:
    text = f"{CLIP} {span.file.name}" if span.file else span.text
    if span.link == text:
        return f"<{_address(text)}>"
    escaped = text.replace(text.strip(), markdown(text), 1)
    if Style.CODE in span.style and not {"`", "|"} & set(text):
        escaped = wrapped(text, span.style, {Style.CODE: ("`", "`")})
    words = wrapped(escaped, span.style, _MARKDOWN)
    return f"[{words}]({_address(span.link)})" if span.link else words


def as_bbcode(text: str, edge: str = "") -> str:
    return "\n".join(line for passage in passages(text) for line in _bbcode_lines(passage, edge))


def _bbcode_lines(passage: Passage, edge: str) -> list[str]:
    match passage.kind:
        case "quote":
            return ["[quote]" + as_bbcode("\n".join(passage.lines)) + "[/quote]"]
        case "fixed":
            return _code("\n".join(map(fixed_line, passage.lines)))
        case "table":  # phpBB has no tables
            return _code(as_text("\n".join(passage.lines)))
        case "list" if _counts_from_one(listed := items(passage.lines)):
            return list(_bbcode_list(listed))
    return [(edge + _bbcode_line(line)).rstrip() for line in passage.lines]


def _code(text: str) -> list[str]:
    return ["[code]", re.sub(r"(?i)\[(?=/?code)", lambda found: bbcode(found[0]), text), "[/code]"]


def _counts_from_one(listed: list[Item]) -> bool:
    """BBCode numbers a list itself, so any other is left as lines, which keep their numbers."""
    numbers = [item.number for item in listed]
    counted = [str(n) for n in range(1, len(listed) + 1)]
    return not any(item.depth for item in listed) and (not any(numbers) or numbers == counted)


def _bbcode_list(listed: list[Item]) -> Iterator[str]:
    yield "[list=1]" if listed[0].number else "[list]"
    yield from (f"[*]{_bbcode_line(item.text)}" for item in listed)
    yield "[/list]"


def _bbcode_line(line: str) -> str:
    return "".join(map(_bbcode_span, spans(line)))


def _bbcode_span(span: Span) -> str:
    text = f"{CLIP} {span.file.name}" if span.file else span.text
    if span.link == text:
        return f"[url]{_address(text)}[/url]"
    words = wrapped(bbcode(text), span.style, _BBCODE)
    return f"[url={_address(span.link)}]{words}[/url]" if span.link else words
