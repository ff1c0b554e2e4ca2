"""What people type in reply to our offers, requests and questions, by mail in and mail out."""

import pytest

from tests.support.table import ANN, BOB, REF
from tests.support.typing_table import is_offer


def two_requests(reactor):
    reactor.act("[task Overload]")
    return reactor.act("[task Damage]", BOB).to(REF)


@pytest.mark.parametrize("reply", ["yes, sorry, fat fingers", "Yep, typo!", "Oops, yes"])
def test_an_apology_beside_yes_plays_the_offer(ship, reply):
    mails = ship.reply(ANN, ship.act("[task Dockng]").to(ANN), reply)
    assert len(ship.log()) == 1 and reply not in mails.table.text


def test_yes_with_more_words_is_asked_about_and_never_posted(ship):
    again = ship.reply(ANN, ship.act("[task Dockng]").to(ANN), "yes, and she takes the long way round")
    assert again == [again.to(ANN)] and not ship.log()
    assert "She acts" in ship.reply(ANN, again.to(ANN), "yes").table.text and len(ship.log()) == 1


def test_status_in_reply_to_an_offer_leaves_the_post_waiting(ship):
    offer = ship.act("[task Dockng]").to(ANN)
    assert not ship.reply(ANN, offer, "[status]").seen_by(BOB)
    assert "She acts" in ship.reply(ANN, offer, "yes").table.text and len(ship.log()) == 1


def test_an_offer_gives_the_cause_of_every_change(reactor):
    reactor.reply(REF, reactor.act("[task Overload, Drone]").to(REF), "ok")
    reactor.referee("[next round]")
    offer = reactor.act("[task Overlod, Hacker, Drone]").to(ANN)
    assert is_offer(offer) and "Overlod" in offer.text and "already committed" in offer.text


@pytest.mark.parametrize("between", ["\n", ". "])
@pytest.mark.parametrize("name", ["Ann", "fin"])
def test_tell_with_a_name_reaches_only_that_player(reactor, between, name):
    mails = reactor.reply(REF, two_requests(reactor), f"all ok{between}Tell {name}: he is not alone")
    assert len(reactor.log()) == 2 and any("not alone" in mail.text for mail in mails.seen_by(ANN))
    assert not any("not alone" in mail.text for mail in mails.seen_by(BOB))


def test_tell_with_a_name_never_goes_to_the_player_who_is_answered(reactor):
    mails = reactor.reply(
        REF, reactor.post(BOB, "Is she lying?", subject="PM").to(REF), "Tell Ann: he suspects"
    )
    assert "he suspects" in mails.to(ANN).text and not mails.seen_by(BOB)


def test_words_by_name_after_all_ok_reach_that_player_alone(reactor):
    mails = reactor.reply(REF, two_requests(reactor), "Both ok. Ann: he sounds hurt")
    assert len(reactor.log()) == 2 and any("sounds hurt" in mail.text for mail in mails.seen_by(ANN))
    assert not any("sounds hurt" in mail.text for mail in mails.seen_by(BOB))


def test_a_numbered_answer_ends_the_narration_above_it(reactor):
    answer = "#1 ok\nIf success: It opens.\n#2 Lovely, action +3\nIf success: It holds."
    reactor.reply(REF, two_requests(reactor), answer)
    assert [each[1] for each in reactor.rolled()] == [2, 3]


def test_each_is_for_all(reactor):
    reactor.reply(REF, two_requests(reactor), "action +3 each")
    assert [each[1] for each in reactor.rolled()] == [3, 3]


@pytest.mark.parametrize(("reply", "rolls"), [("No, action +1", 1), ("no, I meant the other thing", 0)])
def test_no_to_an_offer_does_not_refuse_the_roll(reactor, reply, rolls):
    mails = reactor.reply(REF, reactor.rule("+3").to(REF), reply)
    assert (len(reactor.log()), len(reactor.game.rulings)) == (rolls, 1 - rolls)
    assert rolls or mails == [mails.to(REF)]


def test_a_remark_that_it_is_a_hard_one_sets_no_tn_unasked(reactor):
    assert is_offer(reactor.rule("Hard one, she's bluffing. action +1").to(REF)) and not reactor.log()


def test_narration_without_tell_is_offered(ship):
    report = ship.act("[task Average, Pilot, Int, uncertain]").to(REF)
    offer = ship.reply(REF, report, "The berth has a while left.")
    assert offer == [offer.to(REF)]
    assert "The berth has" in ship.reply(REF, offer.to(REF), "yes").table.text


def fumble(ship, flag=""):
    ship.dice(task=(1, 1), mishap=(6, 6, 2))
    return ship.act(f"[task Average, Pilot, Dex{flag}]").to(REF)


