"""What is wrong with a tag, and how to put it right."""

import re
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class Mistake(Exception):
    """`phrase` names the cause in templates/phrases/, which `facts` fill in.

    Its example is either `fix`, a whole tag, or `swap`, which turns the tag as written into one.
    """

    def __init__(
        self, phrase: str, fix: str = "", swap: tuple[str, str] | None = None, **facts: object
    ) -> None:
        super().__init__(phrase)
        self.phrase, self.fix, self.swap, self.facts = phrase, fix, swap, facts

    def correct(self, tag: str) -> str:
        return (self.swap and _swapped(tag, *self.swap)) or self.fix


class Offer(Mistake):
    """Its example is likely what was meant, and is offered: "yes" plays it.

    `otherwise` is the swap, or the whole text, that "no" plays, if there is just one other reading.
    """

    def __init__(
        self,
        phrase: str,
        fix: str = "",
        swap: tuple[str, str] | None = None,
        otherwise: tuple[str, str] | str = "",
        **facts: object,
    ) -> None:
        super().__init__(phrase, fix, swap, **facts)
        self._otherwise = otherwise

    def other_reading(self, tag: str) -> str:
        if isinstance(self._otherwise, str):
            return self._otherwise
        return _swapped(tag, *self._otherwise) if self._otherwise[1].strip('"') else ""


def as_typed_or_offered(read: Callable[[str], T], text: str) -> tuple[T, bool]:
    """The reading of a text, or else of what would be offered for it. With whether it is the former."""
    try:
        return read(text), True
    except Offer as offer:
        return read(offer.fix), False


def _swapped(tag: str, wrong: str, right: str) -> str:
    """Empty if the tag does not hold the wrong words. With none, the right ones are added."""
    if not wrong:
        return f"{tag[:-1]}{', ' if ' ' in tag else ' '}{right}]"
    lead = "" if right else r"(?:[,/&]|\s+(?:and|or)\b)?\s*"
    mended, found = re.subn(rf"(?i){lead}(?<!\w){re.escape(wrong)}(?!\w)", lambda _: right, tag, count=1)
    return re.sub(r"^(\[\w+),", r"\1", mended) if found else ""
