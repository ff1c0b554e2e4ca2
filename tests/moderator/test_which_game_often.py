"""Someone in two games who keeps not saying which is never held in silence."""

from tests.moderator.test_conversations import OTHER
from tests.support.party import question
from tests.support.table import ANN, DAY, REF


def test_fresh_mails_are_asked_about_until_a_warning(campaign):
    game = campaign(extra=OTHER)
    asked = [question(game.post(ANN, f"Thought {n}.", subject="Hi"), ANN, "Which game") for n in range(20)]
    assert ["set aside" in each.text for each in asked] == [False] * 19 + [True]
    assert not game.post(ANN, "One more.", subject="Hi")
    assert any("names no game" in each.text for each in game.wait(DAY).seen_by(REF))


def test_a_machine_that_replies_is_warned_and_then_left(campaign):
    game = campaign(extra=OTHER)
    asked = game.post(ANN, "Hello.", subject="Hi").to(ANN)
    for _ in range(4):
        asked = game.reply(ANN, asked, "I am away.").to(ANN)
    assert "set aside" in asked.text and not game.reply(ANN, asked, "I am away.")
    assert game.reply(ANN, asked, "other").to(REF)
    question(game.post(ANN, "Hello again.", subject="Hi"), ANN, "Which game")
