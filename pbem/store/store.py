"""A live state and its journal, which change together or not at all.

A commit appends to the journal and syncs it, replaces the state file, syncs the folder, and then indexes.
Until the state file is replaced nothing has happened. After that, the rest is finished by the next call.
"""

import heapq
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from math import inf, isfinite
from typing import Generic, TypeVar

import msgspec

from pbem.store.disk import damaged, failed, make_folder, sync_folder
from pbem.store.files import Files
from pbem.store.index import Index, SharedIndex, is_damage
from pbem.store.journal import Batch, Checkpoint, Journal
from pbem.store.journal_index import JournalIndex
from pbem.store.layout import Layout, S
from pbem.store.model.entries import Done, Entry, Queued
from pbem.store.state_file import StateFile, StateTables

T = TypeVar("T")
E = TypeVar("E", bound=Entry)
Q = TypeVar("Q", bound=Queued)

_STRIDE = 1 << 20  # bytes of journal that are read backwards at a time
_QUICK_TO_VERIFY = 16 << 20  # bytes
_CHECKER = msgspec.msgpack.Encoder()  # it refuses all that JSON does, and whatever a state could not copy


class Holders(msgspec.Struct, frozen=True):
    """The stores in which an index has any of these keys."""

    keys: Sequence[str]
    index: Index
    names: set[str]


class _Staged:
    """The entries that wait for the next commit."""

    def __init__(self, *entries: Entry) -> None:
        self.entries: list[Entry] = []
        self.by_key: dict[str, Entry] = {}
        self.ids: dict[str, set[str]] = {}  # by queue
        for entry in entries:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        self.by_key.update(dict.fromkeys(entry.keys(), entry))
        if isinstance(entry, Queued | Done):
            self.ids.setdefault(entry.queue, set()).add(entry.id)


