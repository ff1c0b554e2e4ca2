"""Rulings that stand among narration, answers and afterthoughts."""

import pytest

from tests.support.derelict import last
from tests.support.table import ANN, BOB, REF

OUTCOMES = "Difficult\nIf success: A signal.\nIf failure: Only static.\n\nAnd yes, the code is 4471.\n\nRhea"


def read_by(mails, who):
    return " ".join(mail.text for mail in mails.seen_by(who))


@pytest.mark.parametrize("asked", ["", "[ask Do I know the code?]"])
@pytest.mark.parametrize(("dice", "outcome"), [((6, 6), "A signal."), ((1, 2), "Only static.")])
def test_a_paragraph_below_the_outcomes_reaches_the_player_alone(ship, asked, dice, outcome):
    offer = ship.reply(REF, ship.act(f"[task Engineering, Edu] {asked}").to(REF), OUTCOMES)
    assert offer == [offer.to(REF)] and not ship.log()
    ship.dice(task=dice)
    mails = ship.reply(REF, offer.to(REF), "yes")
    assert "4471" in read_by(mails, ANN) and "4471" not in read_by(mails, BOB)
    assert outcome in read_by(mails, BOB) and "note:" not in read_by(mails, ANN)


def test_no_keeps_that_paragraph_in_its_outcome(ship):
    offer = ship.reply(REF, ship.act("[task Engineering, Edu]").to(REF), OUTCOMES).to(REF)
    ship.dice(task=(1, 2))
    assert "4471" in read_by(ship.reply(REF, offer, "no"), BOB)


def test_a_sign_off_below_the_outcomes_is_no_afterthought(ship):
    ship.reply(REF, ship.act("[task Engineering, Edu]").to(REF), "ok\nIf failure: Static.\n\nCheers,\nRhea")
    assert ship.log()


def test_on_a_success_is_an_outcome_and_grants_nothing(ship):
    request = ship.act("[task Gun Combat, Dex]").to(REF)
    ship.dice(task=(1, 2))
    answer = "Difficult.\nOn a success the robot drops, sparking.\nOn a failure the round ricochets."
    assert "ricochets" in ship.reply(REF, request, answer).table.text and last(ship, "outcome") == "failure"


@pytest.mark.parametrize(
    ("answer", "note"),
    [
        ("ok, the tank is on level 3, hatch 15", "the tank is on level 3, hatch 15"),
        ("all ok. Fin finds the lifeboat in bay 14.", "Fin finds the lifeboat in bay 14."),
        ("1 ok, and no, the steam is only uncomfortable", "the steam is only uncomfortable"),
    ],
)
def test_a_number_or_a_no_in_narration_is_offered_as_a_note(reactor, answer, note):
    mails = reactor.reply(REF, reactor.rule(answer).to(REF), "yes")
    assert reactor.rolled() == [("Overload", 3, 12, True)] and note in read_by(mails, ANN)


@pytest.mark.parametrize(
    "answer", ["Both ok but let Fin fail, the lift is dead.", "Only Fin fails. Gus rolls as normal."]
)
def test_one_of_two_fails(reactor, answer):
    reactor.act("[task Overload]")
    reactor.reply(REF, reactor.act("[task Damage]", BOB).to(REF), answer)
    assert [bool(each.get("dice")) for each in reactor.log()] == [False, True]


def test_another_ability_that_is_named_is_offered(reactor):
    offer = reactor.rule("fine, with Way with Words as she said").to(REF)
    assert "Way with Words 1" in reactor.reply(REF, offer, "yes").table.text


def test_narration_in_reply_to_a_settled_request_is_offered_to_the_table(reactor):
    request = reactor.act("[task Overload]").to(REF)
    reactor.reply(REF, request, "ok")
    offer = reactor.reply(REF, request, "A moment later the deck shudders and the lights die.").to(REF)
    assert "the deck shudders" in reactor.reply(REF, offer, "post").table.text


def test_a_chatty_split_is_taken(ship):
    asked = ship.act("Ana waves.\n\nGM - I pocket the key.").to(ANN)
    mails = ship.reply(ANN, asked, "Oh, good catch! Yes, split it please, Bob mustn't see that bit. Thanks!")
    assert "waves" in read_by(mails, BOB) and "pocket" not in read_by(mails, BOB)


@pytest.mark.parametrize("words", ["the thing is spinning pretty fast", "this is fast talk"])
def test_an_everyday_word_in_a_reason_is_not_offered_as_a_term(ship, words):
    offer = ship.reply(REF, ship.act("[task Pilot, Dex]").to(REF), f"Difficult, {words}").to(REF)
    assert f"#1 Difficult, note: {words}" in offer.text


def test_such_a_word_on_its_own_is_offered_as_that_term(ship):
    assert "#1 hasty" in ship.reply(REF, ship.act("[task Pilot, Dex]").to(REF), "ok, fast").to(REF).text
