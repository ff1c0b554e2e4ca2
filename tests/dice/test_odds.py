from fractions import Fraction

import icepool
import pytest

from pbem.dice import odds


def spread(die):
    return {total: Fraction(die.quantity(total), die.denominator()) for total in die.outcomes()}


@pytest.mark.parametrize(("number", "sides"), [(2, 6), (3, 6), (2, 10)])
def test_sums(number, sides):
    assert odds.sums(number, sides) == spread(number @ icepool.d(sides))


def test_the_best_of_rolls_with_different_modifiers():
    ours, oracle = odds.sums(2, 10), 2 @ icepool.d10
    best = odds.best(odds.plus(ours, modifier) for modifier in (0, 3, -1))
    assert best == spread(icepool.highest(oracle, oracle + 3, oracle - 1))
