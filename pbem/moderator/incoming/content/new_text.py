"""A mail's new text, and the tags that stand in it."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from msgspec import Struct, structs

from pbem import limits
from pbem.mail.drawings import mark_drawings
from pbem.mail.message import Stretch, Zone
from pbem.mail.quotes.additions import added_by_programs
from pbem.store.model import styles
from pbem.store.model.styles import Styled
from pbem.systems.reading import scanner
from pbem.tags.passages import REACH, Surroundings, fingerprint, surroundings
from pbem.tags.private_signs import with_private_blocks
from pbem.tags.scan import BLOCKS, Mark
from pbem.tags.signatures import only_names, without_signature
from pbem.tags.skimming import unspaced, words
from pbem.tokens import without_keys

_UNDECODED = "\ufffd"  # stands for bytes that the charset has no letter for


class NewText(Struct, frozen=True, dict=True):
    text: str = ""
    marks: list[Mark] = []
    with_quotes: dict[Mark, Surroundings] = {}  # as they would read if a neighbouring quote ran on
    styled: str = ""  # the text with its styles and pictures, and the quotes that it answers
    unsure: str = ""  # styled words among old text that may be new

    @cached_property
    def unspaced(self) -> str:
        return unspaced(self.text)

    @property
    def defused(self) -> str:
        """The text with each tag shown in a form that is no tag, so that we can quote it."""
        pieces: list[str] = []
        at = 0
        for mark in (each for each in self.marks if each.start < each.end):  # the others were never typed
            pieces += (self.text[at : mark.start], defused(mark))
            at = mark.end
        return "".join(pieces) + self.text[at:]


def defused(mark: Mark) -> str:
    return f"‹{mark.tag[1:-1]}›"


def print_of(marks: Iterable[Mark]) -> str:
    return fingerprint(*(word for mark in marks for word in words(mark.tag)))


def is_only_signature(text: str, writer: str) -> bool:
    return only_names(without_signature(text), writer) and not scanner().scan(text, 0)


def new_text(stretches: Sequence[Stretch], writer: str = "", unsure: str = "") -> NewText:
    """Reply keys are taken out here, so that nothing which is passed on can hold one."""
    found = NewText()
    texts: list[str] = []
    length = 0
    for n, stretch in enumerate(stretches):
        if stretch.zone is Zone.NEW and not _is_signed_above(stretches, n):
            text = _written(stretch)
            marks = _scan(text) if len(found.marks) <= 3 * limits.TAGS else []
            above, below = _quote(stretches, n - 1)[-REACH:], _quote(stretches, n + 1)[:REACH]
            _add_marks(found, text.plain, marks, length, above, below)
            texts.append(_with_quotes(stretches, n, text, marks, writer))
            length += len(text.plain) + 2
    styled = "\n\n".join(texts)
    return structs.replace(found, text=styles.plain(styled), styled=styled, unsure=without_keys(unsure))


def _is_signed_above(stretches: Sequence[Stretch], n: int) -> bool:
    """A phone puts its line above the quote, even when the answers stand inside that."""
    text = stretches[n].text
    if n or "\n" in text or without_signature(text) or styles.PART.search(stretches[n].styled):
        return False
    return any(each.zone is Zone.NEW for each in stretches[1:])


def _written(stretch: Stretch) -> Styled:
    """Styles give way wherever they would hide a key or a sign of privacy."""
    written = mark_drawings(stretch.styled or stretch.text)
    styled = Styled(with_private_blocks(without_keys(written)))
    if not styles.has_marks(written) or styled.plain == (
        safe := with_private_blocks(without_keys(styles.plain(written)))
    ):
        return styled
    return Styled(safe)  # its pictures count as attached


def _scan(text: Styled) -> list[Mark]:
    """A struck tag is only words. A struck block still holds, so that no secret gets out by it."""
    marks = scanner().scan(text.plain.replace(_UNDECODED, " "))
    return [
        structs.replace(mark, flaw="tag_undecodable")
        if _UNDECODED in text.plain[mark.start : mark.end]
        else mark
        for mark in marks
        if mark.verb.lstrip("/") in BLOCKS or not text.is_struck(mark.start, mark.end)
    ]


def _with_quotes(stretches: Sequence[Stretch], n: int, text: Styled, marks: list[Mark], writer: str) -> str:
    """With the quote that it answers, inside any block that it opens with; and any that it announces."""
    written = text.text
    if _quote(stretches, n - 1) and not is_only_signature(text.plain, writer):
        opens = marks and marks[0].verb in BLOCKS and not text.plain[: marks[0].start].strip()
        at = len(text.cut(0, marks[0].end).removesuffix(styles.UNSTYLED)) if opens else 0
        written = written[:at] + _as_quote(stretches[n - 1]) + written[at:]
    return written + _announced(stretches, n, text)


def _announced(stretches: Sequence[Stretch], n: int, text: Styled) -> str:
    is_last = not any(each.zone is Zone.NEW for each in stretches[n + 2 : n + 3])
    below = _quote(stretches, n + 1) if is_last and text.plain.endswith(":") else ""
    return _as_quote(stretches[n + 1]) if below and not added_by_programs(below.split("\n")) else ""


def _as_quote(stretch: Stretch) -> str:
    lines = (stretch.styled or stretch.text).split("\n")
    added = added_by_programs(stretch.text.split("\n"))
    quote = "\n".join(line for n, line in enumerate(lines) if n not in added).strip("\n")
    return styles.quoted(without_keys(styles.PART.sub("", quote)))


def _add_marks(found: NewText, text: str, marks: list[Mark], at: int, above: str, below: str) -> None:
    found.marks.extend(placed := _shifted(marks, at))
    if marks and (above or below):
        run_on = surroundings(f"{above} {text} {below}", _shifted(marks, len(above) + 1))
        found.with_quotes.update(zip(placed, run_on, strict=True))


def _quote(stretches: Sequence[Stretch], n: int) -> str:
    return stretches[n].text if 0 <= n < len(stretches) and stretches[n].zone is Zone.QUOTED else ""


def _shifted(marks: list[Mark], by: int) -> list[Mark]:
    return [structs.replace(mark, start=mark.start + by, end=mark.end + by) for mark in marks]
