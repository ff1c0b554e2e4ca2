import pytest

from tests.support.derelict import accepted, seated
from tests.support.table import ANN, BOB, REF


def thrown(table, *rolls):
    for faces in rolls:
        table.dice(handful1=faces)
    return table


def test_everyone_rolls_and_an_npcs_numbers_stay_hidden(campaign):
    table = seated(campaign, "[sheet Voss, Dex 12] [adjust Ana, Dex -5]")
    mails = thrown(table, (1, 2), (6, 5), (3, 3), (1, 1)).referee("[initiative 2d6+Dex, Voss and Thug]")
    assert (
        "1. Bo: 13, from 2d6 (6, 5) + 2 (#2)\n2. Voss\n3. Ana: 4, from 2d6 (1, 2) + 1 (#1)\n4. Thug\n"
        in mails.seen_by(ANN)[0].text
    )
    assert "Voss: 10, from 2d6 (3, 3) + 4" in mails.to(REF).text
    assert [roll["character"] for roll in table.log(public=True) if roll.get("dice")] == ["Ana", "Bo"]
    assert "initiative: Bo, Voss, Ana, Thug." in table.post(ANN, "[status]").to(ANN).text


def test_actions_roll_in_that_order_until_it_is_dropped(campaign):
    table = seated(campaign, "[scene Fight] [meter Foes, size 20, Average]")
    thrown(table, (1, 2), (6, 5)).referee("[initiative 2D + Dexterity DM]")
    assert "yet to roll" in table.post(ANN, "[task Foes, Engineering, Dex]").table.text
    table.post(BOB, "[task Foes, Pilot, Dex]")
    assert [roll["character"] for roll in table.log()[2:]] == ["Bo", "Ana"]
    table.referee("[initiative off]")
    table.post(ANN, "Faster now. [task Foes, Engineering, Int]")
    assert len(table.log()) == 5


@pytest.mark.parametrize(
    ("tag", "modifiers"), [("1d6+Pilot-1", [-1, 1]), ("d20", [0, 0]), ("2d6+Int+1 with Voss", [3, 3, 3])]
)
def test_what_is_added(campaign, tag, modifiers):
    table = seated(campaign)
    accepted(table.referee(f"[initiative {tag}]"))
    assert [roll["modifier"] for roll in table.log()] == modifiers


@pytest.mark.parametrize("tag", ["", "2d6+Luck", "2d6*2", "2d6+1d6", "2d6, Vosss", "2d6, +2"])
def test_nothing_rolls_on_a_doubt(campaign, tag):
    table = seated(campaign)
    assert "refused" in table.referee(f"[initiative {tag}]").what
    assert table.log() == []


def test_the_order_is_that_of_the_scene_which_its_post_opens_and_ends_with_it(campaign):
    table = seated(campaign, "[initiative 2d6] [scene Fight]")
    assert "Order of initiative" in table.post(ANN, "[status]").to(ANN).text
    table.referee("[scene Bar]")
    assert "Order of initiative" not in table.post(BOB, "[status]").to(BOB).text
