"""A reply stays in its conversation, anything narrows, only `post` widens, and doubt brings a question."""

import pytest

from tests.support import signing
from tests.support.party import EVERYONE, got, party, question, readers, shared, to_all
from tests.support.table import ANN, BOB, CAT, DAN, GAME, HOUR, MINUTE, REF


@pytest.fixture
def game(campaign):
    return party(campaign)


def test_a_mail_to_some_members_is_a_side_conversation_and_so_is_the_answer_to_all(game):
    plot = game.post(BOB, "We space Cy in jump. [roll 2d6]", **to_all(ANN, REF))
    assert readers(plot, "2d6 (") == {REF, ANN, BOB}
    answer = game.reply(ANN, plot, "Agreed, at the third watch. [roll 1d6]", **to_all(BOB, REF))
    assert readers(answer, "1d6 (") == {REF, ANN, BOB}
    to_us = game.reply(ANN, shared(answer), "And his cat.")
    assert readers(to_us, "his cat") >= {REF, BOB}
    assert not any(CAT in m.recipients for m in plot + answer + to_us)
    assert game.log(public=True) == []


def test_the_referee_is_in_a_side_conversation_though_not_addressed(game):
    assert readers(game.post(BOB, "A word, Ana.", **to_all(ANN)), "A word") - {BOB} == {REF}


def test_a_members_plus_address_is_theirs_and_an_unknown_addressee_is_asked_about(game):
    assert readers(game.post(BOB, "Psst. [roll 2d6]", **to_all("ann+x@example.org")), "2d6 (") == {
        REF,
        ANN,
        BOB,
    }
    asked = question(game.post(CAT, "Hush. [roll 1d6]", **to_all("ann@work.example")), CAT, "Who is it for?")
    assert "ann@work.example" in asked.text and "read as your answer" in asked.whole
    assert game.post(ANN, "Look, Mum. [roll 1d4]", Cc="mum@example.net").table


def test_a_line_beside_the_referees_roll_is_their_answer(game):
    request = game.post(ANN, "May I?", subject="PM").to(REF)
    assert ANN in readers(game.reply(REF, request, "You may, this once. [roll 2d6]"), "this once")


def test_a_fresh_mail_to_everyone_is_the_tables(game):
    assert game.post(BOB, "All hands! [roll 2d6]", **to_all(ANN, CAT, REF)).table


def test_the_referees_answer_to_all_of_a_players_private_mail_stays_private(game):
    first = game.post(ANN, "May I search his bunk?", Cc=REF)
    answer = game.signed(REF, "Try it. [roll 2d6 search]", reply_to=first, **to_all(ANN))
    assert readers(answer, "2d6 (") == {REF, ANN} and not answer.public and game.log(public=True) == []


@pytest.mark.parametrize(("word", "audience"), [("post", EVERYONE), ("Private, please", {REF, ANN, BOB})])
def test_a_reply_in_the_thread_to_only_some_is_asked_about(game, word, audience):
    asked = question(game.reply(BOB, game.thread, "Psst. [roll 2d6]", **to_all(ANN)), BOB, "Who is it for?")
    assert game.log() == []
    assert readers(game.reply(BOB, asked, word), "2d6 (") == audience
    assert "already" in game.reply(BOB, asked, "post it").to(BOB).text and len(game.log()) == 1


def test_a_cc_on_a_reply_to_the_game_is_no_whisper(game):
    assert CAT in game.reply(BOB, game.thread, "Onward.", Cc=REF).table.recipients


def test_an_unclear_answer_is_asked_for_again_and_no_drops_the_mail(game):
    asked = game.reply(BOB, game.thread, "Psst. [roll 2d6]", **to_all(ANN)).to(BOB)
    again = question(game.reply(BOB, asked, "hm, whichever"), BOB, "One word")
    assert game.reply(BOB, again, "no") == [] and game.log() == []


def test_a_players_fresh_words_reach_the_referee_and_one_word_posts_them(game):
    mails = game.post(ANN, "Ana kicks the hatch.", subject="At the hatch")
    assert "At the hatch" in mails.to(REF).subject and readers(mails, "kicks") == {ANN, REF}
    posted = game.reply(ANN, mails.to(ANN), "post").table
    assert (
        "kicks" in posted.text and "At the hatch" in posted.subject and {BOB, CAT} <= set(posted.recipients)
    )
    assert not game.reply(ANN, mails.to(ANN), "Post it!").public
    assert not game.post(ANN, "Ana sulks.").public


def test_always_makes_posting_the_default_but_for_mail_marked_private(game):
    offer = game.post(ANN, "Ana kicks the hatch.").to(ANN)
    assert game.reply(ANN, offer, "always").table
    game.restart()
    assert "sulks" in game.post(ANN, "Ana sulks.").table.text
    assert readers(game.post(ANN, "I have the key.", subject="PM"), "the key") == {REF}
    assert not game.post(BOB, "Bo hums.").public
    game.reply(ANN, offer, "never")
    assert not game.post(ANN, "Ana frets.").public


