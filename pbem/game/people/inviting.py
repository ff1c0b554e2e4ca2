"""[invite]: giving someone a seat."""

from pbem.game.people import roster
from pbem.game.scenes import turns
from pbem.game.update import PostUpdate
from pbem.game.views.players import remark
from pbem.store.model.game import Game
from pbem.store.model.people import Role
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
    _give_up_dead_seat(update, command)
    returns = known and known.left
    person = roster.admit(game, command.name, command.address, command.role)
    person.invited, person.welcomed = True, person.welcomed and not returns
    update.tell_referees(remark("invited", name=person.name, address=person.address, role=command.role.value))
    if not known and command.role is Role.PLAYER and (characters := _left_by_namesake(game, person.name)):
        update.tell_referees(
            remark("invited_namesake", name=person.name, address=person.address, characters=characters)
        )


def _give_up_dead_seat(update: PostUpdate, command: Invite) -> None:
    """The name is invited again because its first address was wrong. The new seat inherits no secrets."""
    game = update.game
    for person in () if game.person_at(command.address) else game.members:
        is_dead = person.invited and person.bounced and not person.configured
        if is_dead and fold(person.name) == fold(command.name):
            for character in game.characters_of(person.id):
                turns.retire(update, character)
            person.left = True
            update.tell_referees(remark("seat_given_up", name=person.name, address=person.address))


def _left_by_namesake(game: Game, name: str) -> list[str]:
    """A name does not prove who someone is, so these characters are only offered."""
    gone = (each for each in game.people.values() if each.left and fold(each.name) == fold(name))
    return [character.name for each in gone for character in game.characters_of(each.id)]
