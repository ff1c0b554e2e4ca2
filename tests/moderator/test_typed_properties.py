"""Nothing that could change a roll is passed over, and nothing is offered that would not play."""

import itertools
import random

import pytest
from msgspec import structs

from pbem.game.vocabulary import vocabulary_for
from pbem.store.model.terms import Terms
from pbem.tags.commands import Roll, Rule
from pbem.tags.mistake import Mistake
from pbem.tags.read.answers import read_answers
from pbem.tags.read.verdicts import read_verdict, write_verdict
from pbem.tags.verbs import read_command
from tests.support.table import ANN, REF, Campaign
from tests.support.typing_table import Table, is_offer

JOINTS = (" ", ", ", " and ", " with ", " - ", "; ", ". ")
MODIFIERS = ("+1", "-1", "DM-1", "plus one", "(-1)", "+1 aim", "cover -1")
TAGS = {
    "traveller": (
        *("roll 2d6", "roll 2d6+3 to spot", "task Docking", "task Average, Pilot, Dex", "check Dex"),
        *("task Easy, Engineering, to fix the drive", "task Easy Pilot vs Thug 2"),
    ),
    "crs": ("task Overload", "task to stop the overload", "task Damage, to patch it", "roll 1d20 luck"),
}
NAMES = ("Drone", "the drone", "Hacker", "Way with Words", "my old contacts", "Gus")
ANSWERS = ("ok", "Looks good", "ok, nice work", "TN 13", "action +3", "Hard, the room is full of smoke")


@pytest.fixture
def fresh(tmp_path):
    """Makes tables of which only the latest is open."""
    numbers, opened = itertools.count(), []

    def make(rules, players):
        while opened:
            opened.pop().close()
        opened.append(Campaign(tmp_path / str(next(numbers)), rules, players))
        return opened[-1]

    yield lambda rules: Table(make, rules)
    opened.pop().close()


def outcome(table, mails):
    """What was rolled or waits, but for labels and dice. None is a question."""
    if "refused" in mails.what:
        return None
    actions = [*table.game.waiting, *(table.action(each["id"]) for each in table.log())]
    return [(each.aim, each.terms, each.declaration.formula) for each in actions]


def sample(seed, count, *choices):
    return random.Random(seed).sample(list(itertools.product(*choices)), count)


@pytest.mark.parametrize(
    ("rules", "tags", "additions"),
    [*((rules, tags, MODIFIERS) for rules, tags in TAGS.items()), ("crs", TAGS["crs"][:3], NAMES)],
)
def test_what_is_added_to_a_tag_changes_its_reading_or_brings_a_question(fresh, rules, tags, additions):
    plain = {tag: outcome(table := fresh(rules), table.act(f"[{tag}]")) for tag in tags}
    assert all(plain.values())
    for tag, joint, added in sample(1, 25, tags, JOINTS, additions):
        table = fresh(rules)
        assert outcome(table, table.act(f"[{tag}{joint}{added}]")) != plain[tag], (tag, joint, added)


WORDY_TAGS = {
    "traveller": (
        "task Average, Pilot (Dex), to reach the pad before dawn, for the captain",
        "task Easy Streetwise Soc vs Voss Admin Int as Ana to haggle",
        "task Docking, nice and slow does it, next round",
        "roll 2d6 to spot the ambush, as Ana",
    ),
    "crs": (
        "task Overload, ability Hacker, asset none, with Gus and Hal, to pull the rods",
        "task work on the Vote for the Crew using Way with Words, without the drone",
    ),
}


def command_in(tag, vocabulary):
    """What bears on the roll. None is a question."""
    try:
        read = read_command(*tag.split(" ", 1), vocabulary)
    except Mistake:
        return None
    return (read.formula, read.lines) if isinstance(read, Roll) else read.terms


@pytest.mark.parametrize("rules", WORDY_TAGS)
def test_a_number_that_could_change_the_roll_counts_wherever_it_stands(fresh, rules):
    hosted = fresh(rules).mailbox.games[0]
    vocabulary = vocabulary_for(hosted.game, hosted.context, hosted.game.person_at(ANN), "")
    for tag, added in itertools.product(
        WORDY_TAGS[rules], (*MODIFIERS, "TN 7", "7+", "x2", "with advantage")
    ):
        plain, words = command_in(tag, vocabulary), tag.split()
        assert plain is not None, tag
        for at in range(1, len(words) + 1):
            changed = " ".join((*words[:at], added, *words[at:]))
            assert command_in(changed, vocabulary) != plain, changed


