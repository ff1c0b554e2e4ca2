"""The transport against Dovecot, Postfix and Mailman."""

from contextlib import closing
from email import message_from_bytes

import pytest

from pbem import limits
from pbem.errors import Fault
from pbem.transport import oauth
from pbem.transport.imap import Inbox
from tests.support.servers_client import LONG, PATIENCE, in_thread, letter, read_new, send
from tests.support.servers_oauth import TokenServer


@pytest.fixture
def game(address):
    return address("game")


@pytest.fixture
def inbox(mail_host, game):
    with closing(Inbox(mail_host.mailbox(game))) as inbox:
        yield inbox


@pytest.mark.parametrize(("imap", "smtp"), [("imap", "smtp"), ("imaps", "smtps")])
def test_a_sent_mail_ends_the_wait_and_is_fetched_whole(mail_host, game, imap, smtp):
    mailbox, raw = mail_host.mailbox(game, imap, smtp), letter("new", body=".\r\n.. dots")
    with closing(Inbox(mailbox)) as inbox:
        cursor = inbox.start()
        assert not list(inbox.fetch(cursor))
        waiting = in_thread(inbox.wait, LONG)
        assert send(mailbox, [game.replace("@", "+derelict@")], raw) == {}
        waiting.result(PATIENCE)
        [([mail], cursor)] = inbox.fetch(cursor)
        assert mail.raw.endswith(b"\r\n\r\n.\r\n.. dots\r\n") and mail.size == len(mail.raw)
        assert not list(inbox.fetch(cursor))


def test_mail_between_two_calls_is_noticed(mail_host, game, inbox):
    cursor = inbox.start()
    for name in ("a", "b"):
        mail_host.deliver(letter(name), [game])
        names, cursor = read_new(inbox, cursor)
        assert names == [name]
    mail_host.deliver(letter("c"), [game])
    in_thread(inbox.wait, LONG).result(PATIENCE)
    assert read_new(inbox, cursor)[0] == ["c"]


def test_read_mail_is_fetched_and_no_flag_changes(mail_host, game, inbox):
    cursor = inbox.start()
    for name in ("read", "unread"):
        mail_host.deliver(letter(name), [game])
    with mail_host.client(game) as person:
        person.add_flags([1], [rb"\Seen"])
        assert read_new(inbox, cursor)[0] == ["read", "unread"]
        assert person.noop() and person.search("SEEN") == [1]


def test_mail_deleted_during_a_fetch_does_not_stop_the_rest(mail_host, game, inbox):
    cursor = inbox.start()
    with mail_host.client(game) as person:
        person.multiappend("INBOX", [letter(n) for n in range(53)])
        batches = inbox.fetch(cursor)
        _, cursor = next(batches)
        person.delete_messages([52])
        person.expunge()
        assert [mail.uid for mails, _ in batches for mail in mails] == [51, 53]


@pytest.mark.parametrize("old", [0, 3, 40])
def test_a_lost_index_brings_back_new_mail_only(mail_host, game, inbox, old):
    for n in range(old):
        mail_host.deliver(letter(f"old{n}"), [game])
    first = inbox.start()
    mail_host.deliver(letter("seen"), [game])
    _, cursor = read_new(inbox, first)
    mail_host.renumber(game)
    mail_host.deliver(letter("unseen"), [game])
    names, cursor = read_new(inbox, cursor)
    assert cursor.validity != first.validity
    assert sorted(names) == ["seen", "unseen"]


def test_a_kicked_connection_comes_back(mail_host, game, inbox):
    cursor = inbox.start()
    waiting = in_thread(inbox.wait, LONG)
    mail_host.kick(game)
    waiting.result(PATIENCE)
    mail_host.deliver(letter("after"), [game])
    assert read_new(inbox, cursor)[0] == ["after"]


def test_of_an_oversize_mail_only_the_header_comes(mail_host, game, inbox):
    cursor = inbox.start()
    with mail_host.client(game) as person:
        person.append("INBOX", letter("big", body=("x" * 998 + "\r\n") * (limits.MAIL_BYTES // 1000 + 1)))
    [([mail], _)] = inbox.fetch(cursor)
    assert mail.oversize and mail.size > limits.MAIL_BYTES
    assert mail.raw == letter("big", body="")[:-2]


def test_refused_recipients_do_not_hold_up_the_others(mail_host, game, address):
    ann, others = address("ann"), ["unknown@players.test", "busy@players.test", "far@elsewhere.test"]
    refused = send(mail_host.mailbox(game), [*others, ann])
    assert [(refused[o].code, refused[o].permanent) for o in others] == [
        (550, True),
        (450, False),
        (554, True),
    ]
    assert ann not in refused and len(mail_host.mail_for(ann, at_least=1)) == 1


def test_a_sender_that_postfix_refuses_at_rcpt_is_not_held_against_the_recipient(mail_host, game):
    (refusal,) = send(mail_host.mailbox("banned@game.test"), [game]).values()
    assert (refusal.permanent, refusal.particular) == (True, False)


def test_a_wrong_password_is_named(mail_host, game, monkeypatch):
    monkeypatch.setenv("WRONG", "guess")
    with pytest.raises(Fault, match="refused the login"):
        Inbox(mail_host.mailbox(game, password_env="WRONG")).start()
    with pytest.raises(Fault, match="refused the login"):
        send(mail_host.mailbox(game, smtp="smtps", password_env="WRONG"), [game])


def test_xoauth2(mail_host, game, tmp_path):
    with TokenServer() as tokens:
        tokens.new_token, said = lambda: mail_host.password, []
        mailbox = mail_host.mailbox(game, password_file=None, oauth=tokens.settings(tmp_path / "token"))
        oauth.login(mailbox, said.append, lambda _: tokens.consent(said[0]))
        with closing(Inbox(mailbox)) as inbox:
            cursor = inbox.start()
            assert send(mailbox, [game], letter("token")) == {}
            inbox.wait(PATIENCE)
            assert read_new(inbox, cursor)[0] == ["token"]


def test_the_list_rewrites_from(mail_host, game, mailing_list):
    table = mailing_list([game, "ann@players.test"])
    post = f"To: {table.address}\r\n".encode() + letter("post")
    mail_host.send(post, [table.address], sender="ann@players.test")
    copy = message_from_bytes(mail_host.mail_for(game, at_least=1)[0])
    assert copy["From"] == f"Ann via Table <{table.address}>"
    assert table.list_id in copy["List-Id"]
