"""pbem check: every fault in one run, each with its fix."""

import argparse
import asyncio
import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path

from pbem.cli import check_data
from pbem.cli.probe import probe
from pbem.daemon import preflight
from pbem.errors import Fault, UsageError
from pbem.settings.load import load_settings
from pbem.settings.schema import Mailbox, Settings
from pbem.transport.imap import Inbox
from pbem.transport.smtp import Submission

Finding = str | Fault  # what is well, or what is not


def run(args: argparse.Namespace) -> int:
    faults: list[Fault] = []
    for finding in _findings(load_settings(args.config), args.probe):
        print("FAULT" if isinstance(finding, Fault) else "ok   ", finding, flush=True)
        if isinstance(finding, Fault):
            faults.append(finding)
    if faults:
        gravest = max(faults, key=lambda fault: fault.exit_status)
        if len(faults) == 1:
            raise gravest
        raise type(gravest)(f"There are {len(faults)} faults to mend, among them: {gravest}")
    print("All is well. Start the games with `pbem run`.")
    return 0


def _findings(settings: Settings, probing: bool) -> Iterator[Finding]:
    yield f"{settings.path}: games {len(settings.games)}, mailboxes {len(settings.mailboxes)}"
    yield from map(UsageError, faults := preflight.faults(settings))
    if not faults:
        yield "templates and house rules"
    yield (folder := _data_dir(settings.data_dir))
    if not isinstance(folder, Fault):
        yield from check_data.findings(settings)
    # Side by side, so that dead servers do not add up their timeouts.
    pool = ThreadPoolExecutor(8)
    try:
        for findings in pool.map(partial(_mailbox, probing=probing), settings.mailboxes.values()):
            yield from findings
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _data_dir(data_dir: Path) -> Finding:
    there = next(folder for folder in (data_dir, *data_dir.parents) if os.path.exists(folder))
    if there.is_dir() and os.access(there, os.W_OK | os.X_OK):
        return f"{data_dir} can be written"
    return Fault(f"This user cannot write in {there}; change data_dir, or run pbem as its owner.")


def _mailbox(mailbox: Mailbox, probing: bool) -> list[Finding]:
    def attempt(step: Callable[[Mailbox], str | None], success: str) -> Finding:
        try:
            remark = step(mailbox) or ""
        except Fault as fault:
            return fault
        return f"mailbox {mailbox.name}: {success}{remark}"

    findings = [
        attempt(_imap, f"TLS, login and {mailbox.folder} at IMAP server {mailbox.imap.host}"),
        attempt(_smtp, f"TLS and login at SMTP server {mailbox.smtp.host}"),
    ]
    if probing and not any(isinstance(finding, Fault) for finding in findings):
        findings.append(attempt(probe, f"a probe sent to {mailbox.address} arrived"))
    # A missing password fails both steps in the same words.
    return list({str(finding): finding for finding in findings}.values())


def _imap(mailbox: Mailbox) -> None:
    with closing(Inbox(mailbox)) as inbox:
        inbox.start()


def _smtp(mailbox: Mailbox) -> None:
    async def log_in() -> None:
        submission = Submission(mailbox)
        await submission.connect()
        await submission.close()

    asyncio.run(log_in())
