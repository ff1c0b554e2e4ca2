"""C1 to C7, from mail in to mail out."""

import pytest

from tests.support.reactor import REACTOR, Stage, heard, refused, said
from tests.support.table import ANN, BOB, REF

DOOR = "[scene Hall] [set Door, TN 13]"


@pytest.mark.parametrize(("dice", "outcome"), [((5, 6), "SUCCESS"), ((5, 5), "FAILURE")])
def test_c1_a_total_of_at_least_the_tn_succeeds(campaign, dice, outcome):
    stage = Stage(campaign, DOOR)
    text = stage.answer(stage.act(ANN, "[task Door]", *dice), "ok").table.text
    assert f"#1 Fin, Door: {outcome}" in text
    assert f"2d10 {dice} + Action 2 = {sum(dice) + 2}" in text


@pytest.mark.parametrize(
    ("dice", "ruling", "outcome"), [((1, 1), "TN 4", "SUCCESS"), ((10, 10), "TN 23", "FAILURE")]
)
def test_c1_there_are_no_criticals(campaign, dice, ruling, outcome):
    stage = Stage(campaign, "[scene Hall]")
    mails = stage.answer(stage.act(ANN, "[task to pick the lock]", *dice), ruling)
    assert f"to pick the lock: {outcome}\n" in mails.table.text


@pytest.mark.parametrize(("band", "tn"), [("Easy", 9), ("medium", 12), ("Hard", 15), ("Extremely Hard", 18)])
def test_c2_a_band_means_its_lowest_number(campaign, band, tn):
    stage = Stage(campaign, "[scene Hall]")
    assert f"{band.title()} (TN {tn})" in heard(stage.answer(stage.act(ANN, "[task to climb]"), band))


def test_c2_granted_success_rolls_nothing_and_spends_no_asset(campaign):
    stage = Stage(campaign, REACTOR)
    text = heard(stage.answer(stage.act(ANN, "[task Overload, asset Drone]"), "success"))
    assert "Granted by the referee, with no roll" in text and "Overload: 1 of 6" in text
    assert "2d10" not in text and "Spent" not in text


def test_c3_no_dice_fall_before_the_ruling(campaign):
    stage = Stage(campaign, REACTOR)
    mails = stage.act(ANN, "[task Overload, ability Hacker]")
    assert stage.log() == [] and len(mails.seen_by(ANN)) == 1
    assert "action +2, ability Hacker +1" in mails.to(REF).text
    assert "+ Action 3 + Hacker 2 - Damage 2" in heard(stage.answer(mails, "action +3, ability +2"))


@pytest.mark.parametrize(
    "clause", ["action +3", "ability Hacker +3", "success", "teamwork +2", "also Damage"]
)
def test_c3_a_player_sets_no_modifier(campaign, clause):
    stage = Stage(campaign, REACTOR)
    assert refused(stage.act(ANN, f"[task Overload, {clause}]"))


def test_c3_standing_modifiers_roll_at_once_unless_something_is_new(campaign):
    stage = Stage(campaign, f"{REACTOR}[meter Overload, standing action +2]")
    assert "(1, 1) + Action 2" in heard(stage.act(BOB, "[task Overload, TN 2]", 1, 1))
    assert stage.log()[0]["target"] == 12
    asked = stage.act(ANN, "[task Overload, ability Hacker]", 1, 1)
    assert len(stage.log()) == 1
    stage.answer(asked, "ability +3")
    assert "Action 2 + Hacker 3" in heard(stage.act(ANN, "[task Overload, ability Hacker]", 1, 1))
    assert "Ruling" in stage.act(BOB, "[task Overload, asset Drone]").to(REF).subject


@pytest.mark.parametrize(
    ("house", "suggested"), [("", 2), ('house = ["action +1"]', 1), ('house = ["action +0"]', 0)]
)
def test_c4_the_suggested_action_is_the_houses(campaign, house, suggested):
    stage = Stage(campaign, DOOR, extra=house)
    assert f"+ Action {suggested} =" in heard(stage.answer(stage.act(ANN, "[task Door]"), "ok"))


def test_c4_an_action_is_worth_0_to_3(campaign):
    stage = Stage(campaign, DOOR)
    asked = stage.act(ANN, "[task Door]")
    assert refused(stage.answer(asked, "action +4")) and refused(stage.answer(asked, "action -1"))
    assert "+ Action 0 =" in heard(stage.answer(asked, "action 0"))


@pytest.mark.parametrize(
    ("ruling", "working"),
    [
        ("ability +3", "Action 2 + Hacker 3 -"),
        ("ability -1", "Action 2 - Hacker 1 -"),
        ("no ability", "Action 2 - Damage"),
    ],
)
def test_c5_an_ability_is_suggested_as_it_was_last_ruled_on_that_meter(campaign, ruling, working):
    stage = Stage(campaign, REACTOR, players=1)
    assert working in heard(stage.answer(stage.act(ANN, "[task Overload, ability Hacker]", 1, 1), ruling))
    assert working in heard(stage.answer(stage.act(ANN, "[task overload, hack]", 1, 1), "ok"))
    assert "ability Hacker +1" in stage.act(ANN, "[task Damage, ability Hacker]").to(REF).text


