"""The files of the posts on a page: beside an exported page, and inside one that is mailed."""

import base64
import re
from collections import Counter
from pathlib import Path
from urllib.parse import quote

from pbem.store.files import Files
from pbem.store.model.posts import File

EMBEDDED_BYTES = 4_000_000  # in one mailed page. Base64 twice over makes that 7 MB
# A browser would run any script in other kinds, with the rights of the site that holds the chronicle.
_HARMLESS = re.compile(
    r"(?i)\.(?:png|jpe?g|gif|webp|heic|bmp|tiff?|pdf|txt|md|csv|rtf|docx?|xlsx?|od[ts]|zip|mp[34]|m4a|ogg|wav)$"
)


class Exported:
    """Gives a file's address, once it is in the folder."""

    def __init__(self, files: Files, folder: Path) -> None:
        self._files, self._folder = files, folder
        self.written: set[str] = set()

    def __call__(self, file: File) -> str:
        stem, _, ending = re.sub(r"[^\w.-]", "_", file.name)[-50:].rpartition(".")
        name = f"{stem.replace('.', '_')}.{ending}".lstrip(".")
        name = name if _HARMLESS.search(name) else f"{name.replace('.', '_')}.bin"
        path = f"files/{file.digest[:16]}-{name}"
        if path not in self.written:
            if (content := self._files.read(file.digest)) is None:
                return ""
            (self._folder / "files").mkdir(exist_ok=True)
            (self._folder / path).write_bytes(content)
            self.written.add(path)
        return quote(path)


class Embedded:
    """Gives a file as a data: address, if it is among the newest that fit."""

    def __init__(self, files: Files, newest_first: list[File]) -> None:
        self._files, self._room = files, EMBEDDED_BYTES
        self._fitting: Counter[File] = Counter()
        for file in newest_first:
            if file.size <= self._room:
                self._room -= file.size
                self._fitting[file] += 1

    def __call__(self, file: File) -> str:
        if not self._fitting[file] or (content := self._files.read(file.digest)) is None:
            return ""
        self._fitting[file] -= 1
        kind = file.content_type if file.is_picture else "application/octet-stream"
        return f"data:{kind};base64,{base64.b64encode(content).decode()}"
