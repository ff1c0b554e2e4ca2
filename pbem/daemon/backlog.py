"""How often to commit while much mail waits. Each commit takes about as long as a post."""

from collections.abc import Sequence

from pbem.transport.arrival import Arrival

LEAST = 50  # mails
_MOST_MAILS, _MOST_BYTES = 50, 256 * 1024  # between commits, since what follows from them is held in memory


class Backlog:
    def __init__(self, mails: int) -> None:
        self._left, self._committed = mails, 0
        self._sizes: list[int] = []  # of those read since the last commit

    @classmethod
    def of(cls, mails: int) -> "Backlog | None":
        return cls(mails) if mails >= LEAST else None

    def is_commit_due(self, read: Sequence[Arrival], more_in_hand: bool) -> bool:
        """Sooner near either end, so that sending begins and ends close behind deciding."""
        self._sizes += (len(each.raw) for each in read)
        self._left -= len(read)
        most = min(_MOST_MAILS, self._committed, self._left // 4)
        if more_in_hand and len(self._sizes) < most and sum(self._sizes) < _MOST_BYTES:
            return False
        self._committed, self._sizes = self._committed + len(self._sizes), []
        return True
