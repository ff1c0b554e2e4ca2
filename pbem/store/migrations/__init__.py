"""Bringing what an earlier release stored to the present format."""
