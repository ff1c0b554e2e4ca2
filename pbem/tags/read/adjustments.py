"""Reading [adjust …]."""

import re

from pbem.store.model.people import Step
from pbem.tags.commands import Adjust
from pbem.tags.mistake import Mistake
from pbem.tags.read.counts import AMOUNT, amount, count_name
from pbem.tags.syntax import any_word, split
from pbem.tags.vocabulary import Vocabulary

_NAME = r"(?P<name>[^\W\d][^\d+=:]{0,40}?)"
_SIGN, _AMOUNT = r"(?P<sign>[-+])", rf"(?P<amount>{AMOUNT})"
_BY = [
    re.compile(each)
    for each in (
        rf"{_NAME}:? ?{_SIGN} ?{_AMOUNT}",
        rf"{_SIGN} ?{_AMOUNT} ?(?:to |from )?{_NAME}",
        rf"{_SIGN} ?{_NAME} ?{_AMOUNT}",
    )
]
_TO = re.compile(rf"(?i){_NAME} ?(?:=| to ) ?{_AMOUNT}")
_FULL = re.compile(rf"(?i)(?:all|{_NAME})?(?: to)?:? ?\b(?:full|max)")
_GEAR = re.compile(r"(?i)(gear:? ?)?([-+]) ?(.+)")
_UNSIGNED = re.compile(rf"{_NAME}:? ?{_AMOUNT}")
_NEXT_STEP = re.compile(r"(?i)(?:(?<=\d)|(?<=full)) (?:and )?(?=[^\W\d]+ ?[-+] ?\w)")
_EXAMPLE = "Cr -100"


def read_adjust(body: str, vocabulary: Vocabulary) -> Adjust:
    known = any_word(sorted(vocabulary.characters, key=len, reverse=True))
    body = re.sub(rf"(?i)^({known})(?:'s)?:? (?=[^,]*(?:[-+=]|\bfull))", r"\1, ", _NEXT_STEP.sub(", ", body))
    who, steps = "", []
    for position, clause in enumerate(split(body)):
        if named := re.fullmatch(r"(?i)(?:as|for) (.+)", clause):
            who = named[1]
        elif not position and (re.fullmatch(f"(?i){known}", clause) or not _says_a_change(clause)):
            who = clause
        else:
            steps.append(_step(clause, vocabulary))
    if not steps:
        raise Mistake("adjust_what", example=_EXAMPLE)
    return Adjust(tuple(steps), who=who)


def _says_a_change(clause: str) -> bool:
    return bool(re.search(r"\d|(?:^| )[-+]", clause) or _FULL.fullmatch(clause))


def _step(clause: str, vocabulary: Vocabulary) -> Step:
    def named(found: re.Match[str]) -> str:
        return count_name(vocabulary.words.sheet.score_name((found["name"] or "").strip()))

    gear = _GEAR.fullmatch(clause)
    if not (gear and gear[1]) and (
        found := next(filter(None, (each.fullmatch(clause) for each in _BY)), None)
    ):
        return Step("by", named(found), amount(found["sign"] + found["amount"]))
    if gear:
        return Step("gear", gear[3], int(f"{gear[2]}1"))
    if found := _TO.fullmatch(clause):
        return Step("to", named(found), amount(found["amount"]))
    if found := _FULL.fullmatch(clause):
        return Step("full", named(found))
    if found := _UNSIGNED.fullmatch(clause):
        raise Mistake("adjust_needs_sign", name=named(found), amount=found["amount"])
    raise Mistake("adjust_unclear", typed=clause)


def write_steps(steps: tuple[Step, ...]) -> str:
    """As the clauses that would state them."""
    return ", ".join(
        {
            "by": f"{step.name} {step.amount:+,}",
            "to": f"{step.name} to {step.amount:,}",
            "full": f"{step.name or 'all'} full",
            "gear": f"gear {'+' if step.amount > 0 else '-'}{step.name}",
        }[step.how]
        for step in steps
    )
