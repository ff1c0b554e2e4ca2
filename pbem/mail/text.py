"""A mail's text in reading order, cut into zones. Old text never comes out NEW if anything marks it."""

import re
from email.message import Message
from itertools import groupby, pairwise
from operator import itemgetter

from pbem import limits
from pbem.mail import mime
from pbem.mail.banners import without_banners
from pbem.mail.charsets import decode
from pbem.mail.controls import clean
from pbem.mail.files import MailFile, as_file, read_files, take_embedded
from pbem.mail.footers import mark_footer
from pbem.mail.forums import FORUMS
from pbem.mail.lists import wrapped_post
from pbem.mail.message import Mail, Stretch, Unreadable, Zone
from pbem.mail.quotes.marks import HEADER, NEW, QUOTED, UNMARKED, Line, flowed_lines, plain_lines, read_bbcode
from pbem.mail.quotes.reply_headers import mark_reply_headers
from pbem.mail.styled_line import StyledLine, marks_of, styled
from pbem.settings.schema import Gateway
from pbem.store.model import styles
from pbem.tags.skimming import words

_STUB_CHARACTERS = 400
_ENCRYPTED = ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime")
_HTML_QUOTES = (b"<blockquote", b"_quote", b"rplyfwdmsg", b'"quote"', b"olk_src", b"reference-message")
_BLOCKQUOTE = re.compile(rb"<(/?)blockquote")
_STYLED = re.compile(rb"<(?:[ibs]|em|strong|strike|del|[ou]l|table|pre|code|tt|img|h[1-6])[\s>]")
_LINKED = re.compile(rb"=(?<=href=).?http")
_LOOKS = (b"italic", b"font-weight", b"line-through", b"monospace", b"courier")
_SHARED = re.compile(rb"<blockquote[^<>]{0,300}border-left-style: ?none")
_ADDED_TO_PLAIN = re.compile(r"\[(?:image|cid):[^\]]{0,300}\]|<[^<>\s]{1,2000}>|_")


def read_text(mail: Mail, gateway: Gateway | None = None) -> tuple[Stretch, ...]:
    """`gateway` is the list or forum that the mail came through. Raises Unreadable.

    The latest reading stays with the mail, as do the files that its marks refer to.
    """
    kept: dict[str, tuple[Gateway | None, tuple[Stretch, ...]]] = vars(mail)
    last = kept.pop("text", None)
    kept["text"] = last if last and last[0] is gateway else (gateway, _read_text(mail, gateway))
    return kept["text"][1]


def _read_text(mail: Mail, gateway: Gateway | None) -> tuple[Stretch, ...]:
    root = mime.read_parts(mail)
    post = wrapped_post(mail, gateway, root) if gateway else None
    reader = _Reader(gateway, read_files(mail, afresh=True))
    lines = reader.read(root if post is None else post)
    if (NEW, "-----BEGIN PGP MESSAGE-----") in lines:
        raise Unreadable("encrypted")
    return _stretches(mark_reply_headers(read_bbcode(without_banners(lines)), mail))


def _stretches(lines: list[Line]) -> tuple[Stretch, ...]:
    """Blank lines belong to no zone, so they neither make a stretch nor end one."""
    runs: list[tuple[Zone, list[str]]] = []
    for zone, group in groupby(lines, itemgetter(0)):
        texts = [line[1] for line in group]
        blank = all(map(_is_blank, texts))
        if runs and (runs[-1][0] is zone or blank):
            runs[-1][1].extend(texts)
        elif not blank:
            runs.append((zone, texts))
    return tuple(_stretch(zone, texts) for zone, texts in runs)


def _is_blank(line: str) -> bool:
    return not line.strip() and styles.is_blank(styled(line))


def _stretch(zone: Zone, lines: list[str]) -> Stretch:
    first = next(n for n, line in enumerate(lines) if not _is_blank(line))
    while _is_blank(lines[-1]):
        lines.pop()
    lines = lines[first:]
    marks = tuple(map(marks_of, lines)) if zone is QUOTED else ()
    return Stretch(zone, "\n".join(lines), "\n".join(map(styled, lines)), marks)


