"""The referee's words that go beyond the one request, or change a roll that has been made."""

import pytest

from tests.support.party import question, readers
from tests.support.table import ANN, BOB, REF

OPENING = f"""[sheet Fin, player {ANN}, ability Hacker]
[sheet Gus, player {BOB}, ability Engineer]
[post][scene Reactor]
[meter Overload, size 30, TN 12]
The core glows.[/post]"""


@pytest.fixture
def game(campaign):
    game = campaign(rules="crs")
    thread = game.referee(OPENING).table
    game.reply(ANN, thread, "Fin types.\n[task Overload, ability Hacker]")
    game.request = game.reply(BOB, thread, "Gus heaves.\n[task Overload, ability Engineer]").to(REF)
    return game


def rolled(game):
    return {each["character"]: (each["modifier"], each["target"]) for each in game.log()}


@pytest.mark.parametrize("answer", ["All good, roll them", "all fine"])
def test_all_good_settles_one_request_and_brings_back_the_other(game, answer):
    again = game.reply(REF, game.request, answer).to(REF)
    assert rolled(game) == {"Gus": (3, 12)} and "Ruling 1: Fin" in again.subject
    game.reply(REF, again, "ok")
    assert rolled(game) == {"Gus": (3, 12), "Fin": (3, 12)}


@pytest.mark.parametrize(
    "answer", ["Both fine, but give Fin an extra +1 for the leverage", "ok, and give Fin +1 for the idea"]
)
def test_a_bonus_goes_to_whoever_is_given_it(game, answer):
    game.reply(REF, game.request, answer)
    assert rolled(game) == {"Gus": (3, 12), "Fin": (4, 12)}


def test_an_offer_says_that_a_named_bonus_replaces_the_suggested_one(game):
    assert "replaces the suggested one" in game.reply(REF, game.request, "+1").to(REF).text


@pytest.mark.parametrize(
    ("words", "amended"),
    [
        ("Sorry Bob, my mistake: Gus should have had action +3 on that roll, not +1.", (4, 12)),
        ("Hang on, it was rusted. Make #2 Hard.", (3, 15)),
    ],
)
@pytest.mark.parametrize("answer", ["yes", "post"])
def test_a_post_that_changes_a_roll_is_asked_about(game, words, amended, answer):
    results = game.reply(REF, game.request, "all ok").table
    asked = question(game.reply(REF, results, words), REF, "Does this change the roll?")
    assert readers(game.reply(REF, asked, answer), words) >= {ANN, BOB}
    assert rolled(game) == {"Fin": (3, 12), "Gus": amended if answer == "yes" else (3, 12)}


@pytest.mark.parametrize(
    "words",
    [
        "Gus, that roll was a hard one to watch.",
        "Room #2 is hard to find.",
        "Your roll was 14, Gus.",
        "Gus, should that roll have been Hard?",
        "Make #2 Medium, as I said.",
    ],
)
def test_a_post_that_only_speaks_of_a_roll_goes_through(game, words):
    results = game.reply(REF, game.request, "all ok").table
    assert readers(game.reply(REF, results, words), words) >= {ANN, BOB}
