"""A live state as a TinyDB file. Its replacement is the moment of commit."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Generic, NamedTuple

import msgspec
from tinydb import TinyDB

from pbem.store.disk import damaged
from pbem.store.journal import JOURNAL, Checkpoint, journal_size
from pbem.store.layout import Layout, S
from pbem.store.tables import AtomicStorage, RowTable, UntilFlushed, document

STATE = "state.json"
FORMAT = 2
_COMMIT = "commit"
FORMAT_1_TABLE = "book"  # its one document held the commit and the whole state


class Commit(NamedTuple):
    format: int
    journal: Checkpoint  # its valid part


class StateFile:
    def __init__(self, folder: Path) -> None:
        self.path = folder / STATE
        self._storage: Any = UntilFlushed(AtomicStorage)  # type: ignore[no-untyped-call]
        self.db = TinyDB(self.path, storage=self._storage)

    @property
    def as_read(self) -> bytes:
        return bytes(self._storage.found)

    def migrated_since_read(self) -> bool:
        """If so, the journal that it speaks of may be gone, through no damage."""
        with self.reading():
            return FORMAT_1_TABLE in self.db.tables() - StateFile(self.path.parent).db.tables()

    def last_commit(self) -> Commit | None:
        # A state file is made before its journal, so this order is safe beside a writer.
        begun = self.path.with_name(JOURNAL).exists()
        if not self.path.exists():
            if begun:
                raise damaged(self.path, "is missing")
            return None
        with self.reading():
            (row,) = self.db.table(_COMMIT).all() or self.db.table(FORMAT_1_TABLE).all()
            if (version := msgspec.json.decode(row["format"], type=int)) > FORMAT:
                raise damaged(self.path, f"has format {version} and needs a newer pbem")
            if not self._storage.intact:
                raise damaged(self.path, "does not match its checksum")
            numbers = (msgspec.json.decode(row[f"journal_{key}"], type=int) for key in Checkpoint._fields)
            commit = Commit(version, Checkpoint(*numbers))
        if journal_size(self.path.parent, migrated=version == FORMAT) < commit.journal.length:
            raise damaged(self.path.with_name(JOURNAL), "is missing or shorter than recorded")
        return commit

    def commit(self, journal: Checkpoint) -> None:
        """Replace the file with the tables as they now are."""
        self.put(_COMMIT, {"format": FORMAT, "journal_length": journal.length, "journal_crc": journal.crc})
        self._storage.flush()

    def put(self, name: str, fields: dict[str, Any]) -> bool:
        """Make this a table's one document. True if it was not."""
        table, new = self.db.table(name), document(fields)
        if differs := table.all() != [new]:
            table.truncate()
            table.insert(new)
        return differs

    @contextmanager
    def reading(self) -> Iterator[None]:
        try:
            yield
        except (msgspec.DecodeError, ValueError, KeyError) as error:
            raise damaged(self.path, f"is empty or damaged ({error})") from error


class StateTables(Generic[S]):
    """A state in the tables of a state file. What is written here is in memory until the file's commit."""

    def __init__(self, file: StateFile, layout: Layout[S]) -> None:
        self._file, self._layout = file, layout
        self._tables = self._row_tables()
        self._interrupted = False

    def read(self) -> S | None:
        """None if the first commit has only begun."""
        if self._file.db.tables() <= {_COMMIT}:
            return None
        with self._file.reading():
            (rest,) = self._file.db.table(self._layout.name).all()
            state = self._layout.state(rest | {name: table.read() for name, table in self._tables.items()})
        fields = self._layout.fields(state)
        for name, table in self._tables.items():
            table.decoded_as(fields[name])
        return state

    def write(self, state: S) -> bool:
        """True if anything differed."""
        if self._interrupted:  # so the tables may not hold what they are thought to
            self._file.db.drop_tables()
            self._tables = self._row_tables()
        self._interrupted = True
        fields = self._layout.fields(state)
        differed = [table.write(fields.pop(name)) for name, table in self._tables.items()]
        differed.append(self._file.put(self._layout.name, fields))
        self._interrupted = False
        return any(differed)

    def _row_tables(self) -> dict[str, RowTable]:
        return {name: RowTable(self._file.db.table(name), rows) for name, rows in self._layout.tables.items()}
