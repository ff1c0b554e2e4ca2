"""The kinds of HTML element, and what one's attributes say of it."""

import re
from collections.abc import Mapping

from msgspec import Struct

from pbem.mail.html_styles import styles_set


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
# Classes and ids: of a quote; of a box round the old mail, in which people also type; of its top edge.
_QUOTE = re.compile(r"(?:^| )(?:quote|quoted-text|bbcode_quote|quotecontent)(?: |$)")
_OLD_MAIL = re.compile(r"yahoo_quoted|olk_src_body|moz-forward-container|reference-message|zmail_extra\b")
_OLD_FROM_HERE = re.compile(r"divrplyfwdmsg|zwchr|stopspelling|ms-outlook-mobile-reference-message")


class Element(Struct, frozen=True):
    tag: str
    attributes: dict[str, str]
    styles_on: int
    styles_off: int
    is_preformatted: bool
    is_quote: bool
    holds_old_mail: bool
    tops_old_mail: bool
    has_margin: bool


def visible(tag: str, given: Mapping[str, str | None]) -> Element | None:
    attributes = {name: value or "" for name, value in given.items()}
    style = attributes.get("style", "").lower().replace(" ", "")
    is_hidden = tag in _UNSEEN or "hidden" in attributes or _HIDDEN.search(style)
    return None if is_hidden else _element(tag, attributes, style + _font(attributes))


def _element(tag: str, attributes: dict[str, str], style: str) -> Element:
    """`style` is in lower case, and without spaces."""
    names = " ".join([attributes.get(key, "") for key in ("class", "id", "name")]).lower()
    tag = was if (was := attributes.get(WAS, "")) in FORMATTING else tag
    around = "" if tag == "blockquote" else names
    return Element(
        tag,
        attributes,
        *styles_set(tag, style + ";font:" * ("moz-quote-pre" in names)),
        is_preformatted=tag == "pre" or "white-space:pre" in style,
        is_quote=_is_quote(style, names) if tag == "blockquote" else _is_cited(attributes, names),
        holds_old_mail=bool(_OLD_MAIL.search(around)),
        tops_old_mail=bool(_OLD_FROM_HERE.search(around)),
        has_margin=tag in PARAGRAPHS and _has_margin(attributes),
    )


def _font(attributes: dict[str, str]) -> str:
    return f";font-family:{attributes['face'].lower()}" if "face" in attributes else ""


def _is_cited(attributes: dict[str, str], names: str) -> bool:
    return attributes.get("type") == "cite" or bool(_QUOTE.search(names))


def _is_quote(style: str, names: str) -> bool:
    """A blockquote may come from an indent button, or from Apple Mail, around what another app shared."""
    indents = ("border:none" in style and "40px" in style) or _OUTLOOK_INDENT.fullmatch(style)
    return not (indents and "_quote" not in names) and "border-left-style:none" not in style


def _has_margin(paragraph: dict[str, str]) -> bool:
    """Outlook makes each line a paragraph, and a blank line an empty one."""
    style = paragraph.get("style", "").replace(" ", "")
    return not ("Mso" in paragraph.get("class", "") or "margin:0" in style or "margin-bottom:0" in style)
