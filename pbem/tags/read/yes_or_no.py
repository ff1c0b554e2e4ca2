"""Reading a reply that says yes or no."""

import re
from collections.abc import Collection

from pbem.tags.read import speech
from pbem.tags.read.keywords import keywords_of
from pbem.tags.signatures import without_signature
from pbem.tags.tidy import tidy
from pbem.tags.words import Words

_YES = re.compile(rf"(?i)(?:{speech.YES})(?![\w?'])( ?[.!,:;-]+ ?|$)?")
NO = re.compile(
    r"(?i)(no roll|no|nope|denied|deny|refused?|cancel(?:led)?)"
    r"(?: ?[-,.:;!]+ ?|$| (?=(?:the|it|you|your|that|he|she|they|there|not|sorry|because|too)\b))"
)
_ONLY_COURTESY = re.compile(
    r"(?i)\b(?:please|thanks?|thank you|cheers|regards|best|sorry|oops|that'?s|that|it|is|was|what|i|meant"
    r"|do|play|just|only|words)\b|[.,!\"*-]"
)
_BARE_YES = re.compile(rf"(?i)(?!all ok)(?:(?:{speech.YES}|correct|right|exactly) ?)+")
_NAME = re.compile(r"(?:[A-Z][^\W\d]* ?){0,3}")


def says_yes(text: str) -> bool | None:
    """The answer to a yes-or-no question, if the text is one."""
    first = tidy(without_signature(text).partition("\n")[0][:200])
    if (yes := _YES.match(first)) and not re.search(r"(?i)\b(?:not|no|never)\b|n't", first[yes.end() :]):
        return True if yes[1] is not None or first.lower().startswith(("yes", "ok")) else None
    return False if NO.match(first) else None


def bare_answer(text: str, systems: Collection[Words]) -> str:
    """Gives "yes" or "no", if that is all that it says but for courtesy and a signature."""
    first, *rest = without_signature(text).split("\n")
    said = " ".join(_ONLY_COURTESY.sub(" ", tidy(first[:200])).split())
    signed = " ".join(_ONLY_COURTESY.sub(" ", " ".join(rest)[:200]).split())
    is_term = any(keywords_of(words).match(word) for words in systems for word in signed.split())
    if is_term or not _NAME.fullmatch(signed):
        return ""
    return "yes" if _BARE_YES.fullmatch(said) else "no" if re.fullmatch(r"(?i)no|nope|n", said) else ""
