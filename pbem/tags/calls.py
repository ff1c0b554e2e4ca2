"""Words that open a message to someone: "Tell Ann:", "Let Ann know that", "Psst Ann,"."""

import re

from pbem.tags.courtesies import GREETING, PRAISING, THANKING, WELL_DONE

ID = r"#?([Hh]? ?[0-9]{1,9})"
_WORD = r"[^\W\d]{1,40}+"
_NAMES = rf"(?!(?:me|us|you|them|him|her)\b){_WORD}(?:(?: & |,? ){_WORD}){{0,7}}"
SEVERAL_OF_YOU = r"(?:all|both) of you"
ALL_OF_YOU = rf"(?:every(?:one|body)|{SEVERAL_OF_YOU})"
YOU_ALL = r"(?:you (?:both|all|two)|(?:both|all|each|the rest) of you)\b"
OVER_TO_ALL = rf"\b(?:over to|what do|what about|up to) {YOU_ALL}"
THE_TABLE = r"(?:(?:whole |entire )?(?:table|players|party|group))"
_GROUP = r"(?:every(?:one|body)|folks|guys|gang|team|people)"
IS_FOR = r"(?:that|it|this|those)(?:['’]s| is| was| were| are) (?:\w+ )?for\b"
MARK = r"(?: ?[:,]| [-–—]+)"
GREETS_ALL = re.compile(
    rf"(?i)\s*(?:(?:{GREETING}|sorry),? (?:all|both|{_GROUP})|{_GROUP})"
    rf"(?:{MARK}|[!.\n])"
)

# The form that pbem writes and teaches. It is for a roll's number, for people, or for whoever is answered.
TELL = re.compile(
    rf"[*_]{{0,3}}\btell(?: {ID}| (?P<whom>{_NAMES})(?=[*_]*(?: ?:| [–—-] )))?[*_]* ?[:,–—-][*_]*\s*",
    re.IGNORECASE,
)

# A sentence that calls someone: "Bo, look out", "Nice map, Bo", "It is cold, Bo."
_LEAD, _NAME, _PAUSE = r"(?:(?i:and|oh|also),? )*", r"[A-Z]\w{1,20}", r"(?:,| [-–—]) "
_HAIL = rf"(?i:yes|no|careful|sorry|{THANKING}|{WELL_DONE}|hang in there|{PRAISING} \w+)"
_STOP = r"(?=[.!?]|$)"
OPENING = re.compile(rf"{_LEAD}({_NAME}){_PAUSE}")
HAILING = re.compile(rf"{_LEAD}{_HAIL},? ({_NAME})(?:{_PAUSE}|{_STOP})")
CLOSING = re.compile(rf"[^.!?]{{1,200}}, ({_NAME}){_STOP}")
_ANY_CALL = "|".join(each.pattern for each in (OPENING, HAILING, CLOSING)).replace(f"({_NAME})", _NAME)
BEFORE_CALL = re.compile(rf"(?<=[.!?]) +(?={_ANY_CALL})")


def psst(name: str) -> str:
    return rf"ps{{2,4}}t[,.!…:–— -]{{1,5}}+(?:for |to )?{name}"


def in_a_sentence(name: str) -> str:
    """Nothing marks where the name ends, so `name` must match the game's names alone."""
    return (
        rf"tell {name} (?:privately |quietly )?(?=[a-z]+ )(?!and )(?:that )?"
        rf"|let {name} know(?: that| privately)*{MARK}? "
    )
