"""Knowing words that the table has not seen, when they come back quoted or pasted."""

import zlib
from array import array
from collections.abc import Iterator

from pbem.mail.message import Zone
from pbem.moderator.incoming.stages import FromMember
from pbem.store.model.conversations import Audience, PrivateWords
from pbem.store.model.game import Game
from pbem.store.model.people import PersonId
from pbem.store.model.styles import plain
from pbem.tags.passages import words

TEXTS_KEPT = 20  # for each audience
_RUN = 4  # words in a print
_PRINTS_KEPT = 60
_ENOUGH = 3  # prints, or all that a short text has
_MOST_TEXTS = 300


def _prints(text: str) -> list[int]:
    found = words(plain(text))
    return [
        zlib.crc32(" ".join(found[n : n + _RUN]).encode(errors="replace"))
        for n in range(len(found) - _RUN + 1)
    ]


def remember(game: Game, audience: Audience, author: PersonId, text: str) -> None:
    prints = _prints(text)
    if not (kept := prints[:: max(2, -(-len(prints) // _PRINTS_KEPT))]):
        return
    own = [each for each in game.private_words if each.audience == audience]
    if len(own) >= TEXTS_KEPT:
        game.private_words.remove(own[0])
    new = PrivateWords(audience, author, array("I", set(kept)).tobytes())
    game.private_words = [*game.private_words, new][-_MOST_TEXTS:]


def forget(game: Game, text: str) -> None:
    """They are private no longer."""
    known = list(_found_in(game, text))
    game.private_words = [each for each in game.private_words if each not in known]


def _found_in(game: Game, text: str) -> Iterator[PrivateWords]:
    """The latest first."""
    present = set(_prints(text)) if game.private_words else set()
    for each in reversed(game.private_words) if present else ():
        kept = array("I", each.prints)
        if len(present.intersection(kept)) >= min(_ENOUGH, len(kept)):
            yield each


def audience_quoted(mail: FromMember) -> Audience | None:
    """Of the private words, known to its author, that a mail quotes or repeats."""
    quoted = " ".join(stretch.text for stretch in mail.stretches if stretch.zone is not Zone.NEW)
    found = _found_in(mail.hosted.game, quoted)
    return next((each.audience for each in found if each.audience.includes(mail.author)), None)


def pasted_from(game: Game, text: str, audience: Audience) -> str:
    """The name of a player whose private words the text holds, unless this audience has seen them."""
    for each in _found_in(game, text):
        author = game.people[each.author]
        if not author.is_referee and not each.audience.scene and not each.audience.covers(audience):
            return author.name
    return ""
