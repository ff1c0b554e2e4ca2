"""A task that names an asset which is spent."""

import pytest

from tests.support.reactor import Stage, said
from tests.support.table import ANN, REF


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("Overload, Hacker, Drone", "Overload, Hacker"),
        ("Overload, drone, Hacker, with Gus", "Overload, Hacker, with Gus"),
        ("Overload, ability Hacker, asset Drone", "Overload, ability Hacker"),
        ("Overload, Hacker, using my drone", "Overload, Hacker"),
        ("Overload, Hacker, with Drone", "Overload, Hacker"),
    ],
)
def test_yes_plays_the_rest_of_the_tag(campaign, typed, offered):
    stage = Stage(campaign)
    stage.answer(stage.act(ANN, "[task Overload, Drone]", 1, 1, asset=(1, 1)), "ok")
    stage.all_pass()
    offer = stage.act(ANN, f"She pushes anyway. [task {typed}]").to(ANN)
    assert "already committed Drone" in offer.text and f"[task {offered}]" in offer.text
    played = stage.reply(ANN, offer, "yes")
    assert "She pushes anyway" in said(played.public)
    assert "ability Hacker" in played.to(REF).text and "asset Drone" not in played.to(REF).text
