"""Finding the meter boards among a post's sections, which are stored as they were mailed."""

import re
from collections.abc import Iterable

from msgspec import Struct

from pbem.store.model.story import Block, Section

# The lines under a board, of which only what is spent matters once the round is past.
_PASSING = re.compile(r"Waiting for |Paused: |The game is paused|Away: ")
_LASTING = re.compile(r"Spent: ")


class Board(Struct):
    heading: str  # "Reactor, round 2"
    blocks: list[Block]

    @property
    def scene_name(self) -> str:
        return self.heading.rpartition(", ")[0]


def with_boards(sections: Iterable[Section]) -> list[Section | Board]:
    """A board is mailed as its heading, a section for each meter, and one that says who is awaited."""
    found: list[Section | Board] = []
    for section in sections:
        last = found[-1] if found else ()
        if isinstance(last, Board) and _goes_on(section):
            last.blocks += _lasting(section)
        elif section[0].bar:
            heading = heading_of(last)
            found[len(found) - bool(heading) :] = [Board(heading, _lasting(section))]
        elif any(block.bar for block in section):  # the first release wrote a board as one section
            found.append(Board(section[0].text, _lasting(section[1:])))
        else:
            found.append(section)
    return found


def heading_of(section: Section | Board) -> str:
    """Its words, if it is a heading alone."""
    if isinstance(section, Board) or [block.kind for block in section] != ["head"]:
        return ""
    return section[0].text


def _goes_on(section: Section) -> bool:
    return bool(section[0].bar) or any(
        block.kind == "line" and (_PASSING.match(block.text) or _LASTING.match(block.text))
        for block in section
    )


def _lasting(section: Section) -> list[Block]:
    return [block for block in section if block.kind != "line" or not _PASSING.match(block.text)]
