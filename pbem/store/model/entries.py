"""What a journal holds. A class's name is written in each line."""

from collections.abc import Iterable

from msgspec import Struct


class Entry(Struct, tag=True, omit_defaults=True):
    def keys(self) -> Iterable[str]:
        """The names by which this entry can be found. The latest entry for a key wins."""
        return ()


class Queued(Entry, kw_only=True):
    """Waits in a queue. A later one with the same queue and id replaces it and keeps its place."""

    queue: str
    id: str
    due: float = 0.0


class Done(Entry):
    """Takes an entry out of its queue."""

    queue: str
    id: str
