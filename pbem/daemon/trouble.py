"""What becomes of an error in reading or sending: it is told, and the work is tried again."""

import logging

from pbem.errors import Fault
from pbem.moderator.mailbox import HostedMailbox
from pbem.store.disk import Damaged, DiskFault

log = logging.getLogger("pbem")


def note(mailbox: HostedMailbox, side: str, error: Exception) -> None:
    """Even a bug stops only this side of this mailbox, and only until its next try."""
    if isinstance(error, MemoryError):
        raise Fault("pbem ran out of memory. Start it again: a mail that does this twice is set aside.")
    if isinstance(error, Fault):
        fault = error
    else:
        fault = Fault(f"A bug in pbem ({type(error).__name__}) stopped {side.upper()}; the log shows where.")
    log.error("%s: %s", mailbox.settings.name, fault, exc_info=None if fault is error else error)
    record(mailbox, side, fault)


def record(mailbox: HostedMailbox, side: str, fault: Fault) -> None:
    if not (isinstance(fault, Damaged) and mailbox.stop_game_of(fault)):
        mailbox.note_fault("disk" if isinstance(fault, DiskFault) else side, fault)
