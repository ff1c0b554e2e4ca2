"""Where a mailbox's OAuth tokens are kept.

The lock makes threads and processes take turns, since a provider may accept each refresh token only once.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from filelock import FileLock

from pbem.errors import Fault
from pbem.store.disk import private

_LOCK_TIMEOUT = 90.0  # seconds; well past the time that another's request for a token may take


class Tokens(msgspec.Struct, frozen=True):
    access_token: str
    refresh_token: str
    expires_at: float = 0.0


def _hand_over(token_file: Path, *paths: Path) -> None:
    """What root makes would be closed to the daemon, so it goes to whoever runs that."""
    if os.geteuid() == 0:
        data_dir = token_file.parent.parent
        owner = (data_dir / "lock" if (data_dir / "lock").exists() else data_dir).stat()
        for path in paths:
            if os.path.lexists(path) and owner.st_uid and path.lstat().st_uid == 0:
                os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


@contextmanager
def locked(token_file: Path) -> Iterator[None]:
    try:
        token_file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(lock := f"{token_file}.lock", timeout=_LOCK_TIMEOUT, mode=0o600):
            try:
                _hand_over(token_file, token_file.parent, Path(lock))
                yield
            finally:
                _hand_over(token_file, token_file)
    except OSError as error:
        raise Fault(
            f"The OAuth token cannot be kept in {token_file} ({error.strerror or error}). Make room there, "
            "and run `pbem login` as the user that runs the daemon."
        ) from None


@contextmanager
def replacing(token_file: Path) -> Iterator[Callable[[Tokens], object]]:
    """Claims room first, so that a full disk is found before the old refresh token is used up."""
    path = Path(f"{token_file}.new")
    path.unlink(missing_ok=True)
    try:
        with open(path, "xb", opener=private) as new:
            new.write(bytes(16384))
            new.seek(0)
            yield lambda tokens: new.write(msgspec.json.encode(tokens))
            new.truncate()
            os.fsync(new.fileno())
        path.replace(token_file)
    finally:
        path.unlink(missing_ok=True)
