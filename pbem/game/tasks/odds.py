"""[odds]: the chances of a task, from what the asker may know."""

from msgspec import structs

from pbem.game.tasks import declaring
from pbem.game.tasks.standing import layered, standing
from pbem.game.update import PostUpdate
from pbem.game.views.players import Odds, remark
from pbem.store.model.actions import Action
from pbem.store.model.scenes import Scene
from pbem.tags.commands import Order, Task
from pbem.tags.mistake import Mistake
from pbem.tags.read.formulas import FORMULA


def tell_odds(update: PostUpdate, scene: Scene, order: Order, tag: Task) -> None:
    at, system = update.at(scene), update.system
    if dice := next(filter(FORMULA.fullmatch, tag.names), None):
        raise Mistake("odds_of_dice", typed=dice)
    tag = system.asked_about(tag)
    action = declaring.draft(update, scene, structs.replace(order, block="private"), tag)
    if not update.by_referee and _rests_on_secrets(update, scene, action, tag):
        update.answer(remark("odds_unknown", task=action.aim.task or action.aim.meter or action.label))
        return
    # It takes the number of the action that it would replace, whose asset is then free for it.
    action = structs.replace(action, id=scene.turns.get(action.actor.id) or action.id)
    action, assumed = system.assume(at, system.read_sheet(at, layered(at, action)))
    terms = system.words.write_terms(action.terms) or action.declaration.kind
    update.answer(Odds(action.actor.name, terms, tuple(system.chances(at, action)), assumed))


def _rests_on_secrets(update: PostUpdate, scene: Scene, action: Action, tag: Task) -> bool:
    """A task's hidden terms, or those that a retry takes from a roll whose working the asker never saw."""
    stands = standing(update.at(scene), action)
    run = update.game.run(action.basis.run) if tag.verb == "retry" else None
    tries = (update.rolled(mark.roll) for mark in (run.marks if run else ()))
    unseen = (each for each in tries if not each.working_audience.includes(update.author))
    return bool(stands.uncertain or stands.secret) or any(each.narrated or each.ruling for each in unseen)
