from tests.support.derelict import seated
from tests.support.table import ANN, BOB, REF

HIDDEN = "[set Scan, Formidable, Sensors, Int, 1 h, uncertain] [set Trap, Easy, Dex, secret]"


def test_a_player_gets_their_sheet_their_waiting_tasks_and_the_house_rules(campaign):
    table = seated(campaign, "[house check 3d6] [post][set Docking][/post]")
    table.post(BOB, "[task Pilot, Dex, to hold her steady]")
    mails = table.post(BOB, "[status]")
    assert mails == [mails.to(BOB)]
    for words in (
        "Pilot-2",
        "Not rolled yet: hold her steady",
        "Docking: Difficult, Pilot, Dex, 1 min",
        "3D",
    ):
        assert words in mails.to(BOB).text


def test_a_player_gets_nothing_hidden_and_the_referee_gets_it_all(campaign):
    table = seated(campaign, HIDDEN)
    table.dice(6, 6, time=(2, 3, 3)).post(ANN, "[task Scan]")
    players, referees = table.post(BOB, "[status]").to(BOB).text, table.referee("[status]").to(REF).text
    assert "Scan: Sensors, Int\n" in players
    for words in ("Voss", "Engineering", "Trap", "Formidable", "Ana 5 h", "H1"):
        assert words in referees
        assert words not in players


def test_a_reply_to_the_referees_status_settles_what_it_lists(campaign):
    table = seated(campaign)
    table.post(BOB, "[task Pilot, Dex]")
    assert "#1 Bo" in table.reply(REF, table.referee("[status]").to(REF), "1 ok").table.text
