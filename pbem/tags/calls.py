"""Words that open a message to someone: "Tell Ann:", "Let Ann know that", "Psst Ann,"."""

import re

ID = r"#?([Hh]? ?[0-9]{1,9})"
_WORD = r"[^\W\d]{1,40}+"
_NAMES = rf"(?!(?:me|us|you|them|him|her)\b){_WORD}(?:(?: & |,? ){_WORD}){{0,7}}"
ALL_OF_YOU = r"(?:every(?:one|body)|(?:all|both) of you)"
THE_TABLE = r"(?:(?:whole |entire )?(?:table|players|party|group))"
_GROUP = r"(?:every(?:one|body)|folks|guys|gang|team|people)"
MARK = r"(?: ?[:,]| [-–—]+)"
GREETS_ALL = re.compile(
    rf"(?i)\s*(?:(?:hi|hello|hey|dear|sorry|morning|evening),? (?:all|both|{_GROUP})|{_GROUP})"
    rf"(?:{MARK}|[!.\n])"
)

# The form that pbem writes and teaches. It is for a roll's number, for people, or for whoever is answered.
TELL = re.compile(
    rf"[*_]{{0,3}}\btell(?: {ID}| (?P<whom>{_NAMES})(?=[*_]*(?: ?:| [–—-] )))?[*_]* ?[:,–—-][*_]*\s*",
    re.IGNORECASE,
)


def psst(name: str) -> str:
    return rf"ps{{2,4}}t[,.!…:–— -]{{1,5}}+(?:for |to )?{name}"


def in_a_sentence(name: str) -> str:
    """Nothing marks where the name ends, so `name` must match the game's names alone."""
    return (
        rf"tell {name} (?:privately |quietly )?(?=[a-z]+ )(?!and )(?:that )?"
        rf"|let {name} know(?: that| privately)*{MARK}? "
    )