class _Reader:
    def __init__(self, gateway: Gateway | None, files: list[MailFile]) -> None:
        self.gateway, self.files = gateway, files
        self.bytes_left = limits.TEXT_BYTES

    def read(self, part: Message, later: bool = False) -> list[Line]:
        kind = part.get_content_type()
        parts = mime.children(part)
        if kind in _ENCRYPTED:
            raise Unreadable("encrypted")
        if kind in mime.ENCLOSED_MAIL and parts:
            return self._forwarded(parts[0])
        if kind.startswith("multipart/"):
            return self._multipart(kind, parts, later)
        if mime.is_text(part, later):
            return self._leaf(part, kind == "text/html", later)
        return []

    def _multipart(self, kind: str, parts: list[Message], later: bool) -> list[Line]:
        if not parts:  # its boundary never came
            raise Unreadable("malformed_parts")
        if kind == "multipart/alternative":
            return self._alternative(parts, later)
        lines: list[Line] = []
        pictures: list[Line] = []  # Apple Mail cuts its text in two at each
        for index, each in enumerate(parts):
            read = self.read(each, later or index > 0)
            if read and each.get_content_type() not in mime.ENCLOSED_MAIL:
                lines, pictures = lines + pictures, []
            elif kind == "multipart/mixed" and each.get_content_maintype() == "image":
                pictures += self._picture(each)
            lines += read
        return lines

    def _picture(self, part: Message) -> list[Line]:
        numbers = (n for n, file in enumerate(self.files) if file.part is part)
        return [(NEW, StyledLine(styles.part_mark(n))) for n in numbers]

    def _forwarded(self, enclosed: Message) -> list[Line]:
        """One that cannot be read becomes a file, so that the post around it stands."""
        mail = mime.headers_of(enclosed)
        header = [f"From: {mail.sender.name} <{mail.sender.email}>", f"Subject: {mail.subject}".rstrip()]
        try:
            body = [(UNMARKED if zone is NEW else zone, text) for zone, text in self.read(enclosed)]
        except Unreadable:
            body = []
            self.files.append(as_file(enclosed))
        return [(HEADER, text) for text in header] + body

    def _leaf(self, part: Message, is_html: bool, later: bool) -> list[Line]:
        data, parameters = mime.content(part), mime.parameters(part)
        if is_html:
            data = take_embedded(data, self.files)
        if len(data) > self.bytes_left:
            raise Unreadable("too_much_text", megabytes=limits.TEXT_BYTES >> 20)
        self.bytes_left -= len(data)
        text = clean(decode(data, parameters.get("charset", "")))
        if is_html:
            from pbem.mail.html import html_lines  # most mail never needs the HTML parser

            lines = html_lines(text, self.files)
        elif parameters.get("format") == "flowed":
            lines = flowed_lines(text, parameters.get("delsp") == "yes")
        else:
            lines = plain_lines(text)
        if self.gateway:
            mark_footer(lines, self.gateway, later)
        return lines

    def _alternative(self, parts: list[Message], later: bool) -> list[Line]:
        plain = next((part for part in parts if part.get_content_type() == "text/plain"), None)
        rich = [part for part in parts if part.get_content_type().startswith(("text/html", "multipart/"))]
        if plain is None:
            return self.read((rich or parts)[-1], later)
        return self._plain_or_rich(plain, rich[-1], later) if rich else self.read(plain, later)

    def _plain_or_rich(self, plain: Message, rich: Message, later: bool) -> list[Line]:
        """Plain text is cheaper and is what was typed. HTML is read when it may say more."""
        try:
            lines = self.read(plain, later)
        except Unreadable:
            lines = []
        if not _shown(lines):
            return self.read(rich, later)
        if self.gateway and self.gateway.kind in FORUMS:  # its HTML is a page, with names and buttons
            return lines
        page = _source(rich)
        if _knows_quotes_better(page, lines):
            html = self.read(rich, later)  # may raise: the plain part would pass off quoted text as new
            return html if _shown(html) else lines
        return self._if_it_says_more(rich, page, lines, later)

    def _if_it_says_more(self, rich: Message, page: bytes, lines: list[Line], later: bool) -> list[Line]:
        has_styles = bool(self.files) or _has_styles(_outside_quotes(page))  # a file may be a quote's
        if not has_styles and len(_shown(lines)) > _STUB_CHARACTERS:
            return lines
        try:
            html = self.read(rich, later)
        except Unreadable:
            return lines
        return html if _says_more(html, lines, has_styles) else lines


def _has_styles(page: bytes) -> bool:
    return bool(_STYLED.search(page) or _LINKED.search(page)) or any(map(page.__contains__, _LOOKS))


def _knows_quotes_better(page: bytes, plain: list[Line]) -> bool:
    return any(map(page.__contains__, _HTML_QUOTES)) and (
        bool(_SHARED.search(page)) or not _quotes_are_sound(plain)
    )


def _says_more(html: list[Line], plain: list[Line], has_styles: bool) -> bool:
    shown, typed = _shown(html), _shown(plain)
    if shown and len(typed) <= _STUB_CHARACTERS and _is_stub(typed, shown):
        return True
    said = set(words(_ADDED_TO_PLAIN.sub("", typed)))
    missing = said.difference(words(shown))
    return has_styles and 5 * len(missing) <= len(said) and (_has_old_text(html) or not _has_old_text(plain))


def _has_old_text(lines: list[Line]) -> bool:
    return any(zone is not NEW and text for zone, text in lines)


def _shown(lines: list[Line]) -> str:
    return "\n".join([text for zone, text in lines if zone is not HEADER]).strip()


def _quotes_are_sound(lines: list[Line]) -> bool:
    """There are quote marks, and no line looks as if rewrapping had cost it its own."""
    below_quotes = [below for (zone, text), below in pairwise([*lines, (NEW, "")]) if zone is QUOTED and text]
    return bool(below_quotes) and not any(zone is NEW and text for zone, text in below_quotes)


def _source(rich: Message) -> bytes:
    pages = (mime.content(part) for part in rich.walk() if part.get_content_type() == "text/html")
    return b"".join(pages).lower()


def _outside_quotes(page: bytes) -> bytes:
    """Most replies have styles only in what they quote, and are spared the HTML parser."""
    outside, depth, at = [], 0, 0
    for edge in _BLOCKQUOTE.finditer(page):
        if not depth:
            outside.append(page[at : edge.start()])
        depth, at = max(0, depth + (-1 if edge[1] else 1)), edge.end()
    return b"".join(outside) + page[at:]


def _is_stub(plain: str, shown: str) -> bool:
    """Whether the plain part is a preview, or a notice such as "use an HTML reader"."""
    said = set(words(plain))
    shared = said.intersection(words(shown))
    return 2 * len(shared) <= len(said) or len(shown) > 2 * len(plain) or shown.count("[") > plain.count("[")
