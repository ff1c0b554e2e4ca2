"""The kinds of HTML element, and what one's attributes say of it."""

import re

from msgspec import Struct
from selectolax.lexbor import LexborNode


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


_UNSEEN = _names("head title script style template noembed noframes iframe xml svg -comment")
PARAGRAPHS = _names("p h1 h2 h3 h4 h5 h6")
BLOCKS = PARAGRAPHS | _names(
    "div blockquote pre li ul ol dl dt dd table tr hr section article aside header footer center address"
    " figure details summary fieldset legend caption main form"
)
LISTS, CELLS = _names("ol ul"), _names("td th")
NEVER_NESTED = _names("br hr img meta link input col wbr area base p li tr td th option")
# The parser clones unclosed formatting elements into each later block, so a few can fill the memory.
FORMATTING = _names("a b big code em font i nobr s small strike strong tt u")
WAS = "data-pbem-was"

_HIDDEN = re.compile(
    r"(?<![\w-])(?:display:none|visibility:hidden|mso-hide:all|opacity:0(?![.\d]))", re.ASCII
)
_OUTLOOK_INDENT = re.compile(r"margin-top:0(?:px)?;margin-bottom:0(?:px)?;?")


class Element(Struct, frozen=True):
    tag: str
    attributes: dict[str, str] = {}
    style: str = ""  # lower case, without spaces
    names: str = ""  # its class, id and name, lower case


def visible(node: LexborNode) -> Element | None:
    if (tag := node.tag or "-comment") in _UNSEEN:
        return None
    if not (attributes := {name: value or "" for name, value in node.attributes.items()}):
        return Element(tag)
    style = attributes.get("style", "").lower().replace(" ", "")
    if "hidden" in attributes or _HIDDEN.search(style):
        return None
    names = " ".join(attributes.get(key, "") for key in ("class", "id", "name")).lower()
    style += _font(attributes)
    was = attributes.get(WAS, "")
    return Element(was if was in FORMATTING else tag, attributes, style, names)


def _font(attributes: dict[str, str]) -> str:
    return f";font-family:{attributes['face'].lower()}" if "face" in attributes else ""


def is_preformatted(element: Element) -> bool:
    return element.tag == "pre" or "white-space:pre" in element.style


def is_from_indent_button(quote: Element) -> bool:
    gmail = "border:none" in quote.style and "40px" in quote.style
    return bool(gmail or _OUTLOOK_INDENT.fullmatch(quote.style)) and "_quote" not in quote.names


def is_from_share_sheet(quote: Element) -> bool:
    """Apple Mail wraps what is shared from another app in a quote that does not look like one."""
    return "border-left-style:none" in quote.style
