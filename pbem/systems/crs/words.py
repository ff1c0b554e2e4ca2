"""How a challenge is written."""

import re

from pbem.store.model.terms import Terms
from pbem.systems.crs.house import HOUSE_RULES
from pbem.systems.crs.rules import BANDS
from pbem.systems.crs.sheet import ChallengeSheet
from pbem.systems.crs.terms import ChallengeTerms, challenge_terms
from pbem.tags.cues import Cues
from pbem.tags.names import matches
from pbem.tags.syntax import NUMBER, SIGNED, number
from pbem.tags.vocabulary import Vocabulary
from pbem.tags.words import Said, Statement, Words, number_for

_WITH = re.compile(r"(?i)\bw/(?!o\b) ?")
_AND = re.compile(r"(?i) (?:and|&|\+) ")
_RULED_ABILITY = re.compile(rf"(?i)(.+?) ?(?:({SIGNED})|denied)")


def _company(names: list[str], vocabulary: Vocabulary) -> Statement:
    """People write "with Gus" for a teammate, and "with Drone" for what is on their own sheet."""
    own = tuple(
        name for name in names if matches(name, vocabulary.names) and not matches(name, vocabulary.characters)
    )
    team = tuple(name for name in names if name not in own)
    return Statement(team[0], {"team": team}, own) if team else Statement("", {}, own)


def _ability_clause(own: ChallengeTerms) -> str:
    bonus = "" if own.ability_bonus is None else f"{own.ability_bonus:+}"
    said = " ".join(filter(None, (own.ability, "denied" if own.ability_denied else bonus)))
    return said and f"ability {said}"


class ChallengeWords(Words):
    name = "crs"
    title = "the Challenge Resolution System"

    difficulties = BANDS
    keywords = {
        "no ability|ability denied|deny ability": {"ability_denied": True},
        "no asset|asset denied|deny asset": {"asset_denied": True},
        "asset allowed|asset ok": {"asset_denied": False},
        "no teamwork|no team|alone": {"team": ()},
        "standing": {},
    }
    clauses = {
        rf"action[ :]*({NUMBER})|({SIGNED}) action": number_for("action"),
        rf"standing[ :]*({SIGNED})(?! (?:action|ability|teamwork|dm))": number_for("action"),
        rf"ability[ :]*({NUMBER})|({SIGNED}) ability": number_for("ability_bonus"),
        rf"team(?:work)?[ :]*({NUMBER})|({SIGNED}) teamwork": number_for("teamwork"),
    }
    misnomers = {
        "average": "Medium",
        "routine": "Medium",
        "difficult": "Hard",
        "formidable": "Extremely Hard",
    }
    leads = ("with", "using", "ability", "asset")

    referees_terms = frozenset({"action", "ability_bonus", "ability_denied", "asset_denied"})

    telltale = re.compile(r"(?i)(?:ability|asset) \D+")
    telltale_may_be_name = True  # "Asset Management"

    clause_order = ("uncertain", "secret", "tries")
    set_example = "[set Door, TN 13]"

    cues = Cues(
        leads=leads,
        meter_clauses=(r"standing (?:action|[-+])", r"action [-+]"),
        answer_openers=("action",),
    )
    sheet = ChallengeSheet()
    house_rules = HOUSE_RULES

    def spell_out(self, body: str) -> str:
        return _WITH.sub("with ", body)

    def read_lead(self, lead: str, text: str, vocabulary: Vocabulary) -> Statement:
        if lead == "using":
            return Statement(text, {}, tuple(_AND.split(text)))
        if lead == "with":
            return _company(_AND.split(text), vocabulary)
        if lead == "ability" and (ruled := _RULED_ABILITY.fullmatch(text)):
            ruling: Said = {"ability_bonus": number(ruled[2])} if ruled[2] else {"ability_denied": True}
            return Statement(text, {"ability": ruled[1]} | ruling)
        return super().read_lead(lead, text, vocabulary)

    def referees_part(self, terms: Terms) -> str:
        bonus = challenge_terms(terms).ability_bonus
        return "" if bonus is None else f"{bonus:+}"

    def write_target(self, target: int) -> str:
        return f"TN {target}"

    def own_clauses(self, terms: Terms) -> dict[str, str]:
        own = challenge_terms(terms)
        return {
            "action": "" if own.action is None else f"action {own.action:+}",
            "ability": _ability_clause(own),
            "asset": f"asset {own.asset}{' denied' if own.asset_denied else ''}" if own.asset else "",
        }


WORDS = ChallengeWords()
