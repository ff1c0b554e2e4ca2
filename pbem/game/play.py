"""Playing one post: every tag is rehearsed on a copy of the game before any of them rolls."""

from collections.abc import Callable
from typing import assert_never

from msgspec import structs

from pbem.dice.derivation import StandInDice
from pbem.game import house_rules, pausing, seeds, status, topics
from pbem.game.people import adjusting, inviting, joining, roster, sheets, welcomes
from pbem.game.rulings import requests, second_answers, settling, telling
from pbem.game.scenes import (
    free_turns,
    initiative,
    meters,
    opening,
    passing,
    refreshing,
    rounds,
    sealing,
    side_scenes,
    turns,
)
from pbem.game.scenes.board import put_boards_last, show_board
from pbem.game.scenes.choosing import scene_of
from pbem.game.scenes.in_play import scene_called, scene_for
from pbem.game.tasks import (
    amending,
    changing,
    declaring,
    narration,
    odds,
    private_results,
    rolling,
    set_tasks,
    undoing,
)
from pbem.game.update import Context, Posting, PostUpdate, Update
from pbem.game.views.players import remark
from pbem.store.model.conversations import Conversation
from pbem.store.model.game import Game
from pbem.store.model.people import Person, Role
from pbem.store.model.rulings import AskRuling
from pbem.store.model.scenes import Scene
from pbem.tags import commands as c
from pbem.tags.mistake import Mistake
from pbem.tags.post import FaultyTag
from pbem.tags.vocabulary import Vocabulary

_STAND_IN = StandInDice(b"", "", "")


def vocabulary(game: Game, context: Context, author: Person, tags: str) -> Vocabulary:
    """A player's holds nothing hidden, since how their tag is read could give it away.

    `tags` is the text of the post's tags, in lower case.
    """
    names = [task.name for task in set_tasks.listed_for(game, author)]
    aims = tuple(names)
    unlisted = (name for name, task in game.tasks.items() if " " in name or task.listed_on_use)
    names += [name for name in unlisted if name.lower() in tags]  # they know it whole
    for scene in game.scenes.values():
        known = scene.all_meters if author.is_referee else scene.meters
        for meter in known.values() if scene.audience.includes(author) else ():
            names += (meter.name, *meter.approaches, *meter.sides)
            aims += (meter.name,)
    for character in roster.at_command_of(game, author):
        names += character.sheet.entries
    cast = roster.by_name(game.characters.values() if author.is_referee else game.party)
    return structs.replace(
        context.vocabulary,
        names=tuple(dict.fromkeys(names)),
        characters=tuple(cast),
        referee=author.is_referee,
        aims=aims,
        sheets=tuple(each.sheet for each in roster.at_command_of(game, author)),
        reader=author.role is Role.READER,
        players=(*(each.name for each in game.players), *roster.by_name(game.party)),
    )


def rehearse(
    game: Game, context: Context, now: float, post: Posting, orders: list[c.Order]
) -> dict[int, FaultyTag]:
    """What is wrong with each order that is wrong, by its position."""
    copy, context = game.copy(), structs.replace(context, dice=lambda seed, action: _STAND_IN)
    post = structs.replace(post, author=copy.people[post.author.id])
    return _run(PostUpdate(copy, context, now, post), orders)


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
    queued = [id for id, action in update.game.ready.items() if action.waits_for in ("", "release")]
    if orders and update.by_referee and queued and not update.notices:
        update.answer(remark("ruling_queued", ids=queued))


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
    update.question = " ".join(order.command.question for order in orders if isinstance(order.command, c.Ask))
    update.acts = acts(orders)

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
    _obey(update, scene_of(update, order), order)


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


def _obey(update: PostUpdate, scene: Scene, order: c.Order) -> None:
    match command := order.command:
        case c.Roll():
            declaring.roll(update, scene, order, command)
        case c.Task() if command.verb == "odds":
            odds.tell_odds(update, scene, order, command)
        case c.Task():
            declaring.declare(update, scene, order, command)
        case c.Rule():
            if not (second_answers.comes_second(update, command) or changing.is_outdated(update, command)):
                settling.rule(update, command)
        case c.Ask() if update.by_referee:
            raise Mistake("referee_asks", fix="[tell Name] … [/tell]")
        case c.Ask():
            pass  # it is the whole post's question
        case c.Request():
            status.answer_request(update, command)
        case c.Pass():
            passing.pass_turn(update, scene, command)
        case c.Cancel():
            changing.cancel(update, scene, command)
        case c.Mend():
            changing.mend(update, scene, order, command)
        case c.Away():
            passing.go_away(update, scene, command)
        case c.Back():
            passing.come_back(update, scene, command)
        case c.Pick():
            rolling.pick(update, scene, command)
        case c.Join():
            joining.join(update, command)
        case c.Leave():
            joining.leave(update, command)
        case c.Invite():
            inviting.invite(update, command)
        case c.Topic():
            topics.change(update, command)
        case c.Share():
            side_scenes.share(update, command)
        case c.WriteSheet():
            sheets.change_sheet(update, command.change)
        case c.Adjust():
            adjusting.adjust(update, command)
        case c.Set():
            set_tasks.set_task(update, scene, order, command)
        case c.SetMeter():
            meters.set_meter(update, scene, order, command)
        case c.House():
            house_rules.set_by_mail(update, scene, command)
        case c.WriteTruth():
            narration.write_truth(update, command)
        case c.Tell():
            telling.tell(update, command)
        case c.OpenScene():
            opening.open_scene(update, scene, command)
            sealing.set_sealed(update, scene_for(update.game, scene.audience), command.sealed)
        case c.EndScene():
            opening.end_scene(update, scene)
        case c.Refresh():
            refreshing.refresh(update, scene, command)
        case c.NextRound():
            rounds.next_round(update, scene)
        case c.Initiative():
            initiative.roll(update, scene, order, command)
        case c.Show():
            private_results.show(update, scene, order, command)
        case c.PauseGame():
            pausing.pause(update, command)
        case c.Resume():
            pausing.resume_by_mail(update)
        case c.EndGame():
            pausing.end_game(update)
        case c.Reveal():
            seeds.reveal(update, scene)
        case c.RollMishap():
            amending.call_mishap(update, amending.find_action(update, command.id), command.waived)
        case c.Undo():
            undoing.undo(update, command)
        case _:
            assert_never(command)
