"""Mail as the people at the table write it."""

import base64
import binascii
import re
from email.header import decode_header, make_header
from email.parser import BytesHeaderParser
from email.utils import formatdate
from random import Random

from tests.bench import prose

GAME, REFEREE = "game@game.test", "rhea@sink.test"
SPAMMERS = "spam.test"
NAMES = ("Ann", "Bob", "Cat", "Dan")
PLAYERS = tuple(f"{name.lower()}@sink.test" for name in NAMES)

BOTH = ("plain", "html")  # the parts that most mail programs send

_SPEECH, _STRESSED = re.compile("“.*?”"), re.compile(r"\b(?:hatch|airlock|beacon|valve|alarm)\b")
_CHARACTERS = 4100
_QUOTED = 0.3  # of a reply


def header(raw, name):
    value = BytesHeaderParser().parsebytes(raw.partition(b"\r\n\r\n")[0])[name] or ""
    return str(make_header(decode_header(re.sub(r"\r?\n", "", value)))).strip()


class Writer:
    """The same seed writes the same mail, but for its date."""

    def __init__(self, seed, now):
        self.random, self._seed, self._now = Random(seed), seed, now
        self._count, self._last = 0, None

    def post(self, sender, tag, to=GAME, parts=BOTH, characters=_CHARACTERS, styled=False, file=0):
        """A pose with one tag. One in three answers the post before, and quotes part of it.

        `file` is the size of an attachment.
        """
        random, quoted = self.random, int(characters * _QUOTED)
        parent = self._last if random.random() < 1 / 3 else None
        pose = prose.paragraphs(random, characters - quoted * bool(parent))
        place = random.randrange(len(pose))
        # A tag beside the very words of an earlier post, on either side, would be taken for a quotation.
        before, after = random.randrange(10**12), random.randrange(10**12)
        pose[place] += f" The dial read {before}. {tag} Then {after}. {prose.sentence(random)}"
        bodies, more = {"plain": prose.wrapped(pose), "html": _html(pose, styled)}, ""
        if parent:
            id, author, words = parent
            more = f"In-Reply-To: {id}\nReferences: {id}\n"
            said, words = f"On {formatdate(self._now())}, {author} wrote:", words[:quoted].rsplit(" ", 1)[:1]
            bodies["plain"] += f"\n{said}\n{_quoted(prose.wrapped(words))}"
            bodies["html"] += f'<div class="gmail_quote">{said}<blockquote>{_html(words)}</blockquote></div>'
        body = _multipart("alternative", [_text(each, bodies[each]) for each in parts])
        if file:
            body = _multipart("mixed", [body, _file(random.randbytes(file))])
        raw = self._mail(sender, to, "Re: " * bool(parent) + "Aboard the wreck", body, more)
        self._last = self._id, sender, " ".join(pose[place:] + pose[:place])
        return raw

    def pose(self, tag):
        return f"{prose.wrapped(prose.paragraphs(self.random, _CHARACTERS))}\n{tag}"

    def answer(self, mails, words):
        """The referee's, to their own among these."""
        return self.reply(REFEREE, next(raw for recipients, raw in mails if recipients == (REFEREE,)), words)

    def spam(self):
        """From a new stranger each time, to the mailbox and to no game of it."""
        pitch = _text("plain", prose.wrapped(prose.paragraphs(self.random, 1000)))
        return self._mail(f"{self._seed}{self._count}@{SPAMMERS}", GAME, "An offer", pitch, "")

    def reply(self, sender, parent, words):
        """Words in answer to one of the daemon's mails."""
        id = header(parent, "Message-ID")
        body = f"{words}\n\n-- \n{prose.sentence(self.random)}\n"
        more = f"In-Reply-To: {id}\nReferences: {id}\n"
        subject = header(parent, "Subject").encode("ascii", "replace").decode()
        return self._mail(sender, GAME, f"Re: {subject}", _text("plain", body), more)

    @property
    def _id(self):
        return f"<{self._seed}.{self._count}@sink.test>"

    def _mail(self, sender, to, subject, body, more):
        self._count += 1
        head = (
            f"From: {sender.partition('@')[0].title()} <{sender}>\nTo: {to}\nSubject: {subject}\n"
            f"Date: {formatdate(self._now())}\nMessage-ID: {self._id}\n{more}MIME-Version: 1.0\n"
        )
        return (head + body).encode().replace(b"\n", b"\r\n")


def _text(subtype, text):
    return (
        f"Content-Type: text/{subtype}; charset=utf-8\nContent-Transfer-Encoding: quoted-printable\n\n"
        + binascii.b2a_qp(text.encode()).decode()
    )


def _file(content):
    return (
        'Content-Type: application/pdf\nContent-Disposition: attachment; filename="deck plan.pdf"\n'
        f"Content-Transfer-Encoding: base64\n\n{base64.encodebytes(content).decode()}"
    )


def _multipart(subtype, parts):
    if len(parts) == 1:
        return parts[0]
    inside = "".join(f"--=_{subtype}\n{part}\n" for part in parts)
    return f'Content-Type: multipart/{subtype}; boundary="=_{subtype}"\n\n{inside}--=_{subtype}--\n'


def _html(paragraphs, styled=False):
    if styled:
        paragraphs = [
            _SPEECH.sub(r"<i>\g<0></i>", _STRESSED.sub(r"<b>\g<0></b>", each)) for each in paragraphs
        ]
    return "".join(f'<div dir="ltr">{each}</div><div><br></div>\n' for each in paragraphs)


def _quoted(text):
    return "".join(f"> {line}\n" for line in text.splitlines())
