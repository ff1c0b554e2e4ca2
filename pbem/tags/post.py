"""Reading a post's new text whole: its parts in their order, and the commands of its tags."""

import re
from collections import deque
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct, structs

from pbem import limits
from pbem.store.model.people import Role
from pbem.store.model.posts import BlockName, Paragraphs, Post, Quote, Tag
from pbem.tags import commands as c
from pbem.tags import stage_directions
from pbem.tags.mistake import Mistake
from pbem.tags.scan import Mark
from pbem.tags.verbs import BLOCKS, VERBS, NarrationBlock, read_command
from pbem.tags.vocabulary import Vocabulary

_DRESSING = re.compile(r"(?i)(?:(?<![\w*])[*_]{1,3}|\(+|\[[biu]\]|[(\[]*\booc: ?)\Z")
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


def words_in(post: Post, block: BlockName, scene: str = "") -> str:
    """The writer's own words that stand in one kind of block, or in none."""
    return _joined(list(_runs(post, block, scene)))


def _runs(post: Post, block: BlockName, scene: str) -> Iterator[str]:
    """From tag to tag."""
    run: list[str] = []
    for part in post.parts:
        if isinstance(part, Paragraphs) and (part.block, part.scene) == (block, scene):
            run.append(part.text)
        elif run and not isinstance(part, Quote):
            yield "".join(run)
            run = []
    if run:
        yield "".join(run)


def _joined(pieces: list[str]) -> str:
    """Close the gaps that tags leave."""
    text = ""
    for piece in pieces:
        if dressing := _DRESSING.search(text[-8:]):  # "**[roll 2d6]**" and "OOC: [roll 2d6]" leave nothing
            text = text[: -len(dressing[0])]
            piece = _UNDRESSING.sub("", piece, count=1)
        words = piece.lstrip()
        before, after = text[len(text.rstrip()) :], piece[: len(piece) - len(words)]
        gap = "\n" * min(2, max(before.count("\n"), after.count("\n"))) or (after and " ")
        text = text.rstrip() + (gap or (before if words[:1].isalnum() else "")) + words
    return text.strip()


def read_post(
    text: str,
    marks: Sequence[Mark],
    passages: Mapping[Mark, tuple[str, ...]],
    vocabulary: Vocabulary,
    quotes: Sequence[tuple[int, str]] = (),
) -> Reading:
    """`passages` holds the marks that are new, each with the passages that will identify a repeat of it.

    `quotes` are those that stood between the new text's paragraphs, each with its place.
    """
    if sum(not mark.verb.startswith("/") for mark in marks) > limits.TAGS:
        return Reading(tags=[FaultyTag("", Mistake("too_many_tags", most=limits.TAGS))], blocks_sound=False)
    reader = _Reader(text, passages, vocabulary, quotes)
    closes_a_post = any(mark.verb == "/post" for mark in marks)
    for mark in marks:
        if stage_directions.is_one(text, mark, vocabulary.referee):
            continue
        if closes_a_post or not (mark.verb == "post" and mark.body.islower()):  # "[post office]" is prose
            reader.take(mark)
    return reader.finish()


