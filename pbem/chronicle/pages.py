"""The chronicle's pages, from templates/chronicle/."""

import base64
import hashlib
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from pbem.chronicle.boards import Board, heading_of
from pbem.chronicle.edition import Edition
from pbem.chronicle.order import about_seeds, by_scene, gives_hash
from pbem.chronicle.reprints import is_undone
from pbem.chronicle.rolls_file import RollsFile
from pbem.game.seeds import without_addresses
from pbem.render.as_html import Locate, as_page
from pbem.render.as_text import as_text
from pbem.render.templates import OURS
from pbem.settings.schema import GameSettings
from pbem.store.model.story import StoryPost
from pbem.tokens import TOKEN


def _fit_to_publish(value: object) -> object:
    """People put addresses in signatures, and paste keys. Every value on a page passes through here."""
    if isinstance(value, str):
        return type(value)(TOKEN.sub("[key]", without_addresses(str(value))))
    return value


@cache
def _environment() -> Environment:
    folder = OURS / "chronicle"
    environment = Environment(
        loader=FileSystemLoader(folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=_fit_to_publish,
    )
    style = (folder / "style.css").read_text("utf-8")
    environment.filters["as_text"] = as_text
    environment.tests["about_seeds"] = about_seeds
    environment.tests["undone"] = is_undone
    environment.tests["hash"] = gives_hash
    environment.tests["heading"] = heading_of
    environment.tests["board"] = lambda section: isinstance(section, Board)
    environment.globals |= {
        "style": Markup(style),
        "style_hash": base64.b64encode(hashlib.sha256(style.encode()).digest()).decode(),
    }
    return environment


def pages(
    settings: GameSettings,
    book: Edition,
    posts: Iterable[StoryPost],
    rolls: RollsFile,
    locate: Locate,
    cut: bool = False,
) -> Iterator[tuple[str, bytes]]:
    """Each file's name and content, the index last. `posts` are those that made the edition.

    A story that fits one page is all in the index. `cut` says that its beginning is left out.
    """
    zone, whole = ZoneInfo(settings.timezone), len(book.outline.pages) == 1

    def render(template: str, **facts: object) -> bytes:
        page = _environment().get_template(template)
        return page.render(
            facts,
            title=settings.title,
            book=book,
            outline=book.outline,
            whole=whole,
            styled=lambda text: as_page(text, locate),
            local=lambda at: datetime.fromtimestamp(at, zone),
        ).encode()

    stories = book.outline.stories(by_scene(posts))
    if not whole:
        for number, story in enumerate(stories, 1):
            yield f"page-{number}.html", render("page.html", number=number, story=story)
    yield "index.html", render("index.html", story=next(stories, []), ledger=rolls, cut=cut)
