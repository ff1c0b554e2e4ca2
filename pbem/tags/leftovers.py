"""The words that a reader has left over. They are a label or a note only if none could change the roll."""

import re

from pbem.tags.cues import DICE
from pbem.tags.mistake import Mistake
from pbem.tags.syntax import COUNTS, any_word

_COUNT = any_word(word for word in COUNTS if word != "a")
TARGET = re.compile(
    r"(?i)\b(?:vs\.?|versus|against|tn|dc|ac|target|difficulty|need(?:s|ing)?|beat|under|over)"
    r" ?(?:an? |of |: ?)?\d+\+?"
    r"|\b\d+\+(?! ?\w)|\b\d+\+ |[<>≤≥]=? ?\d+|\b\d+ or (?:more|less|better|higher|lower|under|over)\b"
)
_NUMBER, _END = rf"(?:\d+|{_COUNT})", r"(?= ?(?:$|,))"
_WAYS_TO_COUNT = (
    DICE.pattern,
    r"(?<![^\W\d])- ?\d+|\+ ?\d+|[*/×÷^=] ?\d+|\bx ?\d+\b|\b\d+ ?[x*×#](?!\w)",
    r"\b(?:bonus|penalty|modifier|mod|dm|add|subtract|less|times|divided by|drop|keep|count|best|worst|min"
    rf"|max) (?:of )?(?:\d+|{_COUNT}{_END})",
    rf"\b\d+ (?:bonus|penalty|times)\b|\b{_NUMBER} (?:less|fewer|more|extra)(?= ?(?:$|,|for\b|from\b))",
    r"\b(?:(?<!take )(?<!gain )advantage|adv|disadv\w*|boon|bane|re-?roll\w*|exploding|twice|thrice)\b",
    r"\b(?:lowest|highest) ?\d*(?= ?(?:die|dice|$|,))|\b(?:doubled?|hal(?:f|ved))(?= ?(?:it|damage|$|,))",
    rf"(?:^|, ?|\bwith an? )(?:bonus|penalty){_END}",
)
ARITHMETIC = re.compile("|".join(_WAYS_TO_COUNT))
# In a label, a number numbers or counts a thing: "hatch 4", "3 guards". This one does neither.
_LONE_NUMBER = re.compile(rf"(?i)(?:^|(?<=,)|\b(?:on|at) ) ?\d+{_END}")
_SIGN_WORD = re.compile(rf"(?i)\b(plus|minus) ?(\d+|{_COUNT}\b)")


def with_signs(text: str) -> str:
    """With "plus two" as "+2"."""

    def signed(found: re.Match[str]) -> str:
        return f"{'-' if found[1].lower() == 'minus' else '+'}{COUNTS.get(found[2].lower(), found[2])}"

    return _SIGN_WORD.sub(signed, text)


def unread_arithmetic(text: str) -> str:
    """The first modifier, dice or way of rolling in a label."""
    found = ARITHMETIC.search(text) or _LONE_NUMBER.search(text)
    return found[0].strip() if found else ""


def refuse_numbers(words: str) -> str:
    """Gives them back if they are only words."""
    target = TARGET.search(words)
    if typed := unread_arithmetic(words) or (target and target[0]):
        raise Mistake("could_change_roll", typed=typed)
    return words


def without_fillers(text: str, fillers: frozenset[str]) -> str:
    """With none at either end."""
    words = text.split()
    kept = [n for n, word in enumerate(words) if _says_something(word, fillers)]
    return " ".join(words[kept[0] : kept[-1] + 1]).strip(" .:;=!") if kept else ""


def _says_something(word: str, fillers: frozenset[str]) -> bool:
    return any(map(str.isalnum, word)) and word.lower().strip(".:=!") not in fillers
