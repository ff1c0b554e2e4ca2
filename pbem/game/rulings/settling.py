"""The referee's answers: settling what waits, or amending what has rolled."""

from typing import assert_never

from msgspec import structs

from pbem.game import numbers
from pbem.game.people import adjusting, sheets, user_names
from pbem.game.rulings import ahead, refusals, requests
from pbem.game.scenes import turns
from pbem.game.system import BARRED
from pbem.game.tasks import amending, narration, referring, undoing
from pbem.game.tasks.standing import layered
from pbem.game.update import PostUpdate, Update
from pbem.game.views.players import Pose, Topic, remark
from pbem.store.model.actions import Action, Number
from pbem.store.model.people import PersonId
from pbem.store.model.rulings import (
    ActionRuling,
    AskRuling,
    HeldRuling,
    JoinRuling,
    Ruling,
    SheetRuling,
    TextId,
)
from pbem.store.model.scenes import Scene
from pbem.store.model.terms import Terms
from pbem.tags.commands import Rule
from pbem.tags.mistake import Mistake
from pbem.tags.read.yes_and_no import says_yes


def rule(update: PostUpdate, command: Rule) -> None:
    game, id = update.game, command.id
    update.system.check_terms(command.terms)
    if command.only_words and not command.words:  # it is left for later
        update.requested.append(id)
        return
    if id not in game.rulings and numbers.as_hidden(id) in game.rulings and not update.action(id):
        id = numbers.as_hidden(id)
    if ruling := game.rulings.get(id):
        _settle(update, ruling, command)
    elif ready := game.ready.get(id):
        _settle_action(update, ready, Terms(), command)
    elif numbers.was_given_as_hidden(game, id) and not update.action(id):
        update.answer(remark("already_settled", id=id))
    else:
        _after_the_dice(update, amending.find_action(update, id), command)


def _after_the_dice(update: PostUpdate, action: Action, command: Rule) -> None:
    game, author = update.game, action.declaration.author
    if not (command.denied or command.only_words) and refusals.may_restore(update, action):
        action = referring.as_things_stand(
            update, scene := update.scene(action.scene), refusals.restored(update, action)
        )
        _settle_action(update, action, update.system.suggest(update.at(scene), action), command)
    elif action.status != "rolled":
        undoing.say_not_standing(update, action)
    elif command.terms != Terms() or command.hangs_on_outcome:
        amending.amend(update, action, command)
        pass_on(update, author, command.words, action)
    elif action.id in game.narration_owed and command.denied:
        narration.waive(game, action)
    elif action.id in game.narration_owed:
        narration.post_draft(update, action)
    elif _settle_offer(update, action, refused=command.denied):
        pass_on(update, author, "" if action.narrated else command.words, action)
    else:
        update.answer(remark("already_rolled", id=action.id))
        pass_on(update, author, command.words and "No, " * command.denied + command.words, action)


def _settle_offer(update: PostUpdate, action: Action, refused: bool) -> bool:
    """False if the roll left neither a mishap nor hits for the referee to allow."""
    if action.id in update.game.mishap_offers:
        amending.call_mishap(update, action, waived=refused)
    elif action.id in update.game.hits_offers:
        adjusting.take_hits(update, action, refused=refused)
    else:
        return False
    return True


def pass_on(update: PostUpdate, player: PersonId, words: str, about: Action | None = None) -> None:
    """The referee's words, to one player."""
    if words and player != update.author.id:
        topic = _topic(update, about) if about else None
        update.tell_person(player, Pose(update.author.name, words, private=True, about=topic))


def _topic(update: Update, action: Action) -> Topic:
    id = action.id if action.is_open and not action.waits_for else ""
    declaration = action.declaration
    return Topic(
        id,
        update.game.name_of(action.actor),
        action.label,
        declaration.kind,
        declaration.named,
        declaration.audience,
    )


def leave_open(update: PostUpdate, id: Number) -> None:
    update.answer(remark("still_open", id=id))
    update.requested.append(id)


