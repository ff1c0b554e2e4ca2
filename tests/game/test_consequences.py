"""Meters that move by themselves, hidden meters, contests on a timer, and narration by outcome."""

import pytest

from tests.support.reactor import DRILL, VOTE, Stage, heard, refused, said
from tests.support.table import ANN, BOB, CAT, REF

ALARM = f"{DRILL}[meter Alarm, size 4, negative, +1 on failure]"
RULED = "[scene Vault] [meter Lock, size 6, TN 10, wins] [meter Alarm, size 4, negative]"
HIDDEN = f"{DRILL}[meter Alarm, size 2, negative, loses, hidden, +1 on failure, penalty 1 per 1]"
TEXTS = "If success: 3 bolts slide back, and Gus says no more.\nIf failure: The pick snaps."


def players_read(stage):
    return said(mail for mail in stage.sent if mail.recipients != (REF,))


@pytest.mark.parametrize("clause", ["+1 on failure", "+1 per failure", "1 on a fail", "on failure +1"])
def test_a_failure_moves_a_meter_and_a_success_does_not(campaign, clause):
    stage = Stage(campaign, f"{DRILL}[meter Alarm, size 4, negative, {clause}]", players=3)
    assert "+1 on each failure" in heard(stage.opening)
    text = heard(stage.act(ANN, "[task Overload] [roll 1d6]", 1, 1))
    assert "Alarm +1 for Fin's roll, now at 1" in text and text.index("1d6") < text.index("Alarm: 1 of 4")
    stage.act(BOB, "[task Overload]", 9, 9)
    assert stage.value("Alarm") == 1


@pytest.mark.parametrize("mending", ["[undo 1]", "[rule 1, success]", "[rule 1, Alarm +0 on failure]"])
def test_undo_and_amendment_take_a_consequence_back(campaign, mending):
    stage = Stage(campaign, ALARM)
    stage.act(ANN, "[task Overload]", 1, 1)
    assert "Alarm: 0 of 4" in heard(stage.referee(mending))


def test_an_amendment_brings_a_consequence_on_once(campaign):
    stage = Stage(campaign, ALARM)
    stage.act(ANN, "[task Overload]", 5, 5)
    stage.referee("[rule 1, TN 12]")
    stage.referee("[rule 1, TN 13]")
    assert stage.value("Alarm") == 1


def test_only_what_moved_is_taken_back(campaign):
    stage = Stage(campaign, f"{DRILL}[meter Alarm, 4/4, negative, +1 on failure]")
    stage.act(ANN, "[task Overload]", 1, 1)
    stage.referee("[undo 1]")
    assert stage.value("Alarm") == 4


def test_a_teams_failure_counts_once_and_an_npcs_not_at_all(campaign):
    stage = Stage(campaign, ALARM, players=3)
    stage.answer(stage.act(ANN, "[task Overload, with Gus]", 1, 1), "ok")
    stage.act(BOB, "[task Overload]", 1, 1)
    stage.dice(1, 1)
    assert "FAILURE" in heard(stage.referee("[post][task TN 12, to patrol, as Guard][/post]"))
    assert stage.value("Alarm") == 1


def test_any_meter_can_move_each_round(campaign):
    more = "[meter Heat, size 6, +2 per round] [meter Air, 5/5, -1 each round] [meter Meltdown, +3 per round]"
    stage = Stage(campaign, f"{VOTE}[meter Vote, -1 per round][meter Meltdown, size 4, timer]{more}")
    assert "2 rounds left" in heard(stage.opening)
    stage.all_pass()
    assert [*map(stage.value, ("Heat", "Air", "Meltdown", "Vote"))] == [2, 4, 3, -1]


