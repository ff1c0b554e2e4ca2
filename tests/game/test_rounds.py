import pytest

from tests.support.reactor import DRILL, REACTOR, Stage, heard, refused, said
from tests.support.table import ANN, BOB, CAT, DAY, HOUR, REF, Mails


def reminders(mails, player):
    return [mail for mail in mails.seen_by(player) if "waits for you" in mail.subject]


def test_a_second_action_replaces_one_that_has_not_rolled(campaign):
    stage = Stage(campaign, REACTOR)
    first = stage.act(ANN, "[task Overload, asset Drone]")
    second = stage.act(ANN, "[task Damage, asset Drone]")
    assert "has withdrawn 1" in second.to(REF).text
    assert stage.answer(first, "ok").public == []
    assert "#2 Fin, Damage" in heard(stage.answer(second, "2 ok"))


@pytest.mark.parametrize("tag", ["[task Overload]", "[pass]"])
def test_a_second_action_is_refused_once_the_first_has_rolled(campaign, tag):
    stage = Stage(campaign)
    stage.act(ANN, "[task Overload]")
    assert "already rolled in round 1" in stage.act(ANN, tag).to(ANN).text
    assert "#2 Fin" in heard(stage.act(ANN, "[roll 2d6]"))


def test_two_actions_in_one_post_roll_neither(campaign):
    stage = Stage(campaign)
    assert refused(stage.act(ANN, "[task Overload] and [task Overload]")) and stage.log() == []


def test_a_pass_can_be_taken_back_by_acting(campaign):
    stage = Stage(campaign)
    assert "Fin passes in round 1" in heard(stage.act(ANN, "[pass]"))
    assert "#1 Fin" in heard(stage.act(ANN, "[task Overload]"))


def test_a_denied_action_keeps_the_turn(campaign):
    stage = Stage(campaign, REACTOR, players=1)
    assert (
        "hatch is welded"
        in stage.answer(stage.act(ANN, "[task Damage]"), "no, the hatch is welded").to(ANN).text
    )
    assert "Round 1 closes" in heard(stage.answer(stage.act(ANN, "[task Overload]"), "ok"))


def test_a_round_of_four_players_costs_the_referee_one_reply(campaign):
    stage = Stage(campaign, REACTOR, players=4)
    tags = (
        "Overload, ability Hacker, asset Drone",
        "Damage, ability Welder",
        "Overload, with Ivy",
        "Overload",
    )
    asked = [
        stage.act(player, f"[task {tag}]", 3, 3) for player, tag in zip(stage.players, tags, strict=True)
    ]
    mails = stage.answer(asked[-1], "1 ok\n2 action +3\n3 ok\n4 ok")
    assert [each["character"] for each in stage.log()] == ["Fin", "Gus", "Hal", "Ivy"]
    assert len(mails) == 1 and "Round 1 closes" in mails.table.text and "round 2" in mails.table.text


def test_house_rule_a_fixed_order(campaign):
    stage = Stage(campaign, players=3, extra='house = ["fixed order"]')
    assert "yet to roll" in heard(stage.act(CAT, "[task Overload]"))
    stage.act(BOB, "[task Overload]")
    assert stage.log() == []
    text = heard(stage.act(ANN, "[task Overload]", 1, 1))
    assert text.index("Fin, Overload") < text.index("Gus, Overload") < text.index("Hal, Overload")


def test_a_fixed_order_goes_past_the_silent_at_the_deadline(campaign):
    stage = Stage(campaign, f"[house order Gus, Fin]{DRILL}")
    assert "#1" not in heard(stage.act(ANN, "[task Overload]"))
    assert "#1 Fin" in heard(stage.wait(3 * DAY))


@pytest.mark.parametrize(
    ("scene", "extra", "length"),
    [
        ("[scene A]", "", 3 * DAY),
        ("[scene A]", 'house = ["deadline 2 days"]', 2 * DAY),
        ("[house deadline 1 week] [scene A]", "", 7 * DAY),
        ("[scene A, deadline 12 hours]", 'house = ["deadline 2 days"]', 12 * HOUR),
    ],
)
def test_the_deadline_is_the_scenes_or_else_the_houses(campaign, scene, extra, length):
    stage = Stage(campaign, f"{scene} [meter Work, size 6]", extra=extra)
    stage.act(ANN, "[pass]")
    stage.restart()
    assert stage.wait(length - 120).public == []
    assert "Round 1 closes" in heard(stage.wait(120))


def test_a_player_silent_for_a_week_gets_one_reminder_a_round_and_spends_nothing(campaign):
    stage, mails = Stage(campaign), Mails()
    for _ in range(7 * 24):
        if stage.character("Fin").id not in stage.scene.turns:
            stage.act(ANN, "[task Overload]", 1, 1)
        mails += stage.wait(HOUR)
    assert ["Round 1" in each.subject for each in reminders(mails, BOB)] == [True, False]
    assert reminders(mails, ANN) == []
    assert heard(mails).count("Gus did not act, and so passed.") == 2
    assert (stage.scene.round, stage.value("Meltdown"), stage.scene.spent) == (3, 2, [])
    assert any("Gus" in each.text for each in mails.seen_by(REF) if each.private)


