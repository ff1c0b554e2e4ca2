"""Whose turn is spent, who is awaited, and taking back an action that has not rolled."""

from msgspec import structs

from pbem.game.house_rules import ordered_names
from pbem.game.tasks import waiting
from pbem.game.update import PostUpdate, Update
from pbem.game.views.players import Remark, remark
from pbem.store.model.actions import Action, Number
from pbem.store.model.game import Game
from pbem.store.model.people import Character, CharacterId
from pbem.store.model.rulings import ActionRuling
from pbem.store.model.scenes import Scene, Team
from pbem.tags.house_rules import DEADLINE
from pbem.tags.mistake import Mistake

_DAY = 86400


def cast(game: Game, scene: Scene) -> list[Character]:
    """The players' characters who are in a scene."""
    if scene.audience.scene:
        return [each for each in game.party if each.id in scene.members]
    elsewhere = {id for side in game.side_scenes if side.apart for id in side.members}
    return [each for each in game.party if each.id not in elsewhere]


def turn_order(game: Game, scene: Scene) -> list[Character]:
    order = tuple(map(game.name_of, scene.order)) or ordered_names(game)
    return sorted(
        cast(game, scene), key=lambda each: order.index(each.name) if each.name in order else len(order)
    )


def away(game: Game, scene: Scene, now: float) -> list[Character]:
    return [character for character in cast(game, scene) if character.away_until > now]


def awaited(game: Game, scene: Scene, now: float) -> list[Character]:
    return [each for each in turn_order(game, scene) if each.id not in scene.turns and each.away_until <= now]


def holds_turn(scene: Scene, action: Action) -> bool:
    return scene.turns.get(action.actor.id) == action.id


def unruled(game: Game, scene: Scene) -> list[Action]:
    """This round's actions that wait for the referee, in the order declared."""
    rulings = (game.rulings.get(id) for id in scene.turns.values() if id)
    actions = (ruling.action for ruling in rulings if isinstance(ruling, ActionRuling))
    return sorted(actions, key=lambda action: action.serial)


def team_of(scene: Scene, character: CharacterId) -> Team | None:
    return next((team for team in scene.teams if character in team.members), None)


def make_way(update: PostUpdate, scene: Scene, character: CharacterId, passes: bool = False) -> None:
    """A character's new action or pass replaces one that has not rolled."""
    game, taken = update.game, scene.turns.get(character)
    if not (scene.round and taken and any(each.id == character for each in game.party)):
        return
    name = game.characters[character].name
    if any(action.id == taken for action in update.declared):
        raise Mistake("two_actions", name=name)
    earlier = waiting.find(game, taken)
    if not earlier:
        raise Mistake("turn_spent", swap=None if passes else ("", "next round"), name=name, round=scene.round)
    _replace(update, scene, earlier)


def replace_same_task(update: PostUpdate, scene: Scene, action: Action) -> None:
    """Outside rounds, a task takes the place of its like that still waits for a ruling."""
    if scene.round or not action.label:
        return
    own = {each.id for each in update.declared}
    rulings = (each for each in update.game.rulings.values() if isinstance(each, ActionRuling))
    for earlier in [each.action for each in rulings if each.action.label == action.label]:
        if earlier.id not in own and _by_whom(earlier) == _by_whom(action):
            _replace(update, scene, earlier)


def _by_whom(action: Action) -> tuple[object, ...]:
    return action.actor, action.declaration.author, action.declaration.audience, action.scene


def tell_if_ruling_is_moot(update: PostUpdate, action: Action) -> None:
    if action.id in update.game.rulings:
        update.tell_referees(remark("action_replaced", id=action.id, name=update.game.name_of(action.actor)))


def _replace(update: PostUpdate, scene: Scene, earlier: Action) -> None:
    tell_if_ruling_is_moot(update, earlier)
    withdraw(update, scene, earlier, stay_in_team=not scene.sealed)


