"""Results and notices say what happened, and to what."""

import pytest

from tests.support.party import got, party, readers, shared
from tests.support.reactor import Stage
from tests.support.table import ANN, BOB, CAT, DAY, REF

DAN = "dan@example.org"
DOOR = "[scene Lock] [meter Door, size 9, TN 12] [meter Hull, size 9, force TN 12, wit TN 10]"


def play(game, player, text, *dice, **purposes):
    if dice:
        game.dice(*dice, **purposes)
    return game.reply(player, game.thread, text)


def tag_in(mail, verb):
    return next(line for line in mail.text.splitlines() if line.startswith(f"[{verb} "))


def test_a_note_names_its_roll_and_an_answer_to_it_is_not_published(campaign):
    stage = Stage(campaign, DOOR)
    mails = stage.answer(stage.act(ANN, "[task Door]"), "ok, note: that door is heavy")
    note = mails.table.copies[ANN]
    assert "Rhea, in private, about #1 Fin, Door\n| that door is heavy" in note.text
    assert "heavy" not in mails.table.text
    asked = stage.reply(ANN, note, "How heavy is it?").to(ANN)
    assert readers(stage.reply(ANN, asked, "private"), "How heavy") == {REF}


def test_a_note_on_a_hidden_roll_shows_nothing_of_it(campaign):
    def note(ruling, *dice):
        game = party(campaign)
        request = play(game, ANN, "She listens. [task Pilot, Int, to hear the drive]").to(REF)
        return game.dice(*dice).reply(REF, request, f"{ruling}, note: she can't know").to(ANN).text

    assert note("Easy, uncertain", 6, 6) == note("Formidable, uncertain", 1, 1)
    assert note("Easy, uncertain", 6, 6).startswith("Rhea, in private, about Ana, to hear the drive\n")


def test_a_note_on_an_amendment_names_its_roll(campaign):
    game = party(campaign)
    play(game, ANN, "In we go. [task Average, Pilot, Dex, to dock]", 4, 4)
    assert (
        "about #1 Ana, to dock" in game.referee("[rule 1, Easy, note: I misjudged it]").table.copies[ANN].text
    )


def test_a_request_says_when_a_tn_would_be_everyones(campaign):
    stage = Stage(campaign, DOOR)
    assert "holds for everyone on Door" in stage.act(ANN, "[task Door]").to(REF).text
    assert "for everyone" not in stage.act(BOB, "[task to climb the mast]").to(REF).text


@pytest.mark.parametrize("aim", ["Door", "Hull, force", "Scan"])
def test_amending_the_tn_that_a_ruling_set_offers_it_for_everyone(campaign, aim):
    stage = Stage(campaign, f"{DOOR} [post][set Scan, TN 12][/post]")
    stage.answer(stage.act(ANN, f"[task {aim}]", 7, 7), "TN 15")
    mails = stage.referee("[rule 1, TN 13]")
    assert readers(mails, "stays TN 15 for everyone") == {REF}
    stage.answer(mails, tag_in(mails.to(REF), "set" if aim == "Scan" else "meter"))
    assert "Suggested: TN 13" in stage.act(BOB, f"[task {aim}]").to(REF).text


def test_undoing_that_roll_says_that_its_tn_stays_and_other_amendments_do_not(campaign):
    stage = Stage(campaign, DOOR)
    stage.answer(stage.act(ANN, "[task Door]", 7, 7), "TN 15")
    assert not readers(stage.referee("[rule 1, action +3]"), "stays TN")
    assert readers(stage.referee("[undo 1]"), "Door stays TN 15") == {REF}


@pytest.mark.parametrize("words", ["Argh, no, I didn't mean change the TN.", "The door slams shut."])
def test_a_sentence_beside_a_referees_tags_is_not_lost_unsaid(campaign, words):
    stage = Stage(campaign, DOOR)
    receipt = stage.referee(f"{words}\n\n[meter Door, +1]").to(REF)
    assert words in stage.reply(REF, receipt, "post").table.text


def hurt(campaign):
    game = party(campaign)
    mails = play(game, ANN, "Now. [task Average, Pilot, Dex, hazardous, to dock]", 1, 1, mishap=(6, 6, 2))
    return game, mails.to(REF)


@pytest.mark.parametrize("taken", ["1 ok", "[adjust Ana, End -2, Dex -2]", "[adjust Ana, Str -3]"])
def test_hits_that_were_applied_are_not_offered_again(campaign, taken):
    game, offer = hurt(campaign)
    game.reply(REF, offer, taken)
    sheet = game.character("Ana").sheet
    assert not readers(game.referee("[rule 1, Str]"), "nothing has applied")
    game.reply(REF, offer, "1 ok, thanks")
    assert game.character("Ana").sheet == sheet


