"""Telling a mail's signature from its words.

Writers also part their paragraphs with "--", and may begin a line with "Sent from". So a mark shows only
where a signature may start, and what stands under it shows whether it is one.
"""

import re

from pbem.tags import referee_words
from pbem.tags.skimming import words

_SENT = (
    r"(?:sent|gesendet|envoyé|enviado|inviato|verzonden|skickat) "
    r"(?:from|with|via|using|von|mit|de|desde|do|da|vanaf|från) [^\n]{0,60}(?<![.!?\"])"
    r"|von meinem [^\n]{0,40} gesendet\.?|get outlook for [^\n]{0,60}"
    r"|(?:sent|typed) (?:from|on|with) (?:my|a) (?:\w{1,12} ){0,2}"
    r"(?:\w{0,5}phone|ipad|android|galaxy|mobile|tablet|blackberry)(?: device)?"
    r"(?:\.|[.,;:! (–—-]{1,4}\n?(?:so )?(?:please|pls|excuse|pardon|forgive|apologies|sorry)\b"
    r"[^\n]{0,40}(?:typo|brevity|brief|spelling|error|mistake|autocorrect|thumb)[^\n]{0,30})"
)
# It begins with the line end above it, which `re` finds far faster than the start of a line.
_MARK = re.compile(rf"(?im)\n(?:-- ?|{_SENT}|(?:cheers|thanks),?\n[^\W\d_]+\.?\s{{0,9}}\Z)[ \t]*$")
_PROGRAMS_LINE = re.compile(
    rf"(?i)--|(?=(?-i:[A-Z]).*(?:phone|ipad|android|galaxy|samsung|outlook|mail\b|mobile|tablet|blackberry))"
    rf"(?:{_SENT})"
)
_DISCLAIMER = re.compile(
    r"(?ims)^(?:this|the information in this) (?:e-?mail|message)\b[^.]{0,80}\b(?:confidential|privileged)\b"
    r"(?=.*\b(?:addressee|recipient|addressed)).*"
)
_SIGN_OFF = re.compile(
    r"(?:\n ?|(?<!\w)[-~]+ ?|\b(?i:thanks|cheers|regards|best wishes|best),? )[A-Z][^\W\d]*\.?\Z"
)
_POSTSCRIPT = re.compile(
    rf"(?im)^\W*(?:(?:p\.? ?s|ooc|btw)\b|(?:{referee_words.PATTERN}|private|aside)(?: only)?:)"
)
_CONTACT = re.compile(r"(?<!\S)(?:\S*(?:@|\w/\w|://|www\.)\S*|\w+[.:] ?[+(]?\d[\d ()-]{5,}+)")
_FIELD_END = re.compile(r" [|•·] ")
_NAME_END = re.compile(r" (?:[|•·/~(]|[–—-]+ )")
_PARTICLES = frozenset(words("of and the at for de du la van von der den"))
_SENTENCE_ENDS = tuple('.!?:…"”')
_SHORT = 400  # characters
_SHORT_LINES = 4
_NAME_WORDS = 8  # in a line


def signature_start(text: str) -> int:
    """Of the first line that opens as a signature does, or else the text's length."""
    mark = _MARK.search(f"\n{text}")
    return mark.start() if mark else len(text)


def without_signature(text: str) -> str:
    return text[: signature_start(text)].strip()


def sign_off_start(text: str) -> int:
    """Of what may be a name with no mark above it, at the end of a short reply. Or else the text's length."""
    found = _SIGN_OFF.search(text)
    return found.start() if found else len(text)


def under_mark(text: str) -> str:
    """What stands between that line and any other such."""
    return without_signature(text[signature_start(text) :].partition("\n")[2])


def only_names(text: str, writer: str) -> bool:
    """Whether it has no word but those of its writer's name."""
    named = set(words(writer))
    return named.issuperset(words(text[:_SHORT])[:-1]) and named.issuperset(
        words(text)
    )  # first the cheap test


def is_signature(text: str, writer: str) -> bool:
    """Whether what stands under a mark opens with its writer's name, or with nothing but names."""
    opening, _, more = text.partition("\n\n")
    lines = opening.split("\n")
    are_names = all(map(_is_names, lines)) and (len(lines) > 1 or not more)
    return opens_with_name(text, writer) or (are_names and not _POSTSCRIPT.search(text))


def opens_with_name(text: str, writer: str, name_end: re.Pattern[str] = _FIELD_END) -> bool:
    line, named = text.partition("\n")[0], words(writer)
    name = name_end.split(line[:_SHORT])[0]
    is_writers = words(name) == named or (_is_names(name) and not set(named).isdisjoint(words(name)))
    return is_writers and not line.rstrip().endswith(_SENTENCE_ENDS) and not _POSTSCRIPT.search(text)


def own_length(text: str, writer: str) -> int:
    """Up to a short signature that cannot be part of the post."""
    marks = _MARK.finditer(f"\n{text}", max(0, len(text) - _SHORT))
    start = next((mark.start() for mark in marks if _says_nothing(text[mark.start() :], writer)), None)
    return len(text) if start is None else len(text[:start].rstrip())


def _says_nothing(signature: str, writer: str) -> bool:
    """Under a mail program's own mark, "-- ", even a motto is none of the post. Else no sentence may be."""
    typed = map(str.strip, _DISCLAIMER.sub("", signature).split("\n"))
    lines = [line for line in typed if line and not _PROGRAMS_LINE.fullmatch(line)]
    if signature.startswith("-- \n") and 0 < len(lines) <= _SHORT_LINES:
        return opens_with_name("\n".join(lines), writer, _NAME_END)
    return not lines or (opens_with_name("\n".join(lines), writer) and all(map(_is_names, lines[1:])))


def _is_names(line: str) -> bool:
    """Names, titles and addresses, and no sentence."""
    if len(line) > _SHORT or line.rstrip().endswith(_SENTENCE_ENDS):
        return False
    named = [word for word in _CONTACT.sub("", line).split() if word[0].isalpha() and word not in _PARTICLES]
    is_shouted = bool(named) and all(map(str.isupper, named))
    return len(named) <= _NAME_WORDS and all(word[0].isupper() for word in named) and not is_shouted
