"""Games that share a mailbox."""

import pytest

from tests.support.routes import LIST, list_gateway, plus, second_game, through_list
from tests.support.table import ANN, BOB, REF


@pytest.fixture
def game(campaign):
    return campaign(extra=second_game())


def counts(game):
    return [table.game.counters.public_numbers for table in game.mailbox.games]


def test_a_mail_finds_its_game_by_address_subject_thread_or_roster(game):
    result = game.post(ANN, "[roll 1d4]", to=plus("crypt")).table
    game.post(ANN, "[roll 1d6]", subject="Re: [Crypt] Turn 2")
    game.reply(ANN, result, "[roll 1d8]", subject="Like [derelict]")
    assert counts(game) == [0, 3]
    game.post(BOB, "[roll 1d6]")
    assert counts(game) == [1, 3]


def test_a_mail_finds_its_game_by_gateway(campaign):
    game = campaign(extra=list_gateway("mailman3") + second_game())
    game.deliver(through_list("mailman3", game.write(ANN, "[roll 1d6]", to=LIST)))
    assert counts(game) == [1, 0]


@pytest.mark.parametrize(
    "answer", ["crypt", "The Crypt", "[Crypt]", "crypt (The Crypt)\n\nSent from my iPhone"]
)
def test_otherwise_its_sender_is_asked_and_it_goes_to_one_game(game, answer):
    asked = game.post(ANN, "I creep in. [roll 1d6]")
    assert len(asked) == 1 and not game.deliver(asked.raw)
    game.restart()
    assert "I creep in." in game.reply(ANN, asked.to(ANN), answer).table.text
    assert not game.reply(ANN, asked.to(ANN), "derelict") and counts(game) == [0, 1]


def test_an_unclear_answer_does_not_lose_the_post(game):
    again = game.reply(ANN, game.post(ANN, "[roll 1d6]").to(ANN), "Pardon?").to(ANN)
    game.reply(ANN, again, "derelict")
    assert counts(game) == [1, 0]


def test_a_machine_is_not_asked_for_ever(game):
    assert sum(len(game.post(ANN, f"Away {n}.")) for n in range(30)) == 20


def test_a_stranger_is_not_asked(game):
    assert not game.post("eve@elsewhere.test", "[roll 1d6]")


def test_a_key_of_one_game_does_not_command_the_other(game):
    welcome = next(mail for mail in game.welcomes.seen_by(REF) if "[derelict]" in mail.subject)
    mails = game.post(REF, f"[roll 1d6]\n\n> {welcome.subject}", to=plus("crypt"))
    assert "Did you send" in mails.to(REF).subject and counts(game) == [0, 0]
