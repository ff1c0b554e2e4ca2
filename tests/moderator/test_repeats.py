"""One declaration, one roll."""

import random

import pytest

from tests.support.routes import (
    OUTLOOK,
    QUOTINGS,
    WROTE,
    as_html,
    blockquoted,
    changed,
    labels,
    with_attached,
)
from tests.support.table import ANN, BOB, HOUR, REF

POST = "The guard raises his rifle and fires [roll 1d20 old] at the open hatch."
NEW = "I duck. [roll 1d6 new]"


def test_a_mail_delivered_twice_rolls_once_even_after_a_restart(campaign):
    game = campaign()
    first = game.post(ANN, NEW)
    assert not game.deliver(first.raw)
    game.restart()
    game.wait(2 * HOUR)
    assert not game.deliver(first.raw)
    assert labels(game) == ["new"]


def test_a_mail_with_no_message_id_rolls_once(campaign):
    game = campaign()
    raw = changed(game.write(ANN, NEW), Message_ID=None)
    assert game.deliver(raw).table and not game.deliver(raw)


def test_another_mail_under_a_used_message_id_is_not_dropped_in_silence(campaign):
    game = campaign()
    game.post(ANN, NEW, Message_ID="<same@example.org>")
    asked = game.post(ANN, POST, Message_ID="<same@example.org>")
    assert "Message-ID" in asked.to(ANN).text and not game.deliver(asked.raw)
    assert labels(game) == ["new"]
    assert "his rifle" in game.reply(ANN, asked.to(ANN), "roll").table.text and not game.deliver(asked.raw)
    assert labels(game) == ["new", "old"]
    assert game.action("1").declaration.mail != game.action("2").declaration.mail


def test_a_mended_mail_under_a_used_message_id_gets_dice_of_its_own(campaign):
    game = campaign()
    game.post(ANN, NEW, Message_ID="<same@example.org>")
    asked = game.post(ANN, "I shoot. [rol 1d6 shot]", Message_ID="<same@example.org>")
    game.reply(ANN, game.reply(ANN, asked.to(ANN), "roll").to(ANN), "yes")
    assert labels(game) == ["new", "shot"]
    assert game.action("1").declaration.mail != game.action("2").declaration.mail


def test_a_strangers_mail_cannot_use_up_a_players_message_id(campaign):
    game = campaign()
    raw = game.write(ANN, NEW)
    game.deliver(changed(raw, From="eve@elsewhere.test"))
    assert game.deliver(raw).table


def test_a_resend_is_skipped_and_its_sender_can_insist(campaign):
    game = campaign()
    game.post(ANN, NEW)
    again = game.post(ANN, NEW)
    assert not again.public and "came twice" in again.to(ANN).subject
    assert game.reply(ANN, again.to(ANN), "[roll 1d6 new]").table
    assert labels(game) == ["new", "new"]


def test_a_resend_with_no_tags_is_passed_on_once(campaign):
    game = campaign()
    result = game.post(BOB, POST).table
    assert game.reply(ANN, result, "I wait.").table.recipients == (REF, ANN, BOB)
    assert not game.reply(ANN, result, "I wait.")


@pytest.mark.parametrize(
    "signature", ["", "\n\nSent from Yahoo Mail for iPhone", "\n\n-- \nOne two three four five six"]
)
def test_a_short_tag_is_new_each_time(campaign, signature):
    game = campaign()
    result = game.post(BOB, POST).table
    for sender in (ANN, BOB, ANN):
        result = game.reply(sender, result, f"[roll 2d6]{signature}").table
    game.post(ANN, f"[roll 2d6]{signature}")
    game.wait(HOUR)
    game.post(ANN, f"[roll 2d6]{signature}")
    assert len(game.log()) == 6


@pytest.mark.parametrize("quoting", QUOTINGS)
@pytest.mark.parametrize("sender", [ANN, BOB])
def test_a_quoted_post_does_not_roll_again(campaign, quoting, sender):
    game = campaign()
    old = game.post(BOB, POST)
    mails = game.post(sender, f"{NEW}\n\n{QUOTINGS[quoting](POST)}", reply_to=old)
    assert labels(game) == ["old", "new"]
    looked_new = quoting.startswith("pasted")
    assert any(mail.private and "[roll 1d20 old]" in mail.text for mail in mails) == looked_new
    assert ("rifle" in mails.table.text) == looked_new


