"""Where in the journals each key, kind of entry and waiting entry is. It holds nothing that they do not.

A connection is always inside a transaction. That gives a reader one snapshot, and spares the writer
a file lock at each look-up.
"""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path
from zlib import crc32

from pbem.store.disk import Progress, private
from pbem.store.journal import Batch, Checkpoint
from pbem.store.model.entries import Done, Queued

INDEX = "index.sqlite"
_LOG_HEADER = 32  # bytes
_VERSION = 4  # raise it when the tables or any entry's keys change, and the index is rebuilt
_SCHEMA = f"""
BEGIN;
CREATE TABLE journals (journal INTEGER PRIMARY KEY, name UNIQUE, length, crc);
CREATE TABLE keys (journal, hash, at, PRIMARY KEY (journal, hash, at)) WITHOUT ROWID;
CREATE TABLE kinds (journal, kind, at, PRIMARY KEY (journal, kind, at)) WITHOUT ROWID;
CREATE TABLE waiting (journal, queue, id, place, due, at, PRIMARY KEY (journal, queue, id)) WITHOUT ROWID;
CREATE INDEX by_place ON waiting (journal, queue, place, due, at);
CREATE INDEX by_due ON waiting (journal, queue, due, place, at);
CREATE TABLE counts (journal, queue, count, PRIMARY KEY (journal, queue)) WITHOUT ROWID;
CREATE TRIGGER joined AFTER INSERT ON waiting BEGIN
    INSERT INTO counts VALUES (new.journal, new.queue, 1)
    ON CONFLICT (journal, queue) DO UPDATE SET count = count + 1;
END;
CREATE TRIGGER gone AFTER DELETE ON waiting BEGIN
    UPDATE counts SET count = count - 1 WHERE journal = old.journal AND queue = old.queue;
END;
PRAGMA user_version = {_VERSION};
COMMIT;
"""


def key_hash(key: str) -> int:
    """Short, since an entry is checked for the key when it is read."""
    return int.from_bytes(blake2b(key.encode(errors="surrogatepass"), digest_size=4).digest(), signed=True)


@cache
def kind_number(name: str) -> int:
    """In a third of the name's room."""
    return crc32(name.encode()) - (1 << 31)


