import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pbem.store.model.people import Sheet
from pbem.systems import system_named
from pbem.tags.mistake import Mistake
from pbem.tags.read.pasted_sheets import read_pasted
from tests.support.derelict import accepted, last, mend, seated
from tests.support.table import ANN, BOB, REF

JAMISON = """Jamison 779C99 Merchant Captain, Age 38, 5 terms, Cr33,200
Pilot-2, Gun Combat (Slug)-1, Vacc Suit-0, Jack-o-T-1
Autopistol, cloth armour"""


def block(text, head=f"Jamison, player {ANN}"):
    return f"[sheet {head}]\n{text}\n[/sheet]"


def test_the_receipt_shows_how_each_part_was_read(campaign):
    table = campaign()
    mails = accepted(table.referee(block(JAMISON)))
    assert (
        "Attributes: Str 7, Dex 7, End 9, Int 12, Edu 9, Soc 9\n"
        "Skills: Pilot-2, Gun Combat (Slug)-1, Vacc Suit-0, JOT-1\n"
        "Counts: Cr 33,200\n"
        "Notes: Merchant Captain, Age 38, 5 terms, Autopistol, cloth armour\n"
    ) in mails.to(REF).text
    assert "Autopistol" in mails.to(ANN).text
    assert mails.seen_by(BOB) == []
    table.post(ANN, "[task Average, Pilot, Int]")
    assert last(table, "modifier") == 6


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("STR 5 (-1) DEX 9 (+1) END 7 (0)\nPSI 9", "Str 5, Dex 9, End 7, PSI 9"),
        ("STR 5 (-1) PSI 9 (+1) DEX 9", "Str 5, Dex 9, PSI 9"),
        ("UPP 9A8765-7", "Str 9, Dex 10, End 8, Int 7, Edu 6, Soc 5, PSI 7"),
        (
            "Strength: 8\nDexterity: B\nEnd 4/9\nPsionic Strength 5",
            "Str 8, Dex 11, End 4/9, Psionic Strength 5",
        ),
        ("STR DEX END INT EDU SOC\n7 8 9 A 5 6", "Str 7, Dex 8, End 9, Int 10, Edu 5, Soc 6"),
        ("Skills:\n- Pilot 2\n- Medic: 1\n* Drive (Wheeled) 0", "Pilot-2, Medic-1, Drive (Wheeled)-0"),
        ("Pilot-2 Air/Raft-1 Gun Combat-1 (Slug)", "Pilot-2, Air/Raft-1, Gun Combat (Slug)-1"),
        ("Name: Jamison\nAge: 38\nRank 5\nTerms 4", "notes: Age: 38, Rank 5, Terms 4"),
        ("Credits: 125000\nAmmo 24/30, Grenades x3, Hits 0", "Cr 125,000, Ammo 24/30, Grenades 3, Hits 0"),
        ("Cr1,000\nPension Cr4,000\nRifle (Cr200)", "Cr 1,000, notes: Pension Cr4,000, Rifle (Cr200)"),
        ("Equipment: rifle (3D, TL5), rope\nAdmin 1", "Admin-1, gear: rifle (3D, TL5), rope"),
        (
            "779C99\nStr 7, Dex 7\nBorn 183-1075",
            "Str 7, Dex 7, End 9, Int 12, Edu 9, Soc 9, notes: Born 183-1075",
        ),
        ("| Pilot | 1 |\n|---|---|\n| Str | 8 | Dex | 9 |", "Str 8, Dex 9, Pilot-1"),
        ("Laser carbine 4D+1\nCloth TL10", "notes: Laser carbine 4D+1, Cloth TL10"),
        (
            "Pilot-2, Navigation-1, Engineering-1, Electronics-1, Streetwise-1, Vacc\nSuit-0, Medic-1",
            "Pilot-2, Navigation-1, Engineering-1, Electronics-1, Streetwise-1, Vacc Suit-0, Medic-1",
        ),
    ],
)
def test_sheets_as_people_write_them(campaign, text, written):
    assert f"\n{written}\n" in accepted(campaign().referee(block(text))).to(ANN).text


