"""Reading [initiative …]."""

import re

from pbem.store.model.results import Formula, Handful
from pbem.tags.commands import Initiative
from pbem.tags.mistake import Mistake
from pbem.tags.syntax import split
from pbem.tags.vocabulary import Vocabulary

_DICE = re.compile(r"(?i)([1-9]\d?)?d([1-9]\d{0,2})?(?![^\W_])((?: ?[-+] ?[^-+]+)*)")
_TERM = re.compile(r"([-+]) ?([^-+]+?)(?i: (?:dm|mod|modifier|bonus))? ?(?=[-+]|$)")
_OTHERS = re.compile(r"(?i)(?:^| )(?:with|and|vs\.?|versus|against|&) ")
_EXAMPLE = "[initiative 2d6]"


def read_initiative(body: str, vocabulary: Vocabulary) -> Initiative:
    if re.fullmatch(r"(?i)(?:off|ends?|over)[.!]?", body):
        return Initiative(None)
    clauses = split(_OTHERS.sub(", ", body))
    dice = list(filter(None, map(_DICE.fullmatch, clauses)))
    if len(dice) != 1:
        raise Mistake("initiative_needs_dice", fix="" if re.search(r"\d", body) else _with_dice(body))
    clauses.remove(dice[0][0])
    if not all(each[0].isalpha() for each in clauses):
        raise Mistake("initiative_needs_dice")
    modifier, scores = _added(dice[0][3], vocabulary)
    handful = Handful(int(dice[0][1] or 1), int(dice[0][2] or 6))
    return Initiative(Formula((handful,), modifier), scores, tuple(clauses))


def _with_dice(body: str) -> str:
    return f"[initiative 2d6, {body}]" if body else _EXAMPLE


def _added(text: str, vocabulary: Vocabulary) -> tuple[int, tuple[tuple[str, int], ...]]:
    """The plain modifier, and each name of a sheet's line with its sign."""
    modifier, scores = 0, []
    for sign, term in _TERM.findall(text):
        if re.fullmatch(r"[0-9]{1,3}", term):
            modifier += int(sign + term)
        elif re.search(r"\d", term):
            raise Mistake("initiative_needs_dice")
        else:
            scores.append((vocabulary.words.sheet.score_name(term), int(f"{sign}1")))
    return modifier, tuple(scores)
