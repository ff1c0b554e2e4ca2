"""What the referee wrote ahead and the players may never have met, for the referee's copy."""

from msgspec import Struct

from pbem.store.model.game import GameState
from pbem.store.model.results import Truth
from pbem.store.model.rulings import Text
from pbem.store.store import Store
from pbem.systems import system_named


class Prepared(Struct):
    tasks: dict[str, str] = {}  # each with its terms
    truths: dict[str, dict[Truth, str]] = {}


def prepared(store: Store[GameState]) -> Prepared:
    game = store.state.game
    write = system_named(game.rules).words.write_terms
    return Prepared(
        {task.name: write(task.terms) for task in game.tasks.values()},
        {
            name: {
                level: kept.text for level, id in texts.items() if (kept := store.find(f"text {id}", Text))
            }
            for name, texts in game.truths.items()
        },
    )
