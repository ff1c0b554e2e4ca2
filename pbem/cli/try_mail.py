"""pbem try: the real moderator on a store that is open only for reading."""

import argparse
import time
from pathlib import Path

from pbem import limits
from pbem.errors import UsageError
from pbem.mail.display import display
from pbem.mail.headers import read_mail
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.mailbox import HostedMailbox
from pbem.settings.load import load_settings
from pbem.store.data_dir import DataDir
from pbem.store.model.mail import unpack
from pbem.store.model.seeds import Seeds, new_secret
from pbem.terminal import printable
from pbem.transport.arrival import Arrival
from pbem.transport.dns import dkim_key


def run(args: argparse.Namespace) -> int:
    settings = load_settings(args.config)
    named = settings.game_named(args.game.lower()) if args.game else None
    used = {game.mailbox for game in ([named] if named else settings.games.values())}
    with DataDir(settings.data_dir) as data_dir:
        wanted = (each for name, each in settings.mailboxes.items() if name in used)
        mailboxes = [HostedMailbox(settings, each, data_dir, dkim_key, time.time) for each in wanted]
        for mailbox in mailboxes:
            for hosted in mailbox.games:
                _disguise(hosted)
        for path in args.files:
            _try(path, mailboxes, named.name if named else "")
    print("The dice were stand-ins. Nothing was changed or sent.")
    return 0


def _disguise(hosted: HostedGame) -> None:
    """Neither the real dice nor a real reply key may be learnt this way."""
    hosted.game.seeds, hosted.state.secret = Seeds(), new_secret()
    for person in hosted.game.members:
        person.welcomed = True


def _try(path: Path, mailboxes: list[HostedMailbox], game: str) -> None:
    raw = _saved_mail(path)
    arrival = Arrival(0, time.time(), len(raw), raw, len(raw) > limits.MAIL_BYTES)
    # As if it had waited its turn: neither the hourly limit nor its being set aside may stop it.
    receipt = _likeliest(mailboxes, raw).receive(arrival, game, waited=True)
    print(f"{path}: {receipt.game + ': ' if receipt.game else ''}{receipt.what}")
    if "from" not in read_mail(raw).headers:
        print("    It has no From header. Save the whole mail, with its headers, as .eml.")
    for mail in receipt.mails:
        lines = display(unpack(mail.mail), mail.recipients).splitlines()
        print("", *(f"    {printable(line)}" for line in lines), sep="\n")
    print()


def _saved_mail(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(limits.MAIL_BYTES + 1)
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from None


def _likeliest(mailboxes: list[HostedMailbox], raw: bytes) -> HostedMailbox:
    mail = read_mail(raw)
    addresses = (*mail.recipients, *mail.delivered_to)

    def fit(mailbox: HostedMailbox) -> tuple[bool, bool]:
        gateways = [each.settings.gateway.address for each in mailbox.games if each.settings.gateway]
        addressed = any(mailbox.settings.owns(each) or each in gateways for each in addresses)
        return addressed, any(each.author(mail.sender.email) for each in mailbox.games)

    return max(mailboxes, key=fit)
