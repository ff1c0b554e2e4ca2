"""A mail's bytes to its headers. Nothing here raises, however odd the mail."""

import hashlib
import re
from email.parser import HeaderParser

from pbem.mail.addresses import decode_words, read_addresses
from pbem.mail.charsets import decode
from pbem.mail.message import Address, Mail

HEAD_BYTES = 256 * 1024

_BLANK_LINE = re.compile(rb"\n\r?\n")
_ID = re.compile(r"<[!-;=?-~]{1,900}+>")
_DELIVERED_TO = ("delivered-to", "x-original-to", "envelope-to", "x-envelope-to", "x-delivered-to")
# What the author's program wrote, as against what is added on the way.
_AUTHORED = ("from", "to", "cc", "date", "subject", "in-reply-to")


def read_mail(raw: bytes) -> Mail:
    if b"\n" not in raw:  # a file saved with old Mac line ends
        raw = raw.replace(b"\r", b"\n")
    start = body_start(raw)
    headers = _parse(raw[: min(start, HEAD_BYTES)])

    def emails(*names: str) -> tuple[str, ...]:
        values = [value for name in names for value in headers.get(name, ())]
        return tuple(dict.fromkeys([address.email for address in read_addresses(values)]))

    return Mail(
        raw=raw,
        message_id=read_id(headers.get("message-id", [""])[0]) or _derived_id(headers, raw[start:]),
        sender=_sender(headers.get("from", [])),
        recipients=emails("to", "cc"),
        delivered_to=emails(*_DELIVERED_TO),
        subject=decode_words(headers.get("subject", [""])[0]),
        references=_references(headers),
        headers=headers,
    )


def _parse(head: bytes) -> dict[str, list[str]]:
    # The parser would end a line at a bare CR, which DKIM and mail servers do not.
    text = decode(head).replace("\r\n", "\n").replace("\r", " ")
    headers: dict[str, list[str]] = {}
    for name, value in HeaderParser().parsestr(text).items():
        headers.setdefault(name.lower(), []).append(value.replace("\n", "").strip())
    return headers


def body_start(raw: bytes) -> int:
    if raw.startswith((b"\n", b"\r\n")):
        return raw.index(b"\n") + 1
    blank = _BLANK_LINE.search(raw)
    return blank.end() if blank else len(raw)


def read_id(value: str) -> str:
    """The message id in a header's value, or "". Some programs leave out the angle brackets."""
    found = _ID.search(value) or ("@" in value and _ID.fullmatch(f"<{value}>"))
    return found[0] if found else ""


def _sender(values: list[str]) -> Address:
    addresses = read_addresses(values)
    return addresses[0] if len(values) == len(addresses) == 1 else Address("", "")


def _references(headers: dict[str, list[str]]) -> tuple[str, ...]:
    parent = _ids(headers.get("in-reply-to", []))[:1]
    older = dict.fromkeys(_ids(headers.get("references", [])))
    return (*[each for each in older if each not in parent], *parent)


def _ids(values: list[str]) -> list[str]:
    text = " ".join(values)
    if "=?" in text:  # some libraries fold a long id into encoded words
        text = decode_words(text)
    return _ID.findall(text) or [found for word in text.split()[:1] if (found := read_id(word))]


def _derived_id(headers: dict[str, list[str]], body: bytes) -> str:
    authored = [" ".join(headers.get(name, ())).split() for name in _AUTHORED]
    digest = hashlib.sha256(ascii(authored).encode() + body.replace(b"\r\n", b"\n").rstrip())
    return f"<{digest.hexdigest()[:32]}@no-id.invalid>"