@pytest.mark.parametrize(("word", "audience"), [("post", EVERYONE), ("private", {REF})])
def test_the_referees_fresh_notes_with_a_roll_are_asked_about(game, word, audience):
    asked = question(game.signed(REF, "Voss is the traitor. [roll 2d6 guards]"), REF, "Who is it for?")
    assert readers(game.reply(REF, asked, word), "2d6 (") == audience


def test_of_the_referees_fresh_mail_only_a_post_block_is_published(game):
    mails = game.signed(REF, "Voss is the traitor. [roll 2d6 guards] [post]All is quiet.[/post]")
    assert (
        "All is quiet" in got(mails, CAT)
        and "traitor" not in got(mails, CAT)
        and "2d6" not in got(mails, CAT)
    )


@pytest.mark.parametrize("quote", ["whole", "words", "unmarked"])
def test_an_answer_to_a_tell_is_known_by_its_quote_alone(game, quote):
    tell = game.referee("[tell Ana]The lamp on the bridge blinks your name.[/tell]").to(ANN)
    quoted = {
        "whole": "".join(f"> {line}\n" for line in tell.whole.splitlines()),
        "words": "> The lamp on the bridge\n> blinks your name.",
        "unmarked": f"From: {GAME}\nSent: 15 January 2027 08:00\nTo: {ANN}\nSubject: x\n\n{tell.text}",
    }[quote]
    mails = game.post(ANN, f"I signal back. [roll 2d6]\n\n{quoted}", subject="The lamp")
    assert len(game.log()) == 1 and not mails.seen_by(BOB)


def test_a_reply_in_the_thread_that_quotes_a_private_mail_is_asked_about(game):
    tell = game.referee("[tell Ana]The lamp blinks.[/tell]").to(ANN)
    quoted = "".join(f"> {line}\n" for line in tell.whole.splitlines())
    question(game.reply(ANN, game.thread, f"I signal back.\n\n{quoted}", quote=False), ANN, "Who is it for?")


@pytest.mark.parametrize(
    "subject",
    [
        "Re: g (private)",
        "GM only",
        "Re: Turn 2 [PM]",
        "For the GM",
        "Turn 2 - private",
        "Private Question",
        "ref's eyes only",
    ],
)
def test_a_subject_may_make_a_reply_private(game, subject):
    mails = game.reply(ANN, game.thread, "I palm the key. [roll 2d6]", subject=subject)
    assert readers(mails, "palm") == {REF} and not mails.seen_by(BOB) and len(game.log()) == 1


@pytest.mark.parametrize(
    "words",
    [
        "[GM only: I palm the key]",
        "[to GM: I palm the key]",
        "[DM]I palm the key[/DM]",
        "[spoiler]I palm the key[/spoiler]",
        "[spoiler=Referee]I palm\n\nthe key [roll 2d6][/spoiler]",
        "(for the ref: I palm the key)",
        "((OOC to GM: I palm the key))",
        "[Note to the referee - I palm the key [roll 1d6]]",
    ],
)
def test_a_sign_that_shows_its_words_keeps_them_private(game, words):
    mails = game.reply(ANN, game.thread, f"Ana smiles. {words} She bows.")
    assert readers(mails, "palm") == {REF} and "Ana smiles. She bows." in got(mails, BOB)
    assert game.log(public=True) == []


@pytest.mark.parametrize(
    "words",
    [
        "Private: I palm the key",
        "GM - I palm the key",
        "PS to the Keeper: I palm the key",
        "@GM I palm the key",
        "[spoiler]I palm the key",
        "**Secret:** I palm the key",
    ],
)
def test_any_other_sign_brings_a_question(game, words):
    asked = question(game.reply(ANN, game.thread, f"Ana smiles.\n\n{words}"), ANN, "Who is it for?")
    assert readers(game.reply(ANN, asked, "private"), "palm") == {REF}


@pytest.mark.parametrize(
    "tag",
    [
        "[roll 2d6 x, hidden]",
        "[hidden roll 2d6]",
        "[roll 2d6 (private)]",
        "[private roll 2d6]",
        "[roll 2d6, GM only]",
    ],
)
@pytest.mark.parametrize("sender", [ANN, REF])
def test_a_roll_may_be_marked_hidden(game, tag, sender):
    mails = game.reply(sender, game.thread, f"A pause. {tag}")
    assert readers(mails, "2d6 (") == {REF, sender} and game.log(public=True) == []


