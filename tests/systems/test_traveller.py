from fractions import Fraction
from itertools import product

import icepool
import pytest

from pbem.dice import odds
from pbem.dice.derivation import Dice
from pbem.systems.traveller import rules as traveller
from tests.support.table import Loaded

THROWS = list(product(range(1, 7), repeat=2))
TARGETS = range(3, 25, 3)
DMS = range(-13, 11)


def by_the_text(rolled, dm, target):
    """In the text's own terms: the levels that a roll makes, and no margins."""
    total = rolled + dm
    if rolled == 2:
        return "fumble"
    if total >= target + 3:
        return "spectacular success"
    if total == target:
        return "marginal success"
    if total > target:
        return "success"
    return "failure" if total >= target - 3 else "spectacular failure"


@pytest.mark.parametrize("target", TARGETS)
def test_every_throw_against_every_dm(target):
    for dice, dm in product(THROWS, DMS):
        assert traveller.outcome(dice, dm, target) == by_the_text(sum(dice), dm, target)


@pytest.mark.parametrize("target", TARGETS)
def test_the_odds_of_every_outcome_are_icepools(target):
    for dm in DMS:
        ours = odds.chances(odds.sums(2, 6), lambda total, dm=dm: traveller.outcome((total,), dm, target))
        oracle = (2 @ icepool.d6).map(lambda rolled, dm=dm: by_the_text(rolled, dm, target))
        assert ours == {each: Fraction(oracle.quantity(each), 36) for each in oracle.outcomes()}


@pytest.mark.parametrize(
    ("dice", "dm", "outcome"),
    [
        ((5, 5), 2, "spectacular success"),
        ((4, 5), 2, "success"),
        ((3, 4), 2, "marginal success"),
        ((2, 2), 2, "failure"),
        ((1, 2), 2, "spectacular failure"),
        ((1, 1), 10, "fumble"),
    ],
)
def test_the_texts_examples_of_an_average_task(dice, dm, outcome):
    assert traveller.outcome(dice, dm, traveller.DIFFICULTIES["Average"]) == outcome


def test_the_texts_numbers():
    assert list(traveller.DIFFICULTIES.values()) == [6, 9, 12, 15, 18, 21]
    assert [traveller.attribute_dm(score) for score in (0, 2, 3, 7, 8, 9, 15)] == [0, 0, 1, 2, 2, 3, 5]
    assert [traveller.capped(dm) for dm in (-20, 10, 11)] == [-20, 10, 10]
    assert [traveller.shifted(12, traveller.retry_levels(n, 1)) for n in range(4)] == [12, 12, 15, 18]


def test_every_row_of_the_mishap_table():
    hits = [0] * 3 + [1] * 3 + [2] * 3 + [4] * 3 + [8] * 3 + [16]
    for faces in product(range(1, 7), repeat=3):
        assert traveller.mishap(Loaded(b"", "", "", {"mishap": faces}), 3).hits == hits[sum(faces) - 3]


def test_a_mishap_of_two_is_never_kept():
    totals = {sum(traveller.mishap(Dice(b"seed", "post", str(n)), 2).dice) for n in range(500)}
    assert totals == set(range(3, 13))
