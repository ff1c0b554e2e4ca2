import random
import textwrap
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from pbem.tags.mistake import Mistake
from pbem.tags.passages import surroundings
from pbem.tags.post import FaultyTag
from pbem.tags.read.answers import read_answers
from tests.support.tags import command, read, scan, vocabulary

VERBS = ("roll", "task", "sheet", "meter", "set", "rule", "house", "tell", "truth", "post", "private", "away")
PIECES = (
    *'[[[]]]/,,:-+*`"\
²٣İſ',
    *VERBS,
    *("((", "))", "OOC:", "2d6", "d%", "0d0", "4d6kh3", "3", "99999", "Difficult", "Dex", "Pilot-2", "vs"),
    *("to", "as", "with", "for", "min", "TN", "action", "ability", "size", "4/6", "ok", "no", "Tell:"),
)
soup = st.lists(st.sampled_from(PIECES) | st.just(" ") | st.text(max_size=2), max_size=25).map("".join)
tags = st.tuples(st.sampled_from(VERBS), soup).map(lambda pair: "[{} {}]".format(*pair))
quick = settings(max_examples=400, derandomize=True, deadline=None, database=None)


@quick
@given(soup | tags, st.sampled_from(["traveller", "crs"]), st.booleans())
def test_any_text_gives_commands_or_our_own_mistakes(text, rules, referee):
    marks = scan(text)
    edges = [edge for mark in marks for edge in (mark.start, mark.end)]
    assert edges == sorted(edges) and all(0 <= edge <= len(text) for edge in edges)
    for tag in read(text, rules, referee).tags:
        assert not isinstance(tag, FaultyTag) or isinstance(tag.mistake.correct(tag.tag), str)
    with suppress(Mistake):
        read_answers(text, vocabulary(rules), frozenset({"3"}), frozenset(), ("3",))


@quick
@given(soup, soup)
def test_private_words_never_stay_in_the_prose_of_a_sound_post(before, after):
    reading = read(f"{before} [private] SWORDFISH [/private] {after}")
    assert (
        not reading.blocks_sound
        or reading.orders != reading.tags
        or "SWORDFISH" not in reading.prose + reading.posted
    )


def test_order_case_and_wrapping_make_no_difference():
    clauses = ["Difficult", "Pilot-2", "Dex 8", "10 min", "cautious", "hazardous", "+1", "up to 3 tries"]
    expected = command(f"[task {', '.join(clauses)}]").terms
    chance = random.Random(1)
    for _ in range(300):
        typed = [
            chance.choice((str.lower, str.upper, str))(each) if each != "Pilot-2" else each
            for each in clauses
        ]
        chance.shuffle(typed)
        text = textwrap.fill(f"[task {', '.join(typed)}]", chance.randint(12, 70), break_on_hyphens=False)
        assert command(text).terms == expected, text


def test_a_passage_survives_rewrapping_and_cutting():
    chance = random.Random(2)
    words = [f"w{n}" for n in range(40)]
    for _ in range(100):
        at, before = chance.randint(6, 34), chance.randint(0, 6)
        whole = " ".join([*words[:at], "[roll 2d6]", *words[at:]])
        excerpt = textwrap.fill(
            " ".join([*words[at - before : at], "[Roll 2D6]", *words[at : at + 6 - before]]), 14
        )
        (known,), (quoted,) = (surroundings(text, scan(text)) for text in (whole, excerpt))
        assert quoted.passages() and set(quoted.passages()) <= set(known.passages())
