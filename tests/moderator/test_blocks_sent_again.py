"""A block's words come with it, so they are no sign that it is only quoted."""

from tests.support.party import party, readers
from tests.support.table import ANN, REF

TELL = "[tell Ann] It is the lullaby that your mother used to sing. [/tell]"


def test_a_block_that_is_copied_from_a_correction_is_played(campaign):
    game = party(campaign)
    correction = game.reply(REF, game.thread, f"It stops.\n{TELL}\n[roll 2d6+]").to(REF)
    assert TELL in correction.text
    mails = game.reply(REF, correction, f"The tapping stops.\n{TELL}\n[roll 2d6]")
    assert readers(mails, "lullaby") == {ANN, REF}


def test_a_block_that_was_taken_for_a_quote_is_played_when_it_comes_alone(campaign):
    game = party(campaign)
    receipt = game.referee(TELL).to(REF)
    skipped = game.reply(REF, receipt, TELL).to(REF)
    assert "send it alone" in skipped.text
    assert ANN in readers(game.reply(REF, skipped, TELL), "lullaby")
