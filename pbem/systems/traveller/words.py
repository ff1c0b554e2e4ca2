"""How a Traveller task is written."""

import re
from typing import Any

import msgspec

from pbem import limits
from pbem.durations import DURATION, read_duration
from pbem.store.model.terms import Terms
from pbem.systems.traveller.house import HOUSE_RULES
from pbem.systems.traveller.rules import ATTRIBUTES, AVERAGE, DIFFICULTIES
from pbem.systems.traveller.sheet import (
    ATTRIBUTE,
    ATTRIBUTE_SPELLINGS,
    LONG_ATTRIBUTES,
    TravellerSheet,
    attribute_name,
)
from pbem.systems.traveller.terms import Defender, task_terms
from pbem.tags.cues import Cues
from pbem.tags.leftovers import refuse_numbers
from pbem.tags.mistake import Mistake
from pbem.tags.names import matches
from pbem.tags.read.tag_tokens import END, TERM
from pbem.tags.syntax import COUNT
from pbem.tags.tokens import Phrase
from pbem.tags.vocabulary import Vocabulary
from pbem.tags.words import Said, Statement, Words, number_for
from pbem.tags.write import write_duration

_UNIT = r"s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|days?"
_DEFENDER = re.compile(rf"(?i)(.+?)(?:[ -]+(\d{{1,2}}))?(?: ({ATTRIBUTE})(?:[ -]*(\d{{1,2}}))?)?")
# "Streetwise, Soc, vs Voss, Admin, Int": once the actor has an attribute, the next is the defender's.
_DEFENDER_IN_CLAUSES = re.compile(
    rf"(?i)(\b(?:{ATTRIBUTE})\b.*\b(?:vs|versus|against)\.? [^,]+), (?:([^,]+), )?((?:{ATTRIBUTE})\b)"
)
_RETRIES = {"forbidden": "no retries", "determination": "determination first"}


def _attribute(found: re.Match[str]) -> Said:
    return {"attribute": attribute_name(found[1])} | ({"score": int(found[2])} if found[2] else {})


def _attribute_cut_short(phrase: Phrase, _: Vocabulary) -> Statement | None:
    """Straight after the skill, even if a label follows with no comma: "pilot dext land it"."""
    typed = phrase.typed()
    found = matches(typed, LONG_ATTRIBUTES) if len(typed) > 2 or typed == "ed" else []
    return Statement({"attribute": attribute_name(found[0])}) if found else None


def _target(phrase: Phrase, _: Vocabulary) -> Statement | None:
    said = phrase.tokens()[1].said
    return Statement(said) if "target" in said else None


def _defender(phrase: Phrase, _: Vocabulary) -> Statement | None:
    if not (
        found := _DEFENDER.fullmatch(
            re.sub(r'[][()"]', "", refuse_numbers(phrase.typed("whom"))).strip(" .-")
        )
    ):
        return None
    level, score = (int(n) if n else None for n in (found[2], found[4]))
    defender = Defender(found[1], level, found[3] and attribute_name(found[3]), score)
    return Statement({"versus": msgspec.to_builtins(defender)})


def _with_number(name: str | None, between: str, number: int | None) -> str:
    return f"{name}{between}{number}" if name and number is not None else name or ""


