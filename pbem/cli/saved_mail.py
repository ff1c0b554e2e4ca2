"""A mail that the host saved as a file."""

from pathlib import Path

from pbem import limits
from pbem.errors import UsageError


def read_saved(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(limits.MAIL_BYTES + 1)
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from None
