"""A shared mail is stored as its differences from a sample and from its entry in the story, which has its
words. A referee's copy is stored as its differences from that mail.

Each is found by a digest of its content, since a later mail may take over an id.
"""

from collections import OrderedDict
from hashlib import sha256
from typing import Any, NamedTuple, TypeVar

from msgspec import structs

from pbem.moderator.hosted_game import HostedGame
from pbem.store.disk import damaged
from pbem.store.journal import JOURNAL
from pbem.store.model.mail import OutgoingMail, pack, unpack
from pbem.store.model.story import StoryPost
from pbem.store.store import Store

E = TypeVar("E", OutgoingMail, StoryPost)

_LONGEST_SAMPLE = 16_000  # bytes; in a longer mail the layout would be out of the packer's reach
_RECENT = 4

# The sample is wanted for every mail, and a copy is sent right after the mail that it is like.
_recent: OrderedDict[tuple[Store[Any], str], bytes] = OrderedDict()


class Packed(NamedTuple):
    """Those fields of an OutgoingMail."""

    mail: bytes
    like: str = ""
    story: str = ""
    digest: str = ""


class Packer:
    """For the mails that say one thing to several people. Each must be stored, and `story` before them."""

    def __init__(self, hosted: HostedGame, story: StoryPost | None = None) -> None:
        self._hosted, self._story = hosted, story
        self._first: tuple[str, bytes] | None = None

    def pack(self, raw: bytes) -> Packed:
        if self._first:
            return Packed(pack(raw, self._first[1]), like=self._first[0])
        state, digest, story = self._hosted.state, _digest(raw), self._story
        self._first = digest, raw
        if not state.sample_mail and len(raw) <= _LONGEST_SAMPLE:
            state.sample_mail = digest
        like = "" if digest == state.sample_mail else state.sample_mail  # it must not depend on itself
        known = _bytes_of(self._hosted.store, like) + (_words_of(story) if story else b"")
        return Packed(pack(raw, known, thoroughly=True), like, story.digest if story else "", digest)


def with_digest(story: StoryPost) -> StoryPost:
    return structs.replace(story, digest=_digest(_words_of(story)))


def unpacked(store: Store[Any], mail: OutgoingMail) -> bytes:
    words = _words_of(_stored(store, f"story {mail.story}", StoryPost)) if mail.story else b""
    raw = unpack(mail.mail, _bytes_of(store, mail.like) + words)
    return _remember(store, mail.digest, raw) if mail.digest else raw


def _bytes_of(store: Store[Any], digest: str) -> bytes:
    if raw := _recent.get((store, digest)):
        return _remember(store, digest, raw)
    return unpacked(store, _stored(store, f"bytes {digest}", OutgoingMail)) if digest else b""


def _remember(store: Store[Any], digest: str, raw: bytes) -> bytes:
    _recent[store, digest] = raw
    _recent.move_to_end((store, digest))
    if len(_recent) > _RECENT:
        _recent.popitem(last=False)
    return raw


def _stored(store: Store[Any], key: str, kind: type[E]) -> E:
    if not (entry := store.find(key, kind)):
        raise damaged(store.folder / JOURNAL, "lacks an entry that a later mail refers to")
    return entry


def _words_of(story: StoryPost) -> bytes:
    """Stored mail can be unpacked only with these very bytes, so this is part of the format."""
    texts = [story.words, *(block.text for section in story.sections for block in section)]
    return "\n".join(texts).encode(errors="replace")


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]
