"""The welcome that each person gets once, and again as [help]."""

from collections.abc import Iterable

from pbem.game.rulings.desk import show_desk
from pbem.game.seeds import present_hash
from pbem.game.topics import all_topics
from pbem.game.update import Update
from pbem.game.views.players import Help, Welcome, remark
from pbem.game.views.referee import RefereeWelcome
from pbem.store.model.conversations import alone
from pbem.store.model.people import Character, Person, Role


def written_sheets(update: Update, characters: Iterable[Character]) -> dict[str, str]:
    return {each.name: update.system.words.write_sheet(each.sheet) for each in characters}


def welcome_newcomers(update: Update) -> None:
    for person in update.game.members:
        if not person.welcomed:
            person.welcomed = True
            explain(update, person, first=True)
            if person.is_referee:
                show_desk(update, alone(person.id), digest=False)


def give_help(update: Update, person: Person, topic: str) -> None:
    if topic:
        update.tell_person(person.id, Help(topic, person.is_referee))
    else:
        explain(update, person, first=False)


def explain(update: Update, person: Person, first: bool) -> None:
    game, seed_hash = update.game, present_hash(update.game.seeds)
    if person.is_referee:
        players = {each.address: each.name for each in game.players}
        nameless = tuple(each.name for each in game.players if not each.forum)
        update.tell_person(
            person.id, RefereeWelcome(person.name, players, seed_hash, first, all_topics(update), nameless)
        )
    elif person.role is Role.READER:
        update.tell_person(person.id, remark("reader_welcome", name=person.name, referee=game.referee.name))
    else:
        own = written_sheets(update, game.characters_of(person.id))
        update.tell_person(
            person.id,
            Welcome(person.name, game.referee.name, own, seed_hash, first, all_topics(update), person.forum),
        )
