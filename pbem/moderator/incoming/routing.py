"""Which game of a mailbox a mail is for."""

from collections.abc import Callable

from msgspec import structs

from pbem.mail.gateways import origin
from pbem.mail.message import Mail, Origin
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.incoming.lineage import parent_of
from pbem.moderator.incoming.stages import AtMailbox, Routed
from pbem.settings.schema import Gateway

_Sign = Callable[[HostedGame], bool]


def route(stage: AtMailbox) -> Routed:
    """To the games that it may be for: one if that is clear. The mail gets its gateway's origin."""
    incoming, mail = stage.incoming, stage.incoming.mail
    games = [hosted for hosted in stage.site.games if hosted.name == incoming.game] or stage.site.games
    origins = _origins(games, mail)
    games = _narrowed([hosted for hosted in games if hosted.name in origins] or games, mail, origins)
    incoming = structs.replace(incoming, origin=origins.get(games[0].name) if games else None)
    return Routed(stage.site, incoming, stage.transactions, games)


def _origins(games: list[HostedGame], mail: Mail) -> dict[str, Origin]:
    """A referee cannot take over a topic that the config gives to another game."""
    configured = {hosted.name: hosted.settings.gateway for hosted in games}
    return _through(configured, mail) or _through(
        {hosted.name: hosted.gateway for hosted in games if hosted.game.topics.added}, mail
    )


def _through(gateways: dict[str, Gateway | None], mail: Mail) -> dict[str, Origin]:
    return {name: found for name, gateway in gateways.items() if gateway and (found := origin(mail, gateway))}


def _disputed(
    games: list[HostedGame], is_answered: _Sign, is_addressed: _Sign, is_member: _Sign
) -> list[HostedGame]:
    """A reply to one game's mail that is addressed to another may be for either."""
    addressed = [hosted for hosted in games if is_addressed(hosted) and is_member(hosted)]
    if not addressed or any(map(is_answered, addressed)):
        return []
    answered = [hosted for hosted in games if is_answered(hosted) and is_member(hosted)]
    return answered and answered + addressed


def _narrowed(games: list[HostedGame], mail: Mail, origins: dict[str, Origin]) -> list[HostedGame]:
    addresses, subject = (*mail.recipients, *mail.delivered_to), mail.subject.lower()

    def is_member(hosted: HostedGame) -> bool:
        source = origins.get(hosted.name)
        author = hosted.author(source.email if source else mail.sender.email, source)
        author = author or hosted.owner_of_variant(mail.sender.email)
        return bool(author and not author.left)

    def is_addressed(hosted: HostedGame) -> bool:
        return hosted.mailbox.address.replace("@", f"+{hosted.name}@").lower() in addresses

    def is_answered(hosted: HostedGame) -> bool:
        return parent_of(hosted, mail) is not None

    if len(games) > 1 and (disputed := _disputed(games, is_answered, is_addressed, is_member)):
        return disputed
    signs: tuple[_Sign, ...] = (
        is_answered,
        is_addressed,
        lambda hosted: f"[{hosted.name.lower()}]" in subject,
        is_member,
    )
    for fits in signs:
        if len(games) > 1:
            games = [hosted for hosted in games if fits(hosted)] or games
    return [] if len(games) > 1 and not any(map(is_member, games)) else games
