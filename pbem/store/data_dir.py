"""A data directory, opened by its one writer or by any number of readers."""

import shutil
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any, Self

import msgspec

from pbem.errors import Fault
from pbem.store.disk import GAMES, MAILBOXES, Damaged, Progress, damaged, failed, quietly
from pbem.store.index import SharedIndex
from pbem.store.journal import JOURNAL
from pbem.store.layout import GAME, MAILBOX, Layout, S
from pbem.store.lock import sole_writer
from pbem.store.migrations.rewrite import Migrate, Migration, rename_journal, rewrite
from pbem.store.model.game import GameState
from pbem.store.model.mailbox import GameRestore, MailboxState
from pbem.store.state_file import FORMAT, STATE, StateFile
from pbem.store.store import Store

RESTORED_AT = "restored_at"
RESTORING = "restoring"  # there while a restore swaps the folders
UNPACKING = "unpacking-"
GAME_RESTORE = "restored.json"  # in the folder of a game that was restored alone


def clear_leftovers(data_dir: Path) -> None:
    """Of restores that were killed. For the holder of the lock."""
    for folder in data_dir.glob(f"{UNPACKING}*"):
        shutil.rmtree(folder, ignore_errors=True)


def stored_names(data_dir: Path, kind: str) -> list[str]:
    """The games or the mailboxes that have files here."""
    folders = (data_dir / kind).glob("[!.]*")
    return sorted(each.name for each in folders if (each / STATE).exists() or (each / JOURNAL).exists())


def _game_migration(old: Any) -> Migration[GameState]:
    from pbem.store.migrations.format_1.game import GameMigration  # needed once in a game's life

    return GameMigration(old)


def _mailbox_migration(old: Any) -> Migration[MailboxState]:
    from pbem.store.migrations.format_1.mailbox import MailboxMigration

    return MailboxMigration(old)


class DataDir:
    """A reader sees each store as it was when first asked for, and changes nothing in the directory."""

    def __init__(self, path: Path, *, write: bool = False, progress: Progress | None = None) -> None:
        self.path = path.absolute()
        self.index = SharedIndex(self.path, write, progress or quietly)
        self._stores: dict[str, Store[Any]] = {}
        with ExitStack() as held:
            if write:
                held.enter_context(sole_writer(self.path))
                clear_leftovers(self.path)
            self.restored_at = self._last_restore()
            held.callback(self.index.close)
            if not write:
                self.index.get()  # a snapshot taken before any state is read cannot be ahead of it
            self._held = held.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        """Whatever is not committed is dropped."""
        self._held.close()

    def game(self, name: str, rules: str) -> Store[GameState]:
        """`rules` serves only a game that is new."""
        return self.store(f"{GAMES}/{name}", GAME, partial(GameState.new, rules), _game_migration)

    def restore_of(self, game: str) -> GameRestore:
        """The last restore of this game alone; its time is 0 if there has been none."""
        path = self.path / GAMES / game / GAME_RESTORE
        try:
            return msgspec.json.decode(path.read_bytes(), type=GameRestore)
        except (FileNotFoundError, NotADirectoryError):
            return GameRestore()
        except (msgspec.DecodeError, OSError) as error:
            raise damaged(path, "is damaged") from error

    def mailbox(self, name: str) -> Store[MailboxState]:
        return self.store(f"{MAILBOXES}/{name}", MAILBOX, MailboxState, _mailbox_migration)

    def store(self, name: str, layout: Layout[S], fresh: Callable[[], S], migrate: Migrate[S]) -> Store[S]:
        """The store in the folder of this name; the same object at every call."""
        if name not in self._stores:
            try:
                file = self._in_present_format(self.path / name, layout, migrate)
                self._stores[name] = Store(name, file, layout, fresh, self.index)
            except (PermissionError, IsADirectoryError) as error:
                raise Damaged(self.path / name, str(failed(f"open {self.path / name}", error))) from error
            except OSError as error:
                raise failed(f"open {self.path / name}", error) from error
        return self._stores[name]

    def _in_present_format(self, folder: Path, layout: Layout[S], migrate: Migrate[S]) -> StateFile:
        """The writer migrates an older store where it lies. A reader migrates a copy, which goes at close."""
        file = StateFile(folder)
        try:
            commit = file.last_commit()
            if commit and commit.format < FORMAT:
                target = folder if self.index.write else self._scratch_folder()
                rewrite(file, commit.journal, target, layout, migrate, self.index.progress)
                file = StateFile(target)
        except Fault:
            if not file.migrated_since_read():
                raise
            return self._in_present_format(folder, layout, migrate)
        if self.index.write:
            rename_journal(folder)
        return file

    def _scratch_folder(self) -> Path:
        return Path(self._held.enter_context(tempfile.TemporaryDirectory(prefix="pbem-")))

    def _last_restore(self) -> float:
        path = self.path / RESTORED_AT
        try:
            if (self.path / RESTORING).exists():
                raise damaged(self.path, "is in the middle of a restore")
            return float(path.read_bytes()) if path.exists() else 0.0
        except ValueError as error:
            raise damaged(path, "is damaged") from error
        except OSError as error:
            raise failed(f"read {self.path}", error) from error
