import pytest

from pbem.store.model.people import Sheet, SheetChange
from pbem.store.model.results import Formula, Handful
from pbem.store.model.terms import Terms
from pbem.systems.traveller.terms import Defender, task_terms
from pbem.tags import commands as c
from tests.support.tags import command, read

TWO_D6 = Formula((Handful(2, 6),))


@pytest.mark.parametrize(
    "text",
    [
        *("[roll 2d6]", "[OOC: roll 2d6]", "((roll 2d6))", "[[2d6]]", "[roll]2d6[/roll]", "[dice]2d6[/dice]"),
        *("OOC: roll 2d6", "Hello.\n**OOC:** roll 2d6.\nBye.", "((OOC: roll 2d6))", "[2d6]", "[ROLL: 2D6]"),
        *(
            "[roll\n2d6]",
            "[roll\xa02d6]",
            "[**roll** _2d6_]",
            r"\[roll 2d6\]",
            "[[b]roll[/b] 2d6]",
            "[roll 2D]",
        ),
        *("［roll ２d6］", "[roll2d6]", "[ roll  2d6 ]", "[ro\u200bll 2d6]", "[OOC: at last [roll 2d6]]"),
        "【roll 2d6】",
        "[roll 2W6]",
        "It`s late [roll 2d6] and I`m tired",
    ],
)
def test_these_are_the_same_tag(text):
    assert command(text) == c.Roll(TWO_D6)


@pytest.mark.parametrize(
    "text",
    [
        *("[sic]", "[OOC: back on Monday]", "[b]bold[/b]", "[help](https://example.org)", "[1] [...] []"),
        *("`[roll 2d6]`", "[code][roll 2d6][/code]", "```\n[roll 2d6]\n```", "[Easy, tiger]", "[help me!]"),
        *("[OOC: that was difficult, sorry]", "OOC: check your mail", "((leave it to me))", "[set in stone]"),
        *("[scene break]", "[Private Ryan]", "[pass the salt]", "[away from the door]", "[rule of thumb]"),
        *("[truth be told]", "https://example.org/private and public/private", "[spoiler]x[/spoiler]"),
        *("OOC: I will roll 2d6 later", "[GM: well played]", "[check the map first]", "[image: map.png]"),
    ],
)
def test_ordinary_brackets_are_prose(text):
    reading = read(text)
    assert (reading.tags, reading.prose) == ([], text)


@pytest.mark.parametrize(
    ("text", "handfuls", "modifier", "label"),
    [
        ("[roll 2d6+1 spot the ambush]", [Handful(2, 6)], 1, "spot the ambush"),
        ("[roll d%]", [Handful(1, 100)], 0, ""),
        ("[roll 4d6kh3]", [Handful(4, 6, keep=3)], 0, ""),
        ("[roll 4d6dl1]", [Handful(4, 6, keep=3)], 0, ""),
        ("[roll 2d20kl1]", [Handful(2, 20, keep=-1)], 0, ""),
        ("[roll 2d6 – 1d4 + 2, dodge]", [Handful(2, 6), Handful(1, 4, -1)], 2, "dodge"),
        ("[roll to hit, 2D+3]", [Handful(2, 6)], 3, "to hit"),
        ("[roll 2d6 + 2 damage]", [Handful(2, 6)], 2, "damage"),
        ("[roll 1+1d8, -2]", [Handful(1, 8)], -1, ""),
        ("[roll 1d20 2 dogs]", [Handful(1, 20)], 0, "2 dogs"),
        ("[roll 2d6 as I run]", [Handful(2, 6)], 0, "as I run"),
        ("[dice=Spot]2d6[/dice]", [Handful(2, 6)], 0, "Spot"),
    ],
)
def test_free_rolls(text, handfuls, modifier, label):
    assert command(text) == c.Roll(Formula(tuple(handfuls), modifier), label)


@pytest.mark.parametrize(
    "text", ["[roll 2d6 secret]", "[secret roll 2d6]", "[roll secret 2d6]", "[roll 2d6, Secret]"]
)
def test_secret_rolls(text):
    assert command(text) == c.Roll(TWO_D6, secret=True)


@pytest.mark.parametrize(
    "text",
    [
        "[task Difficult, Engineering, Edu, 10 min, hasty, to fix the drive]",
        "[task: to fix the drive, HASTY, 10 minutes, education, Engineering, difficult]",
        "[Difficult, Engineering, Edu, (10 min), hasty, to fix the drive]",
        "[Engineering, Difficult, Edu, 10min, to fix the drive, hasty]",
        "[task To fix the drive: Difficult, [Engineering, Edu], 10 min, (hasty)]",
        "[To fix the drive: Difficult, [Engineering, Edu], 10 min, (hasty)]",
        "[task Diff Engineering Edu 10 min to fix the drive hasty]",
        "[task *Difficult*; Engineering;\nEdu; 600 s; hast; to “fix the drive”]",
        "[roll Difficult, Engineering, Edu, 10 min, hasty, to fix the drive]",
    ],
)
def test_these_are_the_same_task(text):
    terms = Terms.of(target=12, attribute="Edu", increment=600, pace="hasty")
    assert command(text) == c.Task("task", terms, ("Engineering",), "fix the drive", quoted="“" in text)


