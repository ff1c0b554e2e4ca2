import re

import pytest

from tests.support import signing
from tests.support.routes import (
    BOARD,
    DISCOURSE,
    FORUM,
    changed,
    from_board,
    from_discourse,
    give_user_names,
    labels,
    parsed,
)
from tests.support.table import ANN, BOB, REF

NASTY = "@all #cat **b** [url=x]y[/url] [a](http://e.test) www.e.test <b>x</b> :smile: :100: [img]x[/img]"


@pytest.fixture
def game(campaign):
    return give_user_names(campaign(extra=DISCOURSE))


@pytest.fixture
def board(campaign):
    return give_user_names(campaign(extra=BOARD))


def test_each_result_goes_to_its_posts_reply_address(game):
    first = from_discourse(game, "ann", "[task Pilot-1, Dex 7, to dock]")
    request = game.deliver(first).to(REF)
    second = from_discourse(game, "bob", "[roll 1d6]")
    assert game.deliver(second).table.recipients == (parsed(second)["reply-to"],)
    assert game.reply(REF, request, "Difficult").table.recipients == (parsed(first)["reply-to"],)


def test_a_result_is_markdown_with_nothing_that_discourse_rejects(game):
    result = game.deliver(from_discourse(game, "ann", "[roll 1d6]")).table
    assert result.message.get_content_type() == "text/plain" and result.text.startswith("**")
    assert not re.search(r"(?i)auto|precedence|\bcc:", result.raw.partition(b"\r\n\r\n")[0].decode())
    assert not game.deliver(
        changed(from_discourse(game, "game", result.text), Message_ID=result.message["message-id"])
    )


def test_quotes_and_earlier_replies_do_not_roll(game):
    text = '[quote="bob, post:2"]\n[roll 1d20 a]\n[/quote]\n\n[roll 1d6 new]'
    text += "\n\n-- \n*Previous Replies*\n[roll 1d20 b]"
    game.deliver(from_discourse(game, "ann", text))
    assert labels(game) == ["new"]


def test_a_private_message_is_answered_directly_and_does_not_move_the_thread(game):
    public = from_discourse(game, "bob", "[roll 1d6]")
    game.deliver(public)
    mails = game.deliver(from_discourse(game, "ann", "I pocket it. [roll 1d6]", pm=True))
    assert {mail.recipients for mail in mails} == {(ANN,), (REF,)} and "not private" not in mails.to(ANN).text
    assert game.referee("[post]Dawn.[/post]").table.recipients == (parsed(public)["reply-to"],)


def test_other_topics_and_strangers_get_no_answer(game):
    assert not game.deliver(changed(from_discourse(game, "ann", "[roll 1d6]"), X_Discourse_Topic_Id="7"))
    assert not game.deliver(from_discourse(game, "eve", "[roll 1d6]"))


def test_the_forums_signature_proves_the_referee(game):
    assert "Did you send" in game.deliver(from_discourse(game, "ref", "[roll 1d6]")).to(REF).subject
    assert game.deliver(signing.sign(from_discourse(game, "ref", "[roll 1d8]"), FORUM)).table


def test_a_player_whom_only_the_forum_signs_for_confirms_direct_mail_once(game):
    game.deliver(signing.sign(from_discourse(game, "ann", "[roll 1d4]"), FORUM))
    assert "Did you send" in game.deliver(from_discourse(game, "ann", "[roll 1d6]")).to(ANN).subject
    game.reply(ANN, game.post(ANN, "[roll 1d8]").to(ANN), "yes")
    assert game.post(ANN, "[roll 1d10]").table and len(game.log()) == 3


def test_a_player_who_signs_confirms_an_unsigned_forum_once(game):
    game.signed(ANN, "[status]")
    game.reply(ANN, game.deliver(from_discourse(game, "ann", "[roll 1d6]")).to(ANN), "yes")
    assert game.deliver(from_discourse(game, "ann", "[roll 1d8]")).table and len(game.log()) == 2


@pytest.mark.parametrize("words", ["Hm.", "far " * 20_000, "*" * 40_000], ids=["short", "long", "unbroken"])
def test_posts_keep_within_the_forums_lengths_and_lose_nothing(game, words):
    opening = game.deliver(from_discourse(game, "bob", "[roll 1d6]"))
    posts = game.post(ANN, words, reply_to=opening).public
    assert all(20 <= len(post.text.strip()) <= 32_000 for post in posts)
    assert len({post.message["message-id"] for post in posts}) == len(posts)
    lines = [line for post in posts for line in post.text.replace("&nbsp;", "").split("\n")]
    passed_on = "".join(line.removeprefix("\\| ") for line in lines if line.startswith("\\| "))
    assert re.sub(r"[\s\\]", "", passed_on) == "".join(words.split())


def test_a_players_text_stays_text_in_markdown(game):
    game.deliver(from_discourse(game, "bob", "[roll 1d6]"))
    text = game.post(ANN, f"{NASTY} [roll 1d6 @all *x*]").table.text
    assert "(<http://e.test>" in text  # an address is a link that shows where it leads
    text = text.replace("<http://e.test>", "http:\u2060/\u2060/e.test")
    assert not re.search(r"[@#]\w|://|www\.\w|:\w+:|<|(?<!\\)\[|\*x\*", text)
    assert NASTY in re.sub(r"[\\\u2060]", "", text).replace("&lt;", "<").replace("&gt;", ">")


def test_a_players_text_stays_text_in_bbcode(board):
    text = board.post(ANN, f"{NASTY} [roll 1d6 @all]").table.text
    text = text.replace("[url]http://e.test[/url]", "http:\u2060/\u2060/e.test").replace("[b]b[/b]", "**b**")
    assert set(re.findall(r"\[/?\w+", text)) == {"[b", "[/b"}
    assert not re.search(r"[@#]\w|://|www\.\w|:\w+:|<\w", text) and NASTY in text.replace("\u2060", "")


def test_a_players_text_stays_text_in_html(campaign):
    page = campaign().post(ANN, '<script>x</script> <a href="y">z</a> [roll 1d6 <img src=x>]').table.html
    assert not re.search(r"<(?:script|a|img)\b", page) and "&lt;script&gt;" in page


def test_a_profile_reads_a_forums_posts_and_private_messages(board):
    [result] = board.deliver(from_board(board, "Ann", "[quote=bob][roll 1d20][/quote] [roll 1d6 new]"))
    assert result.recipients == (f"post+17@{FORUM}",) and result.text.startswith("[b]")
    assert labels(board) == ["new"] and not result.message["auto-submitted"]
    secret = board.deliver(from_board(board, "Bob", "[roll 1d6]", subject="[Private message] Psst"))
    assert {mail.recipients for mail in secret} == {(BOB,), (REF,)}


def test_a_rejection_reaches_the_referee_with_its_cause(game):
    text = "We're sorry, but your email message didn't work.\n\nThe topic is closed."
    subject = "[Lantern] Email issue -- Topic Closed"
    [notice] = game.post(f"noreply@{FORUM}", text, subject=subject, Auto_Submitted="auto-generated")
    assert notice.recipients == (REF,) and "topic is closed" in notice.text


def test_a_topics_title_does_not_make_its_posts_private(game):
    assert game.deliver(
        changed(from_discourse(game, "ann", "[roll 1d6]"), Subject="[Lantern] Private Eye")
    ).table
