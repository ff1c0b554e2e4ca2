"""The daemon while it waits: how soon it answers, and what it holds and burns."""

import itertools
import os
import re
import select
import socket
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

from tests.bench.play import free_rolls, game_toml
from tests.bench.posts import PLAYERS, Writer
from tests.bench.report import Row, under
from tests.bench.rig import ids

_WELCOMES = 1 + len(PLAYERS)


def idle(rig, sizes):
    """From Dovecot's notice of a post until Postfix has the answer."""
    delays, mails = [], free_rolls(Writer("idle", time.time))
    with _tap(rig.ports["imaps"]) as (port, heard):
        desk, receipts = rig.desk().configure(imap_port=port), rig.receipts()
        with desk.daemon():
            receipts.wait(_WELCOMES)
            for raw, _ in itertools.islice(mails, sizes.notices):
                # Until it is back in IDLE, and between two renewals, which would pass for the notice.
                while not heard or time.monotonic() - heard[-1] < 0.7:
                    time.sleep(0.1)
                heard.clear()
                asked, receipts = ids([raw]), rig.receipts()
                rig.deliver(raw, [desk.account])
                delays.append(1000 * (receipts.wait(1, asked) - heard[0]))
    yield under(f"from an IDLE notice to the answer, median of {len(delays)}", median(delays), 100, "ms", 0)
    yield under("the same, for the first post after a start", delays[0], 100, "ms", 0)
    yield under("the same, at worst", max(delays), 100, "ms", 0)


def memory(rig, sizes):
    """Peak memory and idle CPU, once each game has sent its welcomes and answered a post."""
    with _playing(rig, 1, 1) as pid:
        yield under("one game: peak memory", _peak(pid), 60, "MB", 0)
    daemon, sending, its_own = _in_a_backlog(rig, sizes.backlog)
    yield under(f"one game with a backlog of {sizes.backlog}: peak memory", daemon, 60, "MB", 0)
    yield Row("the process that sends for it meanwhile", f"{sending:.0f} MB, {its_own:.0f} of them its own")
    yield under("both, with the program code that they share counted once", daemon + its_own, 60, "MB", 0)
    title = f"{10 * sizes.mailboxes} games on {sizes.mailboxes} mailboxes"
    with _playing(rig, sizes.mailboxes, 10) as pid:
        time.sleep(1)
        before = _cpu(pid)
        time.sleep(sizes.idle)
        yield under(f"{title}: CPU over {sizes.idle} idle s", 100 * (_cpu(pid) - before) / sizes.idle, 1, "%")
        yield under(f"{title}: peak memory", _peak(pid), 150, "MB", 0)
        processes = 1 + len(_children(pid))
        yield Row(f"{title}: processes", str(processes), "1", processes == 1)


def _in_a_backlog(rig, posts):
    """The peaks of the daemon, and of its children when half is answered, with what is theirs alone."""
    desk, receipts = rig.desk().configure(), rig.receipts()
    with desk.daemon() as daemon:
        receipts.wait(_WELCOMES)
        mails = [raw for raw, _ in itertools.islice(free_rolls(Writer("memory", time.time)), posts)]
        rig.append(desk.account, mails)
        receipts.wait(0, ids(mails[: posts // 2]))
        children = _children(daemon.pid)
        peak, own = sum(map(_peak, children)), sum(_megabytes(each, "RssAnon") for each in children)
        receipts.wait(0, ids(mails))
        return _peak(daemon.pid), peak, own


def _children(pid):
    pids = (path.name for path in Path("/proc").glob("[0-9]*"))
    return [each for each in pids if (fields := _stat(each)) and fields[1] == str(pid)]


@contextmanager
def _playing(rig, mailboxes, games):
    desk, config, posts = rig.desk(), 'data_dir = "data"\n', {}
    for box in range(mailboxes):
        account = f"box{box}.{desk.account}"
        config += f'[mailboxes.box{box}]\naddress = "{account}"\n{rig.servers(account)}'
        for name in (f"game{box}x{game}" for game in range(games)):
            config += game_toml(name, f"box{box}")
            mails = free_rolls(Writer(name, time.time), to=account.replace("@", f"+{name}@"))
            posts.setdefault(account, []).append(next(mails)[0])
    desk.config.write_text(config)
    receipts = rig.receipts()
    with desk.daemon() as daemon:
        receipts.wait(mailboxes * games * _WELCOMES)
        for account, mails in posts.items():
            rig.append(account, mails)
        receipts.wait(0, ids(itertools.chain(*posts.values())))
        yield daemon.pid


def _peak(pid):
    return _megabytes(pid, "VmHWM")


def _megabytes(pid, field):
    return int(re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) * 1024 / 1e6


def _stat(pid):
    """The fields of proc_pid_stat(5) from the third on, or None if the process has ended."""
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()


def _cpu(pid):
    return sum(map(int, _stat(pid)[11:13])) / os.sysconf("SC_CLK_TCK")


@contextmanager
def _tap(port):
    """Gives a port that leads to this one, and the times at which the server speaks. TLS passes through."""
    heard = []

    def relay(client):
        with suppress(OSError), client, socket.create_connection(("127.0.0.1", port)) as server:
            for end in (client, server):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := (source := select.select([client, server], [], [])[0][0]).recv(65536):
                if source is server:
                    heard.append(time.monotonic())
                (client if source is server else server).sendall(data)

    def accept():
        with suppress(OSError):
            while True:
                threading.Thread(target=relay, args=listener.accept()[:1], daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=accept, daemon=True).start()
        yield listener.getsockname()[1], heard
        listener.shutdown(socket.SHUT_RDWR)
