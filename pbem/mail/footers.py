"""What a list or forum adds above and below a post."""

import re
from itertools import pairwise

from pbem.mail.message import Zone
from pbem.mail.quotes.marks import HEADER, NEW, QUOTED, UNMARKED, Line
from pbem.mail.quotes.words import DATE
from pbem.settings.gateway_kinds import Habits
from pbem.settings.schema import Gateway

_FOOTER_LINES, _OPENING_LINES = 30, 12
_LIST_OPENER = re.compile(r"--|-{10,}|_{10,}|(?:-=){3,}-?|_\._,_\._,_")
_LIST_WORDS = ("unsubscribe", "/listinfo", "mailing list")
_TAG = re.compile(r"\[[^\[\]@]*+\]|\(\(|^ooc\b")


def mark_footer(lines: list[Line], gateway: Gateway, later_part: bool) -> None:
    """Marks the footer of one text part in place. A `later_part` may be nothing but footer."""
    if gateway.footer:
        opening = gateway.footer.strip().partition("\n")[0].strip()
        starts = [
            index
            for index, (zone, text) in enumerate(lines)
            if zone is not QUOTED and text.lstrip().startswith(opening)
        ]
        _mark(lines, starts[-1] if starts else len(lines), len(lines), HEADER)
    elif gateway.kind == "discourse":
        _mark_discourse(lines)
    elif gateway.habits.footer_rule:
        _mark(lines, _forum_footer(lines, gateway.habits), len(lines), HEADER)
        _mark_opening(lines, gateway.habits)
        _mark_attributions(lines, gateway.habits)
    elif not gateway.habits.forum:
        _mark(lines, _list_footer(lines, gateway, later_part), len(lines), HEADER)


def _forum_footer(lines: list[Line], habits: Habits) -> int:
    for index in range(len(lines) - 1, -1, -1):
        zone, text = lines[index]
        if habits.footer_is_optional and (zone is QUOTED or _TAG.search(text.lower())):
            break
        if zone is NEW and re.fullmatch(habits.footer_rule, text.rstrip()):
            return index
    return len(lines)


def _mark_opening(lines: list[Line], habits: Habits) -> None:
    """With whatever the admin has put above it."""
    top = "\n".join(text[:500] for _, text in lines[:_OPENING_LINES])
    found = re.search(rf"(?m)^(?:{habits.opening})$", top)
    if found and not _TAG.search(top[: found.start()]):
        _mark(lines, 0, top.count("\n", 0, found.end()) + 1, HEADER)


def _mark_attributions(lines: list[Line], habits: Habits) -> None:
    for index, ((_, text), (below, _)) in enumerate(pairwise(lines)):
        if below is QUOTED and re.fullmatch(habits.attribution, text.strip()) and not _TAG.search(text):
            lines[index] = (HEADER, text)


def _mark(lines: list[Line], start: int, end: int, zone: Zone) -> None:
    lines[start:end] = [(zone, text) for _, text in lines[start:end]]


def _list_footer(lines: list[Line], gateway: Gateway, later_part: bool) -> int:
    """A signature opens like a footer, so a footer must speak of the list and hold no tag."""
    about_list = False
    for index in range(len(lines) - 1, max(len(lines) - _FOOTER_LINES, 0) - 1, -1):
        zone, text = lines[index][0], lines[index][1].lower().rstrip()
        if zone is QUOTED or _TAG.search(text):
            break
        about_list = about_list or _speaks_of_list(text, gateway)
        if about_list and (_LIST_OPENER.fullmatch(text) or (later_part and index == 0)):
            return index
    return len(lines)


def _speaks_of_list(text: str, gateway: Gateway) -> bool:
    name, _, host = gateway.address.lower().partition("@")
    return (name in text and host in text) or any(word in text for word in _LIST_WORDS)


def _mark_discourse(lines: list[Line]) -> None:
    """Its wording is translated, so the shapes count: "--" and "*Title*"; "---" and a link to the topic."""
    filled = [(index, text) for index, (zone, text) in enumerate(lines) if text and zone is NEW]
    footers = [index for index, below in _under("---", filled) if "](http" in below and "/t/" in below]
    footer = footers[-1] if footers else len(lines)
    _mark(lines, footer, len(lines), HEADER)
    _mark_earlier_replies(lines, [(index, text) for index, text in filled if index < footer], footer)


def _mark_earlier_replies(lines: list[Line], filled: list[tuple[int, str]], footer: int) -> None:
    titles = {index: below for index, below in _under("--", filled) if below[0] == below[-1] == "*"}
    if titles:
        english = [index for index, title in titles.items() if title == "*Previous Replies*"]
        # Each earlier reply ends in its author and date. Without those this may be a signature.
        dated = DATE.search(filled[-1][1])
        _mark(lines, min(english or titles), footer, QUOTED if english or dated else UNMARKED)


def _under(rule: str, filled: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Where each such rule stands, and the text below it."""
    return [(index, below) for (index, text), (_, below) in pairwise(filled) if text.rstrip() == rule]
