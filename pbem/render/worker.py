"""A process of its own for games' templates, with limits on its time and memory.

Jinja2's sandbox keeps a template away from Python, but not from an endless loop or a text of gigabytes.
"""

import atexit
import os
import pickle
import resource
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any, TypeVar, cast

from jinja2 import TemplateSyntaxError

T = TypeVar("T")

SECONDS = 2  # of CPU, so that a busy machine does not count against a template
MEMORY = 400 << 20

_TOO_MUCH = f"it needs more than {SECONDS} s or {MEMORY >> 20} MB"


class Broken(Exception):
    """A game's template failed. `detail` may quote what it was given, and so is not for a log."""

    def __init__(self, cause: str, detail: str = "", runaway: bool = False) -> None:
        super().__init__(cause, detail, runaway)
        self.cause, self.detail, self.runaway = cause, detail, runaway

    def __str__(self) -> str:
        return f"{self.cause}: {self.detail}" if self.detail else self.cause


class Worker:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        atexit.register(self.close)

    def run(self, job: Callable[..., T], *arguments: object) -> T:
        """Gives `job(*arguments)`, or raises Broken. The job is a module's own function."""
        request = pickle.dumps((job, arguments))
        process = self._running()
        requests, answers = cast(IO[bytes], process.stdin), cast(IO[bytes], process.stdout)
        try:
            requests.write(request)
            requests.flush()
            answer = pickle.load(answers)
        except (OSError, EOFError, pickle.UnpicklingError):
            timed_out = process.wait() == -signal.SIGPROF
            raise Broken(_TOO_MUCH if timed_out else "its process ended", runaway=timed_out) from None
        if isinstance(answer, Broken):
            raise answer
        return cast(T, answer)

    def close(self) -> None:
        """The next job starts a new process, which reads the templates afresh."""
        if self._process:
            with suppress(OSError), self._process:
                self._process.kill()
            self._process = None

    def _running(self) -> subprocess.Popen[bytes]:
        if self._process and self._process.poll() is None:
            return self._process
        self.close()
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", f"import {__name__} as worker; worker.serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)), "PYTHONUTF8": "1"}
            | {name: value for name, value in os.environ.items() if name == "LD_LIBRARY_PATH"},
            start_new_session=True,  # Ctrl-C is for the daemon
        )
        return self._process


def serve() -> None:
    """Until the other end closes, which ends it with an EOFError."""
    with suppress(ValueError):  # macOS has no such limit
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    while True:
        job, arguments = pickle.load(sys.stdin.buffer)
        signal.setitimer(signal.ITIMER_PROF, SECONDS)  # unhandled, its signal stops even a loop in C
        answer = pickle.dumps(_attempt(job, arguments))
        signal.setitimer(signal.ITIMER_PROF, 0)
        sys.stdout.buffer.write(answer)
        sys.stdout.buffer.flush()


def _attempt(job: Callable[..., Any], arguments: tuple[object, ...]) -> object:
    try:
        return job(*arguments)
    except Broken as broken:
        return broken
    except MemoryError:
        return Broken(_TOO_MUCH, runaway=True)
    except TemplateSyntaxError as error:
        return Broken(f"line {error.lineno}", error.message or "")
    except Exception as error:
        # Jinja2 puts a template's own lines into the traceback.
        frames = [
            each for each in traceback.extract_tb(error.__traceback__) if not each.filename.endswith(".py")
        ]
        name = os.path.basename(frames[-1].filename).replace("<template>", "the phrase") if frames else ""
        where = f" in line {frames[-1].lineno} of {name}" if frames else ""
        return Broken(f"{type(error).__name__}{where}", str(error)[:300])


WORKER = Worker()
