"""Trying again by other words than [retry], and asking the odds of it."""

import pytest

from tests.support.derelict import last, seated
from tests.support.reactor import REACTOR, Stage
from tests.support.table import ANN, REF

FIX = "[task Average, Engineering, Edu, to fix the drive]"


@pytest.mark.parametrize(
    ("again", "target"),
    [
        (FIX, 12),
        ("[task average, Eng, Int, to Fix the Drive]", 12),
        ("[task Average, Engineering, Edu, to fix the door]", 9),
        ("[task Average, Sensors, Edu, to fix the drive]", 9),
    ],
)
def test_a_failed_task_typed_again_is_a_retry(campaign, again, target):
    table = seated(campaign)
    table.referee("[sheet Ana, remove JOT]")
    table.dice(1, 2).post(ANN, FIX)
    table.dice(1, 2).post(ANN, "[task Average, Streetwise, Soc, to haggle]")
    table.post(ANN, f"Once more. {again}")
    assert last(table, "target") == target


@pytest.mark.parametrize(
    ("task", "ruling"),
    [
        ("[task Sensors, Int, to scan]", "Formidable, secret"),
        ("[task Sensors, Int, to scan]", "Formidable, uncertain"),
        ("[task Docking, +2]", "Formidable, secret"),
        ("[task Streetwise, Soc, vs Voss Admin Int, +2]", "Formidable"),
    ],
)
def test_odds_show_no_ruling_that_the_asker_never_saw(campaign, task, ruling):
    table = seated(campaign)
    table.dice(1, 2).reply(REF, table.post(ANN, task).to(REF), ruling)
    assert last(table, "target") == 15
    assert "Only the referee knows" in table.post(ANN, "[odds retry]").to(ANN).text
    assert "Formidable" not in table.post(ANN, "[odds Docking]").to(ANN).text


def test_a_secret_ruling_on_an_ability_is_not_in_later_odds(campaign):
    stage = Stage(campaign, REACTOR)
    stage.answer(stage.act(ANN, "[task Overload, ability Hacker]", 1, 1), "secret, ability +3")
    assert "Hacker +1" in stage.post(ANN, "[odds Overload, ability Hacker]").to(ANN).text
