"""The story's shape: its scenes, their meters over time, and which page each post falls on."""

import re
from collections.abc import Iterable, Iterator

from msgspec import Struct, structs

from pbem.store.model.story import Section, StoryPost

PAGE_WEIGHT = 1_000_000
_MARKUP = 150  # about what a post or block adds to its text
_HASH = re.compile(r"\b[0-9a-f]{64}\b")


class Series(Struct):
    """One meter, at each board that showed it."""

    name: str
    kind: str
    low: int = 0
    high: int = 1
    reading: str = ""  # on the last board
    points: list[tuple[int, int]] = []  # the board's number, and the value


class Chapter(Struct):
    number: int
    scene: int
    name: str
    page: int
    began: float
    ended: float
    posts: int = 0
    boards: int = 0
    meters: dict[str, Series] = {}


class Part(Struct):
    """As much of a chapter as stands on one page."""

    chapter: Chapter
    skipped: int  # its posts on earlier pages
    posts: int = 0


def about_seeds(section: Section) -> bool:
    return all(block.kind == "small" for block in section) and bool(_HASH.search(section[-1].text))


def as_posts(entries: Iterable[StoryPost]) -> Iterator[StoryPost]:
    """A mail that ends one scene and opens the next is parted after the seed, the old scene's last word."""
    before = None
    for post in entries:
        if before and post.scene_name and post.scene != before.scene and (cut := _after_seed(post)):
            yield StoryPost(
                post.at, before.scene, before.scene_name, sections=post.sections[:cut], audience=post.audience
            )
            post = structs.replace(post, sections=post.sections[cut:])
        if post.words or post.sections:
            yield (before := post)


def _after_seed(post: StoryPost) -> int:
    return next((n for n, section in enumerate(post.sections[:-1], 1) if about_seeds(section)), 0)


def _weight(post: StoryPost) -> int:
    blocks = (len(block.text) + _MARKUP for section in post.sections for block in section)
    return len(post.words) + _MARKUP + sum(blocks)


class Outline:
    def __init__(self, posts: Iterable[StoryPost], page_weight: float = PAGE_WEIGHT) -> None:
        self.chapters: list[Chapter] = []
        self.pages: list[list[Part]] = [[]]
        self.posts = 0
        self._page_weight, self._weight = page_weight, 0
        self._named: dict[str, Chapter] = {}
        for post in posts:
            self._add(post)

    def _add(self, post: StoryPost) -> None:
        opens = not self.chapters or self.chapters[-1].scene != post.scene
        # A page ends with a scene if it can.
        if self._weight > self._page_weight * (1 if opens else 1.5):
            self.pages.append([])
            self._weight = 0
        page = self.pages[-1]
        if opens:
            self.chapters.append(Chapter(len(self.chapters) + 1, post.scene, "", len(self.pages), post.at, 0))
        chapter = self.chapters[-1]
        if opens or not page:
            page.append(Part(chapter, chapter.posts))
        chapter.name, chapter.ended = post.scene_name, post.at
        chapter.posts += 1
        page[-1].posts += 1
        self.posts += 1
        self._weight += _weight(post)
        self._named[chapter.name] = chapter
        self._plot_boards(chapter, post)

    def _plot_boards(self, chapter: Chapter, post: StoryPost) -> None:
        for section in post.sections:
            if any(block.bar for block in section):
                # Amending an old roll shows an earlier scene's board.
                _plot(self._named.get(section[0].text.rpartition(", ")[0] or chapter.name, chapter), section)


def _plot(chapter: Chapter, board: Section) -> None:
    for block in board:
        if block.bar:
            kind, value, low, high = block.bar
            name, _, reading = block.text.rpartition(": ")
            series = chapter.meters.setdefault(name or reading, Series(name or reading, kind))
            series.low, series.high = min(series.low, low), max(series.high, high)
            series.reading = reading if name else str(value)
            if not series.points or series.points[-1][1] != value:
                series.points.append((chapter.boards, value))
    chapter.boards += 1
