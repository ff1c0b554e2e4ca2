import pytest

from tests.support.derelict import accepted, last, mend, offered, seated
from tests.support.table import ANN, BOB, REF

DRIVE = "I open the panel. [task Engineering, Edu, 10 min, to fix the drive]"


def test_a_request_has_the_pose_the_relevant_lines_a_suggestion_and_its_odds(campaign):
    table = seated(campaign)
    mails = table.post(ANN, DRIVE)
    assert [mail.private for mail in mails.seen_by(ANN)] == [False]
    lines = mails.to(REF).text.splitlines()
    assert "| I open the panel." in lines
    assert "Sheet: Edu 7, Engineering-2" in lines
    assert "Suggested: Average, Engineering-2, Edu 7, 10 min" in lines
    assert "83.3% to succeed, needing 9+" in lines


def test_a_request_for_an_unskilled_task_lists_the_skills_to_choose_from(campaign):
    table = seated(campaign)
    request = table.post(BOB, "[task Navigation, Int]").to(REF)
    assert "Sheet: Int 6, Pilot-2, Gunnery-0" in request.text.splitlines()
    assert "unskilled" not in table.reply(REF, request, "Pilot, Difficult").table.text
    assert last(table, "modifier", "target") == (4, 12)


@pytest.mark.parametrize(
    ("answer", "target", "modifier", "outcome"),
    [
        ("ok", 9, 4, "success"),
        ("OK.\n\nSent from my iPhone", 9, 4, "success"),
        ("Difficult", 12, 4, "failure"),
        ("+1", 9, 5, "success"),
        ("ok, but one level harder", 12, 4, "failure"),
        ("[rule 1, Easy, -1]", 6, 3, "spectacular success"),
        ("success", 9, None, "success"),
    ],
)
def test_plain_answers_roll_in_the_original_thread(campaign, answer, target, modifier, outcome):
    table = seated(campaign).dice(3, 3)
    request = table.post(ANN, DRIVE, subject="The drive", Message_ID="<drive@example.org>").to(REF)
    mails = table.reply(REF, request, answer)
    assert mails == [mails.table]
    assert mails.table.message["in-reply-to"] == "<drive@example.org>"
    assert last(table, "target", "modifier", "outcome") == (target, modifier, outcome)


def test_action_and_ability_in_plain_words(campaign):
    table = campaign("crs")
    table.referee(f"[sheet Fin, player {ANN}, ability Hacker, ability Cook, asset Drone] [set Door, TN 13]")
    request = table.post(ANN, "[task Door, ability Hacker]").to(REF)
    assert "Sheet: ability Hacker" in request.text.splitlines()
    table.reply(REF, request, "action +3, ability +1")
    assert last(table, "target", "modifier") == (13, 4)


def test_words_for_the_player_go_to_them_alone(campaign):
    table = seated(campaign)
    denied = table.reply(REF, table.post(ANN, DRIVE).to(REF), "no, the hatch is welded")
    assert denied == [denied.table, denied.to(ANN), denied.to(REF)] and "welded" not in denied.table.text
    assert "the hatch is welded" in denied.to(ANN).text
    assert table.log() == []
    ruled = table.reply(REF, table.post(ANN, DRIVE).to(REF), "Difficult, the wiring is shot")
    assert "wiring" in ruled.table.copies[ANN].text
    assert "wiring" not in ruled.table.text


def test_an_answer_that_is_not_understood_changes_nothing_and_can_be_answered_again(campaign):
    table = seated(campaign)
    mails = table.reply(REF, table.post(ANN, DRIVE).to(REF), "hmm, let me think")
    assert mails == [mails.to(REF)]
    assert table.log() == []
    assert "#1 Ana" in table.reply(REF, mails.to(REF), "ok").table.text


@pytest.mark.parametrize(("answer", "targets"), [("2 Difficult\n1 ok", [9, 12]), ("all ok", [9, 9])])
def test_one_reply_settles_many_in_the_order_declared(campaign, answer, targets):
    table = seated(campaign)
    table.post(ANN, DRIVE)
    request = table.post(BOB, "[task Pilot, Dex, to hold her steady]").to(REF)
    assert "1: Ana, fix the drive" in request.text
    table.reply(REF, request, answer)
    assert [(roll["id"], roll["target"]) for roll in table.log()] == list(zip("12", targets, strict=True))


def test_two_requests_in_one_mail_say_once_how_to_answer(campaign):
    table = seated(campaign)
    request = table.post(ANN, f"{DRIVE} [task Sensors, Int]").to(REF)
    assert request.text.count('Reply "ok"') == 1
    assert 'Reply "ok" to accept 1 and 2 together' in request.text
    table.reply(REF, request, "ok")
    assert len(table.log()) == 2


def test_house_hold_every_task(campaign):
    table = seated(campaign, "[house hold every task]")
    request = table.post(BOB, "[task Easy, Pilot] [task Docking] [check Dex]").to(REF)
    assert [roll["id"] for roll in table.log()] == ["2", "3"]
    assert "Easy (6+), as the referee ruled" in table.reply(REF, request, "ok").table.text


