"""Traveller's 2D6 tasks, checks and retries."""

from pbem.systems.traveller.system import Traveller

SYSTEM = Traveller()
