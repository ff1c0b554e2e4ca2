"""The lines of a sheet that a free roll adds: [roll 2d6+Pilot]."""

from msgspec import structs

from pbem.game.update import PostUpdate
from pbem.store.model.actions import Action
from pbem.store.model.people import Character
from pbem.store.model.results import Formula
from pbem.tags.commands import Roll
from pbem.tags.mistake import Mistake
from pbem.tags.names import find


def formula_for(update: PostUpdate, action: Action, character: Character, command: Roll) -> Formula:
    sheet, parts = character.sheet, []
    for typed, sign in command.lines:
        if not (part := update.system.words.sheet.part(sheet, typed)):
            find(typed, sheet.skills)  # refuses a near miss
            names = [*sheet.skills, *sheet.attributes]
            raise Mistake("no_such_line", typed=typed, name=character.name, names=names)
        parts.append((part[0], sign * part[1]))
    if parts and not character.player and not action.is_referees_own:
        raise Mistake("shows_npc_numbers", swap=("", "secret"), name=character.name)
    modifier = command.formula.modifier + sum(value for _, value in parts)
    return structs.replace(command.formula, modifier=modifier, parts=tuple(parts))
