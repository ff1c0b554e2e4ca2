"""Taking a finished roll back."""

from msgspec import structs

from pbem.game.people import adjusting
from pbem.game.scenes.in_play import is_in_play
from pbem.game.tasks import amending, effects, narration, ruled_targets, waiting
from pbem.game.update import PostUpdate, Update
from pbem.game.views.players import Remark, remark
from pbem.store.model.actions import Action
from pbem.store.model.scenes import Scene
from pbem.tags.commands import Undo
from pbem.tags.mistake import Mistake


def undo(update: PostUpdate, command: Undo) -> None:
    if adjustment := adjusting.find(update, command.id):
        adjusting.undo(update, adjustment)
        return
    if waiting.find(update.game, command.id):
        raise Mistake("not_rolled_yet", fix=f"[rule {command.id}, no]", id=command.id)
    action = amending.find_action(update, command.id)
    if action.status != "rolled":
        say_not_standing(update, action)
        return
    scene = update.scene(action.scene)
    amending.name_dependants(update, scene, action)
    team = amending.team_of(update, action)  # one shift resulted, so a team's rolls go together
    for each in team:
        _take_back(update, scene, each)
    scene.picks = [ids for ids in scene.picks if action.id not in ids]
    amending.judge_again(update, scene, action, team)
    ruled_targets.say_it_stays(update, scene, action, None)


def say_not_standing(update: PostUpdate, action: Action) -> None:
    update.answer(
        remark("not_standing", id=action.id, status="undone" if action.status == "undone" else "unrolled")
    )


def _take_back(update: Update, scene: Scene, action: Action) -> None:
    undone = effects.apply(
        update, scene, structs.replace(action, status="undone"), effects.retract(scene, action)
    )
    update.record(
        undone.with_roll(shifts=tuple(structs.replace(each, moved=0) for each in action.roll.shifts))
    )
    turn = action.id in scene.turns.values() and is_in_play(update.game, scene)
    scene.turns = {character: id for character, id in scene.turns.items() if id != action.id}
    for ids in (scene.rolls, scene.unnetted, scene.refreshed):
        if action.id in ids:
            ids.remove(action.id)
    _recall_side(update, scene, action)
    narration.waive(update.game, action)
    update.allow_action_again(action)
    _stands_no_longer(update, action)
    _announce(update, action, turn)


def _stands_no_longer(update: Update, action: Action) -> None:
    """An earlier tag of this post may have named it as a later roll that stands."""
    for notice in list(update.notices):
        view = notice.view
        if isinstance(view, Remark) and view.phrase == "dependants" and action.id in view.facts["ids"]:
            view.facts["ids"].remove(action.id)
            if not (view.facts["ids"] or view.facts["rounds"]):
                update.notices.remove(notice)


def _as_players_saw_it(action: Action) -> dict[str, object]:
    """What tells a roll with no number from others like it."""
    seen = {} if action.basis.npc_numbers else {"dice": action.result.dice, "total": action.result.total}
    return {"at": action.roll.at, "outcome": action.result.outcome, "dice": (), "total": ""} | seen


def _announce(update: Update, action: Action, turn: bool) -> None:
    facts = {"name": action.actor.name, "label": action.label, "turn": turn, "id": action.id, "was": None}
    seen = facts if action.is_open else facts | {"id": "", "was": _as_players_saw_it(action)}
    if action.outcome_audience.covers(action.declaration.audience):
        update.show(action, remark("undone", **seen))
    for conversation in action.roll.shown_in:
        update.tell_in(conversation, remark("undone", **seen | {"turn": False}))
    if not action.is_open:
        update.tell_referees(remark("undone", **facts))


def _recall_side(update: Update, scene: Scene, action: Action) -> None:
    """A character is on the side for which they last rolled in the open."""
    meter = scene.meters.get(action.aim.meter)
    if meter and meter.allegiance.pop(action.actor.id, None):
        for other in map(update.rolled, scene.rolls):
            if (other.actor.id, other.aim.meter) == (action.actor.id, meter.name) and other.is_overt:
                meter.allegiance[action.actor.id] = other.aim.direction
