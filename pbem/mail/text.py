"""A mail's text in reading order, cut into zones. Old text never comes out NEW if anything marks it."""

import re
from email.message import Message
from itertools import groupby, pairwise
from operator import itemgetter

from pbem import limits
from pbem.mail import mime
from pbem.mail.charsets import decode
from pbem.mail.controls import clean
from pbem.mail.footers import mark_footer
from pbem.mail.forums import FORUMS
from pbem.mail.lists import wrapped_post
from pbem.mail.message import Mail, Stretch, Unreadable, Zone
from pbem.mail.quotes.marks import HEADER, NEW, QUOTED, UNMARKED, Line, flowed_lines, plain_lines, read_bbcode
from pbem.mail.quotes.reply_headers import mark_reply_headers
from pbem.settings.schema import Gateway

_STUB_CHARACTERS = 400
_ENCRYPTED = ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime")
_HTML_QUOTES = (b"<blockquote", b"_quote", b"rplyfwdmsg", b'"quote"', b"olk_src", b"reference-message")
_INLINE_IMAGE = re.compile(rb";base64,[\w+/=\r\n]++")
_WORD = re.compile(r"\w+")


def read_text(mail: Mail, gateway: Gateway | None = None) -> tuple[Stretch, ...]:
    """`gateway` is the list or forum that the mail came through. Raises Unreadable."""
    root = mime.read_parts(mail)
    post = wrapped_post(mail, gateway, root) if gateway else None
    reader = _Reader(gateway)
    lines = reader.read(root if post is None else post)
    if reader.has_files and not any(text for zone, text in lines if zone is not HEADER):
        raise Unreadable("no_text")
    if (NEW, "-----BEGIN PGP MESSAGE-----") in lines:
        raise Unreadable("encrypted")
    return _stretches(mark_reply_headers(read_bbcode(lines), mail))


def _stretches(lines: list[Line]) -> tuple[Stretch, ...]:
    """Blank lines belong to no zone, so they neither make a stretch nor end one."""
    runs: list[tuple[Zone, list[str]]] = []
    for zone, group in groupby(lines, itemgetter(0)):
        text = "\n".join([line[1] for line in group])
        if runs and (runs[-1][0] is zone or not text.strip()):
            runs[-1][1].append(text)
        elif text.strip():
            runs.append((zone, [text]))
    return tuple(Stretch(zone, "\n".join(texts).strip("\n")) for zone, texts in runs)


class _Reader:
    def __init__(self, gateway: Gateway | None) -> None:
        self.gateway = gateway
        self.bytes_left = limits.TEXT_BYTES
        self.has_files = False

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
        self.has_files = True
        return []

    def _multipart(self, kind: str, parts: list[Message], later: bool) -> list[Line]:
        if not parts:  # its boundary never came
            raise Unreadable("malformed_parts")
        if kind == "multipart/alternative":
            return self._alternative(parts, later)
        return [line for index, each in enumerate(parts) for line in self.read(each, later or index > 0)]

    def _forwarded(self, enclosed: Message) -> list[Line]:
        mail = mime.headers_of(enclosed)
        header = [f"From: {mail.sender.name} <{mail.sender.email}>", f"Subject: {mail.subject}".rstrip()]
        body = [(UNMARKED if zone is NEW else zone, text) for zone, text in self.read(enclosed)]
        return [(HEADER, text) for text in header] + body

    def _leaf(self, part: Message, is_html: bool, later: bool) -> list[Line]:
        data, parameters = mime.content(part), mime.parameters(part)
        if is_html:
            data = _INLINE_IMAGE.sub(b"", data)
        if len(data) > self.bytes_left:
            raise Unreadable("too_much_text", megabytes=limits.TEXT_BYTES >> 20)
        self.bytes_left -= len(data)
        text = clean(decode(data, parameters.get("charset", "")))
        if is_html:
            from pbem.mail.html import html_lines  # most mail never needs the HTML parser

            lines = html_lines(text)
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
        if not (text := _shown(lines)):
            return self.read(rich, later)
        if self.gateway and self.gateway.kind in FORUMS:  # its HTML is a page, with names and buttons
            return lines
        if not _quotes_are_sound(lines) and _marks_quotes(rich):
            html = self.read(rich, later)  # may raise: the plain part would pass off quoted text as new
            return html if _shown(html) else lines
        return self._in_place_of_stub(text, rich, later) or lines

    def _in_place_of_stub(self, plain: str, rich: Message, later: bool) -> list[Line]:
        """The HTML's lines if the plain text is only a stub, and otherwise none."""
        if len(plain) > _STUB_CHARACTERS:
            return []
        try:
            html = self.read(rich, later)
        except Unreadable:
            return []
        shown = _shown(html)
        return html if shown and _is_stub(plain, shown) else []


def _shown(lines: list[Line]) -> str:
    return "\n".join([text for zone, text in lines if zone is not HEADER]).strip()


def _quotes_are_sound(lines: list[Line]) -> bool:
    """There are quote marks, and no line looks as if rewrapping had cost it its own."""
    below_quotes = [below for (zone, text), below in pairwise([*lines, (NEW, "")]) if zone is QUOTED and text]
    return bool(below_quotes) and not any(zone is NEW and text for zone, text in below_quotes)


def _marks_quotes(rich: Message) -> bool:
    pages = [mime.content(part).lower() for part in rich.walk() if part.get_content_type() == "text/html"]
    return any(mark in page for page in pages for mark in _HTML_QUOTES)


def _is_stub(plain: str, shown: str) -> bool:
    """Whether the plain part is a preview, or a notice such as "use an HTML reader"."""
    words = set(_WORD.findall(plain))
    shared = words.intersection(_WORD.findall(shown))
    return 2 * len(shared) <= len(words) or len(shown) > 2 * len(plain) or shown.count("[") > plain.count("[")
