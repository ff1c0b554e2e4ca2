"""Readers, co-referees and second addresses."""

import pytest

from pbem.errors import UsageError
from tests.support.party import got, party, question, readers
from tests.support.table import ANN, BOB, CAT, DAN, REF

LOU, WORK = "lou@example.org", "a.player@work.example"
BY_CONFIG = f'readers = ["Lou <{LOU}>"]\nco_referees = ["Dan <{DAN}>"]\n'
BY_MAIL = f"[invite Lou, {LOU}, reader] [invite Dan, {DAN}, referee]"
TASK = "[task Pilot, Dex, to dock]"


@pytest.fixture(params=["config", "mail"])
def game(request, campaign):
    game = party(campaign, extra=BY_CONFIG * (request.param == "config"))
    game.invitations = game.referee(BY_MAIL) if request.param == "mail" else game.welcomes
    game.restart()
    return game


def test_a_reader_gets_the_public_game_and_is_never_waited_for(game):
    assert "You are a reader" in game.invitations.to(LOU).text
    board = game.referee("[meter Repairs, size 6, Easy]")
    assert "Waiting for Ana, Bo and Cy," in got(board, LOU)
    assert not game.referee("[tell Ana]Hush.[/tell] [roll 2d6]").seen_by(LOU)
    assert [game.post(each, "[pass]") for each in (ANN, BOB, CAT)][-1].seen_by(LOU) and game.scene.round == 2


def test_a_readers_words_go_to_the_referees_and_their_dice_do_not_roll(game):
    result = game.post(ANN, "[roll 2d6]").table
    mails = game.reply(LOU, result, "Go left!")
    assert readers(mails, "Go left") == {REF, DAN} and "referee alone" in mails.to(LOU).text
    assert "only players" in game.reply(LOU, result, "[roll 2d6]").to(LOU).text and len(game.log()) == 1
    assert game.post(LOU, "[history]").to(LOU).message.is_multipart()


def test_a_reader_can_come_to_play_or_leave(game):
    game.reply(REF, game.post(LOU, "[join Lu]").to(REF), "ok")
    assert "#1 Lu" in game.post(LOU, "[roll 2d6]").table.text
    game.referee("[leave as Dan]")
    assert not game.post(ANN, TASK).seen_by(DAN)


@pytest.mark.parametrize("second", ["Formidable", "ok", "no, too late", "1 Easy", "[rule 1, Easy]"])
def test_of_two_answers_to_a_ruling_the_first_stands_and_the_second_is_told(game, second):
    requests = game.post(ANN, TASK)
    game.reply(DAN, requests.to(DAN), "Difficult")
    late = game.reply(REF, requests.to(REF), second)
    assert late == [late.to(REF)] and "Dan answered 1 first" in late.to(REF).text
    assert game.log()[0]["target"] == 12
    game.reply(REF, late.to(REF), "1 Easy")
    assert game.log()[0]["target"] == 6


def test_one_referees_key_does_not_prove_another(game):
    assert "Did you send" in game.reply(DAN, game.welcomes.to(REF), "[sheet Voss, NPC]").to(DAN).subject


def test_a_new_referees_welcome_lists_what_is_open(campaign):
    game = party(campaign)
    game.post(ANN, TASK)
    welcome = game.referee(f"[invite Dan, {DAN}, co-referee]").to(DAN)
    assert "1: Ana, dock" in welcome.text
    assert "#1 Ana" in game.reply(DAN, welcome, "1 ok").table.text


@pytest.mark.parametrize(
    "tag", [f"[invite Lou, {LOU}]", "[invite Lou, reader]", f"[invite Lou, {LOU}, reader, referee]"]
)
def test_a_seat_is_never_guessed(campaign, tag):
    game = party(campaign)
    assert "refused" in game.referee(tag).what and not game.game.person_at(LOU)


def test_a_person_has_one_seat(campaign):
    with pytest.raises(UsageError, match="one seat"):
        campaign(extra=f'readers = ["{ANN}"]')


@pytest.mark.parametrize("address", ["ann+games@example.org", "Ann <ann@phone.example>"])
def test_a_second_address_is_asked_about_once_and_remembered(campaign, address):
    game = party(campaign)
    asked = question(game.reply(address, game.thread, "Ana runs. [roll 1d4]"), ANN, "yours?")
    assert game.reply(address, game.thread, "And jumps. [roll 1d6]") == [] and game.log() == []
    assert "Ana runs" in got(game.reply(ANN, asked, "yes"), BOB)
    game.restart()
    assert ANN in game.reply(address, game.thread, "And lands. [roll 1d8]").table.recipients
    assert [roll["character"] for roll in game.log()] == ["Ana"] * 3


def test_an_answer_to_a_private_mail_says_whose_address_it_may_be(campaign):
    game = party(campaign)
    tell = game.referee("[tell Bo]Hush.[/tell]").to(BOB)
    asked = question(game.reply(WORK, tell, "I nod. [roll 2d6]"), BOB, "yours?")
    assert readers(game.reply(BOB, asked, "Yes, that's me"), "2d6 (") == {REF, BOB}


@pytest.mark.parametrize("answer", ["Ann", "That's Ana's.", "ann"])
def test_if_nothing_says_whose_it_is_the_referee_is_asked(campaign, answer):
    game = party(campaign)
    asked = question(game.reply(WORK, game.thread, "I run. [roll 2d6]"), REF, "Whose is")
    assert "#1 Ana" in game.reply(REF, asked, answer).table.text


def test_a_disowned_address_is_a_strangers_from_then_on(campaign):
    game = party(campaign)
    game.reply(ANN, game.post("ann+x@example.org", "[roll 2d6]").to(ANN), "no")
    assert game.post("ann+x@example.org", "[roll 1d6]") == [] and game.log() == []
    assert game.post(WORK, "[roll 1d6]") == []


def test_the_config_can_give_further_addresses(campaign):
    game = campaign()
    game.config.write_text(
        game.config.read_text().replace(
            f'"Ann <{ANN}>"', f'{{ name = "Ann", email = "{ANN}", also = ["{WORK}"] }}'
        )
    )
    game.restart()
    result = game.post(WORK, "[roll 2d6]").table
    assert "#1 Ann" in result.text and WORK not in result.recipients