@pytest.mark.parametrize(("tag", "told"), [("[task Overload]", "#1 Fin"), ("[pass]", "Round 1 closes")])
def test_a_reminder_can_be_answered(campaign, tag, told):
    stage = Stage(campaign, players=1)
    assert told in heard(stage.reply(ANN, stage.wait(2 * DAY + HOUR).to(ANN), f"Sorry! {tag}"))


def test_when_all_are_silent_the_scene_pauses_until_someone_acts(campaign):
    stage = Stage(campaign)
    mails = stage.wait(3 * DAY + 1)
    assert "Drill is paused" in said(mails.seen_by(REF)) and mails.public == []
    assert stage.wait(30 * DAY).seen_by(ANN) == [] and stage.value("Meltdown") == 0
    stage.act(ANN, "[task Overload]")
    assert "Meltdown: 1 of 4" in heard(stage.wait(3 * DAY + 1))


def test_the_referee_resumes_a_paused_scene(campaign):
    stage = Stage(campaign)
    stage.wait(4 * DAY)
    text = heard(stage.referee("[next round]"))
    assert "Waiting for Fin and Gus, until" in text and "Meltdown: 0 of 4" in text


def test_a_round_waits_for_rulings_and_the_referee_is_told_once(campaign):
    stage = Stage(campaign, REACTOR)
    stage.act(ANN, "[task Overload]")
    mails = stage.wait(3 * DAY)
    (nudge,) = [mail for mail in mails if "waits for your rulings" in mail.subject]
    assert mails.public == [] and "will close" not in said(stage.wait(DAY))
    text = heard(stage.reply(REF, nudge, "ok"))
    assert text.index("#1 Fin") < text.index("Round 1 closes")


def test_the_referees_word_closes_a_round(campaign):
    stage = Stage(campaign, REACTOR)
    mails = stage.answer(stage.act(ANN, "[task Overload]"), "ok\n[next round]")
    assert "Gus did not act" in mails.table.text and len(mails) == 1


def test_a_punctual_post_counts_though_the_daemon_was_down_across_the_deadline(campaign):
    stage = Stage(campaign)
    opened = stage.now
    punctual, late = (stage.write(player, "Now! [task Overload]") for player in (ANN, BOB))
    stage.campaign.now += 5 * DAY
    stage.restart()
    stage.dice(5, 5).dice(5, 5)
    assert "Drill, round 1" in heard(stage.deliver(punctual, arrived=opened + 3 * DAY - 60))
    text = heard(stage.deliver(late, arrived=opened + 3 * DAY + 60))
    assert text.index("Gus did not act") < text.index("#2 Gus")
    assert stage.wait(0).public == []
    scene = stage.scene
    assert (scene.round, list(scene.turns), stage.value("Meltdown")) == (2, [stage.character("Gus").id], 1)
    assert scene.deadline == stage.now + 3 * DAY


def test_an_answer_to_an_earlier_rounds_mail_acts_in_this_one(campaign):
    stage = Stage(campaign)
    old = stage.act(ANN, "[task Overload]", 5, 5).table
    stage.wait(3 * DAY)
    text = heard(stage.dice(5, 5).reply(BOB, old, "Late, but here. [task Overload]"))
    assert "#2 Gus" in text and "Drill, round 2" in text and len(stage.log()) == 2


def test_rounds_do_not_wait_for_one_who_is_away(campaign):
    stage = Stage(campaign)
    stage.act(BOB, "[away until 20 January]")
    assert "Away: Gus" in heard(stage.act(ANN, "[task Overload]", 1, 1))
    assert reminders(stage.wait(2.5 * DAY), BOB) == []
    stage.act(ANN, "[pass]")
    stage.wait(2.5 * DAY)
    assert "Waiting for Gus" in heard(stage.act(ANN, "[task Overload]", 5, 5))


@pytest.mark.parametrize("tag", ["[back]", "[pass]"])
def test_an_absence_ends_early(campaign, tag):
    stage = Stage(campaign)
    stage.referee("[away as Gus]")
    stage.act(BOB, tag)
    assert "Away" not in stage.board()


def test_times_are_in_the_games_time_zone(campaign):
    stage = Stage(campaign, extra='timezone = "America/New_York"')
    assert "until Mon 18 Jan, 03:01 EST" in stage.opening.table.text
    assert "until Wed 12 May, 00:00 EDT" in heard(stage.act(BOB, "[away until 12 May]"))
    assert "Mon 18 Jan, 03:01 EST" in stage.wait(2 * DAY).to(ANN).text
