"""Private files that survive a power cut, and the words for when they do not."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from pbem.errors import Fault

GAMES, MAILBOXES = "games", "mailboxes"

Progress = Callable[[str, int, int], None]  # what is being done, bytes so far, bytes in all


class Damaged(Fault):
    def __init__(self, path: Path, message: str) -> None:
        super().__init__(message)
        self.path = path


class DiskFault(Fault):
    """A file could not be read or written."""


def quietly(label: str, done: int, total: int) -> None:
    """Progress that nobody watches."""


def damaged(path: Path, how: str) -> Fault:
    game = next((each.name for each in (path, *path.parents[:1]) if each.parent.name == GAMES), "")
    command = f"pbem restore FILE --game {game}" if game else "pbem restore FILE"
    return Damaged(path, f"{path} {how}; go back to your latest backup with `{command}`.")


def failed(doing: str, error: Exception) -> Fault:
    cause = getattr(error, "strerror", None) or error
    return DiskFault(f"Cannot {doing} ({cause}); check the folder, its permissions and its free space.")


def private(path: str, flags: int) -> int:
    """An opener for open()."""
    return os.open(path, flags, 0o600)


def sync_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(mode=0o700, exist_ok=True)
        sync_folder(folder.parent)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Write a file whole or not at all. The caller syncs its folder."""
    draft = path.with_name(path.name + ".new")
    try:
        with open(draft, "wb", opener=private) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    except BaseException:
        draft.unlink(missing_ok=True)
        raise
