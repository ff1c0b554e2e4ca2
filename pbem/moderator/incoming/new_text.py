"""A mail's new text, and the tags that stand in it."""

from collections.abc import Iterable, Sequence

from msgspec import Struct, structs

from pbem import limits
from pbem.mail.message import Stretch, Zone
from pbem.systems.reading import scanner
from pbem.tags.passages import REACH, Surroundings, fingerprint, surroundings, words
from pbem.tags.private_signs import with_private_blocks
from pbem.tags.scan import Mark
from pbem.tokens import without_keys


class NewText(Struct, frozen=True):
    text: str = ""
    marks: list[Mark] = []
    with_quotes: dict[Mark, Surroundings] = {}  # as they would read if a neighbouring quote ran on
    quotes: list[tuple[int, str]] = []  # each with where in the text it stood

    @property
    def defused(self) -> str:
        """The text with each tag shown in a form that is no tag, so that we can quote it."""
        pieces: list[str] = []
        at = 0
        for mark in self.marks:
            pieces += (self.text[at : mark.start], defused(mark))
            at = mark.end
        return "".join(pieces) + self.text[at:]


def defused(mark: Mark) -> str:
    return f"‹{mark.tag[1:-1]}›"


def print_of(marks: Iterable[Mark]) -> str:
    return fingerprint(*(word for mark in marks for word in words(mark.tag)))


def new_text(stretches: Sequence[Stretch]) -> NewText:
    """Reply keys are taken out here, so that nothing which is passed on can hold one."""
    found = NewText()
    texts: list[str] = []
    length = 0
    for n, stretch in enumerate(stretches):
        if stretch.zone is Zone.QUOTED:
            found.quotes.append((length, without_keys(stretch.text)))
        elif stretch.zone is Zone.NEW:
            texts.append(with_private_blocks(without_keys(stretch.text)))
            _add_marks(
                found, texts[-1], length, _quote(stretches, n - 1)[-REACH:], _quote(stretches, n + 1)[:REACH]
            )
            length += len(texts[-1]) + 2
    return structs.replace(found, text="\n\n".join(texts))


def _add_marks(found: NewText, text: str, at: int, above: str, below: str) -> None:
    marks = scanner().scan(text) if len(found.marks) <= 3 * limits.TAGS else []
    found.marks.extend(placed := _shifted(marks, at))
    if marks and (above or below):
        run_on = surroundings(f"{above} {text} {below}", _shifted(marks, len(above) + 1))
        found.with_quotes.update(zip(placed, run_on, strict=True))


def _quote(stretches: Sequence[Stretch], n: int) -> str:
    return stretches[n].text if 0 <= n < len(stretches) and stretches[n].zone is Zone.QUOTED else ""


def _shifted(marks: list[Mark], by: int) -> list[Mark]:
    return [structs.replace(mark, start=mark.start + by, end=mark.end + by) for mark in marks]
