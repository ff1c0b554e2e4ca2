"""Dice: how they derive from a seed, free formulas, and exact odds."""
