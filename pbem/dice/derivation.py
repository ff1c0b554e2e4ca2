"""Dice derived from a seed, so that nobody can foresee them and a replay repeats them.

docs/dice.md states this derivation. Published rolls depend on it never changing.
"""

import hashlib
import hmac
from collections.abc import Iterator
from itertools import count, cycle, islice

from msgspec import Struct

_RANGE = 1 << 64


class Dice(Struct, frozen=True):
    """Every die that one roll can need. Each purpose has its own, so an amendment disturbs none."""

    seed: bytes
    declaration: str
    place: str

    def faces(self, purpose: str, sides: int) -> Iterator[int]:
        fair = _RANGE - _RANGE % sides
        for n in count():
            text = f"{self.declaration}|{self.place}|{purpose}|{n}"
            value = int.from_bytes(hmac.digest(self.seed, text.encode(), "sha256")[:8])
            if value < fair:
                yield value % sides + 1

    def throw(self, purpose: str, number: int, sides: int) -> tuple[int, ...]:
        return tuple(islice(self.faces(purpose, sides), number))


def seed_hash(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def declaration_hash(message_id: str) -> str:
    """Stands for a mail in public, since a Message-ID can hold its sender's address or machine."""
    return hashlib.sha256(message_id.encode(errors="replace")).hexdigest()


def tally(before: str, *facts: str) -> str:
    """Add a roll to the running hash published with its seed, so that none can be dropped or moved."""
    return hashlib.sha256("\n".join((before, *facts)).encode()).hexdigest()


class StandInDice(Dice, frozen=True):
    """For checking a post before it rolls. If a refusal could depend on real dice, resending would reroll."""

    def faces(self, purpose: str, sides: int) -> Iterator[int]:
        return cycle((1, min(2, sides)))
