"""Asides that leave no doubt.

A label says whom they are for, and a bracket, the post's end or a turn to everyone closes them.
"""

import re

from pbem.tags import reader_notes, referee_words, secrecy
from pbem.tags.aside_readers import Aside
from pbem.tags.asides import TO_ALL, only_signs_off
from pbem.tags.sentences import SENTENCE_END
from pbem.tags.signs import Names
from pbem.tags.skimming import words
from pbem.tags.unclear_signs import LABEL_WORDS, NARROWING

_PIECE = re.compile(r"(?P<words>[^\n:,()\[\]–—-]{2,60}+)(?P<close>[:,–—-]++)")
_BRACKETED = re.compile(
    r"[*_]*(?:\({1,2}(?P<round>(?:[^()]++|\([^()]*+\))++)\){1,2}|\[(?P<square>[^\[\]]++)\])[*_]*"
)
_NARROWING = NARROWING | {"between"}
_LABEL_WORDS = LABEL_WORDS | _NARROWING | {"us", "one"}
_OF_THE_POST = re.compile(
    r"(?i)\b(?:above|below|preceding|following|bit|part|paragraph|sentence|line|post|rest)\b"
)
_POINTS = re.compile(r"(?i)\b(?:th(?:is|at|ese|ose)(?= ?[,.!?)]|$| (?:is|was|one|last)\b)|that['’]s)\b")
_QUESTION = re.compile(r"(?:^|(?<=[.!?]))[^.!?]*+\?")
_CLAUSE_END = re.compile(r"[,;:]| but | [–—-] ")
_A_CLAUSE = 3  # words


def is_plain(text: str, aside: Aside, names: Names, has_tag: bool) -> bool:
    """A tag may be the post's own, unless the label says "only" and a player's tag is on its line."""
    piece, stands_apart = text[aside.start : aside.end], not text[: aside.start].rpartition("\n")[2]
    is_ended = only_signs_off(below := text[aside.end :], names) or (names.by_referee and TO_ALL.match(below))
    is_whole_paragraph = stands_apart and "\n\n" not in piece and bool(is_ended)
    found = _BRACKETED.fullmatch(piece)
    label, said = _opening(found[found.lastgroup or 0] if found else piece * is_whole_paragraph, names)
    is_secret = bool(label & _NARROWING or _secrecy_in(said, names))
    if not _names_its_reader(label, is_secret, names) or bool(aside.whom) != names.by_referee:
        return False
    if "ooc" in label and not (is_secret or names.by_referee):  # table talk is for all to hear
        return False
    if has_tag and (names.by_referee or label.isdisjoint(_NARROWING) or "\n[" in piece):
        return False
    # A mere call may be before everyone, and "Only Bo, who is tall, …" is the story's.
    is_marked = found or "ps" in label or piece.removesuffix(said).endswith(":")
    return bool(is_marked or (is_secret and not names.by_referee)) and _is_whole(said, stands_apart, names)


def _is_whole(said: str, stands_apart: bool, names: Names) -> bool:
    """Its words are about no others of the post, which would then be private too."""
    first = SENTENCE_END.split(said)[0].rstrip(".!?")
    if reader_notes.WORDS.issuperset(words(said)) or _OF_THE_POST.search(said) or secrecy.of_the_mail(said):
        return False
    if not _secrecy_in(said, names):
        return not _POINTS.search(_QUESTION.sub("", said))
    return stands_apart and _has_own_secret(first, names) and not _POINTS.search(first)


def _is_label(said: set[str], names: Names) -> bool:
    return bool(said) and said <= _LABEL_WORDS | names.referees | names.others


def _opening(text: str, names: Names) -> tuple[set[str], str]:
    """The words of its label, which may be in pieces as "Rhea, just between us:" is, and the rest."""
    label: set[str] = set()
    while (piece := _PIECE.match(text)) and _is_label(said := set(words(piece["words"])), names):
        label, text = label | said, text[piece.end() :]
        if ":" in piece["close"] and label != {"ooc"}:
            break
    return label, text


def _names_its_reader(label: set[str], is_secret: bool, names: Names) -> bool:
    """A player's names the referee. The referee's names players, and is plainly theirs alone."""
    if names.referees_in(" ".join(label)):
        return not names.by_referee and label.isdisjoint((*names.others, *referee_words.TITLES))
    return names.by_referee and bool(label & names.others) and is_secret


def _secrecy_in(said: str, names: Names) -> re.Match[str] | None:
    return secrecy.idiom_in(said) or secrecy.shuts_out(said, names.others)


def _has_own_secret(sentence: str, names: Names) -> bool:
    """A mere "Don't tell Bo" is about the words above."""
    clauses = ((each, _secrecy_in(each, names)) for each in _CLAUSE_END.split(sentence))
    return any(
        len(words(each[: found.start()])) > 2 * _A_CLAUSE if found else len(words(each)) >= _A_CLAUSE
        for each, found in clauses
    )
