import asyncio

import pytest

from pbem.errors import Fault
from pbem.settings.schema import Quota
from pbem.transport.smtp import Refusal
from tests.support.servers_client import letter, send, submitting
from tests.support.servers_common import HOST, mailbox
from tests.support.servers_scripted import ALWAYS, DROP, HANG
from tests.support.servers_smtp import FaultySmtp

ANN, BOB = "ann@players.test", "bob@players.test"


@pytest.fixture
def account(smtp, tmp_path):
    return mailbox(tmp_path, smtp=smtp.url)


def twice(account, between=lambda: None, timeout=None):
    """Sends two mails to Ann and Bob, and gives what came of each."""

    async def scene(submission):
        results = []
        for name in ("first", "second"):
            try:
                results.append(await submission.send([ANN, BOB], letter(name)))
            except Fault as fault:
                results.append(fault)
            between()
        return results

    return submitting(account, scene, timeout)


def test_mails_share_a_connection_and_arrive_as_they_are(smtp, account):
    mails = [letter(n, body=".\r\n.dot") for n in range(5)]
    results = submitting(account, lambda s: asyncio.gather(*(s.send([ANN, ANN], raw) for raw in mails)))
    assert results == [{}] * 5
    assert smtp.mails == [("game@game.test", [ANN], raw) for raw in mails]
    assert smtp.connections == 1


@pytest.mark.parametrize(
    ("answer", "permanent"),
    [
        ("550 5.1.1 No such user", True),
        ("552 5.2.2 Mailbox quota exceeded", True),
        ("550 5.1.1 <ratelimit@players.test> is unknown", True),
        ("450 4.2.1 Later", False),
        ("552 5.5.3 Too many recipients", False),
    ],
)
def test_one_refused_recipient(smtp, account, answer, permanent):
    smtp.on("RCPT", answer, containing=ANN)
    assert send(account, [ANN, BOB]) == {
        ANN: Refusal(int(answer[:3]), answer[4:], permanent, particular=True)
    }
    assert [mail.recipients for mail in smtp.mails] == [[BOB]]


@pytest.mark.parametrize(("step", "times"), [("RCPT", 2), ("DATA", 1), ("BODY", 1)])
@pytest.mark.parametrize("code", [451, 554])
def test_a_refused_mail_does_not_harm_the_next(smtp, account, step, times, code):
    smtp.on(step, f"{code} No", times=times)
    assert twice(account) == [dict.fromkeys([ANN, BOB], Refusal(code, "No", code == 554)), {}]
    assert (smtp.mail_for(ANN), smtp.connections) == ([letter("second")], 1)


@pytest.mark.parametrize(
    ("step", "action"),
    [
        *((step, DROP) for step in ("CONNECT", "EHLO", "STARTTLS", "AUTH", "MAIL", "RCPT", "DATA", "BODY")),
        ("CONNECT", "554 No service"),
        ("STARTTLS", "454 No TLS now"),
        ("AUTH", "454 4.7.0 Try later"),
        ("MAIL", "550 5.7.1 Not your address"),
        ("MAIL", "451 4.3.0 Later"),
        ("RCPT", "530 5.7.0 Log in"),
        ("RCPT", "421 4.7.0 Closing"),
        ("RCPT", "nonsense"),
    ],
)
def test_trouble_of_the_account_is_a_fault_and_the_next_mail_goes(smtp, account, step, action):
    smtp.on(step, action)
    first, second = twice(account)
    assert isinstance(first, Fault) and f"{HOST}:{smtp.port}" in str(first) and "\n" not in str(first)
    assert (second, smtp.mail_for(BOB)) == ({}, [letter("second")])
    assert not any(line.startswith(("AUTH", "MAIL")) for line in smtp.heard_in_clear)


@pytest.mark.parametrize(("action", "timeout"), [(DROP, None), (HANG, 0.5)])
def test_no_answer_after_data_is_a_fault_and_is_not_repeated_here(smtp, account, action, timeout):
    smtp.on("KEPT", action)
    with pytest.raises(Fault, match="broke off"):
        send(account, [ANN], timeout=timeout)
    assert len(smtp.mails) == 1


@pytest.mark.parametrize("end", [None, DROP, HANG, "421 4.4.2 Idle too long", "530 5.7.0 Token expired"])
def test_an_old_connection_is_replaced_without_a_fault(smtp, account, end):
    between = (lambda: smtp.on("MAIL", end)) if end else smtp.drop_all
    assert twice(account, between, timeout=1 if end is HANG else None) == [{}, {}]
    assert (len(smtp.mails), smtp.connections) == (2, 2)


