"""The referee's words that go beyond the one request, or change a roll that has been made."""

import pytest

from tests.support.party import party, question, readers
from tests.support.table import ANN, BOB, REF

OPENING = f"""[sheet Fin, player {ANN}, ability Hacker]
[sheet Gus, player {BOB}, ability Engineer]
[post][scene Reactor]
[meter Overload, size 30, TN 12]
The core glows.[/post]"""


@pytest.fixture
def game(campaign):
    game = campaign(rules="crs")
    thread = game.referee(OPENING).table
    game.reply(ANN, thread, "Fin types.\n[task Overload, ability Hacker]")
    game.request = game.reply(BOB, thread, "Gus heaves.\n[task Overload, ability Engineer]").to(REF)
    return game


def rolled(game):
    return {each["character"]: (each["modifier"], each["target"]) for each in game.log()}


@pytest.mark.parametrize("answer", ["All good, roll them", "all fine"])
def test_all_good_settles_one_request_and_brings_back_the_other(game, answer):
    again = game.reply(REF, game.request, answer).to(REF)
    assert rolled(game) == {"Gus": (3, 12)} and "Ruling 1: Fin" in again.subject
    game.reply(REF, again, "ok")
    assert rolled(game) == {"Gus": (3, 12), "Fin": (3, 12)}


@pytest.mark.parametrize(
    "answer", ["Both fine, but give Fin an extra +1 for the leverage", "ok, and give Fin +1 for the idea"]
)
def test_a_bonus_goes_to_whoever_is_given_it(game, answer):
    game.reply(REF, game.request, answer)
    assert rolled(game) == {"Gus": (3, 12), "Fin": (4, 12)}


def test_an_offer_says_that_a_named_bonus_replaces_the_suggested_one(game):
    assert "replaces the suggested one" in game.reply(REF, game.request, "+1").to(REF).text


@pytest.mark.parametrize(
    ("words", "amended"),
    [
        ("Sorry Bob, my mistake: Gus should have had action +3 on that roll, not +1.", (4, 12)),
        ("Hang on, it was rusted. Make #2 Hard.", (3, 15)),
        ("It was rusted shut, so make 2 Hard.", (3, 15)),
    ],
)
@pytest.mark.parametrize("answer", ["yes", "post"])
def test_a_post_that_changes_a_roll_is_asked_about(game, words, amended, answer):
    results = game.reply(REF, game.request, "all ok").table
    asked = question(game.reply(REF, results, words), REF, "Does this change the roll?")
    assert readers(game.reply(REF, asked, answer), words) >= {ANN, BOB}
    assert rolled(game) == {"Fin": (3, 12), "Gus": amended if answer == "yes" else (3, 12)}


@pytest.mark.parametrize(
    "words",
    [
        "Gus, that roll was a hard one to watch.",
        "Room #2 is hard to find.",
        "Your roll was 14, Gus.",
        "Gus, should that roll have been Hard?",
        "Make #2 Medium, as I said.",
        "You won't make it, Gus, the climb is hard.",
        "Call it a day, Gus.",
    ],
)
def test_a_post_that_only_speaks_of_a_roll_goes_through(game, words):
    results = game.reply(REF, game.request, "all ok").table
    assert readers(game.reply(REF, results, words), words) >= {ANN, BOB}


def test_a_post_may_call_a_roll_a_success(game):
    game.dice(task=(1, 1)).dice(task=(1, 1))
    results = game.reply(REF, game.request, "all ok").table
    asked = game.reply(REF, results, "I was too harsh. A crank needs no skill, let's call #2 a success.").to(
        REF
    )
    game.reply(REF, asked, "yes")
    assert [each["outcome"] for each in game.log()] == ["failure", "success"]


def test_private_words_that_change_a_roll_are_offered_as_its_amendment(game):
    game.reply(REF, game.request, "all ok")
    game.reply(REF, game.referee("Actually it was rusted, so make 2 Hard.").to(REF), "yes")
    assert rolled(game) == {"Fin": (3, 12), "Gus": (3, 15)}


@pytest.mark.parametrize(
    ("answer", "fin", "gus"),
    [
        ("Both action +3. Gus gets an extra +1.", (4, 12), (5, 12)),
        ("all action +3, but Gus action +1", (4, 12), (2, 12)),
        ("Gus no ability, the rest action +3", (4, 12), (2, 12)),
        ("all action +3, Gus ok", (4, 12), (3, 12)),
        ("Very hard for both of them this round", (3, 18), (3, 18)),
        ("Hard for both this roll only", (3, 15), (3, 15)),
    ],
)
def test_terms_for_all_hold_beneath_those_for_one(game, answer, fin, gus):
    game.reply(REF, game.request, answer)
    assert rolled(game) == {"Fin": fin, "Gus": gus}
    assert game.scene.meters["Overload"].terms.target == 12


