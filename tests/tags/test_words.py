"""What a rule system's words give, down to one that has next to none."""

import re
from pathlib import Path

import pytest

import pbem.tags
from pbem.store.model.game import GameState
from pbem.store.model.people import Sheet, SheetChange
from pbem.store.model.terms import Terms
from pbem.systems.traveller.house import CHECK_DICE
from pbem.tags import commands as c
from pbem.tags.house_rules import DEADLINE, rule_named, switch
from pbem.tags.mistake import Mistake
from pbem.tags.names import matches
from pbem.tags.read.answers import Answer, read_answers
from pbem.tags.read.house import house_examples
from pbem.tags.read.referees_terms import refuse_referees_terms
from pbem.tags.words import Words, number_for
from tests.support.tags import SYSTEMS, command, read, slip, vocabulary


class Bare(Words):
    name, title = "bare", "Bare"


class Coins(Words):
    name, title = "coins", "Coins"
    difficulties = {"Tricky": 4}
    keywords = {"lucky|luckily": {"lucky": True}, "Str": {"strong": True}}
    clauses = {r"coins (\d)": number_for("coins")}
    referees_terms = frozenset({"coins"})
    house_rules = (switch("edges", "edges count", "edges count"),)


BARE, COINS = Bare(), Coins()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[task Swim, 4+, +1, to cross]", c.Task("task", Terms(target=4, dm=1), ("Swim",), "cross")),
        (BARE.set_example, c.Set("Door", Terms(target=9))),
        ("[meter Air, size 6, TN 4]", c.SetMeter("Air", Terms(target=4), size=6)),
        ("[sheet Bo, Swim-2]", c.WriteSheet(SheetChange("Bo", lines=Sheet(skills={"Swim": 2})))),
        ("[rule 3, harder]", c.Rule("3", Terms(harder=1))),
        ("[house team picks]", c.House("team_picks", True)),
    ],
)
def test_a_system_with_only_a_name_has_its_tags_read(text, expected):
    assert command(text, BARE) == expected


def test_a_systems_own_words_are_read_and_written():
    terms = command("[task coins 3 luckily, tric]", COINS).terms
    assert terms == Terms(target=4, own={"coins": 3, "lucky": True})
    assert COINS.write_terms(terms) == "Tricky, coins 3, lucky"
    assert slip("[task Trickey]", COINS) == ("near_miss", "[task Tricky]")
    assert command("[house no edges count]", COINS) == c.House("edges", False)
    answers = read_answers("3 ok, Tricky", vocabulary(COINS), frozenset({"3"}), frozenset(), ())
    assert answers == [Answer(("3",), c.Rule("", Terms(target=4)))]


def test_a_word_that_two_systems_share_is_not_foreign():
    assert command("[task Tricky, Str]", COINS).terms == Terms.of(target=4, strong=True)


@pytest.mark.parametrize(
    ("rules", "text", "typed", "other"),
    [
        ("crs", "[task Hard, Dex 8]", "Dex 8", "traveller"),
        ("crs", "[sheet Bo, UPP 777777]", "UPP", "traveller"),
        ("traveller", "[task Overload, ability Sly]", "ability Sly", "crs"),
        ("traveller", "[sheet Bo, assets Rope, Axe]", "asset", "crs"),
        (BARE, "[task Swim, Dex]", "Dex", "traveller"),
    ],
)
def test_another_systems_tag_is_refused_by_that_systems_name(rules, text, typed, other):
    (tag,) = read(text, rules).tags
    assert tag.mistake.phrase == "other_system"
    assert tag.mistake.facts == {"typed": typed, "system": SYSTEMS[other].title}


@pytest.mark.parametrize(
    ("rules", "clauses"),
    [
        ("traveller", "Average, Pilot-2, Dex 8, 1 min, hasty, hazardous, uncertain, secret, vs Voss Int"),
        ("traveller", "10+, up to 3 tries, no retries, -1, success"),
        ("crs", "TN 13, secret, action +2, ability Sly +1, asset Rope, with Gus and Fin, teamwork +1, +1"),
        ("crs", "ability denied"),
    ],
)
def test_terms_are_written_as_they_are_read(rules, clauses):
    assert SYSTEMS[rules].write_terms(command(f"[task {clauses}]", rules).terms) == clauses


@pytest.mark.parametrize(
    ("rules", "typed", "written"),
    [
        ("traveller", "Pilot 2, Edu 9, Str 7, drop Medic", "Str 7, Edu 9, Pilot-2, remove Medic"),
        ("crs", "asset Rope, ability Sly", "ability Sly, asset Rope"),
    ],
)
def test_a_sheet_is_written_in_one_order(rules, typed, written):
    change = command(f"[sheet Bo, {typed}]", rules).change
    assert SYSTEMS[rules].write_sheet(change.lines, change.removed) == written


@pytest.mark.parametrize(
    ("rules", "tag", "phrase", "fix"),
    [
        ("traveller", "[task Docking, no retries]", "referees_clause", "[task Docking]"),
        ("traveller", "[task Docking, secret]", "secret_is_referees", "[private][task Docking][/private]"),
        ("crs", "[task Overload, ability Hacker +2]", "referees_clause", "[task Overload, ability Hacker]"),
        (COINS, "[task Swim, lucky, coins 3]", "referees_clause", "[task Swim, lucky]"),
    ],
)
def test_a_player_may_not_state_the_referees_terms(rules, tag, phrase, fix):
    with pytest.raises(Mistake) as raised:
        refuse_referees_terms(tag, command(tag, rules).terms, vocabulary(rules, referee=False), False)
    assert (raised.value.phrase, raised.value.fix) == (phrase, fix)


@pytest.mark.parametrize("typed", ["jot", "JoAT", "Jack of all trades", "Jack-o'-Trades", "Jack-o-T"])
def test_a_name_may_have_several_spellings(typed):
    assert matches(typed, ("Pilot", "JOT")) == ["JOT"]


def test_every_game_accepts_every_systems_house_rules():
    examples = house_examples(vocabulary("crs"))
    assert examples == house_examples(vocabulary("traveller")) and len(examples) == 10
    for example in examples:
        house = command(f"[house {example}]", "crs")
        assert rule_named(house.rule, vocabulary("crs")).example == example


def test_a_house_rule_is_as_usual_until_the_game_says_otherwise():
    game = GameState.new("traveller").game
    game.house["check_dice"] = 3
    assert (CHECK_DICE.of(game), DEADLINE.of(game)) == (3, 3 * 86400)


def test_the_readers_hold_no_systems_words():
    particular = re.compile(r"(?i)\b(?:traveller|crs|upp|jot|formidable|hazardous|hasty|dex|ability)\b")
    files = Path(pbem.tags.__file__).parent.rglob("*.py")
    assert [file.name for file in files if particular.search(file.read_text())] == []
