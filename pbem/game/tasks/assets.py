"""Assets: each can be spent once a scene (C6)."""

import re

from pbem.game.system import Situation
from pbem.store.model.actions import Action
from pbem.store.model.scenes import Scene
from pbem.tags.mistake import Mistake, Offer
from pbem.tags.names import matches, nearest

_BETWEEN_CLAUSES = re.compile(r"(?i)([,;] ?(?:(?:and|using) )?| (?:and|&|\+|using|with) | (?=asset\b))")
_LEAD = re.compile(r"(?i)^(?:(?:and|using|use|with|asset|my|his|her|their|the|an?)[ :]+)+")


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
        facts = {"name": at.game.name_of(action.actor), "asset": asset}
        if action.status == "waiting" and not action.ruling:
            raise _Spent("asset_spent", "", None, "", **facts)
        raise Mistake("asset_spent", f"[refresh {asset}]", (f"asset {typed}", "") if typed else None, **facts)


class _Spent(Offer):
    """It offers the same tag without the asset, however that was written."""

    def correct(self, tag: str) -> str:
        parts = _BETWEEN_CLAUSES.split(tag[:-1])  # clauses, with what parts them at the odd places
        for n in range(len(parts) - 1, 1, -2):
            if _names(parts[n], str(self.facts["asset"])):
                goes_on = "".join(parts[n + 1 : n + 2]).strip() in ("and", "&", "+")
                start = n if goes_on else n - 1
                return "".join((*parts[:start], *parts[start + 2 :], "]"))
        return ""


def _names(clause: str, asset: str) -> bool:
    typed = _LEAD.sub("", clause.strip())
    return bool(matches(typed, (asset, *asset.split())) or nearest(typed, (asset,)))
