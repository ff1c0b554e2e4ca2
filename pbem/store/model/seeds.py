"""The secrets from which a game's dice derive."""

import secrets

from msgspec import Struct, field

from pbem.store.model.conversations import TABLE, Audience
from pbem.store.model.entries import Entry


def new_secret() -> bytes:
    return secrets.token_bytes(32)


class Seeds(Struct):
    root: bytes = field(default_factory=new_secret)  # public seeds derive from it, one for each serial
    hidden: bytes = field(default_factory=new_secret)
    serial: int = 1
    rolls: int = 0  # under the present public seed
    tally: str = ""


class PublishedSeed(Entry):
    """A public seed that has been published, with what was rolled under it."""

    serial: int
    seed: str
    rolls: int
    tally: str
    audience: Audience = TABLE
    at: float = 0
