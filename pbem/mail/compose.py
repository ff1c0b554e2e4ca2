"""Writing a mail as 7-bit bytes with CRLF line ends. The same draft always gives the same bytes."""

import base64
import binascii
import re
from collections.abc import Callable, Mapping, Sequence
from email.header import Header
from email.message import Message
from email.policy import Compat32
from email.utils import formataddr, formatdate
from functools import lru_cache
from io import BytesIO

from msgspec import Struct

from pbem.mail.addresses import domain_of
from pbem.mail.controls import one_line
from pbem.store.model.posts import File

# Neither quoted-printable nor base64 can hold "=_" (RFC 2045 §6.7), so no text can end its part early.
_ALTERNATIVE, _MIXED, _RELATED = "=_pbem_alternative", "=_pbem_mixed", "=_pbem_related"
_STORED = re.compile(rb"(?<=\r\n\r\n)=_pbem_file ([0-9a-f]{64})")  # where a stored file belongs
_QUOTED_PRINTABLE = "Content-Transfer-Encoding: quoted-printable"
_BEFORE_TEXT = f"text/plain; charset=utf-8\r\n{_QUOTED_PRINTABLE}\r\n\r\n".encode()
_ENCODED_AT_ONCE = 57 * 10_000  # whole lines of base64
# At the usual 78 columns, a long Message-ID would be moved off its header's line, which breaks threads.
_COLUMNS = 998
_POLICY = Compat32(max_line_length=_COLUMNS)
_LINES = re.compile(r"(?s).{0,1000}[^\n]*\n")


class Attachment(Struct, frozen=True):
    name: str
    content_type: str
    content: bytes


class Draft(Struct, frozen=True, kw_only=True):
    sender: tuple[str, str]  # name and address
    to: tuple[str, str]
    subject: str
    message_id: str
    date: float
    text: str
    html: str = ""
    in_reply_to: str = ""
    references: tuple[str, ...] = ()
    auto_submitted: str = ""  # RFC 3834 §5
    hushes_responders: bool = True  # Discourse may take that header for the mark of one
    attachments: tuple[Attachment, ...] = ()
    files: tuple[File, ...] = ()  # only referred to, until `with_files`


def compose(draft: Draft) -> bytes:
    """The library's Generator would write the same, line by line and at five times the cost."""
    return (_folded(_headers(draft)) + _body(draft)).encode("ascii").replace(b"\n", b"\r\n")


def with_files(mail: bytes, read: Callable[[str], bytes | None]) -> bytes:
    """A composed mail with the content of its files. Raises FileNotFoundError if `read` lacks one."""
    written = BytesIO()
    for n, piece in enumerate(_STORED.split(mail)):
        if not n % 2:
            written.write(piece)
        elif (content := read(piece.decode())) is None:
            raise FileNotFoundError(piece.decode())
        else:
            for at in range(0, len(content), _ENCODED_AT_ONCE):
                written.write(base64.encodebytes(content[at : at + _ENCODED_AT_ONCE]).replace(b"\n", b"\r\n"))
    return written.getvalue()


def text_of(mail: bytes) -> str:
    """The plain text of a mail that `compose` wrote, at a tenth of the cost of parsing it."""
    text = mail.partition(_BEFORE_TEXT)[2].partition(b"\r\n--=_pbem")[0]
    return binascii.a2b_qp(text).decode(errors="replace").replace("\r", "")


def _headers(draft: Draft) -> dict[str, str]:
    return {
        "From": _address(*draft.sender),
        "To": _address(*draft.to),
        "Subject": _subject(draft.subject),
        "Date": _date(int(draft.date)),
        "Message-ID": one_line(draft.message_id),
        "In-Reply-To": one_line(draft.in_reply_to),
        "References": "\n ".join(filter(None, map(one_line, draft.references))),
        "Auto-Submitted": one_line(draft.auto_submitted),
        "X-Auto-Response-Suppress": "OOF, AutoReply" if draft.hushes_responders else "",
        "MIME-Version": "1.0",
    }


