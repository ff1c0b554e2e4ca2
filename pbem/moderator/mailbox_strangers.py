"""Strangers who wrote to a mailbox and to no game of it. Each referee's digest names them.

The mailbox keeps them, and a game takes them up when it next does anything, so that spam touches no game.
"""

from pbem.store.model.game import KEPT_FOR_DIGEST, GameState
from pbem.store.model.mailbox import MailboxState


def note(mailbox: MailboxState, sender: str) -> None:
    others = [each for each in mailbox.strangers.items() if each[0] != sender]
    mailbox.strangers = dict([*others, (sender, count(mailbox) + 1)][-KEPT_FOR_DIGEST:])


def count(mailbox: MailboxState) -> int:
    return max(mailbox.strangers.values(), default=0)


def take_up(state: GameState, mailbox: MailboxState) -> None:
    for sender, number in mailbox.strangers.items():
        if number > state.strangers_heard:
            state.game.note_stranger(sender, "")
    state.strangers_heard = count(mailbox)
