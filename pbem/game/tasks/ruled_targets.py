"""Where a target is everyone's, one that a ruling gives stands, whatever becomes of its roll (C7)."""

from pbem.game.scenes.in_play import is_in_play
from pbem.game.tasks.standing import binds_others, standing, task_of
from pbem.game.update import Update
from pbem.game.views.players import remark
from pbem.store.model.actions import Action
from pbem.store.model.scenes import Meter, Scene, SetTask
from pbem.store.model.terms import Terms


def _bound_by(update: Update, scene: Scene, action: Action) -> SetTask | None:
    """The meter or set task that takes the target which is ruled for this action."""
    binds = update.system.ruled_target_stands and binds_others(action) and not action.declaration.by_referee
    return task_of(update.at(scene), action) if binds else None


def name_bound(update: Update, scene: Scene, action: Action) -> str:
    task = _bound_by(update, scene, action)
    return task.name if task else ""


def keep(update: Update, scene: Scene, action: Action) -> None:
    task, target, approach = _bound_by(update, scene, action), _ruled(action), action.aim.approach
    if not task or target is None or target == standing(update.at(scene), action).target:
        return
    if isinstance(task, Meter) and approach:
        task.approaches[approach] = target
    else:
        task.terms |= Terms(target=target)
    if task.audience.covers(action.declaration.audience):
        update.show(action, remark("tn_stands", name=task.name, approach=approach, tn=target))


def say_it_stays(update: Update, scene: Scene, was: Action, now: int | None) -> None:
    """`was` is a roll before it was amended to the target `now`, or undone."""
    task, stands = _bound_by(update, scene, was), standing(update.at(scene), was).target
    if not task or stands is None or _ruled(was) != stands or now == stands:
        return
    if (meter := isinstance(task, Meter)) and not is_in_play(update.game, scene):
        return
    facts = {"name": task.name, "approach": was.aim.approach, "meter": meter}
    update.tell_referees(remark("tn_stays", id=was.id, tn=stands, amended_to=now, **facts))


def _ruled(action: Action) -> int | None:
    return action.ruling.target if action.ruling and not action.ruling.once else None
