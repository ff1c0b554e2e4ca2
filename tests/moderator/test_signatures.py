"""What of a post's ending goes to the table."""

import re

import pytest

from tests.support.party import got, party
from tests.support.table import ANN, BOB


def posted(campaign, text):
    game = party(campaign)
    return re.sub(r"(?m)^\| ", "", got(game.reply(ANN, game.thread, text), BOB))


@pytest.mark.parametrize(
    "words", ["I open the hatch.", "I open the hatch. [roll 2d6]", "[roll 2d6] The hatch!"]
)
@pytest.mark.parametrize(
    "signature",
    [
        "-- \nAnn",
        "--\nann",
        "\n-- \nAnn Smith\nHead of Sales, Acme Ltd\ntel: 555 0100 | ann@acme.example",
        "\nSent from my iPhone",
        "-- \nAnn\n\nGet Outlook for Android",
    ],
)
def test_a_short_signature_is_not_posted(campaign, words, signature):
    text = posted(campaign, f"{words}\n{signature}")
    assert "hatch" in text and ("2d6" in text) == ("2d6" in words)
    assert not set(signature.split("\n")) & set(text.split("\n")) - {""}


@pytest.mark.parametrize(
    "ending",
    [
        "--\nAnn opens the second",
        "--\nAnn\nShe opens the second.",
        "--\nAnn\nP.S. Mind The Guard",
        "--\nAnn, wounded, crawls on",
        "--\nEngine Room",
        "--\n4711",
        "Sent from the bridge",
        "sent from her phone",
        "Thanks,\nVoss",
    ],
)
def test_an_ending_that_may_be_words_is_posted(campaign, ending):
    assert ending in posted(campaign, f"I open the hatch.\n{ending}")


def test_words_between_dashes_and_a_signature_are_posted(campaign):
    text = posted(campaign, "I open the hatch.\n--\nLater, I shut it.\n-- \nAnn")
    assert "Later, I shut it." in text and text.split("\n").count("--") == 1


def test_a_tag_in_a_signature_rolls(campaign):
    assert "#1 Ana" in posted(campaign, "I open the hatch.\n-- \nAnn [roll 2d6]")


def test_words_under_a_heading_and_tags_alone_are_posted(campaign):
    assert "The lamp goes out." in posted(campaign, "[roll 2d6]\n--\nMeanwhile\n\nThe lamp goes out.")
