"""How a full disk is made known, when no state can be saved to say so: by empty files, which take no room."""

import os
from contextlib import suppress
from pathlib import Path

from pbem.store.model.mailbox import StandingFault

_MARK, _TOLD = "cannot-save", "told "
_LEAST_FREE = 64 * 1024  # bytes, which a small commit needs


def mark(folder: Path, fault: StandingFault) -> None:
    with suppress(OSError):
        (folder / _MARK).touch(mode=0o600)
        os.utime(folder / _MARK, (fault.since, fault.since))
        for address in fault.told:
            (folder / f"{_MARK} {_TOLD}{address}").touch(mode=0o600)


def clear(folder: Path) -> None:
    with suppress(OSError):
        for path in folder.glob(f"{_MARK}*"):
            path.unlink()


def marked(folder: Path) -> StandingFault | None:
    try:
        since = (folder / _MARK).stat().st_mtime
    except OSError:
        return None
    told = tuple(path.name.partition(_TOLD)[2] for path in folder.glob(f"{_MARK} {_TOLD}*"))
    text = f"Cannot save in {folder.parent.parent}; check the folder, its permissions and its free space."
    return StandingFault(text, since, told)


def with_marked(folder: Path, saved: dict[str, StandingFault]) -> dict[str, StandingFault]:
    return {**saved, "disk": fault} if (fault := marked(folder)) else saved


def no_room(data_dir: Path) -> str:
    """A sentence if the disk is full now."""
    with suppress(OSError):
        disk = os.statvfs(data_dir)
        if (disk.f_blocks and disk.f_bavail * disk.f_frsize < _LEAST_FREE) or (
            disk.f_files and not disk.f_favail
        ):
            return f"The disk that holds {data_dir} has no free space; make room there."
    return ""
