"""How a challenge is written."""

import re

from msgspec import structs

from pbem.store.model.terms import Terms
from pbem.systems.crs.house import HOUSE_RULES
from pbem.systems.crs.rules import BANDS
from pbem.systems.crs.sheet import ChallengeSheet
from pbem.systems.crs.terms import ChallengeTerms, challenge_terms
from pbem.tags.cues import Cues
from pbem.tags.mentions import mentions
from pbem.tags.mistake import Mistake
from pbem.tags.names import matches, nearest
from pbem.tags.syntax import AND, NUMBER, SIGNED, number
from pbem.tags.vocabulary import Vocabulary
from pbem.tags.words import Said, Statement, Subject, Words, number_for

_WITH = re.compile(
    r"(?i)\bw/(?!o\b) ?|\b(?:team(?:work|ing up| up)?|together|helped|assisted|help)[ :]+(?:with|by|from) "
    r"|(?:^|(?<=, ))(?:team(?:work)?:?|assist(?:ing)?|help(?:ing)?) (?=[^\W\d])"
)
_RESOURCE = re.compile(r"(?i)(?:^|(?<=, ))resource\b")
_UNNAMED = re.compile(r"(?i)\b(?:use|my|his|her|both) (ability|asset)s?(?= ?(?:$|,|and\b))")
_NOTHING = re.compile(r"(?i)(?:none|nothing|nil|no|n/?a|)")
_RULED_ABILITY = re.compile(rf"(?i)(.+?) ?(?:({SIGNED})|denied)")
_ABILITY = Subject("ability_bonus", {"ability_denied": True})
_ASSET = Subject("", {"asset_denied": True}, {"asset_denied": False})
_SUBJECTS = {
    "action|act": Subject("action"),
    "ability|abilities|abil|skill": _ABILITY,
    "asset|resource|item": _ASSET,
    "teamwork|team": Subject("teamwork", {"team": ()}),
}


def _company(names: list[str], vocabulary: Vocabulary) -> Statement:
    """People write "with Gus" for a teammate, and "with Drone" for what is on their own sheet."""
    team, rest = [], []
    for name in names:
        first, _, more = name.partition(" ")
        if matches(name, vocabulary.characters) or _may_be_teammate(name, vocabulary):
            team.append(name)
        elif matches(first, vocabulary.characters):
            team.append(first)
            rest.append(more)
        else:
            rest.append(name)
    return Statement(" and ".join(team), {"team": tuple(team)} if team else {}, ", ".join(rest))


def _may_be_teammate(name: str, vocabulary: Vocabulary) -> bool:
    is_like_one = name.isalpha() and (name[0].isupper() or nearest(name, vocabulary.characters))
    return bool(is_like_one and not vocabulary.names_in(name) and not nearest(name, vocabulary.names))


def _only_line(lead: str, vocabulary: Vocabulary) -> str:
    """What "my ability" or "my asset" means."""
    own = [
        name for each in vocabulary.sheets for name in (each.assets if lead == "asset" else each.abilities)
    ]
    if len(own) != 1:
        raise Mistake("which_line", what=lead, names=own)
    return own[0]


def _from_sheet(lead: str, text: str, vocabulary: Vocabulary) -> Statement:
    """The name after "ability" or "asset", and whatever follows it."""
    if _NOTHING.fullmatch(text):
        return Statement(text, {})
    if text.startswith("?"):
        text = _only_line(lead, vocabulary) + text[1:]
    if lead == "ability" and (ruled := _RULED_ABILITY.fullmatch(text)):
        ruling: Said = {"ability_bonus": number(ruled[2])} if ruled[2] else {"ability_denied": True}
        return Statement(text, {"ability": ruled[1]} | ruling)
    first = next(iter(mentions(text, vocabulary.names)), None)
    if first and not vocabulary.trimmed(text[: first.start]):
        return Statement(f"{lead} {text}", {lead: first.name}, text[first.end :])
    return Statement(f"{lead} {text}", {lead: (vocabulary.names_in(text) or [text])[0]})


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
        "veryhard": "Extremely Hard",
        "verydifficult": "Extremely Hard",
    }
    leads = ("with", "using", "ability", "asset")
    fillers = frozenset({"ability", "asset", "resource", "item", "gear", "action"})

    referees_terms = frozenset({"action", "ability_bonus", "ability_denied", "asset_denied"})

    telltale = re.compile(r"(?i)(?:ability|asset) \D+")
    telltale_may_be_name = True  # "Asset Management"

    clause_order = ("uncertain", "secret", "tries")
    task_dice = "2d10"
    main_modifier = "action"
    has_teams = True
    set_example = "[set Door, TN 13]"

    cues = Cues(
        leads=leads,
        mending_leads=("ability", "asset", "use"),
        meter_clauses=(r"standing (?:action|[-+])", r"action [-+]"),
    )
    sheet = ChallengeSheet()
    house_rules = HOUSE_RULES

    def spell_out(self, body: str) -> str:
        return _UNNAMED.sub(r"\1 ?", _RESOURCE.sub("asset", _WITH.sub("with ", body)))

    def read_lead(self, lead: str, text: str, vocabulary: Vocabulary) -> Statement:
        if lead == "using":
            return Statement(text, {}, text)
        if lead == "with":
            return _company(AND.split(text), vocabulary)
        return _from_sheet(lead, text, vocabulary)

    def subjects(self, vocabulary: Vocabulary) -> dict[str, Subject]:
        found = {word: subject for words, subject in _SUBJECTS.items() for word in words.split("|")}
        lines: dict[str, Subject] = {}
        for sheet in vocabulary.sheets:
            lines |= {name: structs.replace(_ABILITY, named={"ability": name}) for name in sheet.abilities}
            lines |= {name: structs.replace(_ASSET, named={"asset": name}) for name in sheet.assets}
        by_last_word = {name.split()[-1]: subject for name, subject in lines.items()}  # "the lance"
        return by_last_word | found | lines

    def referees_part(self, terms: Terms) -> str:
        bonus = challenge_terms(terms).ability_bonus
        return "" if bonus is None else f"{bonus:+}"

    def write_ruling(self, terms: Terms) -> str:
        """A bare bonus would be taken for the action's."""
        dm = f"modifier {terms.dm:+}" if terms.dm else ""
        return ", ".join(filter(None, (super().write_ruling(terms.without("dm") if dm else terms), dm)))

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
