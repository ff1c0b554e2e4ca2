"""What an audience was shown, as the chronicle tells it again."""

from collections.abc import Iterable

from msgspec import Struct

from pbem.store.model.conversations import TABLE, Audience
from pbem.store.model.entries import Entry
from pbem.store.model.people import PersonId


class Block(Struct, frozen=True, array_like=True):
    """One rendered line or passage, with no markup in it."""

    kind: str
    text: str
    bar: tuple[str, int, int, int] | None = None  # a meter's kind, value, low and high


Section = tuple[Block, ...]


class StoryPost(Entry):
    """Someone's words, what we posted, or both."""

    at: float
    scene: int
    scene_name: str = ""
    author: str = ""
    words: str = ""
    sections: tuple[Section, ...] = ()
    audience: Audience = TABLE
    by: PersonId | None = None  # who wrote under that name
    digest: str = ""  # of its words, if a mail is compressed with their help
    # By the place of a tag: before which section its result is to stand, and the sections of a late result.
    awaits: dict[str, int] = {}
    late: dict[str, list[int]] = {}

    def keys(self) -> Iterable[str]:
        return (f"story {self.digest}",) if self.digest else ()
