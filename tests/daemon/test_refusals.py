"""Who is refused: the account, one recipient or one mail."""

from contextlib import suppress

import pytest

from pbem.errors import Fault
from tests.daemon.test_large_mail import with_files
from tests.support.hosting import ANN, BOB, REF, ScriptedSite, game_toml, write
from tests.support.servers_common import until
from tests.support.servers_imap import FaultyImap
from tests.support.servers_scripted import ALWAYS
from tests.support.servers_smtp import FaultySmtp
from tests.support.table import DAY, HOUR

OF_THE_ACCOUNT = [
    ("RCPT", "554 5.7.1 Relay access denied"),
    ("BODY", "551 5.7.1 Not authorised to send from this header address"),
    ("DATA", "550 5.7.0 From address is not one of your addresses"),
    ("RCPT", "550 Nein"),
    ("BODY", "451 4.7.0 Slow down"),
]


@pytest.mark.parametrize(("step", "answer"), OF_THE_ACCOUNT)
def test_mail_outlasts_a_refusal_of_the_account(site, status, step, answer):
    site.smtp.on(step, answer, times=ALWAYS)
    ids = []
    for _ in range(7):
        ids.append(site.post())
        with pytest.raises(Fault, match=answer):
            site.once()
        site.ahead += DAY
    assert answer in status()["mailboxes"]["main"]["fault"]
    site.smtp.rules.clear()
    site.once()
    assert [mail.message["in-reply-to"] for mail in site.sent(ANN)[1:]] == ids
    assert (status()["outbox"], status()["mailboxes"]["main"]["fault"]) == (0, None)


@pytest.mark.parametrize(("step", "answer"), OF_THE_ACCOUNT[:2])
def test_no_welcome_is_lost_and_a_running_daemon_sends_them(tmp_path, step, answer):
    with FaultyImap() as imap, FaultySmtp() as smtp:
        site = ScriptedSite(tmp_path, imap, smtp)
        smtp.on(step, answer, times=ALWAYS)
        with site.serving():
            until(lambda: smtp.count(step) >= 3, "the refusals")
            smtp.rules.clear()
            until(lambda: len(site.sent()) == 3, "the welcomes")
        assert sorted(mail.recipients for mail in site.sent()) == [(ANN,), (BOB,), (REF,)]


def test_a_server_that_takes_only_its_own_domain_loses_nothing(site):
    site.configure(site.config.read_text().replace(REF, "ref@game.test"))
    site.once()
    site.smtp.on("RCPT", "554 5.7.1 Relay access denied", containing="players", times=ALWAYS)
    id = site.post()
    with pytest.raises(Fault, match="Relay"):
        site.once()
    site.smtp.rules.clear()
    site.once()
    assert [mail.recipients for mail in site.answers(id)] == [(ANN, BOB)]


def test_a_limit_that_lets_one_through_costs_no_mail(site):
    ids = [site.post() for _ in range(8)]
    site.smtp.on("BODY", "550 5.4.5 Limit", times=5)
    site.smtp.on("BODY", "550 5.4.5 Limit", after=1, times=ALWAYS)
    with suppress(Fault):
        site.once()
    site.smtp.rules.clear()
    site.once()
    assert [len(site.answers(id)) for id in ids] == [1] * 8


@pytest.mark.parametrize("answer", ["450 4.2.1 rate limit exceeded", "452 Daily quota: too many messages"])
def test_one_recipients_limit_holds_up_nobody_else(site, status, answer):
    site.smtp.on("RCPT", answer, containing=BOB, times=ALWAYS)
    site.post("[help]", BOB)
    ids = [site.post(), site.post()]
    site.once()
    assert all(ANN in site.answers(id)[0].recipients for id in ids)
    main = status()["mailboxes"]["main"]
    assert (main["outbox"], main["fault"], "another try" in main["waits"][0]["why"]) == (3, None, True)


def test_a_private_mail_to_a_dead_address_is_named_to_the_referee(site, status):
    site.smtp.on("RCPT", "550 5.1.1 No such user", containing=BOB, times=ALWAYS)
    site.post("[help]", BOB)
    site.once()
    assert ("No such user" in site.sent(REF)[-1].text, status()["outbox"]) == (True, 0)


def test_a_lone_refused_mail_is_settled_by_the_alert(site, status):
    site.smtp.refuse(site.post(), "554 5.7.1 Looks like spam")
    for site.ahead in (0, HOUR + 1):
        with suppress(Fault):
            site.once()
    site.once()
    assert ("could not be delivered" in site.sent(REF)[-1].text, status()["outbox"]) == (True, 0)


@pytest.mark.parametrize(("step", "answer"), OF_THE_ACCOUNT[:2])
def test_files_outlast_a_refusal_of_the_account(site, step, answer):
    site.smtp.on(step, answer, times=ALWAYS)
    site.imap.deliver(with_files(1))
    with pytest.raises(Fault, match=answer):
        site.once()
    site.smtp.rules.clear()
    site.once()
    assert [len(list(mail.message.iter_attachments())) for mail in site.sent(BOB)[1:]] == [1]


def test_a_refused_file_costs_no_words_and_is_no_fault(site):
    site.smtp.refuse("application/zip", "552 5.3.4 Too large")
    site.imap.deliver(with_files(1))
    site.once()
    assert ["0.zip" in mail.text for mail in site.sent(BOB)[1:]] == [True]
    assert any("Too large" in mail.text for mail in site.sent(ANN))


def test_a_retry_does_not_store_the_mail_again(site):
    site.smtp.on("RCPT", "450 4.2.1 Later", containing=BOB, times=ALWAYS)
    site.post(" ".join(str(n * 7919 % 10007) for n in range(1600)) + " [roll 2d6]")
    site.once()
    journal = site.data / "games/derelict/journal.jsonl"
    before = journal.stat().st_size
    for _ in range(10):
        site.once()
    assert journal.stat().st_size - before < 5000


def test_under_a_quota_games_take_turns_and_status_says_until_when(site, pbem):
    crypt = game_toml("crypt", referee="gm@players.test", players=("cat@players.test",))
    site.set(more=crypt)
    site.once()
    site.set('poll = "1 h"\nquota = { mails_per_minute = 1 }', more=crypt)
    for _ in range(10):
        site.post()
    site.once()
    assert "9 waiting to keep under the quota, until 2" in pbem("status")
    raw, id = write("cat@players.test", "[roll 2d6]")
    site.imap.deliver(raw)
    for _ in range(2):
        site.ahead += 61
        site.once()
    assert len(site.answers(id)) == 1
