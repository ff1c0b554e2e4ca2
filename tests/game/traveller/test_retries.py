"""T12 and T13."""

import pytest

from tests.support.derelict import accepted, last, mend, seated
from tests.support.table import ANN, BOB, REF


def targets(table):
    return [roll["target"] for roll in table.log()]


def failing(table, times):
    for _ in range(times):
        table.dice(2, 3)
    return table


def test_t12_each_retry_is_harder_but_for_jot(campaign):
    table = failing(seated(campaign), 4)
    table.post(ANN, "[task Difficult, Engineering, Edu, to fix the drive]")
    for n in range(3):
        table.post(ANN, f"Try {n}. [retry]")
    assert targets(table) == [12, 12, 15, 18]
    assert last(table, "label") == "fix the drive"


@pytest.mark.parametrize(
    "tag", ["task Docking", "task Docking, Easy", "task Docking, not a retry", "retry Dock"]
)
def test_t12_a_failed_named_task_is_retried_whatever_the_tag_says(campaign, tag):
    table = failing(seated(campaign), 1)
    table.post(BOB, "[task Docking]")
    table.post(ANN, "[task Docking]")
    table.post(BOB, f"Again. [{tag}]")
    assert targets(table) == [12, 12, 15]


def test_t12_success_ends_the_count_and_undo_takes_one_try_off(campaign):
    table = failing(seated(campaign), 2).dice(6, 6)
    table.post(BOB, "[task Docking] [retry]")
    table.referee("[undo 2]")
    table.post(BOB, "[retry Docking]")
    table.post(BOB, "And the next ship. [task Docking]")
    assert targets(table) == [12, 15, 15, 12]


def test_t12_an_unnamed_task_is_only_a_possible_retry(campaign):
    table = failing(seated(campaign), 2)
    table.post(BOB, "[task Difficult, Pilot, Dex]")
    assert "not counted as a retry" in table.post(BOB, "Again. [task Difficult, Pilot, Dex]").table.text
    assert targets(table) == [12, 12]
    table.referee("[rule 2, retry]")
    table.post(BOB, "[task Difficult, Pilot, Dex, retry]")
    assert targets(table) == [12, 15, 18]


def test_t12_a_retry_keeps_the_ruling_and_rolls_at_once(campaign):
    table = failing(seated(campaign), 1)
    table.reply(REF, table.post(BOB, "[task Pilot, Dex]").to(REF), "Difficult, hazardous")
    assert "hazardous" in table.post(BOB, "[retry cautious]").table.text
    assert targets(table) == [12, 12]


@pytest.mark.parametrize(("answer", "rolls"), [("ok", [12, 12]), ("no, the clamps are gone", [12])])
def test_t12_a_forbidden_retry_needs_the_referees_word(campaign, answer, rolls):
    table = failing(seated(campaign, "[set Docking, no retries]"), 2)
    table.post(BOB, "[task Docking]")
    request = mend(table, BOB, table.post(BOB, "[task Docking, cautious]")).to(REF)
    assert "barred" in request.text
    table.reply(REF, request, answer)
    assert targets(table) == rolls
    assert "refused" in table.post(BOB, "Once more. [retry]").what


@pytest.mark.parametrize("dice", [(6, 6), (1, 2)])
def test_t12_an_uncertain_try_is_retried_the_same_however_it_went(campaign, dice):
    table = seated(campaign).dice(*dice)
    table.post(BOB, "[task Docking, uncertain]")
    table.post(BOB, "[retry]")
    assert targets(table) == [12, 15]
    assert table.log(public=True) == []


@pytest.mark.parametrize(
    ("throws", "rolls"), [([(6, 6)], [12]), ([(2, 3), (6, 6)], [12, 15]), ([(2, 3)] * 4, [12, 15, 18])]
)
def test_t12_up_to_three_tries_stop_at_a_success(campaign, throws, rolls):
    table = seated(campaign)
    for dice in throws:
        table.dice(*dice)
    assert f"#{len(rolls)} Bo" in table.post(BOB, "[task Docking, up to 3 tries]").table.text
    assert targets(table) == rolls


@pytest.mark.parametrize(
    "setting",
    [
        "[set Docking, no retries]",
        "[set Docking, uncertain]",
        "[set Docking, secret]",
        "[meter Air, size 4, timer]",
    ],
)
def test_t12_some_tasks_get_one_of_their_tries(campaign, setting):
    table = failing(seated(campaign, setting), 3)
    accepted(table.post(BOB, "[task Docking, up to 3 tries]"))
    assert targets(table) == [12]


def test_t12_a_retry_beside_its_task_rolls_only_after_a_failure(campaign):
    table = seated(campaign).dice(1, 1).dice(3, 3).dice(6, 6)
    table.post(BOB, "[task Easy, Pilot, Dex] [retry]")
    assert "no such failed task" in table.post(BOB, "[task Docking] [retry]").to(BOB).text
    assert targets(table) == [6, 9, 12]


def test_t12_the_referees_retry_keeps_their_amendment(campaign):
    table = failing(seated(campaign), 2)
    table.referee("[post][task Difficult, Admin, Int, as Voss][/post]")
    table.referee("[rule H1, Formidable]")
    table.referee("[post][retry as Voss][/post]")
    assert targets(table) == [15, 18]


@pytest.mark.parametrize(
    ("house", "dice", "working"),
    [
        ("", (3, 3), "2D (3, 3) = 6, needing 6 or less"),
        ("[house determination task]", (2, 3), "2D (2, 3) + End+Int 4 = 9"),
    ],
)
def test_t13_determination_is_demanded_and_passed(campaign, house, dice, working):
    table = failing(seated(campaign, f"[set Docking, determination first] {house}"), 2).dice(*dice)
    table.post(BOB, "[task Docking] [task Formidable, Str, to force the hatch]")
    assert working in mend(table, BOB, table.post(BOB, "[retry Docking, hasty]")).table.text
    assert last(table, "label", "target") == ("Docking", 18)


def test_t13_house_determination_of_a_stated_difficulty(campaign):
    table = seated(campaign, "[house determination task]")
    table.dice(4, 3).post(BOB, "[determination Difficult]")
    assert last(table, "kind", "target", "outcome") == ("determination", 12, "failure")


def test_t13_failing_bars_the_retry_until_the_referee_reopens_it(campaign):
    table = failing(seated(campaign), 1).dice(3, 4).dice(3, 4)
    table.post(BOB, "[task Docking]")
    for n in range(2):
        table.post(BOB, f"I steel myself, {n}. [determination]")
        for tag in ("retry", "task Docking", "determination"):
            assert "may not try this again" in table.post(BOB, f"{n} [{tag}]").to(BOB).text
        table.referee("[rule 1, reopen]")
    table.post(BOB, "At last. [retry]")
    assert targets(table) == [12, 6, 6, 15]
