"""Crash-safe storage: a live state and a journal for each game and mailbox, with one index over them all."""
