"""pbem try: the real moderator on a store that is open only for reading."""

import argparse
import time
from pathlib import Path

from pbem import limits
from pbem.cli.gateway_report import report
from pbem.cli.saved_mail import read_saved
from pbem.mail.display import display
from pbem.mail.headers import read_mail
from pbem.moderator.mailbox import HostedMailbox
from pbem.settings.load import load_settings
from pbem.store.data_dir import DataDir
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
            _disguise(mailbox)
        for path in args.files:
            _try(path, mailboxes, named.name if named else "")
    print("The dice were stand-ins. Nothing was changed or sent.")
    return 0


def _disguise(mailbox: HostedMailbox) -> None:
    """Neither the real dice nor a real reply key may be learnt this way."""
    for hosted in mailbox.games:
        hosted.game.seeds, hosted.state.secret = Seeds(), new_secret()
        for person in hosted.game.members:
            person.welcomed = True


def _try(path: Path, mailboxes: list[HostedMailbox], game: str) -> None:
    raw = read_saved(path)
    arrival = Arrival(0, time.time(), len(raw), raw, len(raw) > limits.MAIL_BYTES)
    mailbox, saved = _likeliest(mailboxes, raw), read_mail(raw)
    read = report([each for each in mailbox.games if game in ("", each.name)], saved, mailbox.lookup)
    # As if it had waited its turn: neither the hourly limit nor its being set aside may stop it.
    receipt = mailbox.receive(arrival, game, waited=True)
    print(f"{path}: {receipt.game + ': ' if receipt.game else ''}{receipt.what}")
    print(*(f"    {name + ':':15}{printable(value)}" for name, value in read.items()), sep="\n")
    if "from" not in saved.headers:
        print("    It has no From header. Save the whole mail, with its headers, as .eml.")
    for mail in receipt.mails:
        lines = display(mailbox.bytes_of(mail), mail.recipients).splitlines()
        print("", *(f"    {printable(line)}" for line in lines), sep="\n")
    print()


def _likeliest(mailboxes: list[HostedMailbox], raw: bytes) -> HostedMailbox:
    mail = read_mail(raw)
    addresses = (*mail.recipients, *mail.delivered_to)

    def fit(mailbox: HostedMailbox) -> tuple[bool, bool]:
        gateways = [each.settings.gateway.address for each in mailbox.games if each.settings.gateway]
        addressed = any(mailbox.settings.owns(each) or each in gateways for each in addresses)
        return addressed, any(each.author(mail.sender.email) for each in mailbox.games)

    return max(mailboxes, key=fit)
