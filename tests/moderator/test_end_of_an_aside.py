"""Where an aside with no closing mark ends, and the reason that its writer is given."""

import pytest

from tests.support.party import party, question, readers
from tests.support.table import ANN, BOB, REF

HEADING = "Rhea, a quick aside just for you, please don't pass this to Bob:"
ASIDE = f"{HEADING}\n\nAna works for the insurers.\n\nShe will fake an alarm."
QUOTE = "> The wreck turns end over end."


def split(campaign, text):
    game = party(campaign)
    mails = game.reply(ANN, game.thread, f"Ana eases in.\n\n{text}", quote=False)
    asked = question(mails, ANN, "Who is it for?")
    return asked, game.reply(ANN, asked, "split")


@pytest.mark.parametrize(
    "text",
    [
        f"{ASIDE}\n\nAnyway, back to the scene.\n\n{QUOTE}\n\n",
        f"{ASIDE}\n\n{QUOTE}\n\n",
        f"{ASIDE}\n\nOK, on with the story!\n\n",
        f"{ASIDE} Right, back to the game: ",
        "Rhea, just between us, she will fake an alarm. Anyway, back to the action. ",
        f"{HEADING}\n\n{QUOTE}\n\nShe will fake an alarm.\n\n{QUOTE}\n\n",
    ],
)
def test_a_quote_or_a_turn_back_to_the_story_ends_it(campaign, text):
    _, mails = split(campaign, f"{text}She watches the light.")
    assert readers(mails, "alarm") == {REF}
    assert BOB in readers(mails, "She watches the light.")
    assert "back to" not in mails.table.text


@pytest.mark.parametrize(
    "text",
    [
        f"{ASIDE}\n\nShe goes back to the scene. ",
        f"Everything below is for Rhea only:\n\nShe lies.\n\n{QUOTE}\n\n",
    ],
)
def test_it_runs_on_otherwise(campaign, text):
    assert readers(split(campaign, f"{text}She hides the recorder.")[1], "recorder") == {REF}


def test_the_reason_is_more_than_a_name(campaign):
    assert f'holds "{HEADING[:-1]}"' in split(campaign, ASIDE)[0].text
