"""Bringing a game's time up to a mail's, so that the mail finds the game as it stood when it came."""

from math import ceil

from msgspec import structs

from pbem.moderator import mailbox_strangers, timers
from pbem.moderator.incoming.stages import AtGame, Routed, Weighed


def enter_game(stage: Routed) -> AtGame:
    hosted, incoming = stage.transactions.begin(stage.games[0]), stage.incoming
    mailbox_strangers.take_up(hosted.state, stage.site.store.state)
    restored_at = hosted.restored_at
    if incoming.arrived >= ceil(restored_at):  # IMAP gives whole seconds
        timers.renew_seed(hosted, restored_at, incoming.now)
    elif hosted.state.restored_at < restored_at and not incoming.admitted:
        timers.catch_up(hosted, incoming.arrived)
        then = max(incoming.arrived, hosted.state.table_mailed)  # a game's time must not go back
        incoming = structs.replace(incoming, now=then, admitted=True)
    return AtGame(hosted, incoming, stage.site)


def close_overdue_rounds(mail: Weighed) -> None:
    timers.keep_time(mail.hosted, min(mail.incoming.arrived, mail.hosted.unread_since), mail.incoming.now)
