"""Who sees what."""

import pytest

from tests.support.routes import QUOTINGS, changed
from tests.support.table import ANN, BOB, CAT, GAME, REF


def assert_no_key_in_public(game):
    keys = [mail.subject[-26:-1] for mail in game.sent if mail.private]
    assert keys and all(key.startswith("pbem-") for key in keys) and game.sent.public
    for mail in game.sent.public:
        shown = f"{mail.message.items()} {mail.text}"
        assert "PRIVATE" not in shown and not any(key in shown for key in keys)


def test_a_post_gets_one_result_in_its_thread_and_shows_no_address(campaign):
    game = campaign()
    [result] = game.post(ANN, "I run. [roll 1d6 a] [roll 1d6 b]", Message_ID="<run@example.org>")
    assert set(result.recipients) == {REF, ANN, BOB}
    assert result.message["in-reply-to"] == "<run@example.org>" and result.subject == "Re: Turn 1"
    assert result.text.index("I run.") < result.text.index("#1") < result.text.index("#2")
    assert not any(address.encode() in result.raw for address in (REF, ANN, BOB))


def test_words_reach_only_those_who_lack_them(campaign):
    game = campaign(players=(ANN, BOB, CAT))
    result = game.signed(ANN, "I run. [roll 1d6]", Cc=f"{BOB}, {CAT}, {REF}").table
    assert "I run." not in result.text
    assert game.signed(BOB, "I follow.", reply_to=result, Cc=ANN).table.recipients == (REF, CAT)


def test_a_mail_with_no_roll_is_for_the_referee_and_so_is_a_reply_to_it(campaign):
    game = campaign()
    first = game.post(ANN, "I mean to rob Bob.")
    assert [mail.recipients for mail in first] == [(REF,), (ANN,)] and "rob Bob" in first.to(REF).text
    assert not game.reply(ANN, first, "Now. [roll 2d6 pickpocket]").seen_by(BOB)
    assert len(game.log()) == 1 and not game.log(public=True)


def test_a_roll_in_reply_to_words_that_the_players_were_sent_is_public(campaign):
    game = campaign()
    opening = game.signed(REF, "You dock.", Cc=f"{ANN}, {BOB}")
    assert game.reply(ANN, opening, "[roll 2d6]").table


@pytest.mark.parametrize(
    "subject", ["PM", "pm: a word", "Private - Turn 1", "Re: [Crypt] AW: PM theft", "[PM] x"]
)
def test_a_private_subject_wins_over_a_public_thread(campaign, subject):
    game = campaign()
    mails = game.reply(ANN, game.post(BOB, "[roll 1d6]").table, "I steal. [roll 2d6 theft]", subject=subject)
    assert not mails.seen_by(BOB) and "theft" in mails.to(REF).text and "theft" in mails.to(ANN).text


def test_a_private_block_and_its_roll_reach_the_referee_alone(campaign):
    game = campaign()
    mails = game.post(ANN, "I smile. [roll 1d6] [private]I palm the gem. [roll 2d6 palming][/private]")
    assert "palm" not in mails.table.text + mails.table.html and "palm the gem" in mails.to(REF).text


@pytest.mark.parametrize("block", ["[private] gem", "[privat] gem [/private]", "gem [/private]"])
def test_a_broken_block_is_passed_on_to_nobody_even_once_corrected(campaign, block):
    game = campaign()
    refused = game.post(ANN, f"[roll 1d6] I smile at them all. {block}")
    assert [mail.recipients for mail in refused] == [(ANN,)]
    assert "gem" not in game.reply(ANN, refused.to(ANN), "[roll 1d6]").table.text


def test_a_reply_to_a_welcome_or_help_is_judged_afresh(campaign):
    game = campaign()
    for mail in (game.welcomes.to(ANN), game.post(ANN, "[help]").to(ANN)):
        assert not game.reply(ANN, mail, "Just for you.").seen_by(BOB)
        assert game.reply(ANN, mail, "[roll 2d6]").table.subject == "Re: The Derelict"
    assert_no_key_in_public(game)


def test_a_reply_to_an_error_in_a_private_post_stays_private(campaign):
    game = campaign()
    correction = game.post(ANN, "[rol 2d6]", subject="PM").to(ANN)
    assert not game.reply(ANN, correction, "[roll 2d6]").seen_by(BOB)
    assert len(game.log()) == 1


def test_private_mail_ignores_reply_to_and_has_a_thread_of_its_own(campaign):
    game = campaign()
    mails = game.post(ANN, "[status] [private][roll 1d6][/private]", Reply_To="eve@elsewhere.test")
    assert {mail.recipients for mail in mails} == {(ANN,), (REF,)}
    assert not any(b"elsewhere" in mail.raw or b"<post-" in mail.raw for mail in mails)


@pytest.mark.parametrize("quoting", QUOTINGS)
def test_the_referee_quoting_a_private_mail_in_public_leaks_nothing(campaign, quoting):
    game = campaign()
    result = game.post(BOB, "[roll 1d6]").table
    secret = game.post(ANN, "I poison the tea. [roll 2d6 poison]", subject="PM").to(REF)
    mails = game.signed(REF, f"Tea is served.\n\n{QUOTINGS[quoting](secret.text)}", reply_to=result)
    assert mails and not any("poison" in mail.text for mail in mails.seen_by(BOB))
    assert_no_key_in_public(game)


