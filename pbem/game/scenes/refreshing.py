"""Giving a spent asset back."""

from pbem.game.people import roster
from pbem.game.update import Update
from pbem.game.views.players import remark
from pbem.store.model.scenes import Scene
from pbem.tags.commands import Refresh
from pbem.tags.mistake import Mistake
from pbem.tags.names import require


def refresh(update: Update, scene: Scene, command: Refresh) -> None:
    game = update.game
    owner = command.who and require(command.who, roster.by_name(game.characters.values()), "character")
    spent = [each for each in scene.spent if owner in ("", game.name_of(each.actor))]
    asset = require(command.asset, dict.fromkeys(each.asset for each in spent), "spent asset")
    first, *others = (each for each in spent if each.asset == asset)
    name = game.name_of(first.actor)
    if others:
        raise Mistake(
            "as_whom", swap=("", f"for {name}"), names=[name, *(game.name_of(each.actor) for each in others)]
        )
    scene.spent.remove(first)
    scene.refreshed.append(first.roll)
    told = remark("refreshed", name=name, asset=asset)
    if first.audience.covers(scene.audience):
        update.tell_scene(scene, told)
    else:
        update.tell_referees(told)
        update.tell_person(update.rolled(first.roll).declaration.author, told)
