"""Reading [meter …] and [scene …]."""

import re
from collections.abc import Callable
from typing import Any

from pbem.store.model.terms import Terms
from pbem.tags.commands import SetMeter
from pbem.tags.leftovers import with_signs
from pbem.tags.mistake import Mistake
from pbem.tags.names import nearest
from pbem.tags.read.clauses import Clauses, named_by
from pbem.tags.read.outcomes import CONDITION, outcome_of
from pbem.tags.syntax import SIGNED, number, split
from pbem.tags.vocabulary import Vocabulary

_KEYWORDS = (
    *("size", "value", "positive", "negative", "timer", "balance"),
    *("wins", "loses", "penalty", "bonus", "remove", "hidden", "show"),
)
_AMOUNT = r"([-+]? ?\d{1,3})(?: points?)?"
_EACH_ROUND = r"(?:(?:per|each|every|a) |/ ?)(?:round|turn)"
_SOURCES: dict[str, Callable[[re.Match[str]], dict[str, Any]]] = {
    rf"{_AMOUNT} ?{_EACH_ROUND}": lambda m: {"follows": {"round": number(m[1])}},
    rf"{_AMOUNT} ({CONDITION})": lambda m: {"follows": {outcome_of(m[2]): number(m[1])}},
    rf"({CONDITION}):? ({SIGNED})": lambda m: {"follows": {outcome_of(m[1]): number(m[2])}},
    r"hidden|hide": lambda m: {"hidden": True},
    r"shown?|reveal(?:ed)?|unhide|visible": lambda m: {"hidden": False},
    r"(-?\d{1,4}) ?(?:/|of) ?(\d{1,4})": lambda m: {"value": int(m[1]), "size": int(m[2])},
    r"size[ :]*(\d{1,4})": lambda m: {"size": int(m[1])},
    r"(?:value|at|to|=)[ :]*(-?\d{1,4})": lambda m: {"value": int(m[1])},
    r"(positive|negative|timer|balance)(?: (\d{1,4})(?! ?/))?": lambda m: (
        {"kind": m[1].lower()} | ({"size": int(m[2])} if m[2] else {})
    ),
    r"(win|lose)s?": lambda m: {"goal": f"{m[1].lower()}s"},
    r"(penalty|bonus) [-+]?(\d{1,2})(?: ?(?:per|/) ?([1-9]\d?))?(?: points?)?": lambda m: {
        "effect": (int(m[2]) * (-1 if m[1].lower() == "penalty" else 1), int(m[3] or 1))
    },
    SIGNED + r"(?! \w)": lambda m: {"change": number(m[0])},
    r"remove|delete": lambda m: {"remove": True},
}
_PATTERNS = [(re.compile(rf"(?i)(?:{source})(?: |$)"), read) for source, read in _SOURCES.items()]
_SIDES = re.compile(r"(?i)(.+?) (?:vs?\.?|versus|against) (.+)")


def _named(body: str, fix: str, vocabulary: Vocabulary) -> tuple[str, list[str]]:
    first, comma, rest = body.partition(",")
    first = re.sub(r"(?i) (?=(?:hidden|show)$)", ",", first)
    clauses = split(vocabulary.patterns.after_meter_name.sub(",", first, count=1) + comma + rest)
    if not clauses:
        raise Mistake("needs_name", fix=fix)
    return clauses[0].strip('":'), clauses[1:]


def read_meter(body: str, vocabulary: Vocabulary) -> SetMeter:
    name, clauses = _named(body, "[meter Progress, size 6]", vocabulary)
    said: dict[str, Any] = {"approaches": {}, "follows": {}}
    terms = Terms()
    for whole in clauses:
        clause = _take_gauge_words(with_signs(whole), said)
        if sides := _SIDES.fullmatch(clause):
            said["sides"] = (sides[1], sides[2])
            continue
        read = Clauses(re.sub(r"(?i)^approach ", "", clause), vocabulary)
        if read.names and read.terms.target is not None:
            said["approaches"][" ".join(read.names)] = read.terms.target
        else:
            terms |= _terms(read, clause, vocabulary)
    return SetMeter(name, terms, **said)


def _take_gauge_words(clause: str, said: dict[str, Any]) -> str:
    """Adds what the start of a clause says of the meter itself, and gives the rest of it."""
    while True:
        for pattern, read in _PATTERNS:
            if found := pattern.match(clause):
                more = read(found)
                said |= more | {"follows": said["follows"] | more.get("follows", {})}
                clause = clause[found.end() :].removeprefix("and ")
                break
        else:
            return clause


def _terms(read: Clauses, clause: str, vocabulary: Vocabulary) -> Terms:
    """A name among them is a misspelt keyword, or else whatever the rule system takes a bare name for."""
    name_term = vocabulary.words.name_term
    if not (read.names or read.label or name_term in read.terms.own):
        return read.terms
    typed = (read.names or [clause])[0].partition(" ")[0]
    if near := nearest(typed, _KEYWORDS):
        raise Mistake("near_miss", swap=(typed, near), typed=typed, near=near)
    if not name_term or not typed[:1].isalpha():
        raise Mistake(
            "not_understood", swap=(clause, f"size {clause}" if clause.isdigit() else ""), typed=clause
        )
    return named_by(read.terms, " ".join(read.names), vocabulary)
