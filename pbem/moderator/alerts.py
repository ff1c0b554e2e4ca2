"""Mail to the referees about a fault that only the host can mend."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import structs

from pbem import tokens
from pbem.game.views.players import remark
from pbem.mail.compose import Draft, ascii_domain, compose
from pbem.moderator.mailbox import HostedMailbox
from pbem.render.renderer import About, Renderer
from pbem.settings.schema import GameSettings, Person
from pbem.store.model.mailbox import StandingFault

LASTING = 3600  # seconds
_BETWEEN_TRIES = 300


class Alert(NamedTuple):
    side: str
    to: str
    mail: bytes


def stopped_game(side: str) -> str:
    return side.partition(" ")[2]


def has_lasted(side: str, fault: StandingFault, now: float) -> bool:
    """A stopped game does not mend itself, so there is nothing to wait for."""
    return bool(stopped_game(side)) or now - fault.since >= LASTING


def due(mailbox: HostedMailbox) -> Iterator[Alert]:
    """Each referee hears of each fault once."""
    now = mailbox.now()
    for side, fault in list(mailbox.store.state.faults.items()):
        if has_lasted(side, fault, now):
            for to, (game, referee) in _referees(mailbox, side).items():
                lately = 0 <= now - mailbox.faults.alerts_tried.get((side, to), 0) < _BETWEEN_TRIES
                if to not in fault.told and not lately and side in mailbox.store.state.faults:
                    yield Alert(side, to, _write(mailbox, game, referee, side, fault))


def _referees(mailbox: HostedMailbox, side: str) -> dict[str, tuple[GameSettings, Person]]:
    games = (each for each in mailbox.configured if stopped_game(side) in ("", each.name))
    return {each.email: (game, each) for game in games for each in (game.referee, *game.co_referees)}


def tried(mailbox: HostedMailbox, alert: Alert) -> None:
    mailbox.faults.alerts_tried[alert.side, alert.to] = mailbox.now()


def sent(mailbox: HostedMailbox, alert: Alert) -> None:
    if fault := mailbox.store.state.faults.get(alert.side):
        mailbox.faults.keep(alert.side, structs.replace(fault, told=(*fault.told, alert.to)))


def _write(
    mailbox: HostedMailbox, game: GameSettings, referee: Person, side: str, fault: StandingFault
) -> bytes:
    """From the config alone, as the game's store may be what is at fault."""
    address = mailbox.settings.address
    renderer = Renderer(About(game.name, game.title, game.rules, address, game.timezone), game.templates)
    facts = {"side": side.partition(" ")[0], "since": fault.since, "fault": fault.text}
    sections = renderer.sections(remark("host_fault", **facts))
    token = tokens.derive(mailbox.store.state.secret, side, referee.email, str(fault.since))
    return compose(
        Draft(
            sender=(game.title, address),
            to=(referee.name, referee.email),
            subject=renderer.line(remark("host_fault_subject")),
            message_id=f"<{token}@{ascii_domain(address)}>",
            date=mailbox.now(),
            text=renderer.lay_out("text", sections),
            html=renderer.lay_out("html", sections),
            auto_submitted="auto-generated",
        )
    )
