"""Opening, ending and, after an undo, reopening scenes."""

from msgspec import structs

from pbem.game import seeds
from pbem.game.scenes import hidden_meters, sealing, turns
from pbem.game.scenes.board import show_board, time_taken
from pbem.game.scenes.in_play import is_in_play, same_name
from pbem.game.tasks import effects, waiting
from pbem.game.update import PostUpdate, Update
from pbem.game.views.players import remark
from pbem.store.model.conversations import Conversation
from pbem.store.model.scenes import Ending, Meter, PastScene, Scene
from pbem.tags.commands import OpenScene
from pbem.tags.mistake import Mistake
from pbem.tags.names import fold

_ENDED_KEPT = 200


def open_scene(update: PostUpdate, scene: Scene, command: OpenScene) -> None:
    update.side_scene = scene.audience.scene
    if scene.audience.scene:
        _change_side_scene(update, scene, command)
    elif command.apart:
        names = [each.name for each in update.game.side_scenes]
        raise Mistake("no_such_scene", typed=command.name, names=names)
    elif scene.name and fold(scene.name) == fold(command.name):
        _continue(update, scene, command)
    else:
        _open_at_table(update, scene, command)


def _open_at_table(update: PostUpdate, scene: Scene, command: OpenScene) -> None:
    outdated = _subject_names_last_scene(update, scene)
    if scene.round == 1 and not scene.name and not scene.turns:  # its meters came before the [scene] tag
        scene.spent, scene.time = [], []
        _restart_round(update, scene, command.deadline)
    else:
        scene = _begin_next(update, scene)
    scene.name, scene.round_length = command.name, command.deadline
    if (outdated or update.post.conversation.audience != scene.audience) and not scene.thread.reply_to:
        update.start_thread(scene, command.name)
        if outdated:
            update.post = structs.replace(
                update.post, conversation=Conversation(scene.audience, scene.thread)
            )
    update.tell_scene(scene, remark("scene_opens", name=command.name))


def _subject_names_last_scene(update: PostUpdate, scene: Scene) -> bool:
    """Whether the post is a reply in the thread that we began for the scene before."""
    conversation = update.post.conversation
    if conversation.audience != scene.audience or not conversation.thread.references:
        return False
    past = update.context.archive.find(f"scene {scene.follows}", PastScene)
    names = [each.name for each in update.opening_scenes if each.audience == scene.audience]
    names += [past.scene.name] if past else []
    return any(conversation.thread.subject.endswith(f": {name}") for name in names if name)


def _begin_next(update: PostUpdate, scene: Scene) -> Scene:
    """Hidden meters and initiative that came before the [scene] tag are the new scene's."""
    before = end(update, scene) if _has_begun(scene) else scene
    following = _follow(update, before)
    following.hidden_meters, before.hidden_meters = before.hidden_meters, {}
    if any(each.scene == scene.number and each.label == "initiative" for each in update.declared):
        following.order = scene.order
    return following


def _change_side_scene(update: PostUpdate, scene: Scene, command: OpenScene) -> None:
    scene.apart |= command.apart
    if command.apart and not command.casts:
        names = [each.name for each in turns.cast(update.game, scene)]
        update.tell_referees(remark("scene_apart", name=scene.name, names=names))
    if not (command.casts or command.apart) or command.deadline not in (None, scene.round_length):
        _continue(update, scene, command)


def _has_begun(scene: Scene) -> bool:
    return bool(scene.name or scene.round)


def _continue(update: PostUpdate, scene: Scene, command: OpenScene) -> None:
    scene.round_length = command.deadline or scene.round_length
    if scene.round:
        _restart_round(update, scene, scene.round_length)
    update.announce(scene, remark("scene_continues", name=scene.name))


def _restart_round(update: Update, scene: Scene, length: float | None) -> None:
    scene.round_length = length
    turns.start_clock(update, scene)
    update.boards_changed.add(scene.number)


def _follow(update: Update, past: Scene) -> Scene:
    """The nameless scene that comes after."""
    game = update.game
    game.counters.scenes += 1
    scene = Scene(
        game.counters.scenes, "", past.audience, follows=past.number, former_meters=tuple(past.meters)
    )
    update.replace_scene(past, scene)
    game.runs = [run for run in game.runs if run.key.task]
    waiting.move(game, past, scene)
    return scene


def end_scene(update: Update, scene: Scene) -> None:
    if _has_begun(scene) or scene.spent or scene.order or _open_time(update, scene):
        end(update, scene)
    else:
        seeds.reveal(update, scene)


