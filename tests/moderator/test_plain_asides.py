"""An aside that leaves no doubt goes its way with no question."""

import pytest

from tests.support.party import EVERYONE, got, party, question, readers
from tests.support.table import ANN, BOB, REF


@pytest.mark.parametrize(
    "text",
    [
        "Ana smiles.\n\n((Rhea: I pocket the key\nwhile Bo is busy))\n\nShe bows.",
        "Ana smiles. She bows.\n\nPS for the GM: I pocket the key while\nBo is busy.\n\nCheers,\nAnn",
        "Ana smiles. She bows.\n\n[Note to Rhea: I pocket the key.]",
        "Ana smiles. She bows.\n\n[Rhea: can I pocket the key?]",
        "Ana smiles. She bows.\n\n[Rhea only: on my way out I pocket the key while Bo's back is turned.]",
        "Ana smiles. She bows.\n\n(Note to Rhea: I pocket the key (the brass one). Don't tell Bob that.)",
        "Ana smiles.\n\n((Rhea - I pocket the key. Shh.))\n\nShe bows.",
        "Ana smiles. She bows.\n\nPS Rhea, just between us: I pocket the key. Don't tell Bob!",
        "Ana smiles. She bows.\n\n(Rhea, don't tell the others but I pocket the key)",
        "Ana smiles. She bows.\n\n(GM: could she pocket the key? Tomas taught her how.)",
        "Ana smiles.\n\n(Rhea: can I pocket the key, or is that too much?) She bows.",
    ],
)
def test_a_players_goes_to_the_referee_and_its_writer_is_told(campaign, text):
    game = party(campaign)
    mails = game.reply(ANN, game.thread, text)
    assert readers(mails, "pocket the key") == {ANN, REF} and readers(mails, "She bows") == EVERYONE
    assert "only the referee got" in got(mails, ANN)


@pytest.mark.parametrize("text", ["(GM: can I pocket the key?)", "[Rhea: I pocket the key]"])
def test_a_closed_one_may_be_the_whole_mail(campaign, text):
    game = party(campaign)
    mails = game.reply(ANN, game.thread, text)
    assert not mails.public and "pocket the key" in got(mails, REF)
    assert "Only the referee got this" in got(mails, ANN)


def test_its_label_does_not_reach_the_player(campaign):
    game = party(campaign)
    mails = game.reply(REF, game.thread, "It is shut.\n\n(Ann - privately, Bo lies.)")
    assert "| Bo lies." in got(mails, ANN)


def test_fresh_chat_that_only_sounds_private_is_offered_to_the_table(campaign):
    chat = "Side thread so I don't clutter the story: I'm away Thursday. Bob, do our two know each other?"
    assert 'Reply "post"' in party(campaign).post(ANN, chat, subject="OOC: schedules").to(ANN).text


@pytest.mark.parametrize(
    "aside",
    [
        "(Ann, for your eyes only: Bo lies.)\n\nWhat now?",
        "*(Ann only: Bo lies.)*",
        "Private to Ana: Bo lies.",
        "[Ann only: Bo lies.]",
        "[Ana only: on channel 6, Bo lies.]",
        "(Ann, you know that Bo lies. Bob doesn't need to know that.)",
        "PS Ann only - Bo lies.",
        "(Ann, for your ears only: Bo lies.)",
    ],
)
def test_the_referees_goes_to_the_player_whom_it_names(campaign, aside):
    game = party(campaign)
    mails = game.reply(REF, game.thread, f"It is shut.\n\n{aside}")
    assert readers(mails, "Bo lies") == {ANN, REF} and readers(mails, "It is shut") == EVERYONE - {REF}


@pytest.mark.parametrize(
    "text",
    [
        "Ana smiles.\n\nGM: I pocket the key.\n\nIt goes in her boot.",
        "Ana smiles.\n\nGM: I pocket the key.\nShe bows.",
        "Ana smiles.\n\nGM: I pocket the key.\n[roll 2d6]",
        "Ana pockets the key. (Rhea: I don't want Bo to see that.)",
        "Ana pockets the key.\n\nGM: I want the paragraph above kept from Bo.",
        "Ana smiles.\n\nKeeper: I pocket the key.",
        "Ana smiles. (GM: I pocket the key.)\n\nPsst Bo, run.",
        "Ana smiles.\n\nBo only: I pocket the key.",
        "Ana pockets the key.\n\n(Rhea, don't tell Bob. She has plans for it.)",
        "Ana pockets the key. (Rhea: Bob shouldn't know, she has plans for it.)",
        "Ana smiles.\n\nRhea, I pocket the key.",
        "Ana holds the door.\n(Secretly she's memorising the code.)",
    ],
)
def test_one_whose_words_or_readers_are_in_doubt_is_asked_about(campaign, text):
    game = party(campaign)
    question(game.reply(ANN, game.thread, text), ANN, "Who is it for")


@pytest.fixture
def request_for_bo(campaign):
    game = party(campaign)
    return game, game.reply(BOB, game.thread, "Bo steers. [task Pilot, Dex]").to(REF)


