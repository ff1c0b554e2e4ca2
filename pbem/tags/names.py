"""Matching names as people type them: in any case, by a unique prefix, or nearly."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from pbem.tags.mistake import Mistake, Offer

_SAME_NAMES: dict[str, str] = {}
_ENDING = re.compile(r"(?<=...)(?:(?:er)?ing|ers?|ed|es?|s)$")


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    folded = re.sub(r"[\W_]+", "", unicodedata.normalize("NFKD", name.casefold()))
    return _SAME_NAMES.get(folded, folded)


def add_spellings(name: str, spellings: Iterable[str]) -> None:
    """Make these fold as `name` does, in every game. A rule system calls it as it is imported."""
    _SAME_NAMES.update(dict.fromkeys(map(fold, spellings), fold(name)))
    fold.cache_clear()
    _nearest.cache_clear()


def matches(typed: str, names: Iterable[str]) -> list[str]:
    """The name that was typed, or else all that begin with it."""
    wanted = fold(typed)
    begun = [name for name in names if wanted and fold(name).startswith(wanted)]
    return [name for name in begun if fold(name) == wanted][:1] or begun


def nearest(typed: str, names: Iterable[str], closeness: float = 0.75) -> str | None:
    return _nearest(fold(typed), tuple(names), closeness)


@lru_cache(maxsize=4096)
def _nearest(wanted: str, names: tuple[str, ...], closeness: float) -> str | None:
    folded = {fold(name): name for name in names}
    close = get_close_matches(wanted, folded, 1, closeness) or [
        name for name in folded if len(name) > 3 and sorted(name) == sorted(wanted) and name[0] == wanted[0]
    ]
    return folded[close[0]] if close else None


def stem(word: str) -> str:
    """What "hacking" and Hacker share."""
    return _ENDING.sub("", fold(word))


def root(word: str) -> str:
    """What "revive" and "revival" share."""
    return stem(word)[:5]


def of_same_stem(typed: str, names: Iterable[str]) -> str | None:
    return next((name for name in names if stem(name) == stem(typed)), None)


def find(typed: str, names: Iterable[str]) -> str | None:
    """The one name meant, or None if nothing is like it. A near miss is a question, never a guess."""
    names = tuple(names)
    found = matches(typed, names)
    if len(found) > 1:
        raise Mistake("ambiguous_name", typed=typed, names=found)
    if found:
        return found[0]
    if near := nearest(typed, names) or of_same_stem(typed, names):
        raise Offer("near_miss", swap=(typed, near), typed=typed, near=near)
    return None


def require(typed: str, names: Iterable[str], what: str, owner: str = "") -> str:
    names = tuple(names)
    if found := find(typed, names):
        return found
    raise Mistake("unknown_name", typed=typed, what=what, names=names, owner=owner)
