"""A mail as the daemon gets it from a mailbox."""

from msgspec import Struct


class Arrival(Struct, frozen=True):
    uid: int
    arrived: float  # INTERNALDATE, in seconds since the epoch
    size: int
    raw: bytes  # of an oversize mail, the header block alone
    oversize: bool
