"""Cutting a tag's words into tokens, and the classes of token of which its phrases are made.

An "aim" is a meter or set task, an "entry" a line of the writer's sheet, a "name" any other of the game's,
and a "part" a word that starts or is in one. A "term" is a keyword: a "flag" or a "numbered" one shows that
it is meant even after a label. A "word" is not known, nor is a "title", which has a capital.
"""

import re
from collections.abc import Iterator
from functools import cache

from pbem.tags.cues import DICE
from pbem.tags.english import FILLERS
from pbem.tags.leftovers import with_signs
from pbem.tags.names import matches
from pbem.tags.read.keywords import keywords_of
from pbem.tags.syntax import REPLACED, WISH, any_word
from pbem.tags.tokens import Kind, Token, cut, names_by_start
from pbem.tags.vocabulary import Vocabulary
from pbem.tags.words import Said, Words

FILL = "[filler mark article colon means bracket]"  # it says nothing
IDLE = "[filler mark article colon means bracket company and]"
UNKNOWN = "[word title part]"
NAME = "[aim name entry]"
TERM = "[term flag numbered signed]"
END = "(?= mark* (joint | $))"  # of a clause
KNOWN = "[aim name entry part term flag numbered signed rank target]"
DECLINED = f"no {IDLE}* [entry part lead] ({IDLE} | [entry part lead])* {END}"  # "without my drone"
# Where words that lack their comma give way to terms.
TAIL = (
    f"([means company bracket] article?)? [numbered signed dice ahead] | flag {END} | as person {END}"
    f" | {DECLINED} | lead {FILL}* [aim name entry part] | joint | $"
    f" | (?<! no) [means company bracket] {IDLE}* {KNOWN} ({KNOWN} | {IDLE} | lead | number)* ({END} | to)"
)
IN_LABEL = "[^joint numbered signed dice ahead]"
# Words and names, up to the next keyword. In "an easy mark" the keyword is a word too.
RUN = (
    "(article term (?= word) | (?<= word) article term"
    " | [^joint term flag numbered signed dice ahead to as for also lead])+?"
    f" (?= {TAIL} | (?<! article) term | term (?! word) | [flag to as for also lead] | [no degree] {TERM}"
    f" | company [person title] | (?<= {NAME}) [means company])"
)

_SPELT: dict[Kind, str] = {
    "quoted": r'(?:(?<=\bto )|(?<=\bto: ))"[^"]*"(?= ?(?:[,;.]|$))',
    "ahead": r"\(?(?:(?:for|in|on) )?(?:the |my )?next (?:round|turn)\)?(?= ?(?:[,;:.]|$)| as )",
    "joint": r";|(?<!\d),|,(?!\d)",
    "dice": DICE.pattern.removeprefix("(?i)"),
    "rank": r"(?<=[^\W\d]|\))-\d{1,2}\b(?!\+)",
    "number": r"\d{1,2}\b",
    "to": r"to\b:?(?= ?\S)",
    "word": r"as \w+ as\b",  # "as hard as I can"
    "as": r"as\b(?! (?:I|he|she|they|we|it|if|though) (?-i:[a-z])):?(?= ?\S)",
    "for": r"for\b:?(?= ?\S)",
    "also": r"also\b:?(?= ?\S)",
    "and": r"and\b|[&+]",
    "means": r"(?:with|using)\b|w/|at(?= [-+]\d)|[-.](?= )",
    "bracket": r"[(\[]",
    "colon": r":",
    "article": r"(?:an?|the)\b",
    "no": r"(?:no|not|never|without|w/o|denied|avoid(?:ing)?|\w+n't)\b",
    "degree": r"(?:very|extremely|super|really|less|more)\b",
    "filler": rf"{REPLACED}|{WISH}",
}
_DESCRIBES = re.compile(r"(?i)\b(?:be|too|not|seem|look) \Z")
_HAS_NUMBER = re.compile(r"[-+] ?\d|\d\+|(?i:(?:tn|dc)\W*\d)")
_LETTERS = re.compile(r"[^\W\d_]+(?:'\w+)?")


@cache
def _spellings(words: Words) -> re.Pattern[str]:
    """The system's own come first."""
    own = {"company": words.company, "lead": words.leads}
    leads = {kind: rf"(?a:{any_word(each)})\b\.?" for kind, each in own.items()}
    return re.compile(
        "|".join(f"(?P<{kind}>{each})" for kind, each in (leads | _SPELT).items()), re.IGNORECASE
    )


def spelt_out(body: str, vocabulary: Vocabulary) -> str:
    return vocabulary.words.spell_out(with_signs(body), vocabulary)


def tag_tokens(text: str, vocabulary: Vocabulary) -> list[Token]:
    lists: dict[Kind, tuple[str, ...]] = {
        "person": vocabulary.characters,
        "name": vocabulary.names,
        "aim": vocabulary.aims,
        "entry": vocabulary.entries,
    }
    named = names_by_start(text, lists)

    def token_at(piece: re.Match[str], _: list[Token]) -> Token:
        """The longest reading counts, and of two as long the first."""
        readings = (*_fixed(text, piece.start(), vocabulary.words), named.get(piece.start()))
        longest = max(filter(None, readings), key=lambda each: len(each.text), default=None)
        return longest or _unknown(piece, vocabulary)

    return cut(text, token_at)


def _fixed(text: str, at: int, words: Words) -> Iterator[Token]:
    keyword = keywords_of(words).match(text, at)
    if found := _spellings(words).match(text, at):
        yield Token(found.lastgroup, found[0], at, keyword[1] if keyword else {})  # type: ignore[arg-type]
    if keyword:
        yield Token(_kind_of_term(*keyword, text[max(0, at - 6) : at], words), keyword[0], at, keyword[1])


def _kind_of_term(typed: str, said: Said, before: str, words: Words) -> Kind:
    if "dm" in said:
        return "signed"
    if _HAS_NUMBER.search(typed):
        return "numbered"
    stands_out = typed[0].isupper() or typed.lower() in words.flags
    return "flag" if stands_out and not _DESCRIBES.search(before) else "term"


def _unknown(piece: re.Match[str], vocabulary: Vocabulary) -> Token:
    word, at = (_LETTERS.match(piece[0]) or piece)[0], piece.start()
    kinds: dict[Kind, object] = {
        "mark": not word[0].isalnum(),
        "filler": word.lower() in FILLERS | vocabulary.words.fillers,
        "part": vocabulary.names_in(word) or keywords_of(vocabulary.words).begun_by(word),
        "person": word.istitle() and matches(word, vocabulary.characters),
        "title": word.istitle(),
    }
    return Token(next((kind for kind, fits in kinds.items() if fits), "word"), word, at)
