import re

import pytest

from tests.support.party import EVERYONE, party, question, readers
from tests.support.table import ANN, BOB

SCENE = "[post]Go. [scene Hull, deadline 3 days] [meter Repairs, size 6, Difficult, wins][/post]"


def in_a_round(campaign):
    game = party(campaign)
    game.thread = game.referee(SCENE).table
    return game


def has_passed(game):
    return game.character("Ana").id in game.scene.turns


@pytest.mark.parametrize(
    "text",
    [
        "I pass this round",
        "Ana passes",
        "Pass.",
        "I'll pass this turn, sorry.\n\nAnn",
        "Ana sits this round out.",
        "Nothing from me this round.\n\nSent from my iPhone",
        "(OOC: passing this round)",
    ],
)
def test_a_whole_post_that_passes_is_a_pass(campaign, text):
    game = in_a_round(campaign)
    assert "Ana passes" in game.reply(ANN, game.thread, text).table.text and has_passed(game)


@pytest.mark.parametrize(
    ("text", "passes"),
    [
        ("Ana holds the lamp. I'll pass this round.", True),
        ("Ana says, \"No more. I'll pass this round.", False),
    ],
)
def test_a_last_sentence_is_a_pass_unless_it_is_spoken(campaign, text, passes):
    game = in_a_round(campaign)
    game.reply(ANN, game.thread, text)
    assert has_passed(game) == passes


@pytest.mark.parametrize(("word", "passes"), [("yes", True), ("no", False)])
def test_among_other_words_it_is_asked_about(campaign, word, passes):
    game = in_a_round(campaign)
    asked = question(game.reply(ANN, game.thread, "I pass this round. Ana holds the lamp."), ANN, "meant")
    assert readers(game.reply(ANN, asked, word), "holds the lamp") >= EVERYONE - {ANN}
    assert has_passed(game) == passes


@pytest.mark.parametrize(
    "text",
    [
        "OOC: kid's birthday this weekend, so I think I'll pass this round.",
        "(OOC: I'm going to sit this one out, work is mad.)",
        "OOC: I'll pass this round, assuming the door holds.",
        "OOC: I doubt I'll pass this round.",
        "Swamped - I'll have to pass this turn as I'm away.",
    ],
)
def test_beside_a_reason_it_is_asked_about(campaign, text):
    game = in_a_round(campaign)
    asked = question(game.reply(ANN, game.thread, text), ANN, "meant")
    assert re.search(r'In ".+ this \w+( out)?":', asked.text)
    mails = game.reply(ANN, asked, "yes")
    assert has_passed(game) and f"| {text}\n" in mails.table.text


@pytest.mark.parametrize(
    "text",
    [
        '"No ale, I\'ll pass this round," she says.',
        "Then I pass this round of ammunition to Bo.",
        "Ana passes the wrench to Bo.",
        "Time passes.",
        "Bo passes.",
        "The guard nods. Ana passes.",
    ],
)
def test_fiction_stays_fiction(campaign, text):
    game = in_a_round(campaign)
    assert BOB in readers(game.reply(ANN, game.thread, text), text) and not game.scene.turns


def test_outside_a_round_it_is_prose(campaign):
    game = party(campaign)
    assert readers(game.reply(ANN, game.thread, "Ana passes."), "Ana passes.") == EVERYONE


@pytest.mark.parametrize(
    "text",
    [
        "Sorry all, swamped at work. Ana just catches her breath this round, I pass.\n\nCheers,\nAnn",
        "Nothing useful to add here so I'll pass.",
        "Ana keeps watch. I pass.",
        "Work is mad this turn, so Ana passes.",
    ],
)
def test_one_that_names_no_round_is_asked_about(campaign, text):
    game = in_a_round(campaign)
    game.reply(ANN, question(game.reply(ANN, game.thread, text), ANN, "meant"), "yes")
    assert has_passed(game)


@pytest.mark.parametrize(
    "text", ["As I pass, the guard nods.", "I pass the door and go on.", "Sorry, as time passes, we wait."]
)
def test_going_by_is_no_pass(campaign, text):
    game = in_a_round(campaign)
    assert BOB in readers(game.reply(ANN, game.thread, text), text) and not game.scene.turns


@pytest.mark.parametrize(
    "text",
    [
        "OOC: kid's birthday this weekend, so I'll pass this round.",
        "OOC: swamped at work, skip me this round please.",
        "OOC: I'll pass this round, the kids are ill. Back on Thursday.",
    ],
)
def test_out_of_character_and_with_no_condition_it_needs_no_question(campaign, text):
    game = in_a_round(campaign)
    mails = game.reply(ANN, game.thread, text)
    assert has_passed(game) and f"| {text}\n" in mails.table.text
