"""The defender's numbers in an opposed task (T11). No mistake here may tell a player an NPC's numbers."""

import re

from msgspec import structs

from pbem.game.people.roster import called
from pbem.game.system import Situation
from pbem.game.tasks.standing import standing
from pbem.store.model.actions import Action
from pbem.store.model.game import Game
from pbem.store.model.people import Character
from pbem.store.model.results import Part
from pbem.systems.traveller import rules
from pbem.systems.traveller.numbers import likeliest_skill
from pbem.systems.traveller.terms import Defender, task_terms
from pbem.tags.mistake import Mistake
from pbem.tags.names import find, fold, matches


def read_defence(at: Situation, action: Action) -> Action:
    """It stays empty if only the referee can say, and is fixed once the dice have fallen."""
    versus = task_terms(action.terms).versus
    if not versus or action.status != "waiting":
        return action
    players_own, versus = _player_chose_defender(at, action), _with_number_in_name(at.game, versus)
    defender, skill = _defender(at.game, versus.words, named_by_referee=not players_own)
    name = defender.name if defender else _name_in(versus)
    if not action.label:
        action = action.with_declaration(label=f"against {name}", named=True)
    if defender and _has_sheet(defender):
        defence: tuple[Part, ...] = (_from_sheet(action, versus, defender, skill, players_own),)
        numbers_are_known = _is_played(defender)
    else:
        defence = _from_tag(action, versus, name, skill)
        numbers_are_known = _is_played(defender) or (players_own and _states_numbers(versus))
    return action.with_basis(defence=defence, npc_numbers=action.basis.npc_numbers or not numbers_are_known)


def _with_number_in_name(game: Game, versus: Defender) -> Defender:
    """The 2 of "Thug 2" is no skill level, if someone has that name."""
    name = f"{versus.words} {versus.level}"
    is_name = called(game.characters.values(), re.sub(r"(?i)^the ", "", name))
    return structs.replace(versus, words=name, level=None) if is_name else versus


def _player_chose_defender(at: Situation, action: Action) -> bool:
    return not action.declaration.by_referee and not task_terms(standing(at, action)).versus


def _has_sheet(character: Character) -> bool:
    return character.sheet.has_scores


def _is_played(character: Character | None) -> bool:
    return character is not None and character.player is not None


def _states_numbers(versus: Defender) -> bool:
    return versus.level is not None or versus.score is not None


def _name_in(versus: Defender) -> str:
    return versus.words.partition(" ")[0] if _states_numbers(versus) else versus.words


def _from_sheet(action: Action, versus: Defender, defender: Character, skill: str, players_own: bool) -> Part:
    sheet, played = defender.sheet, _is_played(defender)
    skill, attribute = _defenders_means(action, skill, versus.attribute)
    known = find(skill, sheet.skills) if played and players_own else likeliest_skill(skill, sheet)
    stated_score = None if players_own and not played else versus.score  # no player gives an NPC numbers
    level, score = sheet.skills[known] if known else 0, sheet.attributes.get(attribute or "", stated_score)
    return _part(defender.name, known or skill, level, attribute, score)


def _defenders_means(action: Action, skill: str, attribute: str | None) -> tuple[str, str | None]:
    """Where the tag names neither, the defender uses what the actor does."""
    actors = task_terms(action.terms)
    return (skill, attribute) if skill or attribute else (actors.skill or "", actors.attribute)


def _from_tag(action: Action, versus: Defender, name: str, skill: str) -> tuple[Part, ...]:
    if _states_numbers(versus):
        return (_part(name, skill, versus.level or 0, versus.attribute, versus.score),)
    if action.declaration.by_referee:
        raise Mistake("no_defender", swap=(versus.words, f"{versus.words}-1"), typed=versus.words)
    return ()


def _part(name: str, skill: str, level: int, attribute: str | None, score: int | None) -> Part:
    used = ", ".join(filter(None, (skill, attribute)))
    return f"{name} ({used})" if used else name, -rules.capped(level + rules.attribute_dm(score or 0))


def _defender(game: Game, typed: str, named_by_referee: bool) -> tuple[Character | None, str]:
    """The character whom the first words name, and the rest, which is their skill."""
    words = re.sub(r"(?i)^the ", "", typed).split()
    for cut in range(len(words), 0, -1):
        name = " ".join(words[:cut])
        known = [each for each in game.characters.values() if _answers_to(each, name, named_by_referee)]
        meant = [each for each in known if fold(each.name) == fold(name)] or known
        if len(meant) == 1:
            return meant[0], " ".join(words[cut:])
    return None, " ".join(typed.split()[1:])


def _answers_to(character: Character, typed: str, named_by_referee: bool) -> bool:
    """A player must know a whole word of an NPC's name, or they could spell out the cast."""
    whole = fold(character.name)
    if fold(typed) in (whole, whole.removeprefix("the"), *map(fold, character.name.split())):
        return True
    return (_is_played(character) or named_by_referee) and bool(matches(typed, (character.name,)))
