"""A referee's reply that does two things, or answers a mail that asks nothing any more."""

import pytest

from tests.support.party import party, readers
from tests.support.table import ANN, BOB, REF


@pytest.fixture
def game(campaign):
    return party(campaign)


@pytest.mark.parametrize("ruling", ["1 difficult", "#1 Difficult", "all Difficult"])
def test_words_for_one_player_and_a_numbered_ruling_for_another(game, ruling):
    game.post(ANN, "[task Pilot, Dex, to dock]")
    aside = game.post(BOB, "Do I know the code?", subject="PM").to(REF)
    mails = game.reply(REF, aside, f"You remember it: 4471.\n\n{ruling}")
    assert mails.to(BOB).text.endswith("4471.\n") and game.log()[0]["target"] == 12


def test_a_numbered_line_that_is_no_ruling_stays_with_the_words(game):
    game.post(ANN, "[task Pilot, Dex, to dock]")
    aside = game.post(BOB, "What is in the safe?", subject="PM").to(REF)
    mails = game.reply(REF, aside, "You find:\n1 brass key\n2 letters")
    assert "brass key" in mails.to(BOB).text and game.log() == []


def test_words_in_reply_to_a_private_roll_go_to_its_player(game):
    report = game.dice(4, 4).post(ANN, "I bar the door. [task Easy, Pilot, Dex]", subject="PM").to(REF)
    mails = game.reply(REF, report, "The door slams. He has no idea it was you.")
    assert readers(mails, "no idea") == {REF, ANN}


def test_an_answer_to_an_old_request_is_asked_about_while_a_newer_one_waits(game):
    old = game.post(ANN, "[task Pilot, Dex, to dock]").to(REF)
    game.reply(REF, old, "ok")
    game.post(BOB, "[private][task Int, to read the log][/private]")
    mails = game.reply(REF, old, "Difficult\nIf success: It is in the safe.\nIf failure: It is wiped.")
    assert mails == [mails.to(REF)] and "which is settled" in mails.to(REF).text
    game.reply(REF, mails.to(REF), "yes")
    assert game.log()[0]["target"] == 12


def test_a_player_alone_in_a_scene_is_not_asked_about_an_aside(game):
    side = game.referee("[scene Bridge, for Ana] [post Bridge]It is dark.[/post]").seen_by(ANN)[0]
    assert readers(game.reply(ANN, side, "I look.\n\nOOC to Rhea: is there power?"), "power") == {REF, ANN}


@pytest.mark.parametrize("typed", ["[/privte]", "[rol 2d6]"])
def test_a_correction_quotes_what_was_typed(game, typed):
    text = f"[private]Hush.{typed}" + "[/private]" * ("/" not in typed)
    assert f"In {typed}:" in game.reply(ANN, game.thread, text).to(ANN).text


@pytest.mark.parametrize("task", ["[task Pilot, Dex]", "[task Easy, Pilot, Dex, uncertain]"])
def test_the_referee_sees_which_words_the_table_has_had(game, task):
    text = game.reply(ANN, game.thread, f"Ana leans in. {task} [private]Is he lying?[/private]").to(REF).text
    seen, _, unseen = text.partition("No player has seen the rest.")
    assert "Ana leans in." in seen and "Ana leans in." not in unseen
    assert "Ann, in private\n| Is he lying?" in unseen and text.count("Is he lying?") == 1


@pytest.fixture
def two_open(campaign):
    game = campaign("crs")
    game.referee(
        f"[sheet Fin Hard, player {ANN}] [sheet Gus Okafor, player {BOB}] [meter Crew, size 9, TN 12]"
    )
    game.post(ANN, "Fin makes a last dash. [task Crew]")
    game.request = game.post(BOB, "Gus holds the door. [task Crew]").to(REF)
    return game


def rolled(game):
    return {roll["character"][:3]: (roll["modifier"], roll["target"]) for roll in game.log()}


