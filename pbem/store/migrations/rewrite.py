"""Rewriting one store's files, so that a kill at any point loses nothing.

The new journal is written under a name of its own, and then the state file is replaced. Until that moment
the store is as it was. After it, readers take the new journal by either name, and a writer renames it.
"""

import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, Protocol, TypeVar

import msgspec

from pbem.store.disk import Progress, damaged, replacing, sync_folder
from pbem.store.journal import JOURNAL, MIGRATED_JOURNAL, Checkpoint, as_line, checked_lines
from pbem.store.layout import Layout, S
from pbem.store.model.entries import Entry
from pbem.store.state_file import FORMAT_1_TABLE, STATE, StateFile, StateTables

_S_co = TypeVar("_S_co", covariant=True)
_BAD_DATA = (msgspec.DecodeError, ValueError, LookupError, TypeError, AttributeError)


class Migration(Protocol[_S_co]):
    """Made from the old state. It is given each old entry in turn, and then asked for the new state."""

    def entries(self, old: dict[str, Any]) -> Iterable[Entry]: ...

    def finish(self) -> tuple[_S_co, Iterable[Entry]]:
        """With the entries that take over parts of the old state."""


Migrate = Callable[[Any], Migration[S]]


def rewrite(
    old: StateFile, end: Checkpoint, target: Path, layout: Layout[S], migrate: Migrate[S], progress: Progress
) -> None:
    """`target` is the store's own folder, or an empty one for a copy."""
    with old.reading():
        (document,) = old.db.table(FORMAT_1_TABLE).all()
        old_state = msgspec.json.decode(document["state"])
    if old_state is None and end.length:
        raise damaged(old.path, "holds no state")
    folder, new_end, new = old.path.parent, Checkpoint(), StateFile(target)
    new.db.drop_tables()

    def lines(migration: Migration[S]) -> Iterator[bytes]:
        for entry in _old_entries(folder, end, progress):
            yield from map(as_line, migration.entries(entry))
        state, last = migration.finish()
        yield from map(as_line, last)
        StateTables(new, layout).write(state)

    try:
        with replacing(target / MIGRATED_JOURNAL) as journal:
            for line in () if old_state is None else lines(migrate(old_state)):
                journal.write(line)
                new_end = new_end.after(line)
    except _BAD_DATA as error:
        raise damaged(folder, f"has a damaged {STATE} or {JOURNAL} ({error!r})") from error
    sync_folder(target)
    new.commit(new_end)


def _old_entries(folder: Path, end: Checkpoint, progress: Progress) -> Iterator[dict[str, Any]]:
    done = 0
    for lines in checked_lines(folder, end, migrated=False):
        yield from map(msgspec.json.decode, lines)
        done += sum(map(len, lines))
        progress(f"Upgrading {folder.parent.name}/{folder.name}", done, end.length)


def rename_journal(folder: Path) -> None:
    """The last step, for the writer of a store whose state file has the present format."""
    if (folder / MIGRATED_JOURNAL).exists():
        sync_folder(folder)  # the old journal must outlast the old state file
        os.replace(folder / MIGRATED_JOURNAL, folder / JOURNAL)
        sync_folder(folder)
