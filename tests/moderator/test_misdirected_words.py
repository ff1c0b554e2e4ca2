"""Words that would not do what their writer expects: the writer is told, and one word mends it."""

import pytest

from tests.support.derelict import last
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


def test_a_reply_about_a_referees_private_block_is_not_posted(game):
    offer = game.reply(REF, game.thread, "It opens. [private]Bo: the weld is new.[/private]").to(REF)
    mails = game.reply(REF, offer, "His brother made the weld a year ago, long before the ship was lost.")
    assert ANN not in readers(mails, "brother")


def test_the_same_task_again_takes_the_place_of_the_one_that_waits(ship):
    ship.act("[task Pilot, Dex, to dock]")
    request = ship.act("On second thoughts, hasty. [task Pilot, Dex, hasty, to dock]").to(REF)
    assert "has withdrawn 1" in request.text
    ship.reply(REF, request, "all ok")
    assert len(ship.log()) == 1 and last(ship, "id") == "2"


def test_a_task_to_another_end_leaves_the_first_one_waiting(ship):
    ship.act("[task Pilot, Dex, to dock]")
    ship.act("And then the drive. [task Engineering, Edu, to mend the drive]")
    assert list(ship.game.rulings) == ["1", "2"]


@pytest.mark.parametrize(("answer", "waiting"), [("yes", ["2"]), ("no", ["1", "2"])])
def test_words_that_take_a_task_back_above_another_are_asked_about(ship, answer, waiting):
    ship.act("[task Pilot, Dex, to dock]")
    offer = ship.act("Wait, scratch that, Ana goes aft. [task Engineering, Edu, to mend the drive]").to(ANN)
    ship.reply(ANN, offer, answer)
    assert list(ship.game.rulings) == waiting


@pytest.mark.parametrize(("answer", "is_seen"), [("post", True), ("private", False)])
def test_a_new_try_in_reply_to_a_refusal_is_not_hidden_on_a_guess(reactor, answer, is_seen):
    refusal = reactor.rule("no, the console is dead").to(ANN)
    asked = reactor.reply(ANN, refusal, "Fair enough. Fin climbs the shaft. [task Damage]").to(ANN)
    assert not reactor.game.rulings
    assert (BOB in readers(reactor.reply(ANN, asked, answer), "climbs the shaft")) == is_seen
    assert len(reactor.game.rulings) == 1


@pytest.mark.parametrize(
    "words", ["Nothing from Fin this round, she's in the medbay.", "Fin's sitting this one out, she's hurt."]
)
def test_more_ways_to_pass_in_words_are_offered(reactor, words):
    assert "Fin passes" in reactor.reply(ANN, reactor.act(words).to(ANN), "yes").table.text


def test_a_signed_pass_needs_no_question_and_leaves_no_name_as_its_pose(reactor):
    passed = reactor.reply(ANN, reactor.act("").table, "Fin does nothing this turn.\n\nAnn").table.text
    assert "Fin passes" in passed and "| Ann" not in passed
    assert (
        "Gus passes" in reactor.act("Gus sits down.\n\nI'll pass this round.\n\nCheers,\nBob", BOB).table.text
    )


def test_a_referees_fresh_mail_headed_help_gets_it(game):
    mails = game.post(REF, "Hi, first time with this. How do I do rulings?", subject="Help")
    assert "How to referee" in mails.to(REF).subject


@pytest.mark.parametrize(
    "words", ["Oops. Overload is back to 12.", "Overload jumps by one as a pipe bursts.", "So, Overload +2"]
)
def test_a_referee_is_told_that_words_change_no_meter(reactor, words):
    mails = reactor.reply(REF, reactor.act("").table, words)
    assert words in mails.table.text and "only a tag changes Overload" in mails.to(REF).text
    assert "Overload: 1 of" in reactor.reply(REF, mails.to(REF), "[meter Overload, +1]").table.text


@pytest.mark.parametrize(
    "words",
    [
        "The overload shakes down two panels.",
        '"Overload is up by two," says the voice.',
        "Overload jumps by one. [meter Overload, +1]",
    ],
)
def test_story_and_a_tag_need_no_such_word(reactor, words):
    assert "only a tag" not in str(reactor.reply(REF, reactor.act("").table, words))
