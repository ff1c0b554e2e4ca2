"""Asides that leave no doubt: a label says whom they are for, and a bracket or the post's end closes them."""

import re

from pbem.tags import reader_notes, referee_words, secrecy
from pbem.tags.asides import Aside, only_signs_off
from pbem.tags.signs import Names
from pbem.tags.skimming import words
from pbem.tags.unclear_signs import LABEL_WORDS, NARROWING

_LONGEST_LABEL = 60  # characters
_LABEL = rf"(?P<label>[^\n:()]{{2,{_LONGEST_LABEL}}}):"
_BRACKETED = re.compile(rf"[*_]*(\({{1,2}}){_LABEL}(?P<said>[^()]++)\){{1,2}}[*_]*")
_PARAGRAPH = re.compile(rf"{_LABEL}(?P<said>[^\n]++(?:\n[^\n]++)*+)")
# Its words may be about others of the post, which would then be private too.
_POINTS_OUT = re.compile(
    r"(?i)\b(?:above|below|preceding|following|th(?:is|at|ese|ose)(?= ?[,.!?)]|$| (?:is|was|one|last)\b)"
    r"|that['’]s|bit|part|paragraph|sentence|line|post|rest)\b"
)


def may_have_one(text: str, names: Names) -> bool:
    """A cheap test, which most posts fail."""
    labels = (re.split(r"[\n(]", each[-_LONGEST_LABEL:])[-1] for each in text.split(":")[:-1])
    return any(_is_label(set(words(each)), names) for each in labels)


def is_plain(text: str, aside: Aside, names: Names) -> bool:
    piece = text[aside.start : aside.end]
    is_last = only_signs_off(text[aside.end :], names) and not text[: aside.start].rpartition("\n")[2]
    found = _BRACKETED.fullmatch(piece) or (is_last and _PARAGRAPH.fullmatch(piece))
    if not found or not _is_label(set(words(found["label"])), names):
        return False
    said = found["said"]
    is_a_note = reader_notes.WORDS.issuperset(words(said)) or _POINTS_OUT.search(said)
    return not (is_a_note or secrecy.of_the_mail(said)) and bool(aside.whom) == names.by_referee


def _is_label(said: set[str], names: Names) -> bool:
    """A player's names the referee. The referee's names players, and says that it is theirs alone."""
    if not said or not said <= LABEL_WORDS | names.referees | names.others:
        return False
    if names.referees_in(" ".join(said)):
        return not names.by_referee and said.isdisjoint((*names.others, *referee_words.TITLES))
    return names.by_referee and bool(said & names.others and said & NARROWING)
