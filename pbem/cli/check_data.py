"""The part of `pbem check` that reads the data directory."""

import time
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from pbem.cli.progress import progress_bars
from pbem.errors import Fault, UsageError
from pbem.moderator import alerts, renames
from pbem.settings.schema import Settings
from pbem.store import disk_trouble
from pbem.store.data_dir import DataDir, stored_names
from pbem.store.disk import GAMES, MAILBOXES
from pbem.store.store import Store
from pbem.systems import USUAL


def findings(settings: Settings) -> Iterator[str | Fault]:
    if full := disk_trouble.no_room(settings.data_dir):
        yield Fault(full)
    try:
        with progress_bars() as progress, DataDir(settings.data_dir, progress=progress) as data_dir:
            yield from map(UsageError, renames.faults(settings, data_dir))
            yield from _stores(settings, data_dir)
    except Fault as fault:
        yield fault
    for name in renames.unused_games(settings):
        yield f"game {name} is stored but not in the config, so it is not played"


def _stores(settings: Settings, data_dir: DataDir) -> Iterator[str | Fault]:
    names = [(kind, name) for kind in (MAILBOXES, GAMES) for name in stored_names(data_dir.path, kind)]
    faults: list[Fault] = []
    for kind, name in names:
        try:
            if kind == GAMES:
                data_dir.restore_of(name)
                faults += _verify(data_dir.game(name, USUAL))
            else:
                faults += _verify(data_dir.mailbox(name))
                faults += _lasting(name, data_dir) if name in settings.mailboxes else ()
        except Fault as fault:
            faults.append(fault)
    yield from faults
    if names and not faults:
        yield "every file of the stored games and mailboxes"


def _verify(store: Store[Any]) -> list[Fault]:
    store.verify()
    return [
        Fault(f"{path}, a file of a post, is damaged; copy it from a backup, or delete it.")
        for path in store.files.paths()
        if store.files.read(path.name) is None
    ]


def _lasting(name: str, data_dir: DataDir) -> Iterator[Fault]:
    """A stopped game's damage is found anew, if it is still there."""
    mailbox = data_dir.mailbox(name)
    for side, fault in disk_trouble.with_marked(mailbox.folder, mailbox.state.faults).items():
        if not alerts.stopped_game(side) and alerts.has_lasted(side, fault, time.time()):
            since = datetime.fromtimestamp(fault.since).isoformat(" ", "minutes")
            yield Fault(f"Since {since}, and until pbem next succeeds: {fault.text}")
