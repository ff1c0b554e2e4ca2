"""Knowing our own words again when they come back in someone's post."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from msgspec import structs

from pbem.moderator.hosted_game import HostedGame
from pbem.store.model.mail import Passages
from pbem.store.model.story import Section
from pbem.systems.reading import scanner
from pbem.tags.passages import Surroundings, fingerprint, surroundings
from pbem.tags.scan import Mark
from pbem.tags.skimming import words
from pbem.tags.verbs import BLOCKS

_NEGATIVE = re.compile(r"- ?(\d+)")


def whole_surroundings(text: str, marks: Sequence[Mark]) -> Iterator[Surroundings]:
    """A number's minus sign is part of its tag, and so are all the words of a block, however it begins."""
    for mark, following, around in zip_longest(marks, marks[1:], surroundings(text, marks)):
        parts = [around.tag, *_NEGATIVE.findall(mark.body)]
        if mark.verb in BLOCKS and mark.verb != "private" and following:
            parts.append(fingerprint(*words(text[mark.end : following.start])))
        yield structs.replace(around, tag=" ".join(parts))


def remember_tags(hosted: HostedGame, text: str, to_copy: bool = False) -> None:
    """No tag in a text of ours may run when someone quotes it, with or without its code marks."""
    if ("[" in text or "((" in text) and (marks := scanner().scan(text.replace("`", " "), most=None)):
        copies = tags_alone(text, marks) if to_copy else ""
        copied = set(_passages(copies, scanner().scan(copies, most=None)))
        prints = dict.fromkeys(each for each in _passages(text, marks) if each not in copied)
        hosted.store.add(Passages(tuple(prints), to_copy=to_copy))


def _passages(text: str, marks: Sequence[Mark]) -> Iterator[str]:
    return (each for around in whole_surroundings(text, marks) for each in around.passages())


def tags_alone(text: str, marks: Sequence[Mark]) -> str:
    """With each block whole. Its words are copied with it, and so are no sign of a quote."""
    ends = (
        following.start if following and following.verb == f"/{mark.verb}" else mark.end
        for mark, following in zip_longest(marks, marks[1:])
    )
    return " ".join(text[mark.start : end] for mark, end in zip(marks, ends, strict=True))


def remember_hidden_working(hosted: HostedGame, sections: list[Section]) -> None:
    """So that it is caught if the referee pastes it into a public post."""
    blocks = (block for section in sections for block in section)
    if prints := tuple(
        _line_prints(block.text for block in blocks if block.kind not in ("pose", "prose", "small"))
    ):
        hosted.store.add(Passages(prints))


def holds_hidden_working(hosted: HostedGame, text: str) -> bool:
    return any(hosted.store.find(each, Passages) for each in _line_prints(text.split("\n")))


def _line_prints(lines: Iterable[str]) -> Iterator[str]:
    for found in map(words, lines):
        if len(found) >= 5 and any(map(str.isdigit, found)):
            yield fingerprint("line", *found)
