"""What the referee is told where a ruling or tag changes nothing that shows."""

import pytest

from tests.support.reactor import DRILL, REACTOR, Stage
from tests.support.table import ANN, REF


def test_a_ruling_that_waits_for_a_team_is_acknowledged_beside_a_note(campaign):
    stage = Stage(campaign, REACTOR)
    asked = stage.act(ANN, "[task Overload, with Gus]")
    receipt = stage.answer(asked, "ok, note: mind the steam").to(REF)
    assert "mind the steam" in receipt.text and "No dice fall yet for 1" in receipt.text
    status = stage.referee("[status]").to(REF).text
    assert "Not rolled yet: #1 Fin (Overload)." in status
    assert "No dice fall yet" not in status


@pytest.mark.parametrize(
    ("tag", "ruling", "kept"),
    [
        ("[task Overload]", "asset Drone denied", "Action 2"),
        ("[task Overload, asset Toolkit]", "asset Drone denied", "Asset Toolkit"),
        ("[task Overload, ability Hacker]", "ability Medic denied", "Hacker 1"),
    ],
)
def test_denying_what_was_not_declared_changes_nothing(campaign, tag, ruling, kept):
    stage = Stage(campaign, REACTOR)
    result = stage.answer(stage.act(ANN, tag), ruling).table.text
    assert "denied" not in result and kept in result


def test_ending_a_side_scene_that_is_over(campaign):
    stage = Stage(campaign)
    stage.referee("[scene Office, for Fin]")
    stage.referee("[end scene Office]")
    mails = stage.referee("[end scene office]\n[post]Meanwhile, the core glows.[/post]")
    assert "has ended already" in mails.to(REF).text and "core glows" in mails.table.text
    assert stage.scene.name == "Drill"
    assert "has ended." in stage.referee("[post Office]Hello.[/post]").to(REF).text


def test_ending_a_past_scene_leaves_the_present_one(campaign):
    stage = Stage(campaign, REACTOR)
    stage.referee(DRILL)
    assert "has ended already" in stage.referee("[end scene Reactor]").to(REF).text
    assert stage.scene.name == "Drill"
