"""Playing one post: every tag is rehearsed on a copy of the game before any of them rolls."""

from collections.abc import Callable

from msgspec import structs

from pbem.dice.derivation import StandInDice
from pbem.game import pausing
from pbem.game.obeying import obey
from pbem.game.people import welcomes
from pbem.game.rulings import requests
from pbem.game.scenes import (
    free_turns,
    rounds,
    sealing,
    side_scenes,
    turns,
)
from pbem.game.scenes.board import put_boards_last, show_board
from pbem.game.scenes.choosing import scene_of
from pbem.game.scenes.in_play import scene_called
from pbem.game.tasks import (
    rolling,
    waiting,
)
from pbem.game.update import Context, Posting, PostUpdate, Update
from pbem.game.views.players import remark
from pbem.store.model.conversations import Conversation
from pbem.store.model.game import Game
from pbem.store.model.rulings import AskRuling
from pbem.tags import commands as c
from pbem.tags.mistake import Mistake
from pbem.tags.post import FaultyTag

_STAND_IN = StandInDice(b"", "", "")


def rehearse(
    game: Game, context: Context, now: float, post: Posting, orders: list[c.Order]
) -> dict[int, FaultyTag]:
    """What is wrong with each order that is wrong, by its position."""
    return _run(_on_a_copy(game, context, now, post), orders)


def terms_as_ruled(
    game: Game, context: Context, now: float, post: Posting, orders: list[c.Order]
) -> list[tuple[str, str, bool]]:
    """Of each action whose terms these orders change: its number and actor, its terms, and if it rolled."""
    rules = (each.command for each in orders if isinstance(each.command, c.Rule))
    ids = [
        each.id
        for each in rules
        if each.terms.said() and not (each.denied or each.terms.granted or each.terms.fails)
    ]
    if not ids:
        return []
    _run(update := _on_a_copy(game, context, now, post), orders)
    ruled = filter(None, (update.game.ready.get(id) or update.action(id) for id in ids))
    return [
        (
            f"{each.id} ({each.actor.name})",
            update.system.words.write_terms(each.terms),
            each.status == "rolled" and not waiting.find(game, each.id),
        )
        for each in ruled
    ]


def _on_a_copy(game: Game, context: Context, now: float, post: Posting) -> PostUpdate:
    copy, context = game.copy(), structs.replace(context, dice=lambda seed, action: _STAND_IN)
    return PostUpdate(copy, context, now, structs.replace(post, author=copy.people[post.author.id]))


def play(update: PostUpdate, orders: list[c.Order]) -> None:
    # What is refused now was made impossible by this post's own dice, so the rest stands.
    for faulty in _run(update, orders).values():
        update.answer(remark("left_unrolled", tag=faulty.tag))
        update.answer(remark(faulty.mistake.phrase, **faulty.mistake.facts))
    free_turns.count_post(update, orders)
    _advance(update)
    _say_what_is_queued(update)
    sealing.send_receipts(update)
    _conclude(update, None if update.by_referee else update.post.pose)
    if orders and update.by_referee:
        _say_what_is_ruled(update)


def finish(update: Update) -> None:
    """After a change that no post made."""
    _advance(update)
    _conclude(update, None)


def _advance(update: Update) -> None:
    side_scenes.follow_players(update)
    for scene in list(update.game.scenes.values()):
        rounds.advance(update, scene)
    for scene in update.game.scenes.values():
        rounds.say_what_holds_the_round(update, scene)
        free_turns.advance(update, scene)


def _say_what_is_queued(update: PostUpdate) -> None:
    """A shared mail says it of an action that others see."""
    for declared in update.declared:
        action = update.game.ready.get(declared.id)
        if action and not (action.waits_for or action.declaration.audience.is_shared):
            team = bool(turns.team_of(update.scene(action.scene), action.actor.id))
            update.answer(remark("action_queued", name=action.actor.name, label=action.label, team=team))


