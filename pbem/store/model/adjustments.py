"""What an [adjust] did to a sheet, kept so that it can be taken back."""

from collections.abc import Iterable

from msgspec import Struct

from pbem.store.model.actions import Number
from pbem.store.model.entries import Entry
from pbem.store.model.people import Actor, CharacterId, Step


class HitsOffer(Struct, frozen=True):
    character: CharacterId
    step: Step


class Adjustment(Entry):
    id: Number
    actor: Actor
    moved: tuple[Step, ...]  # each by what it came to, within its bounds
    after_declarations: int  # how many rolls had been declared by then
    undone: bool = False

    def keys(self) -> Iterable[str]:
        return (f"adjustment {self.id}",)
