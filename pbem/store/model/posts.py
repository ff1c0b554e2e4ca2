"""A post as it was written: its words, quotes and tags in their order, and its files."""

from typing import Literal

from msgspec import Struct

BlockName = Literal["", "private", "post"]  # the block that a part stands in, if any


class _Part(Struct, frozen=True, tag=True, omit_defaults=True):
    text: str


class Paragraphs(_Part, frozen=True):
    """The writer's own words, up to the next tag or quote."""

    block: BlockName = ""


class Quote(_Part, frozen=True):
    pass


class Tag(_Part, frozen=True):
    block: BlockName = ""


class File(Struct, frozen=True):
    name: str
    content_type: str
    size: int


class Post(Struct, frozen=True, omit_defaults=True):
    parts: tuple[Paragraphs | Quote | Tag, ...] = ()
    files: tuple[File, ...] = ()
