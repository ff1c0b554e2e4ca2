"""A post's tags as its author has agreed that they were meant."""

from collections.abc import Iterable, Sequence

from msgspec import structs

from pbem.moderator.incoming.stages import Repeats
from pbem.store.model.questions import Decision, InDoubt
from pbem.systems.reading import scanner
from pbem.tags.scan import Mark


def mended(marks: Sequence[Mark], repeats: Repeats, decision: Decision) -> tuple[Sequence[Mark], Repeats]:
    """A mended tag keeps the passages of the typed one, since that is what others will quote."""
    for mends in map(dict, decision.mends):
        meant = {mark: list(_in_place_of(mark, mends[mark.tag])) for mark in repeats.new if mark.tag in mends}
        marks = [each for mark in marks for each in meant.get(mark, (mark,))]
        new = {each: passages for mark, passages in repeats.new.items() for each in meant.get(mark, (mark,))}
        repeats = structs.replace(repeats, new=new)
    return marks, repeats


def _in_place_of(typed: Mark, tags: str) -> Iterable[Mark]:
    for n, mark in enumerate(scanner().scan(tags)):
        yield structs.replace(mark, start=typed.end if n else typed.start, end=typed.end)


def agreed_answer(decision: Decision) -> str:
    """What the referee's plain words were agreed to mean, if they were in doubt."""
    return next((mend for mends in reversed(decision.mends) for tag, mend in mends if not tag), "")


def offered_answer(offer: InDoubt) -> str:
    """The ruling that its "yes" would play, if any."""
    return agreed_answer(offer.choices.get("yes", Decision()))
