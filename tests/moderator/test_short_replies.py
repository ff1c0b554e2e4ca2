import pytest

from tests.support.derelict import seated
from tests.support.party import party, question, readers
from tests.support.table import ANN, BOB, REF

OPENING = "The wreck turns end over end, and her reactor is slowly dying."


def test_post_sends_the_words_that_went_to_nobody(campaign):
    game = campaign()
    mails = game.signed(REF, f"{OPENING} [private]A trap.[/private] [scene Wreck] [meter Air, size 4]")
    assert OPENING not in mails.table.text
    assert not game.reply(REF, mails.to(REF), "ok").public
    table = game.reply(REF, mails.to(REF), "Post it.").table
    assert OPENING in table.text and "trap" not in table.text and table.subject.endswith("Wreck")


def test_yes_to_a_correction_is_not_posted_and_keeps_the_pose(campaign):
    game = seated(campaign)
    correction = game.post(ANN, "Ana peers aft. [task Average, Sensors, Int, Dex]").to(ANN)
    mails = game.reply(ANN, correction, "yes")
    assert not mails.public and "Put the tag" in mails.to(ANN).text
    assert "Ana peers aft." in game.reply(ANN, mails.to(ANN), "[task Average, Sensors, Int]").table.text


@pytest.mark.parametrize(
    ("words", "posted"),
    [("Oops, sorry!\n\nAnn", "I ease her in, very slowly."), ("Ana ducks.", "Ana ducks.")],
)
def test_new_words_beside_a_corrected_tag_are_never_lost(campaign, words, posted):
    game = campaign()
    refused = game.post(ANN, "I ease her in, very slowly. [rol 2d6]")
    assert f"| {posted}\n\n#1" in game.reply(ANN, refused.to(ANN), f"{words} [roll 2d6]").table.text


def test_an_answer_word_in_a_last_sentence_leaves_the_mail_kept(campaign):
    game = party(campaign)
    offer = game.post(ANN, "Shall we agree to share the salvage before we go in?").to(ANN)
    again = question(game.reply(ANN, offer, "Oh, it was for Bob. Yes, post it."), ANN, "One word")
    assert BOB in readers(game.reply(ANN, again, "post"), "share the salvage")


@pytest.mark.parametrize("answer", ["It's not secret, send it to everyone.", "Sorry, that was for the table"])
def test_saying_that_it_is_for_everyone_posts_it(campaign, answer):
    game = party(campaign)
    asked = question(game.reply(ANN, game.thread, "Ana walks.\n\nGM - I take the key"), ANN, "Who is it for?")
    assert BOB in readers(game.reply(ANN, asked, answer), "I take the key")