def reading(text, vocabulary):
    try:
        answers = read_answers(text, vocabulary, frozenset("1"), frozenset(), ("1",), {"Fin": ["1"]})
    except Mistake:
        return None
    rules = [each.command for each in answers]
    return None if any(each.unsure for each in answers) else [(each.terms, each.denied) for each in rules]


def referees_vocabulary(table):
    hosted = table.mailbox.games[0]
    return vocabulary_for(hosted.game, hosted.context, hosted.game.person_at(REF), "")


def test_what_is_added_to_an_answer_changes_its_reading_or_brings_a_question(fresh):
    vocabulary = referees_vocabulary(fresh("crs"))
    additions = (*MODIFIERS, *NAMES, "no drone", "Damage", "he needs a 17", "save the drone for Gus")
    for answer, joint, added in itertools.product(ANSWERS, (*JOINTS, "\n", " but "), additions):
        assert reading(answer, vocabulary)
        assert reading(answer + joint + added, vocabulary) != reading(answer, vocabulary), (
            answer,
            joint,
            added,
        )


@pytest.mark.parametrize(
    ("rules", "choices"),
    [
        (
            "traveller",
            {
                "skill": ["Pilot", "Mechanic"],
                "attribute": ["Int"],
                "hazardous": [True, False],
                "pace": ["hasty"],
                "increment": [600.0],
                "retries": ["forbidden"],
            },
        ),
        (
            "crs",
            {
                "action": [0, 3],
                "ability": ["Hacker"],
                "asset": ["Old Contacts"],
                "ability_bonus": [-1, 2],
                "asset_denied": [True, False],
                "teamwork": [2],
                "also": ["Damage"],
            },
        ),
    ],
)
def test_an_offered_ruling_reads_as_what_was_offered(fresh, rules, choices):
    vocabulary, chance = referees_vocabulary(fresh(rules)), random.Random(3)
    choices = choices | {
        "target": [9, 13],
        "dm": [-2, 3],
        "harder": [-1, 2],
        "secret": [True],
        "granted": [True],
    }
    for _ in range(300):
        terms = Terms.of(**{term: chance.choice(choices[term]) for term in chance.sample(sorted(choices), 3)})
        rule = Rule("", terms, words=chance.choice(("", "no drone, -1 tonight")))
        verdict = read_verdict(written := write_verdict(rule, vocabulary), vocabulary)
        allowed = {"asset_denied": False} if "asset" in terms.own else {}
        meant = structs.replace(rule, terms=Terms(own=allowed, fails=terms.granted and False) | terms)
        assert (verdict.rule, verdict.unsure) == (meant, ""), written


def slipped(text, chance):
    """With two letters swapped, one lost, or a word from elsewhere."""
    at = chance.randrange(1, len(text) - 1)
    stray = chance.choice(
        ("twice", "vs 8", "2d6", "Guns", "the drone", "Gus", "Hard", "Pilot +2", "overload")
    )
    slips = (
        text[:at] + text[at + 1] + text[at] + text[at + 2 :],
        text[:at] + text[at + 1 :],
        f"{text} {stray}",
    )
    return chance.choice(slips)


@pytest.mark.parametrize("rules", TAGS)
def test_every_offer_plays_when_it_is_accepted(fresh, rules):
    chance, offers = random.Random(4), 0
    for _ in range(40):
        table = fresh(rules)
        if rules == "crs" and chance.random() < 0.4:
            writer, mails = REF, table.rule(text := slipped(chance.choice(ANSWERS[1:]), chance))
        else:
            writer, mails = ANN, table.act(text := f"[{slipped(chance.choice(TAGS[rules]), chance)}]")
        if "refused" in mails.what and is_offer(mails.to(writer)):
            offers += 1
            assert outcome(table, table.reply(writer, mails.to(writer), "yes")), text
    assert offers >= 5
