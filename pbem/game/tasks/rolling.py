"""Letting the dice fall, for every action that no longer waits on anyone."""

from msgspec import structs

from pbem.dice import formula
from pbem.game import numbers, seeds
from pbem.game.scenes import opening, teams, turns
from pbem.game.scenes.board import show_board_after
from pbem.game.tasks import consequences, effects, narration, referring, ruled_targets, showing, waiting
from pbem.game.update import PostUpdate, Update
from pbem.game.views.players import remark
from pbem.store.model.actions import Action, Number, Roll
from pbem.store.model.people import Actor
from pbem.store.model.scenes import Scene
from pbem.store.model.terms import Terms
from pbem.tags.commands import Pick
from pbem.tags.house_rules import FIXED_ORDER, TEAM_PICKS
from pbem.tags.mistake import Mistake
from pbem.tags.names import require


def roll_ready(update: Update) -> None:
    """In the order of declaration, or the house's fixed order."""
    game = update.game
    while group := _next_group(update):
        scene = update.scene(group[0].scene)
        for action in group:
            del game.ready[action.id]
            ruled_targets.keep(update, scene, action)
        prepared = [found for action in group if (found := _prepared(update, scene, action))]
        if len(prepared) == len(group):
            _roll(update, scene, prepared)
        else:
            game.ready |= {action.id: action for action in prepared}


def _next_group(update: Update) -> list[Action]:
    for action in sorted(update.game.ready.values(), key=lambda each: each.serial):
        if action.waits_for:
            continue
        scene = update.scene(action.scene)
        group = teams.rolling_with(update.game, scene, action)
        in_order = (scene.order or FIXED_ORDER.of(update.game)) and turns.holds_turn(scene, action)
        if group and not (in_order and _comes_after_others(update, scene, group)):
            return group
    return []


def _comes_after_others(update: Update, scene: Scene, group: list[Action]) -> bool:
    """Whether someone earlier in the fixed order has yet to act or to roll."""
    game, members = update.game, {action.actor.id for action in group}
    order = [character.id for character in turns.turn_order(game, scene)]
    last = max((order.index(id) for id in members.intersection(order)), default=0)
    silent = set() if scene.closing else {each.id for each in turns.awaited(game, scene, update.arrived)}
    # One who waits for a later teammate holds nobody up.
    unrolled = {
        id for id, taken in scene.turns.items() if waiting.find(game, taken) and not turns.team_of(scene, id)
    }
    return bool((silent | unrolled).intersection(order[:last]) - members)


def _prepared(update: Update, scene: Scene, action: Action) -> Action | None:
    """With its basis as the dice fall. None if the sheet has changed under it, so that it lapses."""
    if action.declaration.formula:
        return action
    try:
        return update.system.before_dice(update.at(scene), referring.as_things_stand(update, scene, action))
    except Mistake as mistake:
        referring.lapse_for(update, scene, action, mistake)
        return None


def resolved(update: Update, scene: Scene, action: Action) -> Action:
    dice = seeds.dice_for(update, scene, action)
    if free := action.declaration.formula:
        throws, modifier = formula.throw(free, dice), free.modifier + (action.terms.dm or 0)
        return action.with_roll(result=formula.result(free, throws, modifier))
    resolution = update.system.resolve(update.at(scene), action, dice)
    return action.with_roll(result=resolution.result, uncertainty=resolution.uncertainty)


def uncounted(update: Update, scene: Scene, team: list[Action]) -> list[Action]:
    """A team's rolls before one of them counts."""
    return [resolved(update, scene, action.with_roll(counts=False)) for action in team]


def counted(update: Update, scene: Scene, team: list[Action], picked: Number | None) -> list[Action]:
    """A team's rolls, of which the picked one counts, or else the best."""
    team = uncounted(update, scene, team)
    picked = picked or teams.best(team).id
    return [
        resolved(update, scene, each.with_roll(counts=True)) if each.id == picked else each for each in team
    ]


