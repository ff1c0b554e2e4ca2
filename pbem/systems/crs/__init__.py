"""The 2d10 Challenge Resolution System."""

from pbem.systems.crs.system import ChallengeResolutionSystem

SYSTEM = ChallengeResolutionSystem()
