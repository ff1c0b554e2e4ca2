import logging
import socket
from types import SimpleNamespace

import pytest

from pbem import limits
from pbem.errors import Fault
from pbem.transport import imap as imap_module
from pbem.transport import imap_session
from tests.support.servers_client import PATIENCE, in_thread, letter, read_new
from tests.support.servers_common import HOST, PASSWORD, until
from tests.support.servers_imap import FaultyImap
from tests.support.servers_scripted import ALWAYS, DROP, HANG


def test_old_mail_is_left_alone_and_new_mail_comes_once(imap, inbox):
    imap.deliver(letter("old"))
    cursor = inbox.start()
    assert not list(inbox.fetch(cursor))
    imap.deliver(letter("new"), arrived=1_700_000_000)
    [([mail], cursor)] = inbox.fetch(cursor)
    assert (mail.uid, mail.arrived, mail.raw, mail.oversize) == (2, 1_700_000_000, letter("new"), False)
    assert not list(inbox.fetch(cursor))


def test_a_backlog_takes_one_round_trip_a_batch(imap, inbox):
    cursor = inbox.start()
    for n in range(120):
        imap.deliver(letter(n))
    batches = list(inbox.fetch(cursor))
    assert [(len(mails), after.uid) for mails, after in batches] == [(50, 50), (50, 100), (20, 120)]
    assert [mail.uid for mails, _ in batches for mail in mails] == list(range(1, 121))
    assert imap.count("UID FETCH") == 1 + 3


def test_a_large_folder_is_listed_in_pages(imap, inbox, monkeypatch):
    monkeypatch.setattr(imap_session, "UIDS_PER_SEARCH", 4)
    monkeypatch.setattr(imap_session, "UIDS_PER_FETCH", 3)
    cursor = inbox.start()
    for n in range(10):
        imap.deliver(letter(n))
    assert read_new(inbox, cursor)[0] == list("0123456789")
    assert imap.count("UID SEARCH") == 3


def test_batches_are_bounded_in_bytes_and_oversize_mail_is_not_fetched(imap, inbox):
    cursor = inbox.start()
    for n, size in enumerate([100, limits.MAIL_BYTES, limits.MAIL_BYTES + 1, 100]):
        imap.deliver(letter(n), size=size)
    batches = [[(m.oversize, b"Hello" in m.raw) for m in mails] for mails, _ in inbox.fetch(cursor)]
    assert batches == [[(False, True)], [(False, True)], [(True, False)], [(False, True)]]


def test_a_notice_of_flags_is_not_taken_for_mail(imap, inbox):
    cursor = inbox.start()
    imap.deliver(letter("new"))
    imap.on(
        "UID", lambda peer: peer.say(r"* 1 FETCH (FLAGS ())", r"* 7 FETCH (UID 9 FLAGS ())") or True, times=2
    )
    names, cursor = read_new(inbox, cursor)
    assert (names, cursor.uid) == (["new"], 1)


def half_a_mail(peer):
    peer.say("* 51 FETCH (UID 51 RFC822.SIZE 99 BODY[] {99}", "Subject: cut")
    DROP(peer)


@pytest.mark.parametrize(
    "fault", [DROP, HANG, half_a_mail, "NO Disk trouble", "OK Nothing", "BAD What?", "nonsense"]
)
def test_a_fault_in_a_fetch_loses_nothing(imap, inbox_of, fault):
    inbox = inbox_of(imap, timeout=1 if fault is HANG else None)
    cursor = inbox.start()
    for n in range(60):
        imap.deliver(letter(n))
    imap.on("UID FETCH", fault, containing="BODY", after=1)
    batches = inbox.fetch(cursor)
    _, cursor = next(batches)
    with pytest.raises(Fault, match=r"broke off|will not hand over a mail from UID 51 to 60"):
        next(batches)
    assert read_new(inbox, cursor)[0] == [str(n) for n in range(50, 60)]


def test_a_refusal_for_a_deleted_mail_does_not_stop_the_rest(imap, inbox):
    cursor = inbox.start()
    for name in "abc":
        imap.deliver(letter(name))
    imap.on("UID", lambda peer: imap.mails.pop(1) and peer.say(f"{peer.tag} NO Gone"), containing="BODY")
    assert read_new(inbox, cursor)[0] == ["a", "c"]


def test_a_connection_that_died_unnoticed_is_no_fault(imap, inbox):
    cursor = inbox.start()
    imap.drop_all()
    imap.deliver(letter("new"))
    assert read_new(inbox, cursor)[0] == ["new"]


@pytest.mark.parametrize("step", ["CONNECT", "CAPABILITY", "STARTTLS", "LOGIN", "EXAMINE"])
def test_a_drop_while_connecting_is_not_blamed_on_the_password(started, inbox_of, step):
    server = started(FaultyImap(tls="starttls"))
    server.on(step, DROP)
    inbox = inbox_of(server)
    with pytest.raises(Fault, match=r"cannot be reached|broke off"):
        inbox.start()
    assert inbox.start().uid == 0


