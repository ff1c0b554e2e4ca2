"""Replies that any person would understand cost no second mail."""

import pytest

from tests.support.derelict import last
from tests.support.table import ANN, BOB, REF
from tests.support.typing_table import is_offer


@pytest.mark.parametrize(
    "reply",
    [
        "Argh, yes that's what I meant, typing on the bus",
        "Yep! Stupid autocorrect.",
        "fat thumbs, yes",
        "Oops, yes. Forgot I'd used it.",
    ],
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


@pytest.mark.parametrize(
    "question", ["Which console do you mean?", "Hmm, is the drone shielded? It matters."]
)
def test_a_plain_question_goes_to_the_player_and_the_roll_waits(reactor, question):
    request = reactor.act("[private][roll 1d6][/private] [task Overload, asset Drone]").to(REF)
    asked = reactor.reply(REF, request, question).to(ANN)
    assert question in asked.text and reactor.game.rulings
    reactor.reply(REF, reactor.reply(ANN, asked, "The left one, yes.").to(REF), "Ok then, roll it.")
    assert not reactor.game.rulings


def test_a_referees_yes_with_more_words_never_rolls_without_what_was_offered(reactor):
    again = reactor.reply(REF, reactor.rule("okay, leave the drone at home").to(REF), "Yes, ask her")
    assert again == [again.to(REF)] and not reactor.log()
    reactor.reply(REF, again.to(REF), "yes")
    assert reactor.rolled() == [("Overload", 3, 12, False)]


def test_a_ruling_at_the_end_of_an_answer_is_offered(reactor):
    reactor.act("[task Overload]")
    words = reactor.post(ANN, "Does he suspect me?", subject="PM").to(REF)
    offer = reactor.reply(REF, words, "Not yet, he doesn't. And ok on the roll.").to(REF)
    assert any("Not yet" in mail.text for mail in reactor.reply(REF, offer, "yes").seen_by(ANN))
    assert len(reactor.log()) == 1


@pytest.mark.parametrize(
    ("answer", "note"),
    [
        ("Fine. The code is 7741.", "The code is 7741."),
        (
            "She has the knack now, no need to roll. The code, 7741.",
            "She has the knack now, no need to roll. The code, 7741.",
        ),
        ("ok. And yes you can, he won't notice.", "And yes you can, he won't notice."),
        ("Sure, but there is a lag so make it one step harder", "there is a lag"),
    ],
)
def test_a_note_reaches_the_player_whole(reactor, answer, note):
    mails = reactor.rule(answer)
    if not reactor.log():
        mails = reactor.reply(REF, mails.to(REF), "yes")
    assert any(note in mail.text for mail in mails.seen_by(ANN)) and len(reactor.log()) == 1


@pytest.mark.parametrize(("dice", "text"), [((6, 6), "the log opens"), ((1, 2), "an alarm sounds")])
def test_outcomes_in_everyday_words(ship, dice, text):
    request = ship.act("[task Engineering, Edu, to crack the log]").to(REF)
    ship.dice(task=dice)
    answer = "Difficult is fine, give her +1.\nIf she makes it: the log opens.\nIf not, an alarm sounds."
    assert text in ship.reply(REF, request, answer).table.text


def test_one_reply_passes_one_roll_and_fails_another(reactor):
    reactor.act("[task Overload]")
    reactor.reply(REF, reactor.act("[task Damage]", BOB).to(REF), "Fin is fine. Gus fails, he only pretends.")
    assert [bool(each.get("dice")) for each in reactor.log()] == [True, False]


def test_a_ruling_with_a_question_after_it_is_still_the_ruling(reactor):
    mails = reactor.rule("TN 14. How long is she prepared to stay in there?")
    assert reactor.rolled() == [("Overload", 3, 14, True)]
    assert any("How long" in mail.text for mail in mails.seen_by(ANN))
