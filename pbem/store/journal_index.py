"""One journal's part of the index, kept level with it. Every answer is an offset into the journal."""

from collections.abc import Collection
from itertools import islice
from math import inf

from pbem.store.disk import Progress, damaged
from pbem.store.index import Index, key_hash, kind_number
from pbem.store.journal import Batch, Checkpoint, Journal

_FEW = 500
_OF_QUEUE = "WHERE journal = ? AND queue = ?"


class JournalIndex:
    def __init__(
        self, name: str, journal: Journal, end: Checkpoint, shared: Index, write: bool, progress: Progress
    ) -> None:
        self.shared = self._index = shared
        self._name = name
        self._earlier: list[tuple[Index, int]] = []
        self._empty: set[str] = set()  # queues, so that a game with nothing to send costs no query
        number, checkpoint = shared.look_up(name)
        fits = journal.leads(checkpoint, end)
        if not fits and not journal.leads(Checkpoint(), end):
            raise damaged(journal.path, "does not match its recorded checksum")
        if checkpoint != end and not write:
            # A reader makes up by itself for what the shared index lacks.
            self._index = Index.temporary()
            if fits:
                self._index.carry_on(name, shared)
                self._earlier = [(shared, number)]
        elif not fits:
            shared.forget(number)
        for batch in journal.replay(checkpoint if fits else Checkpoint(), end.length):
            self._index.add(name, batch)
            progress(f"Indexing {name}", batch.end.length, end.length)
        self._number, _ = self._index.look_up(name)

    def add(self, batch: Batch) -> None:
        self._index.add(self._name, batch)
        self._number = self._number or self._index.look_up(self._name)[0]
        self._empty.clear()

    def is_all_in(self, index: Index) -> bool:
        return self._index is index

    def _is_empty(self, queue: str) -> bool:
        if queue not in self._empty and not self.count(queue, ()):
            self._empty.add(queue)
        return queue in self._empty

    def latest(self, key: str, before: float = inf) -> int | None:
        """The last entry before an offset with a key of this key's hash."""
        for index, number in ((self._index, self._number), *self._earlier):
            if row := index.db.execute(
                "SELECT at FROM keys WHERE journal = ? AND hash = ? AND at < ? ORDER BY at DESC LIMIT 1",
                (number, key_hash(key), before),
            ).fetchone():
                return int(row[0])
        return None

    def of_kind(self, kind: str, after: int) -> list[int]:
        """The next few entries of a kind."""
        for index, number in (*self._earlier, (self._index, self._number)):
            if rows := index.db.execute(
                "SELECT at FROM kinds WHERE journal = ? AND kind = ? AND at > ? ORDER BY at LIMIT ?",
                (number, kind_number(kind), after, _FEW),
            ).fetchall():
                return [at for (at,) in rows]
        return []

    def queued(self, queue: str, due_by: float, limit: int | None, but: Collection[str]) -> list[int]:
        if self._is_empty(queue):
            return []
        # If few are due they are found by time and sorted. If many are, the queue's head soon yields some.
        due = f"SELECT place, at, id FROM waiting INDEXED BY {{}} {_OF_QUEUE} AND due <= ?"
        values = (self._number, queue, due_by)
        rows = sorted(self._index.db.execute(f"{due.format('by_due')} LIMIT {_FEW}", values))
        if len(rows) == _FEW:
            most = -1 if limit is None else limit + len(but)
            by_place = f"{due.format('by_place')} ORDER BY place LIMIT ?"
            rows = self._index.db.execute(by_place, (*values, most)).fetchall()
        return list(islice((at for _, at, id in rows if id not in but), limit))

    def count(self, queue: str, but: Collection[str]) -> int:
        db, values = self._index.db, (self._number, queue)
        (count,) = db.execute(f"SELECT count FROM counts {_OF_QUEUE}", values).fetchone() or (0,)
        waits = f"SELECT 1 FROM waiting {_OF_QUEUE} AND id = ?"
        return int(count) - sum(len(db.execute(waits, (*values, id)).fetchall()) for id in but)

    def next_due(self, queue: str, but: Collection[str]) -> float | None:
        if self._is_empty(queue):
            return None
        rows = self._index.db.execute(
            f"SELECT due, id FROM waiting INDEXED BY by_due {_OF_QUEUE} ORDER BY due LIMIT ?",
            (self._number, queue, len(but) + 1),
        ).fetchall()
        return next((float(due) for due, id in rows if id not in but), None)
