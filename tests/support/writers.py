"""Posts as several mail programs write them."""

import email.policy
import struct
import zlib
from email.message import EmailMessage
from html import escape

from tests.support.table import Sent

WROTE = "On Fri, 15 Jan 2027 at 08:00, The Derelict <game@example.org> wrote:"
OUTLOOK = (
    "From: The Derelict <game@example.org>\nSent: Friday, January 15, 2027 8:00 AM\n"
    "To: Ann <ann@example.org>\nSubject: Re: Turn 1"
)


def png(width=4, height=4, shade=0):
    """A picture that a browser shows."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rows = (
        b"\0" + bytes((shade + 60 + 90 * ((x // 20 + y // 20) % 2)) % 256 for x in range(width))
        for y in range(height)
    )
    head = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", zlib.compress(b"".join(rows))) + chunk(b"IEND", b"")


def rich(game, sender, text=None, html=None, files=(), pictures=(), **options):
    """A mail's bytes. Each file is a name and content, and a picture's name is also its Content-ID."""
    mail = email.message_from_bytes(
        game.write(sender, text or "", **options),
        EmailMessage,
        policy=email.policy.SMTP.clone(max_line_length=998),
    )
    if html is not None:
        (mail.set_content if text is None else mail.add_alternative)(html, subtype="html")
        page = mail.get_body(("html",))
        for name, content in pictures:
            page.add_related(content, "image", "png", cid=f"<{name}>", filename=name, disposition="inline")
    for name, content in files:
        kind = {"png": "image/png", "txt": "text/plain", "html": "text/html"}.get(name.rpartition(".")[2])
        mail.add_attachment(content, *(kind or "application/pdf").split("/"), filename=name)
    return mail.as_bytes()


def send(game, *arguments, **options):
    return game.deliver(rich(game, *arguments, **options))


def quote(text):
    return "".join(f"> {line}\n" for line in text.splitlines())


def as_divs(text):
    return "".join(f"<div>{escape(line) or '<br>'}</div>" for line in text.split("\n"))


def files_of(mail: Sent):
    parts = (part for part in mail.message.walk() if part.get_filename())
    return {part.get_filename(): part.get_payload(decode=True) for part in parts}
