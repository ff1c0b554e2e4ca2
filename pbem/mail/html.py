"""HTML to lines in our own styles, each in the zone that the markup gives it."""

import re
from urllib.parse import unquote

from msgspec import Struct, structs
from selectolax.lexbor import LexborHTMLParser, LexborNode

from pbem import limits
from pbem.mail import html_styles
from pbem.mail.controls import clean, one_line
from pbem.mail.files import MailFile
from pbem.mail.html_line import HtmlLine
from pbem.mail.message import Unreadable, Zone
from pbem.mail.quotes.marks import NEW, QUOTED, UNMARKED, Line, read_marks
from pbem.mail.styled_line import StyledLine
from pbem.store.model import styles
from pbem.store.model.styles import Style


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


_UNSEEN = _names("head title script style template noembed noframes iframe xml svg -comment")
_PARAGRAPHS = _names("p h1 h2 h3 h4 h5 h6")
_BLOCKS = _PARAGRAPHS | _names(
    "div blockquote pre li ul ol dl dt dd table tr hr section article aside header footer center address"
    " figure details summary fieldset legend caption main form"
)
_LISTS, _CELLS = _names("ol ul"), _names("td th")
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
_WAS = "data-pbem-was"
_WHOLE_TAG = re.compile(
    r"""<!--.*?(?:-->|\Z)|<(/?)([a-z][^\s/<>]*+)(?:=\s*+"[^"]*+"|=\s*+'[^']*+'|[^>])*+""", re.DOTALL
)
_SPACES = re.compile(r"  +")


def html_lines(html: str, files: list[MailFile]) -> list[Line]:
    """Those of the mail's `files` that it shows only as emoji are noted as such."""
    html = _TAG.sub(_unformat, html)
    _refuse_deep(html)
    reader = _HtmlReader(files)
    if body := LexborHTMLParser(html).body:
        reader.read(body)
    return read_marks(reader.lines)


def _unformat(tag: re.Match[str]) -> str:
    if (name := tag[2].lower()) not in _FORMATTING:
        return tag[0]
    return "</span" if tag[1] else f'<span {_WAS}="{name}" '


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
    style += _font(attributes)
    was = attributes.get(_WAS, "")
    return _Element(was if was in _FORMATTING else tag, attributes, style, names)


def _font(attributes: dict[str, str]) -> str:
    return f";font-family:{attributes['face'].lower()}" if "face" in attributes else ""


def _is_preformatted(element: _Element) -> bool:
    return element.tag == "pre" or "white-space:pre" in element.style


def _is_from_indent_button(quote: _Element) -> bool:
    gmail = "border:none" in quote.style and "40px" in quote.style
    return bool(gmail or _OUTLOOK_INDENT.fullmatch(quote.style)) and "_quote" not in quote.names


def _is_from_share_sheet(quote: _Element) -> bool:
    """Apple Mail wraps what is shared from another app in a quote that does not look like one."""
    return "border-left-style:none" in quote.style


class _Within(Struct, frozen=True):
    """What the open elements say of the text in them."""

    zone: Zone = NEW
    literal: bool = False
    style: Style = Style(0)
    lists: tuple[html_styles.Numbering, ...] = ()
    table: bool = False  # one that holds data
    cell: bool = False  # of such a table, whose row stays on one line


