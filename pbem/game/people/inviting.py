"""[invite]: giving someone a seat."""

from pbem.game.people import roster
from pbem.game.scenes import turns
from pbem.game.update import PostUpdate
from pbem.game.views.players import remark
from pbem.store.model.game import Game
from pbem.store.model.people import Person, Role
from pbem.tags.commands import Invite
from pbem.tags.mistake import Mistake
from pbem.tags.names import fold


def invite(update: PostUpdate, command: Invite) -> None:
    game = update.game
    known = game.person_at(command.address)
    if known is game.referee:
        raise Mistake("chief_stays", name=game.referee.name)
    if known and command.role is not Role.PLAYER:
        for character in game.characters_of(known.id):
            turns.retire(update, character)
    returns = known and known.left
    person = roster.admit(game, command.name, command.address, command.role)
    person.invited, person.welcomed = True, person.welcomed and not returns
    update.tell_referees(remark("invited", name=person.name, address=person.address, role=command.role.value))
    if not known:
        _meet_namesakes(update, person)


def _meet_namesakes(update: PostUpdate, person: Person) -> None:
    game = update.game
    for other in game.members:
        is_dead = other.bounced and not other.configured and other.role is person.role
        if is_dead and fold(other.name) == fold(person.name):
            _take_seat(update, person, other)
            return
    if person.role is Role.PLAYER and (characters := _left_by_namesake(game, person.name)):
        update.tell_referees(
            remark("invited_namesake", name=person.name, address=person.address, characters=characters)
        )


def _take_seat(update: PostUpdate, person: Person, dead: Person) -> None:
    """The name is invited again because its address was wrong. Private words do not go with the seat."""
    game, dead.left = update.game, True
    for provisional in game.characters_of(person.id):
        del game.characters[provisional.id]
    for character in game.characters_of(dead.id):
        character.player = person.id
    update.tell_referees(remark("seat_given_up", name=dead.name, address=dead.address))


def _left_by_namesake(game: Game, name: str) -> list[str]:
    """A name does not prove who someone is, so these characters are only offered."""
    gone = (each for each in game.people.values() if each.left and fold(each.name) == fold(name))
    return [character.name for each in gone for character in game.characters_of(each.id)]
