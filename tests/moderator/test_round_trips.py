"""Replies that any person would understand cost no second mail."""

import pytest

from tests.support.derelict import last
from tests.support.table import ANN, REF
from tests.support.typing_table import is_offer


@pytest.mark.parametrize(
    "reply",
    ["Argh, yes that's what I meant, typing on the bus", "Yep! Stupid autocorrect.", "fat thumbs, yes"],
)
def test_a_yes_with_words_about_the_slip_takes_the_offer(ship, reply):
    mails = ship.reply(ANN, ship.act("[task Dockng]").to(ANN), reply)
    assert len(ship.log()) == 1 and reply not in mails.table.text


@pytest.mark.parametrize("reply", ["yes, I meant with the drone", "yes, typo, but wait", "yes, typo, and +1"])
def test_a_yes_with_words_that_could_change_the_roll_does_not(reactor, reply):
    reactor.reply(ANN, reactor.act("[task Overlod]").to(ANN), reply)
    assert not reactor.game.rulings


def test_terms_in_reply_to_the_answer_that_the_referee_asked_for_are_the_ruling(ship):
    question = ship.reply(REF, ship.act("[task Pilot, Dex, to dock]").to(REF), "Tell: By hand, or not?").to(
        ANN
    )
    answer = ship.reply(ANN, question, "By hand.").to(REF)
    ship.reply(REF, answer, "Ha. Then it's Formidable")
    assert last(ship, "target") == 15


def test_terms_in_reply_to_words_that_were_not_asked_for_are_in_doubt(ship):
    ship.act("[task Pilot, Dex, to dock]")
    words = ship.post(ANN, "How hard would the jump be?", subject="PM").to(REF)
    assert is_offer(ship.reply(REF, words, "Formidable").to(REF)) and not ship.log()
