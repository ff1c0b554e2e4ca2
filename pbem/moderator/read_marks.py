"""What a mailbox has read, whatever has become of its UIDs or of the games."""

from hashlib import blake2b

from pbem.mail.headers import body_start
from pbem.mail.message import Mail
from pbem.store.model.mail import ReadMail
from pbem.store.model.mailbox import MailboxState
from pbem.store.store import Store

ANY_GAME = "?"  # an older pbem read it, and did not note for which game

_NAMING = ("message-id", "date", "from", "subject")
# A copy that came by another route, or with other proof, is left to the games to judge.
_ROUTE = ("received", "to", "cc", "in-reply-to", "references", "dkim-signature", "list-id")


def _digest(mail: Mail, names: tuple[str, ...], rest: bytes | memoryview) -> str:
    digest = blake2b(
        ascii([" ".join(mail.headers.get(name, ())).split() for name in names]).encode(), digest_size=10
    )
    digest.update(rest)
    return digest.hexdigest()


def print_of_headers(mail: Mail, size: int) -> str:
    """For mail whose body was never fetched."""
    return _digest(mail, _NAMING, b"" if mail.header("message-id") else b"%d" % size)


def print_of_whole(mail: Mail) -> str:
    return _digest(mail, (*_NAMING, *_ROUTE), memoryview(mail.raw)[body_start(mail.raw) :])


class ReadMarks:
    def __init__(self, store: Store[MailboxState]) -> None:
        self._store = store
        self._new: dict[str, list[str]] = {}

    def has(self, *prints: str) -> bool:
        """A game that is being replayed has lost what it was given, so its mail counts as unread."""
        replaying = self._store.state.replaying
        unread = (*replaying, ANY_GAME) if replaying else ()
        marks = (self._store.find(each, ReadMail) for each in prints)
        return any(mark and mark.game not in unread for mark in marks)

    def add(self, print: str, game: str) -> None:
        self._new.setdefault(game, []).append(print)

    def stage(self) -> None:
        """One entry a game for each commit."""
        self._store.add(*(ReadMail(tuple(prints), game) for game, prints in self._new.items()))
        self._new = {}
