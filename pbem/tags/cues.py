"""The words of rule systems that count in every game, and the patterns that are made of them.

Tags are found before their game is known, and people bring one game's habits to another.
"""

import re
from functools import cache
from itertools import chain
from typing import TYPE_CHECKING

from msgspec import Struct, structs

from pbem.tags.syntax import any_word, either

if TYPE_CHECKING:
    from pbem.tags.words import Words

DICE = re.compile(r"(?i)\b\d*d(?:\d+|%)|\b\d+d\b")
_TEST = "test|save|saving throw"


class Cues(Struct, frozen=True, kw_only=True):
    task_openers: tuple[str, ...] = ()  # difficulties with which a task needs no verb
    attributes: tuple[str, ...] = ()  # they show a task with no verb too, and make "[… check]" a tag
    mending_leads: tuple[str, ...] = ()  # alone, with a name, they mend an action that waits
    meter_clauses: tuple[str, ...] = ()  # patterns that end a meter's name


class Patterns:
    def __init__(self, cues: Cues, difficulties: tuple[str, ...]) -> None:
        opener, attribute = any_word(cues.task_openers), any_word(cues.attributes)
        difficulty = any_word(name.split()[-1] for name in difficulties)  # the last word shows one

        # For telling a tag from prose.
        self.difficulty = re.compile(rf"(?i)\b{difficulty}\b")
        self.mechanical = re.compile(rf"{DICE.pattern}|\b{opener}\s*,|,\s*{opener}\b|\btn\s*\d")
        self.opener_clause = re.compile(rf"(?i)(?:^|[,:]) ?{opener} ?(?:,|$)")
        self.attribute_clause = re.compile(rf"(?i)(?:^|,) ?[\[(]?{attribute}[ -]*\d*[\])]? ?(?:,|$)")
        self.attribute_starts_clause = re.compile(rf"(?i)(?:^|, ?){attribute}\b")
        self.lead_first = re.compile(rf"(?i){any_word(cues.mending_leads)}\b")
        self.attribute_check = re.compile(
            rf"(?i)(?:({attribute}) (?:check|roll|{_TEST})|(?:{_TEST}) ({attribute}))"
            r"((?:,? (?:to |[-+]\d).*)?)"
        )

        # For finding where a comma is missing.
        self.after_meter_name = re.compile(
            r"(?i) (?=size \d|tn ?\d|[-+]\d|\d+/\d|timer\b|balance \d|deadline\b"
            rf"|{either(cues.meter_clauses)})"
        )


@cache
def patterns_of(systems: tuple["Words", ...]) -> Patterns:
    together = {
        name: tuple(chain(*(structs.asdict(words.cues)[name] for words in systems)))
        for name in structs.asdict(Cues())
    }
    return Patterns(Cues(**together), tuple(chain(*(words.difficulties for words in systems))))
