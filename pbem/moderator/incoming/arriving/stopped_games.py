"""Mail that may be for a game whose files are damaged is kept for it, and goes to no other."""

from collections.abc import Sequence

from pbem.mail.gateways import origin
from pbem.mail.message import Mail
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.incoming.arriving.lineage import parent_of
from pbem.moderator.incoming.stages import AtMailbox
from pbem.moderator.outcomes import Deferred
from pbem.settings.schema import GameSettings
from pbem.store.model.troubles import Cause
from pbem.tokens import tokens_in


def keep_for_stopped_game(stage: AtMailbox) -> Deferred | None:
    site, incoming = stage.site, stage.incoming
    if not site.stopped:
        return None
    found: Sequence[GameSettings]
    if incoming.game:
        found = [each for each in site.stopped if each.name == incoming.game]
    else:
        found = _may_be_for(incoming.mail, site.stopped, site.games, site.mailbox.address)
    return Deferred(incoming.arrived, Cause("game_stopped", {"game": found[0].name})) if found else None


def _may_be_for(
    mail: Mail, stopped: Sequence[GameSettings], running: Sequence[HostedGame], address: str
) -> Sequence[GameSettings]:
    """Only the config tells of a stopped game, and that lacks whoever joined by mail."""
    if any(parent_of(hosted, mail) for hosted in running):
        return ()
    if named := [each for each in stopped if _names(mail, each, address)]:
        return named
    if any(_names(mail, hosted.settings, address) for hosted in running):
        return ()
    return _by_sender(mail, stopped, running)


def _by_sender(
    mail: Mail, stopped: Sequence[GameSettings], running: Sequence[HostedGame]
) -> Sequence[GameSettings]:
    sender = mail.sender.email
    if listed := [each for each in stopped if sender in each.addresses]:
        return listed
    answers_us = tokens_in(mail.references)
    return stopped if answers_us or not any(hosted.author(sender) for hosted in running) else ()


def _names(mail: Mail, game: GameSettings, address: str) -> bool:
    return (
        address.replace("@", f"+{game.name}@").lower() in (*mail.recipients, *mail.delivered_to)
        or f"[{game.name.lower()}]" in mail.subject.lower()
        or bool(game.gateway and origin(mail, game.gateway))
    )
