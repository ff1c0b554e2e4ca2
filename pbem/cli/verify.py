"""pbem verify."""

import argparse
from collections.abc import Iterator, Sequence

from pbem.chronicle import audit
from pbem.chronicle.rolls_file import RollsFile
from pbem.cli.progress import progress_bars
from pbem.dice.checking import PublishedRoll

_NAMED = 30


def run(args: argparse.Namespace) -> int:
    file = audit.read_rolls_file(args.file)
    with progress_bars(" rolls") as progress:
        faults = list(audit.faults(file, lambda done: progress("Checking", done, len(file.rolls))))
    verdict = f"These dice do not check out: {_many(len(faults), 'fault')}."
    for line in [*(f"WRONG {fault}" for fault in faults), verdict] if faults else _report(file):
        # The file may be a stranger's, and must not steer the terminal.
        print("".join(each if each.isprintable() else "?" for each in line))
    return 1 if faults else 0


def _report(file: RollsFile) -> Iterator[str]:
    published = {seed.number for seed in file.seeds if seed.seed}
    waiting = [roll for roll in file.rolls if roll.seed not in published]
    proven = _many(len(file.rolls) - len(waiting), "roll")
    seeds = _many(len(published), "published seed")
    yield f"Nothing is wrong in {file.game}: {proven} redone from {seeds}."
    if waiting:
        yield f"Not checked yet: the dice of {_ids(waiting)}. Their sums and order agree, but their seed"
        yield "is secret until the scene ends or the referee writes [reveal]."
    if file.shown:
        yield f'Not proven: {_many(len(file.shown), "private roll")}, shown later and listed under "shown".'
        yield "Their seed is never published, since it would give away every other hidden roll."
    if file.partial:
        yield "Older rolls are left out of this file; the host's `pbem export` has them all."
    yield ""
    yield from _to_compare(file)


def _to_compare(file: RollsFile) -> Iterator[str]:
    yield "A forger could rewrite the whole file, so compare these with your own mail. Each hash came"
    yield "before its seed's first roll; each count and tally came with the seed."
    for seed in file.seeds:
        yield f"  seed {seed.number}: hash {seed.hash}"
        tally = f"tally {seed.tally}" if seed.seed else "not published yet"
        yield f"    {_many(seed.rolls, 'roll')}, {tally}"
    yield "Targets, modifiers and meters are the referee's word: compare them with the mailed results."
    for mark in ("amended", "granted", "undone"):
        if marked := [roll for roll in file.rolls if getattr(roll, mark)]:
            yield f"  {mark}: {_ids(marked)}"


def _ids(rolls: Sequence[PublishedRoll]) -> str:
    named = ", ".join(f"#{roll.id}" for roll in rolls[:_NAMED])
    return f"{named} and {len(rolls) - _NAMED} more, to #{rolls[-1].id}" if len(rolls) > _NAMED else named


def _many(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
