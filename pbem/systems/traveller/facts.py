"""What the sheet and earlier tries say of an action, read from its basis and written back."""

from typing import Any

import msgspec

from pbem.store.model.actions import Action
from pbem.systems.traveller.terms import TaskFacts


def facts_of(action: Action) -> TaskFacts:
    return msgspec.convert(action.basis.own, TaskFacts)


def with_facts(action: Action, **changes: Any) -> Action:
    return action.with_basis(own=msgspec.to_builtins(msgspec.structs.replace(facts_of(action), **changes)))


def is_task(action: Action) -> bool:
    """As against a check, a determination roll or free dice."""
    return action.declaration.kind == "task"


def is_determination(action: Action) -> bool:
    return action.declaration.kind == "determination"
