"""A result that had to wait is told with the post that declared it."""

from collections import deque
from collections.abc import Iterable, Iterator

from msgspec import Struct, structs

from pbem.store.model.conversations import Audience
from pbem.store.model.story import Section, StoryPost

_HELD = 2_000_000  # characters of posts. A result that comes later still is told where it fell
_LEAST = 500  # that any post counts for

_Key = tuple[int | Audience, str]  # a side scene, whose members may change, or an audience; and a tag's place


class _Held(Struct):
    post: StoryPost
    start: int  # how many characters came before it
    results: dict[str, list[Section]] = {}  # by their tags' places

    def told(self, waiting: dict[_Key, "_Held"]) -> StoryPost:
        sections = list(self.post.sections)
        for place, at in sorted(self.post.awaits.items(), key=lambda each: each[1])[::-1]:
            sections[at:at] = self.results.get(place, ())
            if waiting.get(key := _key(self.post, place)) is self:
                del waiting[key]
        return structs.replace(self.post, sections=tuple(filter(None, sections)))


def _key(post: StoryPost, place: str) -> _Key:
    return post.audience.scene or post.audience, place


def with_their_posts(posts: Iterable[StoryPost]) -> Iterator[StoryPost]:
    held: deque[_Held] = deque()
    waiting: dict[_Key, _Held] = {}
    read = 0
    for post in posts:
        held.append(latest := _Held(_without_results(post, waiting), read))
        read += _LEAST + len(post.words) + sum(len(block.text) for each in post.sections for block in each)
        waiting |= {_key(post, place): latest for place in post.awaits}
        while held and (not waiting or read - held[0].start > _HELD):
            yield held.popleft().told(waiting)
    yield from (each.told(waiting) for each in held)


def _without_results(post: StoryPost, waiting: dict[_Key, _Held]) -> StoryPost:
    """Only a tag's first result moves: an amendment is told where it was made. It leaves an empty section."""
    sections = list(post.sections)
    for place, numbers in post.late.items():
        if declaring := waiting.pop(_key(post, place), None):
            declaring.results[place] = [sections[n] for n in numbers]
            for n in numbers:
                sections[n] = ()
    return structs.replace(post, sections=tuple(sections))
