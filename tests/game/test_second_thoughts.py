"""Withdrawing and mending an action that has not rolled, and posting one ahead."""

import pytest

from tests.support.reactor import DRILL, REACTOR, Stage, heard, refused, said
from tests.support.table import ANN, BOB, DAY, HOUR, REF, START


@pytest.mark.parametrize("tag", ["[cancel]", "[Cancel that]", "[cancel my action]"])
def test_cancel_withdraws_an_action_and_keeps_the_turn(campaign, tag):
    stage = Stage(campaign, REACTOR)
    stage.act(ANN, "[task Overload, asset Drone]")
    mails = stage.act(ANN, tag)
    assert "is withdrawn" in heard(mails) and "needs no ruling" in mails.to(REF).text
    assert not stage.game.waiting and not refused(stage.act(ANN, "[task Damage, asset Drone]"))


def test_what_has_rolled_cannot_be_changed(campaign):
    stage = Stage(campaign)
    stage.act(ANN, "[task Overload]")
    assert all(refused(stage.act(ANN, tag)) for tag in ("[cancel]", "[asset Drone]"))
    assert "[task Overload, next round]" in said(stage.act(ANN, "[task Overload]"))


def test_cancel_works_on_a_pass_and_outside_rounds(campaign):
    stage = Stage(campaign, rules="traveller", scene="[scene Hold]")
    stage.act(ANN, "[task Engineering, Edu]")
    assert refused(stage.act(BOB, "[cancel]")) and not refused(stage.act(ANN, "[cancel]"))
    assert not stage.game.waiting
    stage.referee("[meter Hull, size 4]")
    stage.act(ANN, "[pass]")
    stage.act(ANN, "[cancel]")
    assert not stage.scene.turns


def test_a_lone_asset_or_ability_mends_the_action(campaign):
    stage = Stage(campaign, REACTOR)
    stage.act(ANN, "I dive in. [task Overload, ability Medic]")
    stage.act(ANN, "[asset Drone]")
    asked = stage.post(ANN, "[Ability hacker]")
    assert "Ruling 1" in asked.to(REF).subject and "I dive in" in asked.to(REF).text
    text = heard(stage.answer(asked, "ok"))
    assert "Hacker 1" in text and "Medic" not in text and stage.scene.spent[0].asset == "Drone"


@pytest.mark.parametrize("tags", ["[asset Dron3]", "[ability Hacker +3]", "[asset Drone] [pass]"])
def test_a_faulty_mending_changes_nothing(campaign, tags):
    stage = Stage(campaign, REACTOR)
    stage.act(ANN, "[task Overload]")
    before = stage.game.waiting
    assert not stage.act(ANN, tags).public and stage.game.waiting == before


def test_a_ruling_on_the_action_as_it_was_is_asked_for_again(campaign):
    stage = Stage(campaign, REACTOR)
    asked = stage.act(ANN, "[task Overload]")
    stage.act(ANN, "[asset Drone]")
    again = stage.answer(asked, "ok")
    assert stage.log() == [] and "asset Drone" in again.to(REF).text
    assert "#1 Fin" in heard(stage.answer(again, "ok"))


def test_mending_keeps_the_team(campaign):
    stage = Stage(campaign)
    stage.answer(stage.act(ANN, "[task Overload, with Gus]"), "ok")
    asked = stage.act(ANN, "[ability Hacker]")
    stage.act(BOB, "[task Overload]")
    assert "Teamwork 1" in heard(stage.answer(asked, "ok"))


@pytest.mark.parametrize("tag", ["Overload, next round", "Overload next round", "next round: Overload"])
def test_an_action_posted_ahead_waits_for_that_round(campaign, tag):
    stage = Stage(campaign)
    stage.act(ANN, "[task Overload]", 1, 1)
    assert "waits for round 2" in heard(stage.act(ANN, f"[task {tag}]")) and len(stage.log()) == 1
    stage.dice(5, 5)
    text = heard(stage.act(BOB, "[pass]"))
    assert text.index("Round 1 closes") < text.index("#2 Fin") < text.index("Overload: 1 of 6")
    assert "Waiting for Gus," in text


def test_the_referee_is_asked_when_that_round_opens(campaign):
    stage = Stage(campaign, REACTOR)
    mails = stage.act(ANN, "I will weld. [task Damage, next round]")
    assert "still waits for an action" in heard(mails) and not stage.game.rulings
    stage.act(BOB, "[pass]")
    stage.wait(START + 3 * DAY - stage.now)  # the digest comes first
    asked = stage.wait(HOUR)
    assert "I will weld" in asked.to(REF).text and "Fin, Damage" in heard(stage.answer(asked, "ok"))


@pytest.mark.parametrize("tag", ["[end scene]", "[meter Overload, remove]"])
def test_an_action_posted_ahead_lapses_with_its_meter(campaign, tag):
    stage = Stage(campaign)
    stage.act(ANN, "[task Overload, next round]")
    assert "Not rolled" in stage.referee(tag).to(ANN).subject and not stage.game.waiting


def test_one_posted_ahead_can_be_replaced_and_cancelled(campaign):
    stage = Stage(campaign, REACTOR)
    for tag in ("[task Overload]", "[task Overload, next round]", "[task Damage, next round]"):
        stage.act(ANN, tag)
    assert [each.label for each in stage.game.waiting] == ["Overload", "Damage"]
    stage.act(ANN, "[cancel next round]")
    assert [each.label for each in stage.game.waiting] == ["Overload"]


def test_there_is_no_next_round_without_rounds(campaign):
    assert refused(Stage(campaign, "[set Door, TN 9]").act(ANN, "[task Door, next round]"))


def test_all_of_it_works_in_a_side_scene(campaign):
    scene = DRILL.replace("Drill", "Drill, for Fin") + "[meter Alarm, size 5, hidden, +2 on failure]"
    stage = Stage(campaign, scene)
    (thread,) = (mail for mail in stage.opening if set(mail.recipients) == {ANN, REF})
    start = len(stage.sent)
    stage.dice(1, 1).dice(9, 9)
    for text in ("[task Overload, ability Medic]", "[cancel]", "[task Overload, next round]"):
        assert not refused(stage.reply(ANN, thread, f"Well now. {text}"))
    stage.reply(ANN, thread, "Go. [task Overload, ability Hacker]")
    mails = stage.answer(stage.reply(ANN, thread, "[asset Drone]"), "no asset. If failure: Sparks fly.")
    assert "Sparks fly" in said(mails.seen_by(ANN)) and len(stage.log()) == 2
    assert "Alarm in Drill: +2" in mails.to(REF).text
    assert not any(BOB in mail.recipients for mail in stage.sent[start:])


def test_a_traveller_can_post_the_same_task_ahead(campaign):
    stage = Stage(
        campaign, "[meter Hull, size 20, Easy] [meter Fire, size 9, +1 on failure]", rules="traveller"
    )
    stage.act(ANN, "[task Hull, Engineering, Edu, next round]")
    stage.act(ANN, "[task Hull, Engineering, Edu]", 1, 1)
    stage.dice(6, 6)
    assert "#1 Fin, Hull: SPECTACULAR" in heard(stage.act(BOB, "[pass]")) and stage.value("Fire") == 1
