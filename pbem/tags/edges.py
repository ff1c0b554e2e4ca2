"""Where a post's blocks likely begin and end, if their edges are misspelt or missing."""

import re
from collections.abc import Sequence

from pbem.tags.aside_readers import Aside
from pbem.tags.scan import BLOCKS, Mark

_LABEL = re.compile(r"\[+\s*\w+\s*[:=,]?\s*")


class _NoTelling(Exception):
    pass


def is_edge(mark: Mark) -> bool:
    return mark.verb.lstrip("/") in BLOCKS


def likely_edges(text: str, marks: Sequence[Mark]) -> list[Mark]:
    """All of them, in order and in pairs. None if no one reading stands out."""
    found: list[Mark] = []
    unclosed: list[str] = []
    try:
        for edge in (each for mark in marks if is_edge(mark) for each in _spelt(text, mark)):
            found.append(_paired(edge, unclosed))
    except _NoTelling:
        return []
    if not unclosed:
        return found
    is_last = unclosed == [found[-1].verb]
    return [*found, Mark(len(text), len(text), f"/{unclosed[0]}")] if is_last else []


def _spelt(text: str, mark: Mark) -> list[Mark]:
    start, end = mark.start, mark.end
    if mark.flaw == "private_inline" and (label := _LABEL.match(text, start, end)):
        return [Mark(start, label.end(), "private"), Mark(end - 1, end, "/private")]
    if mark.flaw not in ("", "block_misspelt") and not mark.verb.startswith("/"):
        raise _NoTelling
    if text[start] == "/":  # as in </private>
        start, end = start - text.endswith(tuple("<({"), 0, start), end + text.startswith(tuple(">)}]"), end)
    return [Mark(start, end, mark.verb, mark.body)]


def _paired(edge: Mark, unclosed: list[str]) -> Mark:
    """A closer may lack its slash, or name another kind of block."""
    verb, opens = edge.verb.lstrip("/"), not edge.verb.startswith("/")
    if opens and verb not in unclosed:
        unclosed.append(verb)
        return edge
    if not unclosed or edge.body or verb in unclosed[:-1]:
        raise _NoTelling
    return Mark(edge.start, edge.end, f"/{unclosed.pop()}")


def words_for_all(text: str, marks: Sequence[Mark], outside: bool) -> str:
    """Those in post blocks, and if asked those `outside` any, with line ends in the place of all else."""
    pieces: list[str] = []
    blocks: list[str] = []
    at = 0
    for edge in (*filter(is_edge, marks), Mark(len(text), len(text), "")):
        is_for_all = blocks == ["post"] or (outside and not blocks)
        pieces += (
            text[at : edge.start] if is_for_all else "\n" * (edge.start - at),
            "\n" * (edge.end - edge.start),
        )
        at, blocks = edge.end, blocks[:-1] if edge.verb.startswith("/") else [*blocks, edge.verb]
    return "".join(pieces)


def apart(marks: Sequence[Mark], asides: Sequence[Aside]) -> list[Aside]:
    """Joined where they meet, if each can be made a block. One that holds a tag is told to no player."""
    joined: list[Aside] = []
    for aside in sorted(asides, key=lambda each: each.start):
        if joined and aside.start < joined[-1].end:
            joined[-1] = Aside(joined[-1].start, max(aside.end, joined[-1].end))
        else:
            joined.append(Aside(aside.start, aside.end) if _touched(aside, marks) else aside)
    return [] if any(_cuts(aside, marks) for aside in joined) else joined


def _touched(aside: Aside, marks: Sequence[Mark]) -> list[Mark]:
    return [mark for mark in marks if mark.start < aside.end and aside.start < mark.end]


def _cuts(aside: Aside, marks: Sequence[Mark]) -> bool:
    touched = _touched(aside, marks)
    return any(is_edge(mark) or mark.start < aside.start or aside.end < mark.end for mark in touched)


def with_asides(marks: Sequence[Mark], asides: Sequence[Aside]) -> list[Mark]:
    """The edges of the post's blocks, and of one round each aside: a tell, post or private block."""
    edges = list(filter(is_edge, marks))
    for each in asides:
        verb = "tell" if each.whom else "post" if each.scene else "private"
        start, end = each.said if each.whom else (each.start, each.end)
        edges += (
            Mark(each.start, start, verb, ", ".join(each.whom) or each.scene),
            Mark(end, each.end, f"/{verb}"),
        )
    return edges