def test_an_amendment_keeps_hits_on_offer_and_so_does_a_payment(campaign):
    game, offer = hurt(campaign)
    game.referee("[rule 1, Str] [adjust Ana, Cr +4]")
    assert "End 5/9" in game.reply(REF, offer, "1 ok").to(ANN).text


def test_one_mail_does_not_both_offer_and_apply_hits(campaign):
    game = party(campaign)
    play(game, ANN, "Now. [task Average, Pilot, Dex, to dock]", 1, 1, mishap=(6, 6, 2))
    hits = game.referee("[rule 1, hazardous]").to(REF)
    other = party(campaign)
    play(other, ANN, "Now. [task Average, Pilot, Dex, to dock]", 1, 1, mishap=(6, 6, 2))
    text = got(other.referee(f"[rule 1, hazardous]\n{tag_in(hits, 'adjust')}"), REF)
    assert "End 5/9" in text and "nothing has applied" not in text


def test_the_referee_is_told_when_an_amendment_takes_applied_hits_away(campaign):
    game, offer = hurt(campaign)
    game.reply(REF, offer, "1 ok")
    assert "did about 4 hits, and now does none" in game.referee("[rule 1, success]").to(REF).text


@pytest.mark.parametrize(
    ("tag", "line"),
    [
        ("[retry, cautious]", "Formidable (15+), cautious, retry, as the referee ruled"),
        ("[retry]", "Staggering (18+), retry, shifted from the Formidable that the referee ruled"),
        ("[task Easy, Pilot, hasty]", "Average (9+), hasty, shifted from the Easy that the player chose"),
    ],
)
def test_a_shifted_difficulty_is_not_called_anyones_choice(campaign, tag, line):
    game = party(campaign)
    request = play(game, ANN, "In we go. [task Pilot, Dex, to dock]").to(REF)
    game.dice(3, 4).reply(REF, request, "Formidable")
    assert f"\n{line}\n" in play(game, ANN, f"Once more. {tag}", 6, 5).table.text


@pytest.mark.parametrize("upp", ["UPP: 58 6CB9", "UPP 5 8 6 C B 9", "upp=586-cb9"])
@pytest.mark.parametrize("form", ["[sheet Cyra, NPC]\n{}\nMedical 3\n[/sheet]", "[sheet Cyra, NPC, {}]"])
def test_a_upp_in_pieces_is_offered_joined(campaign, upp, form):
    game = campaign()
    offer = game.referee(form.format(upp)).to(REF)
    assert "UPP 586CB9" in offer.text and "777777" not in offer.text
    game.reply(REF, offer, "yes")
    assert list(game.character("Cyra").sheet.attributes.values()) == [5, 8, 6, 12, 11, 9]


@pytest.mark.parametrize(
    "text",
    [
        "Here is mine, shout if it's off.\n[sheet Ana]\n7A9B87\nPilot-2\n[/sheet]",
        "Here's mine:\n\nBo Tarrant\nStr 9 Dex 7 End 8 Int 8 Edu 10 Soc 5\nSkills: Pilot-1",
        "Ex-Scout Ana 7A9B87 Age 34\nPilot-2, Computer-1",
    ],
)
def test_a_sheet_is_not_offered_to_the_table(campaign, text):
    game = campaign()
    told = game.reply(ANN, game.welcomes.to(ANN), text).to(ANN).text
    assert "to the referee alone" in told and '"post"' not in told and '"always"' not in told


@pytest.mark.parametrize("text", ["Ana dials 123456 and waits.", "Skills: none, says Ana. Room 4."])
def test_prose_with_numbers_is_no_sheet(campaign, text):
    assert '"post"' in campaign().post(ANN, text).to(ANN).text


@pytest.mark.parametrize(
    ("text", "passed"),
    [
        (f"Thanks Bob, I'll put it in for you.\n\n[sheet Bo, player {BOB}]\nPilot-3\n[/sheet]", True),
        ("Sure, put it down to luck. [adjust Bo, Cr +100]", True),
        ("Thanks, I put it in.\n\nBo is the traitor.\n\n[sheet Bo, Pilot-3]", True),
        ("Bo is the traitor, put it in later. [adjust Bo, End -1]", False),
        ("Thanks Bob. Must put it in that Voss is the traitor. [sheet Voss, NPC]", False),
    ],
)
def test_words_to_a_player_beside_their_own_sheet_reach_them(campaign, text, passed):
    game = party(campaign)
    mails = game.reply(REF, game.post(BOB, "PM: can you mend my sheet?", subject="PM").to(REF), text)
    assert ("put it" in got(mails, BOB)) == passed and "traitor" not in got(mails, BOB)


def test_narration_comes_from_the_referee_and_holds_nothing_else(campaign):
    game = party(campaign)
    report = play(game, ANN, "She listens. [task Easy, Pilot, Int, uncertain, to listen]").to(REF)
    told = game.reply(REF, report, "Tell: It will hold.").table
    assert told.text.strip() == "Ana, listen:\nIt will hold." and told.message["from"].startswith("Rhea via")


