"""Asides that run on or follow their words, kept words that are posted, and mail with a player in Cc."""

import pytest

from tests.support.party import EVERYONE, got, party, question, readers
from tests.support.table import ANN, BOB, CAT, GAME, REF

PLAYERS = {ANN, BOB, CAT}
ASKED = "Who is it for"
NARRATION = "The ramp lifts.\n\n(Ann only: the detonator ticks.)\n\nWhat now?"


@pytest.mark.parametrize(
    "heading",
    [
        "GM: a couple of things for your eyes only.",
        "(GM: the next two paragraphs are for you only.)",
        "Rhea, privately, here is what Ana does tonight:",
    ],
)
def test_a_heading_is_never_the_whole_aside(campaign, heading):
    game = party(campaign)
    text = f"Ana nods.\n\n{heading}\n\nShe copies the log.\n\nShe means to desert."
    asked = question(game.reply(ANN, game.thread, text), ANN, ASKED)
    assert '"short"' not in asked.text
    mails = game.reply(ANN, asked, "split")
    assert mails.table.text == "Ana\n| Ana nods.\n"
    assert readers(mails, "copies the log") == readers(mails, "desert") == {REF}


@pytest.mark.parametrize(("word", "expected"), [("split", {REF}), ("short", EVERYONE - {ANN})])
def test_an_aside_with_no_end_runs_on_unless_it_is_said_to_be_short(campaign, word, expected):
    game = party(campaign)
    asked = game.reply(ANN, game.thread, "Ana nods.\n\nGM: I palm it.\n\nIt goes in her boot.").to(ANN)
    mails = game.reply(ANN, asked, word)
    assert readers(mails, "palm") == {REF} and readers(mails, "her boot") == expected


def test_an_aside_ends_at_the_next_one_and_where_the_story_resumes(campaign):
    game = party(campaign)
    text = "It is shut.\n\nAnn only: Bo lies.\n\nHe sweats.\n\nBob only: Ana knows it.\n\nEveryone: it opens."
    mails = game.reply(REF, game.reply(REF, game.thread, text).to(REF), "split")
    assert readers(mails, "sweats") == {ANN, REF} and readers(mails, "Ana knows") == {BOB, REF}
    assert readers(mails, "it opens") >= PLAYERS


@pytest.mark.parametrize(
    "note",
    [
        " (ref's info)",
        " (GM knowledge)",
        " (for Rhea's benefit)",
        " [just so the GM knows]",
        " <- for the ref",
        " -- GM info",
        " That bit is for the referee.",
        " (not common knowledge)",
        "\n(private thoughts)",
        "\n\n(That last paragraph was just for the GM.)",
    ],
)
def test_a_note_behind_a_paragraph_covers_it(campaign, note):
    game = party(campaign)
    text = f"Ana nods.\n\n*Voss did it. She will kill him.*{note}\n\nShe bows."
    mails = game.reply(ANN, question(game.reply(ANN, game.thread, text), ANN, ASKED), "split")
    assert readers(mails, "Voss did it") == readers(mails, "kill him") == {REF}
    assert readers(mails, "Ana nods") == readers(mails, "She bows") >= {BOB, CAT}


@pytest.mark.parametrize(
    "note",
    ["(ref's call)", "(thanks for the info, GM)", "(waiting for the GM)", "(in public)", "(GM approved)"],
)
def test_other_notes_go_straight_through(campaign, note):
    game = party(campaign)
    assert readers(game.reply(ANN, game.thread, f"Ana nods. {note}"), "Ana nods") >= {BOB, CAT}


@pytest.mark.parametrize(("word", "expected"), [("split", {ANN, REF}), ("post", {REF, *PLAYERS})])
def test_kept_narration_is_shown_and_checked_before_it_is_posted(campaign, word, expected):
    game = party(campaign)
    offer = game.referee(f"{NARRATION}\n\n[sheet Voss, NPC, UPP 777777]").to(REF)
    assert "| The ramp lifts." in offer.text
    assert ASKED in offer.subject
    mails = game.reply(REF, offer, word)
    assert readers(mails, "detonator") == expected and readers(mails, "ramp lifts") >= PLAYERS
    assert not game.reply(REF, offer, "post it").public


