"""The many ways in which people mark words as private.

Where a sign shows just which words it means, they become a private block. The others are in
unclear_signs.py. "Private Jones salutes" and "the secret door" hold none.
"""

import re
from collections.abc import Iterable

from pbem import subjects
from pbem.tags import referee_words

_REFEREE = f"(?:the )?{referee_words.PATTERN}"
_FOR_REFEREE = (
    rf"(?:(?:(?:private|secret|note|aside|whisper|pm|p\.?s\.?|ooc|only|just),? )*(?:to|for) {_REFEREE}"
    rf"(?:(?:'s|’s|s)?(?: eyes)? (?:only|alone))?"
    rf"|{_REFEREE}(?:'s|’s|s)?(?: eyes)?[ -]only|{_REFEREE} (?:private|secret)|for your eyes only)"
)
_SECRET = r"(?:private(?:ly)?|in private|secret(?:ly)?|hidden|confidential|pm|spoilers?)"
_BLOCK = rf"(?:{_FOR_REFEREE}|{_REFEREE}|spoilers?|hidden|confidential)"
_WORDS = r"(?:[^\[\]]|\[[^\[\]]{0,1000}\]){1,20000}+"  # they may hold tags

_PAIRED = re.compile(rf"(?is)\[({_BLOCK})(?: ?[=:][^\[\]]{{0,60}})?\]((?:(?!\[/?\1\b).){{0,20000}}+)\[/\1\]")
_LABEL = rf"(?:ooc:? )?(?:{_FOR_REFEREE}|spoilers?|hidden|confidential) ?[:–—-] ?"
_LABELLED = re.compile(
    rf"(?i)\[{_LABEL}({_WORDS})\]|\(\({_LABEL}([^()]{{1,20000}}+)\)\)|\({_LABEL}([^()]{{1,20000}}+)\)"
)
_PRIVATE_TO = re.compile(r"(\[(?i:(?:private|secret)(?: note)? (?:to|for) ))(\w{1,30})(?=:)")
_ROLLS = "roll|task|retry|check|determination"
_UNSEEN = rf"(?:hidden|private(?:ly)?|in private|{_FOR_REFEREE})"
_ROLL = re.compile(
    rf"(?i)\[(?:(hidden|private|blind|{referee_words.PATTERN}) ?)?((?:{_ROLLS})\b[^\[\]]{{0,1000}})\]"
)
_UNSEEN_CLAUSE = re.compile(
    rf"(?i)\s*[,;]\s*(?:{_UNSEEN}|blind)\s*(?=[,;]|$)|\s*\(\s*{_UNSEEN}\s*\)|(?<=\d)\s+{_UNSEEN}\s*$"
    rf"|(?<=^roll)\s+{_UNSEEN}(?=\s+\d*d\d)|\s+(?:privately|{_REFEREE} only|for {_REFEREE} only)\s*$"
)

PREFIXES = subjects.any_prefixes(6, but=r"pm[]:]|private]")
_A_MATTER = (
    r"(?:note|message|msg|question|word|e?mail|post|chat|aside|action|roll|task|matter|info|thought|request|move"
    r"|turn|plan|reply|answer|talk|business|stuff|to|for|from|re|about)s?\b"
)
_SUBJECT = re.compile(
    rf"(?i)^{PREFIXES}[\[(*]*(?:pm\b|private\b(?! (?-i:[A-Z][a-z]))|private {_A_MATTER})"
    rf"|(?:^|[\[(*:,/|]|\s[–—-])\s*(?:{_SECRET}|{_FOR_REFEREE}|(?:private|secret) {_A_MATTER})"
    rf"\s*(?:$|[\])*:,/|!]|[–—-]\s)"
    rf"|\b{_REFEREE}(?:'s)?(?: eyes)?[ -]only\b|\bnot for (?:the )?(?:table|players|others|party)\b"
)


def with_private_blocks(text: str) -> str:
    text = _PAIRED.sub(lambda found: _block(found[2]), text)
    text = _LABELLED.sub(lambda found: _block(found[1] or found[2] or found[3]), text)
    return _private_rolls(text)


def with_referee_unnamed(text: str, names: Iterable[str]) -> str:
    """With "[Private to Rhea:" as "[Private to GM:", which needs no game to be read."""
    own = {name.partition(" ")[0].casefold() for name in names}
    return _PRIVATE_TO.sub(lambda found: f"{found[1]}GM" if found[2].casefold() in own else found[0], text)


def _block(words: str) -> str:
    return f"[private]{words}[/private]"


def _private_rolls(text: str) -> str:
    """One that stands in a private block already only loses its sign."""
    pieces = re.split(r"(?i)(\[/?private\])", text)
    for n in range(0, len(pieces), 2):
        inside = n > 0 and "/" not in pieces[n - 1]
        pieces[n] = _ROLL.sub(_without_sign if inside else _in_block, pieces[n])
    return "".join(pieces)


def _without_sign(found: re.Match[str]) -> str:
    return f"[{_UNSEEN_CLAUSE.sub('', found[2])}]"


def _in_block(found: re.Match[str]) -> str:
    bare = _without_sign(found)
    return bare if bare == found[0] else _block(bare)


def marks_private(subject: str) -> bool:
    return bool(_SUBJECT.search(subject[:500]))
