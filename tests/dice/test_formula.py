import random

import pytest

from pbem.dice.derivation import Dice
from pbem.dice.formula import counted, throw
from pbem.store.model.results import Formula, Handful
from tests.support.table import Loaded


@pytest.mark.parametrize(
    ("keep", "kept", "dropped"), [(0, (3, 6, 1, 3), ()), (3, (3, 6, 3), (1,)), (-2, (3, 1), (6, 3))]
)
def test_kept_dice_stay_in_the_order_thrown(keep, kept, dropped):
    [thrown] = throw(Formula((Handful(4, 6, keep=keep),)), Loaded(b"", "", "", {"handful1": (3, 6, 1, 3)}))
    assert (thrown.kept, thrown.dropped) == (kept, dropped)


def test_subtracted_dice_count_as_negative():
    dice = Loaded(b"", "", "", {"handful1": (5, 2), "handful2": (4,)})
    assert counted(throw(Formula((Handful(2, 6), Handful(1, 4, sign=-1))), dice)) == (5, 2, -4)


def test_any_handful_keeps_its_highest_or_lowest():
    chance = random.Random(1)
    for n in range(300):
        number, sides = chance.randint(1, 8), chance.choice((1, 2, 6, 20, 100))
        keep = chance.randint(-number, number)
        [thrown] = throw(Formula((Handful(number, sides, keep=keep),)), Dice(b"seed", "post", str(n)))
        faces = sorted(thrown.kept + thrown.dropped)
        assert len(faces) == number
        assert 1 <= faces[0] <= faces[-1] <= sides
        assert sorted(thrown.kept) == (faces[:-keep] if keep < 0 else faces[-keep:])
