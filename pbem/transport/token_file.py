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


@contextmanager
def locked(token_file: Path) -> Iterator[None]:
    try:
        token_file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(f"{token_file}.lock", timeout=_LOCK_TIMEOUT, mode=0o600):
            yield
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