@pytest.mark.parametrize(
    "text",
    [
        "Abilities: Hacker, Way with Words\nAssets: Drone\nCredits 40\nA tall man",
        "Abilities\n- Hacker\n- Way with Words\n\nAssets:\n1. Drone\n\n40 credits\nA tall man",
    ],
)
def test_a_crs_sheets_lists(campaign, text):
    table = campaign("crs")
    table.referee(block(text))
    assert table.character("Jamison").sheet == Sheet(
        abilities=("Hacker", "Way with Words"), assets=("Drone",), counts={"Cr": 40}, notes=("A tall man",)
    )


def test_a_party_in_one_mail_beside_the_one_tag_form(campaign):
    table = campaign()
    text = f"[sheet Voss, NPC, Int 7]\n{block(JAMISON)}\n{block('Medic 2', f'Bo, player {BOB}')}"
    accepted(table.referee(text))
    assert [len(table.character(name).sheet.skills) for name in ("Voss", "Jamison", "Bo")] == [0, 4, 1]


def test_a_sheet_that_changes_nothing_mails_no_player(campaign):
    table = campaign()
    table.referee(block(JAMISON))
    for again in (f"Once more.\n{block(JAMISON)}", "[sheet Jamison, Pilot-2]"):
        assert accepted(table.referee(again)).seen_by(ANN) == []
    assert "Age 39" in table.referee(block(JAMISON.replace("38", "39"))).to(ANN).text
    assert "Age 38" not in table.character("Jamison").sheet.notes


def test_a_correction_carries_the_whole_block(campaign):
    table = campaign()
    mend(table, REF, table.referee(block(JAMISON, "Jamison")))
    sheet = table.character("Jamison").sheet
    assert (len(sheet.attributes), len(sheet.skills), len(sheet.notes)) == (6, 4, 5)


@pytest.mark.parametrize("text", [f"[sheet Voss, NPC]\n{JAMISON}", f"{JAMISON}\n[/sheet]"])
def test_a_block_with_one_edge_goes_to_nobody(campaign, text):
    table = campaign()
    mails = table.signed(REF, text, reply_to=table.post(ANN, "[roll 2d6]").table)
    assert mails == [mails.to(REF)]
    assert "refused" in mails.what


def test_a_players_pasted_sheet_waits_for_the_referee(campaign):
    table = campaign()
    request = table.post(ANN, block(JAMISON, "Jamison")).to(REF)
    assert "Cr 33,200" in request.text
    table.reply(REF, request, "ok")
    assert table.character("Jamison").sheet.skills["Pilot"] == 2


def test_one_tag_takes_counts_gear_and_notes(campaign):
    table = seated(campaign, "[sheet Bo, Cr 500, Age 38, 5 terms, count Spares 2, gear rope, torch]")
    sheet = table.referee("[sheet Bo, Spares 3, remove torch]").to(BOB).text
    assert "Gunnery-0, Cr 500, Spares 3, gear: rope, notes: Age 38, 5 terms\n" in sheet


def test_a_sheet_past_the_limit_is_refused(campaign):
    assert "10000 characters" in campaign().referee(block("Pilot-1, " * 1200)).to(REF).text


PIECES = (
    *JAMISON.split(),
    "STR",
    "UPP",
    "(+1)",
    "(",
    ")",
    "\n",
    "Gear:",
    "Notes",
    "3/4",
    "x3",
    "-",
    "A",
    "9",
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=15), st.sampled_from(("traveller", "crs")))
def test_no_word_of_a_pasted_sheet_is_lost(pieces, rules):
    words = system_named(rules).words
    try:
        sheet = read_pasted(" ".join(("Zebra", *pieces)).replace(" \n ", "\n"), words.sheet, "Jamison")
    except Mistake as mistake:
        assert mistake.phrase == "bad_upp"
    else:
        assert all(
            word in words.write_sheet(sheet) for word in {"Zebra", "Merchant", "cloth"} & {"Zebra", *pieces}
        )
