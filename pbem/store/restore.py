"""Putting a backup, or one game of it, in place of the present data."""

import re
import shutil
import tempfile
import time
import zipfile
import zlib
from pathlib import Path

import msgspec

from pbem.errors import Fault, UsageError
from pbem.store.archive import (
    CONTENTS,
    FOLDERS,
    copy_blocks,
    journal_blocks,
    outlasting_files,
    progress_counter,
    store_folders,
)
from pbem.store.data_dir import (
    GAME_RESTORE,
    RESTORED_AT,
    RESTORING,
    UNPACKING,
    DataDir,
    clear_leftovers,
    stored_names,
)
from pbem.store.disk import (
    GAMES,
    MAILBOXES,
    Progress,
    damaged,
    failed,
    make_folder,
    replacing,
    sync_folder,
)
from pbem.store.files import DIGEST, FILES
from pbem.store.index import drop_index
from pbem.store.journal import JOURNAL
from pbem.store.known_keys import KNOWN_KEYS
from pbem.store.lock import sole_writer
from pbem.store.model.mailbox import GameRestore
from pbem.store.state_file import STATE, StateFile

_NAME = r"[^./\\\0][^/\\\0]*"
_MEMBER = re.compile(
    rf"(?:mailboxes|games)/{_NAME}/(?:state\.json|journal\.jsonl|restored\.json|{FILES}/{DIGEST})"
    rf"|tokens/{_NAME}\.json|{re.escape(KNOWN_KEYS)}"
)


def restore(file: Path, data_dir: Path, progress: Progress | None = None, game: str = "") -> Path | None:
    """Put a backup, or one game of it, in place of the present data. Returns where that is kept, if any."""
    if not file.is_file():
        raise UsageError(f"There is no file {file}; name one that `pbem backup` wrote.")
    try:
        with sole_writer(data_dir):
            clear_leftovers(data_dir)
            with tempfile.TemporaryDirectory(prefix=UNPACKING, dir=data_dir) as scratch:
                _unpack(file, Path(scratch), progress, game)
                return _swap_game(Path(scratch), data_dir, game) if game else _swap(Path(scratch), data_dir)
    except OSError as error:
        raise failed(f"restore {file} to {data_dir}", error) from error


def _unpack(file: Path, scratch: Path, progress: Progress | None, game: str) -> None:
    try:
        with zipfile.ZipFile(file) as zipped:
            names = _names(zipped)
            if game:
                names = _names_for(game, names, file)
            total = sum(zipped.getinfo(name).file_size for name in names)
            if total > shutil.disk_usage(scratch).free:
                raise Fault(f"{file} needs {total >> 20} MB free in {scratch.parent}; make room first.")
            advance = progress_counter("Restoring", total, progress)
            for name in names:
                make_folder((scratch / name).parent)
                with zipped.open(name) as member, replacing(scratch / name) as out:
                    copy_blocks(iter(lambda: member.read(1 << 20), b""), out, advance)
                sync_folder((scratch / name).parent)
        for folder in store_folders(scratch):
            _check(folder)
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError) as error:
        cause = error.args[0] if error.args else "it ends too soon"
        raise Fault(f"{file} is not a whole pbem backup ({cause}), so nothing was changed.") from error


def _names(zipped: zipfile.ZipFile) -> list[str]:
    names = zipped.read(CONTENTS).decode().split("\n")
    if sorted([*names, CONTENTS]) != sorted(zipped.namelist()):
        raise ValueError("its files are not those that it lists")
    if not all(map(_MEMBER.fullmatch, names)):
        raise ValueError("it holds a path that is no part of a data directory")
    return names


def _names_for(game: str, names: list[str], file: Path) -> list[str]:
    """With the mailboxes, which say how far the game had read."""
    games = [name.split("/")[1] for name in names if name.startswith(GAMES) and name.endswith(STATE)]
    if game not in games:
        raise UsageError(f"{file} holds no game {game!r}; it has {', '.join(games) or 'none'}.")
    return [name for name in names if name.startswith((f"{MAILBOXES}/", f"{GAMES}/{game}/"))]


def _check(folder: Path) -> None:
    if not ((folder / STATE).exists() or (folder / JOURNAL).stat().st_size):
        return  # it was left out
    try:
        if commit := StateFile(folder).last_commit():
            for _ in journal_blocks(folder, commit):
                pass
    except Fault as error:
        raise ValueError(f"{folder.name} in it is damaged, or from a newer pbem") from error


def _folder_aside(data_dir: Path) -> Path:
    return Path(tempfile.mkdtemp(prefix=time.strftime("before-restore-%Y%m%d-%H%M%S-"), dir=data_dir))


def _swap_game(scratch: Path, data_dir: Path, game: str) -> Path | None:
    with DataDir(scratch) as saved:
        names = (
            name for name in stored_names(scratch, MAILBOXES) if (scratch / MAILBOXES / name / STATE).exists()
        )
        cursors = {name: cursor for name in names if (cursor := saved.mailbox(name).state.cursor)}
    new, present = scratch / GAMES / game, data_dir / GAMES / game
    with replacing(new / GAME_RESTORE) as out:
        out.write(msgspec.json.encode(GameRestore(time.time(), cursors)))
    sync_folder(new)
    make_folder(present.parent)
    unfinished = (data_dir / RESTORING).exists() and (data_dir / RESTORING).read_text() != game
    if unfinished:
        raise damaged(data_dir, "is in the middle of another restore")
    (data_dir / RESTORING).touch(mode=0o600)
    (data_dir / RESTORING).write_text(game)
    sync_folder(data_dir)
    aside = _folder_aside(data_dir) if present.exists() else None
    if aside:
        make_folder(aside / GAMES)
        present.rename(aside / GAMES / game)
        sync_folder(aside / GAMES)
    new.rename(present)
    sync_folder(present.parent)
    (data_dir / RESTORING).unlink()
    sync_folder(data_dir)
    return aside


def _swap(scratch: Path, data_dir: Path) -> Path | None:
    (data_dir / RESTORING).touch(mode=0o600)
    (data_dir / RESTORING).write_text("")  # it names the game, if there is only one
    sync_folder(data_dir)
    drop_index(data_dir)
    aside = None
    if present := [name for name in FOLDERS if (data_dir / name).exists()]:
        aside = _folder_aside(data_dir)
        for name in present:
            (data_dir / name).rename(aside / name)
        sync_folder(aside)
    for name in FOLDERS:
        if (scratch / name).exists():
            (scratch / name).rename(data_dir / name)
    for path in outlasting_files(scratch):
        if not (place := data_dir / path.relative_to(scratch)).exists():
            make_folder(place.parent)
            path.rename(place)
    with replacing(data_dir / RESTORED_AT) as out:
        out.write(f"{time.time()}\n".encode())
    sync_folder(data_dir)
    (data_dir / RESTORING).unlink()
    sync_folder(data_dir)
    return aside
