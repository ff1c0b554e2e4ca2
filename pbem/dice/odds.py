"""Exact chances, by counting every throw."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from functools import cache
from itertools import product
from typing import TypeVar

T = TypeVar("T", bound=Hashable)
Spread = dict[int, Fraction]


@cache
def sums(number: int, sides: int) -> Spread:
    ways = Counter(map(sum, product(range(1, sides + 1), repeat=number)))
    return {total: Fraction(n, sides**number) for total, n in sorted(ways.items())}


def plus(spread: Spread, modifier: int) -> Spread:
    return {total + modifier: chance for total, chance in spread.items()}


def best(spreads: Iterable[Spread]) -> Spread:
    """The spread of the highest of several independent rolls."""
    first, *others = spreads
    for other in others:
        highest: Spread = {}
        for (a, p), (b, q) in product(first.items(), other.items()):
            highest[max(a, b)] = highest.get(max(a, b), Fraction()) + p * q
        first = highest
    return first


def chances(spread: Spread, judge: Callable[[int], T]) -> dict[T, Fraction]:
    found: dict[T, Fraction] = {}
    for total, chance in spread.items():
        verdict = judge(total)
        found[verdict] = found.get(verdict, Fraction()) + chance
    return found