@lru_cache(maxsize=1)
def _date(second: int) -> str:
    return formatdate(second, usegmt=True).replace("GMT", "+0000")


def ascii_domain(address: str) -> str:
    """RFC 5890. Raises UnicodeError if the domain has no such form."""
    if (domain := domain_of(address)).isascii():
        return domain
    import idna  # the standard codec follows IDNA 2003, which sends straße.de to strasse.de

    return idna.encode(domain, uts46=True).decode()


@lru_cache(maxsize=64)
def _address(name: str, email: str) -> str:
    local = email.rpartition("@")[0]
    try:
        email = f"{local}@{ascii_domain(email)}"
        email.encode("ascii")
    except UnicodeError:  # it needs SMTPUTF8 or is no address, so only the envelope carries it
        return "undisclosed-recipients:;"
    shown = "".join(filter(str.isprintable, " ".join(name.split())))[:100]
    # Readers decode what looks like an encoded word, even between quotes.
    return formataddr((shown.replace("=?", "= ?"), one_line(email)))


def _subject(text: str) -> str:
    text = " ".join(text.split())[:300]
    if text.isascii() and text.isprintable() and "=?" not in text:
        return text
    return Header(text, "utf-8", header_name="Subject").encode()


def _folded(headers: Mapping[str, str]) -> str:
    return "".join([_header(name, value) for name, value in headers.items() if value])


def _header(name: str, value: str) -> str:
    """Most headers need no folding, and the library is slow to find that out."""
    line = f"{name}: {value}"
    fits = len(line) < _COLUMNS and line.isascii() and line.replace("\n ", " ").isprintable()
    return f"{line}\n" if fits else _POLICY.fold(name, value)


def _body(draft: Draft) -> str:
    pictures = [file for file in draft.files if file.content_id and draft.html]
    attached: list[Attachment | File] = [
        *draft.attachments,
        *(file for file in draft.files if file not in pictures),
    ]
    body = _text("plain", draft.text)
    if draft.html:
        body = _multipart("alternative", _ALTERNATIVE, [body, _text("html", draft.html)])
    body = _beside(body, pictures, 'related; type="multipart/alternative"', _RELATED)
    return _beside(body, attached, "mixed", _MIXED)


def _beside(part: str, files: Sequence[Attachment | File], subtype: str, boundary: str) -> str:
    others = [_file(each, shown=boundary == _RELATED) for each in files]
    return _multipart(subtype, boundary, [part, *others]) if files else part


def _multipart(subtype: str, boundary: str, parts: Sequence[str]) -> str:
    inside = "".join([f"\n--{boundary}\n{part}" for part in parts])
    return f'Content-Type: multipart/{subtype}; boundary="{boundary}"\n{inside}\n--{boundary}--\n'


def _text(subtype: str, text: str) -> str:
    lines = text.replace("\r", "").rstrip("\n") + "\n"
    encoded = "".join(map(_quoted_printable, _LINES.findall(lines)))
    return f"Content-Type: text/{subtype}; charset=utf-8\n{_QUOTED_PRINTABLE}\n\n{encoded}"


@lru_cache(maxsize=16)  # a referee's copy differs from the players' mail only at its end
def _quoted_printable(lines: str) -> str:
    return binascii.b2a_qp(lines.encode(errors="replace")).decode("ascii")


def _file(file: Attachment | File, shown: bool) -> str:
    part = Message()
    part["Content-Type"] = one_line(file.content_type)
    part["Content-Transfer-Encoding"] = "base64"
    part.add_header("Content-Disposition", "inline" if shown else "attachment", filename=one_line(file.name))
    if isinstance(file, Attachment):
        content = base64.encodebytes(file.content).decode("ascii")
    else:
        part["Content-ID"] = f"<{file.content_id}>" if shown else ""
        content = f"=_pbem_file {file.digest}"
    return f"{_folded(dict(part.items()))}\n{content}"
