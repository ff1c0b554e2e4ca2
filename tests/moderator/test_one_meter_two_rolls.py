"""The referee's own words while Gus's roll, #1, and then Fin's, #2, wait on the same meter."""

from email import message_from_bytes, policy

import pytest

from tests.support.party import readers
from tests.support.table import ANN, BOB, REF, Campaign


@pytest.fixture
def game(tmp_path):
    game = Campaign(tmp_path, "crs")
    thread = game.referee(
        f"[sheet Fin, player {ANN}, ability Hacker]\n[sheet Gus, player {BOB}, ability Brawler]\n"
        "[scene Reactor]\n[meter Overload, size 8, TN 12, wins]\n[post] The core whines. [/post]"
    ).public[0]
    game.reply(BOB, thread, "Gus heaves. [task Overload, ability Brawler]")
    anns = "Fin types. [task Overload, ability Hacker]\n\n[private] Is Isa on the list? [/private]"
    game.request = game.reply(ANN, thread, anns).to(REF)
    yield game
    game.close()


def rule(game, words):
    return game.reply(REF, game.request, words)


def targets(game):
    return {each["character"]: each["target"] for each in game.log()}


@pytest.mark.parametrize(
    ("words", "expected", "stands"),
    [
        ("Fin ok. Gus's is hard", {"Gus": 15, "Fin": 12}, 12),
        ("Make Fin's Hard, it is rusted solid. Gus's is fine as it is.", {"Gus": 12, "Fin": 15}, 12),
        ("1 TN 15\n2 ok", {"Gus": 15, "Fin": 15}, 15),
        ("Both hard", {"Gus": 15, "Fin": 15}, 15),
    ],
)
def test_a_target_stands_unless_another_roll_is_let_pass_by_name(game, words, expected, stands):
    rule(game, words)
    assert targets(game) == expected
    assert game.game.table_scene.meters["Overload"].terms.target == stands


@pytest.mark.parametrize(("tn", "is_told"), [(12, True), (15, False)])
def test_a_target_that_is_only_said_to_stand_brings_a_notice(game, tn, is_told):
    rule(game, "1 TN 15")
    mails = game.referee(f"[post]Overload is still TN {tn} for everything else.[/post]")
    assert any("only a tag changes Overload" in each.text for each in mails) == is_told


@pytest.mark.parametrize(
    "words",
    [
        "Thinking about it, Gus's heave should have had action +3.",
        "I mean #1. Give it action +3 instead of +2.",
    ],
)
def test_a_correction_may_be_for_another_roll_that_the_request_shows(game, words):
    request = rule(game, "1 ok\n2 not yet").to(REF)
    game.reply(REF, request, "ok")
    assert "Action 3 + Brawler" in game.reply(REF, game.reply(REF, request, words).to(REF), "yes").table.text


def test_a_mended_action_keeps_its_aside_under_its_own_heading(game):
    game.referee("[sheet Fin, ability Hacker, ability Pilot]")
    assert "| Fin types.\nFor you alone:\n| Is Isa" in game.post(ANN, "[mend ability Pilot]").to(REF).text


def test_a_correction_that_names_one_of_two_rolls_is_offered_as_an_amendment(game):
    results = rule(game, "1 TN 15\n2 ok").seen_by(REF)[0]
    asked = game.reply(REF, results, "Sorry, I only meant Gus's. Fin's should be TN 12, so she makes it.")
    game.reply(REF, asked.to(REF), "yes")
    assert targets(game) == {"Gus": 15, "Fin": 12}


def test_so_is_one_beside_a_ruling(game):
    rule(game, "1 TN 15")
    game.reply(REF, rule(game, "Make it 12. And change 1 to TN 12 too").to(REF), "yes")
    assert targets(game) == {"Gus": 12, "Fin": 12}


@pytest.mark.parametrize("answer", ["yes", "ok +3 then", "yes, and TN 13"])
def test_a_bonus_past_its_limit_is_offered_at_the_limit_and_keeps_the_narration(game, answer):
    offer = rule(game, "+4 action. If she makes it, the rods drop. Otherwise the lever shears off.").to(REF)
    game.dice(1, 2)
    told = game.reply(REF, offer, answer).table.text
    assert "Action 3" in told and "the lever shears off" in told


