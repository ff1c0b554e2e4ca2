import pytest

from tests.support.derelict import accepted, last, mend, offered, seated
from tests.support.table import ANN, BOB, CAT, REF


def status(table, player):
    return table.post(player, f"[status] {table.now}").to(player).text


def test_a_sheet_goes_to_its_player_and_an_npcs_to_nobody(campaign):
    mails = seated(campaign).opening
    assert "Str 7, Dex 10, End 9, Int 8, Edu 7, Soc 7, Engineering-2" in mails.to(ANN).text
    assert [mail.recipients for mail in mails if "Voss" in mail.text] == [(REF,)]


def test_the_referee_changes_single_lines(campaign):
    table = seated(campaign)
    sheet = table.referee("[sheet Bo, pilot-3, Dex 9, remove Gunnery]").to(BOB).text
    assert "Str 6, Dex 9, End 7, Int 6, pilot-3\n" in sheet


@pytest.mark.parametrize(("answer", "level"), [("ok", "Pilot-3"), ("no, train first", "Pilot-2")])
def test_a_players_change_waits(campaign, answer, level):
    table = seated(campaign)
    request = table.post(BOB, "[sheet Pilot-3]").to(REF)
    assert "Now: Pilot-2\nChange: Pilot-3\n" in request.text
    assert "Pilot-2" in status(table, BOB)
    assert table.reply(REF, request, answer).to(BOB)
    assert level in status(table, BOB)


def test_a_players_mistake_in_a_sheet_comes_back_to_them(campaign):
    table = seated(campaign)
    assert "remove Gunnery" in mend(table, BOB, table.post(BOB, "[sheet remove Gunery]")).to(REF).text


@pytest.mark.parametrize("tag", ["sheet Ana, Dex 2", f"sheet Bo, player {ANN}", "sheet Bo, NPC", "join Ana"])
def test_a_player_cannot_touch_anothers_character(campaign, tag):
    table = seated(campaign)
    mails = table.post(BOB, f"[{tag}]")
    assert mails == [mails.to(BOB)]
    assert not table.game.rulings


def test_a_wish_for_an_npcs_name_neither_takes_nor_shows_their_sheet(campaign):
    table = seated(campaign)
    granted = table.reply(REF, table.post(BOB, "[join Voss]").to(REF), "ok").to(BOB)
    assert "You play Voss 2" in granted.text
    assert "Admin" not in granted.text + status(table, BOB)


def test_a_player_with_several_characters_says_which(campaign):
    table = seated(campaign, f"[sheet Eve, player {ANN}, Dex 3] [set Vent, Easy, Dex, for Eve]")
    table.post(ANN, "[task Average, Dex, as Eve] [task Average, Dex, as Ana] [task Vent]")
    assert [(roll["character"], roll["modifier"]) for roll in table.log()] == [
        ("Eve", 1),
        ("Ana", 3),
        ("Eve", 1),
    ]
    table.reply(ANN, table.welcomes.to(ANN), "[leave as Eve]")
    table.post(ANN, "[task Easy]")
    assert last(table, "character") == "Ana"


def test_a_task_set_for_one_is_refused_to_others(campaign):
    table = seated(campaign, "[set Docking, for Bo]")
    assert "set for Bo only" in table.post(ANN, "[task Docking]").to(ANN).text
    assert table.log() == []
    assert "#1 Bo, Docking" in table.post(BOB, "[task Docking, for Bo]").table.text


def test_another_skill_on_a_set_task_is_put_to_the_referee(campaign):
    table = seated(campaign)
    request = table.post(ANN, "[task Docking, Engineering, Edu]").to(REF)
    table.reply(REF, request, "ok")
    assert last(table, "target", "modifier") == (12, 4)


@pytest.mark.parametrize(
    ("tag", "name"),
    [
        ("join Cy", "Cy"),
        ("join", "cat"),
        ("join Cy, UPP 777777, Medic-1", "Cy"),
        ("join Cy, the medic, tall", "Cy"),
    ],
)
def test_a_stranger_gets_no_reply_until_the_referee_lets_them_join(campaign, tag, name):
    table = seated(campaign)
    asked = table.post(CAT, f"May I? [{tag}]")
    assert asked == [asked.to(REF)]
    assert table.post(CAT, f"Please! [{tag}]") == []
    welcome = table.reply(REF, asked.to(REF), "ok").to(CAT)
    assert f"You play {name}" in welcome.text
    assert ("Medic-1" in welcome.text) == ("Medic-1" in tag)
    assert CAT in table.post(CAT, "[roll 2d6]").table.recipients


def test_a_stranger_who_is_turned_down_hears_nothing(campaign):
    table = seated(campaign)
    table.reply(REF, table.post(CAT, "[join Cy]").to(REF), "no, we are full")
    table.post(CAT, "[roll 2d6]")
    assert (table.sent.seen_by(CAT), table.log()) == ([], [])


def test_one_who_leaves_gets_no_more_mail_and_can_come_back(campaign):
    table = seated(campaign)
    table.post(BOB, "[sheet Pilot-3] [task Pilot, Dex]")
    farewell = table.reply(BOB, table.welcomes.to(BOB), "[leave]").to(BOB)
    assert not table.game.rulings
    assert table.post(ANN, "[roll 2d6]").seen_by(BOB) == table.referee("[sheet Bo, Str 7]").seen_by(BOB) == []
    request = table.reply(BOB, farewell, offered(farewell)).to(REF)
    assert "You play Bo" in accepted(table.reply(REF, request, "ok")).to(BOB).text
    table.post(BOB, "[task Docking]")
    assert last(table, "character", "modifier") == ("Bo", 4)


def test_a_failure_is_still_retried_after_the_character_gets_a_name(campaign):
    table = campaign()
    table.referee("[set Docking, Difficult]")
    table.dice(2, 3).post(ANN, "I ease her in. [task Docking]")
    table.referee(f"[sheet Ana, player {ANN}, Pilot-1]")
    table.post(ANN, "Once more, and slower. [task Docking]")
    assert [(roll["character"], roll["target"]) for roll in table.log()] == [("Ann", 12), ("Ana", 15)]
