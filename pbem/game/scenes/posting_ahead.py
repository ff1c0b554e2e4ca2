"""Actions that are posted ahead, for the next round."""

from math import inf

from msgspec import structs

from pbem.game.scenes import teams, turns
from pbem.game.tasks import referring, set_tasks, waiting
from pbem.game.update import PostUpdate, Update
from pbem.game.views.players import remark
from pbem.store.model.actions import Action
from pbem.store.model.game import Game
from pbem.store.model.scenes import Scene
from pbem.tags.mistake import Mistake


def posted(game: Game, scene: Scene) -> list[Action]:
    found = (each for each in waiting.in_scene(game, scene) if each.waits_for == "round")
    return sorted(found, key=lambda each: each.serial)


def round_has_come(update: PostUpdate, scene: Scene) -> bool:
    """The post stands in for one that was sent back in the round before, so its "next round" is this one."""
    answered = update.post.answers
    written = min(update.post.arrived, answered.at if answered and answered.questions else inf)
    own = update.game.characters_of(update.author.id)
    return (
        written < scene.round_opened and scene.round > 1 and not any(each.id in scene.turns for each in own)
    )


def make_way(update: PostUpdate, scene: Scene, action: Action) -> None:
    """A character has one action posted ahead, and a second replaces it."""
    if not scene.round or not action.takes_turn:
        raise Mistake("no_next_round", swap=("next round", ""), rounds=bool(scene.round))
    for earlier in posted(update.game, scene):
        if earlier.actor.id == action.actor.id:
            if earlier.declaration.mail == update.post.id:
                raise Mistake("two_actions", name=action.actor.name)
            turns.withdraw(update, scene, earlier)


def announce(update: PostUpdate, scene: Scene, action: Action) -> None:
    facts = {"round": scene.round + 1, "awaited": action.actor.id not in scene.turns}
    update.show(action, remark("posted_ahead", name=action.actor.name, label=action.label, **facts))


def take_up(update: Update, scene: Scene) -> bool:
    """As a round opens. True if there were any."""
    actions = posted(update.game, scene)
    for each in actions:
        action = each if scene.sealed else referring.numbered(update, scene, each)
        try:
            _take_up(update, scene, structs.replace(action, waits_for="sheet" if scene.sealed else ""))
        except Mistake as mistake:
            referring.lapse_for(update, scene, action, mistake)
    return bool(actions)


def _take_up(update: Update, scene: Scene, action: Action) -> None:
    """It ends no absence: posting ahead is what people do before they go away."""
    action = referring.as_things_stand(update, scene, action)
    scene.turns[action.actor.id] = action.id
    if scene.sealed:
        update.game.ready[action.id] = action
    else:
        set_tasks.list_on_use(update.game, action)
        referring.refer_or_ready(update, scene, teams.enlist(update, scene, action))
