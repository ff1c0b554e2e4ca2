"""Games with a long past, played through the real moderator once and then kept between runs."""

import hashlib
import itertools
import os
import shutil
import tempfile
import time
from pathlib import Path

from rich.console import Console
from rich.progress import track

import pbem
from tests.bench.play import Session, free_rolls, tally, write_config
from tests.bench.posts import REFEREE

CACHE = Path(tempfile.gettempdir(), f"pbem-bench-{os.getuid()}")
_GAP = 600  # seconds between posts
_CHAPTER = 200  # posts; after each, the seed is revealed and one mail is set aside
_POSE = 300  # characters; the index is as large as with long ones, and they play sooner
_STORED = ("store/model/*.py", "store/journal.py", "store/state_file.py")


def copy_history(posts, folder):
    """Gives `folder` the data of a game of so many posts."""
    CACHE.mkdir(mode=0o700, exist_ok=True)
    kept = CACHE / f"{posts}-{_edition()}"
    if not kept.exists():
        for stale in CACHE.glob(f"{posts}-*"):
            shutil.rmtree(stale)
        _play(posts, kept.with_suffix(".part"))
        kept.with_suffix(".part").rename(kept)
    shutil.copytree(kept / "data", folder / "data")
    os.sync()  # or the first commits would wait for the copy to reach the disk


def _edition():
    """Changes with the code that says what is stored, and with the posts."""
    sources = sorted(path for each in _STORED for path in Path(pbem.__file__).parent.glob(each))
    sources += (Path(__file__).with_stem(name) for name in ("history", "play", "posts", "prose"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:12]


def _play(posts, folder):
    config, now = write_config(folder), time.time() - (posts + 1) * _GAP
    with Session(config, "history", lambda: now) as session:
        welcome, mails = session.welcome(), free_rolls(session.writer, characters=_POSE)
        numbered = zip(itertools.count(1), itertools.islice(mails, posts))
        label = f"Playing {posts:,} posts into {CACHE}"
        for number, (raw, _) in track(numbered, label, posts, console=Console(stderr=True), transient=True):
            now += _GAP
            session.receive(raw)
            if number % _CHAPTER == 0 or number == posts:
                session.receive(session.writer.reply(REFEREE, welcome, "[reveal]"))
                session.receive(next(mails)[0], oversize=True)
    assert tally(config) == (posts, 0), tally(config)
