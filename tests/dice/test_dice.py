import hashlib
import hmac
import re
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest

from pbem.dice.derivation import Dice, declaration_hash, seed_hash, tally
from tests.support.table import ANN

SEED = bytes(range(32))


@pytest.fixture(scope="module")
def printed():
    """The program in docs/dice.md."""
    page = (Path(__file__).parents[2] / "docs" / "dice.md").read_text()
    (program,) = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert len([line for line in program.splitlines() if line]) <= 10
    names = {}
    exec(program, names)
    return lambda number, *inputs: list(islice(names["faces"](*inputs), number))


def test_the_printed_program_redoes_real_rolls_from_mail_alone(campaign, printed):
    game = campaign()
    tags = "[roll 3d20+2d8] [task Impossible, Pilot-0, Dex 2, 1 min, hazardous]"
    result = game.post(ANN, tags, Message_ID="<Turn.1@ann.example>").table.text
    closing = game.referee("[reveal]").table.text
    seed, mailed_tally, _ = re.findall(r"\b[0-9a-f]{64}\b", closing)
    running = hashlib.sha256(bytes.fromhex(seed)).hexdigest()
    assert running in game.welcomes.to(ANN).text

    def faces(number, *inputs):
        return printed(number, seed, "<Turn.1@ann.example>", *inputs)

    free, task = game.log()
    assert list(free["dice"]) == faces(3, 1, "handful1", 20) + faces(2, 1, "handful2", 8)
    assert str(tuple(faces(2, 2, "task", 6))) in result
    assert list(task["time_dice"]) == faces(3, 2, "time", 6)
    assert list(task["mishap"]["dice"]) == faces(3, 2, "mishap", 6)
    declaration = hashlib.sha256(b"<Turn.1@ann.example>").hexdigest()
    for roll, place, formula in ((free, "1", "3d20+2d8"), (task, "2", "")):
        facts = (running, roll["id"], declaration, place, roll["kind"], formula, "Ann", roll.get("label", ""))
        running = hashlib.sha256("\n".join(facts).encode()).hexdigest()
    assert running == mailed_tally


@pytest.mark.parametrize("sides", [1, 2, 6, 10, 100, 1_000_000, 2**63 + 1])
def test_the_printed_program_agrees_for_any_die(printed, sides):
    dice = Dice(SEED, declaration_hash("<ü@example.org>"), "1.2")
    assert list(dice.throw("task", 40, sides)) == printed(
        40, SEED.hex(), "<ü@example.org>", "1.2", "task", sides
    )


def test_a_value_that_would_favour_low_faces_is_skipped(monkeypatch):
    values = iter((2**64 - 1, 2**64 - 4, 2**64 - 5, 0))
    monkeypatch.setattr(hmac, "digest", lambda *_: next(values).to_bytes(8) + bytes(24))
    assert Dice(SEED, "d", "1").throw("task", 2, 6) == (6, 1)


def test_pairs_of_dice_are_even():
    pairs = Counter(Dice(SEED, declaration_hash(f"<{n}@x>"), "1").throw("task", 2, 6) for n in range(7200))
    assert len(pairs) == 36
    assert (
        sum((seen - 200) ** 2 / 200 for seen in pairs.values()) < 66.6
    )  # chi-squared, 35 degrees, p = 0.001


def test_each_input_gives_other_dice():
    inputs = [(SEED, "d", "1", "task"), (b"x", "d", "1", "task"), (SEED, "e", "1", "task")]
    inputs += [(SEED, "d", "2", "task"), (SEED, "d", "1", "time")]
    assert len({Dice(*each[:3]).throw(each[3], 20, 6) for each in inputs}) == len(inputs)


def test_a_tally_keeps_its_facts_apart():
    assert tally(seed_hash(SEED), "Ann|a", "b") != tally(seed_hash(SEED), "Ann", "a|b")
