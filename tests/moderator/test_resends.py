"""A post that comes again with a few words about that."""

import pytest

from tests.support.party import party, question, readers
from tests.support.table import ANN, BOB, REF

SHORT = "I force the hatch. [roll 2d6]"
LONG = "Ana sets her shoulder to the hatch and heaves. [roll 2d6] Behind her the lamp gutters and goes out."
WORDS = "Ana sits down by the hatch, and tells the others about her brother."
FRAMES = [
    "2nd try, first one seems lost\n\n{}",
    "Did this get through? My phone had no signal on the train, so here it is once more: {}",
    "{}\n\n(zweiter Versuch)",
]


@pytest.mark.parametrize("frame", FRAMES)
@pytest.mark.parametrize("post", [SHORT, LONG, WORDS, " ".join([LONG, *[WORDS] * 12])], ids=len)
def test_it_is_asked_about_whatever_those_words_are(campaign, post, frame):
    game = party(campaign)
    assert BOB in readers(game.reply(ANN, game.thread, post), "hatch")
    asked = question(game.reply(ANN, game.thread, frame.format(post)), ANN, "Is this a second")
    assert BOB in readers(game.reply(ANN, asked, "post"), "hatch")
    assert len(game.log()) == 2 * post.count("[roll")


def test_no_drops_it(campaign):
    game = party(campaign)
    game.reply(ANN, game.thread, WORDS)
    asked = game.reply(ANN, game.thread, FRAMES[0].format(WORDS)).to(ANN)
    assert not game.reply(ANN, asked, "no").seen_by(BOB)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("I wait and listen.", "Nothing yet? I wait and listen."),
        (WORDS, WORDS.replace("tells the others about", "will not speak of")),
        ("I fire. [roll 2d6]", "He is still up, so I fire. [roll 2d6]"),
    ],
)
def test_a_post_that_is_only_like_the_last_goes_through(campaign, first, second):
    game = party(campaign)
    game.reply(ANN, game.thread, first)
    assert game.reply(ANN, game.thread, second).table


def test_the_same_words_go_through_for_others_or_in_answer_to_something_newer(campaign):
    game = party(campaign)
    assert readers(game.post(ANN, WORDS, to=BOB, Cc="game@example.org"), "brother") >= {REF}
    told = game.reply(ANN, game.thread, f"So: {WORDS}").table
    asked = game.reply(BOB, told, "Bo did not hear that.").table
    assert game.reply(ANN, asked, f"Once more, then. So: {WORDS}").table


def test_words_that_were_posted_on_an_offer_are_known_too(campaign):
    game = party(campaign)
    assert BOB in readers(game.reply(ANN, game.post(ANN, WORDS).to(ANN), "post"), "brother")
    question(game.reply(ANN, game.thread, FRAMES[0].format(WORDS)), ANN, "Is this a second post")
