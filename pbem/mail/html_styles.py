"""What HTML's elements mean in our own styles."""

import re

from selectolax.lexbor import LexborNode

from pbem.mail.controls import one_line
from pbem.store.model.styles import Style

_BY_TAG = {
    **dict.fromkeys(("i", "em", "cite"), Style.ITALIC),
    **dict.fromkeys(("b", "strong", "th", "h1", "h2", "h3", "h4", "h5", "h6"), Style.BOLD),
    **dict.fromkeys(("s", "strike", "del"), Style.STRUCK),
    **dict.fromkeys(("code", "tt", "kbd", "samp", "pre"), Style.CODE),
}
# Each with what turns it on, and what turns it off again.
_BY_LOOK = (
    (Style.ITALIC, re.compile(r"(?<![\w-])font-style:(?:(italic|oblique)|normal)")),
    (Style.BOLD, re.compile(r"(?<![\w-])font-weight:(?:(bold|[6-9]00)|normal|[1-5]00)")),
    (Style.STRUCK, re.compile(r"text-decoration[\w-]*:[^;]{0,40}(line-through)")),
    (Style.CODE, re.compile(r"font(?:-family)?:(?:[^;]{0,200}(monospace|courier|consolas|menlo))?")),
)
_ADDRESS = re.compile(r"(?i)(?:https?://|mailto:)[^\s<>]{1,2000}")
_EMOJI = re.compile(r"(?:[#*\d]?[\u00a9\u00ae\u200d\u203c-\u3299\ufe0f\U0001f000-\U000e007f]){1,12}")
_LONGEST_CELL = 500


def styles_set(tag: str, look: str) -> tuple[int, int]:
    """The styles that an element turns on, and off. `look` is its CSS, in lower case and without spaces."""
    on, off = int(_BY_TAG.get(tag, 0)), 0
    for each, pattern in _BY_LOOK if look else ():
        if found := pattern.search(look):
            on, off = (on | each.value, off) if found[1] else (on, off | each.value)
    return on, off


def safe_address(address: str) -> str:
    """Only what leads to a page or a person."""
    address = one_line(address).replace(" ", "%20")
    return address if _ADDRESS.fullmatch(address) else ""


def emoji_of(picture: dict[str, str]) -> str:
    names = (picture.get(name, "").strip() for name in ("data-emoji", "alt"))
    return next(filter(_EMOJI.fullmatch, names), "")


def is_tracker(picture: dict[str, str]) -> bool:
    return {picture.get("width"), picture.get("height")} <= {"0", "1", "0px", "1px"}


def holds_data(table: LexborNode) -> bool:
    """Others only lay out a page, a signature or a quote."""
    if table.css_first("td table, th table, blockquote, pre, hr, li"):
        return False
    cells, rows = table.css("td, th"), table.css("tr")
    return 1 < len(rows) < len(cells) and all(len(cell.text()) <= _LONGEST_CELL for cell in cells)


class Numbering:
    """Of one list."""

    def __init__(self, tag: str, attributes: dict[str, str]) -> None:
        self._next = _number(attributes.get("start", ""), 1) if tag == "ol" else None
        self._letter = attributes.get("type", "") if attributes.get("type") in ("a", "A") else ""

    def label(self, item: dict[str, str]) -> str:
        if self._next is None:
            return "- "
        number = _number(item.get("value", ""), self._next)
        self._next = number + 1
        lettered = self._letter and 1 <= number <= 26
        return f"{chr(ord(self._letter) + number - 1) if lettered else number}. "


def _number(text: str, otherwise: int) -> int:
    return int(text) if re.fullmatch(r"\s*[0-9]{1,9}\s*", text) else otherwise
