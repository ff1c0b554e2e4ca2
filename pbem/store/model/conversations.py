"""Who may know of something, and where in their mail it goes."""

from array import array
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from pbem.store.model.entries import Entry
from pbem.store.model.people import Person, PersonId


class Audience(Struct, frozen=True, omit_defaults=True, array_like=True):
    """The one value that decides who gets a mail, a status line, a log entry or a page.

    `table` is everyone in the game, now or later. `referees` is whoever referees, and `people` besides.
    `named` is `people` alone, for an answer that concerns nobody else.
    """

    reach: Literal["table", "referees", "named"]
    people: tuple[PersonId, ...] = ()
    scene: int = 0  # the side scene whose members these people were at the time, if any

    @property
    def is_shared(self) -> bool:
        """Its people get one mail in one thread. Otherwise each is written to alone."""
        return self.is_table or bool(self.scene) or (self.reach == "referees" and len(self.people) > 1)

    @property
    def is_table(self) -> bool:
        return self.reach == "table"

    def includes(self, person: Person) -> bool:
        return self.is_table or person.id in self.people or (self.reach == "referees" and person.is_referee)

    def covers(self, other: "Audience") -> bool:
        """Whether all who are in `other`, now or later, are in this audience."""
        if self.is_table or other.is_table:
            return self.is_table
        return self.reach in ("referees", other.reach) and set(other.people) <= set(self.people)


TABLE = Audience("table")
REFEREES = Audience("referees")


def alone(person: PersonId) -> Audience:
    return Audience("named", (person,))


def in_private(*people: Person) -> Audience:
    """These people and the referees."""
    return Audience("referees", tuple(sorted({each.id for each in people if not each.is_referee})))


class Thread(Struct, frozen=True, omit_defaults=True):
    """The headers that put a mail in its place."""

    subject: str = ""
    references: tuple[str, ...] = ()  # none starts a new thread
    reply_to: str = ""  # a forum's address for answering this post

    def has_root_of(self, other: "Thread") -> bool:
        return bool(self.references) and self.references[:1] == other.references[:1]


class Conversation(Struct, frozen=True, omit_defaults=True):
    audience: Audience
    thread: Thread = Thread()
    scene: int = 0  # the side scene that a private conversation is about, if any


class PrivateWords(Struct, frozen=True, array_like=True):
    """By which words that the table has not seen are known again, when they are quoted or pasted."""

    audience: Audience
    author: PersonId
    prints: bytes


class OlderWords(Entry):
    """Private words that have made room in the state for newer ones."""

    words: PrivateWords

    def keys(self) -> Iterable[str]:
        return (f"private {each}" for each in array("I", self.words.prints))
