"""A store's history: one JSON line an entry. Bytes past the checkpoint in the state file do not count."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

import msgspec
from isal import isal_zlib as zlib

from pbem.store.disk import damaged, private, sync_folder
from pbem.store.model.entries import Entry

JOURNAL = "journal.jsonl"
MIGRATED_JOURNAL = "journal.migrated"  # its name until a migration has replaced the state file
_BATCH_BYTES, _WRITTEN_AT_ONCE = 1 << 22, 1 << 16
_LINE_END = b',"crc":"%08x"}\n'  # each line is checked as it is read, so that a changed digit is never shown
_LINE_END_BYTES = len(_LINE_END % 0)


class Checkpoint(NamedTuple):
    """A journal's first so many bytes. The checksum tells one history from another of the same length."""

    length: int = 0
    crc: int = 0

    def after(self, data: bytes) -> "Checkpoint":
        return Checkpoint(self.length + len(data), zlib.crc32(data, self.crc))


class Batch(NamedTuple):
    """Consecutive entries, each with its offset, and the checkpoint after the last."""

    entries: list[tuple[int, Entry]]
    end: Checkpoint


def _open(folder: Path, migrated: bool = True) -> BinaryIO:
    """`migrated` says that the state file has the present format. A reader may get here before the rename."""
    if migrated:
        with suppress(FileNotFoundError):
            return open(f"{folder}/{MIGRATED_JOURNAL}", "rb")
    return open(f"{folder}/{JOURNAL}", "rb")


def journal_size(folder: Path, migrated: bool) -> int:
    with suppress(FileNotFoundError), _open(folder, migrated) as file:
        return file.seek(0, os.SEEK_END)
    return 0


def as_line(entry: Entry) -> bytes:
    fields = memoryview(msgspec.json.encode(entry))[:-1]
    return b"".join((fields, _LINE_END % zlib.crc32(fields)))


def checked_lines(folder: Path, end: Checkpoint, migrated: bool) -> Iterator[list[bytes]]:
    """A journal's valid part, checked as it is read."""
    checkpoint = Checkpoint()
    for lines in _lines(folder, 0, end.length, migrated):
        checkpoint = checkpoint.after(b"".join(lines))
        yield lines
    if checkpoint != end:
        raise damaged(folder / JOURNAL, "does not match its recorded checksum")


def _lines(folder: Path, start: int, stop: int, migrated: bool = True) -> Iterator[list[bytes]]:
    if start >= stop:
        return
    with _open(folder, migrated) as file:
        file.seek(start)
        # readlines() stops with the line that takes it past its hint; a hint of 0 is no limit.
        while start < stop and (lines := file.readlines(max(1, min(stop - start - 1, _BATCH_BYTES)))):
            start += sum(map(len, lines))
            yield lines


class Journal:
    """Holds no file open, so that any number of stores fit the limit on descriptors."""

    def __init__(self, folder: Path, decoder: msgspec.json.Decoder[Entry]) -> None:
        self.path = folder / JOURNAL
        self._folder, self._decoder = folder, decoder
        self._may_be_migrated = True

    def append(self, checkpoint: Checkpoint, entries: list[Entry]) -> Batch:
        placed, end = [], checkpoint
        with open(self.path, "ab", buffering=_WRITTEN_AT_ONCE, opener=private) as file:
            if file.tell() < checkpoint.length:
                raise damaged(self.path, "is shorter than recorded")
            if file.tell() > checkpoint.length:
                file.truncate(checkpoint.length)
            for entry in entries:
                placed.append((end.length, entry))
                file.write(line := as_line(entry))
                end = end.after(line)
            file.flush()
            os.fsync(file.fileno())
        if not checkpoint.length:
            sync_folder(self._folder)
        return Batch(placed, end)

    def read(self, offsets: Iterable[int]) -> Iterator[Entry]:
        with _open(self._folder, self._may_be_migrated) as file:
            self._may_be_migrated = file.name.endswith(MIGRATED_JOURNAL)  # it is renamed only once
            for offset in offsets:
                file.seek(offset)
                yield self._decode(file.readline(), offset)

    def replay(self, checkpoint: Checkpoint, length: int) -> Iterator[Batch]:
        """The entries from a checkpoint up to a length, a few megabytes at a time."""
        for lines in _lines(self._folder, checkpoint.length, length):
            placed = []
            for line in lines:
                placed.append((checkpoint.length, self._decode(line, checkpoint.length)))
                checkpoint = checkpoint.after(line)
            yield Batch(placed, checkpoint)

    def leads(self, checkpoint: Checkpoint, end: Checkpoint) -> bool:
        """Whether the bytes that follow one checkpoint arrive at the other."""
        for lines in _lines(self._folder, checkpoint.length, end.length):
            checkpoint = checkpoint.after(b"".join(lines))
        return checkpoint == end

    def _decode(self, line: bytes, offset: int) -> Entry:
        if not line.endswith(_LINE_END % zlib.crc32(memoryview(line)[:-_LINE_END_BYTES])):
            raise damaged(self.path, f"does not match its checksum in the line at byte {offset}")
        try:
            return self._decoder.decode(line)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise damaged(self.path, f"is damaged at byte {offset} ({error})") from error