def test_a_tag_beside_post_does_not_get_an_aside_past_the_check(campaign):
    game = party(campaign)
    offer = game.referee(f"{NARRATION}\n\n[sheet Voss, NPC, UPP 777777]").to(REF)
    mails = game.reply(REF, offer, "post\n\n[status]")
    assert readers(mails, "detonator") == {REF}
    assert readers(game.reply(REF, mails.to(REF), "split"), "detonator") == {ANN, REF}


def test_the_referees_note_to_self_is_split_off(campaign):
    game = party(campaign)
    offer = game.referee("It is dark.\n\nNote to self: Voss is alive.\n[sheet Voss, NPC, UPP 777777]").to(REF)
    mails = game.reply(REF, offer, "split")
    assert readers(mails, "Voss is alive") <= {REF} and readers(mails, "is dark") >= PLAYERS


def test_a_players_fresh_mail_is_checked_before_it_is_posted(campaign):
    game = party(campaign)
    offer = game.signed(ANN, "Ana looks about her.\n\n(GM: I pocket the key.)", subject="Looking").to(ANN)
    mails = game.reply(ANN, question(game.reply(ANN, offer, "post"), ANN, ASKED), "split")
    assert readers(mails, "pocket") == {REF} and "Looking" in mails.table.subject


def test_forwarded_words_are_checked_before_they_are_posted(campaign):
    game = party(campaign)
    forward = "---------- Forwarded message ---------\nFrom: Ann <ann@example.org>\nSubject: draft\n\n"
    text = f"Ana nods.\n\n{forward}She walks aft.\n\n(GM: I pocket the key.)"
    offer = game.reply(ANN, game.thread, text, quote=False).to(ANN)
    mails = game.reply(ANN, question(game.reply(ANN, offer, "post"), ANN, ASKED), "split")
    assert readers(mails, "pocket") == {REF} and BOB in readers(mails, "walks aft")


def uncertain(game):
    mails = game.reply(ANN, game.thread, "She scans. [task Average, Pilot, Dex, uncertain, to scan for life]")
    return game.reply(REF, mails.to(REF), "ok").to(REF) if game.game.rulings else mails.to(REF)


def test_what_an_uncertain_task_finds_names_the_character_and_the_task(campaign):
    game = party(campaign)
    mails = game.reply(REF, uncertain(game), "Tell: One faint trace.")
    assert mails.table.text == "Ana, scan for life:\nOne faint trace.\n"


def test_the_label_of_the_referees_own_uncertain_task_is_not_shown(campaign):
    game = party(campaign)
    tag = "[task Average, Pilot, Dex, uncertain, as Ana, to notice the assassin]"
    report = game.reply(REF, game.thread, f"It is quiet. {tag}").to(REF)
    assert game.reply(REF, report, "Tell: A draught.").table.text == "Ana:\nA draught.\n"


def test_narration_of_a_roll_is_checked(campaign):
    game = party(campaign)
    mails = game.reply(REF, uncertain(game), "Tell: One faint trace. (Ann only: it is Voss.)")
    assert BOB in readers(game.reply(REF, question(mails, REF, ASKED), "post"), "faint trace")


def test_narration_beside_a_table_scene_and_a_side_scene_is_offered_to_the_table(campaign):
    game = party(campaign)
    offer = game.referee("Voss is gone with the key.\n\n[scene Chase]\n[scene Office, for Ana]").to(REF)
    assert readers(game.reply(REF, offer, "post"), "Voss is gone") == EVERYONE


@pytest.mark.parametrize(
    ("word", "expected"),
    [("post", {ANN, REF}), ("everyone", EVERYONE), ("No, that was for everyone", EVERYONE)],
)
def test_narration_beside_a_side_scene_may_go_to_either(campaign, word, expected):
    game = party(campaign)
    offer = game.referee("Voss is gone with the key.\n\n[scene Office, for Ana]").to(REF)
    assert readers(game.reply(REF, offer, word), "Voss is gone") == expected


@pytest.mark.parametrize("players", [(ANN, BOB), (ANN, BOB, CAT)])
def test_a_quiet_word_with_a_player_in_cc_goes_through_and_stays_private(campaign, players):
    game = campaign(players=players)
    first = game.signed(ANN, "Bob, off the record: let us not fight.", subject="a word", Cc=BOB)
    assert readers(first, "not fight") == {REF} and "PRIVATE" in first[0].subject
    second = game.signed(BOB, "Agreed, no fighting.", reply_to=first, to=ANN, Cc=GAME)
    assert readers(second, "Agreed") == {REF} and "PRIVATE" in second[0].subject


