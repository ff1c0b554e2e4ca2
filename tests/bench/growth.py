"""What must not grow, with no servers: a post's CPU time, and the bytes that it leaves."""

import itertools
from statistics import median

from tests.bench.play import Session, free_rolls, scratch_config, sheets, unruled_task
from tests.bench.posts import GAME, PLAYERS
from tests.bench.report import Row

_MOST = 1.5  # times the CPU, for ten times the load
_STORED = {300: 4.3, 4100: 10.7}  # KB for a pose of so many characters: about what format 1 took


def rulings(sizes):
    """CPU a post while rulings are open, and while ten times as many are."""
    few, many = sizes.rulings, 10 * sizes.rulings
    runs = [(*_with_rulings(few), *_with_rulings(many)) for _ in range(sizes.repeats)]
    figures = list(map(median, zip(*runs, strict=True)))
    for n, what in enumerate(("a roll", "a task that needs a ruling", "the referee's answer")):
        yield _compared(f"{what}, with {few} and {many} rulings open", figures[n], figures[n + 3])


def _with_rulings(count):
    with scratch_config() as config, Session(config, "rulings") as session:
        writer = session.writer
        session.receive(sheets(writer, session.welcome()))
        for panel in range(count):
            session.receive(unruled_task(writer, panel, characters=1300))
        rolls = session.cpu(raw for raw, _ in itertools.islice(free_rolls(writer), 50))
        asking, answering = [], []
        for turn in range(1, 5):  # ten at a time, to stay within the limit on open rulings
            asking.append(session.cpu(unruled_task(writer, count + 10 * turn + n) for n in range(10)))
            answering.append(session.cpu(writer.answer(each, "ok") for each in session.followed))
        return rolls, median(asking), median(answering)


def games(sizes):
    """CPU for a post and a spam, with few games on the mailbox and with ten times as many."""
    few, many = sizes.games, 10 * sizes.games
    runs = [(_with_games(few, many), _with_games(many, many)) for _ in range(sizes.repeats)]
    figures = map(median, zip(*runs, strict=True))
    yield _compared(f"a post and a spam, with {few} and {many} games on the mailbox", *figures)


def _with_games(count, posts):
    """The posts go to twenty games at most, so that a commit saves as many in both cases."""
    names = [f"game{n}" for n in range(count)]
    with scratch_config(games=names) as config, Session(config, "games") as session:
        session.welcome()
        writers, mails = {name: session.another_writer(name) for name in names[:20]}, []
        for name, writer in itertools.islice(itertools.cycle(writers.items()), posts):
            mails += next(free_rolls(writer, to=GAME.replace("@", f"+{name}@")))[0], writer.spam()
        return 2 * session.cpu(mails)


def stored(sizes):
    """What each post adds to the data directory, its index included."""
    for characters, most in _STORED.items():
        with scratch_config() as config:
            with Session(config, "welcome") as session:
                session.welcome()
            before = _kilobytes(config)
            with Session(config, "stored") as session:
                for raw, _ in itertools.islice(
                    free_rolls(session.writer, characters=characters), sizes.backlog
                ):
                    session.receive(raw)
            each = (_kilobytes(config) - before) / sizes.backlog
        measure = f"stored for a post of {characters:,} characters to {len(PLAYERS) + 1} people"
        yield Row(measure, f"{each:.1f} KB", f"at most {most} KB", each <= most)


def _kilobytes(config):
    return sum(path.stat().st_size for path in config.with_name("data").rglob("*") if path.is_file()) / 1000


def _compared(measure, small, large):
    figure = f"{small:.1f} and {large:.1f} ms of CPU, {large / small:.1f} times"
    return Row(measure, figure, f"at most {_MOST} times", large / small <= _MOST)
