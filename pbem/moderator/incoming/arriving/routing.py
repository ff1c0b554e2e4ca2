"""Which game of a mailbox a mail is for."""

from collections.abc import Callable

from msgspec import structs

from pbem.mail.gateways import origin
from pbem.mail.message import Mail, Origin
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.incoming.arriving.lineage import games_answered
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


def _disputed(answered: list[HostedGame], addressed: list[HostedGame], is_member: _Sign) -> list[HostedGame]:
    """A reply to one game's mail that is addressed to another may be for either."""
    addressed = list(filter(is_member, addressed))
    if not addressed or any(hosted in answered for hosted in addressed):
        return []
    answered = list(filter(is_member, answered))
    return answered and answered + addressed


def _addressed(games: list[HostedGame], mail: Mail) -> list[HostedGame]:
    """By the +name of an address."""
    local, _, domain = games[0].mailbox.address.lower().partition("@")
    before, after = f"{local}+", f"@{domain}"
    addresses = (*mail.recipients, *mail.delivered_to)
    names = {
        each[len(before) : -len(after)]
        for each in addresses
        if each.startswith(before) and each.endswith(after)
    }
    return [hosted for hosted in games if hosted.name.lower() in names]


def _narrowed(games: list[HostedGame], mail: Mail, origins: dict[str, Origin]) -> list[HostedGame]:
    if len(games) < 2:
        return games

    def is_member(hosted: HostedGame) -> bool:
        source = origins.get(hosted.name)
        author = hosted.author(source.email if source else mail.sender.email, source)
        author = author or hosted.owner_of_variant(mail.sender.email)
        return bool(author and not author.left)

    answered, addressed, subject = games_answered(games, mail), _addressed(games, mail), mail.subject.lower()
    if disputed := _disputed(answered, addressed, is_member):
        return disputed
    games = answered or games
    signs: tuple[_Sign, ...] = (addressed.__contains__, lambda hosted: f"[{hosted.name.lower()}]" in subject)
    for fits in signs:
        games = list(filter(fits, games)) or games
    return list(filter(is_member, games)) if len(games) > 1 else games
