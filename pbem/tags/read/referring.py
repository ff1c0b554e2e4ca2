"""The words by which a referee speaks of one of several rolls: "2", "Ana's", "the hatch", "the first one"."""

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from itertools import accumulate
from typing import NamedTuple

from pbem.store.model.actions import Number
from pbem.tags.names import fold, nearest, root
from pbem.tags.read.addressing import ALL, REST, normal_id
from pbem.tags.tokens import Token

_ORDINALS = {"one": 0, "first": 0, "two": 1, "second": 1, "third": 2}
_FOR_ALL = (
    "both",
    "all",
    "each",
    "either",
    "neither",
    "pair",
    "everything",
    "everyone",
    "all three",
    "all four",
)
_BEFORE_AMOUNT = ("subject", "modifier", "amount", "signed")
PRONOUNS = {"she": ("she", "her", "hers"), "he": ("he", "him", "his")}


class Sureness(IntEnum):
    HINT = 1  # a word of its post, a pronoun, or its place in the list
    LABEL = 2
    NAME = 3  # or its number


class Referent(NamedTuple):
    id: Number
    sureness: Sureness


class Shown(NamedTuple):
    """The rolls that the referee was shown."""

    ids: Sequence[Number]  # in the order declared
    about: Sequence[Number]  # those that the mail asked for
    by_name: Mapping[str, Number]  # of a player or character with just one of them
    by_root: Mapping[str, Referent]  # of a word that just one of them has
    by_pronoun: Mapping[str, Number]


def referents(tokens: list[Token], shown: Shown) -> dict[int, Referent]:
    """By where their tokens start."""
    edge = Token("joint", "", 0)
    befores = accumulate(tokens, lambda last, each: last if each.text in ("of", "is") else each, initial=edge)
    neighbours = zip(befores, tokens, [*tokens[1:], edge], strict=False)
    found = ((token, _referent(before, token, after, shown)) for before, token, after in neighbours)
    return {token.start: referent for token, referent in found if referent}


def _referent(before: Token, token: Token, after: Token, shown: Shown) -> Referent | None:
    word = token.text.lower()
    if token.kind == "person":
        return _named(token.name, shown.by_name, Sureness.NAME)
    if (word, after.text) == ("two", "of"):
        return Referent(ALL, Sureness.LABEL)
    if word == "all" and after.kind in ("word", "delay"):  # "all weekend"
        return None
    if word in _FOR_ALL or token.kind == "every":
        is_other = word.startswith(("the other", "other", "rest", "all the", "everything else"))
        return Referent(REST if is_other else ALL, Sureness.LABEL) if is_other or word in _FOR_ALL else None
    if token.kind == "number" and (id := normal_id(word)) in shown.ids:
        is_amount = before.kind in _BEFORE_AMOUNT or (after.kind == "word" and after.text.endswith("s"))
        return None if is_amount and word.isdigit() else Referent(id, Sureness.NAME)
    return _by_place(before, word, after, shown) or _by_word(token, shown)


def _named(name: str, ids: Mapping[str, Number], sureness: Sureness) -> Referent | None:
    return Referent(ids[name], sureness) if name in ids else None


def _by_place(before: Token, word: str, after: Token, shown: Shown) -> Referent | None:
    if word == "this one" and len(shown.about) == 1:
        return Referent(shown.about[0], Sureness.HINT)
    place = _ORDINALS.get(word, len(shown.ids))
    opens = before.kind == "joint" or before.text.lower() in ("the", "and")
    is_number = before.text.lower() == "number"
    if place >= len(shown.ids) or not (is_number or (opens and after.text.lower() in ("one", "is", "roll"))):
        return None
    is_its_number = is_number and shown.ids[place] == str(place + 1)
    return Referent(shown.ids[place], Sureness.NAME if is_its_number else Sureness.HINT)


def _by_word(token: Token, shown: Shown) -> Referent | None:
    word = token.text.lower().removesuffix("'s").removeprefix("for ")
    if pronoun := next((each for each, forms in PRONOUNS.items() if word in forms), None):
        return _named(pronoun, shown.by_pronoun, Sureness.HINT)
    if token.kind not in ("word", "subject", "name", "term"):
        return None
    return shown.by_root.get(root(token.name or word)) or _misspelt(word, shown.by_name)


def _misspelt(word: str, ids: Mapping[str, Number]) -> Referent | None:
    """As "Anna" and "Fins" are."""
    near = nearest(word, (each for each in ids if fold(each)[0] == word[0]), 0.85)
    return _named(near or "", ids, Sureness.HINT)


def surest(found: Iterable[Referent]) -> list[Referent]:
    found = list(found)
    return [each for each in found if each.sureness == max(one.sureness for one in found)]