def test_a_late_answer_to_a_private_question_goes_to_its_player(game):
    rule(game, "ok")
    mails = rule(game, "Oops forgot your question. Yes, she's on the list. Marked deceased, but seen today")
    assert readers(mails, "Marked deceased") == {ANN, REF}
    assert "rolled already" not in mails.to(REF).text


def test_the_reason_for_a_modifier_of_both_goes_to_both(game):
    assert readers(rule(game, "ok both. It's dark so -1 each"), "dark") >= {ANN, BOB}
    assert len(game.log()) == 2


@pytest.mark.parametrize(
    "words",
    [
        "Fine. Here's the core, show them both",
        "ok. Picture of the core attached, for both players.",
        "Fine. Plan of the core attached, show it to both of them please.",
    ],
)
def test_a_file_that_is_shown_to_both_is_posted(game, words):
    told = rule(game, words).table.text
    assert "the core" in told and "both" not in told


def test_a_total_that_is_enough_is_no_ruling_of_that_number(game):
    report = game.post(ANN, "[private] Where was it used? [roll 2d10] [/private]").to(REF)
    assert readers(game.reply(REF, report, "11 is enough. It was used on the hatch"), "on the hatch") == {
        ANN,
        REF,
    }


def test_words_under_the_name_of_a_player_whose_roll_is_made_go_to_them(game):
    rule(game, "all ok")
    assert readers(rule(game, "Ann - the PIN is on the back of the badge."), "the PIN") == {ANN, REF}


def test_notes_below_the_rulings_are_offered_to_the_one_who_asked(game):
    held = rule(game, "2 ok\n1 ok but -1 for the arm\n\nThe list has her name and badge number.").to(REF)
    assert readers(game.reply(REF, held, "send"), "badge number") == {ANN, REF}


@pytest.mark.parametrize(
    "answer", ["for Bob", "No, it's for Bob", "No, that was for Gus, he's the one who asked."]
)
def test_kept_words_can_be_sent_to_another_player(game, answer):
    held = rule(game, "1 ok\n2 ok\n\nThe list has her name and badge number.").to(REF)
    mails = game.reply(REF, held, answer)
    assert readers(mails, "badge number") == {BOB, REF} and not mails.seen_by(ANN)


def test_a_longer_word_on_whom_they_are_for_reaches_no_player(game):
    held = rule(game, "1 ok\n2 ok\n\nThe list has her name and badge number.").to(REF)
    mails = game.reply(REF, held, "No, that was for the other one, and not before the alarm has gone off")
    assert {address for each in mails for address in each.recipients} == {REF}


def test_an_answer_under_a_quoted_aside_is_offered_to_its_writer(game):
    game.reply(REF, game.request, "2 ok")
    gus = rule(game, "1 not yet").to(REF)
    game.reply(REF, gus, "ok")
    held = game.reply(REF, game.request, "> | Is Isa on the list?\n\nMissed this earlier. She is there.")
    assert BOB not in readers(held, "She is there") and "to Bob" not in held.to(REF).text


def test_words_to_everyone_beside_a_ruling_are_posted(game):
    told = rule(game, "It just works. Tell everyone the door opens and Isa is standing there").table.text
    assert "| the door opens and Isa is standing there\n" in told


def test_a_note_that_seems_meant_for_all_is_held(game):
    mails = rule(game, "ok, note: the lift is stuck, so show everyone the stairs")
    assert readers(mails, "the stairs") == {REF}
    assert "the stairs" in game.reply(REF, mails.to(REF), "post").table.text


@pytest.mark.parametrize(("answer", "modifier"), [("yes", 4), ("no", 3)])
def test_a_correction_in_answer_to_a_players_plea_is_offered(game, answer, modifier):
    rule(game, "all ok")
    plea = game.post(ANN, "[private]I missed that by one. Should it not be easier?[/private]").to(REF)
    offer = game.reply(REF, plea, "Fair point. Give her another +1 on that roll, so it's a success").to(REF)
    assert readers(game.reply(REF, offer, answer), "Fair point") == {ANN, REF}
    assert [each["modifier"] for each in game.log() if each["character"] == "Fin"][-1] == modifier


