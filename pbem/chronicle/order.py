"""The order in which the chronicle tells its posts."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain

from msgspec import structs

from pbem.chronicle.late_results import with_their_posts
from pbem.store.model.story import Block, Section, StoryPost

_HELD = 500  # posts. A notice that comes later still stands where it fell
_HASH = re.compile(r"\b[0-9a-f]{64}\b")


def about_seeds(section: Section) -> bool:
    return all(block.kind == "small" for block in section) and gives_hash(section[-1])


def gives_hash(block: Block) -> bool:
    return block.kind == "small" and bool(_HASH.search(block.text))


def by_scene(entries: Iterable[StoryPost]) -> Iterator[StoryPost]:
    """Each of the table's scenes, and then the side scenes that were played beside it, one after another."""
    beside: dict[int, list[StoryPost]] = {}
    scene = None
    told = (post for post in with_their_posts(entries) if post.words or post.sections)
    for post in _with_their_scenes(_placed(told)):
        if post.scene < 0:
            beside.setdefault(post.scene, []).append(post)
            continue
        if post.scene != scene:
            yield from chain.from_iterable(beside.values())
            beside, scene = {}, post.scene
        yield post
    yield from chain.from_iterable(beside.values())


def _with_their_scenes(posts: Iterable[StoryPost]) -> Iterator[StoryPost]:
    """What nobody wrote in a side scene, such as its closing notice, follows that scene's last post."""
    held: deque[list[StoryPost]] = deque()
    last: dict[int, list[StoryPost]] = {}
    for post in posts:
        if post.scene in last and not post.author:
            last[post.scene].append(post)
            continue
        held.append([post])
        if post.scene < 0:
            last[post.scene] = held[-1]
        while held and (not last or len(held) > _HELD):
            if last.get(held[0][0].scene) is held[0]:
                del last[held[0][0].scene]
            yield from held.popleft()
    yield from chain.from_iterable(held)


def _placed(entries: Iterable[StoryPost]) -> Iterator[StoryPost]:
    """Private words stay in the scene that the table was last told of.

    A mail that ends one scene and opens the next is parted after the seed, the old scene's last word.
    """
    before = None
    for post in entries:
        if post.audience.is_table:
            if before and post.scene_name and post.scene != before.scene and (cut := _after_seed(post)):
                yield StoryPost(post.at, before.scene, before.scene_name, sections=post.sections[:cut])
                post = structs.replace(post, sections=post.sections[cut:])
            before = post
        elif before and post.scene >= 0:
            post = structs.replace(post, scene=before.scene, scene_name=before.scene_name)
        yield post


def _after_seed(post: StoryPost) -> int:
    return next((n for n, section in enumerate(post.sections[:-1], 1) if about_seeds(section)), 0)
