"""What is remembered of mail, ours and others'."""

import zlib
from collections.abc import Iterable

from isal import isal_zlib  # zlib's format, in a fifth of its time
from msgspec import Struct

from pbem.store.model.actions import Number
from pbem.store.model.conversations import Conversation, Thread
from pbem.store.model.entries import Entry, Queued
from pbem.store.model.mailbox import Place
from pbem.store.model.people import PersonId
from pbem.store.model.troubles import Cause

OUTBOX, DEFERRED, ASIDE = "outbox", "deferred", "aside"
JUNK = "junk"  # mail from that folder, until its place among the rest comes
UNCHECKED = "unchecked"  # mail whose signature waits for DNS

_WINDOW = 32 * 1024  # how far back DEFLATE can refer (RFC 1951)


def held_for(game: str) -> str:
    """The queue of a stopped game's mail."""
    return f"held for {game}"


def pack(raw: bytes, like: bytes = b"", thoroughly: bool = False) -> bytes:
    """What it has in common with `like` takes next to no room, and unpacking needs `like` again.

    Only `thoroughly` finds words that are there in many short pieces, as when they are wrapped otherwise.
    """
    if not like:
        return isal_zlib.compress(raw, 1)
    known = like[:_WINDOW]
    packer = (
        zlib.compressobj(3, memLevel=6, zdict=known) if thoroughly else isal_zlib.compressobj(1, zdict=known)
    )
    return packer.compress(raw) + packer.flush()


def unpack(packed: bytes, like: bytes = b"") -> bytes:
    if not like:
        return isal_zlib.decompress(packed)
    return isal_zlib.decompressobj(zdict=like[:_WINDOW]).decompress(packed)


class Handled(Entry):
    """Something that must be done only once, such as noting a bounce or a stranger's mail."""

    id: str

    def keys(self) -> Iterable[str]:
        return (f"handled {self.id}",)


class SeenMail(Entry):
    """A post that has been dealt with."""

    id: str
    author: PersonId | None = None  # none if it was not proven
    tags: str = ""  # a fingerprint, to tell a second delivery from another mail under the same id
    conversation: Conversation | None = None  # with none, a reply is judged as a fresh mail
    arrived: float = 0
    addressed: tuple[PersonId, ...] = ()  # members whom its To and Cc named, if any, and then its author too
    words: str = ""  # a fingerprint, which starts with the route that it came by

    def keys(self) -> Iterable[str]:
        return (f"seen {self.id}",)


class SignedContent(Entry):
    """What a valid signature covered, and the Message-ID under which it first came."""

    content: str
    id: str
    game: str = ""  # that it counted in, if this is the mailbox's record

    def keys(self) -> Iterable[str]:
        return (f"signed {self.content}",)


class Passages(Entry):
    """Fingerprints of tags among their words, by which a repeat is known."""

    prints: tuple[str, ...]
    author: PersonId | None = None  # none for our own text
    at: float = 0
    open: bool = False  # nothing came of it, so its author may send it again
    to_copy: bool = False  # from a correction
    gateway: bool = False

    def keys(self) -> Iterable[str]:
        return self.prints


class OtherSide(Struct, frozen=True, array_like=True):
    """Whose post a private mail passes on, and the thread in which they wrote it."""

    person: PersonId
    thread: Thread = Thread()
    words: str = ""  # if they were private, so that an answer may quote them


class SentMail(Entry):
    """A mail of ours, and what a reply to it means. The token of a mail to one person is their key."""

    token: str
    at: float
    to: PersonId | None = None  # none for a mail that several share
    conversation: Conversation | None = None  # that a reply joins; with none, it is judged as a fresh mail
    about: tuple[Number, ...] = ()  # what a bare answer settles
    listed: tuple[Number, ...] = ()  # what "all ok" settles besides
    questions: tuple[str, ...] = ()
    retired: bool = False  # others have seen its key
    is_copy: bool = False  # one person's own copy of a shared mail
    is_request: bool = False  # it asks for a ruling
    has_post: bool = False  # it is also its reader's only copy of a shared mail
    invites_try: bool = False  # it refuses an action that the table saw declared
    other: OtherSide | None = None
    note: str = ""  # the referee's, at the end of a player's copy
    follows: str = ""  # the token of a correction, whose post was still kept as this was sent

    def keys(self) -> Iterable[str]:
        return (f"sent {self.token}",)


class Carried(Struct, frozen=True):
    """A post's files, which a waiting mail only refers to."""

    names: tuple[str, ...]
    author: PersonId | None
    bare: bytes  # the mail without them, compressed; empty if this is that mail
    server_said: str = ""  # in refusing them


class OutgoingMail(Queued):
    recipients: tuple[str, ...]
    mail: bytes  # compressed
    written: float
    attempts: int = 0
    singled_out: bool = False  # the server has put it off while it took other mail
    breaks_off: bool = False  # the server hung up on it
    carried: Carried | None = None
    like: str = ""  # the `digest` of the mail with whose help it is compressed
    story: str = ""  # the `digest` of the StoryPost with whose help it is, too
    digest: str = ""  # of its bytes, if others are compressed with its help

    def keys(self) -> Iterable[str]:
        return (f"{self.queue} {self.id}", *([f"bytes {self.digest}"] if self.digest else []))


class Retry(Queued):
    """Takes the place of an OutgoingMail in its queue, with all of it that an attempt changes."""

    recipients: tuple[str, ...]
    attempts: int = 0
    singled_out: bool = False
    breaks_off: bool = False


class ReadMail(Entry):
    """Fingerprints of mail that the mailbox has read, and the game that each went to."""

    prints: tuple[str, ...]
    game: str = ""

    def keys(self) -> Iterable[str]:
        return self.prints


class KeptMail(Queued):
    """Incoming mail that waits, or is set aside."""

    mail: bytes  # compressed
    arrived: float
    cause: Cause
    sender: str = ""
    game: str = ""
    oversize: bool = False
    place: Place | None = None  # where the rest is, if only its headers are kept

    def keys(self) -> Iterable[str]:
        return (f"{self.queue} {self.id}",)
