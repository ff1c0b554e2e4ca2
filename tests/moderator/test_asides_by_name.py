"""An aside reaches the player whom its label names, and the question says where each answer sends it."""

import pytest

from tests.support.party import EVERYONE, party, readers
from tests.support.table import ANN, BOB, REF

LABELS = ["Secretly, for Bob:", "For Bo, secretly:", "Bob's eyes only, secretly:", "For Bob (secret):"]
OUTCOMES = "ok\n\nIf success: The rods slide home.\nIf failure: The console locks.\n\n"


def narration(label):
    return f"The lights dip and steam fills the gallery.\n\n{label} a bomb ticks.\n\nRound two begins."


@pytest.mark.parametrize(
    ("label", "answer"),
    [
        *((each, "split") for each in (*LABELS, "(Secretly, for Bob)")),
        *((each, "short") for each in LABELS[:3]),
    ],
)
def test_an_aside_in_narration_goes_to_its_player(campaign, label, answer):
    game = party(campaign)
    mails = game.reply(REF, game.referee(narration(label)).to(REF), answer)
    assert readers(mails, "a bomb ticks") == {REF, BOB}
    assert readers(mails, "The lights dip") == EVERYONE - {REF}


def test_the_question_says_where_each_answer_sends_an_aside(campaign):
    game = party(campaign)
    assert "That then goes to Bob" in game.referee(narration(LABELS[0])).to(REF).text
    assert game.referee(narration("Secretly:")).to(REF).text.count("goes to nobody") == 2


@pytest.mark.parametrize(("label", "player"), [("For Ana only:", ANN), *((each, BOB) for each in LABELS)])
def test_one_question_settles_an_aside_below_outcomes(campaign, label, player):
    game = party(campaign)
    request = game.reply(ANN, game.thread, "Ana flies. [task Pilot, Dex, to dock]").to(REF)
    asked = game.reply(REF, request, f"{OUTCOMES}{label} the logs show room 12.").to(REF)
    assert "all who see the roll" in asked.text and 'Reply "no"' not in asked.text
    mails = game.dice(6, 6).reply(REF, asked, "yes")
    assert readers(mails, "room 12") == {REF, player}
    assert readers(mails, "The rods slide home") == EVERYONE


def test_short_ends_an_aside_with_its_line(campaign):
    game = party(campaign)
    text = "Bo squeezes in.\n\nOOC to GM: if he finds any cash he pockets it.\nInside, he lights his torch."
    mails = game.reply(BOB, game.reply(BOB, game.thread, text).to(BOB), "short")
    assert readers(mails, "any cash") - {BOB} == {REF}
    assert readers(mails, "his torch") == EVERYONE - {BOB}
