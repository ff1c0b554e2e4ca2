"""A mailbox's faults, each from when it begins until that side works again."""

from collections.abc import Callable, Iterable

from msgspec import structs

from pbem.errors import Fault
from pbem.moderator.incoming.arriving.set_aside import storable
from pbem.store import disk_trouble
from pbem.store.model.mailbox import MailboxState, StandingFault
from pbem.store.store import Store
from pbem.tokens import without_keys


class StandingFaults:
    def __init__(self, store: Store[MailboxState]) -> None:
        self._store = store
        self.changed: Callable[[], None] = lambda: None
        self.alerts_tried: dict[tuple[str, str], float] = {}  # by side and referee
        store.state.faults = disk_trouble.with_marked(store.folder, store.state.faults)

    def note(self, side: str, fault: Fault, now: float) -> bool:
        """True if it is news."""
        text, earlier = storable(without_keys(str(fault))), self._store.state.faults.get(side)
        self.keep(side, structs.replace(earlier, text=text) if earlier else StandingFault(text, now))
        return not earlier or earlier.text != text

    def keep(self, side: str, fault: StandingFault) -> None:
        self._store.state.faults[side] = fault
        if side == "disk":
            disk_trouble.mark(self._store.folder, fault)
        self.changed()

    def clear(self, side: str) -> None:
        if self._store.state.faults.pop(side, None):
            if side == "disk":
                disk_trouble.clear(self._store.folder)
            self.changed()

    def clear_games_but(self, stopped: Iterable[str]) -> None:
        games = {side for side in self._store.state.faults if side.startswith("game ")}
        for side in games - {f"game {name}" for name in stopped}:
            self.clear(side)

    def set_back(self, now: float) -> None:
        for side, fault in list(self._store.state.faults.items()):
            self.keep(side, structs.replace(fault, since=min(fault.since, now)))
