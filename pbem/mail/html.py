"""HTML to lines, each in the zone that the markup gives it."""

import re

from msgspec import Struct
from selectolax.lexbor import LexborHTMLParser, LexborNode

from pbem import limits
from pbem.mail.controls import clean
from pbem.mail.message import Unreadable, Zone
from pbem.mail.quotes.marks import NEW, QUOTED, UNMARKED, Line, read_marks


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


_UNSEEN = _names("head title script style template noembed noframes iframe xml svg -comment")
_PARAGRAPHS = _names("p h1 h2 h3 h4 h5 h6")
_BLOCKS = _PARAGRAPHS | _names(
    "div blockquote pre li ul ol dl dt dd table tr hr section article aside header footer center address"
    " figure details summary fieldset legend caption main form"
)
_NEVER_NESTED = _names("br hr img meta link input col wbr area base p li tr td th option")

_HIDDEN = re.compile(
    r"(?<![\w-])(?:display:none|visibility:hidden|mso-hide:all|opacity:0(?![.\d]))", re.ASCII
)
# Classes and ids: of a quote; of a box round the old mail, in which people also type; of its top edge.
_QUOTE = re.compile(r"(?:^| )(?:quote|quoted-text|bbcode_quote|quotecontent)(?: |$)")
_OLD_MAIL = re.compile(r"yahoo_quoted|olk_src_body|moz-forward-container|reference-message|zmail_extra\b")
_OLD_FROM_HERE = re.compile(r"divrplyfwdmsg|zwchr|stopspelling|ms-outlook-mobile-reference-message")
_OUTLOOK_INDENT = re.compile(r"margin-top:0(?:px)?;margin-bottom:0(?:px)?;?")

_TAG = re.compile(r"<(/?)([a-zA-Z][^\s/<>]*+)")
# The parser clones unclosed formatting elements into each later block, so a few can fill the memory.
_FORMATTING = _names("a b big code em font i nobr s small strike strong tt u")
_WHOLE_TAG = re.compile(
    r"""<!--.*?(?:-->|\Z)|<(/?)([a-z][^\s/<>]*+)(?:=\s*+"[^"]*+"|=\s*+'[^']*+'|[^>])*+""", re.DOTALL
)
_SPACES = re.compile(r"  +")


def html_lines(html: str) -> list[Line]:
    html = _TAG.sub(_unformat, html)
    _refuse_deep(html)
    reader = _HtmlReader()
    if body := LexborHTMLParser(html).body:
        reader.read(body)
    return read_marks(reader.lines)


def _unformat(tag: re.Match[str]) -> str:
    return f"<{tag[1]}span" if tag[2].lower() in _FORMATTING else tag[0]


def _refuse_deep(html: str) -> None:
    """A rough count before parsing, whose time grows with the square of the depth."""
    if html.count("<") <= 4 * limits.HTML_DEPTH:
        return
    unclosed: list[str] = []
    for closing, name in _WHOLE_TAG.findall(html.lower()):
        if not name or name in _NEVER_NESTED:
            continue
        if not closing:
            unclosed.append(name)
            if len(unclosed) > 4 * limits.HTML_DEPTH:
                raise Unreadable("html_too_deep", depth=limits.HTML_DEPTH)
        elif unclosed[-1:] == [name]:
            unclosed.pop()
        elif name in _BLOCKS:
            _close_block(name, unclosed)


def _close_block(name: str, unclosed: list[str]) -> None:
    """A block's end closes the spans left open in it."""
    if name in (last := unclosed[-8:]):
        inner = last[::-1].index(name)
        if set(last[-inner:]) == {"span"}:
            del unclosed[-inner - 1 :]


class _Element(Struct, frozen=True):
    tag: str
    attributes: dict[str, str] = {}
    style: str = ""  # lower case, without spaces
    names: str = ""  # its class, id and name, lower case


def _visible(node: LexborNode) -> _Element | None:
    if (tag := node.tag or "-comment") in _UNSEEN:
        return None
    if not (attributes := {name: value or "" for name, value in node.attributes.items()}):
        return _Element(tag)
    style = attributes.get("style", "").lower().replace(" ", "")
    if "hidden" in attributes or _HIDDEN.search(style):
        return None
    names = " ".join(attributes.get(key, "") for key in ("class", "id", "name")).lower()
    return _Element(tag, attributes, style, names)


