import random
from base64 import b64encode

import pytest

from pbem.moderator import outbox
from pbem.store import backup, restore
from pbem.transport.arrival import Arrival
from pbem.transport.refusals import refusal
from tests.mail.samples import multipart
from tests.moderator.test_loops import bounce
from tests.support.table import ANN, BOB, REF
from tests.support.writers import WROTE, as_divs, files_of, png, rich, send

FILES = [("plán of deck.png", png()), ("log.pdf", b"%PDF" + bytes(range(256)) * 400)]


@pytest.fixture
def game(campaign):
    game = campaign()
    game.thread = game.post(BOB, "[roll 1d6 first]").table
    return game


def bobs(mails):
    return {name: content for mail in mails.seen_by(BOB) for name, content in files_of(mail).items()}


@pytest.mark.parametrize("words", ["Here it is.", "Here. [roll 2d6]", ""])
def test_files_reach_the_table_under_their_names(game, words):
    mails = send(game, ANN, words, files=FILES, reply_to=game.thread)
    assert bobs(mails) == dict(FILES) and "log.pdf" in mails.seen_by(BOB)[0].text
    assert not any(mail.private for mail in mails.seen_by(ANN))


def test_an_inline_picture_stands_in_its_place(game):
    page = '<p>Before</p><img src="cid:a.png"><p>After</p>'
    [mail] = send(
        game, ANN, "Before\n[image: a.png]\nAfter", page, pictures=[("a.png", png())], reply_to=game.thread
    ).seen_by(BOB)
    [picture] = (part for part in mail.message.walk() if part["content-id"])
    assert (
        mail.html.index("Before")
        < mail.html.index(f"cid:{picture['content-id'][1:-1]}")
        < mail.html.index("After")
    )
    assert files_of(mail) == {"a.png": png()}


def test_a_picture_in_the_trailing_quote_is_not_sent_again(game):
    first = send(
        game, BOB, None, '<img src="cid:a.png">Look', pictures=[("a.png", png())], reply_to=game.thread
    )
    page = f'Nice.<div>{WROTE.replace("<", "&lt;")}</div><blockquote><img src="cid:a.png">Look</blockquote>'
    mails = send(game, ANN, None, page, pictures=[("a.png", png())], reply_to=first.seen_by(ANN)[0])
    assert not bobs(mails) and not any(mail.private for mail in mails)


def test_each_is_stored_once_outside_the_journal_and_backed_up(game, tmp_path):
    for sender in ANN, BOB:
        send(game, sender, f"From {sender}", files=FILES, reply_to=game.thread)
    folder = game.settings.data_dir / "games/derelict"
    assert len(list((folder / "files").iterdir())) == 2 and (folder / "journal.jsonl").stat().st_size < 60_000
    backup.backup(game.settings.data_dir, tmp_path / "all.zip")
    restore.restore(tmp_path / "all.zip", tmp_path / "again")
    restored = (tmp_path / "again/games/derelict/files").iterdir()
    assert {each.read_bytes() for each in restored} == set(dict(FILES).values())


@pytest.mark.parametrize(("answer", "sent"), [("post", True), ("Yes", True), ("no", False)])
def test_beside_a_private_block_they_go_to_the_referee_and_the_sender_is_asked(game, answer, sent):
    mails = send(game, ANN, "I wave. [private]I palm it.[/private]", files=FILES, reply_to=game.thread)
    assert not bobs(mails) and files_of(mails.to(REF)) == dict(FILES) and "log.pdf" in mails.to(ANN).text
    later = game.reply(ANN, mails.to(ANN), answer)
    assert bobs(later) == (dict(FILES) if sent else {}) and "palm" not in repr(later.seen_by(BOB))
    assert not game.reply(ANN, mails.to(ANN), "post").seen_by(BOB) or not sent


def test_the_referees_files_go_with_the_only_words_that_go_anywhere(game):
    welcome = game.welcomes.to(REF)
    assert bobs(send(game, REF, "[post]The deck.[/post]", files=FILES, reply_to=welcome)) == dict(FILES)
    mails = send(game, REF, "[tell Ann]Yours.[/tell]", files=FILES, reply_to=welcome)
    assert files_of(mails.to(ANN)) == dict(FILES) and not bobs(mails)
    mails = send(game, REF, "[post]Hush.[/post][tell Ann]A map.[/tell]", files=FILES, reply_to=welcome)
    assert not any(map(files_of, mails)) and "log.pdf" in mails.to(REF).text


def test_a_tag_in_an_attached_text_does_not_roll(game):
    mails = send(game, ANN, "My turn.", files=[("turn.txt", b"I fire [roll 2d6 shot]")], reply_to=game.thread)
    assert len(game.log()) == 1 and "turn.txt" in bobs(mails) and "turn.txt" in mails.to(ANN).text