@pytest.mark.parametrize(
    "words",
    [
        "Private Jones salutes.",
        "We find the secret door.",
        "I stay low. [roll 2d6 to stay hidden]",
        "It is private, he says.",
        "Bo hands the form to the referee.",
    ],
)
def test_fiction_is_no_sign(game, words):
    assert words.partition(" [")[0] in got(game.reply(ANN, game.thread, words), BOB)
    assert game.post(BOB, "I look. [roll 1d6]", subject=words.partition(".")[0]).table


def test_an_unclear_subject_is_asked_about_once_and_then_is_the_threads(game):
    asked = question(
        game.reply(ANN, game.thread, "I nod.", subject="The Derelict (GM)"), ANN, "Who is it for?"
    )
    assert game.reply(BOB, game.reply(ANN, asked, "post").table, "So do I.").table


@pytest.mark.parametrize("opening", ["[task Pilot, Dex, to dock]", "[private]May I have a word?[/private]"])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_notes_after_the_referees_answer_are_withheld_until_they_say(game, opening, gap):
    request = game.reply(ANN, game.thread, opening).to(REF)
    mails = game.reply(
        REF, request, f"ok{gap}The purser is the one who betrays them.\n[sheet Voss, NPC, Int 7]"
    )
    assert readers(mails, "betray") == {REF} and game.character("Voss")
    assert len(game.log()) == opening.startswith("[task")
    sent = game.reply(REF, mails.to(REF), "send")
    assert readers(sent, "betray") == {REF, ANN}


def test_the_referee_learns_what_was_passed_on(game):
    mails = game.reply(REF, game.post(ANN, "A word?", subject="PM").to(REF), "Yes.\n\nCome to the bridge.")
    assert "went to Ann" in mails.to(REF).text and readers(mails, "the bridge") == {REF, ANN}


@pytest.mark.parametrize(
    "tags", ["[task Pilot, Dex]", "[private]I palm the key.[/private]", "[ask Is it warm?]"]
)
def test_the_referee_gets_a_pose_once_and_in_private(game, tags):
    mails = game.reply(ANN, game.thread, f"Ana leans in. {tags}")
    assert mails.seen_by(REF) == [mails.to(REF)] and got(mails, REF).count("Ana leans in.") == 1
    assert "Ana leans in." in got(mails, BOB)


def test_a_tell_takes_whole_names_only(campaign):
    game = campaign(players=(ANN, DAN))
    game.referee(f"[sheet Dana, player {ANN}]")
    game.reply(DAN, game.welcomes.to(DAN), "[leave]")
    for name in ("Dan", "Da", "An"):
        assert readers(game.referee(f"[tell {name}]The code is 7.[/tell]"), "code is 7") <= {REF}
    assert ANN in readers(game.referee("[tell dana]The code is 7.[/tell]"), "code is 7")


def test_a_task_set_in_private_is_listed_once_it_is_announced_or_attempted(game):
    def listed():
        return game.post(BOB, "[status]").to(BOB).text

    game.referee("[set Spot the assassin, Difficult, Int] [set Docking, Easy, Dex]")
    assert "assassin" not in listed() and "Docking" not in listed()
    assert game.reply(ANN, game.thread, "[task Spot the assassin]").table and game.log()[0]["target"] == 12
    game.referee("[post][set Docking][/post]")
    assert "assassin" in listed() and "Docking" in listed()


OTHER = f"""
[games.other]
mailbox = "main"
rules = "crs"
referee = "Rhea <{REF}>"
players = ["Ann <{ANN}>"]
"""


def test_a_reply_to_one_game_addressed_to_another_is_asked_about(campaign):
    game = campaign(extra=OTHER)
    thread = game.post(BOB, "[roll 2d6]").table
    asked = game.reply(ANN, thread, "I run. [roll 1d6]", to="game+other@example.org")
    question(asked, ANN, "Which game")
    game.reply(ANN, asked.to(ANN), "other")
    assert [each.game.counters.public_numbers for each in game.mailbox.games] == [1, 1]


def test_a_signed_mail_counts_once_for_a_mailbox(campaign):
    game = campaign(extra=OTHER)
    raw = signing.sign(game.write(REF, "[sheet Voss, NPC]", subject="Notes"), "example.org")
    game.deliver(b"Delivered-To: game+derelict@example.org\r\n" + raw)
    question(game.deliver(b"Delivered-To: game+other@example.org\r\n" + raw), REF, "Did you send this?")


def test_leaving_needs_proof_and_an_unproven_post_goes_to_its_author(game):
    asked = question(game.post(ANN, "[leave]"), ANN, "Did you send this?")
    assert ANN in game.reply(ANN, game.thread, "I quit, you fools.").table.recipients
    assert ANN in game.post(BOB, "[roll 2d6]").table.recipients
    assert "You have left" in got(game.reply(ANN, asked, "yes"), ANN)
    assert BOB not in game.signed(BOB, "Farewell.", reply_to=game.thread).table.recipients


