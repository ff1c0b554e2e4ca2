"""Turns in a scene with no meters, pauses, and the game's end."""

import pytest

from tests.support.derelict import accepted, seated
from tests.support.table import ANN, BOB, DAY, HOUR, REF

BAR = "[scene Bar, deadline 3 days] [post] The bar is loud. [/post]"
AIR = "[scene Air, deadline 3 days] [meter Seal, size 9, Average] [meter Air, size 4, timer]"


def days(table, count):
    return [mail for _ in range(count * 4) for mail in table.wait(DAY / 4)]


def status(table, person=ANN):
    return table.post(person, "[status]").to(person).text


def test_the_silent_get_one_reminder_and_the_referee_hears_once(campaign):
    table = seated(campaign, BAR)
    assert "Turn 1: post by Mon 18 Jan" in table.opening.table.text
    table.reply(ANN, table.opening.table, "I order a drink.")
    assert "Bar, turn 1: waiting for Bo, until Mon 18 Jan" in status(table)
    reminder, told = days(table, 30)
    assert (reminder.recipients, told.recipients) == ((BOB,), (REF,))
    assert "turn 1 waits for Bo" in reminder.text
    assert "time is up\nBo did not post" in told.text


def test_any_post_counts_and_tasks_are_not_rationed(campaign):
    table = seated(campaign, BAR)
    for text in ("[task Easy, Dex]", "[task Easy, Int]"):
        accepted(table.dice(3, 4).reply(ANN, table.opening.table, text))
    table.reply(BOB, table.opening.table, "[status]")
    assert "waiting for Bo" in status(table)
    assert "all are in" in table.reply(BOB, table.opening.table, "I nod.").to(REF).text
    assert "all are in" not in str(table.reply(BOB, table.opening.table, "And I sit down."))
    assert (len(table.log()), days(table, 10)) == (2, [])


def test_the_referees_next_post_to_the_scene_starts_the_next_turn(campaign):
    table = seated(campaign, BAR)
    assert "Turn" not in table.referee("[post] A glass breaks. [/post]").table.text
    table.post(ANN, "[private][task Easy, Dex][/private]")
    table.reply(BOB, table.opening.table, "[pass]")
    table.referee("[tell Ana] He winks. [/tell]")
    assert "waiting for the referee" in status(table)
    assert "Turn 2" in table.referee("[post] The lights go out. [/post]").table.text
    assert "turn 2: waiting for Ana and Bo" in status(table)
    assert "Turn 3" in table.referee("[next turn]").table.text


def test_a_reply_to_the_reminder_counts_once_it_is_posted(campaign):
    table = seated(campaign, f"{BAR} [away as Ana]")
    (reminder,) = days(table, 2) + table.wait(HOUR)
    mails = table.reply(BOB, table.reply(BOB, reminder, "I wake up and order soup.").to(BOB), "post")
    assert "soup" in mails.seen_by(ANN)[0].text
    assert "all are in" in mails.to(REF).text


def test_a_side_scene_has_turns_and_an_order_that_nobody_else_hears_of(campaign):
    table = seated(campaign)
    before, start = status(table), len(table.sent)
    table.referee(
        "[scene Hold, for Bo, deadline 3 days] [post Hold] It is dark. [initiative 2d6, Voss] [/post]"
    )
    assert "Hold, turn 1: waiting for Bo" in status(table, BOB)
    (reminder,) = days(table, 2) + table.wait(HOUR)
    table.referee("[pause]")
    table.referee("[resume]")
    assert "[post Hold]" in table.reply(BOB, reminder, "I grope for the switch.").to(REF).text
    assert "Turn 2" in table.referee("[post Hold] Light. [/post]").seen_by(BOB)[0].text
    heard = [mail.text.splitlines()[0] for mail in table.sent[start:] if ANN in mail.recipients]
    assert (heard, status(table)) == (["The game is paused", "The game goes on"], before)


def test_a_scene_without_a_deadline_has_no_turns_and_meters_replace_them(campaign):
    table = seated(campaign, "[scene Quiet]")
    assert days(table, 5) == []
    assert "Turn 1" in str(table.referee("[scene Quiet, deadline 2 days]"))
    table.referee("[meter Seal, size 9, Average]")
    assert "turn 1" not in status(table)


def test_prose_in_a_round_is_no_action_and_no_silence(campaign):
    table = seated(campaign, AIR)
    table.reply(ANN, table.opening.table, "I shout for help.")
    reminders = table.wait(2 * DAY + HOUR)
    assert "have posted, but have not acted" in reminders.to(ANN).text
    assert "have posted" not in reminders.to(BOB).text
    assert "Silent\nBo\n" in table.referee("[status]").to(REF).text


@pytest.mark.parametrize("scene", [BAR, AIR])
def test_a_pause_stops_deadlines_and_digests_and_keeps_the_time_left(campaign, scene):
    table = seated(campaign, scene)
    table.post(ANN, "[ask Is it cold?]")
    table.wait(DAY)
    assert "The game is paused" in table.referee("[pause]").table.text
    assert days(table, 20) == []
    assert "The game is paused" in status(table)
    assert "until Sun 7 Feb, 08:0" in table.referee("[resume]").table.text
    assert any("waits for Bo" in mail.text for mail in table.wait(DAY + HOUR))


def test_no_round_closes_and_no_timer_ticks_in_a_pause(campaign):
    table = seated(campaign, f"{AIR} [pause]")
    table.post(ANN, "[pass]")
    table.post(BOB, "[pass]")
    assert "refused" in table.referee("[next round]").what
    assert table.scene.meters["Air"].gauge.value == 0
    assert "Round 1 closes" in table.referee("[resume]").table.text
    assert table.scene.meters["Air"].gauge.value == 1


def test_a_pause_ends_on_its_day(campaign):
    table = seated(campaign, BAR)
    assert "paused until Thu 4 Feb" in table.referee("[pause until 4 February]").table.text
    table.restart()
    assert days(table, 19) == []
    assert "The game goes on" in table.wait(DAY).table.text
    assert "[pause until" in table.referee("[pause until 5/12]").to(REF).text


def test_the_end_publishes_the_seed_sends_the_chronicle_and_goes_quiet(campaign):
    table = seated(campaign, BAR)
    table.post(ANN, "[roll 2d6] [ask Is it cold?]")
    mails = table.referee("[post] And so it ends. [/post] [end game]")
    assert "The seed of the last public roll was" in mails.table.text
    for person in (ANN, BOB, REF):
        page, _ = mails.to(person).message.iter_attachments()
        assert "And so it ends." in page.get_content()
    assert days(table, 30) == []
    assert "has ended" in table.post(BOB, "[roll 1d6]").to(BOB).text
    assert len(table.log()) == 1
    table.referee("[resume]")
    accepted(table.post(BOB, "Again! [roll 1d6]"))
    assert days(table, 3)


def test_a_pause_in_a_speech_is_prose(campaign):
    table = seated(campaign)
    assert "[pause]" in table.referee('[post] "Well... [pause] No," he says. [/post]').table.text
    assert "[pause]" in table.post(ANN, "I think. [pause]\nI roll. [roll 2d6]").table.text
    assert table.game.pause is None


def test_with_nothing_new_each_digest_waits_longer(campaign):
    table = seated(campaign)
    table.post(ANN, "[task Engineering, Edu]")
    assert [day for day in range(1, 18) if table.wait(DAY)] == [1, 2, 4, 8, 16]
    table.post(BOB, "[ask Is it cold?]")
    assert [day for day in range(1, 5) if table.wait(DAY)] == [1, 2, 4]
