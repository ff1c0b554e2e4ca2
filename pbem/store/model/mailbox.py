"""A mailbox's live state."""

import msgspec
from msgspec import Struct, field

from pbem.store.model.seeds import new_secret

Records = tuple[tuple[float, int], ...]  # when and how many, oldest first


class Cursor(Struct, frozen=True, omit_defaults=True):
    """How far a mailbox has been read. The fields after `uid` tell old mail from new after a renumbering."""

    validity: int  # UIDs mean nothing under another UIDVALIDITY (RFC 3501 §2.3.1.1)
    uid: int
    started: float = 0.0  # the time of the first start
    old_count: int = 0  # how many mails were there then
    old_until: float = 0.0  # when the newest of them was delivered
    landmarks: str = ""  # fingerprints of the newest of them, oldest first, between spaces
    renumbered: bool = False  # whether they may now have UIDs past `uid`
    old_uids: tuple[int, int] = (0, 0)  # the first and last of a run of such UIDs


class QuotaUsed(Struct, frozen=True, omit_defaults=True):
    mails_this_minute: Records = ()
    mails_this_day: Records = ()
    recipients_this_day: Records = ()


class MailboxState(Struct):
    secret: bytes = field(default_factory=new_secret)
    cursor: Cursor | None = None
    quota_used: QuotaUsed = QuotaUsed()
    faults: dict[str, str] = {}  # of "imap" and "smtp", while they last
    asked: dict[str, list[float]] = {}  # when each sender was lately asked which game they meant

    def copy(self) -> "MailboxState":
        return msgspec.structs.replace(self, faults=dict(self.faults), asked=dict(self.asked))
