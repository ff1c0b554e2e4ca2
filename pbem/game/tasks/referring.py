"""Whether an action that is in the game may roll, or goes to the referee."""

from msgspec import structs

from pbem.game import numbers
from pbem.game.rulings import requests
from pbem.game.scenes import turns
from pbem.game.system import Situation
from pbem.game.tasks.standing import layered
from pbem.game.update import Update
from pbem.game.views.players import remark
from pbem.store.model.actions import Action
from pbem.store.model.rulings import TextId
from pbem.store.model.scenes import Scene
from pbem.tags.mistake import Mistake


def refer_or_ready(update: Update, scene: Scene, action: Action) -> bool:
    """True if it has gone to the referee."""
    question = update.text(TextId(action.question)) if action.question else ""
    at = Situation(update.game, scene, update.rolled, bool(question))
    action = structs.replace(action, question="")
    needs_none = action.ruled_at or action.declaration.formula
    reason = "" if needs_none else update.system.why_wait(at, action) or (question and "question")
    if reason:
        requests.refer(update, scene, action, reason, question)
        update.game.ready.pop(action.id, None)
    else:
        update.game.ready[action.id] = action
    return bool(reason)


def numbered(update: Update, scene: Scene, action: Action) -> Action:
    """Give a sealed action its real number."""
    game = update.game
    if action.id != numbers.provisional(action.serial):
        return action
    id = numbers.next_for(game, action)
    if turns.holds_turn(scene, action):
        scene.turns[action.actor.id] = id
    game.ready[id] = structs.replace(game.ready.pop(action.id), id=id)
    return structs.replace(action, id=id)


def as_things_stand(update: Update, scene: Scene, action: Action) -> Action:
    """With the sheet and the meters as they are now."""
    at = update.at(scene)
    return action if action.declaration.formula else update.system.read_sheet(at, layered(at, action))


def lapse_for(update: Update, scene: Scene, action: Action, mistake: Mistake) -> None:
    turns.lapse(update, scene, action)
    update.tell_person(action.declaration.author, remark(mistake.phrase, **mistake.facts))
