"""A mailbox's live state."""

from typing import Literal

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
    junk: tuple[int, int] = (0, 0)  # the UIDVALIDITY and the last UID read in the Junk folder
    # Whether the mail up to here has yet to be noted as read: it was left alone, or an older pbem played it.
    unlisted: Literal["", "left alone", "played"] = "played"


class Place(Struct, frozen=True):
    """Where a mail is on the server."""

    folder: str
    validity: int
    uid: int


class GameRestore(Struct, frozen=True):
    at: float = 0
    cursors: dict[str, Cursor] = {}  # of each mailbox in the backup


class StandingFault(Struct, frozen=True):
    text: str
    since: float
    told: tuple[str, ...] = ()  # the referees who have been mailed


class KnownGame(Struct, frozen=True):
    """Enough to know a game again under another name."""

    identity: str
    title: str  # empty if it has none but its name


class QuotaUsed(Struct, frozen=True, omit_defaults=True):
    mails_this_minute: Records = ()
    mails_this_day: Records = ()
    recipients_this_day: Records = ()


class MailboxState(Struct):
    secret: bytes = field(default_factory=new_secret)
    cursor: Cursor | None = None
    quota_used: QuotaUsed = QuotaUsed()
    faults: dict[str, StandingFault] = {}  # of "imap", "junk", "smtp", "disk" and "game NAME"
    asked: dict[str, list[float]] = {}  # when each sender was lately asked which game they meant
    sent_last: str = ""  # the game whose turn to send has just been
    latest_time: float = 0  # roughly the latest that the clock has shown
    large_mail: tuple[Place, int] | None = None  # the one being read, and how often that has been begun
    account: str = ""
    # The rest are replaced, and never changed in place.
    unanswered: tuple[str, ...] = ()  # the tokens of its questions, until each is asked once more
    strangers: dict[str, int] = {}  # the latest who named no game, each with the number of their last mail
    games: dict[str, KnownGame] = {}  # those of the last start
    renamed: dict[str, str] = {}  # games' former names, and their present ones
    stopped_at: dict[str, Cursor | None] = {}  # where each stopped game's mail begins
    rewound_for: dict[str, float] = {}  # the last restore of each game alone that the cursor went back for
    replaying: tuple[str, ...] = ()  # the games that get their mail again, though it has been read

    def copy(self) -> "MailboxState":
        return msgspec.structs.replace(self, faults=dict(self.faults), asked=dict(self.asked))