@pytest.mark.parametrize(
    "ruling",
    [
        *("ok, Alarm +2 if it fails", "action +1 and +2 Alarm on failure", "alarm +2 if she fails"),
        *("ok. If it fails, Alarm +2", "1 ok Alarm +2 on a failure", "[rule 1, ok, Alarm +2 if it fails]"),
        *("ok, on failure Alarm +2", "ok, Alarm −0 if it succeeds, Alarm +2 on a miss"),
        "ok\nIf failure: The pick snaps.\nAlarm +2 if it fails",
    ],
)
@pytest.mark.parametrize(("face", "value"), [(1, 2), (9, 0)])
def test_a_ruling_gives_one_roll_a_consequence(campaign, ruling, face, value):
    stage = Stage(campaign, RULED)
    mails = stage.answer(stage.act(ANN, "[task Lock]", face, face), ruling)
    assert "#1 Fin" in heard(mails) and stage.value("Alarm") == value and len(mails.seen_by(ANN)) == 1
    stage.answer(stage.act(BOB, "[task Lock]", 1, 1), "ok")
    assert stage.value("Alarm") == value


def test_a_consequence_for_no_meter_rolls_nothing(campaign):
    stage = Stage(campaign, RULED)
    mails = stage.answer(stage.act(ANN, "[task Lock]"), "ok, Suspicion +1 if it fails")
    assert refused(mails) and stage.log() == [] and not mails.seen_by(ANN)


def test_a_hidden_meter_is_the_referees_until_it_is_shown(campaign):
    stage = Stage(campaign, HIDDEN, players=3)
    assert "Alarm in Drill: +1, now 1 of 2" in stage.act(ANN, "[task Overload]", 1, 1).to(REF).text
    assert "(5, 5) + Action 0 = 10" in heard(stage.act(BOB, "[task Overload]", 5, 5))
    stage.post(ANN, "[status]")
    assert "Alarm in Drill: 1 of 2" in stage.board() and "Alarm" not in players_read(stage)
    assert "Alarm: 1 of 2" in heard(stage.referee("[meter Alarm, show]"))
    assert "Alarm 1 = 9" in heard(stage.act(CAT, "[task Overload]", 5, 5))


def test_a_hidden_meter_is_shown_as_it_ends_the_scene(campaign):
    stage = Stage(campaign, HIDDEN, players=3)
    stage.act(ANN, "[task Overload]", 1, 1)
    text = heard(stage.act(BOB, "[task Overload]", 1, 1))
    assert "Drill: LOST" in text and "Alarm: 2 of 2" in text
    assert "not decided after all" in heard(stage.referee("[undo 2]"))


def test_a_hidden_meter_alone_starts_no_round_and_may_come_before_its_scene(campaign):
    stage = Stage(campaign, "[meter Doom, size 3, timer, hidden] [scene Calm]")
    assert "cannot tick yet" in stage.opening.to(REF).text and not stage.scene.round
    stage.referee("[meter Talk, size 3]")
    assert "Doom in Calm: +1, now 1 of 3" in stage.all_pass().to(REF).text


@pytest.mark.parametrize(
    ("crew", "guild", "ending"), [(6, 1, "Crew WINS"), (1, 6, "Guild WINS"), (6, 6, "A DRAW")]
)
@pytest.mark.parametrize("timer", ["timer", "timer, wins"])
def test_when_time_runs_out_the_side_ahead_wins(campaign, crew, guild, ending, timer):
    stage = Stage(campaign, f"{VOTE}[meter Clock, size 1, {timer}]")
    stage.act(ANN, "[task Vote, for Crew]", crew, crew)
    text = heard(stage.act(BOB, "[task Vote, for Guild]", guild, guild))
    assert f"Council: {ending}" in text and "LOST" not in text


def test_pending_shifts_count_when_time_is_called_and_an_amendment_can_change_the_winner(campaign):
    stage = Stage(campaign, f"{VOTE}[meter Clock, size 1, timer]", players=3)
    assert "level" not in heard(stage.act(ANN, "[task Vote, for Crew]", 6, 6))
    assert "level" not in heard(stage.act(BOB, "[task Vote, for Guild]", 7, 7))
    assert "A DRAW" in heard(stage.referee("[meter Clock, +1]"))
    assert "Guild WINS" in heard(stage.referee("[rule 2, action +3]"))