def take(update: Update, scene: Scene, character: CharacterId, action: Number | None) -> None:
    """With no action, the character passes."""
    # The table sees who is away, and must not learn of a side scene by it.
    if character in update.game.characters and scene.audience.is_table:
        update.game.characters[character].away_until = 0
    if scene.round:
        scene.turns[character] = action
        if scene.deadline is None:
            start_clock(update, scene)


def round_length(game: Game, scene: Scene) -> float:
    return scene.round_length or DEADLINE.of(game)


def start_clock(update: Update, scene: Scene) -> None:
    scene.deadline = update.now + round_length(update.game, scene)
    scene.reminded = scene.closing = False


def start_rounds(update: Update, scene: Scene) -> None:
    scene.round = 1
    start_clock(update, scene)


def stop_rounds(update: Update, scene: Scene) -> None:
    for action in waiting.in_scene(update.game, scene):
        if action.waits_for == "round":
            lapse(update, scene, action)
    scene.round, scene.deadline, scene.closing = 0, None, False
    scene.turns, scene.teams, scene.picks = {}, [], []


def reminder_notice(game: Game, scene: Scene) -> float:
    """How long a reminder leaves for acting."""
    return min(_DAY, round_length(game, scene) / 3)


def give_back(update: Update, scene: Scene, action: Action) -> bool:
    """Withdraw an action through no fault of its player. True if they can use the turn again.

    A round that is past its deadline stays open a little longer, unless the referee has called time.
    """
    had_turn = holds_turn(scene, action)
    withdraw(update, scene, action)
    overdue = scene.closing and scene.deadline is not None and scene.deadline < update.now
    if had_turn and overdue and scene.number not in update.time_called:
        scene.deadline = update.now + reminder_notice(update.game, scene)
        scene.closing, scene.reminded = False, True
        name = update.game.name_of(action.actor)
        update.tell_referees(remark("round_extended", round=scene.round, name=name, deadline=scene.deadline))
    return had_turn and not scene.closing


def lapse(update: Update, scene: Scene, action: Action) -> None:
    turn, name = give_back(update, scene, action), update.game.name_of(action.actor)
    say_it_will_not_roll(update, action, remark("action_lapsed", name=name, label=action.label, turn=turn))


def say_it_will_not_roll(update: Update, action: Action, why: Remark) -> None:
    """To its player, and to a referee who has just ruled on it."""
    just_ruled = [action.ruled_by] if action.ruled_by is not None and action.ruled_at == update.now else []
    for person in dict.fromkeys((action.declaration.author, *just_ruled)):
        update.tell_person(person, why)


def withdraw(update: Update, scene: Scene, action: Action, stay_in_team: bool = False) -> None:
    """It will not roll. The turn is kept, and its author may send it again."""
    update.game.rulings.pop(action.id, None)
    update.game.ready.pop(action.id, None)
    update.record(structs.replace(action, status="dropped"))
    update.allow_action_again(action)
    if holds_turn(scene, action):
        del scene.turns[action.actor.id]
        team = team_of(scene, action.actor.id)
        if team and (not stay_in_team or team.members[0] == action.actor.id):
            _call_off(update, scene, team, action)
            leave_team(scene, action.actor.id)


def _call_off(update: Update, scene: Scene, team: Team, action: Action) -> None:
    """Those who were called on would otherwise post for a team that is gone."""
    if team.members[0] == action.actor.id and not (scene.sealed or scene.ending):
        update.show(action, remark("team_called_off", name=action.actor.name, meter=team.meter))


def retire(update: Update, character: Character) -> None:
    """Nothing waits for a character who is out of play."""
    for action in update.game.waiting:
        if action.actor.id == character.id:
            withdraw(update, update.scene(action.scene), action)
    for scene in update.game.scenes.values():
        leave_team(scene, character.id)


def leave_team(scene: Scene, character: CharacterId) -> None:
    """A team does not outlive the one who named it, since its leave was given to them."""
    if team := team_of(scene, character):
        if team.members[0] == character or len(team.members) == 2:
            scene.teams.remove(team)
        else:
            team.members.remove(character)
