"""Reading a mailbox again for one game, which was stopped or has been restored alone."""

from msgspec import structs

from pbem.store.model.mailbox import Cursor, GameRestore, MailboxState

_NO_VALIDITY = -1  # as after a renumbering, all mail since the first start comes again


def go_back_for(state: MailboxState, mailbox: str, game: str, restore: GameRestore) -> None:
    """The other games get nothing twice, since the mailbox knows which game each mail went to."""
    places = [state.stopped_at[game]] if game in state.stopped_at else []
    if restore.at != state.rewound_for.get(game, 0):
        places.append(restore.cursors.get(mailbox))
        state.rewound_for = state.rewound_for | {game: restore.at}
    if places:
        state.stopped_at = {name: at for name, at in state.stopped_at.items() if name != game}
        state.replaying = tuple(dict.fromkeys((*state.replaying, game)))
    for place in places:
        state.cursor = state.cursor and _back_to(state.cursor, place)


def _back_to(cursor: Cursor, place: Cursor | None) -> Cursor:
    if not place or place.validity != cursor.validity:
        return structs.replace(cursor, validity=_NO_VALIDITY, junk=(0, 0))
    junk = min(place.junk, cursor.junk) if place.junk[0] == cursor.junk[0] else (0, 0)
    return structs.replace(cursor, uid=min(place.uid, cursor.uid), junk=junk)
