"""Servers that fail, and time that passes."""

from contextlib import suppress

import pytest

from pbem.errors import Fault
from tests.support import signing
from tests.support.hosting import ANN, BOB, REF, TASK, game_toml, mailbox_toml, write
from tests.support.servers_common import until
from tests.support.servers_imap import FaultyImap
from tests.support.servers_scripted import ALWAYS, DROP, HANG
from tests.support.table import DAY, HOUR


@pytest.mark.parametrize("fault", [DROP, HANG])
@pytest.mark.parametrize("command", [("CONNECT", ""), ("UID FETCH", "BODY"), ("IDLE", "")])
def test_imap_trouble_loses_and_repeats_nothing(site, hasty, rolls, command, fault):
    site.imap.on(command[0], fault, containing=command[1])
    ids = [site.post()]
    with site.serving():
        until(lambda: not site.imap.rules[0].times, "the fault")
        ids.append(site.post())
        site.answer(ids[1])
    assert ([len(site.answers(id)) for id in ids], len(rolls())) == ([1, 1], 2)


def test_a_renumbered_mailbox_is_answered_once(site, hasty, rolls):
    def post_and_await_both_mails():
        id = site.post()
        until(lambda: site.answers(id, copies=True)[1:], "the referee's copy")

    with site.serving():
        post_and_await_both_mails()
        site.post("[roll 2d0]")
        post_and_await_both_mails()
        sent = len(site.sent())
        site.imap.renumber(reversed)
        post_and_await_both_mails()
    assert (len(site.sent()), len(rolls())) == (sent + 2, 3)


def test_a_server_without_idle_is_polled(site):
    site.imap.capabilities = "AUTH=PLAIN"
    site.set('poll = "1 s"')
    with site.serving():
        for _ in range(2):
            site.answer(site.post())
    assert not site.imap.count("IDLE")


def test_a_hanging_mailbox_delays_no_other(site):
    with FaultyImap() as dead:
        dead.on("CONNECT", HANG, times=ALWAYS)
        first = mailbox_toml("dead", "dead@game.test", dead.url, site.smtp.url) + game_toml("crypt", "dead")
        site.configure(first, site.config.read_text())
        with site.serving():
            until(lambda: dead.peers, "the connection that hangs")
            site.answer(site.post())
            assert (dead.connections, len(dead.peers)) == (1, 1)


def test_a_bug_in_reading_is_told_and_tried_again(site, hasty, monkeypatch, status):
    with site.serving():
        with monkeypatch.context() as patch:
            patch.setattr("pbem.transport.imap._batches", None)
            id = site.post()
            until(lambda: "A bug in pbem" in str(status()["mailboxes"]["main"]["fault"]), "the fault")
        site.answer(id)


def test_a_slow_key_look_up_rolls_once(site, rolls):
    raw, _ = write(REF, "[post][roll 2d6][/post]")
    site.imap.deliver(signing.sign(raw, "players.test"))
    site.once()
    assert (sum("2d6 (" in mail.text for mail in site.sent(ANN)), len(rolls())) == (1, 1)


@pytest.mark.parametrize("command", ["MAIL", "RCPT", "BODY"])
def test_mail_refused_for_now_goes_later_with_one_copy_each(site, status, command):
    id = site.post()
    site.smtp.on(command, "451 4.3.0 Try later", times=ALWAYS, containing=BOB if command == "RCPT" else "")
    with suppress(Fault):
        site.once()
    assert status()["outbox"] == (1 if command == "RCPT" else 2)
    site.smtp.rules.clear()
    site.once()
    assert sorted(each for mail in site.answers(id, copies=True) for each in mail.recipients) == [
        ANN,
        BOB,
        REF,
    ]
    assert (len({mail.raw for mail in site.answers(id)}), status()["outbox"]) == (1, 0)


