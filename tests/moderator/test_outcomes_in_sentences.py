"""What hangs on a roll, as a referee says it in a sentence."""

import pytest

from tests.support.party import question, readers
from tests.support.table import ANN, REF
from tests.support.two_rolls import two_rolls


@pytest.mark.parametrize("turn", [", otherwise", ", or else", ". Else", ", and if not,", "; if not"])
@pytest.mark.parametrize(("dice", "told", "untold"), [(6, "two wheels", "wrench"), (1, "wrench", "wheels")])
def test_only_the_text_of_the_outcome_is_posted(tmp_path, turn, dice, told, untold):
    game = two_rolls(tmp_path, "traveller")
    game.dice(dice, 2 if dice == 1 else dice)
    asked = game.reply(
        REF, game.request, f"2 ok. If he fails he drops the wrench{turn} two wheels come free."
    )
    mails = game.reply(REF, question(asked, REF, "what you meant"), "yes")
    assert ANN in readers(mails, told) and not readers(mails, untold)


@pytest.mark.parametrize(
    "end",
    [
        "otherwise unhurt",
        "but otherwise in good shape",
        "but otherwise nothing breaks",
        "if not exactly hurt",
    ],
)
def test_otherwise_may_go_on_with_the_same_outcome(tmp_path, end):
    game = two_rolls(tmp_path, "traveller")
    game.dice(1, 2)
    mails = game.reply(REF, game.request, f"2 ok. If he fails, he is winded, {end}.")
    assert ANN in readers(mails, f"winded, {end}")


@pytest.mark.parametrize(
    ("condition", "heading"), [("If he gets in,", "If success"), ("if he fluffs it", "If failure")]
)
def test_a_condition_that_may_be_the_outcome_is_offered_as_that(tmp_path, condition, heading):
    game = two_rolls(tmp_path, "traveller")
    mails = game.reply(REF, game.request, f"2 Average, +1. {condition} he sees Ilya in berth 14.")
    assert f"{heading}: he sees Ilya" in question(mails, REF, "what you meant").text


@pytest.mark.parametrize(
    ("dice", "told", "untold"), [((6, 6), "the robot", "slug"), ((1, 2), "the slug", "robot")]
)
def test_a_hit_and_a_miss_are_outcomes(tmp_path, dice, told, untold):
    game = two_rolls(tmp_path, "traveller")
    game.dice(*dice)
    ruling = "2 Small target so make it difficult. On a hit the robot is blind. On a miss the slug is lost."
    mails = game.reply(REF, game.request, ruling)
    assert ANN in readers(mails, told) and not readers(mails, untold)


@pytest.mark.parametrize(
    "outcomes",
    [
        "On a hit the robot is blind, on a miss the slug is lost.",
        "If he makes it the robot is blind, and if he fails the slug is lost.",
    ],
)
@pytest.mark.parametrize(
    ("dice", "told"), [((6, 6), "the robot is blind\n"), ((1, 2), "the slug is lost.\n")]
)
def test_one_sentence_may_hold_both_outcomes(tmp_path, outcomes, dice, told):
    game = two_rolls(tmp_path, "traveller")
    game.dice(*dice)
    asked = question(game.reply(REF, game.request, f"2 ok. {outcomes}"), REF, "what you meant")
    assert f"\n{told}" in game.reply(REF, asked, "yes").table.text


@pytest.mark.parametrize(
    "ruling",
    [
        "2 ok, if he can't revive him, remind me to use the backup clue",
        "2 ok. If it works the steward wakes, but if he fails the next roll the poison kills him.",
        "2 ok. If he fails the turret opens fire. On a hit it does 2D damage.",
        "2 ok, if it fails then let me know and I'll think of something",
        "2 ok. If he fails the steward stays cold. On a fumble, the steward dies.",
    ],
)
def test_words_on_another_condition_are_not_posted_as_the_outcome(tmp_path, ruling):
    game = two_rolls(tmp_path, "traveller")
    assert not game.reply(REF, game.request, ruling).public


def test_success_means_opens_an_outcome(tmp_path):
    game = two_rolls(tmp_path, "traveller")
    game.dice(1, 2)
    mails = game.reply(
        REF, game.request, "2 Sure. Success means the boat lights up. Failure means it goes flat."
    )
    mails = game.reply(REF, question(mails, REF, "what you meant"), "yes")
    assert "it goes flat" in mails.table.text and not readers(mails, "lights up")