def test_a_kept_mail_says_who_has_it_and_a_reply_to_all_stays_among_them(campaign):
    game = campaign(players=(ANN, BOB))
    first = game.signed(ANN, "Let us not fight.\n\nGM - I palm the key.", subject="a word", Cc=BOB)
    said = question(first, ANN, ASKED).text
    assert "straight from you to Bob" in said and "nobody has been sent it" not in said
    second = game.signed(BOB, "Agreed, no fighting.", reply_to=first, to=ANN, Cc=GAME)
    assert readers(second, "Agreed") == {REF} and "PRIVATE" in second[0].subject


def test_a_reply_to_all_stays_private_after_its_parent_is_split(campaign):
    game = party(campaign)
    first = game.reply(ANN, game.thread, "Ana nods.\n\nBob, off the record: let us not fight.", Cc=BOB)
    assert CAT in readers(game.reply(ANN, first.to(ANN), "split"), "Ana nods")
    second = game.signed(BOB, "Agreed, no fighting.", reply_to=first, to=ANN, Cc=GAME)
    assert readers(second, "Agreed") == {REF}


def test_words_beside_an_adjustment_reach_the_player(campaign):
    game = party(campaign)
    theirs = game.reply(BOB, game.thread, "[private]Bo pockets the chip.[/private]").to(REF)
    mails = game.reply(REF, theirs, "Nice. The chip is worth 5k to them.\n\n[adjust Bo, gear +chip]")
    assert readers(mails, "worth 5k") == {BOB, REF} and "not passed on" not in got(mails, REF)


@pytest.mark.parametrize(("word", "expected"), [("post", True), ("no", False)])
def test_withheld_words_are_checked_before_they_are_sent_to_a_player(campaign, word, expected):
    game = party(campaign)
    theirs = game.reply(BOB, game.thread, "[private]Bo pockets the chip.[/private]").to(REF)
    text = "The chip hums.\n\nNote to self: it is a tracker.\n\n[sheet Voss, NPC, UPP 777777]"
    offer = game.reply(REF, theirs, text).to(REF)
    mails = game.reply(REF, question(game.reply(REF, offer, "send"), REF, ASKED), word)
    assert readers(mails, "tracker") - {REF} == ({BOB} if expected else set())


def test_a_post_under_a_whole_quote_with_a_private_note_goes_straight_through(campaign):
    game = party(campaign)
    request = game.reply(BOB, game.thread, "Bo pleads. [task Pilot, Dex, to calm Voss]").to(REF)
    (copy,) = game.reply(REF, request, "Difficult, note: Voss is past listening.").seen_by(BOB)
    quote = "".join(f"> {line}\n" for line in copy.copies.get(BOB, copy).whole.splitlines())
    assert "past listening" in quote
    mails = game.reply(BOB, copy, f"On Friday, The Derelict wrote:\n{quote}\nBo hits the deck.", quote=False)
    assert mails == [mails.table] and mails.table.text == "Bo\n| Bo hits the deck.\n"


@pytest.mark.parametrize("aside", ["((GM: I palm it.))", "(Bo only: I palm it.)"])
def test_a_quote_that_only_an_aside_answers_is_not_posted(campaign, aside):
    game = party(campaign)
    text = f"Ana nods.\n\n> | The wreck turns end over end.\n\n{aside}"
    mails = game.reply(ANN, game.thread, text, quote=False)
    mails = mails if "GM" in aside else game.reply(ANN, mails.to(ANN), "split")
    assert mails.table.text == "Ana\n| Ana nods.\n"


@pytest.mark.parametrize(
    ("line", "is_kept"),
    [
        ("Sent from my Android. Please excuse typos.", False),
        ("Sent from my iPhone, so please forgive my brevity.", False),
        ("Typed on a phone - sorry for any mistakes!", False),
        ("Sent from my ship. Please excuse the delay.", True),
    ],
)
def test_a_phones_excuse_is_not_posted(campaign, line, is_kept):
    game = party(campaign)
    assert (line in game.reply(ANN, game.thread, f"Ana nods.\n\n{line}").table.text) == is_kept
