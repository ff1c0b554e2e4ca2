"""A roll is mailed again with its mishap and with each amendment. The story tells each outcome once."""

import re
from collections.abc import Iterable, Iterator

from msgspec import structs

from pbem.store.model.conversations import Audience
from pbem.store.model.story import Block, Section, StoryPost

_TITLE = re.compile(r"#(H?\d+) (.*?)(?: \([^()]*\))?")  # without any note that it was amended
_UNDONE = re.compile(r"The referee has undone #(H?\d+) ")
_Roll = tuple[Audience, str]  # who was told, and its number
_Place = tuple[int, int]  # a post's number, and a section's in it


def is_undone(section: Section) -> bool:
    """The notice, and under it the roll, if the reader has that."""
    return section[0].kind == "head" and bool(_UNDONE.match(section[0].text))


class Reprints:
    """Every post is given to `note`, and then all of them to `merged`, in the same order."""

    def __init__(self) -> None:
        self._posts = 0
        self._first: dict[_Roll, tuple[str, _Place]] = {}  # of each roll's latest outcome
        self._latest: dict[_Roll, Section] = {}
        self._instead: dict[_Place, Section] = {}

    def note(self, post: StoryPost) -> None:
        for n, section in enumerate(post.sections):
            head, place = section[0], (self._posts, n)
            if head.kind in ("good", "bad", "head") and (title := _TITLE.fullmatch(head.text)):
                self._note_roll((post.audience, title[1]), title[2], section, place)
            elif head.kind == "head" and (undone := _UNDONE.match(head.text)):
                self._note_undoing((post.audience, undone[1]), head, place)
        self._posts += 1

    def _note_roll(self, roll: _Roll, outcome: str, section: Section, place: _Place) -> None:
        before, first = self._first.get(roll, ("", place))
        self._latest[roll] = section
        if before == outcome:
            self._instead |= {first: section, place: ()}
        else:
            self._first[roll] = outcome, place

    def _note_undoing(self, roll: _Roll, notice: Block, place: _Place) -> None:
        if roll in self._first:
            self._instead |= {self._first.pop(roll)[1]: (notice, *self._latest.pop(roll)), place: ()}

    def merged(self, posts: Iterable[StoryPost]) -> Iterator[StoryPost]:
        """Each such roll stands where it first fell, in its last form, and under any notice that undid it."""
        for number, post in enumerate(posts):
            sections = (self._instead.get((number, n), each) for n, each in enumerate(post.sections))
            yield structs.replace(post, sections=tuple(filter(None, sections)))
