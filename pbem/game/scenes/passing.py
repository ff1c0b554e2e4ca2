"""Letting rounds go by: a pass, or an absence."""

from collections.abc import Sequence

from pbem.game.dates import read_date
from pbem.game.people.roster import spoken_for
from pbem.game.scenes import sealing, turns
from pbem.game.update import PostUpdate
from pbem.game.views.players import Remark, remark
from pbem.store.model.game import Game
from pbem.store.model.people import Character, Person
from pbem.store.model.scenes import Scene
from pbem.tags.commands import Away, Back, Pass

_FOR_GOOD = 100 * 365 * 86400


def pass_turn(update: PostUpdate, scene: Scene, command: Pass) -> None:
    characters = spoken_for(update.game, update.author, command.who)
    if scene.turn:
        _pass_free_turn(update, scene, characters, scene.turn.number)
    elif scene.round:
        _pass_in_round(update, scene, characters)
    else:
        update.answer(remark("no_round"))


def _pass_free_turn(update: PostUpdate, scene: Scene, characters: Sequence[Character], turn: int) -> None:
    scene.posted = sorted({*scene.posted, *(each.player for each in characters if each.player)})
    update.announce(scene, remark("turn_passed", names=[each.name for each in characters], turn=turn))


def _pass_in_round(update: PostUpdate, scene: Scene, characters: Sequence[Character]) -> None:
    for character in [each for each in characters if each.id not in scene.turns] or characters:
        turns.make_way(update, scene, character.id, passes=True)
        turns.leave_team(scene, character.id)
        turns.take(update, scene, character.id, None)
        if scene.sealed:
            sealing.hold_post(update, scene, character.id, scene.round)
        else:
            update.announce(scene, remark("passes", name=character.name, round=scene.round))


def set_pass_aside(game: Game, scene: Scene, player: Person) -> list[Remark]:
    """The round waits for them again, unless its time is up or it waits for them anyway."""
    own = [each.id for each in turns.cast(game, scene) if each.player == player.id]
    passed = [id for id in own if scene.turns.get(id, "") is None]
    if scene.closing or not passed or any(id not in scene.turns for id in own):
        return []
    for id in passed:
        del scene.turns[id]
    return [remark("pass_set_aside", round=scene.round, deadline=scene.deadline)]


def go_away(update: PostUpdate, scene: Scene, command: Away) -> None:
    until = read_date(command.until, update.now, update.game.timezone) if command.until else None
    characters = spoken_for(update.game, update.author, command.who)
    for character in characters:
        character.away_until = until or update.now + _FOR_GOOD
        if character.id not in scene.turns:
            turns.leave_team(scene, character.id)
    told = remark("is_away", names=[each.name for each in characters], until=until)
    update.announce(scene, told)
    if not update.speaks_in(scene):
        update.tell_referees(told)


def come_back(update: PostUpdate, scene: Scene, command: Back) -> None:
    characters = spoken_for(update.game, update.author, command.who)
    for character in characters:
        character.away_until = 0
    update.announce(scene, remark("is_back", names=[each.name for each in characters]))
