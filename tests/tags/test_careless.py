import pytest

from pbem.tags.read.verdicts import read_verdict
from tests.support.tags import command, vocabulary


@pytest.mark.parametrize(
    ("rules", "careless", "clean"),
    [
        ("traveller", "[sheet Bo, upp 986a75 Pilot 2]", "[sheet Bo, UPP 986A75, Pilot-2]"),
        ("traveller", "[sheet Bo, Pilot 2 UPP 986A75]", "[sheet Bo, UPP 986A75, Pilot-2]"),
        ("traveller", "[sheet Bo player b@example.org Dex 8]", "[sheet Bo, player b@example.org, Dex 8]"),
        ("crs", "[sheet Gus, abilities Strong and Sly]", "[sheet Gus, ability Strong, ability Sly]"),
        ("crs", "[sheet Gus, assets Rope, Axe, and Map]", "[sheet Gus, asset Rope, asset Axe, asset Map]"),
        ("crs", "[task Overload w/ Gus]", "[task Overload, with Gus]"),
        ("crs", "[meter Overload standing +2]", "[meter Overload, standing action +2]"),
        ("crs", "[meter Overload standing action +2]", "[meter Overload, standing action +2]"),
        ("crs", "[I pass]", "[pass]"),
        ("crs", "[skip my turn]", "[pass]"),
    ],
)
def test_a_careless_tag_reads_as_the_clean_one(rules, careless, clean):
    assert command(careless, rules) == command(clean, rules)


def test_one_ability_may_have_and_in_its_name():
    assert command("[sheet Gus, ability Cloak and Dagger]", "crs").change.lines.abilities == (
        "Cloak and Dagger",
    )


def test_saying_yes_twice_sends_the_player_no_words():
    assert read_verdict("Ok sounds good", vocabulary()) == read_verdict("ok", vocabulary())
