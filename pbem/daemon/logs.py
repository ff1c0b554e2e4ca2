"""The daemon's log: one line an event, with nothing secret in it."""

import logging
import os
import traceback

from pbem.terminal import printable
from pbem.tokens import TOKEN

_LONGEST = 2000


class Discreet(logging.Formatter):
    """A server may repeat a Message-ID, which is a reply key, and an exception may quote hidden dice."""

    def format(self, record: logging.LogRecord) -> str:
        line = printable(TOKEN.sub("pbem-…", record.getMessage())[:_LONGEST])
        if "JOURNAL_STREAM" not in os.environ:  # the journal has its own
            line = f"{self.formatTime(record)} {line}"
        if record.exc_info and (error := record.exc_info[1]):
            line += f"\n{''.join(traceback.format_tb(error.__traceback__))}  {type(error).__name__}"
        return line


def start(verbose: bool) -> None:
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False  # no line shows them
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet())
    logging.basicConfig(handlers=[handler], level=logging.ERROR)
    # Only ours: imapclient's debug log would hold whole mails.
    logging.getLogger("pbem").setLevel(logging.DEBUG if verbose else logging.INFO)
