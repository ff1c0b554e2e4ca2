"""From a tag to an action that rolls now or waits."""

from msgspec import structs

from pbem import limits
from pbem.game import numbers
from pbem.game.people import roster
from pbem.game.rulings import ahead
from pbem.game.scenes import posting_ahead, sealing, teams, turns
from pbem.game.tasks import aiming, referring, set_tasks, sheet_dice, waiting
from pbem.game.tasks.set_tasks import set_for_names
from pbem.game.tasks.standing import layered
from pbem.game.update import PostUpdate
from pbem.game.views.players import remark
from pbem.store.model.actions import FREE_ROLL, Action, ActionSource, Aim, Basis, Declaration
from pbem.store.model.conversations import Audience, in_private
from pbem.store.model.people import Character
from pbem.store.model.results import Formula
from pbem.store.model.scenes import Meter, Scene, SetTask
from pbem.store.model.terms import Terms
from pbem.tags.commands import Order, Roll, Task
from pbem.tags.mistake import Mistake
from pbem.tags.read.referees_terms import refuse_referees_terms


def audience_of(update: PostUpdate, scene: Scene, order: Order) -> Audience:
    """A block changes who hears what stands in it."""
    if order.block == "private":
        return in_private(update.author)
    audience = update.post.conversation.audience
    # The post itself may have changed who is in its scene.
    return scene.audience if order.block == "post" or audience.scene == scene.number < 0 else audience


def _begin(
    update: PostUpdate, scene: Scene, order: Order, character: Character, label: str, terms: Terms
) -> Action:
    asks_odds = isinstance(order.command, Task) and order.command.verb == "odds"
    if not update.by_referee and not asks_odds:
        refuse_referees_terms(order.tag, terms, update.context.vocabulary, order.block == "private")
    declaration = Declaration(
        kind=FREE_ROLL,
        actor=roster.as_actor(character),
        author=update.author.id,
        audience=audience_of(update, scene, order),
        mail=update.post.id,
        by_referee=update.by_referee,
        label=label,
        terms=terms,
    )
    return Action(declaration, scene.number, basis=Basis(terms))


def _enter(update: PostUpdate, scene: Scene, order: Order, action: Action) -> Action:
    """Give it its number, and its place in the post."""
    game, conversation = update.game, update.post.conversation
    game.counters.declarations += 1
    if not action.waits_for and sealing.holds(update, scene, action):
        action = structs.replace(action, waits_for="sheet")
    if scene.sealed and action.waits_for:
        id = numbers.provisional(game.counters.declarations)
    else:
        id = numbers.next_for(game, action)
    # Places are counted apart, so that a public roll's place does not give away the hidden ones before it.
    place = 1 + sum(each.is_open == action.is_open for each in update.declared)
    action = structs.replace(action, id=id, serial=game.counters.declarations)
    action = action.with_declaration(place=str(place) if action.is_open else f"h{place}")
    thread = conversation.thread if conversation.audience == action.declaration.audience else scene.thread
    post = update.post
    confided = post.confided if post.conversation.audience.is_shared else post.pose
    update.record_source(ActionSource(action.serial, thread, order.passages, post.pose, len(confided)))
    update.declared.append(action)
    return action


def roll(update: PostUpdate, scene: Scene, order: Order, command: Roll) -> None:
    game, author = update.game, update.author
    plays_several = not update.by_referee and len(game.characters_of(author.id)) > 1
    unnamed = plays_several and not command.who
    character = roster.extra(author.name) if unnamed else roster.actor(game, author, command.who)
    action = _begin(update, scene, order, character, command.label, Terms(secret=command.secret or None))
    formula = sheet_dice.formula_for(update, action, character, command)
    action = _enter(update, scene, order, action.with_declaration(formula=formula))
    game.ready[action.id] = action


def for_scene(
    update: PostUpdate, scene: Scene, order: Order, character: Character, formula: Formula
) -> Action:
    """A roll of initiative, which the scene sees wherever its tag stood."""
    action = _begin(update, scene, order, character, order.tag[1:].split()[0], Terms())
    action = action.with_declaration(formula=formula, audience=scene.audience)
    return _enter(update, scene, order, action.with_basis(npc_numbers=not character.player))


def draft(update: PostUpdate, scene: Scene, order: Order, tag: Task) -> Action:
    """Work out what a tag means, short of entering it in the game."""
    names = list(tag.names)
    task = aiming.claim_task(update.game, scene, update.author, tag, names)
    character = roster.actor(
        update.game, update.author, tag.who, aiming.set_for(update.game, update.author, task)
    )
    action = _begin(update, scene, order, character, tag.label, tag.terms).with_basis(
        npc_numbers=not character.player
    )
    if task:
        action = action.with_declaration(aim=_aim(update, task, character, names, tag))
    action = update.system.declare(update.at(scene), action.with_declaration(reasons=tag.reasons), tag, names)
    if (action.declaration.terms.tries or 1) > 1 and scene.round:
        update.answer(remark("one_try"))
    return _labelled(scene, action, task) if task and not action.label else action


