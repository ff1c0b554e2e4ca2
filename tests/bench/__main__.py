"""pbem's speed beside its goals, as a Markdown table. Most measures need Dovecot, Postfix and root.

A figure is the median of interleaved repeats. "With start-up" is a whole process, for pbem `pbem run --once`.
"Once running" is from the end of start-up, before any login, until the SMTP server has the last answer.
A missed goal is shown; only a measure that could not be taken makes the exit status 1.
"""

import argparse
import compileall
import sys
import time
import traceback

from tests.bench import backlog, features, growth, report, scaling, waiting
from tests.bench.rig import ROOT, Rig
from tests.support.servers import absent

ON_SERVERS = (
    *(backlog.backlog, backlog.history, backlog.outbox),
    *(waiting.idle, waiting.memory, scaling.kinds, scaling.commands),
)
ALONE = (growth.rulings, growth.games, growth.stored, features.features)
MEASURES = {measure.__name__: measure for measure in (*ON_SERVERS, *ALONE)}


def size(text):
    name, _, number = text.partition("=")
    if name not in report.Sizes._fields or not number.isdecimal() or not int(number):
        raise argparse.ArgumentTypeError(f"give NAME=NUMBER, with one of {', '.join(report.Sizes._fields)}")
    return name, int(number)


def rows(measure, sizes):
    if measure in ALONE:
        yield from measure(sizes)
    else:
        with Rig() as rig:
            yield from measure(rig, sizes)


def main():
    parser = argparse.ArgumentParser(
        "python -m tests.bench",
        description=__doc__,
        epilog="measures:\n" + "\n".join(f"  {name:9} {each.__doc__}" for name, each in MEASURES.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help="the measures to take (default: all)")
    parser.add_argument("--quick", action="store_true", help="tiny sizes, only to see that it all works")
    parser.add_argument(
        "--size", type=size, action="append", default=[], metavar="NAME=NUMBER", help="such as repeats=1"
    )
    args = parser.parse_args()
    if unknown := [name for name in args.names if name not in MEASURES]:
        parser.error(f"there is no measure {unknown[0]}; choose from {', '.join(MEASURES)}")
    measures = [MEASURES[name] for name in args.names or MEASURES]
    on_servers = any(each in ON_SERVERS for each in measures)
    if on_servers and (reason := absent()):
        sys.exit(f"The benchmark cannot run: {reason}.")
    compileall.compile_dir(ROOT / "pbem", quiet=1)  # as an install does
    sizes = (report.QUICK if args.quick else report.Sizes())._replace(**dict(args.size))
    began, failed = time.monotonic(), False
    method = (
        "Tiny sizes, for which the goals are not meant." if args.quick else f"Medians of {sizes.repeats}."
    )
    print(f"{report.hardware(on_servers)} {method}\n\n{report.HEADING}", flush=True)
    for measure in measures:
        try:
            for row in rows(measure, sizes):
                print(row, flush=True)
        except Exception:  # the other measures are still worth their minutes
            traceback.print_exc()
            print(report.Row(measure.__name__, "failed", met=False), flush=True)
            failed = True
    print(f"\nThe run took {time.monotonic() - began:.0f} s.")
    return int(failed)


sys.exit(main())
