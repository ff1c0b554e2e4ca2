"""How a challenge is written."""

import re

from msgspec import structs

from pbem.store.model.terms import Terms
from pbem.systems.crs.house import HOUSE_RULES
from pbem.systems.crs.rules import BANDS
from pbem.systems.crs.sheet import ChallengeSheet
from pbem.systems.crs.terms import ChallengeTerms, challenge_terms
from pbem.tags.cues import Cues
from pbem.tags.leftovers import refuse_numbers
from pbem.tags.mistake import Mistake, Offer
from pbem.tags.names import matches, nearest
from pbem.tags.read.tag_tokens import DECLINED, END, FILL, IDLE, IN_LABEL, NAME, TAIL, UNKNOWN
from pbem.tags.syntax import NUMBER, SIGNED
from pbem.tags.tokens import Phrase
from pbem.tags.vocabulary import Vocabulary
from pbem.tags.words import Statement, Subject, Words, number_for

_WITH = re.compile(
    r"(?i)\bw/(?!o\b) ?|(?<= )w "
    r"|\b(?:team(?:work|ing up| up)?|together|helped|assisted|help)[ :]+(?:with|by|from) "
    r"|(?:^|(?<=, ))(?:team(?:work)?:?|assist(?:ing)?|help(?:ing)?) (?=[^\W\d])"
)
_NOTHING = re.compile(r"(?i)none|nothing|nil|no|n/?a")
_DECLINED = re.compile(r"(?i)\bno (?:ability|asset)\b")
_TEAM = "[person title word] ((joint? and | joint) person | and title)*"
_LINE = f"{NAME} | {IN_LABEL}+? (?= {TAIL} | [to as lead company])"
_RULING = f"(?P<ruling> [signed rank] | no {END})"
_LEADS = {
    "ability": "ability",
    "abilities": "ability",
    **dict.fromkeys(("asset", "assets", "resource"), "asset"),
}
_ABILITY = Subject("ability_bonus", {"ability_denied": True})
_ASSET = Subject("", {"asset_denied": True}, {"asset_denied": False})
_SUBJECTS = {
    "action|act": Subject("action"),
    "ability|abilities|abil|skill": _ABILITY,
    "asset|resource|item": _ASSET,
    "teamwork|team": Subject("teamwork", {"team": ()}),
}


def _team(phrase: Phrase, vocabulary: Vocabulary) -> Statement | None:
    """People write "with Gus" for a teammate, and "with Drone" for what is on their own sheet."""
    team = phrase.tokens("team", "person", "title", "word")
    first = team[0]
    is_like_one = first.kind == "title" or nearest(first.text, vocabulary.characters)
    if first.kind != "person" and (not is_like_one or nearest(first.text, vocabulary.names)):
        return None
    return Statement(
        {"team": tuple(each.text for each in team)}, [each.name for each in phrase.tokens(0, "entry")]
    )


def _term_of(phrase: Phrase) -> str:
    return _LEADS[phrase.tokens(0, "lead")[0].text.lower().rstrip(".")]


def _only_line(phrase: Phrase, vocabulary: Vocabulary) -> Statement | None:
    """What "my ability" or "my asset" means."""
    if any(each.text.lower() not in ("use", "my", "his", "her", "both") for each in phrase.tokens()[-2:-1]):
        return None
    term = _term_of(phrase)
    own = [name for each in vocabulary.sheets for name in getattr(each, vocabulary.words.sheet.lists[term])]
    if len(own) != 1:
        raise Mistake("which_line", what=term, names=own)
    return Statement({term: own[0]})


def _line(phrase: Phrase, vocabulary: Vocabulary) -> Statement:
    """The name after "ability" or "asset"."""
    text, known = (
        refuse_numbers(phrase.typed("line")).strip(' ."[]()'),
        phrase.tokens("line", "aim", "name", "entry"),
    )
    names = vocabulary.names_in(text)
    if known and not names:
        raise Offer("near_miss", swap=(text, known[0].name), typed=text, near=known[0].name)
    name = known[0].name if known else (names or [text])[0]
    return Statement({} if _NOTHING.fullmatch(text) else {_term_of(phrase): name})


def _ruled_ability(phrase: Phrase, vocabulary: Vocabulary) -> Statement | None:
    name, (ruling,) = phrase.typed("line"), phrase.tokens("ruling")
    is_asset = phrase.tokens(0, "lead") and _term_of(phrase) == "asset"
    if is_asset or not (
        phrase.tokens(0, "lead") or any(matches(name, each.abilities) for each in vocabulary.sheets)
    ):
        return None
    said = {"ability_bonus": ruling.said["dm"]} if ruling.said else {"ability_denied": True}
    return Statement({"ability": name} | said)


def _declined(phrase: Phrase, vocabulary: Vocabulary) -> Statement | None:
    """A player's "without the drone" is what would be so anyway."""
    return None if vocabulary.referee else Statement()


def _ability_clause(own: ChallengeTerms) -> str:
    bonus = "" if own.ability_bonus is None else f"{own.ability_bonus:+}"
    said = " ".join(filter(None, (own.ability, "denied" if own.ability_denied else bonus)))
    return said and f"ability {said}"


class ChallengeWords(Words):
    name = "crs"
    title = "the Challenge Resolution System"

    difficulties = BANDS
    keywords = {
        "no ability|no ability bonus|no ability bonuses|ability denied|deny ability": {
            "ability_denied": True
        },
        "no asset|no asset bonus|asset denied|deny asset": {"asset_denied": True},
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
        **dict.fromkeys(("average", "routine", "normal", "moderate"), "Medium"),
        **dict.fromkeys(("difficult", "tough", "tricky", "challenging"), "Hard"),
        "formidable": "Extremely Hard",
        "veryhard": "Extremely Hard",
        "verydifficult": "Extremely Hard",
    }
    leads = tuple(_LEADS)
    company = ("with",)
    phrases = {
        f"(lead colon?)? {DECLINED} | no person {END}": _declined,
        f"company (article? entry and)* (?P<team> {_TEAM})": _team,
        f"({IDLE}* filler | (?<= joint)) lead (?= and | {END})": _only_line,
        f"(lead {FILL}* | (?= entry)) (?P<line> {NAME} | {UNKNOWN}+) bracket? {_RULING}": _ruled_ability,
        f"lead (?! {END} | and | {IDLE}* lead) {FILL}* (?P<line> {_LINE})": _line,
    }
    fillers = frozenset({"ability", "asset", "resource", "item", "gear", "action"})

    referees_terms = frozenset({"action", "ability_bonus", "ability_denied", "asset_denied"})

    telltale = re.compile(r"(?i)(?:ability|asset) \D+")
    telltale_may_be_name = True  # "Asset Management"

    clause_order = ("uncertain", "secret", "tries")
    task_dice = "2d10"
    main_modifiers = ("action", "ability_bonus")
    has_teams = True
    set_example = "[set Door, TN 13]"

    cues = Cues(
        mending_leads=("ability", "asset", "use"),
        meter_clauses=(r"standing (?:action|[-+])", r"action [-+]"),
    )
    sheet = ChallengeSheet()
    house_rules = HOUSE_RULES

    def spell_out(self, body: str, vocabulary: Vocabulary) -> str:
        return _WITH.sub("with ", body if vocabulary.referee else _DECLINED.sub("", body))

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
