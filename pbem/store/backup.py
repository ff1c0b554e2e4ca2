"""A data directory as one zip archive, and back again."""

import re
import shutil
import tempfile
import time
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, NamedTuple

import msgspec

from pbem.errors import Fault, UsageError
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
    Damaged,
    Progress,
    damaged,
    failed,
    make_folder,
    quietly,
    replacing,
    sync_folder,
)
from pbem.store.files import DIGEST, FILES, Files
from pbem.store.index import drop_index
from pbem.store.journal import JOURNAL, checked_lines
from pbem.store.known_keys import KNOWN_KEYS
from pbem.store.lock import sole_writer
from pbem.store.model.mailbox import GameRestore
from pbem.store.state_file import FORMAT, STATE, Commit, StateFile

# A mailbox's place is copied before its games: mail that is read twice is recognised, mail skipped is lost.
_FOLDERS = (MAILBOXES, GAMES)
_TOKENS = "tokens"
_CONTENTS = "pbem-backup.txt"
_NAME = r"[^./\\\0][^/\\\0]*"
_MEMBER = re.compile(
    rf"(?:mailboxes|games)/{_NAME}/(?:state\.json|journal\.jsonl|restored\.json|{FILES}/{DIGEST})"
    rf"|tokens/{_NAME}\.json|{re.escape(KNOWN_KEYS)}"
)


class Saved(NamedTuple):
    left_out: list[Damaged]
    earlier: Path | None = None  # the backup that was there, if it may hold what this one lacks


def backup(data_dir: Path, file: Path, progress: Progress | None = None) -> Saved:
    """Copy each sound store as of one commit. An earlier file of that name stays until the copy is whole."""
    try:
        if (data_dir / RESTORING).exists():
            raise damaged(data_dir, "is in the middle of a restore")
        if file.exists() and not _replaceable(file):
            raise UsageError(f"{file} is there already and is not a pbem backup; choose another name.")
        saved = _write(data_dir, file, progress)
        sync_folder(file.parent)
    except OSError as error:
        raise failed(f"back up {data_dir} to {file}", error) from error
    return saved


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


def _replaceable(file: Path) -> bool:
    try:
        with zipfile.ZipFile(file) as zipped:
            return _CONTENTS in zipped.namelist()
    except zipfile.BadZipFile:
        return file.is_file() and not file.stat().st_size


def _store_folders(data_dir: Path) -> list[Path]:
    return [data_dir / kind / name for kind in _FOLDERS for name in stored_names(data_dir, kind)]


def _write(data_dir: Path, file: Path, progress: Progress | None) -> Saved:
    left_out: dict[Path, Damaged] = {}
    while True:
        states = [StateFile(folder) for folder in _store_folders(data_dir) if folder not in left_out]
        try:
            return _write_without(left_out, states, data_dir, file, progress)
        except Damaged as fault:
            if (state := next((s for s in states if s.path.parent == fault.path.parent), None)) is None:
                raise
            if not _was_migrated(state):
                left_out[state.path.parent] = fault


def _was_migrated(state: StateFile) -> bool:
    try:
        return state.migrated_since_read()
    except Damaged:
        return False


def _write_without(
    left_out: dict[Path, Damaged],
    states: list[StateFile],
    data_dir: Path,
    file: Path,
    progress: Progress | None,
) -> Saved:
    commits = {state: commit for state in states if (commit := state.last_commit())}
    if left_out and not any(state.path.parent.parent.name == GAMES for state in commits):
        raise Fault(f"Nothing was backed up. {next(iter(left_out.values()))}")
    if not commits:
        raise Fault(f"There is nothing to back up in {data_dir}; is that the right data_dir?")
    advance = _meter("Backing up", sum(commit.journal.length for commit in commits.values()), progress)
    missing = [folder.relative_to(data_dir).as_posix() for folder in left_out]
    with replacing(file) as out, zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as zipped:
        _pack(data_dir, commits, zipped, advance)
        for name in missing:  # with no state, it is restored as damaged, and not as new
            zipped.writestr(f"{name}/{JOURNAL}", b"")
        zipped.writestr(_CONTENTS, "\n".join(zipped.namelist()))
        earlier = _keep_earlier(file, missing)
    return Saved(list(left_out.values()), earlier)


