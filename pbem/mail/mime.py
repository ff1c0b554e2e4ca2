"""A mail's MIME tree, within the limits.

The standard library decodes each part, but the mail is cut into parts here: its parser takes every line
through Python, and compiles a pattern for each new boundary.
"""

import re
from collections.abc import Iterable, Iterator
from email.message import Message
from email.policy import Compat32
from email.utils import collapse_rfc2231_value
from typing import cast

from pbem import limits
from pbem.mail.controls import one_line
from pbem.mail.headers import HEAD_BYTES, body_start, read_fields, read_mail
from pbem.mail.message import Mail, Unreadable

ENCLOSED_MAIL = ("message/rfc822", "message/global")
# What the library raises on a malformed RFC 2231 parameter.
BAD_PARAMETER = (ValueError, TypeError, LookupError)

# Any line may be a header, which is an object. Full text and full attachments together have fewer.
_LINES = limits.TEXT_BYTES + limits.MAIL_BYTES // 60
# The library's time grows with the square of the number of a header's parameters.
_WITH_PARAMETERS = ("content-type", "content-disposition")
_PARAMETERS, _PARAMETER_CHARACTERS = 50, 2000
# Lines that open with a boundary. A part's may open with those of all the parts that it lies in.
_BOUNDARIES = 2 * limits.MIME_PARTS * limits.MIME_DEPTH
_AFTER_BOUNDARY = re.compile(rb"(--)?[ \t\r]*+(?:\n|\Z)")
_REPORT = "message/delivery-status"  # blocks of headers (RFC 3464 section 2.1)
_BLOCK = re.compile(rb"(?:(?!\r?\n).++\n?)++")  # of lines that are not blank


class _Policy(Compat32):
    def header_fetch_parse(self, name: str, value: str) -> str:
        """Always a string, where compat32 would wrap 8-bit text in an object."""
        if name.lower() not in _WITH_PARAMETERS:
            return value
        return ";".join(value[:_PARAMETER_CHARACTERS].split(";", _PARAMETERS)[:_PARAMETERS])


_POLICY = _Policy()


def read_parts(mail: Mail) -> Message:
    """The tree's root. It is parsed once, and then stays with the mail. Raises Unreadable."""
    kept: dict[str, Message] = vars(mail)
    if "parts" not in kept:
        start = body_start(mail.raw)
        _check_size(mail.raw, start)
        kept["parts"] = _parse(mail, start)
    return kept["parts"]


def _check_size(raw: bytes, start: int) -> None:
    if len(raw) > limits.MAIL_BYTES:
        raise Unreadable("too_large", megabytes=limits.MAIL_BYTES >> 20)
    if start > HEAD_BYTES:
        raise Unreadable("headers_too_long", kilobytes=HEAD_BYTES >> 10)
    if len(raw) > _LINES and raw.count(b"\n", start) > _LINES:
        raise Unreadable("too_many_lines", lines=_LINES)


def _content_headers(mail: Mail) -> list[tuple[bytes, bytes]]:
    names = ["content-type", "content-transfer-encoding"]
    if not (mail.header("content-type") or "text/").lower().startswith(("text/", "multipart/")):
        names.append("content-disposition")  # the mail is one file
    return [(name.encode(), one_line(mail.header(name)).encode()) for name in names if mail.header(name)]


def _parse(mail: Mail, start: int) -> Message:
    try:
        return _Tree(mail.raw).part(_content_headers(mail), start, len(mail.raw))
    except BAD_PARAMETER as error:
        raise Unreadable("malformed_parts") from error


class _Tree:
    def __init__(self, raw: bytes) -> None:
        self._raw, self._count, self._boundaries = raw, 0, 0

    def part(
        self, fields: list[tuple[bytes, bytes]], start: int, end: int, above: tuple[str, ...] = ()
    ) -> Message:
        """`above` has the types of the parts that it lies in."""
        part = Message(_POLICY)
        for name, value in fields:
            part[name.decode()] = _as_text(value.rstrip(b"\r"))
        if above[-1:] == ("multipart/digest",):
            part.set_default_type("message/rfc822")
        within = (*above, kind := part.get_content_type())
        for first, last in self._inside(part, kind, start, end):
            self._count_in(len(within))
            part.attach(self.part(*read_fields(self._raw, first, last), last, within))
        if not part.is_multipart():
            part.set_payload([] if kind == _REPORT else _as_text(memoryview(self._raw)[start:end]))
        return part

    def _count_in(self, depth: int) -> None:
        self._count += 1
        if depth > limits.MIME_DEPTH:
            raise Unreadable("parts_too_deep", depth=limits.MIME_DEPTH)
        if self._count > limits.MIME_PARTS:
            raise Unreadable("too_many_parts", parts=limits.MIME_PARTS)

    def _count_boundary(self) -> None:
        self._boundaries += 1
        if self._boundaries > _BOUNDARIES:
            raise Unreadable("malformed_parts")

    def _inside(self, part: Message, kind: str, start: int, end: int) -> Iterable[tuple[int, int]]:
        if kind == _REPORT:
            return (block.span() for block in _BLOCK.finditer(self._raw, start, end))
        if kind.startswith("message/"):
            return [(start, end)]
        boundary = part.get_boundary() if kind.startswith("multipart/") else None
        return () if boundary is None else self._between(b"\n--" + header_bytes(boundary), start, end)

    def _between(self, delimiter: bytes, start: int, end: int) -> Iterator[tuple[int, int]]:
        """RFC 2046 section 5.1.1: the line end before a boundary belongs to it. The last may be missing."""
        raw, opened, at = self._raw, None, start - 1
        while (at := raw.find(delimiter, at, end)) >= 0:
            self._count_boundary()
            rest = _AFTER_BOUNDARY.match(raw, at + len(delimiter), end)
            if rest and opened is not None and opened <= at:
                yield opened, max(opened, at - raw.endswith(b"\r", 0, at))
            if rest and rest[1]:
                return
            opened, at = rest.end() if rest else opened, at + 1
        if opened is not None:
            yield opened, end


def _as_text(data: bytes | memoryview) -> str:
    """As the library holds bytes."""
    return str(data, "ascii", "surrogateescape")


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
