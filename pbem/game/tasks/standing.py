"""What the referee has left standing on a task or meter, and how it joins what was declared and ruled."""

from pbem.game.system import Situation
from pbem.store.model.actions import Action
from pbem.store.model.scenes import Meter, SetTask
from pbem.store.model.terms import Terms


def task_of(at: Situation, action: Action) -> SetTask | None:
    """The meter or set task that it is aimed at."""
    return at.scene.meters.get(action.aim.meter) or at.game.tasks.get(action.aim.task)


def standing(at: Situation, action: Action) -> Terms:
    task, approach = task_of(at, action), action.aim.approach
    if isinstance(task, Meter) and approach in task.approaches:
        return task.terms | Terms(target=task.approaches[approach])
    return task.terms if task else Terms()


def layered(at: Situation, action: Action) -> Action:
    """With the standing terms and the other meters as they are now (C7, C11)."""
    stands, declared, ruled = standing(at, action), action.declaration.terms, action.ruling or Terms()
    terms = declared | stands | ruled
    if stands.dm:
        terms |= Terms(dm=stands.dm + ((declared | ruled).dm or 0))
    meters = at.scene.meters.values() if action.aim.meter else ()
    effects = tuple(
        (meter.name, meter.gauge.modifier)
        for meter in meters
        if meter.name != action.aim.meter and meter.gauge.modifier
    )
    return action.with_basis(terms=terms, effects=effects)


def binds_others(action: Action) -> bool:
    """Whether what is ruled on it may stand for others: only if all who can try its task or meter saw it."""
    return action.is_open or (action.is_overt and bool(action.aim.meter))