def _say_what_is_ruled(update: PostUpdate) -> None:
    """No result shows the referee that such a ruling was taken."""
    queued = waiting.queued(update.game)
    ruled = [each for each in queued if (each.ruled_by, each.ruled_at) == (update.author.id, update.now)]
    if named := ruled if update.notices else queued:
        update.answer(remark("ruling_queued", ids=[each.id for each in named]))


def _conclude(update: Update, pose: str | None) -> None:
    for scene in update.game.scenes.values():
        if scene.number in update.boards_changed and scene.round:
            show_board(update, scene)
    put_boards_last(update)
    requests.send_requests(update, pose)
    welcomes.welcome_newcomers(update)


def _run(update: PostUpdate, orders: list[c.Order]) -> dict[int, FaultyTag]:
    """A fault that is no order's has the position past the last."""
    faulty: dict[int, FaultyTag] = {}
    update.question, update.acts = _question_in(orders), acts(orders)

    def attempt(n: int, step: Callable[[PostUpdate, c.Order], None]) -> None:
        try:
            step(update, orders[n])
        except Mistake as mistake:
            faulty[n] = FaultyTag(orders[n].tag, mistake, orders[n].block, orders[n].scene)
            update.allow_again(update.author.id, orders[n].passages)

    early = _settling_the_cast(orders)
    for n in early:
        attempt(n, _cast if isinstance(orders[n].command, c.OpenScene) else _carry_out)
    _find_scenes_posted_in(update)
    for n, order in enumerate(orders):
        if n not in early:
            attempt(n, _cast)
        if n not in faulty and (n not in early or isinstance(order.command, c.OpenScene)):
            attempt(n, _carry_out)
    if orders and len(orders) - 1 not in faulty:
        attempt(len(orders) - 1, lambda update, _: _ask_what_no_task_carries(update))
    return faulty | dict(enumerate(_find_scenes_posted_in(update), len(orders)))


def _question_in(orders: list[c.Order]) -> str:
    return " ".join(order.command.question for order in orders if isinstance(order.command, c.Ask))


def acts(orders: list[c.Order]) -> bool:
    """Whether a post has a tag that would take a turn."""
    commands = (order.command for order in orders)
    return any(
        isinstance(each, c.Pass) or getattr(each, "verb", "") in ("task", "retry") for each in commands
    )


def _settling_the_cast(orders: list[c.Order]) -> list[int]:
    """A side scene's members are settled first, so that no word of this post reaches one who is removed."""
    commands = [order.command for order in orders]
    casts = [n for n, command in enumerate(commands) if isinstance(command, c.OpenScene) and command.casts]
    if not casts or any(isinstance(command, c.EndScene) for command in commands):
        return []
    return [n for n, command in enumerate(commands) if isinstance(command, c.WriteSheet | c.Invite)] + casts


def _cast(update: PostUpdate, order: c.Order) -> None:
    if isinstance(order.command, c.OpenScene) and order.command.casts:
        side_scenes.cast(update, order.command)


def _carry_out(update: PostUpdate, order: c.Order) -> None:
    pausing.refuse_if_stopped(update, order.command)
    if not isinstance(order.command, c.Rule):  # rulings of one reply roll in the order declared
        rolling.roll_ready(update)
    obey(update, scene_of(update, order), order)


def _find_scenes_posted_in(update: PostUpdate) -> list[FaultyTag]:
    """Gives the blocks whose scene is not known."""
    unknown = []
    for name in update.post.posted_to:
        try:
            if name not in update.posted_in:
                scene = scene_called(update.game, update.author, name)
                update.posted_in[name] = Conversation(scene.audience, scene.thread)
        except Mistake as mistake:
            unknown.append(FaultyTag(f"[post {name}] … [/post]", mistake))
    return unknown


def _ask_what_no_task_carries(update: PostUpdate) -> None:
    if update.question and not any(each.takes_turn for each in update.declared):
        requests.file(update, lambda id: AskRuling(id, update.author.id, update.keep_text(update.question)))
        update.answer(remark("question_waits"))
