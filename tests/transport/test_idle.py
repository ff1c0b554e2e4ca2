import time

import pytest

from pbem.errors import Fault
from pbem.transport import imap as imap_module
from tests.support.servers_client import LONG, PATIENCE, in_thread, letter, read_new
from tests.support.servers_common import until
from tests.support.servers_imap import FaultyImap
from tests.support.servers_scripted import ALWAYS, DROP, HANG


@pytest.fixture(autouse=True)
def lasting_idle(monkeypatch):
    """An IDLE that ended by itself would race with what a test says in it."""
    for name in ("FIRST_IDLE", "IDLE_RENEWAL"):
        monkeypatch.setattr(imap_module, name, LONG)


@pytest.fixture
def cursor(inbox):
    return inbox.start()


def idling(imap, inbox):
    waiting = in_thread(inbox.wait, LONG)
    until(lambda: imap.idlers, "IDLE")
    return waiting


def test_new_mail_is_three_commands_from_the_end_of_idle(imap, inbox, cursor):
    waiting = idling(imap, inbox)
    imap.commands.clear()
    imap.deliver(letter("new"))
    waiting.result(PATIENCE)
    assert read_new(inbox, cursor)[0] == ["new"]
    assert len(imap.commands) == 3


@pytest.mark.parametrize("during", [None, "RFC822.SIZE)", "BODY"])
def test_mail_that_comes_during_or_after_a_fetch_ends_the_next_wait(imap, inbox, cursor, during):
    imap.deliver(letter("first"))
    if during:
        imap.on("UID FETCH", lambda _: imap.deliver(letter("second")) or True, containing=during)
    names, cursor = read_new(inbox, cursor)
    if not during:
        imap.deliver(letter("second"))
    in_thread(inbox.wait, LONG).result(PATIENCE)
    assert names + read_new(inbox, cursor)[0] == ["first", "second"]


@pytest.mark.parametrize(
    "pieces",
    [
        [b"+ Idling\r\n* 1 EXISTS\r\n"],
        [b"+ Idling\r\n", b"* 1 EXI", b"STS\r", b"\n"],
        [b"+ Idling\r\n", b"* OK Still here\r\n* 1 EXISTS\r\n"],
    ],
)
def test_a_notice_counts_however_it_is_packed(imap, inbox, cursor, pieces):
    def idle(peer):
        for piece in pieces:
            peer.sock.sendall(piece)
            time.sleep(0.02)
        peer.say(f"{peer.tag} OK {peer.read_line()}")

    imap.on("IDLE", idle)
    in_thread(inbox.wait, LONG).result(PATIENCE)
    assert not list(inbox.fetch(cursor))
    assert imap.connections == 1


def test_other_notices_do_not_end_the_wait(imap, inbox, cursor):
    waiting = idling(imap, inbox)
    imap.idlers[0].say("* OK Still here", r"* 1 FETCH (FLAGS (\Seen))", "* 1 EXPUNGE")
    with pytest.raises(TimeoutError):
        waiting.result(0.2)
    inbox.wake()
    waiting.result(PATIENCE)
    assert imap.connections == 1


def test_a_notice_ahead_of_the_go_ahead_costs_a_connection_and_no_mail(imap, inbox, cursor):
    imap.on("IDLE", lambda peer: imap.deliver(letter("new")) or peer.say("* 1 EXISTS") or True)
    in_thread(inbox.wait, LONG).result(PATIENCE)
    assert (read_new(inbox, cursor)[0], imap.connections) == (["new"], 2)


def test_a_server_that_is_always_out_of_step_is_polled(imap, inbox, cursor):
    imap.on("IDLE", lambda peer: peer.say("* OK Hello") or True, times=ALWAYS)
    inbox.wait(LONG)
    read_new(inbox, cursor)
    before = time.monotonic()
    inbox.wait(0.2)
    assert time.monotonic() - before >= 0.19


def test_a_server_that_speaks_in_every_idle_causes_no_spin(imap, inbox, cursor):
    def idle(peer):
        peer.say("+ Idling", "* 0 EXISTS")
        peer.say(f"{peer.tag} OK {peer.read_line()}")

    imap.on("IDLE", idle, times=ALWAYS)
    inbox.wait(0.3)
    assert imap.count("IDLE") <= 1


