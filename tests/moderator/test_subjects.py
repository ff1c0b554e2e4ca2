"""Every part of pbem knows the same words for "Re:"."""

import pytest

from tests.support.party import party, shared, to_all
from tests.support.table import ANN, BOB, REF

REPLIES = ["Re: ", "AW: ", "SV: Re: ", "Re[2]: ", "RE : "]


@pytest.mark.parametrize("prefix", [*REPLIES, "[wreck] Antw: "])
def test_the_table_gets_no_second_one(campaign, prefix):
    game = party(campaign)
    assert game.reply(ANN, game.thread, "I wait.", subject=f"{prefix}Dawn").table.subject == f"{prefix}Dawn"


@pytest.mark.parametrize("prefix", REPLIES)
def test_it_is_no_part_of_a_side_conversations_subject(campaign, prefix):
    mails = party(campaign).post(ANN, "A word with you.", subject=f"{prefix}Dawn", **to_all(BOB))
    assert shared(mails).subject.endswith("] Dawn")


@pytest.mark.parametrize("prefix", REPLIES)
def test_nor_of_a_private_answers(campaign, prefix):
    game = party(campaign)
    asked = game.post(ANN, "[private]Is it locked?[/private]", subject=f"{prefix}Dawn").to(REF)
    assert "] Dawn" in game.reply(REF, asked, "It is, from the inside.").to(ANN).subject
