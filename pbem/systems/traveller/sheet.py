"""A Traveller sheet: six attributes, singly or as a UPP, and skills with their levels."""

import re

from msgspec import structs

from pbem.store.model.people import Sheet
from pbem.store.model.results import Part
from pbem.systems.traveller.rules import ATTRIBUTES, attribute_dm
from pbem.tags.mistake import Mistake, Offer
from pbem.tags.names import add_spellings, fold
from pbem.tags.read import counts
from pbem.tags.sheet_words import SheetWords, combined

JACK_OF_ALL_TRADES = "JOT"
add_spellings(
    JACK_OF_ALL_TRADES, ("JOAT", "Jack-of-all-Trades", "Jack-o-Trades", "Jack-of-Trades", "Jack-o-T")
)

LONG_ATTRIBUTES = (
    *("strength", "dexterity", "endurance", "intelligence", "education", "social standing", "social"),
)
ATTRIBUTE_SPELLINGS = (*LONG_ATTRIBUTES, *map(str.lower, ATTRIBUTES))
ATTRIBUTE = "|".join(ATTRIBUTE_SPELLINGS)

_DIGITS = "0123456789ABCDEFGHJKLMN"  # Traveller's extended hexadecimal skips I
_PSIONICS = r"(?:-([0-9a-f])\b)?"  # a seventh digit
_UPP = re.compile(rf"(?i)(?:upp[ :]*(\w*)|((?=[a-f]*\d)[0-9a-f]{{6}})){_PSIONICS}")
_UPP_AMONG_WORDS = re.compile(rf"(?i)\b(?:upp\b[ :=]*(\w+)|((?=[a-f]{{0,5}}\d)[1-9a-f]{{6}})\b){_PSIONICS}")
_UPP_IN_PIECES = re.compile(r"(?i)\bupp\b[ :=]*(?!\w{6})((?:[0-9a-f][ .-]?){5}[0-9a-f])\b")
_VALUE = r"\d{1,2}|(?<=[ :=-])(?-i:[A-F])"
_DM = r"(?: ?\((?:dm)? ?[-+]?\d\))?"  # other editions' DMs, which these rules work out anew
_SCORE = re.compile(rf"(?i)\b({ATTRIBUTE})[ :=-]*({_VALUE})(?: ?/ ?(\d{{1,2}}))?{_DM}(?: |$)")
_PASTED_SKILL = re.compile(
    r"((?:[^\W\d](?:[^\s\d:(+-]|-(?=[^\W\d]))*+ ?){1,4}?(?:\([^()\d]{1,30}\))?)"
    r"(?:[ :]*[-+] ?|[ :]+|(?<=[a-z) ]))"
    r"(?:(\d{1,2})|\((\d)\))( \([^()\d]{1,30}\))?(?: |$)"
)
_COLUMNS = re.compile(rf"(?im)^[ |]*((?:(?:{ATTRIBUTE}|psi)\b[ |]*){{6,7}})\n(?:[-| :]+\n)?(.+)$")


def attribute_name(text: str) -> str:
    return text[:3].title()


def _offer_joined(clause: str) -> None:
    if found := _UPP_IN_PIECES.search(clause):
        joined = re.sub(r"\W", "", found[1]).upper()
        raise Offer("upp_in_pieces", swap=(found[0], f"UPP {joined}"), typed=found[1], joined=joined)


def _upp(found: re.Match[str]) -> Sheet:
    digits = (found[1] or found[2] or "").upper()
    if len(digits) != len(ATTRIBUTES) or not set(digits) <= set(_DIGITS):
        raise Mistake("bad_upp", swap=(found[0], "UPP 777777"), typed=digits)
    psionics = {"PSI": int(found[3], 16)} if found[3] else {}
    attributes = dict(zip(ATTRIBUTES, map(_DIGITS.index, digits), strict=True))
    return Sheet(attributes=attributes, counts=psionics, full=psionics)


def _attribute(found: re.Match[str]) -> Sheet:
    name, present = attribute_name(found[1]), int(found[2], 10 if found[2].isdigit() else 16)
    full = int(found[3] or 0)
    return Sheet(attributes={name: present}, full={name: full} if full > present else {})


def _note(found: re.Match[str]) -> Sheet:
    return Sheet(notes=(found[0],))


