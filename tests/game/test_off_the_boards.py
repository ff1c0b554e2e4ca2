"""Private tasks, [show], and terms that were given ahead."""

import pytest

from tests.support.derelict import accepted, last, offered, seated
from tests.support.table import ANN, BOB, CAT, REF

LOCK = "[task Average, Engineering, Dex, to pick the lock]"


def privately(table, text, sender=ANN):
    return accepted(table.post(sender, text, subject="PM"))


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ("[task Docking]", "PM docking"),
        ("[private][task Docking][/private]", "Turn 1"),
        ("[task Docking, private]", "Turn 1"),
    ],
)
def test_a_private_task_rolls_at_once_for_the_player_and_the_referee(campaign, text, subject):
    table = seated(campaign)
    mails = table.dice(4, 4).post(BOB, text, subject=subject)
    assert all("MARGINAL SUCCESS" in mails.to(each).text for each in (BOB, REF))
    assert (mails.seen_by(ANN), table.game.rulings) == ([], {})


def test_one_that_would_wait_in_public_waits(campaign):
    table = seated(campaign)
    assert "Ruling H1" in privately(table, "[task Engineering, Edu]").to(REF).text


def test_it_takes_the_turn(campaign):
    table = seated(campaign, "[meter Seal, size 9, Average]")
    privately(table, "[task Seal, Engineering, Edu]")
    assert "already rolled" in table.post(ANN, "[task Seal, Engineering, Int]").to(ANN).text


@pytest.mark.parametrize(
    ("task", "again", "target"),
    [("[task Docking]", "[task Docking]", 15), (LOCK, LOCK, 12), (LOCK, "[retry lock]", 12)],
)
@pytest.mark.parametrize("subject", ["PM", "Turn 2"])
def test_it_is_no_free_try(campaign, task, again, target, subject):
    table = seated(campaign, "[sheet Bo, Engineering-0]")
    privately(table.dice(1, 2), task, BOB)
    accepted(table.post(BOB, f"Once more, with care and a steadier hand. {again}", subject=subject))
    assert last(table, "target") == target


def test_show_puts_the_last_or_the_named_one_before_the_table(campaign):
    table = seated(campaign)
    thread = table.post(BOB, "[roll 1d6]").table
    privately(table.dice(3, 4), LOCK)
    privately(table.dice(handful1=(5,)), "[roll 1d6 luck]")
    shown = table.reply(ANN, thread, "It clicks. [show lock]").table
    assert all(words in shown.text for words in ("It clicks.", "pick the lock", "(3, 4)", "in private"))
    assert "luck" not in shown.text
    assert "H1" not in shown.text
    assert "luck: 5" in table.post(ANN, "Lucky me. [show]", subject="Fresh").table.text
    assert "There is luck and pick the lock" in table.reply(ANN, thread, "[show door]").to(ANN).text
    assert "no private result" in table.reply(BOB, thread, "[show]").to(BOB).text
    assert len(table.log()) == 3


def test_uncertain_tasks_and_npcs_numbers_stay_hidden(campaign):
    table = seated(campaign)
    thread = table.post(BOB, "[roll 1d6]").table
    privately(table.dice(6, 5), "[task Streetwise, Soc, vs Voss Admin Int, to haggle]")
    privately(table, "[task Difficult, Sensors, Int, uncertain, to scan]")
    refused = table.reply(ANN, thread, "[show]")
    assert refused == [refused.to(ANN)]
    shown = table.reply(ANN, thread, "[show haggle]").table.text
    assert "SUCCESS" in shown
    assert not any(words in shown for words in ("Admin", "(6, 5)"))


def test_those_who_were_shown_hear_of_an_amendment_and_an_undo(campaign):
    table = seated(campaign)
    thread = table.post(BOB, "[roll 1d6]").table
    privately(table.dice(3, 4), LOCK)
    table.reply(ANN, thread, "[show]")
    assert "FAILURE (amended" in table.referee("[rule H1, Formidable]").table.text
    assert "has undone" in table.referee("[undo H1]").table.text


def answered(table, question, answer):
    return accepted(table.reply(REF, table.post(ANN, f"[ask {question}]").to(REF), answer))


