"""A mail as the daemon gets it from a mailbox."""

from msgspec import Struct

from pbem.store.model.mailbox import Place


class Arrival(Struct, frozen=True):
    uid: int
    arrived: float  # INTERNALDATE, in seconds since the epoch
    size: int
    raw: bytes  # of an oversize mail, the header block alone
    oversize: bool
    place: Place | None = None  # where the rest is, if `raw` is not all of a mail within the limit
