"""Checking a whole rolls.json: its seeds, its tallies and each roll."""

from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

import msgspec

from pbem.chronicle import roll_check
from pbem.chronicle.rolls_file import RollsFile, Seed
from pbem.dice.checking import PublishedRoll
from pbem.dice.derivation import seed_hash, tally
from pbem.errors import Fault, UsageError
from pbem.store.model.actions import FREE_ROLL


def read_rolls_file(path: Path) -> RollsFile:
    try:
        file = msgspec.json.decode(path.read_text("utf-8-sig"), type=RollsFile)
        _check_kinds(file)
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Fault(
            f"{path} is not a sound rolls.json ({error}); get one from [history] or `pbem export`."
        ) from error
    return file


def _check_kinds(file: RollsFile) -> None:
    if unknown := {roll.kind for roll in file.rolls} - {FREE_ROLL, *roll_check.checkers()}:
        raise msgspec.ValidationError(f"no rule system has the kind of roll {min(unknown)[:40]!r}")


def faults(file: RollsFile, progress: Callable[[int], None] = lambda done: None) -> Iterator[str]:
    """A sentence for each thing that is wrong."""
    secrets, checkers = {seed.number: _proven(seed) for seed in file.seeds}, roll_check.checkers()
    sequence = _Sequence(file)
    for done, roll in enumerate(file.rolls, 1):
        found = roll_check.faults(roll, secrets.get(roll.seed), checkers.get(roll.kind))
        if found := found + sequence.add(roll):
            yield f"#{roll.id} {', '.join(filter(None, (roll.character, roll.label)))}: {'; '.join(found)}."
        progress(done)
    yield from _of_seeds(file, sequence.tallies)


class _Sequence:
    """Whether each roll stands in its place among those before it."""

    def __init__(self, file: RollsFile) -> None:
        self.tallies = {seed.number: seed.hash for seed in file.seeds}
        self._game, self._seeds, self._latest_seed = file.game, set(self.tallies), 0
        self._ids: set[str] = set()

    def add(self, roll: PublishedRoll) -> list[str]:
        found = []
        if roll.seed not in self._seeds:
            found.append(f"the file has no seed {roll.seed}")
        elif roll.tally != tally(self.tallies[roll.seed], *_tallied(roll)):
            found.append("it breaks the tally: it was changed, added or moved, or the roll before it is gone")
        if roll.seed < self._latest_seed:
            found.append("it stands after a roll of a later seed")
        if roll.id in self._ids:
            found.append("its number is used twice")
        if roll.game != self._game:
            found.append("it is from another game")
        self.tallies[roll.seed], self._latest_seed = roll.tally, roll.seed
        self._ids.add(roll.id)
        return found


def _tallied(roll: PublishedRoll) -> tuple[str, ...]:
    return roll.id, roll.declaration, roll.place, roll.kind, roll.formula, roll.character, roll.label


def _proven(seed: Seed) -> bytes | None:
    secret = bytes.fromhex(seed.seed or "")
    return secret if secret and seed_hash(secret) == seed.hash else None


def _of_seeds(file: RollsFile, tallies: dict[int, str]) -> Iterator[str]:
    counts = Counter(roll.seed for roll in file.rolls)
    last = {roll.seed: roll.id for roll in file.rolls}
    for place, seed in enumerate(file.seeds, 1):
        name = f"Seed {seed.number}"
        yield from _of_seed(seed, place, retired=place < len(file.seeds))
        if counts[seed.number] != seed.rolls:
            yield f"{name}'s count of rolls is {seed.rolls}, but the file has {counts[seed.number]}."
        if tallies[seed.number] != seed.tally:
            after = f" after #{last[seed.number]}" if seed.number in last else ""
            yield f"{name} has a tally that its rolls do not reach: a roll is missing or out of place{after}."
    if file.seeds[-1].seed if file.seeds else not file.partial:
        yield "The seed that is still in use is missing, with any rolls under it."


def _of_seed(seed: Seed, place: int, retired: bool) -> Iterator[str]:
    if seed.number != place:
        yield f"Seed {seed.number} stands where seed {place} should."
    if seed.seed and not _proven(seed):
        yield f"Seed {seed.number} does not match its hash, so none of its rolls is proven."
    if retired and not seed.seed:
        yield f"Seed {seed.number} is withheld, though it has been retired."
