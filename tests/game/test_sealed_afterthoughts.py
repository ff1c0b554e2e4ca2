"""What a player adds while their action is sealed."""

import pytest

from tests.game.test_sealed import CREW, GUILD, RULED, STANDING, only_to
from tests.support.reactor import Stage, heard
from tests.support.table import ANN, BOB, REF

HATCH = "Oh, and she locks the hatch."


@pytest.mark.parametrize("first", [f"She slips out. {CREW}", CREW, "She waits. [pass]", "[pass]"])
@pytest.mark.parametrize("more", [HATCH, f"{HATCH} [roll 1d6 lock]"])
def test_further_words_are_held_with_the_action(campaign, first, more):
    stage = Stage(campaign, STANDING)
    stage.reply(ANN, stage.opening.table, first)
    added = stage.reply(ANN, stage.opening.table, more, subject="Re: Locking up")
    assert only_to(added, ANN) and "held with it" in added.to(ANN).text
    assert "Locking" not in stage.referee("[post]Hurry up.[/post]").table.subject
    stage.restart()
    text = heard(stage.act(BOB, GUILD))
    assert text.count(HATCH) == 1 and text.find("She ") < text.index(HATCH)
    assert "All done" in heard(stage.act(ANN, "All done."))


def test_the_referee_sees_them_before_or_after_the_sheet(campaign):
    stage = Stage(campaign, RULED)
    stage.act(ANN, CREW)
    stage.act(ANN, HATCH)
    sheet = stage.act(BOB, GUILD)
    assert HATCH in sheet.to(REF).text
    late = stage.act(BOB, "He has a knife.")
    assert not late.public and "knife" in late.to(REF).text
    text = heard(stage.answer(sheet, "ok"))
    assert HATCH in text and "knife" in text


def test_cancelling_takes_them_back_too(campaign):
    stage = Stage(campaign, STANDING)
    stage.act(ANN, CREW)
    stage.reply(ANN, stage.act(ANN, HATCH).to(ANN), "[cancel]")
    stage.act(ANN, "[pass]")
    assert HATCH not in heard(stage.act(BOB, GUILD))