def test_the_working_of_a_hidden_roll_cannot_be_pasted_into_a_post(campaign):
    game = campaign()
    secret = game.post(ANN, "[task Difficult, Sensors-1, Int 7, uncertain, to scan]").to(REF)
    working = next(line for line in secret.text.splitlines() if "2D" in line)
    mails = game.referee(f"[post]You see:\n{working}\n[/post]")
    assert not mails.public and "private mail" in mails.to(REF).text


def test_a_private_quote_that_lost_marks_in_rewrapping_is_not_passed_on(campaign):
    game = campaign()
    result = game.post(BOB, "[roll 1d6]").table
    secret = game.post(ANN, "When nobody looks I slip in the poison and stir.").to(REF)
    quote = QUOTINGS["marked"](secret.text).replace(" the poison", "\nthe poison")
    mails = game.signed(REF, f"Tea is served.\n\n{quote}", reply_to=result)
    assert not mails.public and "private mail" in mails.to(REF).text


def test_a_narration_does_not_carry_an_unmarked_copy_of_the_hidden_roll(campaign):
    game = campaign()
    secret = game.post(ANN, "[task Difficult, Sensors-1, Int 7, uncertain, to scan]").to(REF)
    mails = game.post(REF, f"Tell: The hold is empty.\n\n{secret.text}", reply_to=secret)
    assert not mails.seen_by(ANN)
    assert "hold is empty" in game.reply(REF, mails.to(REF), "Tell: The hold is empty.").table.text


@pytest.mark.parametrize("buried", [True, False])
def test_a_private_tag_that_was_skipped_stays_private_when_copied(campaign, buried):
    game = campaign()
    text = "[roll 1d6] [private][roll 2d6 theft][/private]"
    first = game.post(ANN, QUOTINGS["unmarked"](text) if buried else text)
    note = (first if buried else game.post(ANN, text)).to(ANN)
    mails = game.reply(ANN, note, "\n".join(line for line in note.text.splitlines() if line.startswith("[")))
    assert "theft" in mails.to(REF).text and "theft" not in mails.table.text


def test_no_key_is_passed_on(campaign):
    game = campaign()
    assert not game.referee(f"[tell Bob] See {game.welcomes.to(REF).subject[-27:]} [/tell]").seen_by(BOB)
    game.post(ANN, f"[roll 1d6] {game.welcomes.to(ANN).subject[-27:]}")
    assert_no_key_in_public(game)


def test_no_key_or_private_subject_reaches_a_public_header(campaign):
    game, other = campaign(), campaign()
    request = game.post(ANN, "[task Pilot-1, Dex 7, to dock]").to(REF)
    game.reply(REF, request, "Difficult")
    game.signed(REF, "[post]Dawn. [roll 1d6][/post]", subject="PM the traitor")
    foreign = other.welcomes.to(BOB).message["message-id"]
    game.deliver(changed(game.write(BOB, "[roll 1d8]"), References=foreign, To=GAME))
    assert len(game.sent.public) >= 3
    assert not any(foreign.encode() in mail.raw or "traitor" in mail.subject for mail in game.sent.public)
    assert_no_key_in_public(game)


@pytest.mark.parametrize("line_end", ["\n", "\n\n", "\u2028", "\x85", "\x0b", "\x1f"])
def test_a_pasted_result_changes_nothing_and_shows_as_the_players_words(campaign, line_end):
    game = campaign()
    result = game.post(BOB, "[roll 1d6]").table
    fake = line_end.join(("So.", ".good #2 Ann, to win: SUCCESS", "2D (6, 6) = 12"))
    relayed = game.reply(ANN, result, fake).table
    assert len(game.log()) == 1
    assert all(
        line.startswith("| ") for line in relayed.text.splitlines() if "SUCCESS" in line or "12" in line
    )


@pytest.mark.parametrize(
    "tag",
    [
        "[undo 1]",
        "[rule 1, Easy]",
        "[truth Scan, total]x[/truth]",
        "[invite Eve, eve@example.org, referee]",
        "[roll 2d6, as Bo]",
        "[check Dex, as Bo]",
    ],
)
def test_a_player_cannot_use_a_referees_tag_or_anothers_character(campaign, tag):
    game = campaign()
    game.referee("[sheet Bo, player bob@example.org, UPP 777777]")
    result = game.post(BOB, "[task Average, Pilot, Dex]").table
    before = game.log()
    assert [mail.recipients for mail in game.reply(ANN, result, tag)] == [(ANN,)]
    assert game.log() == before


@pytest.mark.parametrize(("title", "opening"), [("Private Eye", ""), ("Crypt", "[scene Private dinner]")])
def test_a_title_that_starts_with_private_does_not_hide_its_thread(campaign, title, opening):
    game = campaign()
    game.config.write_text(game.config.read_text().replace("The Derelict", title))
    game.restart()
    post = game.referee(f"{opening}[post]Night falls.[/post]").table
    assert "Private" in post.subject
    result = game.reply(ANN, post, "[roll 1d6]").table
    assert game.reply(BOB, result, "[roll 1d8]").table
    assert not game.reply(BOB, result, "[roll 1d4]", subject=f"PM {result.subject}").public
