"""An aside that leaves no doubt goes its way with no question."""

import pytest

from tests.support.party import EVERYONE, got, party, question, readers
from tests.support.table import ANN, BOB, REF


@pytest.mark.parametrize(
    "text",
    [
        "Ana smiles. (GM: I pocket the key.) She bows.",
        "Ana smiles.\n\n((Rhea: I pocket the key\nwhile Bo is busy))\n\nShe bows.",
        "Ana smiles. She bows.\n\nPS for the GM: I pocket the key while\nBo is busy.\n\nCheers,\nAnn",
    ],
)
def test_a_players_goes_to_the_referee_and_its_writer_is_told(campaign, text):
    game = party(campaign)
    mails = game.reply(ANN, game.thread, text)
    assert readers(mails, "pocket the key") == {ANN, REF} and readers(mails, "She bows") == EVERYONE
    assert "only the referee got" in got(mails, ANN)


@pytest.mark.parametrize(
    "aside",
    [
        "(Ann, for your eyes only: Bo lies.)\n\nWhat now?",
        "*(Ann only: Bo lies.)*",
        "Private to Ana: Bo lies.",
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