@pytest.mark.parametrize("skill", ["Pilot-2", "Pilot 2", "Pilot–2", "Pilot+2", "Pilot2"])
def test_numbers_in_place(skill):
    terms = Terms.of(target=9, skill="Pilot", level=2, attribute="Dex", score=8)
    assert command(f"[task Routine, {skill}, Dex 8]").terms == terms


@pytest.mark.parametrize("defender", ["vs Voss Admin Int", "vs. Voss, Admin, Int", "against Voss Admin Int"])
def test_a_defender(defender):
    task = command(f"[task Streetwise, Soc, {defender}]")
    assert (task.names, task_terms(task.terms).attribute) == (("Streetwise",), "Soc")
    assert task_terms(task.terms).versus == Defender("Voss Admin", attribute="Int")


def test_a_known_name_may_hold_a_keyword():
    task = command("[task Average, Social Engineering, Int]")
    assert (task.names, task_terms(task.terms).attribute) == (("Social Engineering",), "Int")


def test_a_label_may_hold_commas_and_keywords():
    task = command("[task Easy, Pilot, to be cautious, slowly and with care, as Bo]")
    assert (task.label, task_terms(task.terms).pace, task.who) == (
        "be cautious, slowly and with care",
        None,
        "Bo",
    )


@pytest.mark.parametrize(
    "text",
    [
        "[task Overload, ability Hacker, asset Drone, with Gus and Fin]",
        "[task Overload ability Hacker asset Drone with Gus, Fin]",
    ],
)
def test_a_challenge(text):
    terms = Terms.of(ability="Hacker", asset="Drone", team=("Gus", "Fin"))
    assert command(text, "crs") == c.Task("task", terms, ("Overload",))


def test_with_names_an_asset_when_it_is_on_the_sheet():
    assert command("[task Overload with Drone]", "crs") == c.Task("task", Terms.of(), ("Overload", "Drone"))


@pytest.mark.parametrize(
    "player",
    [
        "ann@example.org",
        "Ann@Example.org <mailto:ann@example.org>",
        "[ann@example.org](mailto:ann@example.org)",
    ],
)
def test_a_sheet(player):
    attributes = {"Str": 7, "Dex": 10, "End": 9, "Int": 8, "Edu": 7, "Soc": 7}
    lines = Sheet(attributes=attributes, skills={"Vacc Suit": 2, "JOT": 1})
    sheet = c.WriteSheet(SheetChange("Ann Player", "ann@example.org", lines=lines))
    assert (
        command(f"[sheet Ann Player, player {player}, UPP 7a9877, Vacc Suit-2, Jack-of-all-Trades 1]")
        == sheet
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[set Door, TN 13]", c.Set("Door", Terms.of(target=13))),
        ("[scene Reactor, deadline 3 days]", c.OpenScene("Reactor", 3 * 86400)),
        ("[meter Damage +1]", c.SetMeter("Damage", change=1)),
        ("[meter Overload, standing action +2]", c.SetMeter("Overload", Terms.of(action=2))),
        ("[meter Door, Hack TN 12, Force Hard]", c.SetMeter("Door", approaches={"Hack": 12, "Force": 15})),
        (
            "[meter Damage, 4/6, negative, TN 14, penalty 1 per 2]",
            c.SetMeter("Damage", Terms.of(target=14), "negative", 6, 4, effect=(-1, 2)),
        ),
        (
            "[meter Vote, balance 7, TN 11, Crew vs Guild]",
            c.SetMeter("Vote", Terms.of(target=11), "balance", 7, sides=("Crew", "Guild")),
        ),
        ("[rule #14: action +3, ability +1]", c.Rule("14", Terms.of(action=3, ability_bonus=1))),
        ("[undo h2]", c.Undo("H2")),
        ("[refresh Drone for Fin]", c.Refresh("Drone", who="Fin")),
        ("[house team picks off]", c.House("team_picks", False)),
        ("[truth Scan, none]Dark.[/truth]", c.WriteTruth("Scan", "none", "Dark.")),
        ("[away until 12 May, as Gus]", c.Away("until 12 May", who="Gus")),
    ],
)
def test_the_referees_tags(text, expected):
    assert command(text, "crs") == expected
