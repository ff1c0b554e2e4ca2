"""Undo and amendment in scenes."""

import pytest

from tests.support.reactor import DRILL, REACTOR, VOTE, Stage, heard, refused, said
from tests.support.table import ANN, BOB, CAT, REF

NEARLY = f"{DRILL}[meter Overload, +5]"


def with_drone(stage):
    return stage.answer(stage.act(ANN, "[task Overload, asset Drone]", 6, 6, asset=(1, 1)), "ok")


def test_undo_gives_back_the_shift_the_asset_and_the_turn(campaign):
    stage = Stage(campaign)
    with_drone(stage)
    text = heard(stage.referee("[undo 1]"))
    assert "undone #1 Fin" in text and "Fin may act again" in text
    assert "Overload: 0 of 6" in text and "Spent" not in text
    assert "#2 Fin" in heard(stage.act(ANN, "[task Overload, asset Drone]"))


def test_a_roll_is_undone_once(campaign):
    stage = Stage(campaign, f"{DRILL}[meter Overload, +2]")
    stage.act(ANN, "[task Overload]", 5, 5)
    stage.referee("[undo 1]")
    for tag in ("[undo 1]", "[rule 1, action +3]"):
        assert "nothing changed" in stage.referee(tag).to(REF).text and stage.value("Overload") == 2


def test_undo_gives_back_only_what_the_bounds_let_a_roll_move(campaign):
    stage = Stage(campaign, f"{DRILL}[meter Leak, 1/6, negative, TN 10, standing action +0]")
    stage.act(ANN, "[task Leak]", 10, 10)
    stage.referee("[meter Leak, +3]")
    assert "Leak: 3 of 6" in heard(stage.referee("[rule 1, action +1]"))
    assert "Leak: 4 of 6" in heard(stage.referee("[undo 1]"))


def test_later_rolls_and_ticks_stand_and_the_referee_is_told(campaign):
    stage = Stage(campaign, REACTOR)
    stage.act(ANN, "[task Damage]", 6, 6)
    stage.answer(stage.act(BOB, "[task Overload]", 5, 6), "all ok")
    mails = stage.referee("[undo 1]")
    assert [stage.value(name) for name in ("Damage", "Overload", "Meltdown")] == [4, 1, 1]
    assert "stand as they are: #2" in mails.to(REF).text and "ticks stand" in mails.to(REF).text


def test_an_amendment_keeps_the_dice_and_changes_only_its_own_roll(campaign):
    stage = Stage(campaign)
    stage.answer(stage.act(ANN, "[task Overload, ability Hacker]", 5, 6), "ok")
    text = heard(stage.referee("[rule 1, action +3, ability +1]"))
    assert "amended" in text and "(5, 6) + Action 3 + Hacker 1 = 15" in text and "Overload: 2 of 6" in text
    text = heard(stage.referee("[rule 1, TN 16]"))
    assert "FAILURE" in text and "Overload: 0 of 6" in text and "TN 10" in text


def test_an_amended_modifier_adds_to_the_standing_one(campaign):
    stage = Stage(campaign, f"{DRILL}[meter Overload, modifier -1]")
    stage.act(ANN, "[task Overload]", 4, 4)
    assert "+ Modifier 2 = 10" in heard(stage.referee("[rule 1, +3]"))
    assert "+ Modifier 1 = 9" in heard(stage.referee("[rule 1, +2]"))


def test_an_amendment_can_deny_an_asset(campaign):
    stage = Stage(campaign)
    stage.answer(stage.act(ANN, "[task Overload, asset Drone]", 1, 2, asset=(9, 9)), "ok")
    text = heard(stage.referee("[rule 1, no asset]"))
    assert "2d10 (1, 2)" in text and "Overload: 0 of 6" in text and "Spent" not in text


