"""What of a post's ending goes to the table."""

import re

import pytest

from tests.support.party import got, party
from tests.support.table import ANN, BOB
from tests.support.writers import rich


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
        '-- \nAnn\n"No plan survives the players"',
        "-- \nAnn Whitlock (she/her)\n\nI read mail twice a day.",
        "--\nAnn Whitlock | sent between meetings",
        "-- \nAnn\n\nGet Outlook for Android",
    ],
)
def test_a_short_signature_is_not_posted(campaign, words, signature):
    text = posted(campaign, f"{words}\n{signature}")
    assert "hatch" in text and ("2d6" in text) == ("2d6" in words)
    assert not set(map(str.strip, signature.split("\n"))) & set(map(str.strip, text.split("\n"))) - {""}


@pytest.mark.parametrize("form", ["flowed", "html"])
def test_the_mark_is_known_in_any_form_of_mail(campaign, form):
    game = party(campaign)
    if form == "html":
        page = "<div>I <i>open</i> it.</div><span>-- </span><br><div>Ann<br>No plan survives.</div>"
        raw = rich(game, ANN, None, page, reply_to=game.thread)
    else:
        raw = game.write(ANN, "I open it.\n-- \nAnn\nNo plan survives.", reply_to=game.thread)
        raw = raw.replace(b"text/plain;", b"text/plain; format=flowed;")
    text = got(game.deliver(raw), BOB)
    assert "open" in text and "No plan" not in text


@pytest.mark.parametrize(
    "ending",
    [
        "--\nAnn opens the second",
        "--\nAnn\nShe opens the second.",
        "--\nAnn\nP.S. Mind The Guard",
        "--\nAnn, wounded, crawls on",
        "--\nEngine Room",
        "--\nAnn - wounded - crawls on",
        "-- \nAnn opens the second",
        "-- \nLater, I shut it.",
        "-- \nAnn\nP.S. Mind the guard.",
        "-- \nAnn\nOne.\nTwo.\nThree.\nFour.",
        "--\n4711",
        "Sent from the bridge",
        "sent from her phone",
        "Thanks,\nVoss",
    ],
)
def test_an_ending_that_may_be_words_is_posted(campaign, ending):
    assert ending.replace(" \n", "\n") in posted(campaign, f"I open the hatch.\n{ending}").replace(
        " \n", "\n"
    )


def test_words_between_dashes_and_a_signature_are_posted(campaign):
    text = posted(campaign, "I open the hatch.\n--\nLater, I shut it.\n-- \nAnn")
    assert "Later, I shut it." in text and text.split("\n").count("--") == 1


def test_a_tag_in_a_signature_rolls(campaign):
    assert "#1 Ana" in posted(campaign, "I open the hatch.\n-- \nAnn [roll 2d6]")


def test_words_under_a_heading_and_tags_alone_are_posted(campaign):
    assert "The lamp goes out." in posted(campaign, "[roll 2d6]\n--\nMeanwhile\n\nThe lamp goes out.")
