"""One reader's chronicle: all that its pages hold besides the posts."""

from collections.abc import Iterable

from msgspec import Struct

from pbem.chronicle.cast import CastMember, cast
from pbem.chronicle.luck import Luck, luck
from pbem.chronicle.order import by_scene
from pbem.chronicle.outline import PAGE_WEIGHT, Outline
from pbem.chronicle.prepared import Prepared, prepared
from pbem.chronicle.public_rolls import PublicRolls
from pbem.chronicle.signatures import Signatures
from pbem.store.model.game import GameState
from pbem.store.model.people import Person, PersonId
from pbem.store.model.story import StoryPost
from pbem.store.store import Store


class Edition(Struct):
    reader: Person | None  # none is the public
    referee: str
    names: dict[PersonId, str]
    outline: Outline
    cast: list[CastMember]
    luck: list[Luck]
    prepared: Prepared


def edition(
    store: Store[GameState],
    reader: Person | None,
    posts: Iterable[StoryPost],
    rolls: PublicRolls,
    page_weight: float = PAGE_WEIGHT,
    party_sheets: bool = False,
) -> Edition:
    """`posts` and `rolls` are those that the reader may read."""
    game = store.state.game
    names = {id: person.name for id, person in game.people.items()}
    writers = {each.name: names[each.player] for each in game.characters.values() if each.player}
    outline = Outline(by_scene(posts), Signatures(writers), page_weight)
    return Edition(
        reader,
        game.referee.name,
        names,
        outline,
        cast(game, reader, outline, rolls.actions.values(), party_sheets),
        luck(rolls.actions.values(), game.rules),
        prepared(store) if reader and reader.is_referee else Prepared(),
    )
