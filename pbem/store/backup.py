"""A data directory as one zip archive, and back again."""

import re
import shutil
import tempfile
import time
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO

from pbem.errors import Fault, UsageError
from pbem.store.data_dir import GAMES, MAILBOXES, RESTORED_AT, RESTORING
from pbem.store.disk import Progress, damaged, failed, make_folder, quietly, replacing, sync_folder
from pbem.store.files import DIGEST, FILES, Files
from pbem.store.index import drop_index
from pbem.store.journal import JOURNAL, checked_lines
from pbem.store.lock import sole_writer
from pbem.store.state_file import FORMAT, STATE, Commit, StateFile

# A mailbox's place is copied before its games: mail that is read twice is recognised, mail skipped is lost.
_FOLDERS = (MAILBOXES, GAMES)
_TOKENS = "tokens"
_CONTENTS = "pbem-backup.txt"
_NAME = r"[^./\\\0][^/\\\0]*"
_MEMBER = re.compile(
    rf"(?:mailboxes|games)/{_NAME}/(?:state\.json|journal\.jsonl|{FILES}/{DIGEST})|tokens/{_NAME}\.json"
)


def backup(data_dir: Path, file: Path, progress: Progress | None = None) -> None:
    """Copy each store as of one commit. An earlier file of that name stays until the copy is whole."""
    try:
        if (data_dir / RESTORING).exists():
            raise damaged(data_dir, "is in the middle of a restore")
        if file.exists() and not _replaceable(file):
            raise UsageError(f"{file} is there already and is not a pbem backup; choose another name.")
        _write(data_dir, file, progress)
        sync_folder(file.parent)
    except OSError as error:
        raise failed(f"back up {data_dir} to {file}", error) from error


def restore(file: Path, data_dir: Path, progress: Progress | None = None) -> Path | None:
    """Put a backup in place of the present data. Returns the folder where that is kept, if there was any."""
    if not file.is_file():
        raise UsageError(f"There is no file {file}; name one that `pbem backup` wrote.")
    try:
        with sole_writer(data_dir), tempfile.TemporaryDirectory(prefix="unpacking-", dir=data_dir) as scratch:
            _unpack(file, Path(scratch), progress)
            return _swap(Path(scratch), data_dir)
    except OSError as error:
        raise failed(f"restore {file} to {data_dir}", error) from error


def _replaceable(file: Path) -> bool:
    try:
        with zipfile.ZipFile(file) as zipped:
            return _CONTENTS in zipped.namelist()
    except zipfile.BadZipFile:
        return file.is_file() and not file.stat().st_size


def _store_folders(data_dir: Path) -> Iterator[Path]:
    for parent in (data_dir / name for name in _FOLDERS):
        for folder in sorted(parent.iterdir()) if parent.exists() else ():
            if (folder / STATE).exists() or (folder / JOURNAL).exists():
                yield folder


def _write(data_dir: Path, file: Path, progress: Progress | None) -> None:
    states = list(map(StateFile, _store_folders(data_dir)))
    try:
        commits = {state: commit for state in states if (commit := state.last_commit())}
        if not commits:
            raise Fault(f"There is nothing to back up in {data_dir}; is that the right data_dir?")
        advance = _meter("Backing up", sum(commit.journal.length for commit in commits.values()), progress)
        with (
            replacing(file) as out,
            zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as zipped,
        ):
            _pack(data_dir, commits, zipped, advance)
    except Fault:
        if not any(state.migrated_since_read() for state in states):
            raise
        _write(data_dir, file, progress)


def _pack(
    data_dir: Path, commits: dict[StateFile, Commit], zipped: zipfile.ZipFile, advance: Callable[[int], None]
) -> None:
    for state, commit in commits.items():
        name = state.path.parent.relative_to(data_dir).as_posix()
        zipped.writestr(f"{name}/{STATE}", state.as_read)
        with zipped.open(f"{name}/{JOURNAL}", "w", force_zip64=True) as member:
            _pour(_journal(state.path.parent, commit), member, advance)
        for path in Files(state.path.parent).paths():
            zipped.writestr(f"{name}/{FILES}/{path.name}", path.read_bytes(), zipfile.ZIP_STORED)
    for token in sorted((data_dir / _TOKENS).glob("[!.]*.json")):
        zipped.writestr(f"{_TOKENS}/{token.name}", token.read_bytes())
    zipped.writestr(_CONTENTS, "\n".join(zipped.namelist()))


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


def _unpack(file: Path, scratch: Path, progress: Progress | None) -> None:
    try:
        with zipfile.ZipFile(file) as zipped:
            names = zipped.read(_CONTENTS).decode().split("\n")
            if sorted([*names, _CONTENTS]) != sorted(zipped.namelist()):
                raise ValueError("its files are not those that it lists")
            if not all(map(_MEMBER.fullmatch, names)):
                raise ValueError("it holds a path that is no part of a data directory")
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


def _check(folder: Path) -> None:
    try:
        if commit := StateFile(folder).last_commit():
            for _ in _journal(folder, commit):
                pass
    except Fault as error:
        raise ValueError(f"{folder.name} in it is damaged, or from a newer pbem") from error


def _swap(scratch: Path, data_dir: Path) -> Path | None:
    (data_dir / RESTORING).touch(mode=0o600)
    sync_folder(data_dir)
    drop_index(data_dir)
    aside = None
    if present := [name for name in _FOLDERS if (data_dir / name).exists()]:
        aside = Path(tempfile.mkdtemp(prefix=time.strftime("before-restore-%Y%m%d-%H%M%S-"), dir=data_dir))
        for name in present:
            (data_dir / name).rename(aside / name)
        sync_folder(aside)
    for name in _FOLDERS:
        if (scratch / name).exists():
            (scratch / name).rename(data_dir / name)
    for token in (scratch / _TOKENS).glob("*.json"):
        # Providers retire old tokens, so one that is here already is the better.
        if not (place := data_dir / _TOKENS / token.name).exists():
            make_folder(place.parent)
            token.rename(place)
    with replacing(data_dir / RESTORED_AT) as out:
        out.write(f"{time.time()}\n".encode())
    sync_folder(data_dir)
    (data_dir / RESTORING).unlink()
    sync_folder(data_dir)
    return aside
