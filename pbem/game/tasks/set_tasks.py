"""Tasks that the referee sets, so that players need only name them."""

from pbem import limits
from pbem.game.people import roster
from pbem.game.system import System
from pbem.game.update import PostUpdate, Update
from pbem.game.views.players import remark
from pbem.store.model.actions import Action
from pbem.store.model.conversations import REFEREES, Audience
from pbem.store.model.game import Game
from pbem.store.model.people import Actor, Person
from pbem.store.model.scenes import Scene, SetTask
from pbem.store.model.terms import Terms
from pbem.tags.commands import Order, Set
from pbem.tags.mistake import Mistake
from pbem.tags.names import fold, require

_LONGEST_NAME = 60
_ANYONE = ("anyone", "anybody", "all", "everyone")


def listed_for(game: Game, person: Person) -> list[SetTask]:
    return [task for task in game.tasks.values() if task.audience.includes(person)]


def is_open_to(game: Game, task: SetTask, person: Person) -> bool:
    """Whether any character of theirs may try it."""
    return not task.only or any(
        each.id == one.id for each in game.characters_of(person.id) for one in task.only
    )


def set_for_names(game: Game, task: SetTask) -> str:
    return " and ".join(map(game.name_of, task.only))


def announced_terms(update: Update, task: SetTask) -> str:
    """What players may know of a set task."""
    shown = update.system.words.write_terms(update.system.announced(task.terms))
    return ", ".join(filter(None, (shown, f"for {set_for_names(update.game, task)}" if task.only else "")))


def leave_standing(system: System, task: SetTask, terms: Terms) -> None:
    system.check_terms(terms)
    if terms.harder and task.terms.target is not None:
        terms |= Terms(target=task.terms.target + system.level * terms.harder)
    task.terms |= system.stand(task, terms).without("harder", "team", "tries")


def check_name(name: str) -> None:
    if not name[:1].isalnum() or len(name) > _LONGEST_NAME:
        raise Mistake("bad_name", swap=(name, "Docking"), most=_LONGEST_NAME)


def set_task(update: PostUpdate, scene: Scene, order: Order, command: Set) -> None:
    game = update.game
    if command.drop:
        _drop(update, command.name)
        return
    if fold(command.name) in map(fold, scene.meters):
        raise Mistake("name_taken", swap=(command.name, f"{command.name} 2"), typed=command.name)
    task = _latest_task(game, command.name)
    leave_standing(update.system, task, command.terms)
    task.label = command.label or task.label
    if command.only:
        task.only = _only(game, command.only)
    if order.block == "private" or task.terms.secret:
        task.audience, task.listed_on_use = REFEREES, False
        _acknowledge(update, task)
    else:
        _announce(update, scene, task)


def _announce(update: PostUpdate, scene: Scene, task: SetTask) -> None:
    """To those whom the post speaks to. Nobody else finds it listed until they see it attempted."""
    told, conversation = (
        remark("task_set", name=task.name, terms=announced_terms(update, task)),
        update.post.conversation,
    )
    task.listed_on_use = True
    if update.speaks_in(scene):
        _list_for(task, scene.audience)
        update.tell_scene(scene, told)
    elif conversation.audience.is_shared and not conversation.audience.is_table:
        _list_for(task, conversation.audience)
        update.tell_in(conversation, told)
    else:
        _acknowledge(update, task)


def _list_for(task: SetTask, audience: Audience) -> None:
    if audience.covers(task.audience):
        task.audience = audience
    elif not task.audience.covers(audience):
        task.audience = Audience("referees", tuple(sorted({*task.audience.people, *audience.people})))


def list_on_use(game: Game, action: Action) -> None:
    if (task := game.tasks.get(action.aim.task)) and task.listed_on_use and not action.is_referees_own:
        _list_for(task, action.declaration.audience)


def _latest_task(game: Game, typed: str) -> SetTask:
    """The task of that name, new or old, moved to the end."""
    check_name(typed)
    name = next((name for name in game.tasks if fold(name) == fold(typed)), typed)
    if name not in game.tasks and len(game.tasks) >= limits.SET_TASKS:
        raise Mistake("too_many_tasks", most=limits.SET_TASKS, oldest=next(iter(game.tasks)))
    task = game.tasks[name] = game.tasks.pop(name, SetTask(name=name, audience=REFEREES))
    return task


def _drop(update: PostUpdate, typed: str) -> None:
    name = require(typed, update.game.tasks, "task")
    del update.game.tasks[name]
    update.game.truths.pop(name, None)
    update.answer(remark("task_dropped", name=name))


def _only(game: Game, typed: tuple[str, ...]) -> tuple[Actor, ...]:
    if typed[0].lower() in _ANYONE:
        return ()
    known = roster.by_name(game.characters.values())
    return tuple(roster.as_actor(known[require(name, known, "character")]) for name in typed)


def _acknowledge(update: PostUpdate, task: SetTask) -> None:
    update.answer(
        remark(
            "task_set_quietly",
            name=task.name,
            terms=update.system.words.write_terms(task.terms),
            only=set_for_names(update.game, task),
            unlisted=not task.listed_on_use,
            announced=task.audience.is_table,
        )
    )