def test_a_question_alone_is_answered_to_its_asker(campaign):
    table = seated(campaign)
    asked = table.post(ANN, "[ask Is the hatch warm?]")
    assert asked.public == []
    told = table.reply(REF, asked.to(REF), "No, it is frosted over.")
    assert told == [told.to(ANN), told.to(REF)]
    assert "Is the hatch warm?" in told.to(ANN).text
    assert "frosted over" in told.to(ANN).text


@pytest.mark.parametrize(("answer", "modifier"), [("yes, +1", 5), ("ok", 4), ("Ok, it is bright.", 4)])
def test_a_posts_tasks_wait_for_its_question(campaign, answer, modifier):
    table = seated(campaign)
    asked = table.post(BOB, "I line her up. [task Docking] [ask Does the beacon help?]")
    assert table.log() == []
    assert "beacon" not in asked.table.text
    assert "Does the beacon help?" in table.reply(REF, asked.to(REF), answer).to(BOB).text
    assert last(table, "modifier") == modifier


def test_words_alone_leave_a_task_with_no_difficulty_open(campaign):
    table = seated(campaign)
    asked = table.post(ANN, f"{DRIVE} [ask Is there a manual?]")
    again = table.reply(REF, asked.to(REF), "Only in Vilani.")
    assert "Vilani" in again.to(ANN).text
    assert "| I open the panel." in again.to(REF).text
    assert "went to Ann" in again.to(REF).text and "Asks:" not in again.to(REF).text
    assert "#1 Ana" in table.reply(REF, again.to(REF), "Difficult").table.text


def test_a_private_block_reaches_the_referee_alone(campaign):
    table = seated(campaign)
    mails = table.post(BOB, "I wave. [private]I palm the key. [roll 1d6] [task Dex][/private]")
    assert mails.public == []  # nothing rolled in the open
    assert "palm the key" in mails.to(REF).text
    assert "1d6" in mails.to(BOB).text
    assert len(table.log()) == 1
    ruled = table.reply(REF, mails.to(REF), "H2 Easy")
    assert ruled.public == []
    assert "Easy (6+)" in ruled.to(BOB).text
    assert "H2" not in ruled.to(BOB).text
    assert table.log(public=True) == []


def test_an_amendment_keeps_every_die_and_is_announced(campaign):
    table = seated(campaign)
    table.post(BOB, "[task Impossible, Pilot, Dex, 1 min, hazardous]")
    dice, mishap = last(table, "dice", "time_dice"), last(table, "mishap")
    assert "amended by the referee" in table.referee("[rule 1, Average, safe]").table.text
    assert (last(table, "dice", "time_dice"), last(table, "target", "mishap")) == (dice, (9, None))
    table.referee("[rule 1, Impossible, hazardous]")
    assert last(table, "mishap") == mishap


def test_a_difficulty_takes_back_a_success_granted_over_the_dice(campaign):
    table = seated(campaign)
    table.dice(2, 3).post(BOB, "[task Docking]")
    table.referee("[rule 1, success]")
    assert last(table, "outcome") == "success"
    table.referee("[rule 1, Difficult]")
    assert last(table, "outcome") == "failure"


def test_a_sheet_written_later_does_not_change_an_amended_rolls_dice(campaign):
    table = seated(campaign)
    table.post(ANN, "[task Streetwise, Soc, vs Guard Admin-1]")
    dice = last(table, "dice")
    table.referee("[sheet Guard, NPC, Admin-6]")
    assert "Guard (Admin) 1" in table.referee("[rule 1, Int]").table.text
    assert last(table, "dice") == dice


def test_undo_is_announced_gives_back_the_time_and_stays_in_the_log(campaign):
    table = seated(campaign)
    table.post(BOB, "[task Docking]")
    assert "undone #1" in table.referee("[undo 1]").table.text
    assert last(table, "undone") is True
    assert "Time in" not in table.post(BOB, "[status]").to(BOB).text


def test_a_misspelt_tell_is_corrected_with_its_words_and_an_unknown_name_is_not_guessed(campaign):
    table = seated(campaign)
    assert (
        "You hear a click."
        in mend(table, REF, table.referee("[tell Anna]You hear a click.[/tell]")).to(ANN).text
    )
    assert offered(table.referee("[tell Zed]You hear a bang.[/tell]").to(REF)) == ""


def test_an_amended_dm_adds_to_the_one_that_stands_on_the_task(campaign):
    table = seated(campaign, "[set Docking, -2]")
    table.post(BOB, "[task Docking]")
    table.referee("[rule 1, +1]")
    assert last(table, "modifier") == 3


def test_a_finished_rolls_number_is_not_taken_for_a_hidden_ruling(campaign):
    table = seated(campaign)
    table.dice(4, 4).post(BOB, "[task Docking]")
    request = table.post(ANN, "[private][task Sensors, Int][/private]").to(REF)
    table.reply(REF, request, "#1 Easy")
    assert [(roll["id"], roll["target"]) for roll in table.log()] == [("1", 6)]


def test_a_second_ok_rolls_nothing_more(campaign):
    table = seated(campaign).dice(4, 4)
    request = table.post(ANN, DRIVE).to(REF)
    table.reply(REF, request, "ok")
    assert "rolled already" in accepted(table.reply(REF, request, "Yes")).to(REF).text
    assert len(table.log()) == 1