@pytest.mark.parametrize(
    "words",
    [
        "Difficult. Ann only - you see Bo pocket a chip",
        "Difficult. Just for Ana: you see Bo pocket a chip",
        "Difficult, and tell Ann privately that she may see Bo pocket a chip",
    ],
)
def test_private_words_for_another_player_go_beside_a_ruling(request_for_bo, words):
    game, request = request_for_bo
    assert readers(game.reply(REF, request, words), "pocket a chip") == {ANN, REF}
    assert [each["target"] for each in game.log()] == [12]


@pytest.mark.parametrize(
    "words",
    [
        "ok. Ann only: Difficult",
        "ok, and tell Ana privately what you found",
        "ok, and tell Ana the code if she asks",
        "ok. Ann only: you see it.\n\nThe lamp goes out.",
    ],
)
def test_such_words_are_offered_if_they_may_be_something_else(request_for_bo, words):
    game, request = request_for_bo
    question(game.reply(REF, request, words), REF, "Is this what you meant")


def test_a_reply_to_the_receipt_stays_private(campaign):
    game = party(campaign)
    receipt = game.reply(ANN, game.thread, "Ana smiles. (Rhea: I wipe the log.)").to(ANN)
    assert readers(game.reply(ANN, receipt, "Good. She wipes the camera too."), "camera") == {REF}


@pytest.mark.parametrize(
    "aside",
    [
        "(Bo knows the man. Up to you whether you let on, Bob.)",
        "[Bo knows the man. Ann doesn't know you know.]",
        "Ann: only Ana can hear the beacon.\n\nBob: Bo knows the man.",
    ],
)
def test_the_referees_you_is_offered_to_the_player_whom_it_means(campaign, aside):
    game = party(campaign)
    asked = question(game.reply(REF, game.thread, f"It is shut.\n\n{aside}"), REF, "Who is it for")
    assert readers(game.reply(REF, asked, "split"), "knows the man") == {BOB, REF}


def test_a_firms_notice_under_a_signature_is_no_aside(campaign):
    game = party(campaign)
    notice = (
        "--\nAnn Reed | Reed Plumbing\nThis email is private and confidential, and for the addressee only."
    )
    assert game.reply(ANN, game.thread, f"Ana bows.\n\n{notice}").table.text.strip().endswith("Ana bows.")


@pytest.mark.parametrize(("answer", "expected"), [("post", EVERYONE - {REF}), ("send", {BOB, REF})])
def test_narration_in_reply_to_an_aside_is_offered_to_the_table(campaign, answer, expected):
    game = party(campaign)
    copy = game.reply(BOB, game.thread, "Bo knocks. (GM: I draw my pistol.)").to(REF)
    asked = question(game.reply(REF, copy, "The lock opens. Over to you both."), REF, "went to nobody")
    assert readers(game.reply(REF, asked, answer), "lock opens") | {REF} == expected | {REF}


def test_such_narration_keeps_its_own_aside_apart(campaign):
    game = party(campaign)
    copy = game.reply(BOB, game.thread, "Bo knocks. (GM: I draw my pistol.)").to(REF)
    asked = game.reply(REF, copy, "The lock opens.\n[Bob only: it is a trap.]\nDust drifts out.").to(REF)
    mails = game.reply(REF, asked, "split")
    assert readers(mails, "a trap") == {BOB, REF} and ANN in readers(mails, "Dust drifts")


@pytest.mark.parametrize(
    "reply",
    [
        "It is yours.\n\nAnn - privately, Ana sees a photograph.",
        "It is yours. Both of you give me a roll.",
        "It is yours.\n\n" + "The hull turns below, and frost drifts from the lock. " * 5,
    ],
)
def test_a_reply_to_the_referees_only_copy_of_a_post_may_be_for_others(campaign, reply):
    game = party(campaign)
    copy = game.reply(BOB, game.thread, "Bo knocks. (GM: I take the cell.)").to(REF)
    assert readers(game.reply(REF, copy, reply), "It is yours") == {REF}
    assert readers(game.reply(REF, copy, "Take it, Bob."), "Take it") == {BOB, REF}


def test_with_nothing_left_to_rule_the_referee_narrates_in_reply_to_the_result(request_for_bo):
    game, request = request_for_bo
    game.dice(4, 4)
    (copy,) = game.reply(REF, request, "Easy, nice idea").seen_by(REF)
    assert "nice idea" in copy.copies[REF].whole and "PRIVATE" not in copy.subject
    mails = game.reply(REF, copy, "The lock opens. What do you do?")
    assert ANN in readers(mails, "lock opens") and not readers(mails, "nice idea")


def test_words_out_of_character_are_headed_with_the_players_name(campaign):
    game = party(campaign)
    assert game.reply(ANN, game.thread, "OOC: what a scene!").table.text.startswith("Ann\n")
    assert game.reply(ANN, game.thread, "OOC: what fun.\n\nAna bows.").table.text.startswith("Ana\n")
