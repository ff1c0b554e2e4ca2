"""Knack, a toy rule system: a d12 and a skill against a target. A lucky feat keeps the better of two dice."""

from tests.systems.toy.system import Knack

SYSTEM = Knack()