def _stands_apart(found: re.Match[str], so_far: Sheet) -> bool:
    """The price of a thing is not its owner's money, nor is "Psionic Strength 9" their Str."""
    before, after = found.string[: found.start()], found.string[found.end() :]
    if found.re is _SCORE:
        return not before or _is_another_attribute(found, before, so_far)
    if before.count("(") > before.count(")") and found.re is not _UPP_AMONG_WORDS:
        return False
    if found.re is counts.FACT:
        return not (before and found[0].lower().startswith(("tl", "tech", "weight")))
    if found.re is counts.SUM_OF_MONEY:
        return (
            not after
            and bool(re.search(r"(?i)(?:^|\d |terms )$", before))
            and counts.MONEY not in so_far.counts
        )
    return True


def _is_another_attribute(found: re.Match[str], before: str, so_far: Sheet) -> bool:
    return attribute_name(found[1]) not in so_far.attributes and not before.lower().endswith("psionic ")


def _in_pairs(table: re.Match[str]) -> str:
    """A row of names above a row of values."""
    names, values = re.findall(r"\w+", table[1]), re.findall(r"\w+", re.sub(r"\(.*?\)", "", table[2]))
    return (
        ", ".join(map(" ".join, zip(names, values, strict=True))) if len(names) == len(values) else table[0]
    )


class TravellerSheet(SheetWords):
    openers = ("upp",)
    unmistakable = (r"\bupp[ :]*\w{6}\b(?:-[0-9a-f]\b)?",)
    highest_level = 6
    takes_hits = "End"

    def read_special(self, clause: str) -> Sheet | None:
        _offer_joined(clause)
        return _upp(found) if (found := _UPP.fullmatch(clause)) else None

    def lay_out_pasted(self, text: str) -> str:
        return _COLUMNS.sub(_in_pairs, text)

    def read_pasted(self, clause: str, so_far: Sheet) -> Sheet | None:
        """What cannot be mistaken is taken from wherever it stands, and the words round it are read apart."""
        readers = [(counts.SUM_OF_MONEY, counts.money), (counts.FACT, _note), (_SCORE, _attribute)]
        if not so_far.attributes:
            _offer_joined(clause)
            readers.insert(1, (_UPP_AMONG_WORDS, _upp))
        for pattern, read in readers:
            found = pattern.search(clause)
            if found and _stands_apart(found, so_far):
                lines = combined(self._read_part(clause[: found.start()], so_far), read(found))
                return combined(lines, self._read_part(clause[found.end() :], combined(so_far, lines)))
        without_dm = re.sub(rf"(?<=\d){_DM}$", "", clause)
        return counts.read_count(without_dm, self.highest_level) or self._read_skills(clause)

    def _read_part(self, part: str, so_far: Sheet) -> Sheet:
        part = part.strip(" -:/")
        part = part if part.count("(") == part.count(")") else part.strip("() ")
        return (self.read_pasted(part, so_far) or Sheet(notes=(part,))) if part else Sheet()

    def _read_skills(self, clause: str) -> Sheet | None:
        skills, at = {}, 0
        while found := _PASTED_SKILL.match(clause, at):
            name = self.skill_name(found[1].strip(" -") + (found[4] or ""))
            skills[name], at = int(found[2] or found[3]), found.end()
        return Sheet(skills=skills) if at == len(clause) else None

    def score_name(self, typed: str) -> str:
        return attribute_name(typed) if typed.lower() in ATTRIBUTE_SPELLINGS else typed

    def telltale(self, lines: Sheet) -> str:
        return "UPP"

    def read_score(self, clause: str, at: int) -> tuple[Sheet, int] | None:
        if found := _SCORE.match(clause, at):
            return _attribute(found), found.end()
        return super().read_score(clause, at)

    def part(self, sheet: Sheet, typed: str) -> Part | None:
        if typed.lower() not in ATTRIBUTE_SPELLINGS:
            return super().part(sheet, typed)
        score = sheet.attributes.get(name := attribute_name(typed))
        return None if score is None else (name, attribute_dm(score))

    def skill_name(self, typed: str) -> str:
        return JACK_OF_ALL_TRADES if fold(typed) == fold(JACK_OF_ALL_TRADES) else typed

    def parts(self, sheet: Sheet) -> dict[str, list[str]]:
        in_order = {name: sheet.attributes[name] for name in ATTRIBUTES if name in sheet.attributes}
        return super().parts(structs.replace(sheet, attributes=in_order))
