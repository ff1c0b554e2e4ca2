"""The numbers of a task: the actor's (T15) and the defender's (T11)."""

import re

from msgspec import structs

from pbem.game.action import Action, Part
from pbem.game.roster import sheet_of
from pbem.game.standing import standing
from pbem.game.state import Character, Game
from pbem.rules import traveller
from pbem.tags.commands import Defender, Sheet, Terms
from pbem.tags.mistake import Mistake
from pbem.tags.names import JACK_OF_ALL_TRADES, find, fold, matches, nearest


class NoNumbers(Mistake):
    """Its correction is the tag as written, with every number that it lacks."""

    def __init__(self, action: Action, lacking: dict[str, str]) -> None:
        super().__init__(
            "no_numbers", name=action.character, lacking=list(lacking), right=list(lacking.values())
        )
        self._lacking, self._action = lacking, action

    def correct(self, tag: str) -> str:
        tag = tag or f"[rule {self._action.id}]"
        for typed, right in self._lacking.items():
            clause = re.search(rf"(?i)(?<!\w)(?<!to ){re.escape(typed)}(?= ?[,;\])])", tag)
            if clause and fold(typed) != fold(self._action.meter or self._action.challenge):
                tag = tag[: clause.start()] + right + tag[clause.end() :]
            else:
                tag = f"{tag[:-1]}, {right}]"
        return tag


def read_sheet(game: Game, action: Action) -> None:
    """A sheet outranks numbers given in place."""
    sheet, stands = sheet_of(game, action.character), standing(game, action)
    layers = (action.ruled or Terms(), action.declared, stands)
    skill, level = _skill(action, sheet, layers)
    attribute = next((each.attribute for each in layers if each.attribute), None)
    in_place = next((each.score for each in layers if each.attribute == attribute and each.score), None)
    score = sheet.attributes.get(attribute or "", in_place)
    if action.kind == "determination":
        if not {"End", "Int"} <= set(sheet.attributes):
            fix = f"[sheet {action.character}, End 7, Int 7]"
            raise Mistake("determination_needs_sheet", fix=fix, name=action.character)
        score = sheet.attributes["End"] + sheet.attributes["Int"]
    lacking = {skill: f"{skill}-1"} if skill and level is None else {}
    lacking |= {attribute: f"{attribute} 7"} if attribute and score is None else {}
    if lacking:
        raise NoNumbers(action, lacking)
    action.terms = structs.replace(action.terms, skill=skill, level=level, attribute=attribute, score=score)
    action.jack_of_all_trades = sheet.skills.get(JACK_OF_ALL_TRADES, 0)
    if action.terms.versus and action.status == "waiting":
        action.defence = _defence(game, action, action.terms.versus)


def _skill(action: Action, sheet: Sheet, layers: tuple[Terms, Terms, Terms]) -> tuple[str | None, int | None]:
    ruled, declared, _ = layers
    action.unskilled = False
    if not (skill := next((each.skill for each in layers if each.skill), None)):
        return None, None
    same = (each.level for each in layers if each.skill and matches(each.skill, (skill,)))
    in_place = next((level for level in same if level is not None), None)
    if sheet == Sheet() or (ruled.level is not None and not matches(skill, sheet.skills)):
        return skill, in_place
    lacks_it = declared.level == 0 and not matches(skill, sheet.skills)
    if not ruled.skill and (ruled.level == 0 or lacks_it):  # someone said "unskilled"
        known = None
    elif ruled.skill or declared.skill:
        known = _named(skill, sheet)
    else:  # The player cannot mend the referee's spelling, so that near miss is put to the referee.
        known = _likeliest(skill, sheet)
    action.unskilled = not known
    return known or skill, sheet.skills.get(known or "", 0)


def _named(skill: str, sheet: Sheet) -> str | None:
    if not matches(skill, sheet.skills) and (near := nearest(skill, sheet.skills)):
        raise Mistake("near_skill", swap=(skill, near), typed=skill, near=near)
    return find(skill, sheet.skills)


def _likeliest(skill: str, sheet: Sheet) -> str | None:
    return next(iter(matches(skill, sheet.skills)), None) or nearest(skill, sheet.skills)


def _defence(game: Game, action: Action, versus: Defender) -> tuple[Part, ...]:
    """None if only the referee can say. No mistake here may tell a player what is on an NPC's sheet."""
    players_own = not action.by_referee and not standing(game, action).versus
    defender, skill = _defender(game, versus.words, action.by_referee or not players_own)
    sheet, plays = defender and defender.sheet, bool(defender and defender.player)
    stated = versus.level is not None or versus.score is not None
    action.npc = action.npc or not (plays or (players_own and stated and not sheet))
    name = defender.name if defender else versus.words if not stated else versus.words.partition(" ")[0]
    if not action.label:
        action.label, action.named = f"against {name}", True
    attribute, level, score = versus.attribute, versus.level or 0, versus.score or 0
    if sheet:
        if not skill and not attribute:
            skill, attribute = action.terms.skill or "", action.terms.attribute
        known = find(skill, sheet.skills) if plays and players_own else _likeliest(skill, sheet)
        skill, level = known or skill, sheet.skills.get(known or "", 0)
        score = sheet.attributes.get(attribute or "", 0 if players_own and not plays else score)
    elif not stated and action.by_referee:
        raise Mistake("no_defender", swap=(versus.words, f"{versus.words}-1"), typed=versus.words)
    elif not stated:
        return ()
    used = ", ".join(filter(None, (skill, attribute)))
    return ((f"{name} ({used})" if used else name, -traveller.capped(level + traveller.attribute_dm(score))),)


def _defender(game: Game, typed: str, by_referee: bool) -> tuple[Character | None, str]:
    words = re.sub(r"(?i)^the ", "", typed).split()
    for cut in range(len(words), 0, -1):
        name = " ".join(words[:cut])
        # A player must know a whole word of an NPC's name, or they could spell out the cast.
        known = [
            each
            for each in game.characters.values()
            if fold(name) in (fold(each.name), fold(each.name).removeprefix("the"))
            or fold(name) in map(fold, each.name.split())
            or ((each.player or by_referee) and matches(name, (each.name,)))
        ]
        exact = [each for each in known if fold(each.name) == fold(name)]
        if len(exact or known) == 1:
            return (exact or known)[0], " ".join(words[cut:])
    return None, " ".join(typed.split()[1:])
