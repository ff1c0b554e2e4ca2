"""Our questions take one word, and people answer them in sentences."""

import random

import pytest

from tests.support.party import EVERYONE, party, question, readers
from tests.support.table import ANN, BOB, REF


@pytest.fixture
def game(campaign):
    return party(campaign, extra="posts_per_hour = 1000\n")


def aside(game, n=0):
    return game.reply(ANN, game.thread, f"Ana counts {n} doors.\n\nPS - Keeper only - I pocket the key.").to(
        ANN
    )


@pytest.mark.parametrize(
    ("answer", "post", "key"),
    [
        ("Keep the PS for Rhea and post the rest.", True, False),
        ("Yes, just the bit in brackets is for Rhea.", True, False),
        ("Keep the bracket private", True, False),
        ("yes", True, False),
        ("split, as always :)\nAnn x", True, False),
        ("Post it, that's only a joke", True, True),
        ("Share it with the other players", True, True),
        ("Hi,\nyep, split. Ta!\n\nAnn", True, False),
        ("All of it to the whole table please", True, True),
        ("Could you send it to everyone? Thanks. A", True, True),
        ("Keep the whole thing between me and the referee.", False, False),
        ("No, drop it. I'll write it again tonight.", False, False),
    ],
)
def test_a_sentence_that_says_only_the_answer_is_taken(game, answer, post, key):
    mails = game.reply(ANN, aside(game), answer)
    assert not any("One word" in each.subject for each in mails)
    assert (BOB in readers(mails, "counts 0 doors"), BOB in readers(mails, "pocket")) == (post, key)


def test_no_answer_is_taken_with_words_that_could_narrow_it_or_would_be_lost(game):
    answers = ["split", "Post it", "yes, split it please", "Send it to everyone", "private", "post the rest"]
    more = [
        *(
            "the doors are secret too",
            "but not the doors",
            "minus the key",
            "Ana waves Bo forward",
            "only to Bob",
        ),
        *(
            "I run for it, knife out",
            "leave out the last line",
            "except the PS",
            "does Bob see it?",
            "not to him",
        ),
    ]
    chance = random.Random(3)
    asked = aside(game)
    for _ in range(25):
        game.now += 3600
        reply = chance.choice((", ", ". ", "\n", "\n\n", " - ")).join(
            (chance.choice(answers), chance.choice(more))
        )
        question(game.reply(ANN, asked, reply), ANN, "One word")


@pytest.mark.parametrize(
    "answer", ["That's what I meant, thanks.", "I did mean Pilot", "Yes sorry, long day"]
)
def test_a_yes_may_repeat_the_offer_or_excuse_the_slip(game, answer):
    offer = game.reply(ANN, game.thread, "Ana steers. [task Average, Pilto, Dex]").to(ANN)
    assert "Ana steers." in game.reply(ANN, offer, answer).table.text and len(game.log()) == 1


@pytest.mark.parametrize(
    "answer", ["Yes, Int", "Yes. Sorry, she hauls on the stick", "Yes, sorry, wait for Bo"]
)
def test_a_yes_with_anything_else_rolls_nothing(game, answer):
    offer = game.reply(ANN, game.thread, "Ana steers. [task Average, Pilto, Dex]").to(ANN)
    assert not game.reply(ANN, offer, answer).public and not game.log()


def test_the_first_post_may_be_asked_for_by_that_name(game):
    offer = game.reply(ANN, game.thread, "Ana steers for the dock. [task Average, Pilot, Dex").to(ANN)
    asked = game.reply(ANN, offer, "Sorry, clumsy of me.\n[task Average, Pilot, Dex]").to(ANN)
    assert "Ana steers" in game.reply(ANN, asked, "Yes, use my first post please.").table.text


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("Oops, yes that was meant for Bob alone", {BOB, REF}),
        ("Just Bob.", {BOB, REF}),
        ("Make it public", EVERYONE),
        ("yeah put it on the table thread", EVERYONE),
        ("I wanted it posted", EVERYONE),
        ("Send them to the whole table.", EVERYONE),
    ],
)
def test_words_that_went_to_nobody_go_where_the_sentence_says(game, answer, expected):
    request = game.reply(BOB, game.thread, "Bo steers. [task Pilot, Dex]").to(REF)
    game.reply(REF, request, "ok")
    asked = game.reply(REF, request, "The valve has been filed through.").to(REF)
    assert readers(game.reply(REF, asked, answer), "filed through") | {REF} == expected
    assert len(game.log()) == 1


@pytest.fixture
def offer(game):
    request = game.reply(BOB, game.thread, "Bo steers. [task Pilot, Dex]").to(REF)
    return game.reply(REF, request, "Difficult, this is fast talk").to(REF)


@pytest.mark.parametrize("answer", ["Yes, and give him +1", "Indeed. +1"])
def test_terms_after_a_yes_go_on_top_of_the_offer(game, offer, answer):
    mails = game.reply(REF, offer, answer)
    assert [(each["target"], each["modifier"]) for each in game.log()] == [(12, 4)]
    assert BOB in readers(mails, "fast talk")


@pytest.mark.parametrize(("answer", "target"), [("yes", 12), ("no", 9)])
@pytest.mark.parametrize("terms", ["ok, +1", "+1 as well"])
def test_terms_without_a_plain_yes_may_begin_the_ruling_anew(game, offer, terms, answer, target):
    game.reply(REF, question(game.reply(REF, offer, terms), REF, "Is this what"), answer)
    assert [(each["target"], each["modifier"]) for each in game.log()] == [(target, 4)]


def test_a_question_about_an_offer_reaches_no_player_and_leaves_it_standing(game, offer):
    again = question(game.reply(REF, offer, "Will he see the note?"), REF, "One word")
    game.reply(REF, again, "yes")
    assert [each["target"] for each in game.log()] == [12]


def test_a_no_that_is_about_the_offer_is_not_offered_as_a_refusal(game, offer):
    assert "no roll" not in game.reply(REF, offer, "No, only Ana should get that").to(REF).text


@pytest.mark.parametrize(
    ("answer", "lamp"),
    [("Short - just that one line is for Ann", EVERYONE), ("split, only Ann gets that bit", {ANN, REF})],
)
def test_of_two_ways_to_part_a_post_only_its_word_chooses_one(game, answer, lamp):
    asked = game.reply(REF, game.thread, "It is shut.\n\nAnn only: Bo lies.\n\nThe lamp goes out.").to(REF)
    for unclear in ("yes", "Everything to the table except the line for Ann", "Yes, that's just for Ann"):
        question(game.reply(REF, asked, unclear), REF, "One word")
    assert readers(game.reply(REF, asked, answer), "lamp") | {REF} == lamp


def test_an_aside_goes_to_nobody_but_the_player_who_was_shown(game):
    asked = game.reply(REF, game.thread, "It is shut.\n\nPS for Ann: Bo lies. Bob doesn't see this.").to(REF)
    question(game.reply(REF, asked, "Yes, that's just for Cat"), REF, "One word")
    assert readers(game.reply(REF, asked, "Yes, that's just for Ann"), "Bo lies") == {ANN, REF}


def test_words_after_a_yes_that_are_about_the_offer_join_no_note(game, offer):
    assert "Nothing was changed" in game.reply(REF, offer, "Yes, but let Ann see that too").to(REF).subject
