"""TinyDB as the store uses it: tables that change in memory, and reach the disk together."""

import sys
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from tinydb.middlewares import CachingMiddleware
from tinydb.storages import Storage
from tinydb.table import Table

from pbem.store.disk import replacing
from pbem.store.layout import Rows

Tables = dict[str, dict[str, Any]]
Document = dict[str, msgspec.Raw]  # its values stay JSON, so that writing it again is only a copy

_CHECKSUM = "checksum"  # the last table, which covers the text before it
_ENDING = b',\n"checksum": {"1": {"crc": "%08x"}}\n}\n'

_encode = msgspec.json.Encoder().encode
_DOCUMENT = msgspec.json.Decoder(Document)
_TABLES = msgspec.json.Decoder(dict[str, dict[str, Document]])


def document(value: object) -> Document:
    return _DOCUMENT.decode(_encode(value))


class AtomicStorage(Storage):
    """TinyDB's own storage writes in place, and takes an emptied file for an empty database.

    This writes the same JSON, with a document on each line.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._written: dict[str, tuple[object, bytes]] = {}
        self.found = b""  # the file as it was read
        self.intact = True

    def read(self) -> Tables:
        if not self._path.exists():
            return {}
        self.found = self._path.read_bytes()
        tables = _TABLES.decode(self.found)
        tables.pop(_CHECKSUM, None)
        text, ending = self.found[: -len(_ENDING % 0)], self.found[-len(_ENDING % 0) :]
        if ending.startswith(_ENDING.partition(b"%")[0]):  # if not, stock TinyDB wrote it
            self.intact = ending == _ENDING % zlib.crc32(text)
        return tables

    def write(self, data: Tables) -> None:
        text = b"{\n" + b",\n".join(self._json(name, table) for name, table in data.items())
        with replacing(self._path) as file:
            file.write(text + _ENDING % zlib.crc32(text))

    def _json(self, name: str, table: dict[str, Any]) -> bytes:
        # TinyDB makes a new dict of any table that it changes.
        if name not in self._written or self._written[name][0] is not table:
            lines = [b'\n "%b": %b' % (id.encode(), _encode(each)) for id, each in table.items()]
            self._written[name] = (table, b'"%b": {%b\n}' % (name.encode(), b",".join(lines)))
        return self._written[name][1]


class UntilFlushed(CachingMiddleware):
    WRITE_CACHE_SIZE = sys.maxsize  # a flush of its own accord would be half a commit


class _Stored(NamedTuple):
    doc_id: int
    row: object
    document: Document


class RowTable:
    """Keeps a TinyDB table the same as a dict, and in its order, by writing only the rows that differ."""

    def __init__(self, table: Table, rows: Rows) -> None:
        self._table, self._rows = table, rows
        self._stored: dict[object, _Stored] = {}

    def read(self) -> dict[object, Document]:
        self._stored = {
            msgspec.json.decode(each[self._rows.key], type=int | str): _Stored(each.doc_id, None, each)
            for each in self._table
        }
        return {key: dict(stored.document) for key, stored in self._stored.items()}

    def decoded_as(self, rows: Mapping[object, object]) -> None:
        self._stored = {key: each._replace(row=rows.get(key)) for key, each in self._stored.items()}

    def write(self, rows: Mapping[object, object]) -> bool:
        """True if anything differed."""
        kept, changed = self._in_order(rows)
        added = {key: self._document(key, rows[key]) for key in list(rows)[len(kept) :]}
        removed = [self._stored[key].doc_id for key in self._stored.keys() - kept.keys()]
        if removed:
            self._table.remove(doc_ids=removed)
        if changed:
            self._replace(changed)
        if added:
            for key, doc_id in zip(added, self._table.insert_multiple(added.values()), strict=True):
                kept[key] = _Stored(doc_id, rows[key], added[key])
        self._stored = kept
        return bool(removed or changed or added)

    def _in_order(self, rows: Mapping[object, object]) -> tuple[dict[object, _Stored], dict[int, Document]]:
        """The leading rows that can stay where they are, and the documents of those that have changed."""
        kept, changed, last, frozen = {}, {}, 0, self._rows.frozen
        for key, row in rows.items():
            stored = self._stored.get(key)
            if stored is None or stored.doc_id < last:
                break
            last = stored.doc_id
            if not (frozen and stored.row is row):
                if (now := self._document(key, row)) != stored.document:
                    changed[last] = now
                stored = _Stored(last, row, now)
            kept[key] = stored
        return kept, changed

    def _document(self, key: object, row: object) -> Document:
        return {self._rows.key: msgspec.Raw(_encode(key))} | document(row)

    def _replace(self, documents: dict[int, Document]) -> None:
        """In one call, since each call costs TinyDB a pass over the table."""
        by_key = {bytes(each[self._rows.key]): each for each in documents.values()}

        def replace(old: Any) -> None:
            new = by_key[bytes(old[self._rows.key])]
            old.clear()
            old.update(new)

        self._table.update(replace, doc_ids=documents)
