"""The quick ways through a text give what the thorough ones do."""

import re

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from pbem.tags import unclear_signs as signs
from pbem.tags.skimming import Skimmed, unspaced, words, words_by_line

PIECES = st.sampled_from(["The hatch, ", "it’s 2_b\n", "ZOË", "Straße ", "İ", "— ", "漢字", "\x1c", "\ud800"])
TEXTS = st.lists(PIECES | st.text(max_size=2), max_size=30).map("".join)


@settings(max_examples=300, derandomize=True)
@given(TEXTS)
def test_words_are_runs_of_letters_and_digits(text):
    by_line = [re.findall(r"[\u3040-\u9fff]|[^\W_]+", line.casefold()) for line in text.split("\n")]
    assert list(words_by_line(text)) == by_line
    assert words(text) == [word for line in by_line for word in line]
    assert unspaced(text) == "".join(text.replace("\ud800", "?").split())
    cued = [line for line, said in zip(text.split("\n"), by_line, strict=True) if {"zoë", "b"} & set(said)]
    assert Skimmed(text).lines_with({"zoë", "b"}) == "\n".join(cued)


def test_lines_are_chosen_by_whole_words_or_by_characters():
    text = "A careful step along the outer hull.\nFor the REF’s eyes\nShe nods.\n@gm hello"
    assert Skimmed(text).lines_with({"ref"}, "@|") == "For the REF’s eyes\n@gm hello"


@pytest.mark.parametrize(
    ("pattern", "cues", "characters"),
    [
        (signs._OUTRIGHT, signs._OUTRIGHT_CUES, signs._OUTRIGHT_CHARACTERS),
    ],
    ids=["outright"],
)
# Drawing from these patterns is slow and often misses, which hypothesis would report as a failure.
@settings(
    max_examples=100,
    derandomize=True,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.filter_too_much],
)
@given(data=st.data())
def test_whatever_a_sign_pattern_matches_has_one_of_its_cues(pattern, cues, characters, data):
    sign = data.draw(
        st.from_regex(pattern, fullmatch=True, alphabet=st.characters(codec="ascii") | st.sampled_from("’–—"))
    )
    assert pattern.search(Skimmed(sign).lines_with(cues, characters))
