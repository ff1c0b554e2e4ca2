"""The client's side of transport tests."""

import asyncio
import re
import threading
from concurrent.futures import Future
from email.utils import formatdate

import msgspec

from pbem.store.model.mailbox import Cursor
from pbem.transport.smtp import Submission

LONG = 3600  # a wait that no test sits out
PATIENCE = 20


def letter(name, received=None, body="Hello."):
    trace = f"Received: by mx.game.test;\r\n\t{formatdate(received)}\r\n" if received else ""
    head = f"From: Ann <ann@players.test>\r\nMessage-ID: <{name}@players.test>\r\nSubject: {name}\r\n"
    return f"{trace}{head}\r\n{body}\r\n".encode()


def read_new(inbox, cursor):
    """The subjects of the new mail, and the cursor as it comes back from storage."""
    names = []
    for mails, cursor in inbox.fetch(cursor):  # noqa: B020, B007
        names += [re.search(rb"Subject: (\S+)", mail.raw)[1].decode() for mail in mails]
    return names, msgspec.json.decode(msgspec.json.encode(cursor), type=Cursor)


def in_thread(call, *arguments):
    future = Future()

    def run():
        try:
            future.set_result(call(*arguments))
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


def submitting(mailbox, scene, timeout=None):
    """Gives what `await scene(submission)` gives."""

    async def play():
        submission = Submission(mailbox, timeout)
        try:
            return await scene(submission)
        finally:
            await submission.close()

    return asyncio.run(play())


def send(mailbox, recipients, raw=b"Subject: Hello\r\n\r\nHello.\r\n", timeout=None):
    return submitting(mailbox, lambda submission: submission.send(recipients, raw), timeout)
