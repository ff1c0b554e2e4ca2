"""pbem aside."""

import argparse
import sys
from collections.abc import Container, Iterable
from datetime import datetime
from pathlib import Path

from pbem.cli.owner import require_owner
from pbem.errors import UsageError
from pbem.moderator.hosted_game import cause_in_plain_words
from pbem.settings.load import load_settings
from pbem.store.aside_requests import DROP, RETRY, AsideRequests
from pbem.store.data_dir import DataDir
from pbem.store.model.mail import ASIDE, KeptMail, unpack
from pbem.terminal import printable

_MARKS = {RETRY: "to be tried again", DROP: "to be dropped"}


def run(args: argparse.Namespace) -> int:
    settings = load_settings(args.config)
    with DataDir(settings.data_dir) as data_dir:
        aside = [
            (name, mail)
            for name in settings.mailboxes
            for mail in data_dir.mailbox(name).queued(ASIDE, KeptMail)
        ]
    known = {mail.id: mail for _, mail in aside}
    _refuse_unknown((*args.retry, *args.drop, args.show), known)
    if args.show:
        sys.stdout.buffer.write(unpack(known[args.show].mail))
    elif ids := set(known if args.retry_all else args.retry or args.drop):
        _mark(settings.data_dir, aside, ids, DROP if args.drop else RETRY)
    else:
        _list(settings.data_dir, aside)
    return 0


def _refuse_unknown(ids: Iterable[str | None], known: Container[str]) -> None:
    if unknown := [id for id in ids if id and id not in known]:
        raise UsageError(f"No mail is set aside as {unknown[0]}; `pbem aside` lists those that are.")


def _mark(data_dir: Path, aside: list[tuple[str, KeptMail]], ids: set[str], wish: str) -> None:
    require_owner(data_dir)
    for mailbox, mail in aside:
        if mail.id in ids:
            AsideRequests(data_dir, mailbox).make(mail.id, wish)
    print(f"Marked {len(ids)} {_MARKS[wish]}, at the daemon's next poll or by `pbem run --once`.")


def _list(data_dir: Path, aside: list[tuple[str, KeptMail]]) -> None:
    requests = [AsideRequests(data_dir, mailbox) for mailbox in dict(aside)]
    marked = {id: f" ({_MARKS[wish]})" for each in requests for wish in _MARKS for id in each.ids(wish)}
    for mailbox, mail in aside:
        arrived = datetime.fromtimestamp(mail.arrived).isoformat(" ", "minutes")
        why = f"{mail.sender or 'nobody'}: {cause_in_plain_words(mail.cause)}{marked.get(mail.id, '')}"
        print(printable(f"{mail.id}  {arrived}  {mail.game or mailbox}  {why}"))
    print("Try one again with `pbem aside --retry ID`." if aside else "No mail is set aside.")
