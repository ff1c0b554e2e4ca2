"""Text that was copied from a terminal."""

import pytest

from tests.support.party import got, party
from tests.support.table import ANN, BOB


@pytest.mark.parametrize(
    "typed",
    [
        "\x1b[1;31mHULL\x1b[0m BREACH",
        "\x1b[2J\x1b[H\x1b[38;5;208mHULL\x1b(B\x1b[m BREACH\x1b[K",
        "\x1b]0;ann@ship\x07\x1b]8;;https://ship.example\x1b\\HULL\x1b]8;;\x1b\\ BREACH",
        "␛[32mHULL␛[0m BREACH",
    ],
)
def test_its_codes_are_taken_out_whole(campaign, typed):
    game = party(campaign)
    text = got(game.reply(ANN, game.thread, f"It reads: {typed} in red. \x1b[roll 2d6]"), BOB)
    assert "It reads: HULL BREACH in red." in text and len(game.log()) == 1