@pytest.mark.parametrize("earlier_idles", [0, 1, 4])
def test_mail_that_idle_does_not_announce_ends_the_wait(imap, inbox_of, monkeypatch, earlier_idles):
    def idle(peer):
        imap.deliver(letter("new"))
        peer.say("+ Idling")
        peer.say(f"{peer.tag} OK {peer.read_line()}")

    monkeypatch.setattr(imap_module, "FIRST_IDLE", 0.01)
    inbox = inbox_of(imap)
    cursor = inbox.start()
    imap.on("IDLE", idle, after=earlier_idles)
    in_thread(inbox.wait, LONG).result(PATIENCE)
    assert read_new(inbox, cursor)[0] == ["new"]


def test_a_repeated_count_is_news_only_after_a_deletion(imap, inbox, cursor):
    waiting = idling(imap, inbox)
    imap.idlers[0].say("* 0 EXISTS")
    with pytest.raises(TimeoutError):
        waiting.result(0.2)
    until(lambda: imap.count("IDLE") == 2 and imap.idlers, "a second IDLE")
    imap.idlers[0].say("* 1 EXPUNGE", "* 0 EXISTS")
    waiting.result(PATIENCE)


def test_idle_is_renewed(imap, inbox, cursor, monkeypatch):
    monkeypatch.setattr(imap_module, "IDLE_RENEWAL", 0.02)
    waiting = in_thread(inbox.wait, LONG)
    until(lambda: imap.count("IDLE") > 3, "renewals")
    assert not waiting.done()
    imap.deliver(letter("new"))
    waiting.result(PATIENCE)


@pytest.mark.parametrize("end", [lambda peer: peer.cut(), lambda peer: peer.say("* BYE Session expired")])
def test_a_server_that_hangs_up_is_called_again(imap, inbox, cursor, end):
    waiting = idling(imap, inbox)
    end(imap.idlers[0])
    waiting.result(PATIENCE)
    until(lambda: not imap.idlers, "the end of IDLE")
    imap.deliver(letter("new"))
    assert read_new(inbox, cursor)[0] == ["new"]


def test_a_server_that_always_hangs_up_is_a_fault_and_not_a_loop(imap, inbox, cursor):
    imap.on("IDLE", DROP, times=ALWAYS)
    inbox.wait(LONG)
    read_new(inbox, cursor)
    with pytest.raises(Fault, match="broke off"):
        inbox.wait(LONG)


def test_a_connection_that_goes_silent_is_replaced(imap, inbox_of):
    inbox = inbox_of(imap, timeout=1)
    cursor = inbox.start()
    imap.on("IDLE", lambda peer: peer.say("+ Idling") or HANG(peer))
    in_thread(inbox.wait, 0.05).result(PATIENCE)
    imap.deliver(letter("new"))
    assert read_new(inbox, cursor)[0] == ["new"]
    assert imap.connections == 2


@pytest.mark.parametrize(("capabilities", "tries"), [("", 0), ("IDLE", 1)])
def test_without_idle_the_wait_is_a_sleep(started, inbox_of, capabilities, tries):
    server = started(FaultyImap(capabilities=capabilities))
    server.on("IDLE", "NO Not today", times=ALWAYS)
    inbox = inbox_of(server)
    cursor, before = inbox.start(), time.monotonic()
    inbox.wait(0.2)
    assert time.monotonic() - before >= 0.19
    server.deliver(letter("new"))
    assert read_new(inbox, cursor)[0] == ["new"]
    assert (server.count("IDLE"), server.connections) == (tries, 1)


@pytest.mark.parametrize("connected", [False, True])
def test_wakes_ahead_of_time_end_one_wait(inbox, connected):
    if connected:
        inbox.start()
    inbox.wake()
    inbox.wake()
    in_thread(inbox.wait, LONG).result(PATIENCE)
    waiting = in_thread(inbox.wait, LONG)
    with pytest.raises(TimeoutError):
        waiting.result(0.2)
    inbox.abort()
    waiting.result(PATIENCE)
