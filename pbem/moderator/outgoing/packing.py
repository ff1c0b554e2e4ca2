"""A shared mail is stored as its differences from a sample, and a referee's copy as its own from that mail.

Each is found by a digest of its bytes, since a later mail may take over an id.
"""

from functools import lru_cache
from hashlib import blake2b
from typing import Any

from msgspec import structs

from pbem.moderator.hosted_game import HostedGame
from pbem.store.disk import damaged
from pbem.store.journal import JOURNAL
from pbem.store.model.mail import OutgoingMail, pack, unpack
from pbem.store.store import Store

_LONGEST_SAMPLE = 16_000  # bytes; in a longer mail the layout would be out of the packer's reach


class Packer:
    """For the mails that say one thing to several people."""

    def __init__(self, hosted: HostedGame) -> None:
        self._hosted = hosted
        self._first: tuple[str, bytes] | None = None

    def add(self, mail: OutgoingMail) -> None:
        state, store, raw = self._hosted.state, self._hosted.store, unpack(mail.mail)
        digest = "" if self._first else blake2b(raw, digest_size=8).hexdigest()
        like, other = self._first or (state.sample_mail, _bytes_of(store, state.sample_mail))
        if digest and store.find(f"bytes {digest}", OutgoingMail):
            store.add(mail)  # the same bytes again, which must not come to depend on themselves
            return
        store.add(structs.replace(mail, mail=pack(raw, other), like=like, digest=digest))
        self._first = self._first or (digest, raw)
        if not like and len(raw) <= _LONGEST_SAMPLE:
            state.sample_mail = digest


def unpacked(store: Store[Any], mail: OutgoingMail) -> bytes:
    return unpack(mail.mail, _bytes_of(store, mail.like))


def on_its_own(store: Store[Any], mail: OutgoingMail) -> OutgoingMail:
    """So that it can be unpacked with no store."""
    return structs.replace(mail, mail=pack(unpacked(store, mail)), like="") if mail.like else mail


@lru_cache(maxsize=4)  # the sample is wanted for every mail
def _bytes_of(store: Store[Any], digest: str) -> bytes:
    if not digest:
        return b""
    if not (mail := store.find(f"bytes {digest}", OutgoingMail)):
        raise damaged(store.folder / JOURNAL, "lacks a mail that a later one refers to")
    return unpacked(store, mail)
