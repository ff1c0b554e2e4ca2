import pytest

from tests.support.derelict import accepted, last, offered, seated
from tests.support.table import ANN, BOB, REF

PURSE = "[sheet Ana, Cr 2,000, Ammo 30]"


def ana(table):
    return table.character("Ana").sheet


def test_a_wound_lowers_dms_and_checks_until_it_is_healed(campaign):
    table = seated(campaign, PURSE)
    mails = table.referee("[adjust Ana, End -4, Cr -500, gear +rope]")
    assert "End 5/9, was 9\nCr 1,500, was 2,000\nGains: rope" in mails.to(ANN).text
    assert mails.seen_by(BOB) == []
    table.post(ANN, "[task Average, End] [check End]")
    assert (table.log()[0]["modifier"], last(table, "target")) == (1, 5)
    table.referee("[adjust Ana, End full]")
    assert "End 9, " in table.post(ANN, "[status]").to(ANN).text


@pytest.mark.parametrize(
    ("tag", "end", "credits", "ammo"),
    [
        ("Ana End -3", 6, 2000, 30),
        ("Ana, -3 endurance, credits -1,500", 6, 500, 30),
        ("Ana: End-3 Ammo-10", 6, 2000, 20),
        ("-Cr500, ammo to 4, as Ana", 9, 1500, 4),
        ("Ana, End -12, Ammo -5, Ammo full", 0, 2000, 30),
        ("Ana, End -2, End +5, Cr +5", 9, 2005, 30),
        ("Ana, End -2, all full", 9, 2000, 30),
    ],
)
def test_adjustments_as_they_are_typed(campaign, tag, end, credits, ammo):
    table = seated(campaign, PURSE)
    accepted(table.referee(f"[adjust {tag}]"))
    assert (ana(table).attributes["End"], ana(table).counts) == (end, {"Cr": credits, "Ammo": ammo})


@pytest.mark.parametrize(
    ("tag", "words"),
    [
        ("Ana, Cr -2,001", "only Cr 2,000"),
        ("Ana, End 3", "which way"),
        ("Ana, Fuel -1", 'no "Fuel"'),
        ("Ana, Amo +1", "Did you mean Ammo"),
        ("Ana, Cr full", "no full value"),
        ("Ana, Engineering +1", "[sheet Ana, Engineering-3]"),
        ("Ana, End -1, gear -rope", 'no "rope"'),
    ],
)
def test_a_faulty_adjustment_changes_nothing(campaign, tag, words):
    table = seated(campaign, PURSE)
    before = ana(table)
    assert words in table.referee(f"[adjust {tag}]").to(REF).text
    assert ana(table) == before


@pytest.mark.parametrize("undo", ["[undo]", "[undo H1]", "undo", "undo H1"])
def test_undo_takes_one_back(campaign, undo):
    table = seated(campaign, PURSE)
    before = ana(table)
    receipt = table.referee("[adjust Ana, End -12, Cr -500, gear +rope]").to(REF)
    table.restart()
    assert "undone" in accepted(table.reply(REF, receipt, undo)).to(ANN).text
    assert ana(table) == before
    assert "was undone" in table.referee("Again: [undo H1]").to(REF).text
    assert ana(table) == before


def test_later_adjustments_stand_and_a_bare_undo_asks_after_a_roll(campaign):
    table = seated(campaign, f"{PURSE} [adjust Ana, Cr -500] [adjust Ana, Cr -100]")
    table.post(ANN, "[roll 2d6]")
    assert offered(table.referee("[undo]").to(REF)) == "[undo H2]"
    table.referee("[undo H1]")
    assert ana(table).counts["Cr"] == 1900


@pytest.mark.parametrize("clause", ["End -9", "Cr -500", "End +1", "gear +rope"])
def test_a_sheet_with_a_sign_offers_adjust(campaign, clause):
    table = seated(campaign, PURSE)
    mails = table.referee(f"[sheet Ana, {clause}]")
    assert offered(mails.to(REF)) == f"[adjust Ana, {clause}]"
    receipt = table.reply(REF, mails.to(REF), "yes").to(REF)
    assert "Ana's sheet" in receipt.subject
    assert receipt.message["message-id"] != mails.to(REF).message["message-id"]


def test_a_player_lowers_their_own_at_once_and_the_referee_sees_it(campaign):
    table = seated(campaign, PURSE)
    mails = table.post(ANN, "[adjust Ammo -3]")
    assert "adjusted by Ann" in mails.to(REF).text
    assert "Ammo 27/30" in mails.to(ANN).text
    assert "H1" not in mails.to(ANN).text
    assert not table.game.rulings
    assert "refused" in table.post(BOB, "[adjust Ana, Ammo -3]").what


@pytest.mark.parametrize(("answer", "credits", "gear"), [("ok", 1500, ("rope",)), ("no, sold out", 2000, ())])
def test_a_gain_is_put_to_the_referee_with_its_price(campaign, answer, credits, gear):
    table = seated(campaign, PURSE)
    request = table.post(ANN, "[adjust Cr -500, gear +rope]").to(REF)
    assert "Now: Cr 2,000\nChange: Cr -500, gear +rope" in request.text
    assert ana(table).counts["Cr"] == 2000
    assert table.reply(REF, request, answer).to(ANN)
    assert (ana(table).counts["Cr"], ana(table).gear) == (credits, gear)


def test_an_npcs_wound_is_the_referees_alone_and_prose_stays_prose(campaign):
    table = seated(campaign)
    assert [mail.recipients for mail in table.referee("[adjust Voss, Int -1]")] == [(REF,)]
    assert "[adjust the dial]" in table.post(ANN, "I [adjust the dial]. [roll 1d6]").table.text
