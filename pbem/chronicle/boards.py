"""Finding the meter boards among a post's sections."""

from collections.abc import Iterable

from msgspec import Struct

from pbem.store.model.story import Block, Section


class Board(Struct):
    heading: str  # "Reactor, round 2"
    blocks: list[Block]

    @property
    def scene_name(self) -> str:
        return self.heading.rpartition(", ")[0]


def with_boards(sections: Iterable[Section]) -> list[Section | Board]:
    """A board is a section with bars. Some older games have one for its heading, and one for each meter."""
    found: list[Section | Board] = []
    for section in sections:
        last = found[-1] if found else ()
        if not any(block.bar for block in section):
            found.append(section)
        elif not section[0].bar:
            found.append(Board(section[0].text, [block for block in section[1:] if block.kind != "line"]))
        elif isinstance(last, Board):
            last.blocks += section
        else:
            heading = heading_of(last)
            found[len(found) - bool(heading) :] = [Board(heading, list(section))]
    return found


def heading_of(section: Section | Board) -> str:
    """Its words, if it is a heading alone."""
    if isinstance(section, Board) or [block.kind for block in section] != ["head"]:
        return ""
    return section[0].text
