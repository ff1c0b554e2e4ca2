"""Writing a data directory as one zip archive."""

import time
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from pbem.errors import Fault, UsageError
from pbem.store.archive import (
    CONTENTS,
    copy_blocks,
    journal_blocks,
    outlasting_files,
    progress_counter,
    store_folders,
)
from pbem.store.data_dir import (
    GAME_RESTORE,
    RESTORING,
)
from pbem.store.disk import (
    GAMES,
    Damaged,
    Progress,
    damaged,
    failed,
    replacing,
    sync_folder,
)
from pbem.store.files import FILES, Files
from pbem.store.journal import JOURNAL
from pbem.store.state_file import STATE, Commit, StateFile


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


def _replaceable(file: Path) -> bool:
    try:
        with zipfile.ZipFile(file) as zipped:
            return CONTENTS in zipped.namelist()
    except zipfile.BadZipFile:
        return file.is_file() and not file.stat().st_size


def _write(data_dir: Path, file: Path, progress: Progress | None) -> Saved:
    left_out: dict[Path, Damaged] = {}
    while True:
        states = [StateFile(folder) for folder in store_folders(data_dir) if folder not in left_out]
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
    advance = progress_counter(
        "Backing up", sum(commit.journal.length for commit in commits.values()), progress
    )
    missing = [folder.relative_to(data_dir).as_posix() for folder in left_out]
    with replacing(file) as out, zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as zipped:
        _pack(data_dir, commits, zipped, advance)
        for name in missing:  # with no state, it is restored as damaged, and not as new
            zipped.writestr(f"{name}/{JOURNAL}", b"")
        zipped.writestr(CONTENTS, "\n".join(zipped.namelist()))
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
            copy_blocks(journal_blocks(folder, commit), member, advance)
        for path in Files(folder).paths():
            if (content := Files(folder).read(path.name)) is not None:
                zipped.writestr(f"{name}/{FILES}/{path.name}", content, zipfile.ZIP_STORED)
    restores = (state.path.with_name(GAME_RESTORE) for state in commits)
    for path in (*filter(Path.exists, restores), *outlasting_files(data_dir)):
        zipped.writestr(path.relative_to(data_dir).as_posix(), path.read_bytes())
