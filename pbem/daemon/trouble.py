"""What becomes of an error in reading or sending: it is told, and the work is tried again."""

import logging

from pbem.errors import Fault
from pbem.moderator.mailbox import HostedMailbox

log = logging.getLogger("pbem")


def note(mailbox: HostedMailbox, side: str, error: Exception) -> None:
    """Even a bug stops only this side of this mailbox, and only until its next try."""
    if isinstance(error, Fault):
        fault = error
    else:
        fault = Fault(f"A bug in pbem ({type(error).__name__}) stopped {side.upper()}; the log shows where.")
    log.error("%s: %s", mailbox.settings.name, fault, exc_info=None if fault is error else error)
    mailbox.note_fault(side, fault)
