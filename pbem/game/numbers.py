"""The numbers of rolls and rulings. Hidden ones have their own series, so the table cannot count them."""

from pbem.store.model.actions import Action, Number
from pbem.store.model.game import Game

_HIDDEN = "H"


def next_public(game: Game) -> Number:
    game.counters.public_numbers += 1
    return Number(str(game.counters.public_numbers))


def next_hidden(game: Game) -> Number:
    game.counters.hidden_numbers += 1
    return as_hidden(str(game.counters.hidden_numbers))


def next_for(game: Game, action: Action) -> Number:
    return next_public(game) if action.is_open else next_hidden(game)


def as_hidden(typed: str) -> Number:
    """What a number means if its H was left out."""
    return Number(_HIDDEN + typed)


def was_given_as_hidden(game: Game, id: Number) -> bool:
    digits = id.removeprefix(_HIDDEN)
    return id != digits and digits.isdigit() and int(digits) <= game.counters.hidden_numbers


def provisional(serial: int) -> Number:
    """For a sealed action, which a gap in the numbers would give away. Nobody sees it."""
    return Number(f"S{serial}")