def test_both_among_other_words_is_offered_for_both(game):
    offer = game.reply(REF, game.request, "action +3, since the light helps both of them a lot").to(REF)
    assert not game.log()
    game.reply(REF, offer, "yes")
    assert rolled(game) == {"Fin": (4, 12), "Gus": (4, 12)}


@pytest.mark.parametrize("answer", ["send", "Sorry, that was for Bob", "Send it to Gus"])
def test_words_in_reply_to_a_settled_request_can_be_sent_to_its_player(game, answer):
    game.reply(REF, game.request, "all ok")
    told = game.reply(REF, game.request, "The tracker is in her bag, and she did not notice.").to(REF)
    assert 'to Bob alone, reply "send"' in told.text
    assert readers(game.reply(REF, told, answer), "The tracker") == {REF, BOB}


def test_narration_in_reply_to_a_settled_request_amends_nothing(game):
    game.reply(REF, game.request, "all ok")
    text = "The core goes up behind you like a second sun. Twelve sleepers, one engineer and no salvage.\n\n"
    told = game.reply(REF, game.request, f"{text}That was a hard chapter. Same pace after the holidays?").to(
        REF
    )
    assert readers(game.reply(REF, told, "post"), "second sun") >= {ANN, BOB}
    assert rolled(game) == {"Fin": (3, 12), "Gus": (3, 12)}


def test_a_post_block_turns_down_an_offer(game):
    offer = game.reply(REF, game.request, "ok, full marks").to(REF)
    mails = game.reply(REF, offer, "No, that was for the table.\n[post]The sirens stop.[/post]")
    assert readers(mails, "The sirens stop") >= {ANN, BOB} and len(game.game.rulings) == 2


@pytest.mark.parametrize(
    "answer",
    [
        "Medium for both, and tell Bob the tracks are his old captain's.",
        "Both ok and let Gus know the tracks are his old captain's",
        "Both ok, and the tracks are the old captain's, Bob.",
        "all ok. Gus knows that the tracks are his old captain's.",
    ],
)
def test_a_note_that_names_one_player_goes_to_no_other(game, answer):
    offer = game.reply(REF, game.request, answer)
    assert offer == [offer.to(REF)]
    assert readers(game.reply(REF, offer.to(REF), "yes"), "the tracks") == {REF, BOB} and len(game.log()) == 2


def test_a_note_for_several_may_answer_what_one_of_them_confided(campaign):
    game = campaign(rules="crs")
    thread = game.referee(OPENING).table
    game.reply(ANN, thread, "Fin types. [private]I took the key.[/private] [task Overload]")
    request = game.reply(BOB, thread, "Gus heaves. [task Overload]").to(REF)
    offer = game.reply(REF, request, "Both ok, and the key stays hidden in the boot.").to(REF)
    assert readers(game.reply(REF, offer, "yes"), "stays hidden") == {REF, ANN}


def test_a_note_for_nobody_in_particular_goes_to_all(game):
    assert readers(game.reply(REF, game.request, "all ok, good luck down there"), "good luck") >= {ANN, BOB}


def test_a_note_on_a_roll_that_has_been_made_is_passed_on(game):
    game.reply(REF, game.request, "all ok")
    assert readers(game.reply(REF, game.request, "2 ok, note: you know her."), "you know her") == {REF, BOB}


@pytest.mark.parametrize(
    "words", ["Actually, make that Hard for Gus, the wheel is rusted.", "Gus's heave should have been Hard."]
)
def test_a_second_thought_may_name_the_character(game, words):
    results = game.reply(REF, game.request, "all ok").table
    game.reply(REF, game.reply(REF, results, words).to(REF), "yes")
    assert rolled(game) == {"Fin": (3, 12), "Gus": (3, 15)}


def test_a_second_thought_may_answer_the_settled_request(game):
    game.reply(REF, game.request, "all ok")
    game.reply(
        REF, game.reply(REF, game.request, "Actually, make that Hard for Gus, it is rusted.").to(REF), "yes"
    )
    assert rolled(game) == {"Fin": (3, 12), "Gus": (3, 15)}


@pytest.mark.parametrize(
    "answer",
    [
        "1 ok, 2 Hard. Fin notices that his hands are shaking, that's for her eyes only",
        "Hard. Meanwhile Fin notices a voice on her own channel, nobody else does.",
        "ok to both. Fin notices a bomb under the console, Gus doesn't know",
    ],
)
def test_a_note_that_tells_of_another_player_is_offered_to_them(game, answer):
    offer = game.reply(REF, game.request, answer)
    assert offer == [offer.to(REF)]
    assert readers(game.reply(REF, offer.to(REF), "yes"), "Fin notices") == {REF, ANN}


def test_no_leaves_such_a_note_with_whoever_rolls(campaign):
    game = party(campaign)
    request = game.reply(BOB, game.thread, "Bo docks. [task Pilot, Dex]").to(REF)
    offer = game.reply(REF, request, "Difficult. Ana has the torch pointed elsewhere.").to(REF)
    assert readers(game.reply(REF, offer, "no"), "the torch") == {REF, BOB}
    assert game.log()[0]["target"] == 12


