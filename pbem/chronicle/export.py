"""The whole campaign, written to a folder. Posts are read twice, so that only a page of them is held."""

from collections.abc import Iterator
from pathlib import Path

from pbem.chronicle.files import Exported
from pbem.chronicle.luck import luck
from pbem.chronicle.outline import Outline, as_posts
from pbem.chronicle.pages import pages
from pbem.chronicle.public_rolls import DiceEntry, PublicRolls, is_checkable
from pbem.chronicle.rolls_file import as_json
from pbem.settings.schema import GameSettings
from pbem.store.disk import Progress
from pbem.store.model.actions import ActionRecord
from pbem.store.model.game import GameState
from pbem.store.model.seeds import PublishedSeed
from pbem.store.model.story import StoryPost
from pbem.store.store import Store


def export(
    store: Store[GameState], settings: GameSettings, folder: Path, progress: Progress
) -> tuple[int, int]:
    """Gives the numbers of posts and rolls."""
    folder.mkdir(parents=True, exist_ok=True)
    game, rolls = store.state.game, PublicRolls()
    most = game.counters.public_numbers
    entries: Iterator[DiceEntry] = store.history(ActionRecord, PublishedSeed)
    for entry in entries:
        if is_checkable(game, None, entry):
            rolls.add(entry)
        progress("Reading rolls", len(rolls.actions), most)
    rolls_file = rolls.as_file(settings.name, game)
    (folder / "rolls.json").write_bytes(as_json(rolls_file))
    outline, lucks = Outline(_table_posts(store)), luck(rolls.actions.values(), game.rules)
    progress("Reading rolls", most, most)
    for done, (name, content) in enumerate(
        pages(
            settings, outline, _table_posts(store), rolls_file, lucks, locate=Exported(store.files, folder)
        ),
        1,
    ):
        (folder / name).write_bytes(content)
        progress("Writing pages", done, len(outline.pages))
    return outline.posts, len(rolls_file.rolls)


def _table_posts(store: Store[GameState]) -> Iterator[StoryPost]:
    game = store.state.game
    return as_posts(post for post in store.history(StoryPost) if game.may_read(None, post.audience, post.at))