def test_an_amendment_does_not_spend_a_refreshed_asset_again(campaign):
    stage = Stage(campaign)
    with_drone(stage)
    stage.referee("[refresh Drone]")
    assert "Spent" not in heard(stage.referee("[rule 1, action +3]"))


@pytest.mark.parametrize("then", ["[status]", "[end scene]"])
def test_an_amendment_cannot_use_an_asset_twice(campaign, then):
    stage = Stage(campaign, players=1)
    stage.act(ANN, "[task Overload]", 1, 1)
    with_drone(stage)
    stage.referee(then)
    assert refused(stage.referee("[rule 1, asset Drone]"))


def test_undoing_the_winning_roll_reopens_the_scene(campaign):
    stage = Stage(campaign, NEARLY)
    assert "WON" in heard(stage.act(ANN, "[task Overload]", 10, 10))
    stage.restart()
    text = heard(stage.referee("[undo 1]"))
    assert "goes on" in text and "Overload: 5 of 6" in text and "Waiting for Fin and Gus" in text
    assert "WON" in heard(stage.act(BOB, "[task Overload]", 5, 5))


def test_an_amendment_turns_a_meltdown_into_a_win_and_back(campaign):
    stage = Stage(campaign, f"{NEARLY}[meter Meltdown, +3]", players=1)
    assert "Drill: LOST" in heard(stage.act(ANN, "[task Overload]", 4, 5))
    assert "Drill: WON" in heard(stage.referee("[rule 1, action +1]"))
    assert "Drill: LOST" in heard(stage.referee("[undo 1]"))


@pytest.mark.parametrize("since", ["[scene Escape] [meter Overload, 2/6]", "[scene Escape] [end scene]"])
def test_a_scene_stays_closed_once_another_has_begun(campaign, since):
    stage = Stage(campaign, NEARLY)
    stage.act(ANN, "[task Overload]", 5, 5)
    stage.referee(since)
    before = stage.board()
    assert "stays closed" in heard(stage.referee("[undo 1]"))
    assert stage.board().partition("reply key")[0] == before.partition("reply key")[0]


def test_a_scene_that_the_referee_ended_stays_closed(campaign):
    stage = Stage(campaign, NEARLY)
    stage.act(ANN, "[task Overload]", 4, 5)
    stage.referee("[end scene]")
    assert "WON" in heard(stage.referee("[rule 1, +1]"))
    assert "stays closed" in heard(stage.referee("[undo 1]")) and stage.scene.meters == {}


def test_undo_leaves_a_new_meter_of_the_same_name_alone(campaign):
    stage = Stage(campaign)
    stage.act(ANN, "[task Overload]", 5, 5)
    stage.referee("[meter Overload, remove] [meter Overload, 3/6]")
    assert "undone" in heard(stage.referee("[undo 1]")) and stage.value("Overload") == 3


def test_undoing_a_pending_shift_forgets_it_and_its_side(campaign):
    stage = Stage(campaign, VOTE)
    stage.act(ANN, "[task Vote, Guild]", 8, 8)
    stage.referee("[undo 1]")
    assert refused(stage.act(ANN, "[task Vote]"))
    assert "level" in heard(stage.all_pass())


def test_undoing_a_shift_that_was_never_netted_moves_nothing(campaign):
    stage = Stage(campaign, VOTE)
    stage.act(ANN, "[task Vote, Guild]", 8, 8)
    stage.referee("[end scene]")
    assert "level" in heard(stage.referee("[undo 1]"))


def test_a_balance_is_netted_anew_without_the_undone_roll(campaign):
    stage = Stage(campaign, f"{VOTE}[meter Vote, +1]", players=3)
    for player, dice in ((ANN, (5, 6)), (BOB, (8, 8)), (CAT, (5, 6))):
        stage.act(player, "[task Vote, Crew]", *dice)
    assert "goes on" not in said(stage.referee("[undo 1]"))
    assert "Crew ahead by 2" in heard(stage.referee("[undo 2]")) and stage.scene.name == "Council"
