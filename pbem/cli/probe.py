"""A mail from a mailbox to itself, which shows that both directions work."""

import asyncio
import time
from contextlib import closing
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formatdate
from secrets import token_hex

from pbem.errors import Fault
from pbem.mail.addresses import domain_of
from pbem.mail.headers import read_mail
from pbem.settings.schema import Mailbox
from pbem.transport.imap import Inbox
from pbem.transport.smtp import Submission

PATIENCE = 60.0


def probe(mailbox: Mailbox) -> str:
    """Gives what else there is to say of its arrival."""
    token = token_hex(8)
    with closing(Inbox(mailbox)) as inbox:
        cursor = inbox.start()
        asyncio.run(_send(mailbox, token))
        deadline = time.monotonic() + PATIENCE
        while True:
            for arrivals, cursor in inbox.fetch(cursor):  # noqa: B020, B007
                for mail in (read_mail(arrival.raw) for arrival in arrivals):
                    if mail.subject.endswith(f"pbem probe {token}"):
                        return _on_rewriting(mailbox, mail.sender.email)
            if (left := deadline - time.monotonic()) <= 0:
                raise Fault(
                    f"A probe sent to {mailbox.address} was not in {mailbox.folder} after {PATIENCE:g} s; "
                    "check the spam folder, the account's filters, and that the address is this account's."
                )
            inbox.wait(min(left, 2))


def _on_rewriting(mailbox: Mailbox, sender: str) -> str:
    if sender == mailbox.address.lower():
        return ""
    if mailbox.owns(sender):
        return f"; the provider rewrote its From to {sender}, which pbem takes for its own too"
    raise Fault(
        f"The provider rewrote the From of {mailbox.address} to {sender}, so replies will go there. Let the "
        f'account send as {mailbox.address}, or give mailbox {mailbox.name} aliases = ["{sender}"].'
    )


async def _send(mailbox: Mailbox, token: str) -> None:
    mail = EmailMessage(SMTP)
    mail["From"] = mail["To"] = mailbox.address
    mail["Subject"] = f"pbem probe {token}"
    mail["Date"] = formatdate(usegmt=True)
    mail["Message-ID"] = f"<probe.{token}@{domain_of(mailbox.address)}>"
    mail["Auto-Submitted"] = "auto-generated"  # RFC 3834 section 5: nothing answers it, our daemon included
    mail.set_content("`pbem check --probe` sent this to see it arrive. You can delete it.")
    submission = Submission(mailbox)
    try:
        refusals = await submission.send([mailbox.address], mail.as_bytes())
    finally:
        await submission.close()
    for refusal in refusals.values():
        raise Fault(
            f"{mailbox.smtp.host} refused a probe to {mailbox.address} ({refusal.code} {refusal.text}); "
            f"check the address of mailbox {mailbox.name}."
        )
