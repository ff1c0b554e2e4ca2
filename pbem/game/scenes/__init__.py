"""Scenes, with their meters, rounds and turns."""
