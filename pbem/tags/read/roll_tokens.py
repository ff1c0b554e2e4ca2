"""Cutting a free roll's words into tokens. A "name" is a line that a sheet could have."""

import re

from pbem.tags.leftovers import TARGET
from pbem.tags.syntax import COUNTS, any_word
from pbem.tags.tokens import Kind, Token, cut, names_by_start
from pbem.tags.vocabulary import Vocabulary

_COUNT = any_word(COUNTS)
_ENDS = r"(?![^\W_xX]|%|\.\d|x[^\d ])"
_KEEP = r"(?: ?(?P<how>kh|kl|k|dl|dh)(?P<some>\d{0,9}))?"
# "2d6", "2D", "d%", "4d6kh3", "two d6", "3 dice", "percentile", and the German "2W6".
DICE_IN_WORDS = (
    rf"(?<![\w.])(?!(?<=[-+])\d+ d)(?:(?P<count>\d{{1,30}}|{_COUNT}(?= )) ?)?"
    r"(?:(?:d|(?<=\d)w(?=\d))(?P<sides>\d{1,30}|%|(?<=\dd))(?:'?s\b)?"
    r"|(?(count)(?:six[- ]sided )?di(?:c?e)|(?!))|(?P<percentile>percentile)(?: dice)?)"
    rf"{_KEEP}{_ENDS}"
)
BEST = ("highest", "best", "high", "top")
_SOME = rf"\d|{_COUNT}"

# The first that fits counts.
_SPELT: dict[Kind, str] = {
    "quoted": r'"[^"]*"',
    "dice": DICE_IN_WORDS,
    "keep": rf"(?:(?P<verb>(?P<drop>drop|discard|ignore|remove)\w*|keep\w*|tak\w+|use) )?(?:the )?"
    rf"(?:(?<![-+])(?<![-+] )(?P<early>{_SOME}) )?(?P<end>{'|'.join(BEST)}|lowest|worst|low)"
    rf"(?: (?P<late>{_SOME}))?(?: di(?:c?e))?(?= ?(?:$|[-+,;)]|(?:for|to|as|add)\b))",
    "boon": r"(?:(?:dis)?adv(?:antage)?|dis|boon|bane)(?: di(?:c?e))?\b(?! of\b)",
    "again": rf"^(\d+) ?[x#](?= ?\d*d)|(\d{{1,3}}|{_COUNT}) times\b|(?<![^\W\d])x ?(\d)\b|(twice|thrice)\b",
    "times": r"[*×]|(?<![^\W\d])x(?= ?\d\d)",
    "target": rf"(?!\d+\+ ?\d*d?\d)(?:{TARGET.pattern.removeprefix('(?i)')})",
    "modifier": r"(?:dm|mod|modifier|bonus|penalty)(?![^\W\d])(?: of)?",
    "sign": r"\+|(?<![^\W\d])-|(?<=\dd)-|(?<=dm)-|(?<=mod)-|(?<=dice)-|-(?=\d*d\d)"
    r"|(?:plus|minus|(?:and )?add(?:ing)?)\b",
    "rank": r"-\d{1,2}\b",  # after a word
    "number": rf"\d{{1,9}}{_ENDS}",
    "every": r"(?:(?:and )?(?:less|subtract)|(?:for )?each|per)\b",
    "joint": r";|(?<!\d),|,(?!\d)",
    "and": r"(?:and|then)\b|&",
    "means": r"(?:with|using|at)\b|w/",
    "against": r"(?:vs|versus|against)\b\.?",
    "article": r"an?\b",
    "filler": r"(?:my|his|her|the|skill)\b",
    "as": r"as\b(?! \w+ as\b)",
    "secret": r"secret(?:ly)?\b",
    "bracket": r"\(",
    "close": r"\)",
    "colon": r"[:=]",
    "amount": r"[!^/]",
    "word": r"as \w+ as\b|[^\W\d_]+(?:'\w+)?",
    "mark": r"\w+|(?s:.)",
}
SPELLINGS = {kind: re.compile(source, re.IGNORECASE) for kind, source in _SPELT.items()}


def roll_tokens(text: str, vocabulary: Vocabulary) -> list[Token]:
    lists: dict[Kind, tuple[str, ...]] = {
        "term": (*vocabulary.words.difficulties,),
        "person": vocabulary.characters,
        "name": (*vocabulary.names, *vocabulary.words.cues.attributes),
    }
    named = names_by_start(text, lists)

    def token_at(piece: re.Match[str], _: list[Token]) -> Token:
        """A name counts unless something longer starts with it."""
        at = piece.start()
        spelt = next(
            Token(kind, found[0], at) for kind, each in SPELLINGS.items() if (found := each.match(text, at))
        )
        return max((named.get(at, spelt), spelt), key=lambda each: len(each.text))

    return cut(text, token_at)


def parts_of(token: Token, text: str) -> re.Match[str]:
    """The groups of its spelling, in the text from which it was cut."""
    (found,) = filter(None, [SPELLINGS[token.kind].match(text, token.start)])
    return found