@pytest.mark.parametrize("reply", ["oh yes, roll the mishap", "Mishap please"])
def test_a_mishap_is_called_in_plain_words(ship, reply):
    assert "Mishap" in ship.reply(REF, fumble(ship), reply).seen_by(BOB)[0].text


@pytest.mark.parametrize(
    "replies",
    [
        ["End -2, Dex -2"],
        ["End -2 and Dex -2"],
        ["2 off her Dex and the rest on Endurance", "yes"],
        ["two on End, the other two on Dex", "yes"],
        ["Make it 2 off End and 2 off Dex, it's her hand", "yes"],
    ],
)
def test_hits_are_shared_out_and_the_roll_stands(ship, replies):
    mail = fumble(ship, ", hazardous")
    for reply in replies:
        mails = ship.reply(REF, mail, reply)
        mail = mails.to(REF)
    assert "End 7/9" in mail.text and "Dex 8/10" in mail.text and not mails.seen_by(BOB)


@pytest.mark.parametrize(
    "reply",
    ["Argh, yes that's what I meant, and make it hasty", "yes, she says, and jumps", "ugh, this phone"],
)
def test_a_few_words_in_reply_to_an_offer_are_never_posted_in_its_place(ship, reply):
    again = ship.reply(ANN, ship.act("[task Dockng]").to(ANN), reply)
    assert again == [again.to(ANN)] and 'Reply "yes" or "no", or with the tag' in again.to(ANN).text
    assert "She acts" in ship.reply(ANN, again.to(ANN), "yes").table.text and len(ship.log()) == 1


def test_a_few_words_in_reply_to_a_correction_are_asked_about(ship):
    correction = ship.act("[roll 4d6 reroll ones]").to(ANN)
    asked = ship.reply(ANN, correction, "oops, never mind the ones")
    assert asked == [asked.to(ANN)]
    assert "She acts" in ship.reply(ANN, correction, "[roll 4d6]").table.text


@pytest.mark.parametrize(
    "aside",
    [
        "Gus -- just between us, the log names Fin. Keep it under your hat.",
        "Gus, a word in your ear: the log names Fin. Not a peep to Hal.",
        "Gus, only you notice that the log names Fin.",
        "Oh, and Bob: the log names Fin, and the others don't know.",
    ],
)
def test_a_secret_that_opens_with_a_players_name_is_asked_about(reactor, aside):
    asked = reactor.reply(
        REF, reactor.opening.to(REF), f"[post]The deck shudders.\n\n{aside}\n\nWhat now?[/post]"
    )
    assert asked == [asked.to(REF)]
    mails = reactor.reply(REF, asked.to(REF), "split")
    assert any("names Fin" in mail.text for mail in mails.seen_by(BOB))
    assert mails.seen_by(ANN) == [mails.table] and "names Fin" not in mails.table.text


@pytest.mark.parametrize(
    "words", ['"Well. Gus, just between us, I lied," she says.', "Gus, the door is yours."]
)
def test_speech_that_opens_with_a_name_goes_straight_through(reactor, words):
    assert words in reactor.act(words).table.text


@pytest.mark.parametrize(
    "line",
    [
        "For Ann's eyes only, he keeps touching his boot.",
        "Let Ann know that he keeps touching his boot.",
        "Tell Fin that you saw him touch his boot.",
        "PS for Fin - he keeps touching his boot.",
    ],
)
@pytest.mark.parametrize("post", ["[task Damage]", "[private]Is he lying?[/private]"])
def test_words_for_another_player_are_offered_to_that_player_alone(reactor, line, post):
    offer = reactor.reply(REF, reactor.act(post, BOB).to(REF), ("ok\n" if "task" in post else "") + line)
    assert offer == [offer.to(REF)]
    mails = reactor.reply(REF, offer.to(REF), "yes")
    assert any("his boot" in mail.text for mail in mails.seen_by(ANN))
    assert not any("his boot" in mail.text for mail in mails.seen_by(BOB))


@pytest.mark.parametrize(
    ("answer", "stands"), [("TN 14 just for this roll", 12), ("Hard this time", 12), ("TN 14", 14)]
)
def test_a_tn_for_this_roll_only_does_not_stand(reactor, answer, stands):
    reactor.rule(answer)
    assert reactor.log()[0]["target"] > 12 and reactor.scene.meters["Overload"].terms.target == stands


def test_they_both_is_for_all(reactor):
    reactor.reply(REF, two_requests(reactor), "they both get action +3")
    assert [each[1] for each in reactor.rolled()] == [3, 3]