@pytest.mark.parametrize(
    "ruling",
    [
        f"ok\n{TEXTS}",
        "1 action +1. " + TEXTS.replace("\n", " "),
        TEXTS,
        "ok\n\nOn failure - The pick snaps.\n\nOn success - 3 bolts slide back.",
        "ok\nSuccess: 3 bolts slide back.\nFailure: The pick snaps.",
        "ok, if she succeeds, 3 bolts slide back. Otherwise: The pick snaps.",
        f"[rule 1, ok. {TEXTS}]",
    ],
)
@pytest.mark.parametrize(("face", "told", "untold"), [(6, "3 bolts", "snaps"), (1, "pick snaps", "bolts")])
@pytest.mark.parametrize(("rules", "tag"), [("crs", "[task Lock]"), ("traveller", "[task Engineering, Edu]")])
def test_the_text_that_fits_is_posted_with_the_result(campaign, ruling, face, told, untold, rules, tag):
    stage = Stage(campaign, RULED if rules == "crs" else "[scene Vault]", rules=rules)
    ruling = ruling if rules == "crs" else ruling.replace("action ", "")
    text = heard(stage.answer(stage.act(ANN, tag, face, face), ruling))
    assert text.index("#1 Fin") < text.index(told) and untold not in players_read(stage)


@pytest.mark.parametrize("heading", ["If failiure:", "If spectacular failure:", "If success:"])
def test_a_text_under_a_heading_that_is_not_known_is_posted_to_nobody(campaign, heading):
    stage = Stage(campaign, RULED)
    mails = stage.answer(
        stage.act(ANN, "[task Lock]", 9, 9), f"ok\nIf success: It opens.\n{heading} It snaps."
    )
    assert refused(mails) and not mails.seen_by(ANN)


def test_a_tag_inside_a_text_is_not_obeyed_on_a_guess(campaign):
    stage = Stage(campaign, RULED)
    asked = stage.act(ANN, "[task Lock]", 9, 9)
    assert refused(stage.answer(asked, "ok\nIf failure: A bell rings. [meter Alarm, +1]"))
    stage.answer(asked, "ok\nIf failure: A bell rings.\n[meter Alarm, +2]")
    assert stage.value("Alarm") == 2 and len(stage.log()) == 1


def test_the_answer_to_a_question_may_speak_of_failing(campaign):
    stage = Stage(campaign, RULED)
    asked = stage.act(ANN, "[ask Is it risky?]")
    assert refused(stage.answer(asked, f"Yes.\n{TEXTS}"))
    assert "If you fail, they come." in stage.answer(asked, "Yes. If you fail, they come.").to(ANN).text


def test_each_ruling_of_a_reply_has_its_own_texts(campaign):
    stage = Stage(campaign, RULED)
    stage.act(ANN, "[task Lock]", 9, 9)
    asked = stage.act(BOB, "[task Lock]", 1, 1)
    text = heard(stage.answer(asked, f"1 ok\n{TEXTS}\n2 ok, If failure: Gus swears.\n\nLoudly."))
    assert "3 bolts" in text and "Gus swears.\n\nLoudly." in text and "snaps" not in text
    assert text.index("Loudly") < text.index("Lock: 3 of 6")


def test_texts_wait_for_the_team_and_follow_an_amendment(campaign):
    stage = Stage(campaign, f"{RULED}[meter Lock, standing action +0]")
    stage.answer(stage.act(ANN, "[task Lock, with Gus]", 1, 1), f"ok\n{TEXTS}")
    stage.restart()
    assert "3 bolts" in heard(stage.act(BOB, "[task Lock]", 5, 5))
    assert "snaps" in heard(stage.referee("[rule 2, TN 15]"))


def test_texts_are_no_part_of_the_answer_to_a_question(campaign):
    stage = Stage(campaign, RULED)
    stage.answer(stage.act(ANN, "[task Lock] [ask Is it old?]", 1, 1), f"Yes, very.\n{TEXTS}")
    assert "snaps" in players_read(stage) and "bolts" not in players_read(stage)


def test_an_uncertain_task_takes_no_text_by_outcome_and_a_secret_one_does(campaign):
    stage = Stage(campaign, "[scene Vault]", rules="traveller")
    asked = stage.act(ANN, "[task Engineering, Edu]", 1, 1)
    assert refused(stage.answer(asked, f"uncertain\n{TEXTS}"))
    assert heard(stage.answer(asked, f"secret\n{TEXTS}")).strip() == "Fin:\nThe pick snaps."
    assert stage.game.narration_owed == []
