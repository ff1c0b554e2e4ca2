"""A ruling with its reasons, and with words about other things."""

import pytest

from tests.support.party import question, readers
from tests.support.table import ANN, BOB, REF
from tests.support.two_rolls import fates, two_rolls


def test_a_modifier_may_follow_its_reason(tmp_path):
    game = two_rolls(tmp_path, "traveller")
    game.reply(REF, game.request, "2 ok but it's fiddly with numb fingers, minus 1")
    assert fates(game)["Bob"]["extra"] == -1


def test_a_question_that_calls_the_player_goes_to_them(tmp_path):
    game = two_rolls(tmp_path, "traveller")
    mails = game.reply(REF, game.request, "Hang on Bob, what is Bo doing? I can't see a post")
    assert readers(mails, "what is Bo doing") == {REF, BOB} and fates(game)["Bob"] == "open"


def test_a_line_that_ends_by_calling_both_is_offered_to_both(tmp_path):
    game = two_rolls(tmp_path, "traveller")
    asked = game.reply(REF, game.request, "1 ok\n2 Difficult\nThe air is getting thin, both of you")
    assert {ANN, BOB} <= readers(
        game.reply(REF, question(asked, REF, "what you meant"), "yes"), "getting thin"
    )


@pytest.mark.parametrize(("limit", "suggested"), [("", "Brawler +3"), (", this roll only", "Brawler +1")])
def test_a_bonus_for_one_roll_is_not_suggested_again(tmp_path, limit, suggested):
    game = two_rolls(tmp_path, "crs")
    thread = game.reply(REF, game.request, f"1 ok\n2 Brawler +3{limit}").public[0]
    assert (
        suggested in game.reply(BOB, thread, "Gus heaves again. [task Damage, ability Brawler]").to(REF).text
    )


@pytest.mark.parametrize(
    "reply", ["I haven't told Bob, can I fake the roll?", "Before I rule on Bob, what are the odds here?"]
)
def test_a_question_about_the_player_does_not_go_to_them(tmp_path, reply):
    game = two_rolls(tmp_path, "traveller")
    assert not game.reply(REF, game.request, reply).seen_by(BOB)


def test_a_reason_before_the_terms_reaches_the_player_with_them(tmp_path):
    game = two_rolls(tmp_path, "traveller")
    mails = game.reply(REF, game.request, "2 It's a luggage lock, no need to roll, he just does it.")
    assert BOB in readers(mails, "It's a luggage lock, no need to roll, he just does it.")


@pytest.mark.parametrize("ruling", ["Good plan, give him +1", "Ok"])
def test_no_roll_for_something_else_does_not_grant_the_task(tmp_path, ruling):
    game = two_rolls(tmp_path, "traveller")
    asked = game.reply(REF, game.request, f"{ruling}. And yes you know the man, no roll needed for that.")
    mails = game.reply(REF, question(asked, REF, "what you meant"), "yes")
    assert fates(game)["Bob"]["extra"] == ("+1" in ruling) and readers(mails, "you know the man") == {
        REF,
        BOB,
    }


@pytest.mark.parametrize(
    "ruling", ["2 ok, and yes you know him, no roll needed.", "2 ok. No roll needed to know him."]
)
def test_no_roll_after_a_turn_to_something_else_is_asked_about(tmp_path, ruling):
    game = two_rolls(tmp_path, "traveller")
    assert "#2 ok" in question(game.reply(REF, game.request, ruling), REF, "what you meant").text


def test_a_yes_and_its_reason_may_lead_to_success(tmp_path):
    game = two_rolls(tmp_path, "traveller")
    mails = game.reply(REF, game.request, "2 Fine. The steward is barely under, success.")
    assert "Granted" in mails.table.text
