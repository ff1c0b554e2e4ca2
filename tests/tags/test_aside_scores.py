"""Asides that no rule knows, found by their score."""

import random
import textwrap

import pytest

from pbem.tags.aside_scores import stretches
from pbem.tags.signs import Names
from pbem.tags.skimming import Skimmed
from pbem.tags.unclear_signs import name_words, sign_in
from pbem.tags.worded_asides import first_by_score
from tests.bench import prose
from tests.support.asides import names_for, samples
from tests.support.party import EVERYONE, party, question, readers
from tests.support.table import ANN, BOB, REF


def is_found(sample, names=None):
    text = textwrap.fill(sample.removeprefix("R "), 72)
    return bool(first_by_score(text, Skimmed(text), names or names_for(sample)))


@pytest.mark.parametrize(
    ("name", "least", "most"),
    [("learned_asides.txt", 0.8, 1), ("learned_table_talk.txt", 0, 0.02), ("learned_story.txt", 0, 0.005)],
)
def test_the_weights_fit_the_features_and_the_samples(name, least, most):
    found = list(map(is_found, samples(name)))
    assert least <= sum(found) / len(found) <= most


def test_a_long_story_holds_none():
    story = prose.paragraphs(random.Random(1), 1_000_000)
    assert list(filter(is_found, story)) == []


def test_any_games_names_score_alike():
    others = name_words(["Zoë", "Ingrid", "Kestrel", "Marrow"])
    names = Names(frozenset(), others, True, players=name_words(["Zoë", "Ingrid"]))
    assert is_found("Zoë, the others are not being sent this: the well is dry.", names)
    assert not is_found("Zoë, the others are waiting for your post.", names)


def test_a_name_that_is_also_a_word_counts_only_as_a_name():
    [sentence] = stretches("A fish for Cat and her cat.", names_for("R "))
    assert sentence.pieces == ["a", "fish", "for", "PLAYER", "and", "her", "cat"]


def test_a_title_before_a_surname_is_no_referee():
    [sentence] = stretches("Judge Thatcher asks the judge.", names_for(""))
    assert sentence.pieces == ["thatcher", "asks", "the", "TITLE"]


@pytest.mark.parametrize(
    "aside",
    [
        "Bob doesn't know this. Ana copies the diary.",
        "R The wrapper holds fifty credits, and I haven't told Ann.",
        "R (hide this from ann) a note says to follow the redhead",
    ],
)
def test_shutting_out_a_player_by_their_own_name_is_a_sign(aside):
    assert sign_in(aside.removeprefix("R "), names_for(aside))


def test_a_whisper_is_a_sign_even_before_speech():
    assert sign_in('For Bo only, in a whisper: "I have the key."', names_for(""))


def test_the_question_shows_the_sentence():
    text = "The lamp swings. Take this off the copy that Bob and Cat get: I keep the chip."
    assert sign_in(text, names_for(text)) == "Take this off the copy that Bob and Cat get"


@pytest.mark.parametrize(
    ("writer", "aside", "gets_it"),
    [
        (REF, "Just for Bob, the ring is a forgery.", {REF, BOB}),
        (REF, "Bob, I have left this out of the other players' copies: the ring is a forgery.", {REF, BOB}),
        (ANN, "The ring is a forgery. Please trim that sentence before the other players get it.", {REF}),
        (ANN, "Don't tell the others, but the ring is a forgery.", {REF}),
        (ANN, "Rhea only. The ring is a forgery.", {REF}),
        (ANN, "(ref: keep this one private pls) The ring is a forgery.", {REF}),
    ],
)
def test_split_keeps_it_from_the_table(campaign, writer, aside, gets_it):
    game = party(campaign)
    asked = question(
        game.reply(writer, game.thread, f"The lamp swings.\n\n{aside}"), writer, "Who is it for?"
    )
    mails = game.reply(writer, asked, "split")
    assert readers(mails, "forgery") | {writer} == gets_it | {writer}
    assert readers(mails, "The lamp swings") >= EVERYONE - {writer}
