"""A player's second thoughts about an action that has not rolled: withdrawing it, or mending it."""

from msgspec import structs

from pbem.game.people import roster
from pbem.game.scenes import sealing, turns
from pbem.game.tasks import referring, waiting
from pbem.game.update import PostUpdate
from pbem.game.views.players import remark
from pbem.store.model.actions import Action
from pbem.store.model.people import CharacterId
from pbem.store.model.scenes import Scene
from pbem.store.model.terms import Terms
from pbem.tags.commands import Cancel, Mend, Order, Rule
from pbem.tags.mistake import Mistake
from pbem.tags.names import matches
from pbem.tags.read.referees_terms import refuse_referees_terms


def _at_command(update: PostUpdate, who: str) -> list[Action]:
    """What the referee has declared for a character is not its player's to change, or to know of."""
    own = {each.id for each in roster.spoken_for(update.game, update.author, who)}
    actions = (each for each in update.game.waiting if each.actor.id in own and each.declaration.costs_turn)
    return [each for each in actions if update.by_referee or not each.declaration.by_referee]


def _meant(update: PostUpdate, scene: Scene, who: str, ahead: bool) -> Action | None:
    """This round's comes before the next one's, and then the latest. Between characters it is no guess."""
    found = [each for each in _at_command(update, who) if each.waits_for == "round" or not ahead]
    found = [each for each in found if each.scene == scene.number] or found
    _refuse_several(update, found)
    return max(found, key=lambda each: (each.waits_for != "round", each.serial), default=None)


def _refuse_several(update: PostUpdate, found: list[Action]) -> None:
    if len(names := list(dict.fromkeys(update.game.name_of(each.actor) for each in found))) > 1:
        raise Mistake("as_whom", swap=("", f"as {names[0]}"), names=names)
    if len({each.scene for each in found}) > 1:
        raise Mistake("change_which_scene")


def _round_of(scene: Scene, action: Action) -> int:
    return scene.round + (action.waits_for == "round")


def cancel(update: PostUpdate, scene: Scene, command: Cancel) -> None:
    action = _meant(update, scene, command.who, command.next_round)
    if not action:
        _cancel_pass(update, scene, command)
        return
    scene, name = update.scene(action.scene), update.game.name_of(action.actor)
    turns.tell_if_ruling_is_moot(update, action)
    turn = turns.holds_turn(scene, action) and not scene.closing
    turns.withdraw(update, scene, action)
    dropped = scene.sealed and _drop_sealed(update, scene, action.actor.id, _round_of(scene, action))
    told = remark("action_cancelled", name=name, label=action.label, turn=turn, dropped=dropped)
    if scene.sealed or not action.declaration.audience.is_shared:
        update.answer(told)
    else:
        update.show(action, told)


def _drop_sealed(update: PostUpdate, scene: Scene, character: CharacterId, round: int) -> bool:
    """The post goes, and the rolls that waited with its action."""
    for each in waiting.in_scene(update.game, scene):
        if each.actor.id == character and each.waits_for and not each.takes_turn and round == scene.round:
            turns.withdraw(update, scene, each)
    return sealing.drop_posts(scene, character, round)


def _cancel_pass(update: PostUpdate, scene: Scene, command: Cancel) -> None:
    own = roster.spoken_for(update.game, update.author, command.who)
    passed = [each for each in own if scene.turns.get(each.id, "") is None]
    if command.next_round or not passed:
        raise Mistake("nothing_to_change", cancel=True)
    for character in passed:
        del scene.turns[character.id]
        dropped = _drop_sealed(update, scene, character.id, scene.round)
        told = remark("action_cancelled", name=character.name, label="pass", turn=True, dropped=dropped)
        if scene.sealed:
            update.answer(told)
        else:
            update.announce(scene, told)


def mend(update: PostUpdate, scene: Scene, order: Order, command: Mend) -> None:
    """It keeps its number, its place and its team, and is ruled on anew."""
    game, task = update.game, command.task
    if update.acts:
        raise Mistake("mend_beside_task")
    if not (earlier := _meant(update, scene, task.who, task.next_round)):
        raise Mistake("nothing_to_change", cancel=False)
    refuse_referees_terms(order.tag, task.terms, update.context.vocabulary, order.block == "private")
    scene = update.scene(earlier.scene)
    action = _mended(update, scene, earlier, command)
    ruling = game.rulings.pop(action.id, None)
    action = structs.replace(action, question=getattr(ruling, "question", None) or action.question)
    game.ready[action.id] = action
    if scene.sealed:
        sealing.hold_post(update, scene, action.actor.id, _round_of(scene, action), adds=True)
        update.declared.append(action)
        return
    if not action.waits_for:
        referring.refer_or_ready(update, scene, action)
    terms = update.system.words.write_terms(action.declaration.terms)
    update.show(action, remark("action_mended", name=action.actor.name, label=action.label, terms=terms))


def _mended(update: PostUpdate, scene: Scene, earlier: Action, command: Mend) -> Action:
    system, task = update.system, structs.replace(command.task, quoted=True)
    skills = update.game.sheet_of(earlier.actor).skills
    is_of_sheet = (task.terms.own or task.names) and all(matches(name, skills) for name in task.names)
    if task.label or not is_of_sheet or task.terms.said().keys() - system.sheet_terms:
        raise Mistake("mend_only_sheet")
    alone = earlier.with_declaration(terms=task.terms).with_basis(terms=task.terms)
    named = system.declare(update.at(scene), alone, task, list(task.names)).declaration.terms
    ruled = earlier.ruling or Terms()
    kept = Terms(secret=ruled.secret, uncertain=ruled.uncertain)  # its number was given by them
    action = structs.replace(
        earlier.with_declaration(terms=earlier.declaration.terms | named | kept),
        ruling=None,
        ruled_by=None,
        ruled_at=0,
        mended_at=update.now,
        waits_for="sheet" if earlier.waits_for == "release" else earlier.waits_for,
    )
    return referring.as_things_stand(update, scene, action)


def is_outdated(update: PostUpdate, command: Rule) -> bool:
    """True, and the referee is asked again, if they rule on an action as it was before it was mended."""
    answered, action = update.post.answers, waiting.find(update.game, command.id)
    if not (answered and action) or command.denied or command.id not in (*answered.about, *answered.listed):
        return False
    if action.mended_at <= answered.at:
        return False
    update.answer(remark("mended_since", id=action.id, name=action.actor.name))
    update.requested.append(action.id)
    return True