class _HtmlReader:
    def __init__(self, files: list[MailFile]) -> None:
        self.lines: list[Line] = []
        self.files = files
        self.pictures = {address: n for n, file in enumerate(files) for address in file.addresses}
        self.line = HtmlLine()
        self.zone = NEW  # of that line
        self.outside = NEW  # of text that no element marks

    def read(self, body: LexborNode) -> None:
        # For each open element: the node, what it is, and the state to go back to.
        stack: list[tuple[LexborNode, _Element, _Within]] = []
        within = _Within()
        node = body.first_child
        while node is not None or stack:
            if node is None:
                node, closed, within = stack.pop()
                self._close(node, closed, within)
            elif node.tag in ("-text", "br"):
                self._read_leaf(node, within)
            elif element := _visible(node):
                if len(stack) >= limits.HTML_DEPTH:
                    raise Unreadable("html_too_deep", depth=limits.HTML_DEPTH)
                stack.append((node, element, within))
                within = self._within(node, element, within)
                self._open(element, within)
                node = node.first_child
                continue
            node = node.next
        self._end_line(within.zone)

    def _read_leaf(self, node: LexborNode, within: _Within) -> None:
        if node.tag != "br":
            self._write(clean(node.text_content or ""), within)
        elif within.cell:
            self._write(" ", within)
        else:
            self._end_line(within.zone, even_empty=True)

    def _within(self, node: LexborNode, element: _Element, outer: _Within) -> _Within:
        tag = element.tag
        look = element.style + (";font:" if "moz-quote-pre" in element.names else "")
        return _Within(
            self._zone_of(element, outer.zone),
            not outer.table and (outer.literal or _is_preformatted(element)),
            html_styles.style_within(outer.style, tag, look),
            (*outer.lists, html_styles.Numbering(tag, element.attributes)) if tag in _LISTS else outer.lists,
            html_styles.holds_data(node) if tag == "table" else outer.table,
            outer.cell or (outer.table and tag in _CELLS),
        )

    def _zone_of(self, element: _Element, zone: Zone) -> Zone:
        if element.tag == "blockquote":
            return zone if _is_from_indent_button(element) or _is_from_share_sheet(element) else QUOTED
        if element.attributes.get("type") == "cite" or _QUOTE.search(element.names):
            return QUOTED
        if zone is not QUOTED and _OLD_FROM_HERE.search(element.names):
            self._end_line(zone)
            self.outside = UNMARKED
        return UNMARKED if zone is NEW and _OLD_MAIL.search(element.names) else zone

    def _open(self, element: _Element, within: _Within) -> None:
        tag = element.tag
        if tag in _BLOCKS:
            self._end_block(within)
        if tag == "hr":
            self._write("---", structs.replace(within, style=Style(0)))
        elif tag == "li":
            label = within.lists[-1].label(element.attributes) if within.lists else "- "
            self._line_in(within.zone).label = "   " * min(len(within.lists) - 1, 8) + label
        elif tag in _CELLS:
            self._line_in(within.zone).open_cell()
        elif tag == "img":
            self._picture(element.attributes, within)
        elif tag == "a":
            self.line.open_link()
        elif "@" in tag:  # an address whose angle brackets were not escaped
            self._write(clean(f"<{tag}>"), within)

    def _picture(self, picture: dict[str, str], within: _Within) -> None:
        """A remote one becomes a link, so that no reader's program fetches it unasked."""
        source, name = picture.get("src", "").strip(), one_line(picture.get("alt", ""))
        number = self.pictures.get(unquote(source))
        if emoji := html_styles.emoji_of(picture):
            self._write(emoji, within)
            if number is not None:
                self.files[number] = structs.replace(self.files[number], is_emoji=True)
        elif number is not None:
            self._line_in(within.zone).add_mark(styles.part_mark(number))
        elif (address := html_styles.safe_address(source)) and not html_styles.is_tracker(picture):
            self._line_in(within.zone).add_link(name, address)

    def _close(self, node: LexborNode, element: _Element, outer: _Within) -> None:
        if element.tag == "a":
            self.line.close_link(html_styles.safe_address(element.attributes.get("href", "")))
        elif element.tag in _BLOCKS:
            spaced = element.tag in _PARAGRAPHS and self.line.has_words and not _has_no_margin(node)
            self._end_block(outer)
            if spaced and not (outer.cell or outer.lists):
                self.lines.append((self.zone, ""))

    def _end_block(self, within: _Within) -> None:
        if within.cell:
            self._write(" ", within)
        else:
            self._end_line(within.zone)

    def _write(self, text: str, within: _Within) -> None:
        if within.literal:
            *whole, text = text.split("\n")
            for line in whole:
                self._line_in(within.zone).add(line, within.style)
                self._end_line(within.zone, even_empty=True)
        else:
            text = _SPACES.sub(" ", text.replace("\n", " ").replace("\t", " "))
            text = text.lstrip(" ") if self.line.needs_no_space else text
        if text:
            self._line_in(within.zone).add(text, within.style)

    def _line_in(self, zone: Zone) -> HtmlLine:
        zone = self.outside if zone is NEW else zone
        if zone is not self.zone:
            self._end_line(zone)
            self.zone = zone
        return self.line

    def _end_line(self, zone: Zone, even_empty: bool = False) -> None:
        if self.line.has_words:
            self.lines.append((self.zone, StyledLine(self.line.take())))
        elif even_empty:
            self.lines.append((self.outside if zone is NEW else zone, ""))
        else:
            self.line.drop_cells()


def _has_no_margin(paragraph: LexborNode) -> bool:
    """Outlook makes each line a paragraph, and a blank line an empty one."""
    attributes = paragraph.attributes
    style = (attributes.get("style") or "").replace(" ", "")
    return "Mso" in (attributes.get("class") or "") or "margin:0" in style or "margin-bottom:0" in style
