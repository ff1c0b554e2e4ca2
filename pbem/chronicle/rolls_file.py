"""The form of rolls.json, which docs/dice.md describes."""

from typing import Literal

import msgspec
from msgspec import Struct

from pbem.dice.checking import Hash, PublishedRoll


class Seed(Struct, frozen=True, kw_only=True, omit_defaults=True):
    number: int
    hash: Hash
    seed: Hash | None = None  # once it is published
    rolls: int
    tally: Hash  # with no rolls, the hash that it starts from


class RollsFile(Struct, frozen=True, kw_only=True, omit_defaults=True):
    format: Literal[1]
    game: str
    partial: bool = False  # older seeds are left out, with their rolls
    shown: list[dict[str, object]] = []  # private rolls, whose seed is never published
    seeds: list[Seed]
    rolls: list[PublishedRoll]


def as_json(file: RollsFile) -> bytes:
    """One seed or roll a line, so that it can be read and searched."""
    encode = msgspec.json.encode
    head = encode(msgspec.structs.replace(file, seeds=[], rolls=[])).removesuffix(b'"seeds":[],"rolls":[]}')
    seeds, rolls = (b",\n".join(map(encode, each)) for each in (file.seeds, file.rolls))
    return b'%s\n"seeds":[\n%s\n],\n"rolls":[\n%s\n]}\n' % (head, seeds, rolls)
