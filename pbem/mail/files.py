"""A mail's attachments and inline pictures."""

import binascii
import re
from collections.abc import Iterator
from email.errors import MessageError
from email.message import Message
from urllib.parse import unquote

from msgspec import Struct

from pbem import limits
from pbem.mail import mime
from pbem.mail.addresses import decode_words
from pbem.mail.charsets import decode
from pbem.mail.message import Mail, Unreadable

_NAME_CHARACTERS = 150
_SIGNATURES = ("application/pgp-signature", "application/pkcs7-signature", "application/x-pkcs7-signature")
_TYPE = re.compile(r"[a-z]{1,20}/[a-z0-9.+_-]{1,100}")
_EMBEDDED = re.compile(rb"data:(image/[\w.+-]{1,20});base64,([\w+/=\r\n]++)")
_BASE64 = re.compile(r"[A-Za-z0-9+/=\s]*+")


class MailFile(Struct, frozen=True):
    name: str  # on one line. The sender chose it, so it is not safe as a path
    content_type: str  # lower case, without parameters
    part: Message
    enclosed: bool = False  # in a mail that this one encloses
    is_emoji: bool = False  # the text has the character itself

    @property
    def addresses(self) -> list[str]:
        """By which the mail's HTML may show it."""
        id, location = (
            self.part.get(name, "").strip("<> \t\r\n") for name in ("content-id", "content-location")
        )
        return [unquote(each) for each in (id and f"cid:{id}", location) if each]

    @property
    def print(self) -> str:
        """Enough to tell it from another, without decoding it."""
        payload = str(self.part.get_payload())
        return f"{self.name} {len(payload)} {payload[-200:]}"

    def content(self) -> bytes:
        payload = self.part.get_payload() if mime.transfer_encoding(self.part) == "base64" else None
        if isinstance(payload, str) and payload.isascii() and _BASE64.fullmatch(payload):
            try:  # the library's way takes several times the file's size in memory
                return binascii.a2b_base64(payload)
            except binascii.Error:
                pass
        return mime.content(self.part)


def read_files(mail: Mail, afresh: bool = False) -> list[MailFile]:
    """In the mail's order. They stay with the mail, and reading its HTML adds those embedded there.

    Raises Unreadable.
    """
    kept: dict[str, list[MailFile]] = vars(mail)
    if afresh or "files" not in kept:
        kept["files"] = [_file(*each) for each in _file_parts(mime.read_parts(mail))]
    return kept["files"]


def take_embedded(html: bytes, files: list[MailFile]) -> bytes:
    """Moves the pictures that stand in the HTML itself to `files`."""

    def take(found: re.Match[bytes]) -> bytes:
        if len(files) >= limits.MIME_PARTS:
            raise Unreadable("too_many_parts", parts=limits.MIME_PARTS)
        part, id = Message(), f"embedded-{len(files)}"
        part["Content-Type"], part["Content-ID"] = found[1].decode(), id
        part["Content-Transfer-Encoding"] = "base64"
        part.set_payload(found[2].decode())
        files.append(_file(part))
        return f"cid:{id}".encode()

    return _EMBEDDED.sub(take, html)


def as_file(enclosed: Message) -> MailFile:
    """A mail that cannot be read, for its recipients' own programs to try."""
    part = Message()
    head = "".join(f"{name}: {value}\r\n" for name, value in enclosed.items())
    part["Content-Transfer-Encoding"] = "base64"
    try:
        content = enclosed.as_bytes()
    except (*mime.BAD_PARAMETER, MessageError):
        content = mime.header_bytes(f"{head}\r\n")
    part.set_payload(binascii.b2a_base64(content).decode())
    return MailFile("message.eml", "application/octet-stream", part, enclosed=True)


def _file(part: Message, enclosed: bool = False) -> MailFile:
    kind = part.get_content_type()
    if not _TYPE.fullmatch(kind) or kind.startswith(("message/", "multipart/")):  # these may not be base64
        kind = "application/octet-stream"
    name = _name(part) or kind.partition("/")[0] + _extension(kind)
    return MailFile(name, kind, part, enclosed)


def _extension(kind: str) -> str:
    from mimetypes import guess_extension  # nearly every file has a name

    return guess_extension(kind) or ""


def _file_parts(part: Message, later: bool = False, enclosed: bool = False) -> Iterator[tuple[Message, bool]]:
    kind = part.get_content_type()
    if not part.is_multipart():
        if not mime.is_text(part, later) and not kind.startswith("multipart/"):
            yield part, enclosed
        return
    encloses = kind in mime.ENCLOSED_MAIL
    for index, child in enumerate(mime.children(part)):
        if not _is_added_by_program(child, kind):
            follows = later or (index > 0 and kind != "multipart/alternative")
            yield from _file_parts(child, follows and not encloses, enclosed or encloses)


def _is_added_by_program(part: Message, container: str) -> bool:
    """The mail's signature, or its text in another form."""
    if container == "multipart/signed":
        return part.get_content_type() in _SIGNATURES
    return container == "multipart/alternative" and part.get_content_maintype() == "text"


def _name(part: Message) -> str:
    try:
        name = decode(mime.header_bytes(part.get_filename("")))
    except mime.BAD_PARAMETER:
        return ""
    return decode_words(name)[-_NAME_CHARACTERS:]  # Gmail and Outlook use encoded words here
