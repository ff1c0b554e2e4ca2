"""Reading a post's new text whole: its parts in their order, and the commands of its tags."""

from collections.abc import Mapping, Sequence

from pbem import limits
from pbem.store.model import styles
from pbem.store.model.people import Role
from pbem.store.model.posts import BlockName, Paragraphs, Post, Tag
from pbem.tags import commands as c
from pbem.tags import stage_directions
from pbem.tags.mistake import Mistake
from pbem.tags.post import FaultyTag, Reading, joined
from pbem.tags.scan import Mark
from pbem.tags.verbs import BLOCKS, VERBS, NarrationBlock, read_command
from pbem.tags.vocabulary import Vocabulary


def read_post(
    text: str,
    marks: Sequence[Mark],
    passages: Mapping[Mark, tuple[str, ...]],
    vocabulary: Vocabulary,
) -> Reading:
    """`passages` holds the marks that are new, each with the passages that will identify a repeat of it.

    `text` is styled, and the marks have their positions in its plain form.
    """
    if sum(not mark.verb.startswith("/") for mark in marks) > limits.TAGS:
        return Reading(tags=[FaultyTag("", Mistake("too_many_tags", most=limits.TAGS))], blocks_sound=False)
    reader = _Reader(styles.Styled(text), passages, vocabulary)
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
        text: styles.Styled,
        passages: Mapping[Mark, tuple[str, ...]],
        vocabulary: Vocabulary,
    ) -> None:
        self._text, self._passages, self._vocabulary = text, passages, vocabulary
        self._at = 0
        self._reading = Reading()
        self._parts: list[Paragraphs | Tag] = []
        self._open: list[Mark] = []  # blocks, the innermost last
        self._narration: list[str] = []  # of the open [tell] or [truth]

    def take(self, mark: Mark) -> None:
        self._take_words(mark.start)
        self._at = mark.end
        is_edge = mark.verb.lstrip("/") in BLOCKS
        place = "" if is_edge else "".join(self._passages.get(mark, ())[:1])
        self._parts.append(Tag(mark.tag, self._block, self._scene, place))
        if is_edge:
            self._edge(mark)
        elif mark in self._passages:
            self._read(mark)

    def finish(self) -> Reading:
        self._take_words(len(self._text.plain))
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

    def _take_words(self, end: int) -> None:
        words, self._at = self._text.cut(self._at, end), end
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
            fix = f"[{verb}] … [/{verb}]"
            self._unsound(mark, Mistake(flaw, fix=fix, block=verb, verb=verb, most=limits.TAG_CHARACTERS))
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
            narration = joined(self._narration)
            self._read(opening, "" if styles.is_blank(narration) else narration)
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
