"""A Traveller sheet: six attributes, singly or as a UPP, and skills with their levels."""

import re

from msgspec import structs

from pbem.store.model.people import Sheet
from pbem.systems.traveller.rules import ATTRIBUTES
from pbem.tags.mistake import Mistake
from pbem.tags.names import add_spellings, fold
from pbem.tags.sheet_words import SheetWords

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
_UPP = re.compile(r"(?i)upp[ :]*(\w*)|((?=[a-f]*\d)[0-9a-f]{6})")
_SCORE = re.compile(rf"(?i)({ATTRIBUTE})[ :=-]*(\d{{1,2}})(?: |$)")


def attribute_name(text: str) -> str:
    return text[:3].title()


class TravellerSheet(SheetWords):
    openers = ("upp",)
    unmistakable = (r"\bupp[ :]*\w{6}\b",)

    def read_special(self, clause: str) -> Sheet | None:
        if not (upp := _UPP.fullmatch(clause)):
            return None
        digits = (upp[1] or upp[2] or "").upper()
        if len(digits) != len(ATTRIBUTES) or not set(digits) <= set(_DIGITS):
            raise Mistake("bad_upp", swap=(clause, "UPP 777777"), typed=digits)
        return Sheet(attributes=dict(zip(ATTRIBUTES, map(_DIGITS.index, digits), strict=True)))

    def telltale(self, lines: Sheet) -> str:
        return "UPP"

    def read_score(self, clause: str, at: int) -> tuple[Sheet, int] | None:
        if found := _SCORE.match(clause, at):
            return Sheet(attributes={attribute_name(found[1]): int(found[2])}), found.end()
        return super().read_score(clause, at)

    def skill_name(self, typed: str) -> str:
        return JACK_OF_ALL_TRADES if fold(typed) == fold(JACK_OF_ALL_TRADES) else typed

    def write(self, sheet: Sheet) -> list[str]:
        in_order = {name: sheet.attributes[name] for name in ATTRIBUTES if name in sheet.attributes}
        return super().write(structs.replace(sheet, attributes=in_order))
