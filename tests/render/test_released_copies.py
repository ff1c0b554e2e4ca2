"""Templates and phrases that a user copied from an earlier release keep working, word for word."""

from pathlib import Path

import pytest

from pbem.daemon import preflight
from tests.support.table import ANN, REF

RELEASED = Path(__file__).with_name("released")
EITHER = (
    (REF, "[house minimum time 3] [house action +1] [house team picks] [house deadline 2 days]"),
    (REF, "[sheet Voss, NPC, Sneaky]"),
    (REF, "[away as Nobody]"),
    (ANN, "[roll 2d6 luck]"),
)
POSTS = {
    "traveller": (
        (ANN, "[task Difficult, Pilot-2, Dex 8, 1 min, hazardous, to dock] [check Dex 8]"),
        (ANN, "[odds Difficult, Pilot-2, Dex 8]"),
        (ANN, "[task Easy, Pilot-2, Dex 8, 1 min, 2 min]"),
        (ANN, "[task Easy, Pilot-2, Admin]"),
        (ANN, "[task Easy, ability Hacker, asset Drone]"),
    ),
    "crs": (
        (ANN, "[task TN 12, ability Hacker]"),
        (REF, f"[sheet Fin, player {ANN}, asset Drone, asset Torch] [meter Door, size 9, TN 12, action +2]"),
        (ANN, "[task Door, Drone, Torch]"),
        (ANN, "[odds Door]"),
        (ANN, "[retry]"),
        (ANN, "[task Door]"),
    ),
}


def same_secrets(state):
    state.secret, state.game.seeds.root, state.game.seeds.hidden = b"keys", b"root", b"dark"


@pytest.mark.parametrize("rules", POSTS)
def test_they_pass_the_check_and_write_what_the_built_in_ones_do(campaign, caplog, rules):
    copied, built_in = (
        campaign(rules, extra=extra, prepare=same_secrets) for extra in (f"templates = '{RELEASED}'", "")
    )
    for game in (copied, built_in):
        for author, text in (*EITHER, *POSTS[rules]):
            assert game.referee(text) if author == REF else game.post(author, text)
    assert [mail.text for mail in copied.sent] == [mail.text for mail in built_in.sent]
    assert "run `pbem check`" not in caplog.text
    assert preflight.faults(copied.settings) == []
