"""The referee's own words while Gus's roll, #1, and then Fin's, #2, wait on the same meter."""

import pytest

from tests.support.party import readers
from tests.support.table import ANN, BOB, REF, Campaign


@pytest.fixture
def game(tmp_path):
    game = Campaign(tmp_path, "crs")
    thread = game.referee(
        f"[sheet Fin, player {ANN}, ability Hacker]\n[sheet Gus, player {BOB}, ability Brawler]\n"
        "[scene Reactor]\n[meter Overload, size 8, TN 12, wins]\n[post] The core whines. [/post]"
    ).public[0]
    game.reply(BOB, thread, "Gus heaves. [task Overload, ability Brawler]")
    anns = "Fin types. [task Overload, ability Hacker]\n\n[private] Is Isa on the list? [/private]"
    game.request = game.reply(ANN, thread, anns).to(REF)
    yield game
    game.close()


def rule(game, words):
    return game.reply(REF, game.request, words)


def targets(game):
    return {each["character"]: each["target"] for each in game.log()}


@pytest.mark.parametrize(("answer", "fins"), [("yes", 12), ("no", 15)])
def test_a_target_for_one_is_asked_about_before_it_binds_a_roll_that_was_let_pass(game, answer, fins):
    offer = rule(game, "Fin ok. Gus's is hard").to(REF)
    assert not game.log() and 'Reply "no" if you meant this:\n#2 ok\n#1 TN 15\n' in offer.text
    game.reply(REF, offer, answer)
    assert targets(game) == {"Gus": 15, "Fin": fins}


@pytest.mark.parametrize(
    ("words", "expected"),
    [("1 TN 15\n2 ok", {"Gus": 15, "Fin": 15}), ("Gus ok. Fin's is hard", {"Gus": 12, "Fin": 15})],
)
def test_by_number_or_for_the_last_roll_it_is_not(game, words, expected):
    rule(game, words)
    assert targets(game) == expected


def test_a_correction_that_names_one_of_two_rolls_is_offered_as_an_amendment(game):
    results = rule(game, "1 TN 15\n2 ok").seen_by(REF)[0]
    asked = game.reply(REF, results, "Sorry, I only meant Gus's. Fin's should be TN 12, so she makes it.")
    game.reply(REF, asked.to(REF), "yes")
    assert targets(game) == {"Gus": 15, "Fin": 12}


def test_so_is_one_beside_a_ruling(game):
    rule(game, "1 TN 15")
    game.reply(REF, rule(game, "Make it 12. And change 1 to TN 12 too").to(REF), "yes")
    assert targets(game) == {"Gus": 12, "Fin": 12}


@pytest.mark.parametrize("answer", ["yes", "ok +3 then", "yes, and TN 13"])
def test_a_bonus_past_its_limit_is_offered_at_the_limit_and_keeps_the_narration(game, answer):
    offer = rule(game, "+4 action. If she makes it, the rods drop. Otherwise the lever shears off.").to(REF)
    game.dice(1, 2)
    told = game.reply(REF, offer, answer).table.text
    assert "Action 3" in told and "the lever shears off" in told


def test_a_late_answer_to_a_private_question_goes_to_its_player(game):
    rule(game, "ok")
    mails = rule(game, "Oops forgot your question. Yes, she's on the list. Marked deceased, but seen today")
    assert readers(mails, "Marked deceased") == {ANN, REF}
    assert "rolled already" not in mails.to(REF).text


def test_the_reason_for_a_modifier_of_both_goes_to_both(game):
    assert readers(rule(game, "ok both. It's dark so -1 each"), "dark") >= {ANN, BOB}
    assert len(game.log()) == 2


def test_what_is_shown_to_both_is_posted(game):
    told = rule(game, "Fine. Here's what the core looks like now, show them both").table.text
    assert "what the core looks like now\n" in told and "show them" not in told


def test_a_total_that_is_enough_is_no_ruling_of_that_number(game):
    report = game.post(ANN, "[private] Where was it used? [roll 2d10] [/private]").to(REF)
    assert readers(game.reply(REF, report, "11 is enough. It was used on the hatch"), "on the hatch") == {
        ANN,
        REF,
    }
