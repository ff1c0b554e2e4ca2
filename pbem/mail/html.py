"""HTML to lines in our own styles, each in the zone that the markup gives it."""

import re
from urllib.parse import unquote

from msgspec import Struct, structs
from selectolax.lexbor import LexborHTMLParser, LexborNode

from pbem import limits
from pbem.mail import html_styles
from pbem.mail.controls import clean, one_line
from pbem.mail.files import MailFile
from pbem.mail.html_bounds import safe_to_parse
from pbem.mail.html_elements import BLOCKS, CELLS, LISTS, Element, visible
from pbem.mail.html_line import HtmlLine
from pbem.mail.message import Unreadable, Zone
from pbem.mail.quotes.marks import NEW, QUOTED, UNMARKED, Line, read_marks
from pbem.mail.styled_line import as_line
from pbem.store.model import styles

_SPACES = re.compile(r"  +")


def html_lines(html: str, files: list[MailFile]) -> list[Line]:
    """Those of the mail's `files` that it shows only as emoji are noted as such."""
    reader = _HtmlReader(files)
    if body := LexborHTMLParser(safe_to_parse(html)).body:
        reader.read(body)
    return read_marks(reader.lines)


class _Within(Struct, frozen=True):
    """What the open elements say of the text in them."""

    zone: Zone = NEW
    literal: bool = False
    style: int = 0  # a sum of styles, since a Style is slow to reckon with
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
        self.elements: dict[tuple[object, ...], Element | None] = {}  # a mail has few kinds, many times over

    def read(self, body: LexborNode) -> None:
        # For each open element: the node, what it is, and the state to go back to.
        stack: list[tuple[LexborNode, Element, _Within]] = []
        within = _Within()
        node = body.first_child
        while node is not None or stack:
            if node is None:
                node, closed, within = stack.pop()
                self._close(closed, within)
            elif (tag := node.tag or "-comment") == "-text":
                self._write(clean(node.text_content or ""), within)
            elif tag == "br":
                self._end_block(within, even_empty=True)
            elif element := self._element(tag, node.attributes):
                if len(stack) >= limits.HTML_DEPTH:
                    raise Unreadable("html_too_deep", depth=limits.HTML_DEPTH)
                stack.append((node, element, within))
                within = self._within(node, element, within)
                self._open(element, within)
                node = node.first_child
                continue
            node = node.next
        self._end_line(within.zone)

    def _element(self, tag: str, attributes: dict[str, str | None]) -> Element | None:
        if (kind := (tag, *attributes.items())) not in self.elements:
            self.elements[kind] = visible(tag, attributes)
        return self.elements[kind]

    def _within(self, node: LexborNode, element: Element, outer: _Within) -> _Within:
        tag = element.tag
        return _Within(
            QUOTED if element.is_quote else self._zone_of(element, outer.zone),
            not outer.table and (outer.literal or element.is_preformatted),
            (outer.style | element.styles_on) & ~element.styles_off,
            (*outer.lists, html_styles.Numbering(tag, element.attributes)) if tag in LISTS else outer.lists,
            html_styles.holds_data(node) if tag == "table" else outer.table,
            outer.cell or (outer.table and tag in CELLS),
        )

    def _zone_of(self, element: Element, zone: Zone) -> Zone:
        if element.tops_old_mail and zone is not QUOTED:
            self._end_line(zone)
            self.outside = UNMARKED
        return UNMARKED if element.holds_old_mail and zone is NEW else zone

    def _open(self, element: Element, within: _Within) -> None:
        tag = element.tag
        if tag in BLOCKS:
            self._end_block(within)
        if tag == "hr":
            self._write("---", structs.replace(within, style=0))
        elif tag == "li":
            label = within.lists[-1].label(element.attributes) if within.lists else "- "
            self._line_in(within.zone).label = "   " * min(len(within.lists) - 1, 8) + label
        elif tag in CELLS:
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

    def _close(self, element: Element, outer: _Within) -> None:
        if element.tag == "a":
            self.line.close_link(html_styles.safe_address(element.attributes.get("href", "")))
        elif element.tag in BLOCKS:
            spaced = element.has_margin and self.line.has_words
            self._end_block(outer)
            if spaced and not (outer.cell or outer.lists):
                self.lines.append((self.zone, ""))

    def _end_block(self, within: _Within, even_empty: bool = False) -> None:
        if within.cell:
            self._write(" ", within)
        else:
            self._end_line(within.zone, even_empty)

    def _write(self, text: str, within: _Within) -> None:
        if within.literal:
            *whole, text = text.split("\n")
            for line in whole:
                self._line_in(within.zone).add(line, within.style)
                self._end_line(within.zone, even_empty=True)
        else:
            text = text.replace("\n", " ").replace("\t", " ")
            text = _SPACES.sub(" ", text) if "  " in text else text
            text = text.lstrip(" ") if text.startswith(" ") and self.line.needs_no_space else text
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
            self.lines.append((self.zone, as_line(self.line.take())))
        elif even_empty:
            self.lines.append((self.outside if zone is NEW else zone, ""))
        else:
            self.line.drop_cells()
