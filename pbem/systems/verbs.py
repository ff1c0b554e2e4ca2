"""Verbs that roll under one rule system, and are refused under the others."""

from msgspec import structs

from pbem.store.model.actions import Action
from pbem.systems import all_systems
from pbem.tags.commands import Task
from pbem.tags.mistake import Mistake


def refuse_other_verbs(action: Action, task: Task) -> None:
    """For a system that has only [task]."""
    if owner := next((system for system in all_systems() if task.verb in system.verbs), None):
        aim = action.aim.meter or action.aim.task
        raise Mistake("other_system", fix=aim and f"[task {aim}]", typed=task.verb, system=owner.words.title)


def with_named_verb(task: Task) -> Task:
    """An [odds] tag whose one name is such a verb asks about that roll."""
    names = [name.lower() for name in task.names]
    verb = next((verb for system in all_systems() for verb in system.verbs if names == [verb]), None)
    return structs.replace(task, verb=verb, names=()) if verb else task