@pytest.mark.parametrize("step", ["CONNECT", "STARTTLS", "LOGIN", "EXAMINE"])
def test_abort_breaks_a_hanging_call_and_the_next(started, inbox_of, step):
    server = started(FaultyImap(tls="starttls"))
    server.on(step, HANG)
    inbox = inbox_of(server)
    call = in_thread(inbox.start)
    until(lambda: server.count(step), step)
    inbox.abort()
    assert isinstance(call.exception(PATIENCE), Fault)
    with pytest.raises(Fault, match="stopping"):
        inbox.start()


def test_a_silent_port_times_out_and_a_closed_one_is_named(inbox_of, monkeypatch):
    monkeypatch.setattr(imap_module, "TIMEOUT", 0.2)
    with socket.socket() as port:
        port.bind((HOST, 0))
        inbox = inbox_of(SimpleNamespace(url=f"imaps://{HOST}:{port.getsockname()[1]}"))
        with pytest.raises(Fault, match=r"cannot be reached.*refused"):
            inbox.start()
        port.listen()
        with pytest.raises(Fault, match="no answer in time"):
            inbox.start()


@pytest.mark.parametrize("tls", ["implicit", "starttls"])
@pytest.mark.parametrize(("name", "settings"), [("other.test", {}), (HOST, {"ca_file": None})])
def test_a_wrong_certificate_gets_no_password(started, inbox_of, tls, name, settings):
    server = started(FaultyImap(tls=tls, certificate_name=name))
    with pytest.raises(Fault, match=r"certificate that cannot be trusted.*ca_file"):
        inbox_of(server, **settings).start()
    assert set(server.commands) <= {"CONNECT", "CAPABILITY", "STARTTLS"}


@pytest.mark.parametrize(
    ("tls", "rule"),
    [("none", None), ("starttls", ("CONNECT", "PREAUTH Hi")), ("starttls", ("STARTTLS", "NO Not now"))],
)
def test_without_starttls_no_password_is_sent(started, inbox_of, tls, rule):
    server = started(FaultyImap(tls=tls))
    if rule:
        server.on(*rule)
    with pytest.raises(Fault, match="STARTTLS"):
        inbox_of(server).start()
    assert {line.split()[1] for line in server.heard_in_clear} <= {"CAPABILITY", "STARTTLS"}


def test_what_came_before_tls_does_not_count_after_it(started, inbox_of):
    def with_extra_line(peer):
        peer.say(f"{peer.tag} OK Begin", "* BYE Said in the clear")
        peer.start_tls()

    server = started(FaultyImap(tls="starttls"))
    server.on("STARTTLS", with_extra_line)
    assert inbox_of(server).start().validity == 1


def test_a_refused_login_has_the_advice_and_no_password(started, inbox_of, caplog):
    caplog.set_level(logging.DEBUG)
    server = started(FaultyImap(capabilities=""))
    server.on("LOGIN", f"BAD Cannot parse {PASSWORD}", after=1, times=ALWAYS)
    inbox = inbox_of(server, login_advice="Use an app password.")
    inbox.start()
    with pytest.raises(Fault, match=r"refused the login.*Use an app password\.$") as fault:
        inbox.start()
    assert PASSWORD not in str(fault.value) + caplog.text


def test_a_password_need_not_be_ascii(imap, inbox_of, monkeypatch):
    imap.password = 'Schlüssel "\\ 鍵'
    monkeypatch.setenv("KEY", imap.password)
    assert inbox_of(imap, password_env="KEY").start().validity == 1


def test_a_missing_folder_is_named(imap, inbox_of):
    with pytest.raises(Fault, match="cannot open the folder Entwürfe"):
        inbox_of(imap, folder="Entwürfe").start()


@pytest.mark.parametrize(("more", "used"), [("", "LOGIN"), ("LOGINDISABLED", "AUTHENTICATE")])
def test_login_is_preferred_unless_it_is_disabled(started, inbox_of, more, used):
    server = started(FaultyImap(capabilities=f"AUTH=PLAIN {more}"))
    inbox_of(server).start()
    assert server.count(used) == server.count("LOGIN") + server.count("AUTHENTICATE") == 1


@pytest.mark.parametrize("step", ["LOGIN", "EXAMINE"])
def test_microsofts_closed_mailbox_is_blamed_on_neither_password_nor_folder(imap, inbox, step):
    imap.on(step, "BAD User is authenticated but not connected.", times=ALWAYS)
    with pytest.raises(Fault, match="Turn on IMAP") as fault:
        inbox.start()
    assert "password" not in str(fault.value) and "Create it" not in str(fault.value)
