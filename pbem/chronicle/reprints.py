"""A roll is mailed again with its mishap and with each amendment. The story tells each outcome once."""

import re
from collections.abc import Iterable, Iterator

from msgspec import structs

from pbem.store.model.conversations import Audience
from pbem.store.model.story import Section, StoryPost

_TITLE = re.compile(r"#(H?\d+) (.*?)(?: \([^()]*\))?")  # without any note that it was amended
_Place = tuple[int, int]  # a post's number, and a section's in it


class Reprints:
    """Every post is given to `note`, and then all of them to `merged`, in the same order."""

    def __init__(self) -> None:
        self._posts = 0
        self._first: dict[tuple[Audience, str], tuple[str, _Place]] = {}  # of each roll's latest outcome
        self._instead: dict[_Place, Section] = {}

    def note(self, post: StoryPost) -> None:
        for n, section in enumerate(post.sections):
            if section[0].kind in ("good", "bad", "head") and (title := _TITLE.fullmatch(section[0].text)):
                roll, place = (post.audience, title[1]), (self._posts, n)
                outcome, first = self._first.get(roll, ("", place))
                if outcome == title[2]:
                    self._instead |= {first: section, place: ()}
                else:
                    self._first[roll] = title[2], place
        self._posts += 1

    def merged(self, posts: Iterable[StoryPost]) -> Iterator[StoryPost]:
        """Each such roll stands where it first fell, in its last form."""
        for number, post in enumerate(posts):
            sections = (self._instead.get((number, n), each) for n, each in enumerate(post.sections))
            yield structs.replace(post, sections=tuple(filter(None, sections)))
