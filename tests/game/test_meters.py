"""The referee's changes to meters, the board, and meters in Traveller scenes."""

import pytest

from tests.support.reactor import DRILL, REACTOR, VOTE, Stage, heard, refused, said
from tests.support.table import ANN, BOB, REF

REPAIRS = "[scene Repairs] [meter Drive, size 6, Average, Engineering, Edu, wins] [meter Air, size 3, timer]"


@pytest.mark.parametrize(
    ("tag", "shown"),
    [
        ("[meter Damage, +1]", "Damage: 5 of 6"),
        ("[meter dam -9]", "Damage: 0 of 6"),
        ("[meter Damage, 2/8]", "Damage: 2 of 8"),
        ("[meter Damage, size 3]", "Damage: 3 of 3"),
        ("[meter Overload, TN 14]", "TN 14; fill it to win"),
        ("[meter Overload, standing action +2]", "TN 12, action +2"),
        ("[meter Meltdown, +3]", "1 round left"),
        ("[meter Meltdown, +4]", "Reactor: LOST"),
        ("[meter Overload, +6]", "Reactor: WON"),
        ("[meter Vote, balance 7, TN 11, Crew vs Guild]", "Vote, Crew vs Guild: level"),
        ("[meter Fire, size 4, negative, wins]", "Fire: 4 of 4"),
        ("[meter Damage, remove]", "Damage is off the board"),
    ],
)
def test_the_table_sees_the_referees_change(campaign, tag, shown):
    assert shown in Stage(campaign, REACTOR).referee(tag).table.text


@pytest.mark.parametrize(
    "tag",
    [
        "[meter Damage, 9/6]",
        "[meter Smoke, +1]",
        "[meter Damge, +1]",
        "[meter Smoke, size 0]",
        "[meter Smoke, 3/3, loses]",
        "[meter Tug, balance 7]",
        "[meter Overload, standing action +4]",
        "[private][meter Smoke, size 3][/private]",
    ],
)
def test_a_wrong_change_alters_nothing(campaign, tag):
    stage = Stage(campaign, REACTOR)
    mails = stage.referee(f"[meter Overload, +1] {tag}")
    assert refused(mails) and mails.public == [] and stage.value("Overload") == 0


@pytest.mark.parametrize(
    "tag", ["[meter Overload, +6]", "[next round]", "[end scene]", "[undo 1]", "[refresh Drone]"]
)
def test_a_player_has_none_of_the_referees_powers(campaign, tag):
    stage = Stage(campaign)
    stage.act(ANN, "[task Overload]", 5, 5)
    assert refused(stage.act(BOB, tag)) and stage.value("Overload") == 1


def test_an_action_on_a_removed_meter_lapses_and_keeps_the_turn(campaign):
    stage = Stage(campaign, REACTOR)
    stage.act(ANN, "[task Damage]")
    mails = stage.referee("[meter Damage, remove]")
    assert "was not rolled" in mails.to(ANN).text and "Waiting for Fin and Gus" in mails.table.text


def test_a_waiting_action_follows_a_meter_that_changes_kind(campaign):
    stage = Stage(campaign, "[scene A] [meter Heat, 3/6, TN 9]")
    asked = stage.act(ANN, "[task Heat]", 4, 4)
    stage.referee("[meter Heat, negative]")
    assert "Heat: 2 of 6" in heard(stage.answer(asked, "ok"))


def test_a_board_follows_only_a_roll_that_moves_a_meter(campaign):
    stage = Stage(campaign, players=3)
    assert "of 6" not in heard(stage.act(ANN, "[task Overload]", 1, 1))
    assert heard(stage.act(BOB, "[task Overload]", 5, 5)).count("Overload: 1 of 6") == 1


def test_bars_are_coloured_by_kind_and_load_nothing(campaign):
    green, red, blue, amber = "#2e9e4f", "#d9453b", "#3b82d9", "#d98a1f"
    for meter, colour in (
        ("2/6", green),
        ("2/6, negative", red),
        ("2/6, timer", red),
        ("balance 7, Us vs Them, +2", blue),
        ("balance 7, Us vs Them, -2", amber),
    ):
        html = Stage(campaign, f"[scene A] [meter M, {meter}]").opening.table.html
        assert html.count(f'bgcolor="{colour}"') == 2
        assert not any(each in html for each in ("<img", "<style", "class=", "url("))


def test_a_large_meter_makes_no_large_mail(campaign):
    small, large = (Stage(campaign, f"[scene A] [meter M, 1/{n}]").opening.table.html for n in (6, 9999))
    assert len(large) <= len(small) and 'bgcolor="#2e9e4f"' in large


def test_names_stay_text_on_the_board(campaign):
    html = Stage(campaign, VOTE.replace("Crew", "A<b>&")).opening.table.html
    assert "A&lt;b&gt;&amp;" in html


@pytest.mark.parametrize(
    ("dice", "points"), [((2, 2), 0), ((2, 3), 1), ((3, 4), 1), ((4, 4), 2), ((6, 6), 2)]
)
def test_a_traveller_success_shifts_one_and_a_spectacular_one_two(campaign, dice, points):
    stage = Stage(campaign, REPAIRS, rules="traveller")
    assert "Average (9+)" in heard(stage.act(ANN, "[task Drive]", *dice))
    assert stage.value("Drive") == points


def test_traveller_scenes_have_rounds_penalties_and_undo(campaign):
    stage = Stage(campaign, f"{REPAIRS} [meter Smoke, 2/4, Easy, penalty 1 per 2]", rules="traveller")
    assert "- Smoke 1 = 9" in heard(stage.act(ANN, "[task Drive]", 3, 3))
    assert refused(stage.act(ANN, "[task Average, Engineering, Edu]"))
    assert "Air: 1 of 3" in heard(stage.act(BOB, "[task Drive]", 1, 2))
    assert "Average (9+)" in heard(stage.act(BOB, "[task Drive]", 1, 2))
    assert "Drive: 0 of 6" in heard(stage.referee("[undo 1]"))


def test_an_uncertain_task_moves_no_meter(campaign):
    stage = Stage(campaign, REPAIRS, rules="traveller")
    mails = stage.act(ANN, "[task Drive, uncertain]", 6, 6)
    assert stage.value("Drive") == 0 and "SUCCESS" in mails.to(REF).text
    assert "SUCCESS" not in said(mails.seen_by(BOB))


def test_the_referees_own_rolls_can_move_a_meter(campaign):
    stage = Stage(campaign, f"{DRILL}[sheet Voss, NPC, ability Hacker]")
    text = heard(stage.dice(6, 6).signed(REF, "[post]Voss helps. [task Overload, as Voss, action +3][/post]"))
    assert "Overload: 2 of 6" in text and "Action 3" not in text
