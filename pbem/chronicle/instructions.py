"""Leaving out of the story each tag to copy, and the sentence that leads up to it."""

from collections.abc import Iterator
from itertools import chain

from msgspec import structs

from pbem.store.model.story import Block, Section, StoryPost


def without_instructions(post: StoryPost) -> StoryPost:
    following = (block.kind for block in chain.from_iterable(post.sections))
    next(following, None)
    sections = (_told(section, following) for section in post.sections)
    return structs.replace(post, sections=tuple(filter(None, sections)))


def _told(section: Section, following: Iterator[str]) -> Section:
    blocks = [_without_lead(block) if next(following, "") == "tag" else block for block in section]
    return tuple(block for block in blocks if block.kind != "tag" and (block.text or block.bar))


def _without_lead(block: Block) -> Block:
    if block.kind not in ("line", "small") or not block.text.endswith(":"):
        return block
    return structs.replace(block, text="".join(block.text.rpartition(". ")[:2]).rstrip())