def is_damage(error: Exception) -> bool:
    """Whether the cure is a new index."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_READONLY)


def _files(data_dir: Path) -> list[Path]:
    return [data_dir / (INDEX + ending) for ending in ("-wal", "-shm", "")]


def drop_index(data_dir: Path) -> None:
    for path in _files(data_dir):
        path.unlink(missing_ok=True)


def _connect(uri: str) -> sqlite3.Connection:
    return sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)


class Index:
    def __init__(self, db: sqlite3.Connection, keeper: sqlite3.Connection | None = None) -> None:
        self.db = db
        self._keeper = keeper

    @classmethod
    def temporary(cls) -> "Index":
        """In memory while it is small, and then in a nameless file of sqlite's."""
        db = _connect("")
        db.executescript(_SCHEMA + "BEGIN;")
        return cls(db)

    @classmethod
    def for_reading(cls, data_dir: Path) -> "Index":
        """A snapshot of the index, or an empty one if it cannot be read as it lies."""
        with suppress(sqlite3.Error, OSError):
            log, _, _ = (path.stat().st_size for path in _files(data_dir))
            # A writer killed just after the log's header leaves one that sqlite retries for 10 s,
            # unless it may mend the -shm file, which is scratch memory.
            options = "?mode=ro" if log == _LOG_HEADER else "?mode=ro&readonly_shm=1"
            db = _connect((data_dir / INDEX).as_uri() + options)
            db.execute("BEGIN")
            if db.execute("PRAGMA user_version").fetchone() == (_VERSION,):
                return cls(db)
            db.close()
        return cls.temporary()

    @classmethod
    def for_writing(cls, data_dir: Path) -> "Index":
        path = data_dir / INDEX
        if not path.exists():
            drop_index(data_dir)
            os.close(private(str(path), os.O_CREAT | os.O_WRONLY))
        db = _connect(path.as_uri())
        try:
            db.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA cache_size = -500;"
                "PRAGMA wal_autocheckpoint = 4000; PRAGMA journal_size_limit = 20000000;"
            )
            if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
                db.executescript(_SCHEMA)
            if db.execute("PRAGMA user_version").fetchone() == (_VERSION,):
                # The last connection to close deletes the -wal and -shm files, unless it is read-only.
                # Readers need them there, or would have to make them (sqlite.org/wal.html, section 5).
                keeper = _connect(path.as_uri() + "?mode=ro")
                keeper.execute("PRAGMA user_version").fetchall()
                db.execute("BEGIN")
                return cls(db, keeper)
        except sqlite3.Error as error:
            if not is_damage(error):
                db.close()
                raise
        db.close()
        drop_index(data_dir)
        return cls.for_writing(data_dir)

    def close(self) -> None:
        if self._keeper:
            with suppress(sqlite3.Error):  # the log is as good as the file, only slower to open
                self.db.rollback()
                self.db.execute("PRAGMA busy_timeout = 0")
                self.db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self.db.close()
        if self._keeper:
            self._keeper.close()

    def look_up(self, name: str) -> tuple[int, Checkpoint]:
        """A journal's number, and how much of it is indexed. A journal that is not here is number 0."""
        row = self.db.execute("SELECT journal, length, crc FROM journals WHERE name = ?", (name,)).fetchone()
        return (row[0], Checkpoint(*row[1:])) if row else (0, Checkpoint())

    def journals_with(self, keys: Iterable[str]) -> set[str]:
        """The names of those that have a key with the hash of one of these."""
        # Without the plus the columns differ in affinity, and every key is read (sqlite.org/datatype3.html).
        has_it = "SELECT 1 FROM keys WHERE keys.journal = +journals.journal AND hash = ?"
        query = f"SELECT name FROM journals WHERE EXISTS ({has_it})"
        return {name for key in keys for (name,) in self.db.execute(query, (key_hash(key),))}

    def add(self, name: str, batch: Batch) -> None:
        """Index the entries that follow what is indexed of a journal."""
        with self._change():
            self.db.execute(
                "INSERT INTO journals VALUES (NULL, :name, :length, :crc)"
                " ON CONFLICT (name) DO UPDATE SET length = :length, crc = :crc",
                {"name": name, **batch.end._asdict()},
            )
            journal, _ = self.look_up(name)
            keys, kinds = [], []
            for at, entry in batch.entries:
                keys += [(journal, key_hash(key), at) for key in entry.keys()]  # noqa: SIM118
                kinds.append((journal, kind_number(type(entry).__name__), at))
                if isinstance(entry, Queued):
                    self.db.execute(
                        "INSERT INTO waiting VALUES (?, ?, ?, ?, ?, ?)"
                        " ON CONFLICT (journal, queue, id)"
                        " DO UPDATE SET due = excluded.due, at = excluded.at",
                        (journal, entry.queue, entry.id, at, entry.due, at),
                    )
                elif isinstance(entry, Done):
                    self.db.execute(
                        "DELETE FROM waiting WHERE journal = ? AND queue = ? AND id = ?",
                        (journal, entry.queue, entry.id),
                    )
            self.db.executemany("INSERT OR IGNORE INTO keys VALUES (?, ?, ?)", keys)
            self.db.executemany("INSERT INTO kinds VALUES (?, ?, ?)", kinds)

    def forget(self, journal: int) -> None:
        with self._change():
            for table in ("journals", "keys", "kinds", "waiting", "counts"):
                self.db.execute(f"DELETE FROM {table} WHERE journal = ?", (journal,))

    def carry_on(self, name: str, other: "Index") -> None:
        """Take over a journal's checkpoint and queues from an index that cannot be written."""
        theirs, checkpoint = other.look_up(name)
        self.add(name, Batch([], checkpoint))
        rows = other.db.execute("SELECT queue, id, place, due, at FROM waiting WHERE journal = ?", (theirs,))
        journal, _ = self.look_up(name)
        self.db.executemany(
            "INSERT INTO waiting VALUES (?, ?, ?, ?, ?, ?)", ((journal, *row) for row in rows)
        )

    @contextmanager
    def _change(self) -> Iterator[None]:
        if not self.db.in_transaction:  # some errors end it
            self.db.execute("BEGIN")
        with self.db:
            yield
        self.db.execute("BEGIN")


class SharedIndex:
    """A data directory's index, opened when it is first needed, and anew after damage."""

    def __init__(self, data_dir: Path, write: bool, progress: Progress) -> None:
        self.write, self.progress = write, progress
        self._data_dir = data_dir
        self._index: Index | None = None
        self._damaged = False

    def get(self) -> Index:
        if self._index is None:
            if self.write:
                if self._damaged:
                    drop_index(self._data_dir)
                self._index = Index.for_writing(self._data_dir)
            else:
                self._index = Index.temporary() if self._damaged else Index.for_reading(self._data_dir)
            self._damaged = False
        return self._index

    def discard(self) -> None:
        """Give up a damaged index. Each store fills the next one when it needs it."""
        self.close()
        self._index, self._damaged = None, True

    def close(self) -> None:
        if self._index:
            self._index.close()
