"""T1 to T9."""

import pytest

from tests.support.derelict import last, mend, seated
from tests.support.table import ANN, BOB, REF


def test_t1_skill_and_a_third_of_the_attribute_are_added(campaign):
    table = seated(campaign)
    mails = table.dice(3, 4).post(ANN, "[task Difficult, Engineering, Edu, +1, to fix the drive]")
    assert "#1 Ana, to fix the drive: MARGINAL SUCCESS" in mails.table.text
    assert "Difficult (12+), the player's own choice of difficulty" in mails.table.text
    assert "2D (3, 4) + Engineering 2 + Edu 2 + DM 1 = 12" in mails.table.text


@pytest.mark.parametrize(("clauses", "modifier"), [("", 0), (", Engineering", 2), (", Dex", 3)])
def test_t1_skill_attribute_and_increment_are_optional(campaign, clauses, modifier):
    table = seated(campaign)
    table.post(ANN, f"[task Average{clauses}]")
    assert last(table, "modifier", "time_dice") == (modifier, None)


def test_t1_numbers_in_place_serve_until_a_sheet_outranks_them(campaign):
    bare, table = campaign(), seated(campaign)
    for each in (bare, table):
        each.post(BOB, "[task Average, Pilot-5, Dex 12]")
    assert (last(bare, "character", "modifier"), last(table, "modifier")) == (("Bob", 9), 4)


def test_t1_the_result_reads_as_the_guide_shows_it(campaign):
    table = seated(campaign, "[set Docking, hazardous]")
    table.dice(1, 2, time=(3, 4, 4), mishap=(2, 3, 5))
    assert table.post(BOB, "[task Docking, to dock with the wreck]").table.text.strip().splitlines() == [
        "#1 Bo, to dock with the wreck: SPECTACULAR FAILURE",
        "Difficult (12+), hazardous, set by the referee",
        "2D (1, 2) + Pilot 2 + Dex 2 = 7",
        "Time: (11 - 4) x 1 min = 7 min",
        "Mishap, 3D (2, 3, 5) = 10: minor, about 2 hits",
    ]


def test_t2_targets(campaign):
    table = seated(campaign)
    names = "Easy/Average/Routine/Difficult/Formidable/Staggering/Impossible/Easy, cautious/Impossible, hasty"
    table.post(ANN, " ".join(f"[task {name}]" for name in names.split("/")))
    assert [roll["target"] for roll in table.log()] == [6, 9, 9, 12, 15, 18, 21, 3, 24]


def test_t3_the_dm_has_a_cap_and_no_floor(campaign):
    table = seated(campaign, "[sheet Bo, Pilot-8, Dex 15]")
    assert "DM capped at +10" in table.post(BOB, "[task Docking]").table.text
    assert last(table, "modifier") == 10
    table.referee("[rule 1, -30]")
    assert last(table, "modifier") == -17


@pytest.mark.parametrize(
    ("dm", "answer", "target", "modifier"),
    [("+3", "ok", 9, 4), ("-2", "ok", 15, 4), ("+3", "+2", 12, 6), ("+3", "Easy", 6, 4)],
)
def test_t4_a_players_large_dm_goes_to_the_referee_as_a_shift(campaign, dm, answer, target, modifier):
    table = seated(campaign)
    request = table.post(ANN, f"[task Difficult, Engineering, Edu, {dm}]").to(REF)
    assert table.log() == []
    assert f"Suggested: {'Average' if dm == '+3' else 'Formidable'}, Engineering-2" in request.text
    table.reply(REF, request, answer)
    assert last(table, "target", "modifier") == (target, modifier)


def test_t4_the_referees_own_dm_is_applied_as_given(campaign):
    table = seated(campaign, "[set Docking, -4]")
    table.referee("[post][task Difficult, Engineering, Edu, +4, as Ana][/post]")
    table.post(BOB, "[task Docking, +1]")
    assert [(roll["target"], roll["modifier"]) for roll in table.log()] == [(12, 8), (12, 1)]


