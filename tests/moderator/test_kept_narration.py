"""Narration in reply to a private mail of ours, and what is answered to the offer to post it."""

import pytest

from tests.support.party import party, question, readers
from tests.support.table import ANN, BOB, CAT, REF

STORY = "The housing gives.\n\nBo, only you notice this: it is your brother's signal.\n\nWhat do you both do?"


@pytest.mark.parametrize(
    "text",
    [
        STORY,
        "[scene Corridor]\nThe housing gives.\n\n(Bob, just for you: it is your brother's signal.)",
        "[scene Corridor]\nThe housing gives.\n[scene Tank, for Bo]\nIt is dark.\n\nA signal comes.",
    ],
)
def test_one_question_offers_the_split(campaign, text):
    game = party(campaign)
    offer = game.referee(text).to(REF)
    assert 'Reply "split"' in offer.text
    mails = game.reply(REF, offer, "split")
    assert readers(mails, "signal") == {REF, BOB}
    assert readers(mails, "The housing gives.") >= {ANN, BOB, CAT}
    assert ("both do?" in text) == (ANN in readers(mails, "both do?"))
    game.restart()
    assert "already" in question(game.reply(REF, offer, "Split please"), REF, "").text


def test_post_is_not_asked_about_again(campaign):
    game = party(campaign)
    assert "signal" in game.reply(REF, game.referee(STORY).to(REF), "post").table.text


@pytest.mark.parametrize(
    "reply",
    [
        "post, but the Bo line is just for Bob",
        "Yes, post it all except the middle part. " + "That one is meant for one of them alone. " * 4,
        "Post the first paragraph only",
        "yes",
    ],
)
def test_an_answer_that_goes_on_is_no_narration(campaign, reply):
    game = party(campaign)
    again = question(game.reply(REF, game.referee(STORY).to(REF), reply), REF, "One word")
    assert readers(game.reply(REF, again, "split"), "signal") == {REF, BOB}


def test_nor_is_it_a_players_mail_to_the_referee(campaign):
    game = party(campaign)
    offer = game.post(ANN, "Ana waves.\n\nShe sits down.", subject="Hello").to(ANN)
    question(game.reply(ANN, offer, "post, but without the last line"), ANN, "One word")


def test_no_drops_the_words_and_new_narration_is_offered(campaign):
    game = party(campaign)
    offer = game.referee(STORY).to(REF)
    assert not game.reply(REF, offer, "no")
    assert "| Post 7 lies in ruins." in game.reply(REF, offer, "Post 7 lies in ruins.").to(REF).text
