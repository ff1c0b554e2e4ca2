"""The people in a game, and the characters whom they play."""

from enum import StrEnum
from typing import Literal, NewType

from msgspec import Struct, structs

PersonId = NewType("PersonId", int)
CharacterId = NewType("CharacterId", int)


class Role(StrEnum):
    REFEREE = "referee"
    PLAYER = "player"
    READER = "reader"


class Person(Struct, omit_defaults=True):
    id: PersonId
    name: str
    role: Role
    addresses: list[str]  # lower case; the game writes to the first
    forum: str = ""  # user name, lower case
    configured: bool = False  # on the config's roster, rather than added by mail
    welcomed: bool = False
    left: bool = False
    invited: bool = False  # the referee gave them their role, whatever the config says
    learnt: tuple[str, ...] = ()  # those of their addresses that the config does not give
    posts_fresh_mail: bool = False  # their fresh mail goes to the table, with or without a roll
    bounced: bool = False  # mail to them has failed, and they have not written since

    @property
    def address(self) -> str:
        return self.addresses[0]

    @property
    def is_referee(self) -> bool:
        return self.role is Role.REFEREE


class Sheet(Struct, frozen=True, omit_defaults=True):
    """Named scores and lists. A rule system uses those that it needs."""

    attributes: dict[str, int] = {}  # their present values
    skills: dict[str, int] = {}
    abilities: tuple[str, ...] = ()
    assets: tuple[str, ...] = ()
    counts: dict[str, int] = {}
    full: dict[str, int] = {}  # of an attribute that is below it, and of a count that has one
    gear: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def has_scores(self) -> bool:
        return bool(self.attributes or self.skills)

    def with_notes(self, notes: tuple[str, ...]) -> "Sheet":
        return structs.replace(self, notes=notes)

    @property
    def entries(self) -> tuple[str, ...]:
        """The names that a tag may use, and that can be taken off again."""
        return (*self.skills, *self.abilities, *self.assets)


class Step(Struct, frozen=True, array_like=True):
    """One clause of an [adjust]. Gear goes by 1 or -1, and "full" with no name is every attribute."""

    how: Literal["by", "to", "full", "gear"]
    name: str
    amount: int = 0


class SheetChange(Struct, frozen=True, omit_defaults=True):
    """What a [sheet] tag says. Names are as they were typed."""

    name: str = ""
    player: str = ""  # an address, or a player's name
    forum: str = ""
    npc: bool = False
    lines: Sheet = Sheet()
    removed: tuple[str, ...] = ()
    pasted: bool = False
    steps: tuple[Step, ...] = ()  # of a player's [adjust], which says nothing else


class Character(Struct, omit_defaults=True):
    id: CharacterId
    name: str
    player: PersonId | None = None  # none for an NPC
    sheet: Sheet = Sheet()
    provisional: bool = False  # it has its player's name until the referee writes their first sheet
    away_until: float = 0


class Actor(Struct, frozen=True, array_like=True):
    """Whoever makes a roll. An extra with no sheet has a negative id, which no character has.

    The name serves where the game has no such character, and in the record of a finished roll.
    """

    id: CharacterId
    name: str
