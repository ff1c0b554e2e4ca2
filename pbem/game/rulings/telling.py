"""[tell]: the referee's words for one player, or of one roll."""

import re

from pbem.game import numbers
from pbem.game.rulings import requests, settling
from pbem.game.tasks import narration
from pbem.game.update import PostUpdate, Update
from pbem.store.model.actions import Action, Number
from pbem.store.model.game import Game
from pbem.store.model.people import PersonId
from pbem.store.model.rulings import AskRuling, Ruling
from pbem.tags.commands import Tell
from pbem.tags.mistake import Mistake
from pbem.tags.names import matches, nearest
from pbem.tags.read.answers import ID, normal_id


def tell(update: PostUpdate, command: Tell) -> None:
    if not command.text:
        raise Mistake("nothing_told", fix=f"[tell {command.whom}] … [/tell]")
    if not (number := re.fullmatch(ID, command.whom)):
        for name in re.split(r",| and ", command.whom):
            settling.pass_on(update, _listener(update.game, name.strip(), command), command.text)
    elif ruling := update.game.rulings.get(normal_id(number[1])):
        _tell_asker(update, ruling, command.text)
    else:
        narration.narrate(update, _roll_told_of(update, normal_id(number[1]), command.text), command.text)


def _tell_asker(update: PostUpdate, ruling: Ruling, text: str) -> None:
    player = requests.asker(update.game, ruling)
    if not player or player not in update.game.players:
        raise Mistake("not_at_table", fix=f"[rule {ruling.id}, ok]", name=update.game.name_on(ruling))
    settling.pass_on(update, player.id, text)
    if isinstance(ruling, AskRuling):
        del update.game.rulings[ruling.id]
    else:
        settling.leave_open(update, ruling.id)


def _roll_told_of(update: Update, id: Number, text: str) -> Action:
    owed, action = update.game.narration_owed, update.action(id)
    if action and action.became:
        action = update.action(action.became)
    if not action and numbers.as_hidden(id) in owed:
        action = update.action(numbers.as_hidden(id))
    if not action:
        raise Mistake("no_such_roll", fix=f"[tell {owed[0]}] {text} [/tell]" if len(owed) == 1 else "", id=id)
    return action


def _listener(game: Game, name: str, command: Tell) -> PersonId:
    """A player, by their address, their name or their character's."""
    players = {each.name: each.id for each in game.players}
    if (addressed := game.person_at(name.lower())) and addressed in game.players:
        return addressed.id
    players |= {each.name: each.player for each in game.party if each.player}
    fitting = {players[each] for each in matches(name, players)}
    if len(fitting) == 1:
        return fitting.pop()
    # Only a near miss is corrected: a mere guess could send a secret to the wrong player.
    near = not fitting and nearest(name, players)
    fix = f"[tell {command.whom.replace(name, near, 1)}] {command.text} [/tell]" if near else ""
    raise Mistake("tell_whom", fix=fix, typed=name, names=list(players))
