"""A referee's reply that does two things, or answers a mail that asks nothing any more."""

import pytest

from tests.support.party import party, readers
from tests.support.table import ANN, BOB, REF


@pytest.fixture
def game(campaign):
    return party(campaign)


@pytest.mark.parametrize("ruling", ["1 difficult", "#1 Difficult", "all Difficult"])
def test_words_for_one_player_and_a_numbered_ruling_for_another(game, ruling):
    game.post(ANN, "[task Pilot, Dex, to dock]")
    aside = game.post(BOB, "Do I know the code?", subject="PM").to(REF)
    mails = game.reply(REF, aside, f"You remember it: 4471.\n\n{ruling}")
    assert mails.to(BOB).text.endswith("4471.\n") and game.log()[0]["target"] == 12


def test_a_numbered_line_that_is_no_ruling_stays_with_the_words(game):
    game.post(ANN, "[task Pilot, Dex, to dock]")
    aside = game.post(BOB, "What is in the safe?", subject="PM").to(REF)
    mails = game.reply(REF, aside, "You find:\n1 brass key\n2 letters")
    assert "brass key" in mails.to(BOB).text and game.log() == []


def test_words_in_reply_to_a_private_roll_go_to_its_player(game):
    report = game.post(ANN, "I bar the door. [task Easy, Pilot, Dex]", subject="PM").to(REF)
    mails = game.reply(REF, report, "The door slams. He has no idea it was you.")
    assert readers(mails, "no idea") == {REF, ANN}


def test_an_answer_to_an_old_request_is_asked_about_while_a_newer_one_waits(game):
    old = game.post(ANN, "[task Pilot, Dex, to dock]").to(REF)
    game.reply(REF, old, "ok")
    game.post(BOB, "[private][task Int, to read the log][/private]")
    mails = game.reply(REF, old, "Difficult\nIf success: It is in the safe.\nIf failure: It is wiped.")
    assert mails == [mails.to(REF)] and "which is settled" in mails.to(REF).text
    game.reply(REF, mails.to(REF), "yes")
    assert game.log()[0]["target"] == 12


def test_a_player_alone_in_a_scene_is_not_asked_about_an_aside(game):
    side = game.referee("[scene Bridge, for Ana] [post Bridge]It is dark.[/post]").seen_by(ANN)[0]
    assert readers(game.reply(ANN, side, "I look.\n\nOOC to Rhea: is there power?"), "power") == {REF, ANN}


@pytest.mark.parametrize("typed", ["[/privte]", "[rol 2d6]"])
def test_a_correction_quotes_what_was_typed(game, typed):
    text = f"[private]Hush.{typed}" + "[/private]" * ("/" not in typed)
    assert f"In {typed}:" in game.reply(ANN, game.thread, text).to(ANN).text


@pytest.mark.parametrize("task", ["[task Pilot, Dex]", "[task Easy, Pilot, Dex, uncertain]"])
def test_the_referee_sees_which_words_the_table_has_had(game, task):
    text = game.reply(ANN, game.thread, f"Ana leans in. {task} [private]Is he lying?[/private]").to(REF).text
    seen, _, unseen = text.partition("No player has seen the rest.")
    assert "Ana leans in." in seen and "Ana leans in." not in unseen
    assert "Ann, in private\n| Is he lying?" in unseen and text.count("Is he lying?") == 1