def test_a_cancelled_mail_leaves_nothing_open(smtp, account):
    async def scene(submission):
        sending = asyncio.create_task(submission.send([ANN], letter("first")))
        while not smtp.count("RCPT"):
            await asyncio.sleep(0.01)
        sending.cancel()
        return await submission.send([BOB], letter("second"))

    smtp.on("RCPT", HANG)
    assert submitting(account, scene) == {}
    assert [mail.recipients for mail in smtp.mails] == [[BOB]]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"tls": "none"}, "does not offer STARTTLS"),
        ({"certificate_name": "other.test"}, "certificate that cannot be trusted"),
        ({"certificate_name": "other.test", "tls": "implicit"}, "certificate that cannot be trusted"),
    ],
)
def test_without_verified_tls_no_password_is_sent(started, tmp_path, options, words):
    server = started(FaultySmtp(**options))
    assert all(words in str(fault) for fault in twice(mailbox(tmp_path, smtp=server.url)))
    assert server.count("AUTH") == server.count("MAIL") == 0


def test_a_refused_login_has_the_advice(smtp, tmp_path):
    smtp.on("AUTH", "535 5.7.8 Bad", times=ALWAYS)
    with pytest.raises(Fault, match=r"refused the login.*535 5.7.8 Bad.*Use an app password"):
        submitting(
            mailbox(tmp_path, smtp=smtp.url, login_advice="Use an app password."), lambda s: s.connect()
        )


def test_addresses_beyond_ascii(smtp, account):
    assert send(account, ["ann@straße.test", "zoë@players.test"]) == {}
    assert smtp.mails[0].recipients == ["ann@xn--strae-oqa.test", "zoë@players.test"]
    assert "MAIL FROM:<game@game.test> SMTPUTF8" in smtp.commands
    smtp.extensions = ["AUTH PLAIN"]
    [(who, refusal)] = send(account, ["ann@straße.test", "zoë@players.test"]).items()
    assert who == "zoë@players.test" and refusal.permanent and refusal.text == "5.6.7"


@pytest.mark.parametrize(
    "bad", ["", "ann", "a@", "a b@c.test", "a@b.test>\r\nRSET", "a@b.test\n", "\udcff@b.test"]
)
def test_what_is_no_address_never_reaches_the_server(smtp, account, bad):
    assert send(account, [bad, BOB])[bad].permanent
    assert (smtp.count("RCPT"), smtp.mails[0].recipients) == (1, [BOB])


def test_recipients_past_the_limit_of_one_mail_are_put_off(smtp, tmp_path):
    refused = send(mailbox(tmp_path, smtp=smtp.url, quota=Quota(recipients_per_mail=1)), [ANN, BOB])
    assert (list(refused), refused[BOB].permanent, smtp.mails[0].recipients) == ([BOB], False, [ANN])


@pytest.mark.parametrize(
    ("refuses", "other", "particular"),
    [(ANN, BOB, True), ("@", BOB, False), ("players", "ref@game.test", False)],
)
def test_a_lone_refusal_is_compared_with_another_address(smtp, account, refuses, other, particular):
    smtp.on("RCPT", "554 5.7.1 Relay access denied", containing=refuses, times=ALWAYS)
    refused = submitting(account, lambda submission: submission.send([ANN], letter("x"), [ANN, other]))
    assert (refused[ANN].particular, smtp.mails) == (particular, [])


def test_microsofts_switch_for_smtp_is_named(smtp, account):
    smtp.on("AUTH", "535 5.7.139 SmtpClientAuthentication is disabled for the Mailbox.", times=ALWAYS)
    with pytest.raises(Fault, match="turn on Authenticated SMTP") as fault:
        send(account, [ANN])
    assert "password" not in str(fault.value)


LARGE = letter("large", body=".a dot, and more\r\n" * 200_000)


def test_a_large_mail_arrives_as_it_is_and_the_next_follows(smtp, account):
    results = submitting(
        account, lambda s: asyncio.gather(*(s.send([ANN], raw) for raw in (LARGE, letter(2))))
    )
    assert (results, smtp.mail_for(ANN) == [LARGE, letter(2)], smtp.connections) == ([{}, {}], True, 1)


@pytest.mark.parametrize("step", ["DATA", "BODY"])
def test_a_large_mail_is_refused_and_the_next_goes(smtp, account, step):
    smtp.on(step, "552 5.3.4 Too large")
    first, second = submitting(
        account, lambda s: asyncio.gather(*(s.send([ANN], raw) for raw in (LARGE, letter(2))))
    )
    assert (first[ANN].code, second, smtp.mail_for(ANN)) == (552, {}, [letter(2)])


@pytest.mark.parametrize("end", [DROP, HANG])
def test_a_large_mail_that_is_broken_off_is_a_fault(smtp, account, end):
    smtp.on("DATA", lambda peer: peer.say("354 Go on") or end(peer))
    with pytest.raises(Fault, match="broke off"):
        send(account, [ANN], LARGE, timeout=0.5)
