"""The actor's numbers in a task. A sheet outranks numbers given in the tag (T15)."""

import re
from typing import NamedTuple

from pbem.game.system import Situation
from pbem.game.tasks.standing import standing
from pbem.store.model.actions import Action
from pbem.store.model.people import Sheet
from pbem.store.model.terms import Terms
from pbem.systems.traveller.facts import is_determination, with_facts
from pbem.systems.traveller.sheet import JACK_OF_ALL_TRADES
from pbem.systems.traveller.terms import TaskTerms, stating, task_terms
from pbem.tags.mentions import akin, mentions
from pbem.tags.mistake import Mistake, Offer
from pbem.tags.names import find, fold, matches, nearest


class NoNumbers(Mistake):
    """Its correction is the tag as written, with every number that it lacks."""

    def __init__(self, action: Action, name: str, lacking: dict[str, str]) -> None:
        super().__init__("no_numbers", name=name, lacking=list(lacking), right=list(lacking.values()))
        self._lacking, self._action = lacking, action

    def correct(self, tag: str) -> str:
        tag, aim = tag or f"[rule {self._action.id}]", self._action.aim
        for typed, right in self._lacking.items():
            clause = re.search(rf"(?i)(?<!\w)(?<!to ){re.escape(typed)}(?= ?[,;\])])", tag)
            if clause and fold(typed) != fold(aim.meter or aim.task):
                tag = tag[: clause.start()] + right + tag[clause.end() :]
            else:
                tag = f"{tag[:-1]}, {right}]"
        return tag


class NearSkill(Offer):
    """It is a skill on the sheet, or else one that the sheet lacks."""

    def __init__(self, typed: str, near: str) -> None:
        super().__init__("near_skill", otherwise=("", "unskilled"), typed=typed, near=near)
        self._typed, self._near = typed, near

    def correct(self, tag: str) -> str:
        """The reader has taken out any brackets round a speciality."""
        typed = r"[ (]+".join(map(re.escape, self._typed.split()))
        return re.sub(rf"(?i)(?<!\w){typed}(?!\w)\)?", lambda _: self._near, tag, count=1)


class _Layers(NamedTuple):
    """Where a skill or attribute may be named, the strongest first."""

    ruled: TaskTerms
    declared: TaskTerms
    stands: TaskTerms


class _Skill(NamedTuple):
    name: str | None = None
    level: int | None = None
    unskilled: bool = False


def read_sheet(at: Situation, action: Action) -> Action:
    sheet, name = at.game.sheet_of(action.actor), at.game.name_of(action.actor)
    said = (action.ruling or Terms(), action.declaration.terms, standing(at, action))
    layers = _Layers(*map(task_terms, said))
    skill, (attribute, score) = _skill(sheet, layers), _attribute(sheet, layers)
    if is_determination(action):
        score = _determination(sheet, name)
    lacking = {skill.name: f"{skill.name}-1"} if skill.name and skill.level is None else {}
    lacking |= {attribute: f"{attribute} 7"} if attribute and score is None else {}
    if lacking:
        raise NoNumbers(action, name, lacking)
    found = {"skill": skill.name, "level": skill.level, "attribute": attribute, "score": score}
    action = action.with_basis(terms=action.terms.without(*found) | stating(**found))
    jack_of_all_trades = sheet.skills.get(JACK_OF_ALL_TRADES, 0)
    return with_facts(action, unskilled=skill.unskilled, jack_of_all_trades=jack_of_all_trades)


def _attribute(sheet: Sheet, layers: _Layers) -> tuple[str | None, int | None]:
    attribute = next((each.attribute for each in layers if each.attribute), None)
    in_place = next((each.score for each in layers if each.attribute == attribute and each.score), None)
    return attribute, sheet.attributes.get(attribute or "", in_place)


def _determination(sheet: Sheet, name: str) -> int:
    if not {"End", "Int"} <= set(sheet.attributes):
        raise Mistake("determination_needs_sheet", fix=f"[sheet {name}, End 7, Int 7]", name=name)
    return sheet.attributes["End"] + sheet.attributes["Int"]


def _skill(sheet: Sheet, layers: _Layers) -> _Skill:
    if not (skill := next((each.skill for each in layers if each.skill), None)):
        return _Skill()
    ruled = layers.ruled
    is_untrained = ruled.level == 0 and not ruled.skill
    ruled_off_the_sheet = ruled.level is not None and not is_untrained and not matches(skill, sheet.skills)
    if not sheet.has_scores or ruled_off_the_sheet:
        return _Skill(skill, _level_in_place(skill, layers))
    known = _on_sheet(skill, sheet, layers)
    return _Skill(known, sheet.skills[known]) if known else _Skill(skill, 0, unskilled=True)


def _level_in_place(skill: str, layers: _Layers) -> int | None:
    same = (each.level for each in layers if each.skill and matches(each.skill, (skill,)))
    return next((level for level in same if level is not None), None)


def _on_sheet(skill: str, sheet: Sheet, layers: _Layers) -> str | None:
    ruled, declared, _ = layers
    listed = matches(skill, sheet.skills)
    said_unskilled = ruled.level == 0 or (declared.level == 0 and not listed)
    if said_unskilled and not ruled.skill:
        return None
    if not ruled.skill and not declared.skill:
        # The player cannot mend the referee's spelling, so that near miss is put to the referee.
        return likeliest_skill(skill, sheet)
    return find(skill, sheet.skills) if listed else _unlisted(skill, sheet)


def _unlisted(skill: str, sheet: Sheet) -> str | None:
    if same := _same_skill(skill, sheet):
        return same
    if near := nearest(skill, sheet.skills) or akin(skill, sheet.skills):
        raise NearSkill(skill, near)
    return None


def _same_skill(typed: str, sheet: Sheet) -> str | None:
    """A speciality that the sheet lists, one of a skill that it lists whole, or "Piloting" for Pilot."""
    specialities = {name.partition("(")[2]: name for name in sheet.skills if "(" in name}
    found = [specialities[each] for each in matches(typed, specialities)]
    found += [each.name for each in mentions(typed, sheet.skills) if not each.start]
    found += [name for name in sheet.skills if fold(typed) == f"{fold(name)}ing"]
    return found[0] if len(found) == 1 else None


def likeliest_skill(skill: str, sheet: Sheet) -> str | None:
    listed = next(iter(matches(skill, sheet.skills)), None)
    return listed or _same_skill(skill, sheet) or nearest(skill, sheet.skills)