def test_a_no_in_reply_to_a_settled_request_reaches_its_player(game):
    game.reply(REF, game.request, "all ok")
    mails = game.reply(REF, game.request, "No, he has dropped his knife.")
    assert readers(mails, "No, he has dropped") == {REF, BOB}


@pytest.fixture
def asked(campaign):
    game = campaign(rules="crs")
    post = "Fin types. [private]Do I know who wrote this?[/private] [task Overload]"
    game.request = game.reply(ANN, game.referee(OPENING).table, post).to(REF)
    return game


@pytest.mark.parametrize("words", ["No. You have never seen the signature.", "Nope", "Yes, just about"])
def test_a_yes_or_no_may_only_answer_a_private_question(asked, words):
    mails = asked.reply(REF, asked.reply(REF, asked.request, words).to(REF), "yes")
    assert readers(mails, words) == {REF, ANN} and asked.game.rulings and not asked.log()


@pytest.mark.parametrize(("words", "rolls"), [("Nope", 0), ("Yes", 1)])
def test_or_it_is_the_ruling(asked, words, rolls):
    asked.reply(REF, asked.reply(REF, asked.request, words).to(REF), "no")
    assert not asked.game.rulings and len(asked.log()) == rolls


def test_beside_terms_the_answer_reaches_the_player(asked):
    mails = asked.reply(REF, asked.request, "Yes you do. Roll is Hard")
    assert readers(mails, "Yes you do") == {REF, ANN} and rolled(asked) == {"Fin": (2, 15)}


@pytest.mark.parametrize("words", ["Yes", "Yes it is", "No"])
def test_so_it_does_once_the_dice_have_fallen(asked, words):
    asked.reply(REF, asked.request, "ok")
    assert readers(asked.reply(REF, asked.request, words), f"| {words}") == {REF, ANN}


def test_a_postscript_for_another_player_is_offered_to_them(game):
    offer = game.reply(REF, game.request, "Easy. Good idea Bob!\n\nPS for Ann: the wound is a bite").to(REF)
    assert readers(game.reply(REF, offer, "yes"), "a bite") == {REF, ANN}


def test_a_modifier_goes_to_whoever_something_gives_it(game):
    game.reply(REF, game.request, "Ok for both, and the burn gives Fin -1.")
    assert rolled(game) == {"Gus": (3, 12), "Fin": (2, 12)}


def test_the_same_as_the_last_ruling_is_offered(game):
    result = game.reply(REF, game.request, "action +3").table
    game.reply(REF, question(game.reply(REF, result, "Same for Fin"), REF, "Is this your ruling"), "yes")
    assert rolled(game) == {"Gus": (4, 12), "Fin": (4, 12)}


def test_a_short_no_after_an_ok_is_offered_as_a_note(game):
    assert (
        "#1 ok, note: and no you can't"
        in game.reply(REF, game.request, "1 ok, and no you can't").to(REF).text
    )


@pytest.mark.parametrize(("answer", "modifier"), [("ok", 3), ("Oh, go ahead, action +3", 4)])
def test_a_refused_roll_may_be_allowed_after_all(game, answer, modifier):
    game.reply(REF, game.request, "no, too far")
    game.reply(REF, game.request, answer)
    assert rolled(game) == {"Gus": (modifier, 12)} and len(game.scene.turns) == 2


@pytest.mark.parametrize("since", ["[task Overload]", "[pass]", ""])
def test_a_refused_roll_stays_off_once_something_has_taken_its_place(game, since):
    off = game.reply(REF, game.request, "no").table
    if since:
        game.reply(BOB, off, f"Gus thinks again. {since}")
    else:
        game.reply(REF, game.request, "1 ok\n[next round]")
    assert "no longer stands" in game.reply(REF, game.request, "2 ok").to(REF).subject
    assert "Gus" not in rolled(game)


def test_a_remark_on_a_side_scenes_roll_stays_out_of_the_tables_mail(campaign):
    game = party(campaign)
    hold = game.referee("[scene Hold, for Bo] [post Hold]It is dark.[/post]").seen_by(BOB)[0]
    game.reply(ANN, game.thread, "Ana steers. [task Pilot, Dex]")
    request = game.reply(BOB, hold, "Bo drives. [task Pilot, Dex]").to(REF)
    mails = game.reply(REF, request, "Ana ok\nBo ok, nice thinking")
    assert readers(mails, "nice thinking") == {BOB, REF}
    assert not readers([each for each in mails if ANN in each.recipients], "nice thinking")


def test_words_beside_a_pass_in_a_private_reply_are_offered_to_the_table(game):
    told = game.referee("[tell Gus]You smell smoke.[/tell]").to(BOB)
    asked = game.reply(BOB, told, "Gus sits down, winded. [pass]").to(BOB)
    assert ANN in readers(game.reply(BOB, asked, "post"), "winded")
