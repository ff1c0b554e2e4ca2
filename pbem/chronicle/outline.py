"""The story's shape: its scenes, their meters over time, and which page each post falls on."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec import Struct

from pbem.chronicle.boards import Board, heading_of, with_boards
from pbem.chronicle.instructions import without_instructions
from pbem.chronicle.reprints import Reprints
from pbem.chronicle.signatures import Signatures
from pbem.store.model.conversations import Audience
from pbem.store.model.people import PersonId
from pbem.store.model.story import Section, StoryPost

PAGE_WEIGHT = 1_000_000
_MARKUP = 150  # about what a post or block adds to its text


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
    resumed: bool = False  # an earlier chapter began its scene
    people: dict[PersonId, None] = {}  # of a side scene
    last_page: int = 0
    entries: int = 0
    posts: int = 0  # the entries that someone wrote
    boards: int = 0
    meters: dict[str, Series] = {}

    @property
    def is_side(self) -> bool:
        return self.scene < 0


class Part(Struct):
    """As much of a chapter as stands on one page."""

    chapter: Chapter
    skipped: int  # its entries on earlier pages
    entries: int = 0


class ShownPost(Struct):
    at: float
    author: str
    words: str
    sections: list[Section | Board]
    private: Audience | None  # if fewer had it than had its scene
    meanwhile: list[Chapter]  # side scenes that began just before it


class _Round(Struct):
    """The boards under one heading, by their numbers in the whole story."""

    heading: str
    first: int
    last: int


def _weight(post: StoryPost) -> int:
    blocks = (len(block.text) + _MARKUP for section in post.sections for block in section)
    return len(post.words) + _MARKUP + sum(blocks)


def _authors(post: StoryPost) -> list[str]:
    """A sealed round's posts, and a [tell], stand among its sections, each under its byline."""
    spoken = (each[0].text for each in post.sections if each[0].kind == "head" and each[-1].kind == "pose")
    return list(filter(None, (post.author, *spoken)))


class Outline:
    def __init__(
        self, posts: Iterable[StoryPost], signatures: Signatures, page_weight: float = PAGE_WEIGHT
    ) -> None:
        self.chapters: list[Chapter] = []
        self.pages: list[list[Part]] = [[]]
        self.authors: Counter[str] = Counter()
        self.writers: dict[str, PersonId] = {}  # who last wrote under each byline
        self._signatures, self._page_weight, self._weight = signatures, page_weight, 0
        self._reprints = Reprints()
        self._named: dict[str, Chapter] = {}
        self._scenes: set[int] = set()
        self._boards = 0
        self._rounds: dict[int, _Round] = {}  # each scene's latest
        self._openings: set[int] = set()  # the first board of each round before that
        for post in posts:
            self._add(post)
        self.table_chapters = sum(not chapter.is_side for chapter in self.chapters)

    @property
    def posts(self) -> int:
        return self.authors.total()

    def _add(self, post: StoryPost) -> None:
        chapter = self._place(post)
        chapter.name, chapter.ended = post.scene_name, post.at
        chapter.entries += 1
        authors = _authors(post)
        chapter.posts += len(authors)
        self.authors.update(authors)
        if post.by is not None:
            self.writers[post.author] = post.by
        if post.audience.scene:
            chapter.people |= dict.fromkeys(post.audience.people)
        self._weight += _weight(post)
        self._signatures.note(post)
        self._reprints.note(post)
        self._named[chapter.name] = chapter
        for board in with_boards(post.sections):
            if isinstance(board, Board):
                # Amending an old roll shows an earlier scene's board.
                self._add_board(self._named.get(board.scene_name or chapter.name, chapter), board)

    def _place(self, post: StoryPost) -> Chapter:
        opens = not self.chapters or self.chapters[-1].scene != post.scene
        # A page ends with a scene if it can.
        if self._weight > self._page_weight * (1 if opens else 1.5):
            self.pages.append([])
            self._weight = 0
        page = self.pages[-1]
        if opens:
            number, resumed = len(self.chapters) + 1, post.scene in self._scenes
            self.chapters.append(Chapter(number, post.scene, "", len(self.pages), post.at, 0, resumed))
            self._scenes.add(post.scene)
        chapter = self.chapters[-1]
        if opens or not page:
            page.append(Part(chapter, chapter.entries))
        page[-1].entries += 1
        chapter.last_page = len(self.pages)
        return chapter

    def _add_board(self, chapter: Chapter, board: Board) -> None:
        self._boards += 1
        latest = self._rounds.get(chapter.scene)
        if latest and latest.heading == board.heading:
            latest.last = self._boards
        else:
            self._openings.update([latest.first] if latest else ())
            self._rounds[chapter.scene] = _Round(board.heading, self._boards, self._boards)
        _plot(chapter, board)

    def stories(self, posts: Iterable[StoryPost]) -> Iterator[list[tuple[Part, list[ShownPost]]]]:
        """Each page's posts, from those that made the outline.

        A round has one board: as it opened, or for a scene's last, as it stands.
        """
        kept = self._openings | {each.last for each in self._rounds.values()}
        boards, posts = (n in kept for n in range(1, self._boards + 1)), self._reprints.merged(posts)
        ahead = [chapter for chapter in reversed(self.chapters) if chapter.is_side and not chapter.resumed]
        for page in self.pages:
            yield [
                (part, list(self._shown(part.chapter, islice(posts, part.entries), boards, ahead)))
                for part in page
            ]

    def _shown(
        self, chapter: Chapter, posts: Iterable[StoryPost], boards: Iterator[bool], ahead: list[Chapter]
    ) -> Iterator[ShownPost]:
        for post in map(without_instructions, map(self._signatures.unsigned, posts)):
            sections = [each for each in with_boards(post.sections) if _stays(chapter, each, boards)]
            if post.words or sections:
                private = None if post.audience.is_table or post.audience.scene else post.audience
                meanwhile = _begun(ahead, chapter, post.at)
                yield ShownPost(post.at, post.author, post.words, sections, private, meanwhile)


def _stays(chapter: Chapter, section: Section | Board, boards: Iterator[bool]) -> bool:
    """The chapter's own title says that its scene opens."""
    if isinstance(section, Board):
        return next(boards)
    return not (chapter.name and heading_of(section).endswith(f": {chapter.name}"))


def _begun(ahead: list[Chapter], chapter: Chapter, at: float) -> list[Chapter]:
    """Takes from `ahead`, whose earliest is last, the side scenes that began before a post."""
    while ahead and ahead[-1].number <= chapter.number:
        ahead.pop()
    begun = []
    while ahead and not chapter.is_side and ahead[-1].began < at:
        begun.append(ahead.pop())
    return begun


def _plot(chapter: Chapter, board: Board) -> None:
    for block in board.blocks:
        if block.bar:
            kind, value, low, high = block.bar
            name, _, reading = block.text.rpartition(": ")
            series = chapter.meters.setdefault(name or reading, Series(name or reading, kind))
            series.low, series.high = min(series.low, low), max(series.high, high)
            series.reading = reading if name else str(value)
            if not series.points or series.points[-1][1] != value:
                series.points.append((chapter.boards, value))
    chapter.boards += 1
