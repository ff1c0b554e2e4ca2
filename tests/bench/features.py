"""Each feature, small and ten times larger: by mail in this process, and then on the command line.

A feature is a function of a session, the referee's welcome and a size. It sets the game up, and gives a
function that writes the nth mail.
"""

from collections import defaultdict
from statistics import median

from tests.bench.play import Session, scratch_config, sheets
from tests.bench.posts import NAMES, PLAYERS, REFEREE
from tests.bench.report import Row
from tests.bench.rig import Command

_COMMANDS = (("try", "post.eml"), ("status",), ("export", "derelict", "site"), ("backup", "backup.zip"))


def side_scenes(session, welcome, count):
    writer, threads = session.writer, []
    session.receive(sheets(writer, welcome))
    for n in range(count):
        opening = f"[scene Deck {n}, for {NAMES[0]}ix and {NAMES[1]}ix] [post Deck {n}] It is dark. [/post]"
        mails = session.answers(session.receive(writer.reply(REFEREE, welcome, opening)))
        threads.append(next(raw for recipients, raw in mails if PLAYERS[0] in recipients))
    return lambda n: writer.reply(PLAYERS[n % 2], threads[n % count], writer.pose(f"[roll 2d6 door {n}]"))


def files(session, welcome, kilobytes):
    return lambda n: session.writer.post(PLAYERS[n % 4], f"[roll 2d6 door {n}]", file=1000 * kilobytes)


def pasted_sheets(session, welcome, skills):
    def paste(n):
        names = (f"Lore {chr(97 + each // 26)}{chr(97 + each % 26)}x" for each in range(skills))
        lines = "\n".join(f"{name.title()}-{(n + each) % 4}" for each, name in enumerate(names))
        block = f"[sheet {NAMES[n % 4]}ix, player {PLAYERS[n % 4]}]\nUPP 779C99, Cr{n}00\n{lines}\n[/sheet]"
        return session.writer.reply(REFEREE, welcome, block)

    return paste


def styled_posts(session, welcome, characters):
    return lambda n: session.writer.post(
        PLAYERS[n % 4], f"[roll 2d6 door {n}]", characters=characters, styled=True
    )


FEATURES = {
    side_scenes: (2, "a post in one of {} and {} side scenes"),
    files: (100, "a post with a file of {:,} and {:,} KB"),
    pasted_sheets: (10, "a pasted sheet of {} and {} skills"),
    styled_posts: (4000, "a styled post of {:,} and {:,} characters"),
}


def features(sizes):
    """Side scenes, files, sheets and styled posts: CPU a mail, and commands on the game that they leave."""
    for feature, (size, title) in FEATURES.items():
        times = defaultdict(list)
        for each in (size, 10 * size) * sizes.repeats:
            for what, figure in _played(feature, each, sizes.kind):
                times[what, each].append(figure)
        for what in ("by mail", *_COMMANDS):
            small, large = (median(times[what, each]) for each in (size, 10 * size))
            if what in _COMMANDS:
                yield Row(f"then `pbem {what[0]}`", f"{small:.2f} and {large:.2f} s")
            else:
                yield Row(title.format(size, 10 * size), f"{small:.1f} and {large:.1f} ms of CPU")


def _played(feature, size, count):
    with scratch_config() as config:
        with Session(config, feature.__name__) as session:
            write = feature(session, session.welcome(), size)
            session.receive(write(0))  # imports, and compiles the templates
            yield "by mail", session.cpu(map(write, range(1, count + 1)))
            config.with_name("post.eml").write_bytes(write(count + 1))
        for command in _COMMANDS:
            yield command, Command(config).pbem(*command)