class Store(Generic[S]):
    def __init__(
        self, name: str, file: StateFile, layout: Layout[S], fresh: Callable[[], S], index: SharedIndex
    ) -> None:
        self.name = name
        self.changed = False  # whoever changes the state outside a transaction sets it
        self.written: list[Entry] = []  # in the present transaction, or else the last
        self._file, self._layout, self._shared = file, layout, index
        self.folder = file.path.parent
        self.files = Files(self.folder, index.write)
        self._journal = Journal(self.folder, layout.entry_decoder())
        self._tables = StateTables(file, layout)
        commit = file.last_commit()
        self._end = commit.journal if commit else Checkpoint()
        saved = self._tables.read() if commit else None
        if saved is None and self._end.length:
            raise damaged(file.path, "holds no state")
        self.new = saved is None
        self.state: S = fresh() if saved is None else saved
        self._staged = _Staged()
        self._tables_ahead = False  # of the file, after a commit that failed
        self._in_transaction = False
        self._index: JournalIndex | None = None  # None while it may be behind
        if index.write:
            self._ask(lambda index: None)

    def verify(self, at_any_cost: bool = True) -> None:
        """Read the whole journal. Otherwise a long one is read only if it has changed since the commit."""
        journal = self._journal
        try:
            cheap = self._end.length < _QUICK_TO_VERIFY
            wanted = at_any_cost or cheap or journal.path.stat().st_mtime > self._file.path.stat().st_mtime
            if wanted and not journal.leads(Checkpoint(), self._end):
                raise damaged(journal.path, "does not match its recorded checksum")
        except OSError as error:
            raise damaged(journal.path, f"cannot be read ({error.strerror})") from error

    def add(self, *entries: Entry) -> None:
        """Stage entries. Their keys are read now, and the rest of them at the commit."""
        for entry in entries:
            if type(entry) not in self._layout.entry_types:
                raise TypeError(f"{type(entry).__name__} is not among the journal's entries")
            if isinstance(entry, Queued) and not isfinite(entry.due):
                raise ValueError("JSON cannot hold a due time that is not finite")
            self._staged.add(entry)
            if self._in_transaction:
                self.written.append(entry)
            self.changed = True

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All that is done inside is staged for the next commit, or none of it.

        What could not be stored fails it at once. Later, that would fail every commit.
        """
        if self._in_transaction:
            raise RuntimeError("A transaction is already open")
        before, staged, changed = self.state.copy(), len(self._staged.entries), self.changed
        self.written, self._in_transaction = [], True
        try:
            yield
            _CHECKER.encode((self._layout.unshared(self.state, before), self.written))
            self.changed = True
        except BaseException:
            self.state, self.written, self.changed = before, [], changed
            self._staged = _Staged(*self._staged.entries[:staged])
            raise
        finally:
            self._in_transaction = False

    def commit(self) -> None:
        if not self._shared.write:
            raise RuntimeError("The data directory is not open for writing")
        if self._in_transaction:
            raise RuntimeError("A transaction is still open")
        index = self._ask(lambda index: index)
        self._tables_ahead |= self._tables.write(self.state)
        try:
            if self._tables_ahead or self._staged.entries:
                batch = self._save()
                sync_folder(self.folder)
                if batch:
                    index.add(batch)
                self._index = index
        except (OSError, sqlite3.Error) as error:
            if not is_damage(error):
                raise failed(f"save {self.folder}", error) from error
            self._shared.discard()
        self.changed = False

    def _save(self) -> Batch | None:
        if self.new:
            # With a state file there first, a journal without one always means damage.
            make_folder(self.folder)
            StateFile(self.folder).commit(Checkpoint())
            sync_folder(self.folder)
        batch = self._journal.append(self._end, self._staged.entries) if self._staged.entries else None
        end = batch.end if batch else self._end
        self._file.commit(end)
        self._end, self._staged, self._index = end, _Staged(), None
        self.new = self._tables_ahead = False
        return batch

    def find(self, key: str, entry_type: type[E]) -> E | None:
        """The latest entry with this key, staged or committed, if it is of this type."""
        entry = self._staged.by_key.get(key) or self._ask(partial(self._committed, key))
        return entry if isinstance(entry, entry_type) else None

    def holders_of(self, keys: Sequence[str]) -> Holders:
        """Among all the stores of the data directory, by one query a key."""
        return self._ask(lambda index: Holders(keys, index.shared, index.shared.journals_with(keys)))

    def may_hold(self, holders: Holders) -> bool:
        """False only if `find` would give nothing for any of their keys."""
        level = self._index is not None and self._index.is_all_in(holders.index)
        return (
            not level or self.name in holders.names or not self._staged.by_key.keys().isdisjoint(holders.keys)
        )

    def _committed(self, key: str, index: JournalIndex) -> Entry | None:
        at = index.latest(key)
        while at is not None:
            (entry,) = self._journal.read([at])
            if key in entry.keys():  # noqa: SIM118
                return entry
            at = index.latest(key, before=at)  # another key with the same hash
        return None

    def history(self, *types: type[E]) -> Iterator[E]:
        """The committed entries of these types and their subclasses, oldest first."""
        if self._end.length:
            yield from self._read(types, self._offsets(types, 0, self._end.length))

    def newest_first(self, *types: type[E]) -> Iterator[E]:
        """Staged entries and then committed ones, at a cost that depends only on how many are taken."""
        yield from (entry for entry in self._staged.entries[::-1] if isinstance(entry, types))
        for end in range(self._end.length, 0, -_STRIDE):
            yield from self._read(types, reversed(list(self._offsets(types, end - _STRIDE, end))))

    def queued(
        self, queue: str, entry_type: type[Q], *, due_by: float | None = None, limit: int | None = None
    ) -> list[Q]:
        """What waits, in order of first queuing: committed, with no staged Done or replacement."""
        return list(self.each_queued(queue, entry_type, due_by=due_by, limit=limit))

    def each_queued(
        self, queue: str, entry_type: type[Q], *, due_by: float | None = None, limit: int | None = None
    ) -> Iterator[Q]:
        """Those that queued() would give now, read one at a time."""
        due, but = inf if due_by is None else due_by, self._staged.ids.get(queue, ())
        offsets = self._ask(lambda index: index.queued(queue, due, limit, but))
        return self._read((entry_type,), iter(offsets)) if offsets else iter(())

    def count(self, queue: str) -> int:
        """How many entries queued() would give."""
        return self._ask(lambda index: index.count(queue, self._staged.ids.get(queue, ())))

    def next_due(self, queue: str) -> float | None:
        """The earliest due time among the entries that queued() would give."""
        return self._ask(lambda index: index.next_due(queue, self._staged.ids.get(queue, ())))

    def _read(self, types: tuple[type[E], ...], offsets: Iterator[int]) -> Iterator[E]:
        try:
            yield from (entry for entry in self._journal.read(offsets) if isinstance(entry, types))
        except OSError as error:
            raise failed(f"read {self._journal.path}", error) from error

    def _offsets(self, types: tuple[type[Entry], ...], start: int, stop: int) -> Iterator[int]:
        kinds = [kind.__name__ for kind in self._layout.entry_types if issubclass(kind, types)]
        return heapq.merge(*(self._offsets_of_kind(kind, start, stop) for kind in kinds))

    def _offsets_of_kind(self, kind: str, start: int, stop: int) -> Iterator[int]:
        last = start - 1
        while page := self._ask(partial(JournalIndex.of_kind, kind=kind, after=last)):
            yield from (at for at in page if at < stop)
            if (last := page[-1]) >= stop:
                return

    def _ask(self, question: Callable[[JournalIndex], T], again: bool = True) -> T:
        """Put a question to the index, once it has caught up. A damaged index is rebuilt."""
        shared = self._shared
        try:
            index = shared.get()
            if self._index is None or self._index.shared is not index:
                if shared.write and not self.new:
                    sync_folder(self.folder)
                self._index = JournalIndex(
                    self.name, self._journal, self._end, index, shared.write, shared.progress
                )
            return question(self._index)
        except (OSError, sqlite3.Error) as error:
            if not (again and is_damage(error)):
                raise failed(f"read or index {self.folder}", error) from error
        shared.discard()
        return self._ask(question, again=False)