def _keep_earlier(file: Path, missing: list[str]) -> Path | None:
    """A nightly backup must not write over the last sound copy of a game."""
    if not (missing and zipfile.is_zipfile(file)):
        return None
    with zipfile.ZipFile(file) as zipped:
        if not {f"{name}/{STATE}" for name in missing}.intersection(zipped.namelist()):
            return None
    return file.rename(file.with_stem(file.stem + time.strftime("-before-damage-%Y%m%d-%H%M%S")))


def _pack(
    data_dir: Path, commits: dict[StateFile, Commit], zipped: zipfile.ZipFile, advance: Callable[[int], None]
) -> None:
    for state, commit in commits.items():
        folder = state.path.parent
        name = folder.relative_to(data_dir).as_posix()
        zipped.writestr(f"{name}/{STATE}", state.as_read)
        with zipped.open(f"{name}/{JOURNAL}", "w", force_zip64=True) as member:
            _pour(_journal(folder, commit), member, advance)
        for path in Files(folder).paths():
            if (content := Files(folder).read(path.name)) is not None:
                zipped.writestr(f"{name}/{FILES}/{path.name}", content, zipfile.ZIP_STORED)
    restores = (state.path.with_name(GAME_RESTORE) for state in commits)
    for path in (*filter(Path.exists, restores), *_outlasting_files(data_dir)):
        zipped.writestr(path.relative_to(data_dir).as_posix(), path.read_bytes())


def _outlasting_files(data_dir: Path) -> list[Path]:
    """Those that a restore leaves as they are, since the later copy is the better."""
    return [*sorted((data_dir / _TOKENS).glob("[!.]*.json")), *data_dir.glob(KNOWN_KEYS)]


def _journal(folder: Path, commit: Commit) -> Iterator[bytes]:
    return map(b"".join, checked_lines(folder, commit.journal, migrated=commit.format == FORMAT))


def _meter(label: str, total: int, progress: Progress | None) -> Callable[[int], None]:
    done = 0

    def advance(count: int) -> None:
        nonlocal done
        done += count
        (progress or quietly)(label, done, total)

    return advance


def _pour(blocks: Iterator[bytes], out: IO[bytes], advance: Callable[[int], None]) -> None:
    for block in blocks:
        out.write(block)
        advance(len(block))


def _unpack(file: Path, scratch: Path, progress: Progress | None, game: str) -> None:
    try:
        with zipfile.ZipFile(file) as zipped:
            names = _names(zipped)
            if game:
                names = _names_for(game, names, file)
            total = sum(zipped.getinfo(name).file_size for name in names)
            if total > shutil.disk_usage(scratch).free:
                raise Fault(f"{file} needs {total >> 20} MB free in {scratch.parent}; make room first.")
            advance = _meter("Restoring", total, progress)
            for name in names:
                make_folder((scratch / name).parent)
                with zipped.open(name) as member, replacing(scratch / name) as out:
                    _pour(iter(lambda: member.read(1 << 20), b""), out, advance)
                sync_folder((scratch / name).parent)
        for folder in _store_folders(scratch):
            _check(folder)
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError) as error:
        cause = error.args[0] if error.args else "it ends too soon"
        raise Fault(f"{file} is not a whole pbem backup ({cause}), so nothing was changed.") from error


def _names(zipped: zipfile.ZipFile) -> list[str]:
    names = zipped.read(_CONTENTS).decode().split("\n")
    if sorted([*names, _CONTENTS]) != sorted(zipped.namelist()):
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
            for _ in _journal(folder, commit):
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
    if present := [name for name in _FOLDERS if (data_dir / name).exists()]:
        aside = _folder_aside(data_dir)
        for name in present:
            (data_dir / name).rename(aside / name)
        sync_folder(aside)
    for name in _FOLDERS:
        if (scratch / name).exists():
            (scratch / name).rename(data_dir / name)
    for path in _outlasting_files(scratch):
        if not (place := data_dir / path.relative_to(scratch)).exists():
            make_folder(place.parent)
            path.rename(place)
    with replacing(data_dir / RESTORED_AT) as out:
        out.write(f"{time.time()}\n".encode())
    sync_folder(data_dir)
    (data_dir / RESTORING).unlink()
    sync_folder(data_dir)
    return aside
