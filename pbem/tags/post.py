"""A post as it was read: its commands and faulty tags, and the words in each kind of block."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest

from msgspec import Struct, structs

from pbem.store.model import styles
from pbem.store.model.posts import BlockName, Paragraphs, Post, Tag
from pbem.tags import commands as c
from pbem.tags.mistake import Mistake

_DRESSING = re.compile(r"(?i)(?:(?<![\w*])[*_]{1,3}|\(+|\[[biu]\]|[(\[]*\booc: ?)\Z")
_OPENING_GAP = re.compile(rf"((?:{styles.PLACE.pattern})*+)\s++")
_UNDRESSING = re.compile(r"(?i)\A(?:[*_]{1,3}|\)+|\]|\[/[biu]\])")


class FaultyTag(Struct, frozen=True):
    """A tag as it was written, and what is wrong with it."""

    tag: str
    mistake: Mistake
    block: BlockName = ""
    scene: str = ""


class Reading(Struct):
    post: Post = Post()
    tags: list[c.Order | FaultyTag] = []
    blocks_sound: bool = True  # if not, there is no telling which words are secret

    @property
    def orders(self) -> list[c.Order]:
        return [tag for tag in self.tags if isinstance(tag, c.Order)]

    @property
    def faulty(self) -> list[FaultyTag]:
        return [tag for tag in self.tags if isinstance(tag, FaultyTag)]

    @property
    def sound(self) -> bool:
        return all(isinstance(tag, c.Order) for tag in self.tags)

    @property
    def prose(self) -> str:
        """The words outside any block."""
        return words_in(self.post, "")

    @property
    def private(self) -> str:
        return words_in(self.post, "private")

    @property
    def posted(self) -> str:
        """The words in post blocks for the table."""
        return words_in(self.post, "post")

    @property
    def posted_to(self) -> dict[str, str]:
        """The words in other post blocks, by the scene that they name."""
        named = dict.fromkeys(part.scene for part in self.post.parts if isinstance(part, Paragraphs))
        return {scene: words_in(self.post, "post", scene) for scene in named if scene}

    def replace_words(self, block: BlockName, text: str) -> None:
        others = (
            part for part in self.post.parts if not (isinstance(part, Paragraphs) and part.block == block)
        )
        self.post = structs.replace(self.post, parts=(Paragraphs(text, block), *others))


def as_post(text: str) -> Post:
    return Post((Paragraphs(text),) if text else ())


@lru_cache(maxsize=4)  # many steps ask
def words_in(post: Post, block: BlockName, scene: str = "") -> str:
    """The writer's own words that stand in one kind of block, or in none, as plain text."""
    runs = [styles.plain(run) for run, _ in _runs(post, block, scene)]
    return joined(runs) if runs else ""


@lru_cache(maxsize=4)
def written_in(post: Post, block: BlockName, scene: str = "", places: bool = False) -> str:
    """The same with their styles, quotes and pictures, and if asked for, the `places` of their tags."""
    if not (runs := list(_runs(post, block, scene))):
        return ""
    text = joined([run for run, _ in runs], [place if places else "" for _, place in runs])
    return "" if styles.is_blank(text) else text


def _runs(post: Post, block: BlockName, scene: str) -> Iterator[tuple[str, str]]:
    """From tag to tag, each with the place of the tag that ends it."""
    run: list[str] = []
    for part in post.parts:
        inside = (part.block, part.scene) == (block, scene)
        if inside and isinstance(part, Paragraphs):
            run.append(part.text)
        elif run or inside:
            yield "".join(run), part.place if inside and isinstance(part, Tag) else ""
            run = []
    if run:
        yield "".join(run), ""


def joined(pieces: list[str], places: Sequence[str] = ()) -> str:
    """Close the gaps that tags leave."""
    text = marks = ""
    for piece, place in zip_longest(pieces, places, fillvalue=""):
        if dressing := text and _DRESSING.search(text[-8:]):  # as in "**[roll 2d6]**", "OOC: [roll 2d6]"
            text = text[: -len(dressing[0])]
            piece = _UNDRESSING.sub("", piece, count=1)
        if words := piece.lstrip():
            text, marks = text.rstrip() + marks + _gap(text, piece) + words, ""
        else:
            text = text.rstrip() + _gap(text, piece)
        marks += place and styles.place_mark(place)
    gap = _OPENING_GAP.match(text := text.rstrip() + marks)
    return gap[1] + text[gap.end() :] if gap else text


def _gap(text: str, piece: str) -> str:
    words = piece.lstrip()
    before, after = text[len(text.rstrip()) :], piece[: len(piece) - len(words)]
    breaks = min(2, max(before.count("\n"), after.count("\n"), words.startswith(styles.QUOTE)))
    return "\n" * breaks or (after and " ") or (before if styles.plain(words[:200])[:1].isalnum() else "")
