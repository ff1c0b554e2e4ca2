"""Assets: each can be spent once a scene (C6)."""

from pbem.game.system import Situation
from pbem.store.model.actions import Action
from pbem.store.model.scenes import Scene
from pbem.tags.mistake import Mistake


def commits_asset(scene: Scene, action: Action) -> bool:
    return bool(action.basis.spends) and not action.roll.diceless and action.id not in scene.refreshed


def check_unspent(at: Situation, action: Action, typed: str | None = None) -> None:
    """An action that has yet to roll has committed its asset too. `typed` is the name in the tag."""
    asset = action.basis.spends
    used = [(spent.actor.id, spent.asset, spent.roll) for spent in at.scene.spent]
    used += [
        (each.actor.id, each.basis.spends, each.id)
        for each in at.game.waiting
        if each.scene == at.scene.number
    ]
    if any((actor, name) == (action.actor.id, asset) and id != action.id for actor, name, id in used):
        again = f"[task {action.label or action.aim.meter}]"
        raise Mistake(
            "asset_spent",
            fix=f"[refresh {asset}]" if action.status == "rolled" else again,
            swap=(f"asset {typed}", "") if typed else None,
            name=at.game.name_of(action.actor),
            asset=asset,
        )
