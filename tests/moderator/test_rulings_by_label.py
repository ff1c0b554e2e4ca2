"""Rulings that call a roll by its label, or say in other words that it needs no dice."""

import pytest

from tests.support.party import question, readers
from tests.support.table import ANN, BOB, REF

OPENING = f"""[sheet Fin, player {ANN}, ability Hacker]
[sheet Gus, player {BOB}, ability Engineer, asset Toolkit]
[post][scene Reactor]
[meter Overload, size 30, TN 12]
The core glows.[/post]"""


@pytest.fixture
def game(campaign):
    game = campaign(rules="crs")
    game.thread = game.referee(OPENING).table
    return game


@pytest.fixture
def fins(game):
    game.reply(BOB, game.thread, "Gus looks. [task to find a suit]")
    return game.reply(ANN, game.thread, "Fin shakes him. [task to wake Voss]").to(REF)


def rolled(game):
    return {
        each["character"]: (each["modifier"], each["target"]) if "dice" in each else None
        for each in game.log()
    }


@pytest.mark.parametrize(
    ("ruling", "answer", "expected"),
    [
        ("No need to roll for the suit", "yes", {"Gus": None}),
        ("ok +1 for the suit", "no", {"Fin": (3, 12)}),
        ("Nah, he just wakes up", "yes", {"Fin": None}),
        ("No, he just snores on", "no", {}),
    ],
)
def test_a_likely_reading_is_offered(game, fins, ruling, answer, expected):
    game.reply(REF, question(game.reply(REF, fins, ruling), REF, "Is this what you meant"), answer)
    assert rolled(game) == expected


@pytest.mark.parametrize(
    ("ruling", "expected"),
    [
        ("No need to roll for the suit. Fin can roll as suggested", {"Gus": None, "Fin": (2, 12)}),
        ("Suit is hard. Voss is easy", {"Gus": (2, 15), "Fin": (2, 9)}),
        ("Easy, Voss is nearly awake", {"Fin": (2, 9)}),
        ("Sure, Hacker counts. Go for it", {"Fin": (3, 12)}),
        ("Ann's is good. Bob's works automatically, he's earned it", {"Fin": (2, 12), "Gus": None}),
        ("That's automatic.", {"Fin": None}),
        ("No, he just won't wake", {}),
    ],
)
def test_a_plain_one_is_played(game, fins, ruling, expected):
    assert game.reply(REF, fins, ruling).public and rolled(game) == expected


def test_an_outcome_needs_no_comma(game, fins):
    game.dice(1, 1)
    mails = game.reply(REF, fins, "ok. If she makes it the man wakes. If not, he snores.")
    assert BOB in readers(mails, "he snores") and not readers(mails, "man wakes")


def test_a_request_says_why_it_suggests_a_denial(game):
    game.reply(REF, game.reply(BOB, game.thread, "[task Overload, Toolkit]").to(REF), "ok, no toolkit")
    board = game.referee("[next round]").table
    again = game.reply(BOB, board, "Gus is free again. [task Overload, Toolkit]").to(REF)
    assert "your last ruling" in again.text
    assert "denied" not in game.reply(REF, again, "Toolkit ok").table.text


def test_a_tag_that_is_only_shown_to_a_player_does_not_roll(game):
    asked = game.reply(REF, game.thread, "Yep, put [task Overload] in your post.").to(REF)
    assert "put [task Overload] in" in game.reply(REF, asked, "no").table.text and not game.log()


def test_words_to_one_player_are_no_ruling_on_anothers_roll(game):
    game.reply(ANN, game.thread, "Fin types. [task Overload]")
    assert game.reply(REF, game.thread, "Go ahead and roll that Bob, Engineer applies.").public


@pytest.mark.parametrize("answer", ["no", "No, I was talking to Bob"])
def test_words_that_are_no_ruling_are_posted(game, answer):
    game.reply(ANN, game.thread, "Fin types. [task Overload]")
    asked = question(game.reply(REF, game.thread, "Hard then."), REF, "Is this your ruling")
    assert "Hard then." in game.reply(REF, asked, answer).table.text and not game.log()


@pytest.mark.parametrize(
    ("ruling", "offered"),
    [
        ("ok for Gus with +2, they're brothers. Fin needs no roll", "#1 modifier +2"),
        ("Drop it back to medium for her, the breakers are easy now", "#2 TN 12, this roll only"),
        ("Hard, like Gus", "#2 TN 15"),
    ],
)
def test_no_part_of_a_ruling_is_passed_over(game, fins, ruling, offered):
    assert offered in question(game.reply(REF, fins, ruling), REF, "Is this what you meant").text


def test_a_ruling_by_name_may_answer_the_receipt_of_another(game, fins):
    receipt = game.reply(REF, fins, "Hard, she is tired").to(REF)
    game.reply(REF, receipt, "And Gus's is ok with action +3 like I said")
    assert rolled(game) == {"Fin": (2, 15), "Gus": (3, 12)}