class TravellerWords(Words):
    name = "traveller"
    title = "Traveller"

    difficulties = {**DIFFICULTIES, "Routine": AVERAGE}
    keywords = {
        "Avg": {"target": AVERAGE},
        "hasty|hastily|quickly|hurriedly|rushed|rushing|in a hurry|in haste": {"pace": "hasty"},
        "cautious|cautiously|careful|carefully|with care|with caution|take my time|taking my time": {
            "pace": "cautious"
        },
        "plain": {"pace": "plain"},
        "hazardous|dangerous": {"hazardous": True},
        "safe|not hazardous": {"hazardous": False},
        "uncertain": {"uncertain": True},
        "certain|not uncertain": {"uncertain": False},
        "unskilled|untrained": {"level": 0},
        "confrontation": {},
        "retry|a retry": {"retry": True},
        "not a retry": {"retry": False},
        "no retries|no retry": {"retries": "forbidden"},
        "retries allowed|retry allowed|reopen": {"retries": "allowed"},
        "determination first|determination": {"retries": "determination"},
    }
    everyday_keywords = ("careful", "carefully", "quickly", "dangerous", "safe", "certain", "plain")
    clauses = {
        rf"({ATTRIBUTE})(?:(?:[ :=]*|-(?![0-3]\b))(\d{{1,2}})(?!\+| ?(?:{_UNIT})\b))?": _attribute,
        rf"(?:up to )?({COUNT}) (?:tries|try|attempts?|times)": number_for("tries"),
        DURATION: lambda found: {"increment": read_duration(found[0])},
    }
    clause_words = LONG_ATTRIBUTES
    misnomers = {
        "hard": "Difficult",
        "medium": "Average",
        "extremelyhard": "Formidable",
        "simple": "Easy",
        **dict.fromkeys(("tough", "tricky", "challenging"), "Difficult"),
        **dict.fromkeys(("slow", "slowly"), "cautious"),
        **dict.fromkeys(("fast", "quick"), "hasty"),
        "normal": "Average",
        "moderate": "Average",
        "verydifficult": "Formidable",
        "veryhard": "Formidable",
    }
    leads = ("vs", "versus", "against")
    flags = ("hazardous", "uncertain", "hasty", "cautious", "hastily", "cautiously")
    phrases = {
        "(?<= entry) [word part title]": _attribute_cut_short,
        f"lead number {END}": lambda phrase, _: Statement({"target": int(phrase.tokens()[1].text)}),
        f"lead {TERM} {END}": _target,
        "lead colon? (?P<whom> [^joint to as signed numbered dice ahead]+)": _defender,
    }
    name_term = "skill"

    referees_terms = frozenset({"retries"})

    telltale = re.compile(rf"(?i)(?:{'|'.join(ATTRIBUTES)})(?:[ -]*\d+)?")

    clause_order = (
        *("skill", "attribute", "increment", "pace", "hazardous", "uncertain", "secret"),
        *("versus", "tries", "retries"),
    )
    digit_dice = {66: 2, 666: 3}
    also_refusals = ("Impossible",)
    set_example = "[set Docking, Difficult, Pilot, Dex]"

    cues = Cues(
        task_openers=tuple(difficulties),
        attributes=tuple(each for each in ATTRIBUTE_SPELLINGS if " " not in each),
    )
    sheet = TravellerSheet()
    house_rules = HOUSE_RULES

    def spell_out(self, body: str, vocabulary: Vocabulary) -> str:
        may_have_defender = "v" in body or "against" in body
        return _DEFENDER_IN_CLAUSES.sub(r"\1 \2 \3", body) if may_have_defender else body

    def read_ranked(self, name: str, rank: int) -> Said:
        return {"skill": name, "level": rank}

    def check_term(self, typed: str, term: str, value: Any, earlier: Said) -> None:
        if term == "pace" and term in earlier:
            raise Mistake("two_paces", swap=(typed, ""))
        if term == "increment" and term not in earlier and not 0 < (value or 0) <= limits.SECONDS:
            raise Mistake("not_understood", swap=(typed, ""), typed=typed)

    def write_ruling(self, terms: Terms) -> str:
        """A skill that no sheet has would be taken for a word to the player."""
        own = task_terms(terms)
        if not own.skill or own.level is not None:
            return super().write_ruling(terms)
        return ", ".join(filter(None, (super().write_ruling(terms.without("skill")), f"skill {own.skill}")))

    def own_clauses(self, terms: Terms) -> dict[str, str]:
        own = task_terms(terms)
        return {
            "skill": _with_number(own.skill, "-", own.level),
            "attribute": _with_number(own.attribute, " ", own.score),
            "increment": write_duration(own.increment) if own.increment else "",
            "pace": "" if own.pace in (None, "plain") else str(own.pace),
            "hazardous": "hazardous" if own.hazardous else "",
            "versus": f"vs {own.versus.words} {own.versus.attribute or ''}".strip() if own.versus else "",
            "retries": _RETRIES.get(own.retries or "", ""),
        }


WORDS = TravellerWords()
