"""A mail's MIME tree, as the standard library parses it, within the limits."""

from collections.abc import Iterator
from email.feedparser import BytesFeedParser
from email.message import Message
from email.policy import Compat32
from email.utils import collapse_rfc2231_value
from itertools import count
from typing import Any, cast

from pbem import limits
from pbem.mail.controls import one_line
from pbem.mail.headers import HEAD_BYTES, body_start, read_mail
from pbem.mail.message import Mail, Unreadable

ENCLOSED_MAIL = ("message/rfc822", "message/global")
# What the library raises on a malformed RFC 2231 parameter.
BAD_PARAMETER = (ValueError, TypeError, LookupError)

# The parser keeps an object for each line. Full text and full attachments together have fewer.
_LINES = limits.TEXT_BYTES + limits.MAIL_BYTES // 60
# Its time grows with the square of the number of a header's parameters.
_WITH_PARAMETERS = ("content-type", "content-disposition")
_PARAMETERS, _PARAMETER_CHARACTERS = 50, 2000
_FEED_BYTES = 64 * 1024  # it holds several copies of what it is fed at once


class _Policy(Compat32):
    def header_fetch_parse(self, name: str, value: str) -> str:
        """Always a string, where compat32 would wrap 8-bit text in an object."""
        if name.lower() not in _WITH_PARAMETERS:
            return value
        return ";".join(value[:_PARAMETER_CHARACTERS].split(";", _PARAMETERS)[:_PARAMETERS])


class _Part(Message):
    """Stops the parser as soon as the tree grows too deep or too wide."""

    depth = 0
    numbers: Iterator[int] | None = None  # shared by the whole tree

    def attach(self, payload: Any) -> None:
        self.numbers = self.numbers or count(1)
        payload.depth, payload.numbers = self.depth + 1, self.numbers
        if payload.depth > limits.MIME_DEPTH:
            raise Unreadable("parts_too_deep", depth=limits.MIME_DEPTH)
        if next(self.numbers) > limits.MIME_PARTS:
            raise Unreadable("too_many_parts", parts=limits.MIME_PARTS)
        super().attach(payload)


_POLICY = _Policy(message_factory=_Part)


def read_parts(mail: Mail) -> Message:
    """The tree's root. It is parsed once, and then stays with the mail. Raises Unreadable."""
    kept: dict[str, Message] = vars(mail)
    if "parts" not in kept:
        start = body_start(mail.raw)
        _check_size(mail.raw, start)
        kept["parts"] = _parse(_content_headers(mail), mail.raw, start)
    return kept["parts"]


def _check_size(raw: bytes, start: int) -> None:
    if len(raw) > limits.MAIL_BYTES:
        raise Unreadable("too_large", megabytes=limits.MAIL_BYTES >> 20)
    if start > HEAD_BYTES:
        raise Unreadable("headers_too_long", kilobytes=HEAD_BYTES >> 10)
    if len(raw) > _LINES and _count_lines(raw, start) > _LINES:
        raise Unreadable("too_many_lines", lines=_LINES)


def _count_lines(raw: bytes, start: int) -> int:
    return raw.count(b"\n", start) + raw.count(b"\r", start) - raw.count(b"\r\n", start)


def _content_headers(mail: Mail) -> bytes:
    """As `read_mail` saw them. Were all parsed again, a bare CR in an unsigned one could forge a body."""
    names = ["content-type", "content-transfer-encoding"]
    if not (mail.header("content-type") or "text/").lower().startswith(("text/", "multipart/")):
        names.append("content-disposition")  # the mail is one file
    lines = [f"{name}: {one_line(mail.header(name))}\n" for name in names if mail.header(name)]
    return "".join(lines).encode() + b"\n"


def _parse(headers: bytes, raw: bytes, start: int) -> Message:
    parser = BytesFeedParser(policy=_POLICY)
    try:
        parser.feed(headers)
        for at in range(start, len(raw), _FEED_BYTES):
            parser.feed(raw[at : at + _FEED_BYTES])
        return parser.close()
    except BAD_PARAMETER as error:
        raise Unreadable("malformed_parts") from error


def children(part: Message) -> list[Message]:
    return cast(list[Message], part.get_payload()) if part.is_multipart() else []


def parameters(part: Message) -> dict[str, str]:
    """The parameters of Content-Type in lower case, such as charset and format."""
    try:
        pairs = [(name, collapse_rfc2231_value(value)) for name, value in part.get_params([])[1:]]
    except BAD_PARAMETER:
        return {}
    # compat32 leaves comments in, as in RFC 2045's own "charset=us-ascii (Plain text)".
    return {name: value.partition("(")[0].strip("\"' \t\r\n").lower() for name, value in pairs}


def is_text(part: Message, later: bool) -> bool:
    """Whether the part is the mail's own words and not a file. A `later` part has another before it.

    Apple Mail sends attached files as inline parts, but with their names.
    """
    if part.get_content_type() not in ("text/plain", "text/html"):
        return False
    disposition = part.get("content-disposition", "").lower()
    named = later and ("filename" in disposition or "name" in parameters(part))
    return not (named or disposition.startswith("attachment"))


def transfer_encoding(part: Message) -> str:
    return part.get("content-transfer-encoding", "").strip('"; \t\r\n').lower()


def content(part: Message) -> bytes:
    encoding = transfer_encoding(part)
    if encoding != part.get("content-transfer-encoding", "").lower():  # or the library would not decode
        part.replace_header("content-transfer-encoding", encoding)
    return cast(bytes | None, part.get_payload(decode=True)) or b""


def header_bytes(value: str) -> bytes:
    """What stood in the mail, for a value from a part's header."""
    return value.encode("utf-8", "surrogateescape")


def headers_of(enclosed: Message) -> Mail:
    """The headers of a mail that is enclosed in another."""
    return read_mail(header_bytes("".join(f"{name}: {value}\n" for name, value in enclosed.items())))
