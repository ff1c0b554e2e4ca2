"""From the journal's open rolls and published seeds to rolls.json."""

from collections.abc import Iterable

import msgspec

from pbem.chronicle.log import has_rolled, record
from pbem.chronicle.rolls_file import RollsFile, Seed
from pbem.dice.checking import Checker, PublishedRoll
from pbem.dice.derivation import seed_hash, tally
from pbem.game.seeds import present_hash, tallied
from pbem.store.model.actions import Action, ActionRecord
from pbem.store.model.game import Game
from pbem.store.model.people import Person
from pbem.store.model.seeds import PublishedSeed, Seeds
from pbem.systems import system_named

DiceEntry = ActionRecord | PublishedSeed


def belongs(game: Game, reader: Person | None, entry: DiceEntry) -> bool:
    """In a reader's rolls.json. None is the public."""
    if isinstance(entry, PublishedSeed):
        return game.may_read(reader, entry.audience, entry.at)  # an unused one too, whose hash was announced
    action = entry.action
    if action.is_overt:
        audiences = [action.working_audience]
    else:
        audiences = (
            []
            if action.basis.npc_numbers or action.narrated
            else [each.audience for each in action.roll.shown_in]
        )
    return has_rolled(action) and any(game.may_read(reader, each, action.roll.at) for each in audiences)


class PublicRolls:
    """Each checkable roll as it now stands, in the order that the dice fell, and each shown private one."""

    def __init__(self, entries: Iterable[DiceEntry] = ()) -> None:
        self.actions: dict[str, Action] = {}
        self._shown: dict[str, Action] = {}
        self._published: list[PublishedSeed] = []
        for entry in entries:
            self.add(entry)

    def add(self, entry: DiceEntry) -> None:
        if isinstance(entry, PublishedSeed):
            self._published.append(entry)
        else:
            (self.actions if entry.action.is_overt else self._shown)[entry.action.id] = entry.action

    def as_file(self, name: str, game: Game, partial: bool = False) -> RollsFile:
        """If `partial`, the oldest entries were not read, and a seed that lacks any roll is left out.

        A side scene's rolls are in it once their seed is published.
        """
        checker = system_named(game.rules).checker
        under: dict[tuple[int, int], list[Action]] = {}
        for action in self.actions.values():
            under.setdefault((action.working_audience.scene, action.roll.seed), []).append(action)
        seeds: list[Seed] = []
        rolls: list[PublishedRoll] = []
        every_seed: list[tuple[int, PublishedSeed | Seeds]] = [
            (each.audience.scene, each) for each in self._published
        ]
        for scene, kept in (*every_seed, (0, game.seeds)):
            seed = _seed(kept, number=len(seeds) + 1)
            running, found = seed.hash, []
            for action in under.get((scene, kept.serial), ()):
                found.append(_roll(name, action, checker, seed.number, running))
                running = found[-1].tally
            if not partial or running == seed.tally or (seeds and kept is game.seeds):
                seeds.append(seed)
                rolls += found
        shown = [_as_shown(name, action) for action in self._shown.values()]
        return RollsFile(format=1, game=name, partial=partial, shown=shown, seeds=seeds, rolls=rolls)


def _as_shown(game: str, action: Action) -> dict[str, object]:
    """Its number would count the hidden rolls, and its meter may be another scene's."""
    return {key: value for key, value in record(game, action).items() if key not in ("game", "id", "meter")}


def _seed(kept: PublishedSeed | Seeds, number: int) -> Seed:
    """Its count and tally are those kept as the dice fell, so that a roll lost since then shows."""
    if isinstance(kept, PublishedSeed):
        hash, secret = seed_hash(bytes.fromhex(kept.seed)), kept.seed
    else:
        hash, secret = present_hash(kept), None
    return Seed(number=number, hash=hash, seed=secret, rolls=kept.rolls, tally=kept.tally or hash)


def _roll(game: str, action: Action, checker: Checker, seed: int, before: str) -> PublishedRoll:
    facts = tallied(action)
    fields = record(game, action) | facts | checker.published(action)
    fields |= {
        "seed": seed,
        "tally": tally(before, *facts.values()),
        "counts": action.roll.counts,
        "granted": bool(action.terms.granted),
        "amended": action.roll.amended,
    }
    return msgspec.convert(fields, PublishedRoll)
