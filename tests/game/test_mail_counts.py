"""What a clean round of four players costs in mails."""

import pytest

from tests.support.reactor import Stage
from tests.support.table import ANN, BOB, CAT, DAN, DAY, REF

PLAYERS = (ANN, BOB, CAT, DAN)
METERS = "[meter Overload, size 20, TN 12, wins] [meter Meltdown, size 4, timer]"


def play_round(stage, post, answer):
    """Gives the round's mails. The referee writes once."""
    start = len(stage.sent)
    for n, player in enumerate(PLAYERS):
        last = post(player, f"Pose number {n} is mine. [task Overload]")
    stage.answer(last, answer)
    assert len(stage.log()) == 4 and not stage.game.waiting
    return stage.sent[start:]


def counts(mails):
    return [sum(address in mail.recipients for mail in mails) for address in (REF, *PLAYERS)]


@pytest.mark.parametrize("scene", ["[scene Core]", "[scene Core, for Fin, Gus, Hal and Ivy]"])
@pytest.mark.parametrize("how", ["post", "signed"])
def test_an_open_round(campaign, scene, how):
    stage = Stage(campaign, scene + METERS, players=4)
    thread = next(mail for mail in stage.opening if len(mail.recipients) > 1)
    mails = play_round(stage, lambda who, text: getattr(stage, how)(who, text, reply_to=thread), "all ok")
    referee, *players = counts(mails)
    assert referee == 5 and max(players) <= 5 and (how == "signed" or players == [5] * 4)
    assert mails[-1].text.count("Meltdown:") == 1 and mails[-1].text.rindex("2d10") < mails[-1].text.index(
        "of 20"
    )


def test_results_for_fresh_posts_share_one_mail(campaign):
    stage = Stage(campaign, f"[scene Core]{METERS}", players=4)
    assert counts(play_round(stage, stage.post, "all ok")) == [5] * 5


@pytest.mark.parametrize("scene", ["[scene Core, sealed]", "[scene Core, for Fin, Gus, Hal and Ivy, sealed]"])
@pytest.mark.parametrize("answer", ["ok", "all ok"])
def test_a_sealed_round(campaign, scene, answer):
    stage = Stage(campaign, scene + METERS, players=4)
    thread = next(mail for mail in stage.opening if len(mail.recipients) > 1)

    def post(player, text):
        stage.wait(DAY / 3)  # no digest speaks of what is sealed
        return stage.post(player, text, reply_to=thread)

    mails = play_round(stage, post, answer)
    assert counts(mails) == [2] * 5
    sheet, told = (mail.text for mail in mails if REF in mail.recipients)
    assert sheet.count("Suggested:") == 4 and all(sheet.count(f"Pose number {n}") == 1 for n in range(4))
    names = ("Fin", "Gus", "Hal", "Ivy")
    order = [
        told.index(each) for n, name in enumerate(names) for each in (f"number {n}", f"{name}, Overload")
    ]
    assert order == sorted(order) and order[-1] < told.index("of 20") and told.count("Meltdown:") == 1


def test_an_unproven_bare_tag_is_acknowledged_and_a_reply_to_that_is_not_hidden(campaign):
    stage = Stage(campaign, "[scene Hold]", rules="traveller")
    receipt = stage.post(ANN, "[task Engineering, Edu, uncertain]").to(ANN)
    assert "Fin, to weld" in stage.reply(ANN, receipt, "[task Easy, Engineering, Edu, to weld]").table.text
