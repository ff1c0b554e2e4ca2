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


@pytest.mark.parametrize("words", ["a fast ship", "this is fast talk"])
def test_an_everyday_word_in_a_reason_is_not_offered_as_a_term(ship, words):
    offer = ship.reply(REF, ship.act("[task Pilot, Dex]").to(REF), f"Difficult, {words}").to(REF)
    assert f"#1 Difficult, note: {words}" in offer.text


def test_such_a_word_on_its_own_is_offered_as_that_term(ship):
    assert "#1 hasty" in ship.reply(REF, ship.act("[task Pilot, Dex]").to(REF), "ok, fast").to(REF).text


@pytest.mark.parametrize(
    ("answer", "note"),
    [
        ("1 ok, and no, the steam is only uncomfortable", "no, the steam is only uncomfortable"),
        ("Fine. The warrant is gone but it trips a silent alarm", "gone but it trips a silent alarm"),
        ("ok. The safe holds Cr50,000 and a wafer", "Cr50,000 and a wafer"),
    ],
)
def test_a_note_that_only_looks_like_terms_goes_through(reactor, answer, note):
    assert note in read_by(reactor.rule(answer), ANN)
    assert reactor.rolled() == [("Overload", 3, 12, True)]


@pytest.mark.parametrize("answer", ["make it harder this time, 15", "easier, TN 15", "harder: TN 15"])
def test_a_target_after_harder_says_how_much_harder(reactor, answer):
    reactor.rule(answer)
    assert reactor.rolled() == [("Overload", 3, 15, True)]


def test_harder_after_a_target_is_offered_as_its_reason(reactor):
    reactor.reply(REF, reactor.rule("TN 15, it's harder in the dark").to(REF), "yes")
    assert reactor.rolled() == [("Overload", 3, 15, True)]


def test_only_a_bonus_replaces_the_suggested_one_and_the_offer_shows_all_the_terms(reactor):
    offer = reactor.rule("ok but a laptop on a reactor is only +1").to(REF)
    assert "Roll 1 (Fin) would then have: TN 12, action +1, ability Hacker +1, asset Drone" in offer.text
    reactor.reply(REF, offer, "yes")
    assert reactor.rolled() == [("Overload", 2, 12, True)]


@pytest.mark.parametrize("reply", ["no it's for everyone", "no that is not it", "nah i meant something else"])
def test_a_no_with_no_comma_turns_down_an_offer_and_refuses_no_roll(reactor, reply):
    mails = reactor.reply(REF, reactor.rule("ok but a laptop on a reactor is only +1").to(REF), reply)
    assert mails == [mails.to(REF)] and list(reactor.game.rulings) == ["1"]


def test_a_sentence_of_story_after_a_yes_to_an_offer_is_a_note(reactor):
    offer = reactor.rule("ok but a laptop on a reactor is only +1").to(REF)
    assert "keycard" in read_by(reactor.reply(REF, offer, "yep. She finds a keycard on him"), ANN)
    assert reactor.rolled() == [("Overload", 2, 12, True)]


@pytest.mark.parametrize("answer", ["The hatch is welded, so no.", "she took it back, cancel that one"])
def test_a_refusal_after_its_reason_is_offered(reactor, answer):
    offer = reactor.rule(answer).to(REF)
    assert "#1 no, note:" in offer.text and reactor.game.rulings
    reactor.reply(REF, offer, "yes")
    assert not (reactor.game.rulings or reactor.rolled())


@pytest.mark.parametrize(("dice", "is_told"), [((9, 9), True), ((1, 1), False)])
def test_an_outcome_may_open_with_a_name(reactor, dice, is_told):
    request = reactor.act("[task Overload]").to(REF)
    mails = reactor.dice(*dice).reply(
        REF, request, "ok, like I said. If she makes it Okafor gives her the code"
    )
    assert reactor.log() and ("the code" in read_by(mails, ANN)) == is_told


def test_tell_her_is_no_part_of_the_narration(ship):
    result = ship.act("[task Average, Pilot, Dex, uncertain]").to(REF)
    offer = ship.reply(REF, result, "tell her he seems honest").to(REF)
    told = read_by(ship.reply(REF, offer, "yes"), ANN)
    assert "he seems honest" in told and "tell her" not in told


