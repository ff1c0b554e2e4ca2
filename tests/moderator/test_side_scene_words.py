"""The referee's words for a side scene, in a mail that goes to more people."""

import pytest

from tests.support.party import EVERYONE, party, question, readers, shared
from tests.support.table import ANN, BOB, REF

OPENING = """The reactor steadies.

[scene Corridor]
The lights fail.

[scene Tank, for Bo]
[meter Hatch, size 3]
{}"""


def answer(game, text, word, parent=None):
    asked = question(game.reply(REF, parent or game.thread, text), REF, "Who is it for?")
    return game.reply(REF, asked, word)


@pytest.mark.parametrize(
    "words",
    [
        "Bo, you slip back alone. A face is at the porthole.",
        "It is dark here.\n\nA face is at the porthole.",
        "[roll 2d6 porthole]",
        "The rest of you is numb, but your hand finds the porthole.",
        "It is dark here.\n\nEveryone on the drowned deck is at the porthole.",
        "It is dark.\n[tell Ana]You hear him go.[/tell]\nA face is at the porthole.",
    ],
)
def test_words_under_a_side_scenes_tag_are_split_off(campaign, words):
    mails = answer(party(campaign), OPENING.format(words), "split")
    assert readers(mails, "porthole") == {REF, BOB}
    assert readers(mails, "The lights fail") >= EVERYONE - {REF}


@pytest.mark.parametrize("rest", ["Ana, the ladder is yours.", "The rest of you find the ladder."])
def test_words_to_the_others_end_them(campaign, rest):
    mails = answer(party(campaign), OPENING.format(f"A face is at the porthole.\n\n{rest}"), "split")
    assert readers(mails, "porthole") == {REF, BOB}
    assert readers(mails, "ladder") >= EVERYONE - {REF}


def test_short_and_post_send_more_to_the_table(campaign):
    text = OPENING.format("A face is at the porthole.\n\nA siren sounds.")
    mails = answer(party(campaign), text, "short")
    assert readers(mails, "porthole") == {REF, BOB}
    assert "siren" in mails.table.text


def test_post_sends_all_of_it(campaign):
    assert "porthole" in answer(party(campaign), OPENING.format("A porthole."), "post").table.text


def test_a_faulty_tag_keeps_its_words_from_the_table_too(campaign):
    game = party(campaign)
    text = "Dust falls.\n\n[scene Tank, for Boo]\nA face is at the porthole."
    mails = game.reply(REF, answer(game, text, "split").to(REF), "[scene Tank, for Bo]")
    assert readers(mails, "porthole") == {REF, BOB}


@pytest.mark.parametrize(
    "words",
    [
        "Bo, the porthole cracks.",
        "Bob: you see the porthole crack.",
        "The porthole cracks. What do you do, Bo?",
        "[scene Tank]\nThe porthole cracks.",
        "[meter Hatch +1]\nThe porthole cracks.",
    ],
)
def test_words_for_a_running_side_scene_are_split_off(campaign, words):
    game = party(campaign)
    game.referee("[scene Tank, for Bo]\n[meter Hatch, size 3]")
    assert readers(answer(game, f"Dust falls.\n\n{words}", "split"), "porthole") == {REF, BOB}


@pytest.mark.parametrize(
    "words",
    [
        "Dust falls. Bo is nowhere to be seen.",
        "Ana and Bo, you hear dust fall.",
        'Dust falls. "Bo, where are you?" calls the mate.',
        "[end scene Tank]\nBo, you come back in a cloud of dust.",
        "Dust falls.\n\n[scene Vault, for Cy]\n[post Vault]It is cold.[/post]\n\n-- \nRhea",
    ],
)
def test_words_for_the_table_go_straight_through(campaign, words):
    game = party(campaign)
    game.referee("[scene Tank, for Bo]")
    assert ANN in readers(game.reply(REF, game.thread, words), "ust")


def test_in_their_own_scene_a_character_is_spoken_to_freely(campaign):
    game = party(campaign)
    game.referee("[scene Vault, for Bo]")
    opened = game.referee("[scene Tank, for Bo and Cy]").seen_by(BOB)[0]
    assert BOB in readers(game.reply(REF, opened, "Bo, the porthole cracks."), "porthole")


def test_words_that_lead_up_to_a_side_scene_with_its_own_block_go_through(campaign):
    game, scene = party(campaign), "[scene Tank, for Bo]\n[post Tank]A face is at the porthole.[/post]"
    mails = game.reply(REF, game.thread, f"A door bangs. Bo, you are near enough to follow.\n\n{scene}")
    assert readers(mails, "A door bangs") >= EVERYONE - {REF} and readers(mails, "porthole") == {REF, BOB}
    game = party(campaign)
    question(game.reply(REF, game.thread, f"{scene}\n\nBo, it is the purser."), REF, "Who is it for?")


def test_a_roll_in_a_side_scene_cannot_name_the_tables_meter(reactor):
    mails = reactor.referee("[scene Medbay, for Fin] [post Medbay]It is cold.[/post]")
    told = reactor.reply(ANN, shared(mails), "She types.\n[task Overload, ability Hacker]").to(ANN)
    assert "a roll in Medbay cannot move it" in told.text and not reactor.game.rulings
    reactor.reply(ANN, told, "[task to shed load, ability Hacker]")
    assert len(reactor.game.rulings) == 1
