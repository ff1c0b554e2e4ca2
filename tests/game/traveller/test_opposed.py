"""T10, T11, T14 and T15."""

import pytest

from tests.support.derelict import last, mend, seated
from tests.support.table import ANN, BOB, REF


@pytest.mark.parametrize(
    ("players", "referees", "truth"),
    [((6, 6), (5, 5), "total"), ((6, 6), (1, 1), "some"), ((2, 3), (5, 5), "some"), ((2, 3), (3, 3), "none")],
)
def test_t10_truth_levels(campaign, players, referees, truth):
    table = seated(campaign)
    table.dice(*players, referee=referees, time=(3, 3, 3))
    mails = table.post(ANN, "[task Difficult, Sensors, Int, 1 min, uncertain, hazardous]")
    assert mails == [mails.to(REF), mails.to(ANN)] and "2D" not in mails.to(ANN).text
    assert f"{truth.replace('none', 'no').upper()} TRUTH" in mails.to(REF).text
    assert last(table, "truth", "referee_dice", "seconds") == (truth, referees, 360)
    assert bool(last(table, "mishap")) == (players == (2, 3))


def test_t11_against_a_players_character_the_working_is_shown(campaign):
    table = seated(campaign)
    text = table.dice(5, 5).post(ANN, "[task Streetwise, Soc, vs Bo Pilot Dex]").table.text
    assert "Average (9+)" in text
    assert "2D (5, 5) + Streetwise 1 + Soc 2 - Bo (Pilot, Dex) 4 = 9" in text


def test_t11_each_side_is_capped_on_its_own(campaign):
    table = seated(campaign, "[sheet Ana, Streetwise-11] [sheet Voss, Admin-14]")
    table.post(ANN, "[task Difficult, Streetwise, Soc, vs Voss Admin Int]")
    assert last(table, "modifier", "target") == (0, 12)


@pytest.mark.parametrize("defender", ["Voss Admin Int", "voss Admin-0 Int 1", "Voss Admn Int"])
def test_t11_against_an_npc_players_see_the_outcome_alone(campaign, defender):
    table = seated(campaign)
    mails = table.dice(5, 5).post(ANN, f"[task Streetwise, Soc, 1 min, vs {defender}]")
    assert mails.table.text.strip() == "Ana, against Voss: SUCCESS"
    assert "- Voss (Admin, Int) 3 = 10" in mails.to(REF).text


def test_t11_numbers_that_the_referee_gives_in_place_are_hidden_too(campaign):
    table = seated(campaign, "[set Bribe, Streetwise, Soc, vs Guard Admin-2 Int 9]")
    assert table.dice(6, 6).post(ANN, "[task Bribe]").table.text.strip() == "Ana, Bribe: SUCCESS"
    assert last(table, "modifier") == -2
    shot = table.dice(4, 4).referee("[post][task Average, Rifle-1, Dex 7, as Guard][/post]")
    assert shot.table.text.strip() == "Guard: SUCCESS"


@pytest.mark.parametrize(("answer", "modifier"), [("-2", 1), ("[sheet Guard, NPC, Streetwise-4]\nok", -1)])
def test_t11_a_defender_with_no_numbers_is_put_to_the_referee(campaign, answer, modifier):
    table = seated(campaign)
    request = table.post(ANN, "[task Streetwise, Soc, vs the guard]").to(REF)
    assert "No sheet gives the other side's numbers" in request.text
    assert "2D" not in table.reply(REF, request, answer).table.text
    assert last(table, "modifier") == modifier


@pytest.mark.parametrize(("dice", "outcome"), [((4, 4), "success"), ((4, 5), "failure"), ((1, 1), "success")])
def test_t14_a_check_is_rolled_under_the_attribute(campaign, dice, outcome):
    table = seated(campaign)
    assert "needing 8 or less (Dex)" in table.dice(*dice).post(BOB, "[check Dex, to dodge]").table.text
    assert last(table, "kind", "outcome") == ("check", outcome)


def test_t14_house_3d6(campaign):
    table = seated(campaign, "[house check 3d6]")
    table.dice(3, 3, 3).post(BOB, "[check Dexterity]")
    assert last(table, "dice", "outcome") == ((3, 3, 3), "failure")


@pytest.mark.parametrize(("house", "target"), [("", 9), ("[house unskilled harder]", 12)])
def test_t15_a_skill_that_the_sheet_lacks_is_unskilled_and_level_0_is_not(campaign, house, target):
    table = seated(campaign, house)
    assert "unskilled" in table.post(BOB, "[task Average, Medic-3, Int]").table.text
    assert last(table, "modifier", "target") == (2, target)
    assert "unskilled" not in table.post(BOB, "[task Average, Gunnery, Dex]").table.text
    assert last(table, "modifier", "target") == (2, 9)


def test_t15_a_near_miss_is_a_question_back(campaign):
    table = seated(campaign)
    refused = table.post(BOB, "[task Average, Pilto, Dex]")
    assert "Did you mean Pilot?" in refused.to(BOB).text
    assert table.log() == []
    mend(table, BOB, refused)
    assert last(table, "modifier") == 4


def test_t15_a_near_miss_in_a_set_task_is_a_question_for_the_referee(campaign):
    table = seated(campaign, "[set Landing, Average, Piloting, Dex]")
    request = table.post(BOB, "[task Landing]").to(REF)
    assert "Suggested: Average, Pilot-2, Dex 8" in request.text
    table.reply(REF, request, "ok")
    assert last(table, "modifier") == 4