@pytest.mark.parametrize(
    "clauses", ["ability Welder", "ability Hacker, ability Medic", "Hacker, Medic", "Drone, Toolkit"]
)
def test_c5_one_ability_and_one_asset_from_the_sheet(campaign, clauses):
    assert refused(Stage(campaign, REACTOR).act(ANN, f"[task Overload, {clauses}]"))


def test_c6_an_asset_keeps_the_better_roll_and_is_spent_for_the_scene(campaign):
    stage = Stage(campaign, REACTOR, players=1)
    text = heard(stage.answer(stage.act(ANN, "[task Overload, asset Drone]", 2, 3, asset=(9, 4)), "ok"))
    assert "2d10 (9, 4)" in text and "the other was (2, 3)" in text and "Spent: Fin's Drone" in text
    again = stage.act(ANN, "[task Overload, asset Drone]")
    assert refused(again) and "[task Overload]" in again.to(ANN).text
    assert not refused(stage.act(ANN, "[task Overload, asset Toolkit]"))


def test_c6_an_asset_is_spent_though_not_needed_and_only_by_its_owner(campaign):
    stage = Stage(campaign, DOOR)
    stage.answer(stage.act(ANN, "[task Door, asset Drone]", 10, 10, asset=(1, 1)), "ok")
    assert refused(stage.act(ANN, "[task Door, asset Drone]"))
    assert not refused(stage.act(BOB, "[task Door, asset Drone]"))


@pytest.mark.parametrize(
    ("scene", "tag"),
    [(DOOR, "[refresh Drone]"), (DOOR, "[scene Next]"), ("[set Door, TN 13]", "[end scene]")],
)
def test_c6_an_asset_comes_back_when_refreshed_or_in_the_next_scene(campaign, scene, tag):
    stage = Stage(campaign, scene)
    stage.answer(stage.act(ANN, "[task Door, asset Drone]"), "ok")
    stage.referee(tag)
    assert "Asset Drone" in heard(stage.answer(stage.act(ANN, "[task Door, asset Drone]"), "ok"))


@pytest.mark.parametrize("ruling", ["no asset", "no, it is jammed"])
def test_c6_a_denied_asset_stays_unspent(campaign, ruling):
    stage = Stage(campaign, DOOR)
    assert "Asset Drone" not in heard(stage.answer(stage.act(ANN, "[task Door, asset Drone]"), ruling))
    assert "Asset Drone" in heard(stage.answer(stage.act(ANN, "[task Door, asset Drone]"), "asset ok"))


def test_c6_an_asset_cannot_wait_in_two_actions(campaign):
    stage = Stage(campaign, DOOR)
    stage.act(ANN, "[task Door, asset Drone]")
    assert "already committed Drone" in said(stage.act(ANN, "[task to climb, asset Drone]"))


def test_c6_denying_one_drone_leaves_another_that_was_allowed(campaign):
    stage = Stage(campaign, REACTOR)
    stage.act(ANN, "[task Overload, asset Drone]", 1, 1, asset=(1, 2))
    text = heard(stage.answer(stage.act(BOB, "[task Overload, asset Drone]", 1, 1), "1 ok\n2 no asset"))
    assert "Spent: Fin's Drone." in text


def test_c7_a_modifier_is_for_one_roll(campaign):
    stage = Stage(campaign, REACTOR)
    assert "- Modifier 2" in heard(stage.answer(stage.act(ANN, "[task Overload]"), "-2"))
    assert "Modifier" not in heard(stage.answer(stage.act(BOB, "[task Overload]"), "ok"))


def test_c7_a_ruled_tn_stands_for_everyone_from_that_roll_on(campaign):
    stage = Stage(campaign, REACTOR, players=3)
    asked = [stage.act(player, "[task Overload]", 1, 1) for player in stage.players][-1]
    assert "Overload is TN 15 for everyone" in heard(stage.answer(asked, "1 ok\n2 TN 15\n3 ok"))
    assert [each["target"] for each in stage.log()] == [12, 15, 15]


@pytest.mark.parametrize("scene", [REACTOR, "[scene Reactor] [meter Overload, size 6]"])
def test_c7_a_changed_tn_reaches_actions_that_wait(campaign, scene):
    stage = Stage(campaign, scene)
    asked = stage.act(ANN, "[task Overload]")
    assert "TN 14" in heard(stage.referee("[meter Overload, TN 14]"))
    assert "(TN 14)" in heard(stage.answer(asked, "ok"))


def test_odds_are_exact_and_spend_nothing(campaign):
    stage = Stage(campaign, DOOR)
    text = stage.act(ANN, "[odds Door, asset Drone]").table.copies[ANN].text
    assert "55%" in text and "79.8%" in text  # 55 pairs in 100 reach 11, and 1 - 0.45 ** 2
    assert not refused(stage.act(ANN, "[task Door, asset Drone]")) and stage.log() == []
