"""No question or second mail where there is no doubt, and nothing left out of what the referee sees."""

import pytest

from tests.support.party import party, question, readers
from tests.support.reactor import REACTOR, Stage
from tests.support.table import ANN, BOB, REF
from tests.support.writers import files_of, png, send


@pytest.mark.parametrize(
    ("words", "aside", "name", "table_gets_it", "asked"),
    [
        ("Ana reads it out. Here is what her screen looks like.", "Is Bo guilty?", "a.png", True, False),
        ("I've sketched the hold.", "I keep the key.", "IMG_1.png", True, False),
        ("This is how we should stand.", "I stay near the door.", "a.png", True, False),
        ("Ana waits.", "This is where I hide it.", "a.png", False, False),
        ("Ana waits.", "My route through the vents.", "a.png", False, True),
        ("Here is the plan.", "My route through the vents.", "route.png", False, True),
        ("Here is the hold.", "I keep the key.", "secret.png", False, True),
    ],
)
def test_a_picture_goes_with_the_words_that_show_it(campaign, words, aside, name, table_gets_it, asked):
    game = party(campaign)
    text = f"{words}\n[private]{aside}[/private]"
    mails = send(game, ANN, text, files=[(name, png())], reply_to=game.thread)
    assert bool(files_of(mails.table)) == table_gets_it
    assert any(each.private for each in mails.seen_by(ANN)) == asked


@pytest.mark.parametrize(
    ("below", "table_gets_it"), [("Then she turns to face the two of them.", True), ("Ann", False)]
)
def test_a_picture_amid_the_open_words_is_theirs(campaign, below, table_gets_it):
    game = party(campaign)
    page = f'<p>Ana grins.</p><p>[private]I lie.[/private]</p><img src="cid:a.png"><p>{below}</p>'
    mails = send(game, ANN, html=page, pictures=[("a.png", png())], reply_to=game.thread)
    assert bool(files_of(mails.table)) == table_gets_it


@pytest.mark.parametrize(
    ("first", "second", "rolls"),
    [
        ("Dov begs.", "Dov bribes.", True),
        ("Ana pushes.", "Ana pulls.", True),
        ("Ana shoots again.", "Ana shouts at him.", True),
        ("Ana climsb up.", "Ana climbs up.", False),
        ("Ana clmbs up.", "Ana climbs up.", False),
    ],
)
def test_another_word_is_no_typo(campaign, first, second, rolls):
    game = party(campaign)
    game.reply(ANN, game.thread, f"{first} [roll 2d6]")
    assert bool(game.reply(ANN, game.thread, f"{second} [roll 2d6]").public) == rolls


def test_a_remark_with_a_ruling_comes_in_the_players_copy_of_the_result(campaign):
    stage = Stage(campaign, REACTOR)
    mails = stage.answer(stage.act(ANN, "[task Overload]"), "action +3, that door is heavy")
    [copy] = (each.copies[ANN] for each in mails.seen_by(ANN))
    assert "#1 Fin" in copy.text and readers(mails, "door is heavy") == {ANN, REF}
    assert readers(stage.reply(ANN, copy, "Fin mops his brow."), "mops") >= {BOB}
    under = stage.post(ANN, "> | that door is heavy\n\nThen I use my stolen jack.", reply_to=copy)
    assert readers(stage.reply(ANN, question(under, ANN, "Who is it for"), "private"), "jack") == {REF}
    question(stage.reply(ANN, copy, "Could I get round it?"), ANN, "Who is it for")


@pytest.mark.parametrize(
    "note", ["whose badge is it?", "Voss is watching. Don't tell Bob.", "only you notice it"]
)
def test_a_note_that_asks_or_is_secret_keeps_its_own_mail(campaign, note):
    stage = Stage(campaign, REACTOR)
    mails = stage.answer(stage.act(ANN, "[task Overload]"), f"ok, note: {note}")
    assert note in mails.to(ANN).text and readers(mails, note) == {ANN, REF}


def test_an_aside_is_labelled_in_a_list_of_open_rulings(campaign):
    stage = Stage(campaign, REACTOR)
    stage.reply(ANN, stage.opening.table, "Fin tries. [task Overload] [private]He is scared.[/private]")
    assert "| Fin tries.\nFor you alone:\n| He is scared.\n" in stage.board()


def test_status_lists_hits_until_they_are_applied(campaign):
    game = party(campaign)
    game.dice(1, 1, mishap=(3, 3, 3)).reply(ANN, game.thread, "[task Difficult, Pilot, Dex, hazardous]")
    status = game.referee("[status]").to(REF)
    assert "Hits that are not applied\n1: Ana, " in status.text
    before = game.character("Ana").sheet
    game.reply(REF, status, "1 ok")
    assert (
        game.character("Ana").sheet != before and "not applied" not in game.referee("[status]").to(REF).text
    )
