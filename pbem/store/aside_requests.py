"""What `pbem aside` asks of the daemon: to try a set-aside mail again, or to drop it."""

from pathlib import Path

from pbem.store.disk import failed, make_folder

RETRY, DROP = ".retry", ".drop"


class AsideRequests:
    """An empty file for each mail, since only the daemon may write a store."""

    def __init__(self, data_dir: Path, mailbox: str) -> None:
        self._folder = data_dir / "requests" / mailbox

    def make(self, id: str, wish: str) -> None:
        make_folder(self._folder)
        self.clear(id)
        (self._folder / (id + wish)).touch(mode=0o600)

    def ids(self, wish: str) -> list[str]:
        return sorted(path.stem for path in self._folder.glob(f"*{wish}"))

    def clear(self, id: str) -> None:
        try:
            for wish in (RETRY, DROP):
                (self._folder / (id + wish)).unlink(missing_ok=True)
        except OSError as error:
            raise failed(f"write in {self._folder}", error) from error