@pytest.mark.parametrize(
    "outcomes",
    [
        "If it works she spots a figure. If not the drone is fried",
        "On a success she spots a figure, otherwise the drone is fried.",
        "If success: she spots a figure; if not, the drone is fried.",
    ],
)
@pytest.mark.parametrize(
    ("dice", "told", "untold"), [((9, 9), "figure", "fried"), ((1, 1), "fried", "figure")]
)
def test_the_other_outcome_needs_no_colon(reactor, outcomes, dice, told, untold):
    request = reactor.act("[task Overload]").to(REF)
    seen = read_by(reactor.dice(*dice).reply(REF, request, f"ok\n{outcomes}"), BOB)
    assert told in seen and untold not in seen


def test_otherwise_within_a_description_opens_no_outcome(reactor):
    request = reactor.act("[task Overload]").to(REF)
    mails = reactor.dice(9, 9).reply(REF, request, "ok\nIf success: the room is cold, otherwise quiet.")
    assert "cold, otherwise quiet" in read_by(mails, BOB)


@pytest.mark.parametrize("asked", ["", "[ask Do I get a bonus?]"])
@pytest.mark.parametrize(("answer", "is_told"), [("yes", False), ("no", True)])
def test_words_beside_uncertain_reach_the_player_only_if_the_referee_says_so(ship, asked, answer, is_told):
    request = ship.act(f"[task Engineering, Edu] {asked}").to(REF)
    offer = ship.reply(REF, request, "Sure, +1. And make it uncertain, the alarm is really a fake Tam rigged")
    assert offer == [offer.to(REF)] and not ship.log()
    assert ("fake" in read_by(ship.reply(REF, offer.to(REF), answer), ANN)) == is_told
    assert last(ship, "truth")


def test_a_bare_uncertain_in_answer_to_a_question_needs_no_yes(ship):
    ship.reply(REF, ship.act("[task Engineering, Edu] [ask A bonus?]").to(REF), "yes, +1, uncertain")
    assert last(ship, "truth")


def test_a_no_to_an_offer_of_narration_is_no_new_narration(ship):
    result = ship.act("[task Average, Pilot, Dex, uncertain]").to(REF)
    offer = ship.reply(REF, result, "The core reads stone cold.").to(REF)
    assert (
        "Tell: don't"
        not in ship.reply(REF, offer, "No, don't post that, only Ana should get it").to(REF).text
    )


def test_narration_for_the_player_alone_is_owed_no_longer(ship):
    result = ship.act("[task Average, Pilot, Dex, uncertain]").to(REF)
    mails = ship.reply(REF, result, "Tell Ana: The core reads stone cold.")
    assert (
        "cold" in read_by(mails, ANN) and "cold" not in read_by(mails, BOB) and not ship.game.narration_owed
    )


def test_a_suggested_target_that_is_too_high_is_no_rolls_number(reactor):
    offer = reactor.rule("12 is too steep, go a bit easier on him").to(REF)
    assert "#1 1 level easier" in offer.text and "would then have: TN 9" in offer.text


def test_an_offer_says_when_it_would_amend_a_roll(reactor):
    reactor.rule("ok")
    offer = reactor.reply(REF, reactor.act("[task Damage]", BOB).to(REF), "1 go a bit easier on him").to(REF)
    assert "Roll 1 (Fin) has been made already, and would be amended to: TN 9" in offer.text


def test_this_one_means_this_roll_only(reactor):
    reactor.rule("Make this one harder, 15. The pumps are locked out")
    assert "Suggested: TN 12" in reactor.act("[task Overload]", BOB).to(REF).text


def test_an_ability_that_does_not_help_is_denied(reactor):
    reactor.rule("Hacker doesn't help here")
    assert reactor.rolled() == [("Overload", 2, 12, True)]


def test_a_long_sentence_after_a_yes_to_an_offer_is_a_note(reactor):
    offer = reactor.rule("ok but a laptop on a reactor is only +1").to(REF)
    mails = reactor.reply(REF, offer, "Yes. Steam fills the room as the clamps reach out.")
    assert "Steam fills" in read_by(mails, ANN) and "Steam fills" not in read_by(mails, BOB)