def test_a_quote_in_html_or_an_attached_mail_does_not_roll_again(campaign):
    game = campaign()
    old = game.post(BOB, POST)
    game.deliver(as_html(game.write(ANN, ""), blockquoted(NEW, POST)))
    game.deliver(with_attached(game.write(ANN, "See this. [roll 1d4 newer]"), old.raw))
    assert labels(game) == ["old", "new", "newer"]


def test_a_quote_that_lost_a_mark_in_rewrapping_does_not_roll_again(campaign):
    game = campaign()
    game.post(BOB, POST)
    quote = "> The guard raises his rifle and fires\n[roll 1d20 old] at\n> the open hatch."
    game.post(ANN, f"{NEW}\n\n{WROTE}{quote}")
    assert labels(game) == ["old", "new"]


def test_the_same_tag_under_a_quote_of_it_is_new(campaign):
    game = campaign()
    game.post(BOB, POST)
    game.post(ANN, f"{WROTE}> {POST}\n\n[roll 1d20 old]")
    assert labels(game) == ["old", "old"]


@pytest.mark.parametrize("top", ["", "Answers below.\n\n"])
def test_an_unknown_tag_under_a_reply_header_is_sent_back_and_then_rolls(campaign, top):
    game = campaign()
    old = game.post(BOB, POST)
    note = game.post(ANN, f"{top}{OUTLOOK}{POST}\n\n{NEW}", reply_to=old).to(ANN)
    assert "[roll 1d6 new]" in note.text and "1d20" not in note.text and labels(game) == ["old"]
    assert game.reply(ANN, note, NEW).table.message["in-reply-to"]
    assert labels(game) == ["old", "new"]


def test_a_refused_tag_runs_when_its_author_sends_it_again(campaign):
    game = campaign()
    assert not game.post(BOB, f"{POST}\n[roll 2d6 oops").public
    game.post(BOB, POST)
    assert labels(game) == ["old"]


def test_an_undone_tag_runs_again_for_its_author_alone(campaign):
    game = campaign()
    game.post(BOB, POST)
    game.referee("[undo 1]")
    assert "not rolled again" in game.post(ANN, POST).to(ANN).subject
    game.post(BOB, POST)
    game.post(BOB, POST)
    assert [roll.get("undone", False) for roll in game.log()] == [True, False]


def test_a_denied_task_is_put_again_when_its_author_sends_it_again(campaign):
    game = campaign()
    text = "I set my shoulder to the hatch and heave. [task Athletics-1, Str 8, to force it]"
    game.reply(REF, game.post(ANN, text).to(REF), "no, it is welded")
    assert not game.log()
    game.reply(REF, game.post(ANN, text).to(REF), "Difficult")
    assert labels(game) == ["force it"]


@pytest.mark.parametrize("seed", range(5))
def test_in_a_thread_of_any_quoting_each_tag_rolls_once(campaign, seed):
    game, chance, history = campaign(), random.Random(seed), []
    for n in range(10):
        story = [f"w{chance.randrange(10**6)}" for _ in range(chance.randint(6, 20))]
        story.insert(chance.randint(0, len(story)), f"[roll 2d6 turn{n}]")
        quote = chance.choice(list(QUOTINGS.values()))(chance.choice(history)) if history else ""
        history.append(" ".join(story))
        mails = game.post(chance.choice((ANN, BOB)), f"{history[-1]}\n\n{quote}")
        if chance.random() < 0.3:
            game.deliver(changed(mails.raw, Message_ID=f"<again-{n}@example.org>"))
    assert labels(game) == [f"turn{n}" for n in range(10)]


def test_a_tag_with_the_other_sign_is_another_tag(campaign):
    game = campaign()
    for sign in "+--":
        game.post(ANN, f"I swing my sword at the troll again. [roll 2d6{sign}1]")
        game.wait(2 * HOUR)
    assert [roll["modifier"] for roll in game.log()] == [1, -1]


@pytest.mark.parametrize("block", ["[tell Ann] {} [/tell]", "[post] {} [/post]"])
def test_blocks_that_begin_alike_are_each_passed_on_once(campaign, block):
    game = campaign()
    texts = [block.format(f"You notice that the far door is {state}.") for state in ("open", "shut", "open")]
    assert [len(game.referee(text).seen_by(ANN)) for text in texts] == [1, 1, 0]


def test_a_repeated_block_in_a_public_post_stays_out_of_it(campaign):
    game = campaign()
    result = game.post(BOB, POST).table
    for n in range(2):
        text = f"Dawn {n}.\n\n[tell Ann] You alone notice that the far door is open. [/tell]"
        assert "door" not in repr(game.signed(REF, text, reply_to=result).seen_by(BOB))
