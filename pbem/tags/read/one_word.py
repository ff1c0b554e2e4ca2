"""Reading a reply to a question that one word answers."""

import re
from collections.abc import Collection

from pbem.tags.english import PIECE, without_greeting, words_by_kind
from pbem.tags.mentions import mentions
from pbem.tags.read.keywords import keywords_of
from pbem.tags.signatures import without_signature
from pbem.tags.tidy import tidy
from pbem.tags.worded_asides import without_speech
from pbem.tags.words import Words

_MEANINGS: dict[str | None, str] = {"yes": "yes", "good": "yes", "no": "no", "refusal": "no"}
_IDLE = ("filler", "courtesy", "praise", "reason", "for", "to")
_APOLOGY = frozenset(("fixed", "corrected", "typo", "bad", "mistake", "fat", "fingers", "one", "again"))
_OF_THE_SLIP = re.compile(
    r"(?i)\b(?:i meant|typos?|typing|autocorrect|my phone|fingers|thumbs|w?h?oops|forgot|good catch)\b"
)
_SORRY = re.compile(
    r"(?i)\b(?:sorry|apologies|my (?:bad|mistake|fault)|try(?:ing)? again|(?:take|attempt) (?:two|2))\b"
)
_CLAUSE_END = re.compile(r"[,.!:;]| - ")
_LONGEST_SIGN_OFF = 6  # words


def _said(text: str, choices: Collection[str] = ()) -> list[str]:
    """Its words that say something, with each way to say yes or no as that."""
    found = words_by_kind(tidy(text[:200]))
    said = (
        word.lower() if word.lower() in choices else "" if kind in _IDLE else _MEANINGS.get(kind, word)
        for kind, word in found
    )
    return [word for word in said if word]


def said_in(line: str) -> str:
    """With "oh yes, roll the mishap" as "yes yes mishap"."""
    return " ".join(_said(line))


def _lines(text: str) -> tuple[str, str]:
    first, _, rest = without_greeting(without_signature(text)).partition("\n")
    return first, rest


def one_word(text: str, choices: Collection[str] = (), systems: Collection[Words] = ()) -> str:
    """One of the choices, "yes" or "no", if that is all that it says but for courtesy and a sign-off.

    With `systems`, the sign-off can only be a name, since other words there may change what is agreed to.
    """
    first, rest = _lines(text)
    said, signed = set(_said(first, choices)) - _APOLOGY.difference(choices), _said(rest)
    meant = said if "no" in said else said - {"yes"} or said  # "yes, post it"
    changes = (not word.istitle() or keywords_of(words).match(word) for words in systems for word in signed)
    is_whole = len(meant) == 1 and len(signed) <= _LONGEST_SIGN_OFF and not any(changes)
    return meant.pop() if is_whole and meant <= {*choices, "yes", "no"} else ""


def words_among_others(text: str, choices: Collection[str]) -> set[str]:
    """What its clauses answer alone, as in "split, that is for Ann". Nothing if it hedges or has tags."""
    first, rest = _lines(text)
    hedges = {kind for kind, _ in words_by_kind(first[:200])} & {
        "but",
        "question",
        "delay",
    } or "[" in first + rest
    return (
        set()
        if hedges
        else {one_word(f"{each}\n{rest}", choices) for each in _CLAUSE_END.split(first[:200])} - {""}
    )


def is_yes_with_chat(text: str, names: Collection[str], systems: Collection[Words]) -> bool:
    """A yes among words of which none could change what is agreed to."""
    words = " ".join(_lines(text))[:200]
    pieces = PIECE.finditer(words)
    changes = (keywords_of(each).match(words, piece.start()) for piece in pieces for each in systems)
    is_plain = not (mentions(words, names) or any(changes) or any(map(str.isdigit, words)))
    return is_plain and words_among_others(text, ()) == {"yes"}


def is_about_a_slip(text: str) -> bool:
    """Such words are for us, and for no reader."""
    return bool(_OF_THE_SLIP.search(text[:200]))


def says_yes(text: str) -> bool | None:
    """The answer to a yes-or-no question, which more words may follow."""
    first, _ = _lines(text)
    opening = one_word(_CLAUSE_END.split(first)[0])
    kinds = [kind for kind, _ in words_by_kind(tidy(first[:200]))]
    if opening == "yes" or kinds[:1] == ["yes"]:
        return None if {"no", "question", "delay"} & set(kinds) else True
    return False if opening == "no" or kinds[:2] == ["no", "filler"] else None


def apologises(text: str) -> bool:
    said = without_speech(text[:200])
    return is_about_a_slip(said) or bool(_SORRY.search(said))


def is_only_an_apology(text: str, writer: str, names: Collection[str]) -> bool:
    """As the words beside a mended tag often are. `writer` may sign them, and `names` say what was meant."""
    known = " ".join((writer, *(("no", *names) if apologises(text) else ())))
    return {word.lower() for word in _said(text)} <= {"yes", *_APOLOGY, *known.lower().split()}
