"""The words for yes and no, and apologies."""

import re
from collections.abc import Collection

from pbem.tags.english import WordKind, without_greeting, words_by_kind
from pbem.tags.signatures import without_signature
from pbem.tags.tidy import tidy
from pbem.tags.worded_asides import without_speech

MEANINGS: dict[str | None, str] = {"yes": "yes", "good": "yes", "no": "no", "refusal": "no"}
IDLE = ("filler", "courtesy", "praise", "reason", "for", "to")
_APOLOGY = frozenset(("fixed", "corrected", "typo", "bad", "mistake", "fat", "fingers", "one", "again"))
_OF_THE_SLIP = re.compile(
    r"(?i)\b(?:i meant|typos?|typing|autocorrect|my phone|fingers|thumbs|w?h?oops|forgot|good catch)\b"
)
_SORRY = re.compile(
    r"(?i)\b(?:sorry|apologies|my (?:bad|mistake|fault)|try(?:ing)? again|(?:take|attempt) (?:two|2))\b"
)
_LAST_YES = re.compile(r"(?i)(?:[.!?]\s+|\n|\bso,? )ye(?:s|p|ah)(?:,? (?:please|thanks|that one))?\W*\Z")
CLAUSE_END = re.compile(r"[,.!:;]| - ")


def _said(text: str) -> list[str]:
    """Its words that say something, with each way to say yes or no as that."""
    found = words_by_kind(tidy(text[:200]))
    return [MEANINGS.get(kind, word) for kind, word in found if kind not in IDLE]


def said_in(line: str) -> str:
    """With "oh yes, roll the mishap" as "yes yes mishap"."""
    return " ".join(_said(line))


def says_yes(text: str) -> bool | None:
    """The answer to a yes-or-no question, which more words may follow."""
    opening, kinds = _first_line(text)
    if opens_with_yes(text):
        return None if {"no", "question", "delay"} & set(kinds) else True
    return False if opening == {"no"} or kinds[:2] == ["no", "filler"] else None


def opens_with_yes(text: str) -> bool:
    opening, kinds = _first_line(text)
    return opening == {"yes"} or kinds[:1] == ["yes"]


def ends_with_yes(text: str) -> bool:
    """After a remark, as in "You have it right, so yes"."""
    return bool(_LAST_YES.search(text[-200:]))


def _first_line(text: str) -> tuple[set[str], list[WordKind | None]]:
    """What its first clause says, and the kinds of all its words."""
    first = without_greeting(without_signature(text)).partition("\n")[0]
    kinds = [kind for kind, _ in words_by_kind(tidy(first[:200]))]
    return {*_said(CLAUSE_END.split(first)[0])} - _APOLOGY, kinds


def apologises(text: str) -> bool:
    said = without_speech(text[:200])
    return bool(_OF_THE_SLIP.search(said) or _SORRY.search(said))


def is_only_an_apology(text: str, writer: str, names: Collection[str]) -> bool:
    """As the words beside a mended tag often are. `writer` may sign them, and `names` say what was meant."""
    known = " ".join((writer, *(("no", *names) if apologises(text) else ())))
    return {word.lower() for word in _said(text)} <= {"yes", *_APOLOGY, *known.lower().split()}