def test_a_correction_that_names_its_roll_is_offered_in_answer_to_any_mail(game):
    rule(game, "all ok")
    offer = game.reply(REF, game.referee("[status]").to(REF), "Change roll 2 to action +3 please").to(REF)
    assert "Action 3 + Hacker" in game.reply(REF, offer, "yes").table.text


@pytest.mark.parametrize(
    "reply",
    [
        "2 ok\n1 ok\n\nFor Ann only: her name heads the list.",
        "1 hard, it is rusted\n2 ok\n\nAnd yes, her name heads the list.",
        "2 ok\n1 ok\nIf success: it opens.\nIf failure: it jams.\n\nAnn, her name heads the list.",
    ],
)
def test_a_plain_answer_below_the_rulings_goes_to_the_one_who_asked(game, reply):
    assert readers(rule(game, reply), "heads the list") == {ANN, REF} and len(game.log()) == 2


def test_an_offer_shows_that_such_a_paragraph_is_theirs(game):
    offer = rule(game, "2 ok\n1 ok, full marks\n\nShe sees a tattoo. Pic attached.").to(REF)
    assert "\nTell Ann: She sees a tattoo. Pic attached.\n" in offer.text


def test_giving_it_to_her_with_no_roll_is_a_success(game):
    assert "Granted" in rule(game, "2 just give it to her, no roll").table.text


def test_next_round_in_answer_to_a_correction_means_the_round_that_has_opened_since(game):
    thread = rule(game, "2 ok").table
    correction = game.reply(ANN, thread, "Fin tries again. [task Overload]").to(ANN)
    rule(game, "1 ok")
    game.reply(ANN, correction, "[task Overload, next round]")
    assert (
        game.game.table_scene.round == 2 and len(game.game.table_scene.turns) == len(game.game.rulings) == 1
    )


@pytest.mark.parametrize(
    "reply",
    [
        "ok. The attached map shows the mole, not for everyone",
        "ok. Photo of the mole attached, bad news for both of them.",
        "ok. Map of the mole attached, too early for the players.",
        "ok. Here's the page that shows the mole, bad news for the party.",
    ],
)
def test_a_file_that_is_not_for_all_is_not_posted(game, reply):
    assert BOB not in readers(rule(game, reply), "the mole")


@pytest.mark.parametrize(
    "reply",
    [
        "2 ok\n1 ok\n\nTell Bob: the valve has been cut.\n\nAnd yes, your sister is the mole.",
        "2 ok\n1 ok\nBob, the valve has been cut.\n\nAnd yes, your sister is the mole.",
        "2 ok\n1 ok, note: the valve has been cut.\n\nAnd yes, your sister is the mole.",
        "2 ok\n1 ok\n\nAnd yes, he can use the crowbar against the mole.",
        "1 ok\n2 ok\n\nAnd yes, Isa is the mole, but she must not find that out yet.",
        "1 ok\n2 ok\n\nAnn: knows about the list now, but not that Isa is the mole.",
    ],
)
def test_a_paragraph_that_may_not_be_for_the_one_who_asked_does_not_reach_them(game, reply):
    assert ANN not in readers(rule(game, reply), "the mole")


@pytest.mark.parametrize(
    "reply",
    [
        "Ann - the PIN is 4471.\nBob - your sister is the mole.",
        "Ann - remind me to unmask the mole",
        "Must remember that Isa is the mole. No, better: her twin is.",
        "Yes, she's on the list.\n\nGus finds the mole behind the valve.",
    ],
)
def test_nor_does_such_a_late_answer(game, reply):
    rule(game, "all ok")
    assert ANN not in readers(rule(game, reply), "the mole")


@pytest.mark.parametrize("answer", ["for Bob, not yet", "Bad for Bob", "Also for Bob"])
def test_other_words_with_a_name_send_no_kept_words(game, answer):
    held = rule(game, "1 ok\n2 ok\n\nThe list has her name and badge number.").to(REF)
    assert readers(game.reply(REF, held, answer), "badge number") <= {REF}


