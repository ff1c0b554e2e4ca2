"""A corrected tag does what was meant when it is copied."""

import pytest

from tests.support.derelict import last, mend, seated
from tests.support.table import ANN, BOB, CAT, REF


@pytest.mark.parametrize(
    ("sender", "tag", "rolled"),
    [
        (CAT, "task Average, Pilot, Dex, to pilot", ("Cat", 9, 3)),
        (CAT, "task To dock: Routine, [Pilot, Dexterity], 2 min", ("Cat", 9, 3)),
        (CAT, "task Average Pilot Dex", ("Cat", 9, 3)),
        (CAT, "task Docking, hasty", ("Cat", 15, 3)),
        (CAT, "check Dex", ("Cat", 7, 0)),
        (BOB, "task Average, Pilot, Edu", ("Bo", 9, 4)),
        (BOB, "task Dockng", ("Bo", 12, 4)),
        (BOB, "task Docking, one level easier", ("Bo", 12, 4)),
        (BOB, "task Docking, no retry, success", ("Bo", 12, 4)),
        (BOB, "task Docking, as Ana", ("Bo", 12, 4)),
        (BOB, "task Average, Pilot, Gunnery, Dex, to strafe", ("Bo", 9, 4)),
        (BOB, "retry Docking", ("Bo", 12, 4)),
        (ANN, "task Average, Dex", ("Ana", 9, 3)),
        (ANN, "check Dex, hasty, as Eve", ("Eve", 5, 0)),
        (REF, "task Admin, Int, as Voss", ("Voss", 9, 3)),
        (REF, "task Admin, Int, as Voss, vs Guard Admin", ("Voss", 9, 2)),
        (REF, "check Dex, Easy, as Bo", ("Bo", 8, 0)),
    ],
)
def test_the_copy_rolls(campaign, sender, tag, rolled):
    table = seated(
        campaign, f"[sheet Eve, player {ANN}, Dex 5] [post][set Docking][/post]", players=(ANN, BOB, CAT)
    )
    refused = table.referee(f"[{tag}]") if sender == REF else table.post(sender, f"I try. [{tag}]")
    assert (len(refused), table.log()) == (1, [])
    mend(table, sender, refused)
    assert last(table, "character", "target", "modifier") == rolled


def test_the_copy_of_an_odds_tag_rolls_nothing(campaign):
    table = campaign()
    assert "to succeed" in mend(table, ANN, table.post(ANN, "[odds Average, Pilot, Dex]")).to(ANN).text
    assert table.log() == []


def test_the_copy_of_a_players_secret_roll_is_private(campaign):
    table = campaign()
    mend(table, ANN, table.post(ANN, "[roll 2d6, secret]"))
    assert (len(table.log()), table.log(public=True)) == (1, [])


def test_a_ruling_on_another_attribute_does_not_borrow_the_declared_score(campaign):
    table = campaign()
    request = table.post(ANN, "[task Pilot-1, Dex 15]").to(REF)
    mend(table, REF, table.reply(REF, request, "Int"))
    assert last(table, "modifier") == 3


def test_words_with_no_to_are_the_label(campaign):
    table = seated(campaign)
    table.post(ANN, "[task Difficult, fix the drive, Engineering, Edu]")
    assert last(table, "label", "modifier") == ("fix the drive", 4)
