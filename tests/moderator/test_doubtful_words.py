"""Words that look like a tag or a ruling, and may be something else."""

import pytest

from tests.support.party import readers
from tests.support.table import ANN, BOB, CAT, DAN, REF
from tests.support.typing_table import is_offer


@pytest.mark.parametrize(
    "story", ["[Task complete. Have a nice day.]", "[TASK FAILED]", "It is signed by [Task Force Nine]."]
)
def test_a_task_that_may_be_the_storys_is_asked_about(ship, story):
    asked = ship.act(story).to(ANN)
    assert "may be part of the story" in asked.text
    assert story in ship.reply(ANN, asked, "no").table.text and not ship.game.rulings


@pytest.mark.parametrize("text", ["She suits up [Task Vacc Suit]", "[Task complete the repair, Pilot]"])
def test_a_capital_alone_raises_no_doubt(ship, text):
    assert ship.act(text).public and ship.game.rulings


def test_a_name_with_another_ending_is_offered(reactor):
    assert "[task Overload, ability Hacker]" in reactor.act("[task Overload, ability hacking]").to(ANN).text


def test_a_referees_task_that_starts_with_a_character_is_offered_as_theirs(ship):
    offer = ship.referee("[task Ana, Average, Pilot, Dex]").to(REF)
    ship.reply(REF, offer, "yes")
    assert [(each["character"], each["modifier"]) for each in ship.log()] == [("Ana", 5)]


@pytest.mark.parametrize(
    "answer", ["action +3, no assett", "action +3, the dron is jammed", "+1, hackr is out"]
)
def test_a_misspelt_line_of_the_sheet_is_no_mere_note(reactor, answer):
    assert is_offer(reactor.rule(answer).to(REF)) and not reactor.log()


@pytest.mark.parametrize(("answer", "modifier"), [("fine but no ability bonus", 2), ("sounds gd", 3)])
def test_these_roll_at_once(reactor, answer, modifier):
    reactor.rule(answer)
    assert reactor.rolled() == [("Overload", modifier, 12, True)]


@pytest.fixture
def two_requests(reactor):
    reactor.act("[task Overload]")
    return reactor.act("[task Overload]", BOB).to(REF)


@pytest.mark.parametrize("remark", ["Bob, no it didn't, my fault.", "Bob, no. The lock is open anyway."])
def test_a_no_after_a_yes_to_both_refuses_nothing_unasked(reactor, two_requests, remark):
    mails = reactor.reply(REF, two_requests, f"Both fine, go ahead and roll.\n{remark}")
    assert is_offer(mails.to(REF)) and not mails.public and len(reactor.game.rulings) == 2


@pytest.mark.parametrize(
    "sentence", ["Gus is carrying someone so only +1 for his action.", "Gus limps so -1"]
)
def test_a_sentence_about_the_next_character_is_offered_as_their_ruling(reactor, two_requests, sentence):
    offer = reactor.reply(REF, two_requests, f"Fin is fine as is. {sentence}").to(REF)
    assert "Roll 2 (Gus) would then have" in offer.text and not reactor.log()
    reactor.reply(REF, offer, "yes")
    assert [modifier for _, modifier, *_ in reactor.rolled()] == [2, 1]


def test_tell_everyone_posts_its_paragraph(reactor, two_requests):
    mails = reactor.reply(REF, two_requests, "Tell everyone: the lights\ngo out.\n1 ok\n2 action +1")
    assert readers(mails, "go out") >= {ANN, BOB, CAT, DAN} and "2 action" not in mails.table.text
    assert len(reactor.log()) == 2


def test_tell_everyone_is_in_doubt_while_the_party_is_split(reactor, two_requests):
    reactor.referee("[scene Vents, for Hal]")
    mails = reactor.reply(REF, two_requests, "Tell everyone: the lights go out.")
    assert mails == [mails.to(REF)] and "post block" in mails.to(REF).text


@pytest.mark.parametrize(("word", "who"), [("yes", {ANN, REF}), ("no", {ANN, BOB, CAT, DAN, REF})])
def test_an_answer_below_the_outcomes_is_offered_as_a_note(ship, word, who):
    ruling = "Average. If she hits, it falls. If she misses it grabs her.\nAnd yes, she knows his welding."
    offer = ship.reply(REF, ship.act("[task Gun Combat, Dex]").to(REF), ruling).to(REF)
    ship.dice(task=(1, 1))
    mails = ship.reply(REF, offer, word)
    assert "it grabs her" in mails.table.text and readers(mails, "his welding") - {REF} == who - {REF}


def test_a_reason_beside_no_mishap_costs_one_word(ship):
    ship.dice(task=(1, 1))
    offered = ship.act("[task Formidable, Pilot]")
    assert ship.game.mishap_offers
    offer = ship.reply(REF, offered.seen_by(REF)[-1], "No mishap, she has suffered enough.").to(REF)
    ship.reply(REF, offer, "yes")
    assert not ship.game.mishap_offers