def _aim(update: PostUpdate, task: SetTask, character: Character, names: list[str], tag: Task) -> Aim:
    if isinstance(task, Meter):
        return aiming.aim_at(task, character.id, names, "" if tag.quoted else tag.label)
    if task.only and all(each.id != character.id for each in task.only) and not update.by_referee:
        fix = f"[ask May I try {task.name} too?]"
        raise Mistake("set_for_another", fix=fix, task=task.name, name=set_for_names(update.game, task))
    return Aim(task=task.name)


def _labelled(scene: Scene, action: Action, task: SetTask) -> Action:
    side = aiming.side_of(scene, action.aim)
    return action.with_declaration(
        label=(task.label or task.name) + (side and f" for {side}"), named=not task.label
    )


def _add_tries(update: PostUpdate, scene: Scene, tag: Task) -> bool:
    """After a task of the same post that has yet to roll, a tag may mean "and again, if it fails"."""
    last = next((each.id for each in reversed(update.declared) if each.declaration.costs_turn), None)
    earlier = waiting.find(update.game, last)
    if not earlier or not update.system.repeats(earlier, tag):
        return False
    if scene.round:
        update.answer(remark("one_try"))
    else:
        declared = earlier.declaration.terms
        more = Terms(tries=min(limits.TRIES, (declared.tries or 1) + (tag.terms.tries or 1)))
        waiting.replace(
            update.game,
            earlier.with_declaration(terms=declared | more).with_basis(terms=earlier.terms | more),
        )
    return True


def declare(update: PostUpdate, scene: Scene, order: Order, tag: Task) -> None:
    if tag.next_round and posting_ahead.round_has_come(update, scene):
        tag = structs.replace(tag, next_round=False)
    if not tag.next_round and _add_tries(update, scene, tag):
        return
    action = draft(update, scene, order, tag)
    if ruled := ahead.take(update, action):
        action = _ruled_ahead(update, scene, action, ruled)
    if tag.next_round:
        posting_ahead.make_way(update, scene, action)
        action = structs.replace(action, waits_for="round")
    elif action.takes_turn:
        teams.check_invitation(update, scene, order, action)
        turns.make_way(update, scene, action.actor.id)
        turns.replace_same_task(update, scene, action)
    action = _enter(
        update, scene, order, _with_question(update, referring.as_things_stand(update, scene, action))
    )
    if action.takes_turn and not tag.next_round:
        turns.take(update, scene, action.actor.id, action.id)
    if action.waits_for:
        _hold(update, scene, action)
    else:
        _go_ahead(update, scene, order, action)


def _with_question(update: PostUpdate, action: Action) -> Action:
    asks = update.question and action.takes_turn
    return structs.replace(action, question=update.keep_text(update.question)) if asks else action


def _as_own_ruling(update: PostUpdate, scene: Scene, action: Action) -> Action:
    """The referee's own terms need no other."""
    if not update.by_referee:
        return action
    at, system = update.at(scene), update.system
    system.why_wait(at, action)  # it refuses terms that are not enough to roll on
    ruling = system.accept(at, action, system.suggest(at, action), action.declaration.terms)
    return structs.replace(action, ruling=ruling, ruled_at=update.now)


def _hold(update: PostUpdate, scene: Scene, action: Action) -> None:
    action = _as_own_ruling(update, scene, teams.with_whole_names(update.game, scene, action))
    update.game.ready[action.id] = action
    if not scene.sealed:
        posting_ahead.announce(update, scene, action)
    elif action.takes_turn:
        sealing.hold_post(update, scene, action.actor.id, scene.round + (action.waits_for == "round"))


def _go_ahead(update: PostUpdate, scene: Scene, order: Order, action: Action) -> None:
    """Those who see the action see that it waits. Only one in private needs a mail to say so."""
    set_tasks.list_on_use(update.game, action)
    if action.takes_turn:
        action = teams.enlist(update, scene, action)
    referred = referring.refer_or_ready(update, scene, _as_own_ruling(update, scene, action))
    if referred and not action.declaration.audience.is_shared:
        astray = order.block != "private" and bool(scene.round)
        facts = {"question": bool(update.question), "private": True, "astray": astray}
        update.answer(remark("action_waits", name=action.actor.name, label=action.label, **facts))


def _ruled_ahead(update: PostUpdate, scene: Scene, action: Action, terms: Terms) -> Action:
    """As if the referee had answered its request with these terms."""
    at, system = update.at(scene), update.system
    found = system.read_sheet(at, layered(at, action))
    ruled = action.with_ruling(system.accept(at, found, system.suggest(at, found), terms))
    return structs.replace(ruled, ruled_at=update.now)
