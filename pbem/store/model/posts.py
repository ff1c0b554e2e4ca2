"""A post as it was written: its words, quotes and tags in their order, and its files."""

from typing import Literal

from msgspec import Struct

BlockName = Literal["", "private", "post"]  # the block that a part stands in, if any


class _Part(Struct, frozen=True, tag=True, omit_defaults=True):
    text: str


class Paragraphs(_Part, frozen=True):
    """Styled words up to the next tag, with the quotes that they answer and the pictures among them."""

    block: BlockName = ""
    scene: str = ""  # as its post block names it


class Tag(_Part, frozen=True):
    block: BlockName = ""
    scene: str = ""
    place: str = ""  # by which its result finds where it stood; none for a block's edge or an old tag


class File(Struct, frozen=True):
    name: str
    content_type: str
    size: int
    digest: str  # its SHA-256, under which it is stored
    inline: bool = False  # it stood among the words

    @property
    def is_picture(self) -> bool:
        """Of a kind that every mail program shows, and that can hold no script."""
        return self.content_type in ("image/png", "image/jpeg", "image/gif", "image/webp")

    @property
    def content_id(self) -> str:
        """By which a mail's HTML shows it, if it does."""
        return f"{self.digest[:24]}@pbem.invalid" if self.inline and self.is_picture else ""


class Post(Struct, frozen=True, omit_defaults=True):
    parts: tuple[Paragraphs | Tag, ...] = ()
    files: tuple[File, ...] = ()  # attached
    unsure: str = ""  # styled words and files that came with it, of which its author will be asked
