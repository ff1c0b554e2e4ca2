"""What people do by accident at the table, which must cost them neither a turn nor a round trip."""

import pytest

from tests.support.derelict import accepted, last, mend, offered, seated
from tests.support.table import ANN, BOB, CAT, DAY, HOUR, REF

SCENE = "[scene Wreck] [meter Repairs, size 9, Difficult] [meter Air, size 6, timer]"
UNRULED = "[task Engineering, Edu, to fix the drive]"


def overdue(campaign):
    """Bo has passed, and only the ruling on Ana's task keeps the round open past its deadline."""
    table = seated(campaign, SCENE)
    table.post(BOB, "[pass]")
    table.post(ANN, UNRULED)
    return table, table.wait(3 * DAY + HOUR).seen_by(REF)[0]


def test_an_action_refused_after_the_deadline_can_be_replaced(campaign):
    table, notice = overdue(campaign)
    mails = table.reply(REF, notice, "1 no, it is melted")
    assert "still yours, until Tue 19 Jan" in mails.to(ANN).text
    assert "stays open" in mails.to(REF).text
    assert "Round 1 closes" in table.post(ANN, "[task Repairs, Engineering]").table.text


def test_the_round_closes_if_that_turn_goes_unused(campaign):
    table, notice = overdue(campaign)
    table.reply(REF, notice, "1 no")
    assert "Ana did not act" in table.wait(DAY + HOUR).table.text


@pytest.mark.parametrize("mails", [["[next round]", "[rule 1, no]"], ["[next round] [rule 1, no]"]])
def test_no_turn_is_promised_once_the_referee_has_called_time(campaign, mails):
    table = seated(campaign, SCENE)
    table.post(BOB, "[pass]")
    table.post(ANN, UNRULED)
    *_, refusal = map(table.referee, mails)
    assert "still yours" not in refusal.to(ANN).text
    assert table.scene.round == 2


def test_the_board_names_only_open_actions_that_await_a_ruling(campaign):
    table = seated(campaign, SCENE)
    table.post(ANN, f"[private]{UNRULED}[/private]")
    assert "the referee" not in table.post(BOB, "[status]").to(BOB).text
    table.post(BOB, "[task Pilot, Dex, to dock]")
    assert "Waiting for the referee to rule on Bo." in table.post(BOB, "Now? [status]").to(BOB).text


def test_the_board_says_when_only_the_referee_holds_the_round(campaign):
    table = seated(campaign, SCENE)
    table.post(ANN, f"[private]{UNRULED}[/private]")
    assert "Waiting for the referee." in table.post(BOB, "[pass] [status]", subject="PM").to(BOB).text


@pytest.mark.parametrize("skill", ["Censors, unskilled", "Censors-0", "untrained Censors"])
def test_a_skill_like_one_on_the_sheet_can_be_rolled_unskilled(campaign, skill):
    table = seated(campaign)
    assert '"unskilled"' in table.post(ANN, "[task Average, Censors, Int]").to(ANN).text
    text = table.dice(3, 3).post(ANN, f"[task Average, {skill}, Int]").table.text
    assert "unskilled" in text and "Censors 0 + Int 2 = 8" in text


def test_a_misspelt_skill_with_its_level_is_still_a_question(campaign):
    mails = seated(campaign).post(ANN, "[task Average, Sensros-1, Int]")
    assert offered(mails.to(ANN)) == "[task Average, Sensors-1, Int]"


def test_the_referee_can_rule_a_task_unskilled(campaign):
    table = seated(campaign)
    mails = table.reply(REF, table.dice(3, 3).post(ANN, UNRULED).to(REF), "unskilled")
    assert "Engineering 0 + Edu 2 = 8" in mails.table.text


def test_a_retry_written_with_a_task_that_waits_follows_its_failure(campaign):
    table = seated(campaign)
    table.dice(1, 2).post(ANN, "[task Difficult, Streetwise, Soc, to haggle]")
    request = table.post(ANN, f"{UNRULED} [retry]").to(REF)
    assert "up to 2 tries" in request.text
    text = table.dice(1, 2).dice(6, 6).reply(REF, request, "ok").table.text
    assert text.count("to fix the drive") == 2 and "haggle" not in text


@pytest.mark.parametrize(
    ("posts", "cause"),
    [([f"{UNRULED} [retry hasty]"], "wait for the result"), ([UNRULED, "[retry]"], "still waits")],
)
def test_a_retry_that_must_wait_says_why(campaign, posts, cause):
    table = seated(campaign)
    *_, mails = (table.post(ANN, post) for post in posts)
    assert cause in mails.to(ANN).text


@pytest.mark.parametrize("retry", ["[retry]", "[retry repairs]"])
def test_a_retry_on_a_meter_repeats_the_action(campaign, retry):
    table = seated(campaign, SCENE)
    table.dice(1, 2).post(ANN, "[task Average, Streetwise, Soc, to haggle]")
    table.referee("[next round]")
    table.dice(2, 3).post(ANN, "[task Repairs, Engineering, Edu]")
    table.referee("[next round]")
    text = table.dice(4, 4).post(ANN, retry).table.text
    assert "Engineering 2 + Edu 2 = 12" in text and "Repairs: 1 point" in text


def test_a_meter_named_without_a_skill_spends_no_turn(campaign):
    table = seated(campaign, SCENE)
    mails = table.post(ANN, "[task repairs]")
    assert not table.log()
    assert "Engineering 2" in mend(table, ANN, mails).table.text
    accepted(table.dice(2, 3).post(BOB, "[task repairs, unskilled]"))
    assert last(table, "total") == 5


def test_what_was_a_players_passes_to_their_first_character(campaign):
    table = campaign()
    table.referee("[set Docking, Difficult, for Bob]")
    table.dice(1, 2).post(BOB, "[task Difficult, Pilot-2, 1 min, to land]")
    table.referee("[sheet Kit, player Bob, Pilot-2]")
    assert "Kit, to land" in table.post(BOB, "[retry]").table.text
    assert "Kit, Docking" in table.post(BOB, "[task Docking]").table.text
    assert [table.game.name_of(each.actor) for each in table.scene.time] == ["Kit"]


@pytest.mark.parametrize("also", ["", UNRULED])
def test_a_bare_ok_to_a_digest_lets_nobody_in(campaign, also):
    table = seated(campaign)
    table.post(CAT, "[join Cy]")
    table.post(ANN, f"Hello. {also}")
    digest = table.wait(DAY).to(REF)
    table.reply(REF, digest, "ok")
    assert not table.game.person_at(CAT) and list(table.game.rulings) == ["H1"]
    assert '"H1 ok"' in digest.text
    table.reply(REF, digest, "H1 ok")
    assert table.game.person_at(CAT) in table.game.players
