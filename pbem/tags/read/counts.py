"""Reading the lines that a sheet may have under any rule system: counts, gear and notes."""

import re

from pbem.store.model.people import Sheet
from pbem.tags.names import fold

MONEY = "Cr"
AMOUNT = r"(?:\d{1,3}(?:,\d{3}){1,3}|\d{1,12})"
_MONEY_WORDS = ("cr", "credit", "credits")
_SUM = rf"{AMOUNT}(?:\.\d{{1,6}})?"
SUM_OF_MONEY = re.compile(
    rf"(?i)(?<![\w.])(?:(?:cash|money|funds|savings)[ :=]+(?=[km]?cr|{_SUM} ?[km]?cr))?"
    rf"(?:([km]?)(?:cr\.?|credits?)[ :=]*({_SUM})(k\b)?|({_SUM}) ?([km]?)(?:cr|credits?)\b)(?![\w/]|,\d)"
)
_NAME = r"[^\W\d][^\d,:=]{0,40}?"
_COUNT = re.compile(rf"(?i)(count:? )?({_NAME})(?:[ :=]+| ([x×]) ?|(-))({AMOUNT})(?: ?(?:/|of) ?({AMOUNT}))?")
_NUMBER_FIRST = re.compile(rf"(?i)({AMOUNT}) ?[x×]? ([^\W\d_]+(?: [^\W\d_]+)?)")
_COUNTED = re.compile(
    r"(?i)(?:.* )?(?:ammo|ammunition|rounds|shots|magazines|mags|clips|grenades|charges|doses|rations"
    r"|fuel|hits|hp|points|wounds|stress|luck|xp|psi|psr|cash|money|gold|debt|shares)|psionic strength"
)
FACT = re.compile(
    r"(?i)\b(?:(?:age|aged|rank|terms?(?: served)?|height|weight|born|tl|tech level)[ :=-]*"
    r"\d+(?:[.-]\d+)*\w*(?: (?:m|cm|kg|years)\b)?|\d+ (?:terms?|years?(?: old)?|yrs|kg|cm)\b)"
)


def amount(typed: str) -> int:
    return int(typed.replace(",", ""))


def count_name(typed: str) -> str:
    return MONEY if fold(typed) in _MONEY_WORDS else typed[:1].upper() + typed[1:]


def money(found: re.Match[str]) -> Sheet:
    unit = {"k": 1000, "m": 1_000_000}.get((found[1] or found[3] or found[5] or "").lower(), 1)
    return Sheet(counts={MONEY: round(float((found[2] or found[4]).replace(",", "")) * unit)})


def read_count(clause: str, highest_level: int) -> Sheet | None:
    """A name with a number that no skill could have, or that is known to be counted."""
    if found := SUM_OF_MONEY.fullmatch(clause):
        return money(found)
    if FACT.fullmatch(clause):
        return Sheet(notes=(clause,))
    if found := _NUMBER_FIRST.fullmatch(clause):
        return _count(found[2], found[1], None)
    found = _COUNT.fullmatch(clause)
    return _count(found[2], found[5], found[6]) if found and _is_count(found, highest_level) else None


def _is_count(found: re.Match[str], highest_level: int) -> bool:
    said, name, times, hyphen, present, full = found.groups()
    too_high = not hyphen and amount(present) > highest_level and name.count(" ") < 3
    return bool(said or times or full or too_high or _COUNTED.fullmatch(name))


def _count(typed: str, present: str, full: str | None) -> Sheet:
    """What is written is a full supply, unless it is money."""
    name, most = count_name(typed.strip()), amount(full or present)
    return Sheet(counts={name: amount(present)}, full={name: most} if most and name != MONEY else {})
