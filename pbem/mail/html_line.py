"""One line of styled text, as it is gathered from HTML."""

import re

from pbem.mail.styled_line import SIGNATURE_MARK
from pbem.store.model import styles
from pbem.store.model.styles import ADDRESS, CELL, FIXED, LINK, LINK_END, UNSTYLED, Style

# Word writes a list as paragraphs, each with its own bullet or number and a run of spaces.
_WORDS_LABEL = re.compile(r"(?:([·§o])|(\d{1,4}[.)]))\xa0{2,} ?")
_CODE, _OF_PROSE = int(Style.CODE), int(Style.STRUCK | Style.ITALIC)
_WIDEST = 100  # characters in a drawing that has no wide gaps


def _is_prose(text: str, used: list[int]) -> bool:
    """Some write all their mail in a typewriter's font. It must wrap, and keep its links and styles."""
    unbroken = len(text) > _WIDEST and "  " not in text.replace("\xa0", " ").strip()
    marked = LINK in text or CELL in text or styles.PART.search(text)
    return bool(unbroken or marked or any(style & _OF_PROSE for style in used))


def _tidied(text: str) -> str:
    if CELL in text and text.count(CELL) < 2:
        text = text.replace(CELL, "")
    if "\xa0" not in text:
        return text
    if label := _WORDS_LABEL.match(styles.plain(text)):
        whole = styles.Styled(text)
        text = f"{label[2] or '-'} {whole.cut(label.end(), len(whole.plain))}"
    return text.replace("\xa0", " ")


class HtmlLine:
    def __init__(self) -> None:
        self.label = ""  # of a list's item, which waits for the item's first words
        self.has_words = False
        self._pieces: list[tuple[str, int | None]] = []  # a mark has no style
        self._has_styles = False
        self._link: int | None = None  # the first piece of the open link

    @property
    def needs_no_space(self) -> bool:
        return not self.has_words or self._pieces[-1][0].endswith((" ", CELL))

    def add(self, text: str, style: int) -> None:
        if text:
            self._pieces.append((text, style))
            self._has_styles |= style > 0
            self.has_words = True

    def add_mark(self, mark: str) -> None:
        self._pieces.append((mark, None))
        self.has_words = True

    def open_cell(self) -> None:
        self._pieces.append((CELL if self.needs_no_space else f" {CELL}", None))

    def drop_cells(self) -> None:
        """Those of a row that has no words."""
        self._pieces, self._link = [], None if self._link is None else 0

    def open_link(self) -> None:
        self._link = len(self._pieces)

    def close_link(self, address: str) -> None:
        """An address that its words spell out needs no link."""
        start, self._link = self._link or 0, None
        words = "".join(text for text, _ in self._pieces[start:])
        spelt = (address, address.rstrip("/"), address.partition("?")[0].removeprefix("mailto:"))
        if not address or not words.strip() or words.strip() in spelt:
            return
        if LINK in words:  # a remote picture
            self.add_link(" ", address)
        elif not (address.startswith("mailto:") and "@" in words):
            self._pieces.insert(start, (LINK, None))
            self.add_mark(f"{ADDRESS} <{address}>{LINK_END}")

    def add_link(self, words: str, address: str) -> None:
        self.add_mark(f"{LINK}{words}{ADDRESS} <{address}>{LINK_END}")

    def take(self) -> str:
        """The line so far. A new one begins."""
        typed = "".join([text for text, _ in self._pieces])
        text = self._styled() if self._has_styles else self.label + _tidied(typed.rstrip())
        self.label, self.has_words, self._has_styles = "", False, False
        self.drop_cells()
        return SIGNATURE_MARK if typed in (SIGNATURE_MARK, "--\xa0") else text.rstrip()

    def _styled(self) -> str:
        worded = [style for text, style in self._pieces if style is not None and text.strip()]
        one_font = bool(worded) and all(style & _CODE for style in worded)
        text = self._written(_CODE if one_font else 0)
        fixed = one_font and not self.label and not _is_prose(text, worded)
        return (FIXED if fixed else "") + self.label + _tidied(text)

    def _written(self, but: int) -> str:
        written, present = [], 0
        for text, style in self._pieces:
            if CELL in text and present:
                written.append(UNSTYLED)
                present = 0
            elif style is not None and style & ~but != present:
                present = style & ~but
                written.append(styles.style_mark(present))
            written.append(text)
        return "".join(written).rstrip() + (UNSTYLED if present else "")
