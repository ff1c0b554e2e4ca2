"""Fingerprints by which a tag is known again when its quote marks are gone.

A passage is a tag with six words around it, in any split between before and after. Only letters and digits
count, since quoting rewraps lines and changes punctuation. Other tags' words do not count either: a list of
corrected tags is meant to be copied whole.
"""

import re
from collections.abc import Sequence
from hashlib import blake2b

from msgspec import Struct

from pbem.tags.mentions import between
from pbem.tags.scan import Mark
from pbem.tags.skimming import words

WORDS = 6
REACH = 200  # characters in which to look for them
_PARAGRAPH_END = re.compile(r"\n[ \t]*(?:\n|-- ?\n)")


def fingerprint(*parts: str) -> str:
    return blake2b("\x1f".join(parts).encode(errors="replace"), digest_size=8).hexdigest()


class Surroundings(Struct, frozen=True):
    tag: str
    before: list[str]
    after: list[str]
    in_paragraph: int  # how many of `after` surely belong to the tag, and not to a signature

    def passages(self, most_after: int = WORDS) -> list[str]:
        before, after = self.before[-WORDS:], self.after[:most_after]
        return [
            fingerprint(*before[len(before) - n :], self.tag, *after[: WORDS - n])
            for n in range(max(0, WORDS - len(after)), len(before) + 1)
        ]

    @property
    def opening(self) -> str:
        """For a post too short to hold a passage: the tag and all that precedes it."""
        return fingerprint("opening", *self.before[-WORDS:], self.tag)


def surroundings(text: str, marks: Sequence[Mark]) -> list[Surroundings]:
    gaps = between(text, marks)
    befores: list[list[str]] = [[]]
    for gap in gaps[:-1]:
        befores.append((befores[-1] + words(gap[-REACH:]))[-WORDS:])
    afters: list[list[str]] = [[]]
    for gap in reversed(gaps[1:]):
        afters.append((words(gap[:REACH]) + afters[-1])[:WORDS])
    return [
        Surroundings(" ".join(words(mark.tag)), before, after, _in_paragraph(gap[:REACH], before))
        for mark, before, after, gap in zip(marks, befores[1:], afters[:0:-1], gaps[1:], strict=True)
    ]


def _in_paragraph(following: str, before: list[str]) -> int:
    if not before and following.lstrip(" \t").startswith("\n"):
        return 0
    return min(WORDS, len(words(_PARAGRAPH_END.split(following, maxsplit=1)[0])))
