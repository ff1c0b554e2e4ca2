"""The ruling "failure", which needs no dice."""

import pytest

from pbem.chronicle.public_rolls import PublicRolls
from pbem.chronicle.roll_check import faults
from pbem.store.model.actions import ActionRecord
from pbem.store.model.seeds import PublishedSeed
from pbem.systems import system_named
from tests.support.derelict import last
from tests.support.table import REF


@pytest.mark.parametrize("answer", ["failure", "Fail", "it fails, the rods are fused", "auto-fail"])
def test_it_spends_the_turn_and_neither_moves_the_meter_nor_spends_the_asset(reactor, answer):
    assert "Decided by the referee, with no roll" in reactor.rule(answer).public[0].text
    assert last(reactor, "outcome") == "failure" and reactor.scene.meters["Overload"].gauge.value == 0
    assert "refused" in reactor.act("[task Damage]").what


@pytest.mark.parametrize(
    "answer",
    [
        "ok, but he will fail",
        "Hard. Failure means a meltdown",
        "if he fails",
        "Fails, alarm; succeeds, no alarm",
    ],
)
def test_a_mention_of_failure_is_not_that_ruling(reactor, answer):
    reactor.rule(answer)
    assert not reactor.log()


def test_what_cannot_fail_is_offered_success(reactor):
    assert "\n#1 success\n" in reactor.rule("he can't fail").to(REF).text


def test_in_answer_to_a_question_it_must_stand_alone(ship):
    again = ship.reply(REF, ship.act("[task Docking] [ask What of the clamp?]").to(REF), "It fails.").to(REF)
    assert not ship.log()
    ship.reply(REF, again, "failure")
    assert last(ship, "outcome") == "failure"


def test_it_ends_a_run_of_tries(ship):
    ship.reply(REF, ship.act("[task Pilot, Dex, up to 3 tries]").to(REF), "failure")
    assert [each["outcome"] for each in ship.log()] == ["failure"]


@pytest.mark.parametrize(
    ("first", "then"), [("failure", "success"), ("success", "failure"), ("Easy", "failure")]
)
def test_the_latest_ruling_stands_and_can_be_checked(ship, first, then):
    ship.reply(REF, ship.act("[task Pilot, Dex, hazardous]").to(REF), first)
    ship.referee(f"[rule 1, {then}]")
    assert last(ship, "outcome") == then
    ship.referee("[reveal]")
    (published,) = ship.store.history(PublishedSeed)
    (roll,) = PublicRolls([*ship.store.history(ActionRecord), published]).as_file("derelict", ship.game).rolls
    assert faults(roll, bytes.fromhex(published.seed), system_named("traveller").checker) == []
