"""Which seed a roll uses, and publishing the public one."""

import hmac
import re

from pbem.dice.derivation import Dice, declaration_hash, seed_hash, tally
from pbem.game.update import Update
from pbem.game.views.players import Seed
from pbem.store.model.actions import Action
from pbem.store.model.game import Game
from pbem.store.model.scenes import Scene
from pbem.store.model.seeds import PublishedSeed, Seeds

_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]++@[\w-]++(?:\.[\w-]++)++")


def public_seed(seeds: Seeds, serial: int) -> bytes:
    return hmac.digest(seeds.root, str(serial).encode(), "sha256")


def present_hash(seeds: Seeds) -> str:
    return seed_hash(public_seed(seeds, seeds.serial))


def derived_dice(seed: bytes, action: Action) -> Dice:
    """The dice of real play."""
    return Dice(seed, declaration_hash(action.declaration.mail), action.declaration.place)


def seeds_of(game: Game, scene: Scene) -> Seeds:
    return scene.seeds or game.seeds


def dice_for(update: Update, scene: Scene, action: Action) -> Dice:
    game = update.game
    seed = public_seed(seeds_of(game, scene), action.roll.seed) if action.is_overt else game.seeds.hidden
    return update.context.dice(seed, action)


def without_addresses(text: str) -> str:
    return _ADDRESS.sub("[address]", text) if "@" in text else text


def tallied(action: Action) -> dict[str, str]:
    """What the tally holds of a roll, in order: all that no amendment can change, fit to be published."""
    declaration = action.declaration
    handfuls = declaration.formula.handfuls if declaration.formula else ()
    formula = "".join(f"{'-' if each.sign < 0 else '+'}{each}" for each in handfuls)
    return {
        "id": action.roll.checked_as or action.id,
        "declaration": declaration_hash(declaration.mail),
        "place": declaration.place,
        "kind": declaration.kind,
        "formula": formula.removeprefix("+"),
        "character": without_addresses(action.actor.name),
        "label": without_addresses(action.label),
    }


def bind(seeds: Seeds, action: Action) -> Action:
    """Bind a roll that its whole scene sees to the seed in force as its dice fall."""
    if not action.is_overt:
        return action
    seeds.rolls += 1
    # In a side scene its number is a hidden one, which would count the others.
    checked_as = "" if action.is_open else f"{present_hash(seeds)[:6]}-{seeds.rolls}"
    action = action.with_roll(seed=seeds.serial, checked_as=checked_as)
    seeds.tally = tally(seeds.tally or present_hash(seeds), *tallied(action).values())
    return action


def reveal(update: Update, scene: Scene, next_serial: int = 0, last: bool = False) -> None:
    """Publish the scene's seed to its audience and retire it, in one step."""
    seeds = seeds_of(update.game, scene)
    seed = public_seed(seeds, seeds.serial).hex()
    update.keep(
        published := PublishedSeed(seeds.serial, seed, seeds.rolls, seeds.tally, scene.audience, update.now)
    )
    seeds.serial, seeds.rolls, seeds.tally = max(next_serial, seeds.serial + 1), 0, ""
    if published.rolls or not last:
        side = bool(scene.audience.scene)
        update.tell_scene(
            scene, Seed(seed, published.rolls, published.tally, present_hash(seeds), side, last)
        )


def announce(update: Update, scene: Scene) -> None:
    """The hash of the seed in force, for a scene that was over."""
    update.tell_scene(scene, Seed("", 0, "", present_hash(seeds_of(update.game, scene))))
