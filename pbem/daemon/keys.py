"""DKIM keys without blocking the event loop: a mail that needs one is begun again once it is there."""

import asyncio
import time
from collections.abc import Callable
from typing import TypeVar

from pbem.errors import Fault
from pbem.mail.proof import DNS_PATIENCE, KeyLookup, LookupTrouble
from pbem.store.known_keys import KnownKeys

T = TypeVar("T")


class _Wanted(BaseException):
    """Not an Exception, so that no guard against bad mail takes it for one."""


class Keys:
    def __init__(self, lookup: KeyLookup, known: KnownKeys) -> None:
        self._lookup, self._known = lookup, known
        self._answers: dict[str, bytes | LookupTrouble | None] = {}
        self._replayed: float | None = None  # when the present mail arrived, if that was before a restore

    def __call__(self, name: str) -> bytes | None:
        if self._replayed and (earlier := self._known.as_of(name, self._replayed)):
            return earlier
        if name not in self._answers:
            raise _Wanted(name)
        if isinstance(key := self._answers[name], LookupTrouble):
            raise key
        return key

    def forget(self) -> None:
        self._answers.clear()

    async def supply(self, work: Callable[[], T], arrived: float, restored_at: float) -> T:
        self._replayed = arrived if arrived < restored_at else None
        while True:
            try:
                return work()
            except _Wanted as wanted:
                name = wanted.args[0]
            try:
                self._answers[name] = key = await asyncio.to_thread(self._lookup, name)
                if not self._replayed:
                    self._known.note(name, key, arrived)
            except LookupTrouble as trouble:
                if self._replayed and time.time() < restored_at + DNS_PATIENCE:
                    # Played after later mail, it would meet another seed.
                    raise Fault(f"{trouble} Mail from before the restore waits for it.") from None
                self._answers[name] = trouble