def test_t5_outcomes_by_margin(campaign):
    table = campaign()
    for rolled in range(2, 13):
        table.dice(rolled // 2, rolled - rolled // 2)
    table.dice(1, 1).dice(6, 6)
    table.post(ANN, "[task Average, Dex 7] " * 11 + "[task Easy, Pilot-9] [task Formidable]")
    assert [roll["outcome"] for roll in table.log()] == [
        *("fumble", "spectacular failure", "failure", "failure", "failure", "marginal success"),
        *("success", "success", "spectacular success", "spectacular success", "spectacular success"),
        *("fumble", "failure"),
    ]


def test_t6_time_is_taken_by_failures_too_and_totalled(campaign):
    table = seated(campaign)
    table.dice(2, 3, time=(4, 4, 4)).post(BOB, "[task Docking]")
    quick = table.dice(6, 6, time=(1, 1, 1)).post(BOB, "[task Easy, Pilot, Dex, 10 min]")
    assert [roll["seconds"] for roll in table.log()] == [480, 600]
    assert "Time: (3 - 4) x 10 min, but at least 10 min" in quick.table.text
    assert "Bo 18 min" in table.post(ANN, "[status]").to(ANN).text


@pytest.mark.parametrize("by_mail", [True, False])
def test_t6_house_minimum_time(campaign, by_mail):
    table = seated(
        campaign, "[house minimum time 3]" * by_mail, extra='house = ["minimum time 3"]' * (not by_mail)
    )
    table.dice(6, 6, time=(1, 2, 2)).post(BOB, "[task Docking]")
    assert last(table, "seconds") == 180


def test_t6_time_uses_the_actors_capped_dm_alone(campaign):
    table = seated(campaign, "[sheet Bo, Pilot-8, Dex 15]")
    table.dice(6, 6, time=(6, 6, 6)).post(BOB, "[task Pilot, Dex, 1 min, vs Ana Engineering Dex]")
    assert last(table, "modifier", "seconds") == (5, 480)


@pytest.mark.parametrize(("pace", "target", "seconds"), [("hasty", 15, 240), ("cautious", 9, 960)])
def test_t7_hasty_and_cautious(campaign, pace, target, seconds):
    table = seated(campaign)
    table.dice(3, 3, time=(4, 4, 4)).post(BOB, f"[task Docking, {pace}]")
    assert last(table, "target", "seconds") == (target, seconds)


@pytest.mark.parametrize("paces", ["hasty, cautious", "hasty, hasty"])
def test_t7_not_both_and_not_twice(campaign, paces):
    table = seated(campaign)
    refused = table.post(BOB, f"[task Docking, {paces}]")
    assert table.log() == []
    mend(table, BOB, refused)
    assert last(table, "target") == 15


@pytest.mark.parametrize(("dice", "mishap"), [((3, 4), 3), ((1, 2), 3), ((1, 1), 3), ((4, 4), 0)])
def test_t8_any_hazardous_failure_brings_one_3d_mishap(campaign, dice, mishap):
    table = seated(campaign)
    mails = table.dice(*dice).post(BOB, "[task Docking, hazardous]")
    assert len((last(table, "mishap") or {"dice": ()})["dice"]) == mishap
    assert table.game.mishap_offers == []
    assert ("Mishap, 3D" in mails.table.text) == bool(mishap)


@pytest.mark.parametrize(("dice", "number"), [((1, 1), 3), ((1, 2), 2)])
@pytest.mark.parametrize("answer", ["mishap", "yes", "[mishap 1]"])
def test_t8_other_mishaps_are_offered(campaign, dice, number, answer):
    table = seated(campaign)
    mails = table.dice(*dice, mishap=(3, 4, 5)).post(BOB, "[task Docking]")
    assert "ishap" not in mails.table.text
    assert f"{number}D mishap" in mails.to(REF).text
    assert f"Mishap, {number}D" in table.reply(REF, mails.to(REF), answer).table.text
    assert last(table, "dice", "mishap") == (
        dice,
        {"dice": (3, 4, 5)[:number], "hits": 4 if number == 3 else 1},
    )


def test_t8_an_offer_may_be_waived_and_a_plain_failure_has_none(campaign):
    table = seated(campaign)
    offer = table.dice(1, 1).post(BOB, "[task Docking]").to(REF)
    assert table.reply(REF, offer, "no").public == []
    assert len(table.dice(3, 4).post(ANN, "[task Average]")) == 1
    assert "refused" in table.referee("[mishap 2]").what
    assert [roll.get("mishap") for roll in table.log()] == [None, None]


def test_t8_house_mishaps_at_once(campaign):
    table = seated(campaign, "[house mishaps at once]")
    mails = table.dice(1, 2).post(BOB, "[task Docking]")
    assert table.game.mishap_offers == []
    assert "Mishap, 2D" in mails.table.text


@pytest.mark.parametrize(
    ("faces", "words"),
    [
        ((1, 2, 2), "5: no damage\n"),
        ((2, 2, 2), "6: superficial, about 1 hit\n"),
        ((3, 3, 3), "9: minor, about 2 hits"),
        ((4, 4, 4), "12: major, about 4 hits"),
        ((6, 6, 5), "17: really serious, about 8 hits"),
        ((6, 6, 6), "18: destroyed, about 16 hits"),
    ],
)
def test_t9_mishap_table(campaign, faces, words):
    assert words in campaign().dice(1, 2, mishap=faces).post(BOB, "[task Easy, hazardous]").table.text + "\n"


def test_t9_a_two_is_rolled_again(campaign):
    table = seated(campaign, "[house mishaps at once]")
    table.dice(1, 2, mishap=(1, 1, 1, 1, 4, 5)).post(BOB, "[task Docking]")
    assert last(table, "mishap") == {"dice": (4, 5), "hits": 2}