def end(update: Update, scene: Scene) -> Scene:
    """Gives the scene that follows."""
    if not scene.ending:
        scene.ending, scene.closed = "ended", True
    for action in waiting.in_scene(update.game, scene):
        if action.aim.meter or action.waits_for:
            turns.withdraw(update, scene, action)
            late = remark("action_too_late", name=update.game.name_of(action.actor), label=action.label)
            turns.say_it_will_not_roll(update, action, late)
    if scene.sealed_posts:
        sealing.release(update, scene, every_round=True)
    scene.teams = []
    _announce_ending(update, scene)
    seeds.reveal(update, scene, last=bool(scene.audience.scene))
    return _rejoin_table(update, scene) if scene.audience.scene else _follow(update, scene)


def _rejoin_table(update: Update, scene: Scene) -> Scene:
    """What still waits in a side scene stays among its people."""
    game = update.game
    update.take_out_of_play(scene)
    ended = [
        *(each for each in game.ended_side_scenes.items() if each[0] != scene.name),
        (scene.name, scene.number),
    ]
    game.ended_side_scenes = dict(ended[-_ENDED_KEPT:])
    for action in waiting.in_scene(game, scene):
        waiting.replace(
            game, action.with_declaration(audience=structs.replace(action.declaration.audience, scene=0))
        )
    waiting.move(game, scene, game.table_scene)
    return game.table_scene


def _open_time(update: Update, scene: Scene) -> dict[str, float]:
    return time_taken(update.game, scene, lambda audience: audience.covers(scene.audience))


def _announce_ending(update: Update, scene: Scene) -> None:
    meter = scene.meters.get(scene.decided_by)
    side = meter.sides[meter.gauge.value < 0] if meter and meter.sides else scene.ahead
    time = _open_time(update, scene)
    update.tell_scene(
        scene,
        remark(
            "scene_ends",
            name=scene.name,
            how=scene.ending,
            meter=scene.decided_by,
            side=side,
            time=time,
            ahead=scene.ahead,
            is_side_scene=bool(scene.audience.scene),
        ),
    )
    if scene.meters:
        show_board(update, scene)


def _deciding(scene: Scene) -> tuple[Ending, str, str] | None:
    """How the scene ends, by which meter and with which side ahead, if it does. A win comes first (C12)."""
    meters = scene.all_meters.values()
    deciding = [each for each in meters if each.gauge.won or each.gauge.lost]
    if not deciding:
        return None
    meter = max(deciding, key=lambda each: each.gauge.won)
    contests = [each for each in scene.meters.values() if each.sides]
    if meter.gauge.kind == "timer" and contests:
        return _on_time(meter, contests[0])
    return "won" if meter.gauge.won else "lost", meter.name, ""


def _on_time(timer: Meter, contest: Meter) -> tuple[Ending, str, str]:
    lead = contest.gauge.value + contest.surplus + contest.pending
    return ("won", timer.name, contest.sides[lead < 0]) if lead else ("drawn", timer.name, "")


def judge(update: Update, scene: Scene) -> bool:
    """Judge win and loss. True if that changed anything, which the scene's audience has then been told."""
    verdict, was = _deciding(scene), (scene.ending, scene.decided_by, scene.ahead)
    if verdict == was or (not verdict and scene.ending in ("", "ended")):
        return False
    scene.ending, scene.decided_by, scene.ahead = verdict or ("ended", "", "")
    _show_cause(update, scene)
    if is_in_play(update.game, scene):
        end(update, scene)
        return True
    present = update.game.table_scene
    scene.thread = scene.thread if scene.audience.scene else present.thread
    if verdict:
        _announce_ending(update, scene)
    else:
        _undecide(update, scene, present)
    return True


def _show_cause(update: Update, scene: Scene) -> None:
    """The last board has whatever decided the scene."""
    if hidden := scene.hidden_meters.get(scene.decided_by):
        hidden_meters.put_on_board(update, scene, hidden)
    if scene.ahead or scene.ending == "drawn":
        effects.net_balances(scene)


def _is_overtaken(update: Update, scene: Scene, present: Scene) -> bool:
    if scene.audience.scene:
        return any(same_name(each.name, scene.name) for each in update.game.scenes.values())
    return present.follows != scene.number or _has_begun(present)


def _undecide(update: Update, scene: Scene, present: Scene) -> None:
    if scene.closed or _is_overtaken(update, scene, present):
        update.tell_scene(scene, remark("scene_undecided", name=scene.name))
    else:
        scene.ending = ""
        if scene.audience.scene:
            update.put_in_play(scene)
        else:
            update.replace_scene(present, scene)
            waiting.move(update.game, present, scene)
        turns.start_clock(update, scene)
        update.tell_scene(scene, remark("scene_reopens", name=scene.name))
        if scene.audience.scene:
            seeds.announce(update, scene)
    show_board(update, scene)