def _begun(update: Update, scene: Scene, action: Action) -> Action:
    roll = Roll(update.now, scene.round, diceless=bool(action.terms.granted))
    action = action.with_declaration(actor=Actor(action.actor.id, update.game.name_of(action.actor)))
    return seeds.bind(seeds.seeds_of(update.game, scene), structs.replace(action, status="rolled", roll=roll))


def roll_unshown(update: Update, scene: Scene, action: Action) -> Action:
    """A free roll that the caller shows among others."""
    return update.record(resolved(update, scene, _begun(update, scene, action)))


def _roll(update: Update, scene: Scene, group: list[Action]) -> None:
    game = update.game
    group = consequences.fixed(update, scene, [_begun(update, scene, action) for action in group])
    group = [resolved(update, scene, group[0])] if len(group) == 1 else _as_team(update, scene, group)
    teams.say_who_is_missing(update, group)
    for n, action in enumerate(group):
        effects.trace(scene, action)
        teams.part(scene, action)
        group[n] = effects.apply(update, scene, action, {})
        showing.show(update, group[n])
    if len(group) > 1 and TEAM_PICKS.of(game):
        scene.picks.append(group[0].roll.team)
        update.tell_scene(scene, remark("team_picks", names=[each.actor.name for each in group]))
    following = None if group[0].declaration.formula else update.system.next_try(update.at(scene), group[0])
    if following:
        id = numbers.next_for(game, following)
        game.ready[id] = structs.replace(
            following, id=id, consequences=group[0].consequences, narration=group[0].narration
        )
    else:
        narration.tell_outcome(update, group)
    _conclude(update, scene, group)


def _as_team(update: Update, scene: Scene, team: list[Action]) -> list[Action]:
    """Their results go together, in the thread of the last to post."""
    turns.leave_team(scene, team[0].actor.id)
    thread = update.source(max(team, key=lambda each: each.serial)).thread
    for action in team:
        update.record_source(structs.replace(update.source(action), thread=thread))
    ids, bonus = tuple(each.id for each in team), Terms(teamwork=teams.bonus(team))
    team = [each.with_roll(team=ids).with_basis(terms=each.terms | bonus) for each in team]
    return (
        uncounted(update, scene, team) if TEAM_PICKS.of(update.game) else counted(update, scene, team, None)
    )


def _conclude(update: Update, scene: Scene, group: list[Action]) -> None:
    moved = any(shift.points for action in group for shift in action.roll.shifts)
    for action in group:
        moved |= consequences.tell(update, scene, action)
    if not opening.judge(update, scene) and moved:
        show_board_after(update, scene, group[0])


def pick(update: PostUpdate, scene: Scene, command: Pick) -> None:
    own = {character.id for character in update.game.characters_of(update.author.id)}
    offered: list[Action] = []
    for ids in scene.picks:
        team = [update.rolled(id) for id in ids]
        if update.by_referee or own.intersection(action.actor.id for action in team):
            offered += team
    if not offered:
        raise Mistake("nothing_to_pick")
    by_name = {update.game.name_of(each.actor): each for each in offered} | {
        each.id: each for each in offered
    }
    picked = by_name[require(command.name, by_name, "teammate")]
    settle_pick(update, scene, picked.roll.team, picked.id)


def settle_pick(update: Update, scene: Scene, ids: tuple[Number, ...], picked: Number | None) -> None:
    scene.picks.remove(ids)
    team = [update.rolled(id) for id in ids]
    before = [effects.retract(scene, action) for action in team]
    team = counted(update, scene, team, picked)
    team = [effects.apply(update, scene, action, shifts) for action, shifts in zip(team, before, strict=True)]
    picked_roll = next(action for action in team if action.roll.counts)
    showing.show(update, picked_roll, picked_roll.result)
    narration.tell_outcome(update, team)
    _conclude(update, scene, team)
