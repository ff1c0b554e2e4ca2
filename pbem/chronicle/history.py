"""What [history] mails: the latest of the chronicle, as much as any provider will carry."""

from collections.abc import Iterable
from math import inf
from typing import TypeVar

import msgspec
from msgspec import structs

from pbem.chronicle.edition import edition
from pbem.chronicle.files import Embedded
from pbem.chronicle.pages import pages
from pbem.chronicle.public_rolls import DiceEntry, PublicRolls, belongs
from pbem.chronicle.rolls_file import as_json
from pbem.mail.compose import Attachment
from pbem.settings.schema import GameSettings
from pbem.store.model.actions import ActionRecord
from pbem.store.model.game import GameState
from pbem.store.model.people import Person
from pbem.store.model.posts import File
from pbem.store.model.seeds import PublishedSeed
from pbem.store.model.story import StoryPost
from pbem.store.model.styles import files_in
from pbem.store.store import Store

T = TypeVar("T")

# In bytes as stored. Escaping can make a page five times its text, and base64 adds a third.
STORY_BYTES = 600_000
ROLL_BYTES = 1_500_000
_LONGEST_TEXT = 30_000  # characters, so that one huge post does not crowd out the rest


def history_files(store: Store[GameState], settings: GameSettings, reader: Person) -> tuple[Attachment, ...]:
    game = store.state.game
    readable = (
        post for post in store.newest_first(StoryPost) if game.may_read(reader, post.audience, post.at)
    )
    posts, cut = _latest(map(_shortened, readable), STORY_BYTES)
    newest: Iterable[DiceEntry] = store.newest_first(ActionRecord, PublishedSeed)
    entries, partial = _latest((each for each in newest if belongs(game, reader, each)), ROLL_BYTES)
    rolls = PublicRolls(entries)
    rolls_file = rolls.as_file(settings.name, game, partial)
    files = Embedded(store.files, [file for post in reversed(posts) for file in _files(post)])
    ((_, page),) = pages(settings, edition(store, reader, posts, rolls, inf), posts, rolls_file, files, cut)
    return (
        Attachment("chronicle.html", "text/html; charset=utf-8", page),
        Attachment("rolls.json", "application/json", as_json(rolls_file)),
    )


def _files(post: StoryPost) -> list[File]:
    return files_in("\n".join((post.words, *(block.text for section in post.sections for block in section))))


def _latest(newest: Iterable[T], room: int) -> tuple[list[T], bool]:
    """As many as fit, oldest first, and whether any are left out."""
    taken: list[T] = []
    for entry in newest:
        room -= len(msgspec.json.encode(entry))
        if room < 0:
            return taken[::-1], True
        taken.append(entry)
    return taken[::-1], False


def _shortened(post: StoryPost) -> StoryPost:
    sections = tuple(
        tuple(structs.replace(block, text=_short(block.text)) for block in section)
        for section in post.sections
    )
    return structs.replace(post, words=_short(post.words), sections=sections)


def _short(text: str) -> str:
    if len(text) <= _LONGEST_TEXT:
        return text
    whole_lines = text.rfind("\n", _LONGEST_TEXT - 1000, _LONGEST_TEXT)  # so that no file's mark is halved
    return text[: whole_lines if whole_lines > 0 else _LONGEST_TEXT] + " […]"
