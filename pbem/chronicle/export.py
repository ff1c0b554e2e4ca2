"""The whole campaign, written to a folder. Posts are read twice, so that only a page of them is held."""

import heapq
import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from pbem.chronicle.edition import edition
from pbem.chronicle.files import Exported
from pbem.chronicle.hidden_rolls import untold_rolls
from pbem.chronicle.pages import pages
from pbem.chronicle.public_rolls import DiceEntry, PublicRolls, belongs
from pbem.chronicle.rolls_file import as_json
from pbem.settings.schema import GameSettings
from pbem.store.disk import Progress
from pbem.store.model.actions import ActionRecord
from pbem.store.model.game import GameState
from pbem.store.model.people import Person
from pbem.store.model.seeds import PublishedSeed
from pbem.store.model.story import StoryPost
from pbem.store.store import Store

_OURS = re.compile(r"page-\d+\.html|files/[0-9a-f]{16}-.+")


def export(
    store: Store[GameState],
    settings: GameSettings,
    folder: Path,
    progress: Progress,
    reader: Person | None = None,
    party_sheets: bool = False,
) -> tuple[int, int]:
    """What `reader` may read, or else the public. Gives the numbers of posts and rolls."""
    folder.mkdir(parents=True, exist_ok=True)
    game, rolls, again = store.state.game, PublicRolls(), (folder / "rolls.json").exists()
    most = game.counters.public_numbers
    entries: Iterator[DiceEntry] = store.history(ActionRecord, PublishedSeed)
    for entry in entries:
        if belongs(game, reader, entry):
            rolls.add(entry)
        progress("Reading rolls", min(len(rolls.actions), most), most)
    rolls_file = rolls.as_file(settings.name, game)
    (folder / "rolls.json").write_bytes(as_json(rolls_file))
    untold = untold_rolls(store, settings) if reader and reader.is_referee else []
    book = edition(store, reader, _readable(store, reader, untold), rolls, party_sheets=party_sheets)
    progress("Reading rolls", most, most)
    files, written = Exported(store.files, folder), set()
    for name, content in pages(settings, book, _readable(store, reader, untold), rolls_file, files):
        (folder / name).write_bytes(content)
        written.add(name)
        progress("Writing pages", len(written), len(book.outline.pages))
    if again:
        _remove_others(folder, written | files.written)
    return book.outline.posts, len(rolls_file.rolls)


def _readable(store: Store[GameState], reader: Person | None, untold: list[StoryPost]) -> Iterable[StoryPost]:
    game = store.state.game
    posts = (post for post in store.history(StoryPost) if game.may_read(reader, post.audience, post.at))
    return heapq.merge(posts, untold, key=lambda post: post.at)


def _remove_others(folder: Path, written: Collection[str]) -> None:
    """An earlier export may have been another reader's, whose secrets would be published with this one."""
    for path in (*folder.glob("page-*.html"), *folder.glob("files/*")):
        name = path.relative_to(folder).as_posix()
        if _OURS.fullmatch(name) and name not in written:
            path.unlink()
