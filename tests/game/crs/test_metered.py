"""C9 to C13 and the rule text's reactor, from mail in to mail out."""

import pytest

from tests.support.reactor import DRILL, REACTOR, VOTE, Stage, heard, refused, said
from tests.support.table import ANN, BOB, CAT


@pytest.mark.parametrize(
    ("dice", "points"), [((4, 5), 0), ((5, 5), 1), ((7, 7), 1), ((7, 8), 2), ((10, 10), 3)]
)
def test_c9_a_success_shifts_one_point_and_another_for_each_five(campaign, dice, points):
    stage = Stage(campaign)
    text = heard(stage.act(ANN, "[task Overload]", *dice))
    assert stage.value("Overload") == points
    assert (f"Overload: {points} of 6" if points else "Overload: no shift") in text


def test_c9_a_meter_stays_within_its_bounds(campaign):
    stage = Stage(campaign, f"{DRILL}[meter Leak, 1/6, negative, TN 10, standing action +0]")
    assert "Leak: 0 of 6" in heard(stage.act(ANN, "[task Leak]", 10, 10))


def test_c9_one_meter_an_action_unless_the_referee_rules_otherwise(campaign):
    stage = Stage(campaign, REACTOR)
    assert "would be a second" in said(stage.act(ANN, "[task Overload, Damage]"))
    text = heard(stage.answer(stage.act(ANN, "[task Overload]", 6, 6), "ok, also Damage"))
    assert "Overload: 1 of 6" in text and "Damage: 3 of 6" in text


def test_c10_each_approach_has_its_own_tn(campaign):
    stage = Stage(
        campaign, "[scene Gate] [meter Door, size 9, force TN 15, finesse TN 11, standing action +0]"
    )
    assert "force TN 15 or finesse TN 11" in stage.opening.table.text.lower().replace("tn", "TN")
    assert refused(stage.act(ANN, "[task Door]"))
    assert "FAILURE\nHard (TN 15)" in heard(stage.act(ANN, "[task Door, force]", 6, 6))
    assert "SUCCESS\nEasy (TN 11)" in heard(stage.act(BOB, "[task finesse]", 6, 6))
    assert "TN 18 or finesse TN 14" in heard(stage.referee("[meter Door, harder]"))


def test_c10_a_meter_wins_or_loses_the_scene_by_filling(campaign):
    scene = f"{DRILL}[meter Alarm, 2/3, loses] [meter Overload, value 5]"
    assert "Drill: WON" in heard(Stage(campaign, scene).act(ANN, "[task Overload]", 5, 5))
    assert "Drill: LOST" in heard(Stage(campaign, scene).referee("[meter Alarm, +1]"))


def test_c11_penalties_and_bonuses_add_up_on_the_other_meters_only(campaign):
    stage = Stage(campaign, f"{REACTOR}[meter Damage, +1] [meter Coolant, 3/4, TN 9, bonus 1 per 3]")
    assert "- Damage 2 + Coolant 1 =" in heard(stage.answer(stage.act(ANN, "[task Overload]"), "ok"))
    assert "Action 2 + Coolant 1 =" in heard(stage.answer(stage.act(BOB, "[task Damage]"), "ok"))


def test_c11_a_penalty_is_read_when_the_dice_fall(campaign):
    stage = Stage(campaign, REACTOR)
    stage.act(ANN, "[task Damage]", 6, 6)
    text = heard(stage.answer(stage.act(BOB, "[task Overload]", 5, 6), "2 ok\n1 ok"))
    assert "(5, 6) + Action 2 - Damage 1 = 12" in text


def test_c12_a_timer_ticks_each_round_and_cannot_be_acted_on(campaign):
    stage = Stage(campaign)
    assert refused(stage.act(ANN, "[task Meltdown]"))
    assert refused(stage.referee("[task Meltdown, as Fin]"))
    text = heard(stage.all_pass())
    assert "Meltdown: 1 of 4" in text and "3 rounds left" in text


def test_c12_a_win_in_the_last_round_comes_first(campaign):
    stage = Stage(campaign, f"{DRILL}[meter Meltdown, +3] [meter Overload, +5]", players=1)
    text = heard(stage.act(ANN, "[task Overload]", 5, 5))
    assert "Drill: WON" in text and "Meltdown: 3 of 4" in text


def test_c13_a_balance_is_odd_and_starts_in_the_middle(campaign):
    stage = Stage(campaign, VOTE)
    assert "Vote, Crew vs Guild: level" in stage.opening.table.text
    assert "balance 7" in said(stage.referee("[meter Tug, balance 6, Us vs Them]"))
    assert refused(stage.act(ANN, "[task Vote]"))


def test_c13_shifts_are_netted_as_the_round_closes(campaign):
    stage = Stage(campaign, f"{VOTE}[meter Vote, +2]")
    assert "WINS" not in heard(stage.act(ANN, "[task Vote, for Crew]", 10, 10))
    assert stage.value("Vote") == 2
    assert "Crew ahead by 2" in heard(stage.act(BOB, "[task Vote, Guild]", 8, 8))
    stage.act(BOB, "[task Vote]", 5, 6)  # a side is remembered
    assert "Crew ahead by 1" in heard(stage.all_pass())


@pytest.mark.parametrize("side", ["Crew", "Guild"])
def test_c13_either_end_wins_before_a_timer_ticks(campaign, side):
    stage = Stage(campaign, f"{VOTE}[meter Night, size 1, timer]", players=3)
    for player in (ANN, BOB):
        stage.act(player, f"[task Vote, for {side}]", 8, 8)
    assert f"Council: {side} WINS" in heard(stage.act(CAT, "[pass]"))


def play_round(stage, *turns):
    asked = [stage.act(player, tag, *dice) for player, (tag, dice) in zip(stage.players, turns, strict=True)]
    return heard(stage.answer(asked[-1], "all ok"))


def test_the_reactor_is_saved(campaign):
    stage = Stage(campaign, REACTOR)
    text = play_round(stage, ("[task Overload, ability Hacker]", (6, 5)), ("[task Damage, Welder]", (8, 8)))
    assert "Overload: 1 of 6" in text and "Damage: 2 of 6" in text and "Meltdown: 1 of 4" in text
    text = play_round(stage, ("[task Overload, ability Hacker]", (9, 6)), ("[task Damage, Welder]", (6, 5)))
    assert "Overload: 3 of 6" in text and "no penalty now" in text and "2 rounds left" in text
    text = play_round(stage, ("[task Overload, ability Hacker]", (8, 6)), ("[task Overload]", (5, 5)))
    assert "Reactor: WON" in text and "Overload: 6 of 6" in text and "Meltdown: 2 of 4" in text
    assert stage.scene.meters == {} and "seed" in text


def test_the_reactor_melts_down(campaign):
    stage = Stage(campaign, REACTOR)
    texts = [play_round(stage, ("[task Overload]", (6, 6)), ("[task Damage]", (5, 6))) for _ in range(4)]
    assert ["Reactor: LOST" in text for text in texts] == [False, False, False, True]
    assert "Overload: 4 of 6" in texts[-1] and "Meltdown: 4 of 4" in texts[-1]
    assert refused(stage.act(ANN, "[task Overload]"))
