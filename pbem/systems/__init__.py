"""The rule systems. Each package holds all that is particular to one, and gives it as its `SYSTEM`."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pbem.game.system import System

# Named rather than imported, so that a command which only checks the config loads none of them.
REGISTERED = {"traveller": "pbem.systems.traveller", "crs": "pbem.systems.crs"}
USUAL = next(iter(REGISTERED))  # what `pbem init` suggests


@cache
def system_named(name: str) -> "System":
    system: System = import_module(REGISTERED[name]).SYSTEM
    return system


def all_systems() -> tuple["System", ...]:
    return tuple(map(system_named, REGISTERED))