@pytest.mark.parametrize(
    ("tag", "why"),
    [("[task Dock]", "the nearest that it has"), ("[task Dock, Pilot, Int]", "The player names another")],
)
def test_a_request_says_who_changed_a_set_tasks_skill(campaign, tag, why):
    game = party(campaign)
    game.referee("[sheet Ana, Sensor Ops-2] [post][set Dock, Difficult, Sensors, Int][/post]")
    assert why in play(game, ANN, f"She looks. {tag}").to(REF).text


def test_an_undo_with_no_number_says_which_roll(campaign):
    game = party(campaign)
    game.thread = shared(game.referee("[scene Bridge, for Bo]"))
    play(game, BOB, "He tries. [task Difficult, Pilot, Int, to crack it]", 4, 4)
    play(game, BOB, "And again. [retry]", 4, 3)
    mails = game.reply(REF, game.thread, "So.\n[rule H1, +1]\n[undo H2]")
    assert "Jan, 08:04 UTC: spectacular failure, with dice (4, 3)" in got(mails, BOB)
    assert "H2" not in got(mails, BOB) and "stand as they are" not in got(mails, REF)


def test_an_undo_shows_no_dice_that_were_hidden(campaign):
    game = party(campaign)
    game.referee("[sheet Voss, NPC, UPP 777777, Pilot-1]")
    play(game, ANN, "Race. [task Pilot, Dex, vs Voss Pilot, to outrun him]", 6, 5)
    text = game.referee("[undo H1]").table.text
    assert "success" in text and "(6, 5)" not in text


@pytest.mark.parametrize(
    "again", ["[invite Dan, d@example.org, player]", "[sheet Dan, player d@example.org]"]
)
def test_a_name_is_free_once_its_player_has_left_with_no_sheet(campaign, again):
    game = party(campaign)
    game.referee(f"[invite Dan, {DAN}, player]")
    text = game.referee(f"[leave as Dan]\n{again}").to("d@example.org").text
    assert "You play Dan," in text and "Dan 2" not in text
    assert "You play Dan 2" in game.referee(f"[invite Dan, {DAN}, player]").to(DAN).text


def test_inviting_a_namesake_of_one_who_left_offers_their_character(campaign):
    game = party(campaign)
    mails = game.referee(f"[leave as Cy]\n[invite Cat, {DAN}, player]")
    assert "Pilot-0" in game.reply(REF, mails.to(REF), tag_in(mails.to(REF), "sheet")).to(DAN).text
    assert not game.referee(f"[invite Cat, {CAT}, reader]").to(REF).text.count("[sheet")


@pytest.mark.parametrize("ended", [False, True])
def test_a_new_scene_does_not_keep_the_subject_of_the_last(campaign, ended):
    stage = Stage(campaign, DOOR)
    if ended:
        stage.referee("[end scene]")
    told = stage.reply(REF, stage.opening.table, "Later. [roll 1d6]\n[scene Inquiry]\n[roll 2d6]").table
    assert told.subject == "The Derelict: Inquiry" and "Later." in told.text and "#2" in told.text
    assert stage.reply(ANN, told, "I sit.").table.subject == "Re: The Derelict: Inquiry"


def test_a_new_scene_keeps_a_subject_that_names_none(campaign):
    game = party(campaign)
    assert game.reply(REF, game.thread, "Later. [scene Inquiry]").table.subject == "Re: The Derelict"


def test_time_is_up_only_at_the_deadline(campaign):
    def sheet(close):
        stage = Stage(campaign, "[scene Vote, sealed] [meter Door, size 9, TN 12]")
        stage.act(ANN, "[task Door]")
        return got(close(stage), REF)

    assert "round 1: time is up" in sheet(lambda stage: stage.wait(4 * DAY))
    assert "round 1: closed early" in sheet(lambda stage: stage.referee("[next round]"))


@pytest.mark.parametrize("scene", ["[scene Pumps, for Fin]", "[scene Pumps]"])
def test_the_referee_is_told_once_that_no_meter_is_left_to_move(campaign, scene):
    stage = Stage(campaign, f"{scene} [meter Rescue, size 2, TN 5, standing action +0]", players=1)
    thread = next(mail for mail in stage.opening if len(mail.recipients) > 1)
    assert not readers(stage.act(ANN, "[task Rescue]", 3, 3, reply_to=thread), "[end scene")
    mails = stage.act(ANN, "[task Rescue]", 9, 9, reply_to=thread)
    assert readers(mails, "[end scene Pumps]") == {REF} and len(mails.seen_by(REF)) == 1
    assert not readers(stage.act(ANN, "[task Rescue]", 9, 9, reply_to=thread), "[end scene")
    assert "Pumps is over" in got(stage.reply(REF, mails.seen_by(REF)[0], "[end scene Pumps]"), ANN)
