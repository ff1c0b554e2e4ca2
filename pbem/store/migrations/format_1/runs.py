"""A run of tries had a key like "Ana|Docking", "Ana|#12" or "Ana (secret)|Docking"."""

import msgspec

from pbem.store.migrations.format_1.people import Json, Roster
from pbem.store.model.actions import Number, Run, RunKey, RunMark

_SECRET = " (secret)"


class Runs:
    def __init__(self, old_runs: Json, roster: Roster) -> None:
        self._old, self._roster = old_runs, roster
        self._keys = {key: self._parsed(key, run["character"]) for key, run in old_runs.items()}
        for key, run in old_runs.items():
            self._follow_rename(key, run["character"])

    def key(self, old: str | None, character: str) -> RunKey | None:
        return (self._keys.get(old) or self._parsed(old, character)) if old else None

    def all(self) -> list[Run]:
        return [
            Run(self._keys[key], [_mark(*each) for each in run.get("marks", {}).items()])
            for key, run in self._old.items()
        ]

    def _parsed(self, old: str, character: str) -> RunKey:
        # A name may itself hold the "|".
        name = character.removesuffix(_SECRET)
        owner, _, what = old.removeprefix(name).partition("|")
        owner = name * old.startswith(name) + owner
        actor = self._roster.actor(owner.removesuffix(_SECRET))
        task, first = ("", Number(what[1:])) if what.startswith("#") else (what, None)
        return RunKey(actor.id, task, first, by_referee=owner.endswith(_SECRET))

    def _follow_rename(self, old: str, character: str) -> None:
        """A rename changed a run's character and not its key. A run begun since then has the better claim."""
        key = self._keys[old]
        renamed = RunKey(self._roster.actor(character).id, key.task, key.first, key.by_referee)
        if self._roster.has_character(character) and renamed not in self._keys.values():
            self._keys[old] = renamed


def _mark(roll: str, mark: str) -> RunMark:
    return msgspec.convert((roll.removeprefix("after "), mark), RunMark)
