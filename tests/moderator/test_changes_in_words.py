"""Hits, sheets and rounds that a referee changes in words."""

import pytest

from tests.support.party import question, readers
from tests.support.table import ANN, BOB, REF
from tests.support.two_rolls import at_table, hurt, mishap_on_offer, two_rolls


@pytest.mark.parametrize("reply", ["Ouch. Yes, take it off his End.", "2 End -2"])
def test_hits_are_taken_as_offered(tmp_path, reply):
    game, offer = hurt(tmp_path)
    assert "End 7/9" in game.reply(REF, offer, reply).to(BOB).text


@pytest.mark.parametrize(
    "reply",
    [
        "Yes, take it off his Dex",
        "Not End -2. Dex -2",
        "Yes, take it off Dex not End",
        "Take it off his Dex, please",
        "Don't take it off End, take it off Dex",
    ],
)
def test_hits_on_another_score_are_offered(tmp_path, reply):
    game, offer = hurt(tmp_path)
    told = game.reply(REF, question(game.reply(REF, offer, reply), REF, "what you meant"), "yes").to(BOB).text
    assert "Dex 5/7" in told and "End" not in told


@pytest.mark.parametrize(
    ("rules", "words", "tag"),
    [
        ("traveller", "After the night, Ana gets 2 End back.", "[adjust Ana, End +2]"),
        ("traveller", "Bo loses two points of Dex.", "[adjust Bo, Dex -2]"),
        ("crs", "Bob is away, so I'm moving on without him.", "[next round]"),
        ("crs", "It hums. Let's skip Gus this round.", "[next round]"),
    ],
)
def test_the_referee_is_told_of_a_change_that_needs_a_tag(tmp_path, rules, words, tag):
    game, thread = at_table(tmp_path, rules)
    mails = game.reply(REF, thread, words)
    assert readers(mails, tag) == {REF} and {ANN, BOB} <= readers(mails, words)
    assert not game.reply(REF, mails.to(REF), "yes please").public


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("traveller", "Ana takes two steps back."),
        ("traveller", "Ana takes one end of the stretcher. Bo takes a Dex check."),
        ("crs", "Gus fights without his crowbar this round."),
        ("crs", "Once Fin and Gus have posted we go on to the next round."),
    ],
)
def test_narration_brings_no_such_note(tmp_path, rules, words):
    game, thread = at_table(tmp_path, rules)
    assert len(game.reply(REF, thread, words)) == 1


def test_words_beside_shared_out_hits_are_offered_back(tmp_path):
    game, offer = hurt(tmp_path)
    asked = game.reply(REF, offer, "Bo cracks his head on the rim and sees stars. End -2")
    receipt = game.reply(REF, question(asked, REF, "what you meant"), "yes").to(REF)
    assert BOB in readers(game.reply(REF, receipt, "post"), "sees stars")


def test_pity_may_follow_the_call_for_a_mishap(tmp_path):
    game, results = mishap_on_offer(tmp_path)
    assert "Mishap" in game.reply(REF, results, "Oh go on then, roll the mishap. Poor Bob.").table.text


def test_an_outcome_that_heals_brings_the_tag_for_that(tmp_path):
    game = two_rolls(tmp_path, "traveller")
    game.dice(6, 6)
    mails = game.reply(REF, game.request, "2 ok. If it works, Ana gets 3 End back and can walk.")
    assert readers(mails, "[adjust Ana, End +3]") == {REF}


def test_another_number_of_hits_is_offered(tmp_path):
    game, offer = hurt(tmp_path)
    asked = question(
        game.reply(REF, offer, "Six metres is worth more, make it 5 hits."), REF, "what you meant"
    )
    assert "End 4/9" in game.reply(REF, asked, "yes").to(BOB).text


def test_another_things_hits_are_not_the_characters(tmp_path):
    game, offer = hurt(tmp_path)
    assert "End 7/9" in game.reply(REF, offer, "Yes. The door has taken 4 hits already.").to(BOB).text
