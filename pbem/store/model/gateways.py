"""What a game remembers of its list or forum."""

from collections.abc import Iterable

from msgspec import Struct

from pbem.store.model.conversations import Thread
from pbem.store.model.entries import Entry, Queued
from pbem.store.model.story import Section

POSTED = "posted"


class ForumMail(Entry):
    """A mail from one of the game's topics. A post of ours gets there by answering it."""

    id: str
    topic: str
    thread: Thread

    def keys(self) -> Iterable[str]:
        return (f"forum {self.id}",)


class GatewayPost(Queued):
    """A post of ours, from when it is written until it has come back or is due to have."""

    print: str  # of its words, since a forum's echo has a Message-ID of its own
    sections: tuple[Section, ...]
    awaited: bool  # an echo is expected, and the table has it by no other way

    def keys(self) -> Iterable[str]:
        return (f"{POSTED} {self.id}", f"{POSTED} {self.print}")


class HeldPost(Entry):
    """What the table got by direct mail, and the forum is to get when it can."""

    id: str
    sections: tuple[Section, ...]

    def keys(self) -> Iterable[str]:
        return (f"held {self.id}",)


class GatewayState(Struct, frozen=True, omit_defaults=True):
    answerable: tuple[tuple[str, str], ...] = ()  # the topic and id of each ForumMail, the latest last
    held: tuple[tuple[str, str], ...] = ()  # the topic and id of each HeldPost, the oldest first
    has_mailed: bool = False
    has_echoed: bool = False


class Topics(Struct, frozen=True, omit_defaults=True):
    forum: str = ""  # its domain: another forum's topics have the same numbers
    added: tuple[str, ...] = ()  # by the referee
