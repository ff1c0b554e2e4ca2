"""The DKIM keys that DNS gave, and when. A restore keeps them, so that replayed mail is judged as before."""

from contextlib import suppress
from pathlib import Path

import msgspec

from pbem.store.disk import replacing

KNOWN_KEYS = "dkim-keys.json"
_CHANGES = 20  # kept for each name

History = list[tuple[float, bytes | None]]  # each record, with the arrival of the first mail that met it


class KnownKeys:
    def __init__(self, data_dir: Path) -> None:
        self._path = data_dir / KNOWN_KEYS
        self._keys: dict[str, History] = {}
        with suppress(OSError, msgspec.DecodeError):  # DNS is still there to ask
            self._keys = msgspec.json.decode(self._path.read_bytes(), type=dict[str, History])

    def as_of(self, name: str, arrived: float) -> bytes | None:
        """The key that a mail of this time met, if that is known."""
        history = self._keys.get(name, [])
        met = [key for since, key in history if since <= arrived] or [key for _, key in history[:1]]
        return met[-1] if met else None

    def note(self, name: str, key: bytes | None, arrived: float) -> None:
        history = self._keys.get(name, [])
        if key != (history[-1][1] if history else None):
            self._keys[name] = [*history, (arrived, key)][-_CHANGES:]
            with suppress(OSError), replacing(self._path) as file:
                file.write(msgspec.json.encode(self._keys))
