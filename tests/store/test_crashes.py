import errno
import itertools
import os
import random
import signal
import sqlite3
import subprocess
import sys
import time
from pathlib import Path

import pytest

from pbem.errors import Fault
from pbem.store import disk, journal
from pbem.store.backup import backup
from pbem.store.index import Index
from pbem.store.restore import restore
from tests.store.sample import Letter, Post, data_dir, game, play, posts, stage, whole

FULL = OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def fail_at(patch, step):
    """Make the disk fill up at one step of a commit. A write that fails leaves half its bytes."""
    steps = itertools.count()

    def failing(real, error=FULL):
        def call(*args, **options):
            if next(steps) == step:
                raise error
            return real(*args, **options)

        return call

    def open_failing(*args, **options):
        file = failing(open)(*args, **options)
        write = file.write

        def by_halves(data):
            write(data[: len(data) // 2])
            failing(write)(data[len(data) // 2 :])

        file.write = by_halves
        return file

    for name in ("fsync", "replace", "mkdir"):
        patch.setattr(os, name, failing(getattr(os, name)))
    for module in (disk, journal):
        patch.setattr(module, "open", open_failing, raising=False)
    # This is called with the index's transaction half done.
    patch.setattr(Index, "look_up", failing(Index.look_up, sqlite3.OperationalError("disk is full")))


@pytest.mark.parametrize("before", [0, 2])
@pytest.mark.parametrize("retry", [True, False])
def test_a_failure_at_each_step_of_a_commit(tmp_path, before, retry):
    seen = set()
    for step in itertools.count():
        play(data := tmp_path / str(step), before)
        with data_dir(data) as opened:
            stage(store := game(opened))
            with pytest.MonkeyPatch.context() as patch:
                fail_at(patch, step)
                try:
                    store.commit()
                    break
                except Fault as fault:
                    assert "free space" in str(fault)
            seen.add(committed := posts(data))
            if retry:
                assert len(store.queued("out", Letter)) == committed
                stage(store)
                store.commit()
                assert whole(store) == before + 2
        with data_dir(data) as opened:
            assert whole(game(opened)) == (before + 2 if retry else committed)
            assert game(opened).new == (not retry and not committed)
    assert step >= 9
    assert seen == {before, before + 1}


def test_an_index_that_runs_out_of_room_catches_up_later(tmp_path):
    with data_dir(tmp_path) as opened:
        store = game(opened)
        opened.index.get().db.execute("PRAGMA max_page_count = 1")
        for _ in range(500):
            stage(store)
        for _ in range(2):
            with pytest.raises(Fault, match="full"):
                store.commit()
        assert posts(tmp_path) == 500
        opened.index.get().db.execute("PRAGMA max_page_count = 100000")
        store.commit()
        assert whole(store) == 500


WRITER = """
import os, sys
from pathlib import Path
from tests.store.sample import game, data_dir, stage
import filelock

for folder in sys.stdin:
    if os.fork():
        os.wait()
        os.write(1, b"dead\\n")
        continue
    os.write(1, b"%d\\n" % os.getpid())
    with data_dir(Path(folder.strip())) as opened:
        while True:
            stage(game(opened))
            game(opened).commit()
            os.write(1, b"%d\\n" % game(opened).state.posts)
"""


@pytest.fixture
def writer():
    """Starts a process that commits without end, and gives a way to kill it and learn its last commit."""
    running = []
    with subprocess.Popen(
        [sys.executable, "-c", WRITER],
        cwd=Path(__file__).parents[2],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as parent:

        def kill():
            os.kill(running.pop(), signal.SIGKILL)
            return max(map(int, iter(parent.stdout.readline, "dead\n")), default=0)

        def start(folder):
            print(folder, file=parent.stdin, flush=True)
            running.append(int(parent.stdout.readline()))
            return kill

        yield start
        if running:
            kill()


def test_kill_9_at_200_points_loses_no_commit(tmp_path, writer):
    chance = random.Random(9)
    for point in range(200):
        data = tmp_path / str(point // 10)
        before = posts(data)
        kill = writer(data)
        time.sleep(chance.uniform(0, 0.025))
        promised = max(before, kill())
        assert promised <= (found := posts(data)) <= promised + 1
        if point % 3 == 0:
            assert posts(data, write=True) == found


def test_readers_and_backups_beside_a_running_writer(tmp_path, writer):
    play(data := tmp_path / "data", 1)
    kill = writer(data)
    while posts(data) < 2:
        time.sleep(0.01)
    with pytest.raises(Fault, match="already running"):
        data_dir(data)
    for turn in range(4):
        least = posts(data)
        backup(data, tmp_path / "backup.zip")
        restore(tmp_path / "backup.zip", tmp_path / str(turn))
        assert posts(tmp_path / str(turn)) >= least
    last = kill()
    with data_dir(data) as opened:
        assert game(opened).find(str(last), Post) == Post(str(last), "x" * 200)


def test_one_stores_failure_leaves_the_next_commit_atomic(tmp_path):
    with data_dir(tmp_path) as opened:
        stores = [game(opened, "games/one"), game(opened, "games/two")]
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("pbem.store.index.key_hash", lambda key: object())  # sqlite refuses it
            for store in stores:
                stage(store)
                with pytest.raises(Fault):
                    store.commit()
        assert [whole(store) for store in stores] == [1, 1]
