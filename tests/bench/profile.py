"""Where the moderator's time goes, from a mail's bytes to its committed answer. Needs no servers.

It samples the stack, since cProfile makes small functions look several times as dear as they are.
"""

import argparse
import shutil
import signal
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from traceback import walk_stack

import pbem
from tests.bench.play import KINDS, Script, Session, scratch_config

_PACKAGE = str(Path(pbem.__file__).parent)
_EVERY = 0.0005  # seconds


@contextmanager
def sampled():
    """Gives the stacks that were seen, innermost frame first."""
    stacks = []
    signal.signal(signal.SIGALRM, lambda _, top: stacks.append([each.f_code for each, _ in walk_stack(top)]))
    signal.setitimer(signal.ITIMER_REAL, _EVERY, _EVERY)
    try:
        yield stacks
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


def show(stacks, lines):
    ours = [
        [f"{each.co_filename.removeprefix(_PACKAGE)[1:]}: {each.co_name}" for each in stack if _is_ours(each)]
        for stack in stacks
    ]
    for title, counts in {
        "With all that it calls": Counter(name for stack in ours for name in set(stack)),
        "With the libraries that it calls": Counter(stack[0] for stack in ours if stack),
    }.items():
        print(title, *(f"{n / len(ours):6.1%} {name}" for name, n in counts.most_common(lines)), "", sep="\n")


def _is_ours(code):
    return code.co_filename.startswith(_PACKAGE) and not code.co_name.startswith("<")


def main():
    parser = argparse.ArgumentParser("python -m tests.bench.profile", description=__doc__)
    parser.add_argument("kind", nargs="?", default="rolls", choices=KINDS)
    parser.add_argument("--posts", type=int, default=500)
    parser.add_argument("--lines", type=int, default=40, help="of each listing")
    args = parser.parse_args()
    with scratch_config(rules=KINDS[args.kind][1]) as config:
        with Session(config, "welcome") as session:
            welcome = session.welcome()
        copy = shutil.copytree(config.parent, config.parent / "copy") / config.name
        posts = Script(copy, welcome, args.kind, args.posts).posts
        with Session(config, "replay") as session, sampled() as stacks:
            milliseconds = session.cpu(posts)
    show(stacks, args.lines)
    print(f"{args.kind}: {milliseconds:.2f} ms of CPU a post.")


if __name__ == "__main__":
    main()