def test_a_refused_recipient_stops_no_other_and_the_referee_is_told(site, status):
    id = site.post()
    site.smtp.on("RCPT", "550 5.1.1 No such user", containing=BOB, times=ALWAYS)
    site.once()
    site.once()
    assert [sorted(mail.recipients) for mail in site.answers(id, copies=True)] == [[ANN], [REF]]
    (told,) = [mail for mail in site.sent() if "No such user" in mail.text]
    assert (told.recipients, BOB in told.text, status()["outbox"]) == ((REF,), True, 0)


def test_a_mail_refused_for_good_stops_no_other(site, status):
    refused, other = site.post(), site.post()
    site.smtp.refuse(refused, "554 5.7.1 Looks like spam")
    site.once()
    assert (site.answers(refused), len(site.answers(other)), status()["outbox"]) == ([], 1, 0)
    assert any("Looks like spam" in mail.text for mail in site.sent(REF))


def test_after_a_drop_at_the_end_of_data_the_same_bytes_go_again(site, hasty):
    id = site.post()
    site.smtp.on("KEPT", DROP)
    with site.serving():
        until(lambda: len(site.answers(id)) == 2, "the second copy")
    first, second = site.answers(id)
    assert first.raw == second.raw


def test_a_mail_on_which_the_server_always_hangs_up_holds_up_no_other(site, hasty, status):
    site.smtp.on("RCPT", DROP, containing=BOB, times=ALWAYS)
    site.post("[help]", BOB)
    site.post("[help]", ANN)
    with site.serving():
        until(lambda: len(site.sent(ANN)) == 2, "Ann's help")
    assert status()["outbox"] == 1


def test_after_three_days_down_all_goes_in_order(site, rolls):
    site.smtp.down, ids = True, []
    for _ in range(7):
        ids.append(site.post())
        with pytest.raises(Fault, match="SMTP"):
            site.once()
        site.ahead += DAY / 2
    assert len(rolls()) == len(ids)
    site.smtp.down = False
    site.once()
    assert [mail.message["in-reply-to"] for mail in site.sent(ANN)[1:]] == ids


def test_a_quota_is_kept_across_restarts(site, status):
    site.set('poll = "1 h"\nquota = { mails_per_day = 4 }')
    ids = [site.post() for _ in range(3)]
    for _ in range(2):
        site.once()
        assert ([len(site.answers(id)) for id in ids], status()["outbox"]) == ([1, 1, 0], 2)
    site.ahead += DAY - 1.5
    with site.serving():
        site.answer(ids[2])


def test_a_deadline_fires_between_polls(site, status):
    site.referee("[scene Reactor, deadline 2 days] [meter Heat, size 20, TN 8]")
    site.post("[pass]")
    site.once()
    site.ahead += 2 * DAY - 60
    site.once()
    assert status()["games"]["derelict"]["round"] == 1
    site.ahead += 57
    with site.serving():
        until(lambda: status()["games"]["derelict"]["round"] == 2, "the round to close")


def test_deferred_mail_is_played_between_polls(site, status):
    site.set(game="posts_per_hour = 1")
    ids = [site.post(), site.post()]
    site.once()
    assert ([len(site.answers(id)) for id in ids], status()["deferred"]) == ([1, 0], 1)
    site.ahead += HOUR - 2
    with site.serving():
        site.answer(ids[1])
    assert status()["deferred"] == 0


def test_deferred_mails_under_one_message_id_are_both_kept(site, status):
    site.set(game="posts_per_hour = 1")
    site.post()
    raw, _ = write(ANN, TASK)
    site.imap.deliver(raw)
    site.imap.deliver(raw.replace(b"to dock", b"to flee"))
    site.once()
    assert status()["deferred"] == 2


def test_deferred_mail_of_a_game_that_is_gone_goes_to_no_other(site, status, rolls):
    site.set(game="posts_per_hour = 1")
    site.post()
    site.post()
    site.once()
    site.configure(site.config.read_text().replace("derelict", "crypt"))
    site.ahead += HOUR
    site.once()
    assert (rolls(), status()["deferred"], status()["set_aside"]) == ([], 0, 1)