POST = "Ana creeps along the coridor. [roll 2d6 sneak]"


@pytest.mark.parametrize(
    ("again", "wait"),
    [
        (POST.replace("coridor", "corridor"), MINUTE),
        (f"Resending\n\n{POST}", MINUTE),
        (f"Sorry, I think my last one bounced.\n\n{POST}", MINUTE),
        (POST, 62 * MINUTE),
        (POST, 30 * HOUR),
    ],
)
def test_nearly_the_same_post_again_does_not_roll_unasked(game, again, wait):
    game.reply(ANN, game.thread, POST)
    game.wait(wait)
    asked = question(game.reply(ANN, game.thread, again), ANN, "second roll")
    assert len(game.log()) == 1
    assert game.reply(ANN, asked, "roll").table and len(game.log()) == 2


@pytest.mark.parametrize(("above", "wait"), [("Resending\n\n", MINUTE), ("", 62 * MINUTE)])
def test_a_longer_post_sent_again_is_asked_about_and_not_published_twice(game, above, wait):
    post = "Ana creeps along the long dark corridor, one hand on the rail. [roll 2d6 sneak]"
    game.reply(ANN, game.thread, post)
    game.wait(wait)
    asked = question(game.reply(ANN, game.thread, above + post), ANN, "second roll")
    assert game.reply(ANN, asked, "roll").table and len(game.log()) == 2


def test_the_same_words_in_answer_to_something_newer_are_a_new_post(game):
    result = game.reply(ANN, game.thread, POST).table
    assert game.reply(ANN, result, POST).table and len(game.log()) == 2


def test_a_removed_player_gets_nothing_more(game):
    request = game.post(BOB, "[private][task Pilot, Dex, to slip away][/private]").to(REF)
    game.config.write_text(game.config.read_text().replace(f', "Bob <{BOB}>"', ""))
    game.restart()
    sent = len(game.sent)
    game.reply(REF, request, "ok, well flown")
    game.referee("[tell Bo]Hello?[/tell]")
    game.post(ANN, "[roll 2d6]")
    assert not any(BOB in mail.recipients for mail in game.sent[sent:])


@pytest.mark.parametrize(
    "words", ["I palm the key", "I mean to sell the ship's papers to Voss at the next port, and tell nobody"]
)
def test_a_players_private_words_in_a_post_block_are_sent_back(game, words):
    game.reply(ANN, game.thread, f"Ana smiles. [private]{words}.[/private]")
    asked = question(
        game.referee(f"[post]The night passes. {words}. Dawn comes.[/post]"), REF, "private words"
    )
    assert "Dawn comes" in got(game.reply(REF, asked, "post"), BOB)


def test_each_mail_says_who_got_it_and_where_a_reply_goes(game):
    game.referee("[tell Ana]Hush.[/tell]")
    game.referee("[tell Ana and Bo]Hush, both.[/tell]")
    game.post(ANN, "[roll 2d0]")
    for mail in game.sent:
        for copy in (mail, *mail.copies.values()):
            assert "Sent to" in copy.whole or "No player got this mail" in copy.whole, copy
            assert (
                "eply goes to" in copy.whole or "reply stays" in copy.whole or "reply go to" in copy.whole
            ), copy


def test_a_tell_to_two_opens_a_conversation_that_both_can_answer_and_roll_in(game):
    opened = game.referee("[tell Ana and Bo]A note is under your door.[/tell]")
    assert readers(opened, "A note") == {REF, ANN, BOB}
    rolled = game.reply(ANN, shared(opened), "I sniff it. [roll 2d6]")
    assert readers(rolled, "2d6 (") == {REF, ANN, BOB} and readers(rolled, "H1") == {REF}
    assert readers(game.reply(REF, shared(rolled), "It smells of almonds."), "almonds") == {ANN, BOB}
    assert game.log(public=True) == []


def test_players_can_tell_each_other_and_the_referee_sees_it(game):
    mails = game.reply(ANN, game.thread, "Ana yawns. [tell Bo]Follow me.[/tell]")
    assert readers(mails, "Follow me") == {REF, ANN, BOB} and "yawns" in got(mails, CAT)
    assert readers(game.reply(BOB, shared(mails), "Coming."), "Coming") >= {REF, ANN}


def test_the_referees_reply_in_the_thread_is_proven_by_their_copy(game):
    result = game.reply(ANN, game.thread, "[roll 2d6]").table
    key = result.copies[REF].message["message-id"][1:26]
    mails = game.reply(REF, result, "The hatch gives. [undo 1]")
    assert "The hatch gives" in got(mails, BOB) and game.log()[0]["undone"]
    assert not any(
        key.encode() in mail.raw for mail in game.sent if REF not in mail.recipients or mail.copies
    )
    assert mails.table.message["references"].split()[0] == result.message["references"].split()[0]