def _settle(update: PostUpdate, ruling: Ruling, command: Rule) -> None:
    if isinstance(ruling, ActionRuling):
        _settle_request(update, ruling, command)
        return
    del update.game.rulings[ruling.id]
    match ruling:
        case AskRuling() if command.hangs_on_outcome:
            raise Mistake("outcome_needs_roll", id=ruling.id)
        case AskRuling():
            pass_on(update, ruling.person, _as_answer(update, ruling.person, ruling.question, command).words)
            ahead.keep(update, ruling.person, ruling.question, command)
        case _ if command.terms != Terms() or command.hangs_on_outcome:
            raise Mistake("yes_or_no", fix=f"[rule {ruling.id}, ok]", id=ruling.id)
        case SheetRuling() | JoinRuling():
            _settle_sheet(update, ruling, command)
        case HeldRuling():
            if not command.denied:
                _let_through(update, ruling)
        case _:
            assert_never(ruling)


def _as_answer(update: Update, player: PersonId, question: TextId, command: Rule) -> Rule:
    """The player is reminded of their question, and gets a word in answer at least."""
    update.tell_person(player, remark("question_answered", question=update.text(question)))
    return structs.replace(command, words=command.words or ("no" if command.denied else "yes"))


def _settle_request(update: PostUpdate, ruling: ActionRuling, command: Rule) -> None:
    game, author = update.game, ruling.action.declaration.author
    if ruling.question:
        command = _as_answer(update, author, ruling.question, command)
    if ruling.reason == BARRED and (allowed := says_yes(command.words)) is not None:
        command = structs.replace(command, denied=command.denied or not allowed, only_words=False)
    if command.only_words:
        game.rulings[ruling.id] = structs.replace(ruling, question=None)
        pass_on(update, author, command.words, ruling.action)
        leave_open(update, ruling.id)
    else:
        del game.rulings[ruling.id]
        _settle_action(update, ruling.action, ruling.suggestion, command)


def _settle_sheet(update: PostUpdate, ruling: SheetRuling | JoinRuling, command: Rule) -> None:
    if isinstance(ruling, JoinRuling) and not command.denied:
        change, words = user_names.with_address(ruling, command.words)
        ruling, command = structs.replace(ruling, change=change), structs.replace(command, words=words)
    if not command.denied:
        sheets.grant(update, ruling.change, update.game.name_on(ruling))
    player = requests.asker(update.game, ruling)
    if player and not player.left:
        if command.denied:
            update.tell_person(player.id, remark("sheet_denied", name=ruling.change.name))
        pass_on(update, player.id, command.words)


def _let_through(update: Update, ruling: HeldRuling) -> None:
    name, words = update.game.people[ruling.person].name, update.text(ruling.words)
    if ruling.conversation.audience.is_shared:
        update.tell_in(ruling.conversation, Pose(name, words))
    else:
        update.tell_referees(Pose(name, words, private=True))


def _settle_action(update: PostUpdate, action: Action, suggestion: Terms, command: Rule) -> None:
    scene = update.scene(action.scene)
    if command.denied:
        refusals.refuse(update, scene, action)
    else:
        action = _allow(update, scene, action, suggestion, command)
        update.game.last_ruled = command.terms
    pass_on(update, action.declaration.author, command.words, None if command.denied else action)


def _allow(update: PostUpdate, scene: Scene, action: Action, suggestion: Terms, command: Rule) -> Action:
    at, system, terms = update.at(scene), update.system, command.terms
    ruling = system.accept(at, action, suggestion, amending.checked(update, scene, action, terms))
    ruled = system.read_sheet(at, layered(at, action.with_ruling(ruling)))
    ruled = amending.with_outcomes(update, scene, ruled, command)
    ruled = structs.replace(ruled, ruled_by=update.author.id, ruled_at=update.now)
    if terms.team == () or not ruled.is_overt:
        turns.leave_team(scene, action.actor.id)
    if not ruled.is_open and not numbers.was_given_as_hidden(update.game, action.id):
        ruled = _renumbered(update, scene, ruled)
    update.game.ready[ruled.id] = ruled
    return ruled


def _renumbered(update: Update, scene: Scene, action: Action) -> Action:
    """A ruling has made a public declaration a hidden roll, so it moves to the hidden series."""
    id = numbers.next_hidden(update.game)
    update.game.ready.pop(action.id, None)
    update.record(structs.replace(action, status="dropped", became=id))
    if turns.holds_turn(scene, action):
        scene.turns[action.actor.id] = id
    return structs.replace(action, id=id)
