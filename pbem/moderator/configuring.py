"""Bringing a stored game into line with the config."""

from pbem.errors import UsageError
from pbem.game.house_rules import adopt
from pbem.game.people import roster
from pbem.moderator.hosted_game import HostedGame
from pbem.settings.schema import GameSettings, Person
from pbem.store.model.gateways import Topics
from pbem.store.model.people import Role
from pbem.systems.reading import vocabulary_of
from pbem.tags.commands import House
from pbem.tags.mistake import Mistake
from pbem.tags.read.house import house_examples, read_house


def house_rules(settings: GameSettings) -> list[House]:
    vocabulary = vocabulary_of(settings.rules)
    try:
        return [read_house(rule, vocabulary) for rule in settings.house]
    except Mistake as mistake:
        raise UsageError(
            f"games.{settings.name}.house: {mistake.facts['typed']!r} is not a house rule; "
            f"they are written like these: {', '.join(house_examples(vocabulary))}."
        ) from None


def configure(hosted: HostedGame) -> None:
    settings, game = hosted.settings, hosted.game
    if game.rules != settings.rules:
        raise UsageError(
            f"games.{hosted.name}.rules is {settings.rules!r}, but the stored game is played under "
            f"{game.rules!r}; change it back, or give the new game another name."
        )
    game.timezone = settings.timezone
    _follow_forum(hosted)
    seats = {Role.REFEREE: settings.co_referees, Role.PLAYER: settings.players, Role.READER: settings.readers}
    others = [(_listed(person), role) for role, people in seats.items() for person in people]
    roster.configure(game, _listed(settings.referee), others)
    _follow_house_rules(hosted)


def _follow_forum(hosted: HostedGame) -> None:
    domain = hosted.settings.gateway.domain if hosted.settings.gateway else ""
    if hosted.game.topics.forum != domain:
        hosted.game.topics = Topics(domain)


def _listed(person: Person) -> roster.Listed:
    return roster.Listed(
        person.name or person.email.partition("@")[0], person.email, person.forum, person.also
    )


def _follow_house_rules(hosted: HostedGame) -> None:
    """Only what has changed in the config is applied, so that the referee's own house rules stay."""
    settings, game, vocabulary = hosted.settings, hosted.game, hosted.context.vocabulary
    for dropped in set(game.configured_house).difference(settings.house):
        game.house.pop(read_house(dropped, vocabulary).rule, None)
    for text, rule in zip(settings.house, house_rules(settings), strict=True):
        if text not in game.configured_house:
            adopt(game, rule, vocabulary)
    game.configured_house = settings.house
