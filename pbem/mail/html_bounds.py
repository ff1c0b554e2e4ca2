"""Keeping the HTML parser's time and memory in proportion to a mail's size."""

import re

from pbem import limits
from pbem.mail.html_elements import BLOCKS, FORMATTING, NEVER_NESTED, WAS
from pbem.mail.message import Unreadable

_FORMATTING_TAG = re.compile(rf"<(/?)((?ai:{'|'.join(sorted(FORMATTING))}))(?![^\s/<>])")
_WHOLE_TAG = re.compile(
    r"""<!--.*?(?:-->|\Z)|<(/?)([a-z][^\s/<>]*+)(?:=\s*+"[^"]*+"|=\s*+'[^']*+'|[^>])*+""", re.DOTALL
)


def safe_to_parse(html: str) -> str:
    html = _FORMATTING_TAG.sub(_unformat, html)
    _refuse_deep(html)
    return html


def _unformat(tag: re.Match[str]) -> str:
    return "</span" if tag[1] else f'<span {WAS}="{tag[2].lower()}" '


def _refuse_deep(html: str) -> None:
    """A rough count before parsing, whose time grows with the square of the depth."""
    if html.count("<") <= 4 * limits.HTML_DEPTH:
        return
    unclosed: list[str] = []
    for closing, name in _WHOLE_TAG.findall(html.lower()):
        if not name or name in NEVER_NESTED:
            continue
        if not closing:
            unclosed.append(name)
            if len(unclosed) > 4 * limits.HTML_DEPTH:
                raise Unreadable("html_too_deep", depth=limits.HTML_DEPTH)
        elif unclosed[-1:] == [name]:
            unclosed.pop()
        elif name in BLOCKS:
            _close_block(name, unclosed)


def _close_block(name: str, unclosed: list[str]) -> None:
    """A block's end closes the spans left open in it."""
    if name in (last := unclosed[-8:]):
        inner = last[::-1].index(name)
        if set(last[-inner:]) == {"span"}:
            del unclosed[-inner - 1 :]
