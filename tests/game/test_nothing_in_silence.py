"""Teams that lapse, actions that are refused, and other changes that people must hear of."""

import pytest

from tests.support.reactor import DRILL, Stage, heard, said
from tests.support.table import ANN, BOB, CAT, DAY, REF

SEALED = "[scene Hold, sealed] [meter Overload, size 6, TN 10, wins]"


def suggested(text):
    return text.partition("Suggested")[2].partition("to succeed")[0]


def test_the_odds_are_solo_while_the_teammate_has_declared_alone(campaign):
    stage = Stage(campaign, players=3)
    alone = stage.act(BOB, "[task Overload, ability Welder]").to(REF).text
    asked = stage.act(ANN, "[task Overload, ability Hacker, with Gus]")
    text = asked.to(REF).text
    assert suggested(text) == suggested(alone).replace("Welder", "Hacker")
    assert "Gus is not in Fin's team" in text and "when all have posted" not in heard(asked)
    assert "Fin rolls alone, without Gus" in heard(stage.answer(asked, "all ok"))


@pytest.mark.parametrize("tag", ["[pass]", "[away]", "[task Overload, alone]"])
def test_a_teammate_who_does_not_come_is_named(campaign, tag):
    stage = Stage(campaign)
    stage.answer(stage.act(ANN, "[task Overload, with Gus]"), "ok")
    assert "Fin rolls alone, without Gus" in heard(stage.signed(BOB, tag))


def test_a_smaller_team_and_a_whole_one(campaign):
    stage = Stage(campaign, players=3)
    stage.answer(stage.act(ANN, "[task Overload, with Gus and Hal]", 1, 1), "ok")
    stage.act(BOB, "[task Overload]", 1, 1)
    assert "Fin and Gus roll without Hal" in heard(stage.wait(3 * DAY))
    stage.answer(stage.act(ANN, "[task Overload, with Hal]"), "ok")
    assert "without" not in heard(stage.act(CAT, "[task Overload]"))


def test_the_table_hears_of_a_refusal_but_not_why(campaign):
    stage = Stage(campaign)
    asked = stage.act(ANN, "[task Overload, with Gus]")
    stage.act(BOB, "[task Overload]")
    text = heard(stage.answer(asked, "no, the hatch is welded"))
    assert "has not allowed it" in text and "welded" not in text
    assert "called for on Overload is off" in text and "Gus rolls alone, without Fin" in text
    assert not stage.answer(stage.act(ANN, "[private][task to steal the key][/private]"), "no").public


def test_each_request_of_a_sealed_team_has_the_team(campaign):
    stage = Stage(campaign, SEALED)
    assert "only if Gus acts on that meter too" in said(stage.act(ANN, "[task Overload, with Gus]"))
    first, second = stage.act(BOB, "[task Overload, with Fin]").to(REF).text.split("Ruling 2")
    assert "teamwork +1" in suggested(first) and suggested(second) == suggested(first).replace("Gus", "Fin")


def test_a_sealed_team_that_does_not_form(campaign):
    stage = Stage(campaign, SEALED)
    stage.act(ANN, "[task Overload, with Gus]")
    sheet = stage.act(BOB, "[task Overload]")
    assert "Gus is not in Fin's team" in sheet.to(REF).text
    assert "Fin rolls alone, without Gus" in heard(stage.answer(sheet, "ok"))


def invited_in_a_whisper(stage):
    mails = stage.act(ANN, "[tell Gus]Lift his card.[/tell] [task Overload, with Gus]")
    stage.referee("[rule 1, ok]")
    whisper = next(each for each in mails.seen_by(BOB) if each.private)
    asked = stage.reply(BOB, whisper, "When the lights go. I am in: [task Overload]")
    assert stage.log() == [] and "has called on Gus" in asked.to(BOB).text
    return asked.to(BOB)


def test_a_task_in_a_side_conversation_joins_the_team_on_a_yes(campaign):
    stage = Stage(campaign, players=3)
    played = stage.reply(BOB, invited_in_a_whisper(stage), "yes")
    assert "Teamwork 1" in said(played.seen_by(CAT))
    assert "lights" not in said(played.seen_by(CAT)) and "lights" in said(played.seen_by(ANN))


def test_or_rolls_alone_on_a_no(campaign):
    stage = Stage(campaign, players=3)
    played = stage.reply(BOB, invited_in_a_whisper(stage), "no")
    assert "Fin rolls alone" in said(played.seen_by(CAT)) and "Gus, Overload" not in said(played.seen_by(CAT))
    assert "Gus, Overload" in said(played.seen_by(ANN))


def test_a_task_in_a_private_block_is_told_that_it_leaves_the_team(campaign):
    stage = Stage(campaign)
    stage.act(ANN, "[task Overload, with Gus]")
    assert "has left Fin's team" in stage.act(BOB, "[private][task Overload][/private]").to(BOB).text


def test_setting_a_scene_apart_mails_the_referee_alone(campaign):
    stage = Stage(campaign)
    stage.referee("[scene Vents, for Fin] [meter Chase, size 3, TN 12]")
    (mail,) = stage.referee("[scene Vents, apart]")
    assert mail.recipients == (REF,) and "no longer wait for Fin" in mail.text


def test_a_hidden_meter_that_fills_is_remarked_on(campaign):
    stage = Stage(campaign, f"{DRILL}[meter Alarm, size 2, negative, hidden, +1 on failure]")
    assert "is full" not in said(stage.act(ANN, "[task Overload]", 1, 1))
    mails = stage.act(BOB, "[task Overload]", 1, 1)
    assert "Alarm is full" in mails.to(REF).text and "Alarm" not in said(mails.seen_by(BOB))


def test_a_side_scenes_seed_says_what_it_is_for(campaign):
    stage = Stage(campaign)
    opened = stage.referee("[scene Vents, for Fin]")
    stage.reply(ANN, opened.seen_by(ANN)[0], "[roll 1d6]")
    text = said(stage.referee("[end scene Vents]").seen_by(ANN))
    assert "dice were fair" in text and "last roll in this scene" in text and "public" not in text


@pytest.mark.parametrize("scene", [DRILL, f"{SEALED}[meter Overload, standing action +0]"])
@pytest.mark.parametrize(
    ("text", "answer"),
    [("[task Overlaod]", "yes"), ("[task Overload]\n\nGM only: she is bluffing.\n\n", "post")],
)
def test_a_round_waits_for_one_who_passed_and_is_asked_about_an_action(campaign, scene, text, answer):
    stage = Stage(campaign, scene)
    stage.act(ANN, "[pass]")
    asked = stage.act(ANN, text).to(ANN)
    assert "round 1 waits for your answer" in asked.text
    stage.restart()
    assert "closes" not in heard(stage.act(BOB, "[pass]"))
    text = heard(stage.reply(ANN, asked, answer))
    assert text.index("Fin, Overload") < text.index("Round 1 closes")


def test_but_only_until_the_deadline_and_the_action_then_counts_for_the_next(campaign):
    stage = Stage(campaign)
    stage.act(ANN, "[pass]")
    asked = stage.act(ANN, "[task Overlaod]").to(ANN)
    stage.act(BOB, "[pass]")
    assert "Round 1 closes" in heard(stage.wait(3 * DAY))
    assert "Fin, Overload" in heard(stage.reply(ANN, asked, "yes"))
