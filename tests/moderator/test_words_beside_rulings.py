"""Whom the words beside a ruling reach, and that none of them is taken for a term or lost."""

import pytest

from tests.support.party import readers
from tests.support.table import ANN, BOB, REF
from tests.support.typing_table import is_offer


@pytest.fixture
def bobs(reactor):
    reactor.act("[task Overload]")
    return reactor.act("[task Overload]", BOB).to(REF)


@pytest.mark.parametrize(
    ("ruling", "words", "reader"),
    [
        ("Ann ok. Bob +1 for the keycard. The robot knows you wiped the log, Ann.", "wiped", ANN),
        ("both ok. It knows you wiped the log, Fin.", "wiped", ANN),
        ("ok for both. Bob take +1 as the robot is distracted. Great line Ann", "Great line", ANN),
        ("Bob ok. Ann gets +1 as the steward helps. Careful Bob, it can blow up.", "blow up", BOB),
        ("1 ok. 2 action +3, he knows pumps. And yes Bob, it is a boot.", "yes Bob", BOB),
        ("1 ok. 2 ok.\nBob, yes the code works, but it will log your name.", "log your name", BOB),
        ("2 ok. Fin needs a 12 this time as the lock is half melted", "half melted", ANN),
    ],
)
def test_they_reach_the_one_whom_they_are_for(reactor, bobs, ruling, words, reader):
    assert readers(reactor.reply(REF, bobs, ruling), words) - {REF} == {reader}
    assert len(reactor.log()) == 2


@pytest.mark.parametrize(
    "words", ["The robot turns. It knows you wiped the log, Ann.", "By the way Ann, you wiped the wrong log."]
)
def test_a_call_with_no_clear_start_is_asked_about(reactor, bobs, words):
    offer = reactor.reply(REF, bobs, f"ok. {words}").to(REF)
    assert is_offer(offer) and readers(reactor.reply(REF, offer, "yes"), "wiped") - {REF} == {ANN}


@pytest.mark.parametrize("words", ["don't tell Ann", "the guard suspects Ann"])
def test_words_about_a_player_are_never_offered_to_them(reactor, bobs, words):
    assert "Tell Ann" not in reactor.reply(REF, bobs, f"ok, {words}").to(REF).text


def test_a_warning_sets_no_pace(ship):
    ship.reply(REF, ship.act("[task Pilot, Dex]").to(REF), "Difficult. Careful Ann, it can blow up.")
    assert [each["target"] for each in ship.log()] == [12]


def test_a_bonus_for_each_by_name_is_offered_whole(reactor, bobs):
    ruling = "+2 for Ann since she has the plan, and Bob gets -1 because the floor is wet."
    reactor.reply(REF, reactor.reply(REF, bobs, ruling).to(REF), "yes")
    assert [each["modifier"] for each in reactor.log()] == [4, 1]


def test_a_name_means_the_roll_that_has_no_line_of_its_own(ship):
    ship.act("[task Pilot, Dex, to dock]")
    ship.reply(
        REF, ship.act("[task Pilot, Dex, to land]").to(REF), "1 no, that was just a question\nAna Easy"
    )
    assert [(each["id"], each["target"]) for each in ship.log()] == [("2", 6)]


def test_a_number_in_words_names_no_roll(reactor, bobs):
    assert "#TWO" not in reactor.reply(REF, bobs, "Two a week is fine.").to(REF).text and not reactor.log()


@pytest.mark.parametrize(("answer", "rolls"), [("yes", 1), ("no", 0)])
def test_anothers_ruling_in_answer_to_a_private_mail_is_not_passed_on_unasked(reactor, answer, rolls):
    reactor.act("[task Overload]")
    private = reactor.post(BOB, "Do I know him?", subject="PM").to(REF)
    asked = reactor.reply(REF, private, "Fin TN 15. You do, it is Pell.")
    assert not asked.seen_by(BOB)
    assert BOB in readers(reactor.reply(REF, asked.to(REF), answer), "Pell") and len(reactor.log()) == rolls


def test_an_answer_that_calls_its_player_is_no_note_of_the_referees(ship):
    private = ship.post(BOB, "Is the photo there?", subject="PM").to(REF)
    assert BOB in readers(ship.reply(REF, private, "The photo is gone, Bob.\n\n[set Door, Easy]"), "is gone")


def test_an_offer_shows_each_outcome_on_a_line_of_its_own(reactor, bobs):
    offer = reactor.reply(REF, bobs, "ok, +2 for the valve\nIf success: It opens.\nIf failure: Steam.").to(
        REF
    )
    assert "\nIf success: It opens." in offer.text
