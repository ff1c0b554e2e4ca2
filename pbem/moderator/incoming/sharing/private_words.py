"""Knowing words that the table has not seen, when they come back quoted or pasted."""

import zlib
from array import array
from collections.abc import Iterator
from itertools import chain

from pbem.game.update import Update
from pbem.moderator.hosted_game import HostedGame
from pbem.store.model.conversations import Audience, OlderWords, PrivateWords
from pbem.store.model.game import Game
from pbem.store.model.people import Person, PersonId
from pbem.store.model.styles import plain
from pbem.tags.skimming import words

TEXTS_KEPT = 100
_RUN = 4  # words in a print
_PRINTS_KEPT = 60
_ENOUGH = 3  # prints, or all that a short text has


def _prints(text: str) -> list[int]:
    found = words(plain(text))
    return [
        zlib.crc32(" ".join(found[n : n + _RUN]).encode(errors="replace"))
        for n in range(len(found) - _RUN + 1)
    ]


def remember(update: Update, audience: Audience, author: PersonId, text: str) -> None:
    """The state holds the latest, so that most games need look nothing up."""
    game, prints = update.game, _prints(text)
    if not (kept := prints[:: max(2, -(-len(prints) // _PRINTS_KEPT))]):
        return
    game.private_words = [
        *game.private_words,
        PrivateWords(audience, author, array("I", set(kept)).tobytes()),
    ]
    if len(game.private_words) > TEXTS_KEPT:
        update.keep(OlderWords(game.private_words.pop(0)))
        game.has_older_words = True


def forget(game: Game, text: str) -> None:
    """They are private no longer."""
    present = set(_prints(text))
    game.private_words = [each for each in game.private_words if not _is_among(each, present)]


def _is_among(words: PrivateWords, present: set[int]) -> bool:
    kept = array("I", words.prints)
    return len(present.intersection(kept)) >= min(_ENOUGH, len(kept))


def _found_in(hosted: HostedGame, text: str) -> Iterator[PrivateWords]:
    """The latest first."""
    game = hosted.game
    prints = _prints(text) if game.private_words or game.has_older_words else []
    present = set(prints)
    found = (hosted.store.find(f"private {each}", OlderWords) for each in prints if game.has_older_words)
    older = (each.words for each in found if each)
    return (each for each in chain(reversed(game.private_words), older) if _is_among(each, present))


def audience_of(hosted: HostedGame, text: str, reader: Person) -> Audience | None:
    """Of the private words, known to the reader, that a text quotes or repeats."""
    return next((each.audience for each in _found_in(hosted, text) if each.audience.includes(reader)), None)


def pasted_from(hosted: HostedGame, text: str, audience: Audience) -> str:
    """The name of a player whose private words the text holds, unless this audience has seen them."""
    for each in _found_in(hosted, text):
        author = hosted.game.people[each.author]
        if not author.is_referee and not each.audience.scene and not each.audience.covers(audience):
            return author.name
    return ""
