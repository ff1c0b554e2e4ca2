"""The files that a game's posts carried: each once, under its SHA-256, beside the journal."""

import hashlib
import re
from collections.abc import Iterator
from pathlib import Path

from pbem.store.disk import failed, make_folder, replacing, sync_folder
from pbem.store.model.mail import pack, unpack

FILES = "files"
DIGEST = "[0-9a-f]{64}"
_KEPT, _LARGE = b"file ", 100_000


class Files:
    """A file is on the disk before any commit names it, and never changes."""

    def __init__(self, store_folder: Path, write: bool = False) -> None:
        self._folder, self._write = store_folder / FILES, write
        self._unsaved: dict[str, bytes] = {}  # a reader changes nothing in the directory

    def add(self, content: bytes) -> str:
        digest = digest_of(content)
        if not self._write:
            self._unsaved[digest] = content
        elif digest not in self:
            try:
                make_folder(self._folder)
                with replacing(self._folder / digest) as file:
                    file.write(content)
                sync_folder(self._folder)
            except OSError as error:
                raise failed(f"save a file in {self._folder}", error) from error
        return digest

    def __contains__(self, digest: str) -> bool:
        return digest in self._unsaved or (self._folder / digest).is_file()

    def read(self, digest: str) -> bytes | None:
        """None if the host has deleted it, or it is damaged."""
        if digest in self._unsaved:
            return self._unsaved[digest]
        try:
            content = (self._folder / digest).read_bytes()
        except FileNotFoundError:
            return None
        except OSError as error:
            raise failed(f"read a file in {self._folder}", error) from error
        return content if digest_of(content) == digest else None

    def keep(self, mail: bytes) -> bytes:
        """What the journal holds of a mail that waits on a question. A large one's files stay out of it."""
        return _KEPT + self.add(mail).encode() if len(mail) > _LARGE else pack(mail)

    def kept(self, held: bytes) -> bytes:
        if not held.startswith(_KEPT):
            return unpack(held)
        if (mail := self.read(digest := held.removeprefix(_KEPT).decode())) is None:
            raise FileNotFoundError(digest)
        return mail

    def paths(self) -> Iterator[Path]:
        return (path for path in sorted(self._folder.glob("*")) if re.fullmatch(DIGEST, path.name))


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
