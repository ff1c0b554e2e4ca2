"""For each line of input, forks `pbem run`, which gets SIGKILL after so many calls. Forks start fast."""

import io
import os
import signal
import sys
from importlib import import_module
from pathlib import Path

from pbem.cli import main
from pbem.daemon.sample_game import sample_views
from pbem.settings.load import load_settings
from tests.support import signing

WRITES = {"fsync", "replace", "write", "flush", "truncate", "send", "executemany"}


def writes(called):
    return called.__name__ in WRITES and not isinstance(called.__self__, io.StringIO | io.BytesIO)


def doom(kind, calls):
    def count(frame, event, called):
        nonlocal calls
        if event == "c_return" and (kind == "any" or writes(called)):
            calls -= 1
            if calls < 0:
                os.kill(os.getpid(), signal.SIGKILL)

    sys.setprofile(count)


if __name__ == "__main__":
    for name in ("pbem.cli.run", "filelock", "apscheduler.schedulers.asyncio", "apscheduler.triggers.date"):
        import_module(name)
    import_module("pbem.transport.dns")._ask = lambda name: (60, signing.lookup(name))
    settings = load_settings(Path(sys.argv[1]))
    sample_views(settings, settings.games["derelict"])  # compiles the templates
    for line in sys.stdin:
        if os.fork():
            print(os.waitstatus_to_exitcode(os.wait()[1]), flush=True)
        else:
            kind, calls, *flags = line.split()
            signal.alarm(60)
            doom(kind, int(calls))
            os._exit(main(["run", "--config", sys.argv[1], *flags]))