def test_an_explanation_that_opens_with_a_rolls_number_amends_nothing(game):
    rule(game, "all ok")
    plea = game.post(ANN, "[private]How near was that?[/private]").to(REF)
    assert not game.reply(REF, plea, "#2 +1 would have done it").public


def test_a_target_that_is_said_to_stand_is_not_kept_apart(game):
    rule(game, "Gus's is hard, that meter is hard from now on. Fin ok")
    assert game.game.table_scene.meters["Overload"].terms.target == 15


@pytest.mark.parametrize(
    "note", ["she is listed. Don't tell everyone.", "it is easy. Change 1 to zero to open it"]
)
def test_a_marked_note_is_not_read(game, note):
    rule(game, "1 ok")
    assert ANN in readers(rule(game, f"ok, note: {note}"), note)


def test_an_offer_says_who_would_get_a_note_and_gives_an_answer_to_the_one_who_asked(game):
    offer = rule(game, "2 ok\n1 hard, full marks, the wheel is rusted. And yes, it's her brother.").to(REF)
    assert "The note on 1 would go to Bob." in offer.text
    assert readers(game.reply(REF, offer, "yes"), "her brother") == {ANN, REF}


def test_a_file_of_a_ruling_that_is_written_again_is_offered(game):
    mail = message_from_bytes(game.write(REF, "ok, full marks", reply_to=game.request), policy=policy.SMTP)
    mail.add_attachment(b"%PDF plan", "application", "pdf", filename="map.pdf")
    offer = game.deliver(mail.as_bytes()).to(REF)
    assert "map.pdf" in game.reply(REF, offer, "2 TN 15").to(REF).text


def test_terms_in_answer_to_a_plea_about_the_last_roll_are_offered_as_its_amendment(game):
    rule(game, "2 TN 18")
    plea = game.post(ANN, "[private]About my last roll: any chance of calling it medium?[/private]").to(REF)
    game.reply(REF, game.reply(REF, plea, "You're right. Medium it is, so that's a success.").to(REF), "yes")
    assert targets(game) == {"Fin": 12}


def test_a_late_yes_with_the_word_success_amends_nothing_unasked(game):
    rule(game, "all ok")
    asked = rule(game, "Yes that's fine, success, you find her notebook under the desk.")
    assert not asked.public and readers(game.reply(REF, asked.to(REF), "yes"), "notebook") == {ANN, REF}


@pytest.mark.parametrize(
    "more",
    [
        "Also, for everyone: Osei wakes and screams.",
        "Attaching a pic of Osei for both of them.",
        "Here's a pic of Osei for you both",
    ],
)
def test_more_ways_to_speak_to_all_beside_a_ruling(game, more):
    assert "Osei" in rule(game, f"Make it action +1. {more}").table.text


@pytest.mark.parametrize(
    "words",
    ["I'd like to roll Hacker against Overload please.", "Great, rolling Hacker on the Overload then."],
)
def test_a_roll_on_a_meter_that_is_only_spoken_of_is_offered(game, words):
    thread = rule(game, "all ok").table
    offer = game.reply(ANN, thread, f"Fin types on. {words}").to(ANN)
    assert "Declared: Overload, ability Hacker" in game.reply(ANN, offer, "yes").to(REF).text


def test_a_whisper_to_one_player_in_a_post_is_asked_about(game):
    thread = rule(game, "all ok").seen_by(REF)[0]
    post = "It hums.\n\nAnn - Isa whispers so that only Fin can hear that the boy is her son.\n\nOn you go."
    assert readers(game.reply(REF, thread, post), "her son") == {REF}


def test_a_roll_that_is_to_be_a_total_secret_is_not_made_in_the_open(game):
    assert not rule(game, "2 ok, keep it a total secret").public


def test_words_for_another_player_stay_out_of_an_offered_amendment(game):
    rule(game, "all ok")
    plea = game.post(ANN, "[private]About my last roll: was that close?[/private]").to(REF)
    offer = game.reply(REF, plea, "Fair, give her +1 on that roll.\nLet Bob know that Isa is his sister.")
    assert ANN not in readers(game.reply(REF, offer.to(REF), "yes"), "his sister")
