"""Tells a refusal of one mail from a refusal of the account, by what the server does with other mail.

A mail is singled out when it is refused both just before and just after another is accepted. Either alone
would not do: the account may have been barred until then, or have reached its limit with that other mail.
"""

import time
from collections import deque
from collections.abc import Sequence
from itertools import islice

from pbem.moderator.outbox import Waiting, is_overdue
from pbem.transport.refusals import clears_account

Key = tuple[str, str]

_FEW = 3
_JUST_BEFORE = 10.0  # seconds


def key_of(waiting: Waiting) -> Key:
    return waiting[0].name if waiting[0] else "", waiting[1].id


class RefusedMail:
    """The refused mails for which it is not yet known who is at fault, oldest first."""

    def __init__(self, own_address: str) -> None:
        self._own = own_address
        self._mails: dict[Key, Waiting] = {}
        self._latest: deque[tuple[Key, float]] = deque(maxlen=_FEW)
        self._last_refusal = float("-inf")
        self._passed_over: dict[Key, int] = {}
        self._singled_out: set[Key] = set()

    def __len__(self) -> int:
        return len(self._mails)

    def __contains__(self, key: Key) -> bool:
        return key in self._mails

    def refused(self, waiting: Waiting) -> None:
        self._mails[key := key_of(waiting)] = waiting
        self._last_refusal = time.monotonic()
        self._latest.append((key, self._last_refusal))

    def settled(self, key: Key) -> None:
        self._mails.pop(key, None)
        self._passed_over.pop(key, None)

    def ahead_of_new_mail(self) -> list[Waiting]:
        """Those to try first: they keep their place if the account works again, and else can be compared."""
        if time.monotonic() - self._last_refusal < _JUST_BEFORE:
            return []
        return list(islice(self._mails.values(), _FEW))

    def after_acceptance(self, recipients: Sequence[str], at_first_try: bool, now: float) -> list[Waiting]:
        """Those to try again at once."""
        worth_trying = {
            key: each
            for key, each in self._mails.items()
            if clears_account(self._own, recipients, each[1].recipients) or is_overdue(each[1], now)
        }
        # Where many are refused, a limit on the rate may have let one through by chance.
        needed = 1 if len(self._mails) <= _FEW else 2
        for key in self._refused_just_now() & worth_trying.keys() if at_first_try else ():
            self._passed_over[key] = self._passed_over.get(key, 0) + 1
            if self._passed_over[key] >= needed:
                self._singled_out.add(key)
        self._latest.clear()
        return list(worth_trying.values())

    def is_singled_out(self, key: Key) -> bool:
        """For the one try that follows an acceptance."""
        found = key in self._singled_out
        self._singled_out.discard(key)
        return found

    def _refused_just_now(self) -> set[Key]:
        return {key for key, at in self._latest if time.monotonic() - at < _JUST_BEFORE}