class _Reader:
    def __init__(
        self,
        text: str,
        passages: Mapping[Mark, tuple[str, ...]],
        vocabulary: Vocabulary,
        quotes: Sequence[tuple[int, str]],
    ) -> None:
        self._text, self._passages, self._vocabulary = text, passages, vocabulary
        self._quotes, self._at = deque(quotes), 0
        self._reading = Reading()
        self._parts: list[Paragraphs | Quote | Tag] = []
        self._open: list[Mark] = []  # blocks, the innermost last
        self._narration: list[str] = []  # of the open [tell] or [truth]

    def take(self, mark: Mark) -> None:
        self._take_text(mark.start)
        self._at = mark.end
        self._parts.append(Tag(mark.tag, self._block))
        if mark.verb.lstrip("/") in BLOCKS:
            self._edge(mark)
        elif mark in self._passages:
            self._read(mark)

    def finish(self) -> Reading:
        self._take_text(len(self._text))
        self._parts += (Quote(text) for _, text in self._quotes)
        for block in self._open:
            self._unsound(
                block, Mistake("block_unclosed", fix=f"{block.tag} … [/{block.verb}]", block=block.verb)
            )
        self._reading.post = Post(tuple(self._parts))
        return self._reading

    @property
    def _block(self) -> BlockName:
        verbs = {block.verb for block in self._open}
        return "private" if "private" in verbs else "post" if "post" in verbs else ""

    @property
    def _scene(self) -> str:
        named = next((block.body for block in self._open if block.verb == "post"), "")
        return named.removeprefix("to ").strip('"') if self._block == "post" else ""

    @property
    def _narrating(self) -> bool:
        return any(isinstance(VERBS[block.verb], NarrationBlock) for block in self._open)

    def _take_text(self, end: int) -> None:
        while self._quotes and self._quotes[0][0] <= end:
            place, quote = self._quotes.popleft()
            self._take_words(max(place, self._at))
            self._parts.append(Quote(quote))
        self._take_words(end)

    def _take_words(self, end: int) -> None:
        words, self._at = self._text[self._at : end], end
        repeated = self._block == "post" and any(
            each.verb == "post" and each not in self._passages for each in self._open
        )
        if self._narrating:
            self._narration.append(words)
        elif not repeated:
            self._parts.append(Paragraphs(words, self._block, self._scene))

    def _unsound(self, mark: Mark, mistake: Mistake) -> None:
        if self._reading.blocks_sound:  # one broken edge upsets all the later ones
            self._reading.tags.append(FaultyTag(mark.tag, mistake))
        self._reading.blocks_sound = False

    def _edge(self, mark: Mark) -> None:
        verb, opens = mark.verb.lstrip("/"), not mark.verb.startswith("/")
        if flaw := mark.flaw or self._misplaced(verb, opens):
            self._unsound(mark, Mistake(flaw, fix=f"[{verb}] … [/{verb}]", block=verb))
        elif opens:
            self._open.append(mark)
        else:
            self._close()

    def _misplaced(self, verb: str, opens: bool) -> str:
        if opens:
            return "block_unclosed" if any(block.verb == verb for block in self._open) else ""
        return "" if self._open and self._open[-1].verb == verb else "block_unopened"

    def _close(self) -> None:
        block, scene, opening = self._block, self._scene, self._open.pop()
        narrates = isinstance(VERBS[opening.verb], NarrationBlock)
        if opening in self._passages and not self._may_use(opening):
            self._unsound(opening, self._refusal(opening, "[private] … [/private]"))
        elif opening in self._passages and narrates:
            self._read(opening, _joined(self._narration))
        if narrates:
            self._narration = []
        else:  # the next such block starts a new paragraph
            self._parts.insert(-1, Paragraphs("\n\n", block, scene))

    def _may_use(self, mark: Mark) -> bool:
        role, vocabulary = VERBS[mark.verb].role, self._vocabulary
        return vocabulary.referee or role is Role.READER or (role is Role.PLAYER and not vocabulary.reader)

    def _refusal(self, mark: Mark, fix: str) -> Mistake:
        if self._vocabulary.reader:
            return Mistake("readers_tag", fix="[join]", verb=mark.verb)
        return Mistake("referees_tag", fix=fix, verb=mark.verb)

    def _read(self, mark: Mark, narration: str = "") -> None:
        try:
            self._check(mark)
            command = read_command(mark.verb, mark.body, self._vocabulary, narration)
        except Mistake as mistake:
            self._reading.tags.append(FaultyTag(mark.tag, mistake, self._block, self._scene))
        else:
            self._reading.tags.append(
                c.Order(command, mark.tag, self._block, self._passages[mark], self._scene)
            )

    def _check(self, mark: Mark) -> None:
        if mark.flaw:
            raise Mistake(
                mark.flaw, fix=mark.tag * (mark.verb in VERBS), verb=mark.verb, most=limits.TAG_CHARACTERS
            )
        if not self._may_use(mark):
            wish = f"[ask Could we have: {mark.verb} {mark.body}".strip() + "?]"
            raise self._refusal(mark, wish)
        if self._narrating:
            raise Mistake("tag_in_narration", fix=mark.tag)
