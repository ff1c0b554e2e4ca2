"""A name answers a correction, and a mend may answer any later mail of ours."""

import pytest

from tests.support.party import EVERYONE, question, readers
from tests.support.table import ANN, BOB, CAT, DAY, REF

PROSE = "Fin reroutes the coolant"
WRONG, RIGHT = "[task Overload, ability Engineer]", "[task Overload, ability Hacker]"
OPENING = f"""[sheet Fin, player {ANN}, ability Hacker, ability Fast Talker, asset Drone]
[sheet Gus Okafor, player {BOB}, ability Engineer]
[sheet Cy, player {CAT}, ability Pilot]
[post][scene Reactor]
[meter Overload, size 12, TN 12]
[meter Hatch, size 12, TN 12]
[meter Crowd, balance 7, Rebels vs Guards, TN 12]
The core glows.[/post]"""


@pytest.fixture
def game(campaign):
    game = campaign(rules="crs", players=(ANN, BOB, CAT))
    game.thread = game.referee(OPENING).table
    return game


def corrected(game, tag=WRONG):
    return game.reply(ANN, game.thread, f"{PROSE} through the fire mains.\n\n{tag}").to(ANN)


def played(game, mails):
    assert readers(mails, PROSE) == EVERYONE, mails
    (action,) = game.game.waiting
    assert action.is_open
    return action


@pytest.mark.parametrize(
    ("answer", "ability"),
    [
        ("Sorry, I meant Hacker.", "Hacker"),
        ("hacker\n\nCheers,\nAnn", "Hacker"),
        ("Hacker, not Engineer", "Hacker"),
        ("No, I'll use ability Hacker instead\n\nSent from my iPhone", "Hacker"),
        ("Oops, fast talker please", "Fast Talker"),
    ],
)
def test_a_listed_name_plays_the_post(game, answer, ability):
    mails = game.reply(ANN, corrected(game), answer)
    assert played(game, mails).terms.own["ability"] == ability
    assert not readers(mails, answer.split("\n")[0])


@pytest.mark.parametrize(
    ("tag", "answer", "shown"),
    [
        ("[task Overload, asset Crowbar]", "the drone", "asset Drone"),
        ("[task Overload, with Zed]", "Gus", "with Gus Okafor"),
        ("[task]", "Hatch", "Fin, Hatch"),
        ("[task Crowd]", "for the Guards", "Guards"),
        ("[task Overlaod]", "Overload", "Fin, Overload"),
    ],
)
def test_each_kind_of_name(game, tag, answer, shown):
    mails = game.reply(ANN, corrected(game, tag), answer)
    played(game, mails)
    assert shown in mails.to(REF).text


@pytest.mark.parametrize(
    "answer",
    [
        "Not Hacker",
        "Hacker?",
        "Hacker or Fast Talker",
        "Hacker, with the drone",
        "Hacker\nDrone",
        "Fin is no hacker.",
    ],
)
def test_more_than_a_name_plays_nothing(game, answer):
    mails = game.reply(ANN, corrected(game), answer)
    assert mails == [mails.to(ANN)] and not game.game.waiting


@pytest.mark.parametrize("mend", [RIGHT, f"Sorry!\n{RIGHT}", "Hacker"])
@pytest.mark.parametrize(
    "between", [["Oh, what do I do?"], ["Oh, what do I do?", "eh"], ["yes"], ["[status]"], ["[help]"], [""]]
)
def test_the_mend_may_answer_any_later_mail(game, between, mend):
    latest = corrected(game)
    for text in between:
        latest = game.reply(ANN, latest, text).to(ANN)
    mails = game.reply(ANN, latest, mend)
    played(game, mails)
    assert mails.table.subject == f"Re: {game.thread.subject}"
    assert not [each for each in game.wait(DAY) if each.recipients == (ANN,) and "| Oh" in each.text]


def test_a_private_post_stays_private_down_the_chain(game):
    told = game.referee("[tell Fin]A valve hisses.[/tell]").to(ANN)
    help = game.reply(ANN, game.reply(ANN, told, f"{PROSE}. {WRONG}").to(ANN), "[help]").to(ANN)
    assert readers(game.reply(ANN, help, RIGHT), PROSE) == {REF}


def test_new_words_in_reply_to_a_later_mail_are_not_posted_unasked(game):
    status = game.reply(ANN, corrected(game), "[status]").to(ANN)
    asked = question(game.reply(ANN, status, f"Fin means to blame Gus. {RIGHT}"), ANN, "Who is it for?")
    assert readers(game.reply(ANN, asked, "post"), "blame Gus") == EVERYONE


@pytest.mark.parametrize("first", ["Hacker", RIGHT])
def test_the_post_is_played_once(game, first):
    correction = corrected(game)
    game.reply(ANN, correction, first)
    question(game.reply(ANN, correction, "Fast Talker"), ANN, "settled")


def test_a_second_roll_that_is_dropped_is_acknowledged(game):
    game.reply(ANN, game.thread, "Fin kicks the old pump as hard as she can, twice over. [roll 2d6]")
    again = game.reply(ANN, game.thread, "Fin kicks the old pump as hard as she can, twice ovr. [roll 2d6]")
    dropped = game.reply(ANN, question(again, ANN, "second roll"), "no")
    assert "first post stands" in question(dropped, ANN, "Dropped").text


def test_the_receipt_is_not_taken_for_a_copy_of_the_correction(game):
    correction = game.referee("[tell Zed]A secret.[/tell]").to(REF)
    mails = game.reply(REF, correction, "Fin")
    assert readers(mails, "A secret.") == {REF, ANN}
    assert mails.to(REF).message["message-id"] != correction.message["message-id"]


@pytest.mark.parametrize("words", ["Sorry, I meant Hacker.", "Oops! Hacker, not Drone", "my bad"])
def test_an_apology_that_names_the_mend_leaves_the_post_as_it_was(game, words):
    mails = game.reply(ANN, corrected(game), f"{words}\n{RIGHT}")
    assert played(game, mails) and not readers(mails, words[:6])


@pytest.mark.parametrize("words", ["Sorry, I had Gus's sheet open", "Oops, didn't check my sheet"])
@pytest.mark.parametrize("answer", ["yes", "post"])
def test_an_apology_with_more_words_replaces_the_post_only_if_its_writer_says_so(game, words, answer):
    asked = question(game.reply(ANN, corrected(game), f"{words}\n{RIGHT}"), ANN, "first post")
    mails = game.reply(ANN, asked, answer)
    sent, unsent = (PROSE, words) if answer == "yes" else (words, PROSE)
    assert readers(mails, sent) == EVERYONE and not readers(mails, unsent) and len(game.game.waiting) == 1


def test_an_aside_in_an_apology_is_asked_about_first(game):
    mails = game.reply(ANN, corrected(game), f"Sorry! GM only: Fin is the saboteur.\n{RIGHT}")
    question(mails, ANN, "Who is it for?")
