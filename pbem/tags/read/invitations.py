"""Reading [invite …]."""

import re

from pbem.store.model.people import Role
from pbem.tags import referee_words
from pbem.tags.commands import Invite
from pbem.tags.mistake import Mistake
from pbem.tags.syntax import split
from pbem.tags.vocabulary import Vocabulary

_ADDRESS = re.compile(r"<?(?:mailto:)?(?<![\w.+'=-])([\w.+'=-]+@[\w-]+(?:\.[\w-]+)+)>?")
_SEATS = {
    Role.READER: "reader|lurker|spectator|observer",
    Role.REFEREE: f"(?:co-? ?)?{referee_words.PATTERN}",
    Role.PLAYER: "player",
}


def read_invite(body: str, _: Vocabulary) -> Invite:
    """The seat is never guessed: a referee's sees every secret."""
    address = _ADDRESS.search(body)
    if not address:
        raise Mistake("invite_needs_address", fix="[invite Lou, lou@example.org, reader]")
    clauses = split(_ADDRESS.sub(",", body))
    roles = {
        clause: role for clause in clauses for role, words in _SEATS.items() if _names_seat(clause, words)
    }
    names = [clause for clause in clauses if clause not in roles] or [address[1].partition("@")[0].title()]
    if len(names) > 1 or len(set(roles.values())) != 1:
        raise Mistake("invite_needs_seat", fix=f"[invite {names[0]}, {address[1]}, reader]")
    return Invite(names[0][:60], address[1].lower(), next(iter(roles.values())))


def _names_seat(clause: str, words: str) -> bool:
    return bool(re.fullmatch(rf"(?i)(?:as )?(?:an? )?(?:{words})", clause))
