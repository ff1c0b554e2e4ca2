"""A mail's attachments and inline pictures."""

from collections.abc import Iterator
from email.message import Message

from msgspec import Struct

from pbem.mail import mime
from pbem.mail.addresses import decode_words
from pbem.mail.charsets import decode
from pbem.mail.controls import one_line
from pbem.mail.message import Mail

_NAME_CHARACTERS = 255
_SIGNATURES = ("application/pgp-signature", "application/pkcs7-signature", "application/x-pkcs7-signature")


class MailFile(Struct, frozen=True):
    name: str  # on one line, and empty if it has none. The sender chose it, so it is not safe as a path
    content_type: str  # lower case, without parameters
    size: int  # in bytes, once decoded


def read_files(mail: Mail) -> tuple[MailFile, ...]:
    """In the mail's order, with those of any mail that it encloses. Raises Unreadable."""
    return tuple(
        MailFile(_name(part), _content_type(part), _size(part)) for part in _file_parts(mime.read_parts(mail))
    )


def _file_parts(part: Message, later: bool = False) -> Iterator[Message]:
    kind = part.get_content_type()
    if not part.is_multipart():
        if not mime.is_text(part, later) and not kind.startswith("multipart/"):
            yield part
        return
    for index, child in enumerate(mime.children(part)):
        if not _is_added_by_program(child, kind):
            follows = later or (index > 0 and kind != "multipart/alternative")
            yield from _file_parts(child, follows and kind not in mime.ENCLOSED_MAIL)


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
    return decode_words(name)[:_NAME_CHARACTERS]  # Gmail and Outlook use encoded words here


def _content_type(part: Message) -> str:
    return one_line(part.get_content_type())[:_NAME_CHARACTERS]


def _size(part: Message) -> int:
    if mime.transfer_encoding(part) != "base64":
        return len(mime.content(part))
    try:
        text = str(part.get_payload())  # decoding would take several times the file's size in memory
    except mime.BAD_PARAMETER:
        return len(mime.content(part))
    return (len(text) - sum(map(text.count, "\r\n\t ="))) * 3 // 4