@pytest.mark.parametrize(
    "post",
    [
        "[task Engineering, Dex, to pick the lock]",
        "Here goes. [task Engineering, Dex]",
        "I kneel by the lock. [task Easy, Engineering, Dex]",
        "[private][task Engineering, Dex, to get the lock open][/private]",
    ],
)
def test_terms_in_an_answer_serve_the_tag_that_follows_once(campaign, post):
    table = seated(campaign)
    answered(table, "Can I pick the lock?", "Yes, Difficult")
    table.dice(6, 6).post(ANN, post)
    assert (last(table, "target"), table.game.rulings) == (12, {})
    table.post(ANN, "There is a second one. [task Engineering, Edu, to pick another lock]")
    assert table.game.rulings


def test_they_serve_no_other_task_and_no_other_player(campaign):
    table = seated(campaign)
    answered(table, "Can I pick the lock?", "Yes, Easy")
    table.post(ANN, "[task Engineering, Edu, to fix the drive]")
    table.post(BOB, "[task Pilot, Dex, to pick the lock]")
    assert (len(table.game.rulings), table.log()) == (2, [])


def test_after_another_task_a_bare_tag_is_put_to_the_referee(campaign):
    table = seated(campaign)
    answered(table, "Can I pick the lock?", "Yes, Easy")
    table.post(ANN, "[task Formidable, Sensors, Int]")
    table.post(ANN, "[task Streetwise, Soc]")
    assert (len(table.game.rulings), last(table, "target")) == (1, 15)


@pytest.mark.parametrize(("answer", "rolls"), [("Sure, it is Difficult", 1), ("Sure, it is an old one", 0)])
def test_a_question_in_a_private_mail_needs_no_tag(campaign, answer, rolls):
    table = seated(campaign)
    mails = table.reply(REF, privately(table, "Could I pick that lock?").to(REF), answer)
    assert ("as terms" in str(mails.seen_by(REF))) == bool(rolls)
    table.post(ANN, "[task Engineering, Dex, to pick the lock]")
    assert [roll["target"] for roll in table.log()] == [12] * rolls


def test_they_serve_under_crs_too(campaign):
    table = campaign("crs")
    answered(table, "Could I bluff the guard?", "yes, TN 15, action +3")
    table.post(ANN, "[task to bluff the guard]")
    assert last(table, "target", "modifier") == (15, 3)


@pytest.mark.parametrize("answer", ["ok", "1 ok", "[adjust Bo, End -2]"])
def test_a_mishaps_hits_come_with_an_offer_on_the_referees_one_copy(campaign, answer):
    table = seated(campaign)
    mails = table.dice(1, 2, mishap=(3, 3, 4)).post(BOB, "[task Docking, hazardous]")
    (copy,) = mails.seen_by(REF)
    assert "FAILURE" in copy.text
    assert offered(copy) == "[adjust Bo, End -2]"
    assert table.character("Bo").sheet.attributes["End"] == 7
    assert "End 5/7" in table.reply(REF, copy, answer).to(BOB).text
    table.reply(REF, copy, "Yes")
    assert table.character("Bo").sheet.attributes["End"] == 5


def test_a_mishap_offer_rides_on_the_referees_copy(campaign):
    (copy,) = seated(campaign).dice(1, 1).post(BOB, "[task Docking]").seen_by(REF)
    assert all(words in copy.text for words in ("FUMBLE", "1 mishap"))


def test_a_side_scenes_private_result_is_shown_to_that_scene_alone(campaign):
    table = seated(campaign, f"[sheet Cy, player {CAT}, Dex 7]")
    mails = table.referee("[scene Hold, for Ana and Bo] [post Hold] It is dark. [/post]")
    (thread,) = mails.seen_by(BOB)
    assert table.dice(3, 4).reply(ANN, thread, f"[private]{LOCK}[/private]").seen_by(BOB) == []
    shown = table.reply(ANN, thread, "Open! [show]")
    assert "(3, 4)" in shown.seen_by(BOB)[0].text
    assert shown.seen_by(CAT) == table.referee("[undo H1]").seen_by(CAT) == []


@pytest.mark.parametrize("tag", ["[task Docking]", "[task Docking, hazardous]", "[adjust End -1]"])
def test_narration_in_reply_to_a_copy_with_an_offer_is_one_word_from_the_table(campaign, tag):
    table = seated(campaign)
    thread = table.post(ANN, "[roll 1d6]").table
    copy = table.dice(1, 1, mishap=(4, 4, 4)).reply(BOB, thread, f"In we go. {tag}").to(REF)
    asked = table.reply(REF, copy, "The ship slams into the dock and Bo is thrown from his seat.")
    assert asked == [asked.to(REF)]
    assert "slams into the dock" in table.reply(REF, asked.to(REF), "post").seen_by(ANN)[0].text
