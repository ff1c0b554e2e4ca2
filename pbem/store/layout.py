"""Which TinyDB tables a live state is kept in, and which entries its journal holds."""

from collections.abc import Mapping
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar, get_args

import msgspec
from msgspec import structs

from pbem.store.model.entries import Done, Entry
from pbem.store.model.game import Game, GameState
from pbem.store.model.journal import JournalEntry
from pbem.store.model.mailbox import MailboxState

Fields = dict[str, Any]


class State(Protocol):
    def copy(self) -> Self: ...


S = TypeVar("S", bound=State)


class Rows(NamedTuple):
    """A dict in the state that is a table of its own, with a document for each of its values."""

    key: str  # the field that holds the dict's key
    frozen: bool = False  # a row that is the same object as before has not changed


class Layout(Generic[S]):
    """Whatever is in none of `tables` is the one document of the table `name`."""

    def __init__(self, name: str, state_type: type[S], entries: Any, tables: Mapping[str, Rows]) -> None:
        self.name, self.tables = name, tables
        self.entry_types: frozenset[type[Entry]] = frozenset(get_args(entries | Done))
        self._entries = entries | Done
        self._state_type = state_type

    def entry_decoder(self) -> msgspec.json.Decoder[Entry]:
        return msgspec.json.Decoder(self._entries)

    def fields(self, state: Any) -> Fields:
        return structs.asdict(state)

    def state(self, fields: Fields) -> S:
        return msgspec.json.decode(msgspec.json.encode(fields), type=self._state_type)

    def unshared(self, state: S, before: S) -> Fields:
        """The state's fields, less the frozen rows that it had before."""
        fields, earlier = self.fields(state), self.fields(before)
        for name in (name for name, rows in self.tables.items() if rows.frozen):
            had = earlier[name]
            fields[name] = [row for key, row in fields[name].items() if had.get(key) is not row]
        return fields


class _GameLayout(Layout[GameState]):
    """The game's fields stand beside the others, so that its dicts can be tables."""

    def fields(self, state: Any) -> Fields:
        fields = structs.asdict(state)
        return structs.asdict(fields.pop("game")) | fields

    def state(self, fields: Fields) -> GameState:
        game = {name: fields[name] for name in Game.__struct_fields__ if name in fields}
        return super().state({name: fields[name] for name in fields.keys() - game} | {"game": game})


GAME = _GameLayout(
    "game",
    GameState,
    JournalEntry,
    {
        "people": Rows("id"),
        "characters": Rows("id"),
        "scenes": Rows("number"),
        "tasks": Rows("name"),
        "rulings": Rows("id", frozen=True),
        "ready": Rows("id"),
        "senders": Rows("address"),
    },
)
MAILBOX = Layout("mailbox", MailboxState, JournalEntry, {})
