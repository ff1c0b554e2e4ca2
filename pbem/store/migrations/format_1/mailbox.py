"""A mailbox: its place in the mail, and its questions of which game a mail was for."""

from base64 import b64decode
from collections.abc import Iterable, Iterator

import msgspec

from pbem.store.migrations.format_1.people import Json
from pbem.store.migrations.format_1.queues import queue_entry
from pbem.store.model.entries import Entry
from pbem.store.model.mail import SentMail
from pbem.store.model.mailbox import Cursor, MailboxState, QuotaUsed
from pbem.store.model.questions import Answered, GameNamed, Question, WhichGame


class MailboxMigration:
    def __init__(self, old: Json) -> None:
        self._old = old
        self._held: Json = {}  # the Letter that asks about a Held comes right after it, and says whom

    def entries(self, old: Json) -> Iterator[Entry]:
        match old["type"]:
            case "Held":
                self._held = old
                if game := old.get("game"):
                    yield Answered(old["id"], GameNamed(game))
            case "Letter":
                held = self._held
                yield Question(held["id"], WhichGame(b64decode(held["mail"]), held["arrived"], old["to"]))
                yield SentMail(old["token"], old["at"], questions=(old["held"],))
            case _:
                yield queue_entry(old)

    def finish(self) -> tuple[MailboxState, Iterable[Entry]]:
        old = self._old
        state = MailboxState(
            secret=b64decode(old["secret"]),
            cursor=msgspec.convert(old["cursor"], Cursor) if old.get("cursor") else None,
            quota_used=msgspec.convert(old.get("spent", {}), QuotaUsed),
            asked=old.get("asked", {}),
        )
        return state, ()