@pytest.mark.parametrize(
    "enclosed",
    [b"Content-Type: multipart/mixed; boundary=x\n\nlost", b"Content-Type: text/plain; charset=x-no\n\n\xff"],
)
def test_a_broken_enclosed_mail_does_not_sink_the_post(game, enclosed):
    head = game.write(ANN, "", reply_to=game.thread).partition(b"Content-Type")[0]
    body = b"--b\n\nI read it. [roll 2d6]\n--b\nContent-Type: message/rfc822\n\n" + enclosed + b"\n--b--\n"
    mails = game.deliver(head + b"Content-Type: multipart/mixed; boundary=b\n\n" + body)
    assert "I read it." in mails.seen_by(BOB)[0].text and len(game.log()) == 2
    assert any(mail.private for mail in mails.seen_by(ANN))


@pytest.mark.parametrize("said", [(552, "5.3.4 Message too big"), (550, "5.7.1 Attachment blocked")])
def test_if_the_files_are_refused_the_words_still_go(game, said):
    raw = rich(game, ANN, "Here it is.", files=FILES, reply_to=game.thread)
    game.mailbox.receive(Arrival(0, game.now, len(raw), raw, False))
    game.mailbox.commit()
    for hosted, mail in list(outbox.due(game.mailbox, game.now)):
        outbox.attempted(game.mailbox, hosted, mail, dict.fromkeys(mail.recipients, refusal(*said)))
    mails = game.wait(0)
    [bare] = mails.seen_by(BOB)
    assert "Here it is." in bare.text and not files_of(bare)
    assert "log.pdf" in mails.to(ANN).text and said[1] in mails.to(ANN).text


def test_a_post_sent_back_keeps_its_pose_private_block_and_files(game):
    words = "I *leap*. [rol 2d6 jump] And land. [private]I palm it.[/private]"
    correction = send(
        game, ANN, words.replace("[rol 2d6", "[roll 2d0"), files=FILES, reply_to=game.thread
    ).to(ANN)
    mails = game.reply(ANN, correction, "[roll 2d6 jump]")
    [mail] = mails.seen_by(BOB)
    assert mail.text.index("I *leap*.") < mail.text.index("jump") < mail.text.index("And land.")
    assert (
        "palm" not in mail.text
        and "I palm it." in mails.to(REF).text
        and files_of(mails.to(REF)) == dict(FILES)
    )


def test_if_a_recipients_server_returns_them_the_words_go_again(game):
    [mail] = send(game, ANN, "Here it is.", files=FILES[:1], reply_to=game.thread).seen_by(BOB)
    mails = game.deliver(bounce(mail, BOB))
    [bare] = mails.seen_by(BOB)
    assert "Here it is." in bare.text and not files_of(bare) and "Mailbox full" in mails.to(ANN).text


def test_a_mail_that_waits_on_a_question_keeps_its_files_out_of_the_journal(game):
    files = [("deck.pdf", random.Random(1).randbytes(300_000))]
    question = send(game, REF, "[post]The deck.[/post]", files=files).to(REF)
    assert (game.settings.data_dir / "games/derelict/journal.jsonl").stat().st_size < 100_000
    assert bobs(game.reply(REF, question, "yes")) == dict(files)


def test_beside_a_list_they_go_by_direct_mail(campaign):
    game = campaign(
        extra='gateway = { kind = "mailman", list_id = "a.lists.test", address = "a@lists.test" }'
    )
    mails = send(game, REF, "[post]The deck.[/post]", files=FILES, reply_to=game.welcomes.to(REF))
    [post] = mails.seen_by("a@lists.test")
    assert "log.pdf" in post.text and not files_of(post) and bobs(mails) == dict(FILES)


def test_a_quotes_picture_beside_both_texts_is_not_sent_again(game):
    [first] = send(game, BOB, "Look", files=[("a.png", png())], reply_to=game.thread).seen_by(ANN)
    page = f"Nice.{as_divs(WROTE)}<blockquote><img src=cid:a>Look</blockquote>"
    words = multipart(
        "alternative", ("text/plain", f"Nice.\n\n{WROTE}\n> Look"), ("text/html", page), boundary="in"
    )
    picture = ("image/png\nContent-ID: <a>\nContent-Transfer-Encoding: base64", b64encode(png()).decode())
    kind, body = multipart("related", words, picture)
    head = game.write(ANN, "", reply_to=first).partition(b"Content-Type")[0]
    [mail] = game.deliver(head + f"Content-Type: {kind}\n\n{body}".encode()).seen_by(BOB)
    assert "Nice." in mail.text and not files_of(mail)


@pytest.mark.parametrize("sender", [REF, ANN])
def test_an_attachment_goes_with_the_one_block_that_names_it(game, sender):
    files = [("deck.png", png()), ("note.pdf", b"%PDF"), ("other.pdf", b"%PDF2")]
    text = "[post]Here is the plan (Deck.png).[/post] [tell Bob]Read note.pdf.[/tell]"
    mails = send(game, sender, text, files=files, reply_to=game.thread)
    assert list(files_of(mails.table)) == ["deck.png"] and list(bobs(mails)) == ["deck.png", "note.pdf"]
    assert "other.pdf" in mails.to(sender).text


def test_an_attachment_that_two_blocks_name_is_asked_about(game):
    text = "[post]No deck.png for you.[/post] [tell Bob]Here is deck.png.[/tell]"
    mails = send(game, REF, text, files=[("deck.png", png())], reply_to=game.thread)
    assert not bobs(mails) and "cannot tell who should have deck.png" in mails.to(REF).text
