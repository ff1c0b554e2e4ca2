from contextlib import suppress

import pytest

from pbem.store.model.terms import Terms
from pbem.tags.commands import RollMishap, Rule, Tell, Undo
from pbem.tags.mistake import Mistake
from pbem.tags.read.answers import read_answers
from pbem.tags.read.verdicts import read_verdict
from pbem.tags.read.yes_and_no import says_yes
from tests.support.tags import vocabulary

OK = Rule("")


def answers(text, rules="traveller", questions=()):
    found = read_answers(
        text, vocabulary(rules), frozenset({"12", "13", "H3"}), frozenset(questions), ("12",)
    )
    if any(answer.unsure for answer in found):
        raise Mistake("answer_unsure")
    return [(answer.ids, answer.command) for answer in found]


@pytest.mark.parametrize(
    ("text", "command"),
    [
        *((text, OK) for text in ("ok", "OK.", "Ok thanks", "no problem", "Hi,\n\nok!\n\nRhea", "👍")),
        ("ok\n\nSent from my iPhone", OK),
        ("ok\n-- \nRhea, a Difficult referee", OK),
        ("Difficult", Rule("", Terms(target=12))),
        ("ok but make it Difficult", Rule("", Terms(target=12))),
        ("no, make it Easy", Rule("", Terms(target=6))),
        ("Difficult\nhazardous", Rule("", Terms.of(target=12, hazardous=True))),
        ("−1", Rule("", Terms(dm=-1))),
        ("2 levels harder", Rule("", Terms(harder=2))),
        ("success", Rule("", Terms(granted=True, fails=False))),
        ("Easy. Nice pose!", Rule("", Terms(target=6), words="Nice pose!")),
        ("no, the hatch is welded", Rule("", denied=True, words="the hatch is welded")),
        ("no it is too difficult", Rule("", denied=True, words="it is too difficult")),
        ("Tell: You see\n3 guards.\n\nCheers,\nRhea", Tell("", "You see\n3 guards.")),
        ("Tell: A note.\nSent from the bridge at dawn.", Tell("", "A note.\nSent from the bridge at dawn.")),
        ("mishap", RollMishap("")),
        ("undo", Undo("")),
    ],
)
def test_one_answer(text, command):
    assert answers(text) == [((), command)]


@pytest.mark.parametrize(
    "text",
    [
        *("I am out of the office until Monday", "No longer at this address", "hmm let me think", "Dificult"),
        *("ok? not sure", "yes and no", "fine weather we have", "ok, wait for Ann", "not Difficult"),
        *("no, Formidable", "12", "ok\nor maybe harder"),
    ],
)
def test_what_could_mean_two_things_is_not_guessed(text):
    with pytest.raises(Mistake):
        answers(text)


@pytest.mark.parametrize("between", ["\n", "\n\n", ", ", "; ", " "])
def test_one_reply_settles_many(between):
    expected = [(("12",), OK), (("13",), Rule("", Terms.of(action=3, ability_bonus=1)))]
    assert answers(f"#12: ok{between}13 action +3, ability +1", "crs") == expected


def test_narration_ends_at_the_next_open_number():
    assert answers("H3 Tell: Dark.\n12 men wait.\n12, 13 ok") == [
        (("H3",), Tell("", "Dark.\n12 men wait.")),
        (("12", "13"), OK),
    ]


@pytest.mark.parametrize(
    ("text", "terms", "only_words"),
    [
        ("yes, +1", Terms(dm=1), False),
        ("They are worth +1 here", Terms(dm=1), False),
        ("No, they are poor forgeries", Terms(), True),
        ("2 of them do", Terms(), True),
    ],
)
def test_any_words_answer_a_question(text, terms, only_words):
    assert answers(text, questions=["12"]) == [((), Rule("", terms, words=text, only_words=only_words))]


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("Yes", True),
        ("yes it was me", True),
        ("no", False),
        ("ok, that was not me", None),
        ("Good morning", None),
    ],
)
def test_yes_or_no(text, meaning):
    assert says_yes(text) is meaning


@pytest.mark.parametrize(
    ("text", "likely"),
    [
        ("Difficult, Mechanic", Terms.of(target=12, skill="Mechanic")),
        ("ok, use Vacc Suit", Terms.of(skill="Vacc Suit")),
        ("ok, be careful", Terms.of(pace="cautious")),
        ("ok, 15 minimum", Terms(target=15)),
        ("Formidible, it is sheer glass", Terms(target=15)),
        ("+1 not +2", Terms(dm=1)),
        ("ok, not 12", Terms()),
        ("ok, but she can try again if it fails", Terms()),
        ("+1, not Difficult", Terms(dm=1)),
    ],
)
def test_what_may_be_a_term_is_offered_as_one(text, likely):
    verdict = read_verdict(text, vocabulary())
    assert verdict.unsure and verdict.rule.terms == likely


@pytest.mark.parametrize(
    ("text", "terms", "note"),
    [
        ("ok, one extra guard shows up", Terms(), "one extra guard shows up"),
        ("ok, good luck", Terms(), "good luck"),
        ("Difficult. How long will she stay?", Terms(target=12), "How long will she stay?"),
        ("Not going to be easy. Formidable.", Terms(target=15), "Not going to be easy."),
        ("Easy, there are only 2 guards", Terms(target=6), "there are only 2 guards"),
        ("+1 (tools), -2 (dark)", Terms(dm=-1), "+1 (tools), -2 (dark)"),
        ("Average, but -1 for the clumsy suit", Terms(target=9, dm=-1), "-1 for the clumsy suit"),
        ("ok. Yes, the lamp is lit", Terms(), "Yes, the lamp is lit"),
        ("Difficult, she's spinning pretty fast", Terms(target=12), "she's spinning pretty fast"),
        (
            "Sure, but it's a tight space so make it Difficult",
            Terms(target=12),
            "it's a tight space so make it Difficult",
        ),
        ("That's fine. Love the debt, I'll use that", Terms(), "Love the debt, I'll use that"),
        ("Not average, difficult.", Terms(target=12), ""),
        ("TN should be 14 not 12", Terms(target=14), ""),
        ("bump the DM to +2", Terms(dm=2), ""),
        ("Sorry for the long wait! Difficult.", Terms(target=12), ""),
    ],
)
def test_words_that_cannot_change_the_roll_do_not_hold_it_up(text, terms, note):
    verdict = read_verdict(text, vocabulary())
    assert (verdict.rule.terms, verdict.unsure, verdict.rule.words) == (terms, "", note)


@pytest.mark.parametrize("text", ["12 secret", "12) secret", "secret for 12", "#12: secret"])
def test_a_number_addresses_whatever_term_follows(text):
    assert answers(text) == [(("12",), Rule("", Terms(secret=True)))]


@pytest.mark.parametrize("text", ["fıne", "add fİve", "ok, fıve levels harder"])
def test_a_turkish_i_neither_refuses_nor_breaks_the_reader(text):
    with suppress(Mistake):
        assert not read_verdict(text, vocabulary()).rule.denied


def test_a_word_that_ends_in_s_after_a_target_need_not_be_what_it_counts():
    assert answers("she needs 15 as it is dark") == [((), Rule("", Terms(target=15)))]


@pytest.mark.parametrize(
    ("text", "rolls"),
    [
        ("No it doesn't, but go ahead and roll", True),
        ("No, don't roll it", False),
        ("Wait, then roll it", False),
    ],
)
def test_an_answer_to_a_question_may_bid_the_roll(text, rolls):
    assert read_verdict(text, vocabulary(), question=True).rule.only_words != rolls
