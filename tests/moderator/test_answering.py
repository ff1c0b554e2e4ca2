"""Which ruling the referee's plain words are about."""

import pytest

from tests.support.table import ANN, BOB, REF

SECRET_TASK = "[private][task Sensors-1, Int 7][/private]"


def test_the_h_of_a_hidden_ruling_may_be_left_out(campaign):
    game = campaign()
    game.reply(REF, game.post(ANN, SECRET_TASK).to(REF), "1 Easy")
    assert [roll["id"] for roll in game.log()] == ["H1"]


@pytest.mark.parametrize("dice", [(5, 5), (1, 3)], ids=["plain", "with a mishap on offer"])
def test_a_number_that_a_public_roll_has_too_is_asked_about(campaign, dice):
    game = campaign()
    game.dice(*dice)
    game.post(BOB, "[task Difficult, Pilot-1, Dex 7]")
    before = game.log()
    [question] = game.reply(REF, game.post(ANN, SECRET_TASK).to(REF), "1 Easy")
    assert "H1 or #1" in question.text and game.log() == before
    game.reply(REF, question, "H1 Easy")
    assert [roll["id"] for roll in game.log()] == ["1", "H1"]


def test_an_answer_sent_in_the_public_thread_is_not_passed_on(campaign):
    game = campaign()
    pose = game.post(ANN, "I ease her in. [task Pilot-1, Dex 7]").table
    mails = game.signed(REF, "1 Difficult, mind the debris", reply_to=pose)
    assert "debris" in mails.table.copies[ANN].text and "debris" not in mails.table.text


def test_an_answer_given_again_after_a_change_of_mind_is_not_dropped_in_silence(campaign):
    game = campaign()
    request = game.post(ANN, "[task Pilot-1, Dex 7, to dock]").to(REF)
    for answer in ("Difficult", "Average", "Difficult"):
        mails = game.reply(REF, request, answer)
    assert game.log()[0]["target"] == 9
    game.reply(REF, mails.to(REF), "Difficult")
    assert game.log()[0]["target"] == 12


def test_an_ok_to_the_wrong_mail_is_asked_for_its_number(campaign):
    game = campaign()
    game.post(ANN, "[task Pilot-1, Dex 7, to dock]")
    assert "ruling's number" in game.referee("ok").to(REF).text and not game.log()