def _is_preformatted(element: _Element) -> bool:
    return element.tag == "pre" or "white-space:pre" in element.style


def _is_from_indent_button(quote: _Element) -> bool:
    gmail = "border:none" in quote.style and "40px" in quote.style
    return bool(gmail or _OUTLOOK_INDENT.fullmatch(quote.style)) and "_quote" not in quote.names


class _HtmlReader:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.pieces: list[str] = []
        self.zone = NEW  # of the pieces
        self.outside = NEW  # of text that no element marks

    def read(self, body: LexborNode) -> None:
        # For each open element: the node, its link, and the state to go back to.
        stack: list[tuple[LexborNode, str, Zone, bool]] = []
        zone, literal = NEW, False
        node = body.first_child
        while node is not None or stack:
            if node is None:
                node, link, zone, literal = stack.pop()
                self._close(node, link)
            elif node.tag in ("-text", "br"):
                self._read_leaf(node, zone, literal)
            elif element := _visible(node):
                if len(stack) >= limits.HTML_DEPTH:
                    raise Unreadable("html_too_deep", depth=limits.HTML_DEPTH)
                stack.append((node, element.attributes.get("href", ""), zone, literal))
                zone = self._zone_of(element, zone)
                literal = literal or _is_preformatted(element)
                self._open(element.tag, zone)
                node = node.first_child
                continue
            node = node.next
        self._end_line(zone)

    def _read_leaf(self, node: LexborNode, zone: Zone, literal: bool) -> None:
        if node.tag == "br":
            self._end_line(zone, even_empty=True)
        else:
            self._write(node.text_content or "", zone, literal)

    def _zone_of(self, element: _Element, zone: Zone) -> Zone:
        if element.attributes.get("type") == "cite" or _QUOTE.search(element.names):
            return QUOTED
        if element.tag == "blockquote":
            return zone if _is_from_indent_button(element) else QUOTED
        if zone is not QUOTED and _OLD_FROM_HERE.search(element.names):
            self._end_line(zone)
            self.outside = UNMARKED
        return UNMARKED if zone is NEW and _OLD_MAIL.search(element.names) else zone

    def _open(self, tag: str, zone: Zone) -> None:
        if tag in _BLOCKS:
            self._end_line(zone)
        if tag == "hr":
            self._write("---", zone)
        elif tag == "li":
            self._write("- ", zone)
        elif tag in ("td", "th"):
            self._write(" ", zone)
        elif "@" in tag:  # an address whose angle brackets were not escaped
            self._write(f"<{tag}>", zone)

    def _close(self, node: LexborNode, link: str) -> None:
        if link.startswith("http") and self.pieces and self.pieces[-1].strip() not in link:
            self._write(f" <{link}>", self.zone)
        if node.tag in _BLOCKS:
            spaced = node.tag in _PARAGRAPHS and bool(self.pieces) and not _has_no_margin(node)
            self._end_line(self.zone)
            if spaced:
                self.lines.append((self.zone, ""))

    def _write(self, text: str, zone: Zone, literal: bool = False) -> None:
        if literal:
            *whole, text = text.split("\n")
            for line in whole:
                self._add(line, zone)
                self._end_line(zone, even_empty=True)
        else:
            text = _SPACES.sub(" ", text.replace("\n", " ").replace("\t", " "))
            if not self.pieces or self.pieces[-1].endswith(" "):
                text = text.lstrip(" ")
        self._add(text, zone)

    def _add(self, text: str, zone: Zone) -> None:
        if text:
            zone = self.outside if zone is NEW else zone
            if zone is not self.zone:
                self._end_line(zone)
                self.zone = zone
            self.pieces.append(text)

    def _end_line(self, zone: Zone, even_empty: bool = False) -> None:
        if self.pieces:
            text = clean("".join(self.pieces)).replace("\n", " ").replace("\xa0", " ")
            self.lines.append((self.zone, text.rstrip()))
            self.pieces = []
        elif even_empty:
            self.lines.append((self.outside if zone is NEW else zone, ""))


def _has_no_margin(paragraph: LexborNode) -> bool:
    """Outlook makes each line a paragraph, and a blank line an empty one."""
    attributes = paragraph.attributes
    style = (attributes.get("style") or "").replace(" ", "")
    return "Mso" in (attributes.get("class") or "") or "margin:0" in style or "margin-bottom:0" in style
