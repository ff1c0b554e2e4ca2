"""Whom an aside is for, by its label or by whom it speaks to."""

import re
from itertools import pairwise, takewhile

from msgspec import Struct

from pbem.tags.signs import Names
from pbem.tags.skimming import words
from pbem.tags.unclear_signs import LABEL_WORDS
from pbem.tags.worded_asides import spoken_to, without_speech

REACH = 300  # characters in which to look for a label
BRACKETS = {"(": ")", "[": "]", "{": "}", "<": ">"}
CLOSER = re.compile(r"[<\[({]/[\w ]{1,30}[>\])}]")
_PIECE = re.compile(
    r"[\s(\[{<*_/@]*+(?P<words>(?:[\w'’& \xa0]|\n(?=[a-z]))++)"
    r"[*_]*+(?P<close>[:>\])}–—-]+|[,.!…(]+)[*_]*+"
)
_SECRECY = re.compile(r"(?i) ?(?P<words>privately|in private)[,:]")
_BARE_LABEL = re.compile(r"(?:\A|(?<=\n\n))[*_]*(\w+)[*_]*:")
_OPENER = re.compile(r"[(\[{]*+\s*+(\w*)")


class Aside(Struct, frozen=True):
    start: int
    end: int
    whom: tuple[str, ...] = ()  # the players or characters whom its label names, as typed
    said: tuple[int, int] = (0, 0)  # where its words stand, without that label and the brackets
    scene: str = ""  # the side scene that it is for, if it is for no one by name


def says_something(text: str, names: Names) -> bool:
    return bool(set(words(text)) - LABEL_WORDS - names.referees - names.others)


def by_reader(text: str, start: int, end: int, names: Names) -> list[Aside]:
    """The referee may go through the players in turn, with a paragraph for each: "Ann: …", "Bo: …"."""
    labels = _BARE_LABEL.finditer(text[start:end]) if names.by_referee else ()
    cuts = [start + each.start() for each in labels if each[1].casefold() in names.others]
    spans = pairwise((*(cuts if cuts[:1] == [start] else [start]), end))
    return [_addressed(text, top, top + len(text[top:bottom].rstrip()), names) for top, bottom in spans]


def _unlabelled(text: str, start: int, end: int, names: Names) -> Aside:
    """The referee's "you" is the one player whom it calls, or else whose name opens it."""
    piece, opener = text[start:end], _OPENER.match(text, start, end)
    if not (opener and names.by_referee and "you" in words(without_speech(piece))):
        return Aside(start, end)
    whom = spoken_to(piece, names) or {opener[1].casefold()} & names.others
    said = opener.start(1), _before_closer(text, start, opener.start(1), end)
    return Aside(start, end, tuple(whom), said) if len(whom) == 1 else Aside(start, end)


def _addressed(text: str, start: int, end: int, names: Names) -> Aside:
    label = _label(text, start, min(end, start + REACH), names)
    typed = ",".join(each["words"] for each in label)
    if not label:
        return _unlabelled(text, start, end, names)
    if names.referees_in(typed):
        return Aside(start, end)
    marked = (
        each if set(words(each)) & names.others else "," for each in re.findall(r"['’]s\b|\w+|[,&]", typed)
    )
    whom = tuple(name for each in " ".join(marked).split(",") if (name := each.strip()))
    return Aside(start, end, whom, (label[-1].end(), _before_closer(text, start, label[-1].end(), end)))


def _label(text: str, start: int, end: int, names: Names) -> list[re.Match[str]]:
    """Its pieces. With no colon or the like to end it, a name after the first belongs to the words."""
    pieces: list[re.Match[str]] = []
    while (piece := _PIECE.match(text, start, end)) and not says_something(piece["words"], names):
        pieces.append(piece)
        start = piece.end()
        if piece["close"][0] not in ",.!…(" and any(_has_name(each, names) for each in pieces):
            secrecy = _SECRECY.match(text, start, end)  # "Ann - privately, …"
            return [*pieces, secrecy] if secrecy else pieces
    return pieces[: len(list(takewhile(lambda each: not _has_name(each, names), pieces))) + 1]


def _has_name(piece: re.Match[str], names: Names) -> bool:
    return not names.others.isdisjoint(words(piece["words"]))


def _before_closer(text: str, start: int, said: int, end: int) -> int:
    if closer := next((each for each in CLOSER.finditer(text, said, end) if each.end() == end), None):
        return closer.start()
    label = text[start:said]
    unclosed = sum(label.count(opener) - label.count(closer) for opener, closer in BRACKETS.items())
    closers = unclosed > 0 and re.compile(rf"[)\]}}>]{{1,{unclosed}}}[*_]*\Z").search(
        text, max(said, end - 9), end
    )
    return closers.start() if closers else end
