"""What people say beside their answer to a question or an offer."""

import pytest

from tests.support.party import question, readers
from tests.support.table import ANN, BOB, REF
from tests.support.two_rolls import ATTRIBUTION, POSE, at_table, fates, two_rolls


@pytest.mark.parametrize("remark", ["Oh, I thought Rhea had moved us on.", "Is this better?"])
def test_a_remark_beside_a_mend_does_not_take_the_place_of_a_long_post(tmp_path, remark):
    game, thread = at_table(tmp_path)
    correction = game.reply(ANN, thread, f"{POSE} [roll 2d6+x]").to(ANN)
    asked = question(game.reply(ANN, correction, f"{remark}\n[roll 2d6+1]"), ANN, "first post")
    told = game.reply(ANN, asked, "yes").table.text
    assert "begins to knock" in told and remark not in told


def test_a_post_that_is_written_anew_takes_the_place_of_the_first(tmp_path):
    game, thread = at_table(tmp_path)
    correction = game.reply(ANN, thread, f"{POSE} [roll 2d6+x]").to(ANN)
    told = game.reply(ANN, correction, f"{POSE.replace('knock', 'whine')} [roll 2d6+1]").table.text
    assert "whine" in told and "knock" not in told


@pytest.mark.parametrize(
    ("reply", "bob_reads"),
    [
        ("It's for everyone, nothing secret.", "all"),
        ("Ha, no, it's just a figure of speech. Post it all.", "all"),
        ("Thanks for checking, but it's for the whole table.", "all"),
        ("Split please, that line was for Rhea", "the pose"),
        ("Private please, Bob mustn't see any of that", "nothing"),
    ],
)
def test_a_remark_beside_an_answer_changes_nothing(tmp_path, reply, bob_reads):
    game, thread = at_table(tmp_path)
    asked = game.reply(ANN, thread, "Ana steers.\n\nRhea, I pocket the key.").to(ANN)
    mails = game.reply(ANN, asked, reply)
    read = BOB in readers(mails, "steers"), BOB in readers(mails, "pocket")
    assert read == (bob_reads != "nothing", bob_reads == "all") and REF in readers(mails, "pocket")


@pytest.mark.parametrize(
    "reply",
    [
        "Post please. The thing about the key can stay with you.",
        "Sure, post it, ruin the whole surprise, why not",
        "Post. I open the hatch",
        "Post it, just the story",
        "Post. Just the pose please",
        "Private. Sorry, I meant the brass key",
        "Private. The rest is fine",
        "Split. The first line as well",
    ],
)
def test_a_remark_that_could_change_an_answer_is_asked_about(tmp_path, reply):
    game, thread = at_table(tmp_path)
    asked = game.reply(ANN, thread, "Ana steers.\n\nRhea, I pocket the key.").to(ANN)
    question(game.reply(ANN, asked, reply), ANN, "One word")


def test_post_beside_the_same_tag_sends_what_was_left_out(tmp_path):
    game, thread = at_table(tmp_path)
    text = f"Here is my own post for today.\n\n{ATTRIBUTION}\nIt is cold.\nAna shivers. [roll 2d6]"
    notice = game.reply(ANN, thread, text, quote=False).to(ANN)
    told = game.reply(ANN, notice, "[roll 2d6]\n\npost").table.text
    assert "Ana shivers." in told and "| post" not in told and len(game.log()) == 3


def test_numbered_rulings_replace_an_offer_that_was_the_other_way_round(tmp_path):
    game = two_rolls(tmp_path, "traveller")
    asked = question(game.reply(REF, game.request, "Ok, but steward maybe difficult"), REF, "what you meant")
    game.reply(REF, asked, "No, other way round!\n2 ok\n1 Difficult")
    assert [each["target"] for each in fates(game).values()] == [12, 9]


def test_the_question_says_that_a_tell_block_stays_private(tmp_path):
    game, thread = at_table(tmp_path)
    asked = game.reply(REF, thread, "It hums.\n\nPsst Bob, it is a bomb.\n\n[tell Ana] You dream. [/tell]")
    assert "but for any private block" in asked.to(REF).text


@pytest.mark.parametrize(
    "reply",
    ["Oh right, 3 is the max. Yes", "That is only colour. But you have it, so yes.", "Poor Gus. Yes please."],
)
def test_a_yes_after_other_words_leaves_the_offer_standing(tmp_path, reply):
    game = two_rolls(tmp_path, "crs")
    offer = question(game.reply(REF, game.request, "2 action +4"), REF, "what you meant")
    again = question(game.reply(REF, offer, reply), REF, "One word")
    game.reply(REF, again, "Yes")
    assert fates(game)["Bob"]["extra"] == 1


def test_a_new_try_that_fails_says_that_the_offer_is_dropped(tmp_path):
    game = two_rolls(tmp_path, "crs")
    offer = question(game.reply(REF, game.request, "2 action +4"), REF, "what you meant")
    assert "offered before is dropped" in game.reply(REF, offer, "2 TN").to(REF).text


def test_a_question_beside_help_is_answered_by_it(tmp_path):
    game = two_rolls(tmp_path, "crs")
    mails = game.reply(REF, game.request, "Bob's away, how do I skip him?\n[help scenes]")
    assert "[next round]" in mails.to(REF).text and not mails.seen_by(BOB)


def test_terms_before_a_yes_are_a_new_try(tmp_path):
    game = two_rolls(tmp_path, "crs")
    offer = question(game.reply(REF, game.request, "2 action +4"), REF, "what you meant")
    game.reply(REF, offer, "2 TN 14. Yes please")
    assert fates(game)["Bob"]["target"] == 14
