"""The referee refuses an action, and may yet allow it while nothing has taken its place."""

from msgspec import structs

from pbem.game.scenes import turns
from pbem.game.scenes.in_play import is_in_play
from pbem.game.update import PostUpdate, Update
from pbem.game.views.players import Remark, View, remark
from pbem.store.model.actions import Action
from pbem.store.model.scenes import Scene


def refuse(update: PostUpdate, scene: Scene, action: Action) -> None:
    if action.declaration.audience.is_shared and not (action.waits_for or action.narrated):
        update.show(action, remark("action_refused", name=action.actor.name, label=action.label))
    was_alone = not (action.waits_for or turns.team_of(scene, action.actor.id))
    again = turns.give_back(update, scene, action)
    if was_alone:
        update.record(
            structs.replace(action, status="dropped", refused_in=scene.round, ruled_by=update.author.id)
        )
    told = remark(
        "action_denied",
        name=update.game.name_of(action.actor),
        label=action.label,
        until=scene.deadline if again else None,
        private=action.declaration.audience != scene.audience,
        at_table=action.declaration.audience.is_table,
    )
    update.tell_person(action.declaration.author, told)


def invites_open_try(view: View) -> bool:
    return isinstance(view, Remark) and view.phrase == "action_denied" and bool(view.facts["at_table"])


def may_restore(update: PostUpdate, action: Action) -> bool:
    """A second referee's yes does not overturn the first one's no, nor does a yes to several requests."""
    about = update.post.about
    if (
        action.refused_in is None
        or action.ruled_by != update.author.id
        or (action.id in about and len(about) > 1)
    ):
        return False
    scene, game = update.scene(action.scene), update.game
    tries_again = action.actor.id in scene.turns or any(
        each.actor.id == action.actor.id for each in game.waiting
    )
    is_playing = action.actor.id in game.characters and is_in_play(game, scene) and not scene.sealed
    return is_playing and scene.round == action.refused_in and not tries_again


def restored(update: Update, action: Action) -> Action:
    """As it was declared, and so with the dice that it would have had."""
    if action.takes_turn:
        turns.take(update, update.scene(action.scene), action.actor.id, action.id)
    return structs.replace(action, status="waiting", refused_in=None)
