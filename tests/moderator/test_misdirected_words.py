"""Words that would not do what their writer expects: the writer is told, and one word mends it."""

import pytest

from tests.support.party import party, readers
from tests.support.table import ANN, BOB, REF


@pytest.fixture
def game(campaign):
    return party(campaign)


@pytest.mark.parametrize("words", ["Bo: the scratches are fresh.", "Bob - the scratches are fresh."])
def test_a_referees_private_block_for_a_player_is_offered_to_them(game, words):
    mails = game.reply(REF, game.thread, f"The hatch opens.\n\n[private]{words}[/private]")
    assert set(readers(mails, "scratches")) == {REF} and ANN in readers(mails, "The hatch opens")
    assert set(readers(game.reply(REF, mails.to(REF), "send"), "scratches")) == {BOB, REF}


@pytest.mark.parametrize("words", ["You smell smoke.", "Ana and Bo smell smoke."])
def test_a_referee_is_told_that_their_private_block_reached_nobody(game, words):
    mails = game.reply(REF, game.thread, f"The hatch opens.\n\n[private]{words}[/private]")
    assert "goes to no player" in mails.to(REF).text and not readers(mails, "smoke")


def test_the_label_of_a_referees_hidden_roll_needs_no_such_word(game):
    mails = game.reply(REF, game.thread, "The hatch opens. [private]The guard: [roll 2d6][/private]")
    assert "goes to no player" not in mails.to(REF).text and len(game.log()) == 1


def test_an_aside_ends_where_the_referee_turns_to_both_players(game):
    mails = game.reply(
        REF, game.thread, "Steam rolls out.\n\nAnn only: it is a marshal.\n\nBoth of you, what now?"
    )
    assert BOB in readers(mails, "what now") and set(readers(mails, "marshal")) == {ANN, REF}


def test_everyone_as_the_subject_of_a_sentence_may_go_on_with_the_aside(game):
    assert not game.reply(
        REF, game.thread, "Steam.\n\nAnn only: a marshal.\n\nEveryone here obeys him."
    ).public


def test_words_in_a_scene_of_one_that_has_ended_are_offered_to_the_table(game):
    game.referee("[scene Galley, with Bo]")
    (ended,) = game.referee("[end scene Galley]").seen_by(BOB)
    assert "reply to one of the table's posts" in ended.text
    mails = game.reply(BOB, ended, "Bo rejoins the others in the spine.")
    assert ANN not in readers(mails, "rejoins")
    assert ANN in readers(game.reply(BOB, mails.to(BOB), "post"), "rejoins")


@pytest.mark.parametrize(
    "words", ["Wait, scratch that.", "Sorry, I don't want to roll after all", "Please ignore my last roll."]
)
@pytest.mark.parametrize(("answer", "open_rulings"), [("yes", 0), ("no", 1)])
def test_an_action_that_is_taken_back_in_words_is_offered_as_cancel(reactor, words, answer, open_rulings):
    offer = reactor.reply(ANN, reactor.act("[task Overload]").table, words).to(ANN)
    assert words in reactor.reply(ANN, offer, answer).table.text
    assert len(reactor.game.rulings) == open_rulings


@pytest.mark.parametrize(("writer", "words"), [(ANN, '"Scratch that," says Fin.'), (BOB, "Scratch that.")])
def test_speech_and_another_players_words_take_nothing_back(reactor, writer, words):
    assert words in reactor.reply(writer, reactor.act("[task Overload]").table, words).table.text


def test_a_pass_as_the_last_paragraph_needs_no_question(reactor):
    assert "Fin passes" in reactor.act("Fin gets his breath back.\n\nI'll pass this round.").table.text


@pytest.mark.parametrize(
    "words", ["Fin says:\n\nI'll pass this round.", "I'll pass this round.\n\nOr will I?"]
)
def test_a_pass_that_other_words_bear_on_is_asked_about(reactor, words):
    assert not reactor.act(words).public


@pytest.mark.parametrize(
    ("tag", "subject"), [("[help]", "How to referee"), ("[help scenes]", "Help: scenes")]
)
def test_help_needs_no_proof_since_it_goes_to_the_roster_address(game, tag, subject):
    mails = game.post(REF, f"{tag}\n\nSent from my iPhone")
    assert mails == [mails.to(REF)] and subject in mails.to(REF).subject


def test_help_proves_nothing_that_stands_beside_it(game):
    mails = game.post(REF, "[help] [post]The ship explodes.[/post]")
    assert mails == [mails.to(REF)] and "Did you send this?" in mails.to(REF).subject


@pytest.mark.parametrize("label", ["force the safe", "scan for life signs"])
def test_a_label_with_no_to_stays_whole(ship, label):
    assert f"to {label}:" in ship.act(f"[task Average, Pilot, Dex, {label}]").table.text


def test_a_question_after_a_pose_is_not_about_the_note_under_the_last_result(reactor):
    (result,) = reactor.rule("ok, note: the morphine is yours").seen_by(ANN)
    mails = reactor.reply(
        ANN, result, "Fin gives up on the console and tries to tape up the doctor's ribs. Can he?"
    )
    assert BOB in readers(mails, "tape up")