@pytest.mark.parametrize(
    ("answer", "fin", "gus"),
    [
        ("Fin ok\nGus -2", (2, 12), (0, 12)),
        ("Okafor: action +3\nFin Hard ok", (2, 12), (3, 12)),
        ("> | Fin makes a last dash.\naction +3\n\n> | Gus holds the door.\naction +1", (3, 12), (1, 12)),
        ("> Ruling 2: Gus Okafor, Crew\naction +1\n\n> 1: Fin Hard, Crew\naction +0", (0, 12), (1, 12)),
    ],
)
def test_answers_find_their_rulings_by_part_of_a_name_or_by_the_quote_above(two_open, answer, fin, gus):
    two_open.reply(REF, two_open.request, answer, quote=False)
    assert rolled(two_open) == {"Fin": fin, "Gus": gus}


def test_one_answer_under_the_whole_mail_is_for_what_it_asked(two_open):
    quoted = "".join(f"> {line}\n" for line in two_open.request.whole.splitlines())
    two_open.reply(REF, two_open.request, f"{quoted}\naction +3", quote=False)
    assert rolled(two_open) == {"Gus": (3, 12)}


@pytest.mark.parametrize(
    ("word", "scene", "meters"), [("yes", "Vault", ["Air", "Door"]), ("no", "", ["Door"])]
)
def test_sound_tags_that_were_not_sent_again_are_asked_about(game, word, scene, meters):
    first = game.referee("[scene Vault] [meter Air, size 4, timer] [meter Door, frobbed] [post]Hush.[/post]")
    again = game.reply(REF, first.to(REF), "[meter Door, size 3, Easy]")
    assert again == [again.to(REF)] and "held other tags too" in again.to(REF).text
    assert "Hush." in game.reply(REF, again.to(REF), word).table.text
    assert (game.scene.name, list(game.scene.meters)) == (scene, meters)


def test_a_sentence_in_answer_to_a_question_is_asked_for_again(game):
    asked = game.reply(ANN, game.thread, "Ana smiles.\n\nPrivate: I palm it").to(ANN)
    mails = game.reply(ANN, asked, "post it but keep the aside private please")
    assert mails == [mails.to(ANN)] and "still kept" in mails.to(ANN).text


def test_a_comparison_names_no_character(two_open):
    assert (
        "rowing as hard as I can" in two_open.post(ANN, "[task Crew, rowing as hard as I can]").to(REF).text
    )


def test_outcomes_for_a_roll_that_has_fallen_are_asked_about(game):
    old = game.post(ANN, "[task Pilot, Dex, to dock]").to(REF)
    game.dice(1, 1).reply(REF, old, "ok")
    mails = game.reply(
        REF, old, "Ok but make it hazardous\nIf success: It is safe.\nIf failure: It is wiped."
    )
    assert mails == [mails.to(REF)] and "which is settled" in mails.to(REF).text


def test_a_word_to_the_player_under_narration_is_not_posted_with_it(game):
    post = "Ana scans. [task Easy, Int, uncertain] [private]Is he lying?[/private]"
    report = game.reply(ANN, game.thread, post).to(REF)
    mails = game.reply(REF, report, "Tell: Nothing aft.\n\nIt is cold.\n\nAnd yes Ann, he is lying.")
    assert BOB in readers(mails, "It is cold") and readers(mails, "he is lying") == {REF}
    assert readers(game.reply(REF, mails.to(REF), "send"), "he is lying") == {REF, ANN}


@pytest.mark.parametrize(
    "opener", ["[tuth Scan, some]", "[truth Scan, some", f"[truth {'x' * 1100}]"], ids=len
)
def test_any_flaw_in_a_blocks_opening_tag_is_put_into_words(game, opener):
    game.referee("[set Scan, Easy, Int, uncertain]")
    mails = game.referee(f"{opener} Something aft is warm. [/truth]")
    assert mails == [mails.to(REF)] and "Nothing in your mail was done" in mails.to(REF).text
