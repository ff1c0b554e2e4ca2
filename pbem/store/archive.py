"""What backing up and restoring share: which files an archive holds, and copying them."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO

from pbem.store.data_dir import (
    stored_names,
)
from pbem.store.disk import (
    GAMES,
    MAILBOXES,
    Progress,
    quietly,
)
from pbem.store.journal import checked_lines
from pbem.store.known_keys import KNOWN_KEYS
from pbem.store.state_file import FORMAT, Commit

# A mailbox's place is copied before its games: mail that is read twice is recognised, mail skipped is lost.
FOLDERS = (MAILBOXES, GAMES)
_TOKENS = "tokens"
CONTENTS = "pbem-backup.txt"


def store_folders(data_dir: Path) -> list[Path]:
    return [data_dir / kind / name for kind in FOLDERS for name in stored_names(data_dir, kind)]


def outlasting_files(data_dir: Path) -> list[Path]:
    """Those that a restore leaves as they are, since the later copy is the better."""
    return [*sorted((data_dir / _TOKENS).glob("[!.]*.json")), *data_dir.glob(KNOWN_KEYS)]


def journal_blocks(folder: Path, commit: Commit) -> Iterator[bytes]:
    return map(b"".join, checked_lines(folder, commit.journal, migrated=commit.format == FORMAT))


def progress_counter(label: str, total: int, progress: Progress | None) -> Callable[[int], None]:
    done = 0

    def advance(count: int) -> None:
        nonlocal done
        done += count
        (progress or quietly)(label, done, total)

    return advance


def copy_blocks(blocks: Iterator[bytes], out: IO[bytes], advance: Callable[[int], None]) -> None:
    for block in blocks:
        out.write(block)
        advance(len(block))
