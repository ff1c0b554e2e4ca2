"""pbem log."""

import argparse
import heapq
import sys
from collections.abc import Iterator
from typing import Any

import msgspec

from pbem.chronicle import log
from pbem.settings.load import load_settings
from pbem.settings.schema import GameSettings
from pbem.store.data_dir import DataDir
from pbem.store.disk import Damaged
from pbem.terminal import printable


def run(args: argparse.Namespace) -> int:
    settings = load_settings(args.config)
    games = [settings.game_named(args.game.lower())] if args.game else settings.games.values()
    public = args.public or not (args.hidden or args.json)
    faults: list[Damaged] = []
    with DataDir(settings.data_dir) as data_dir:
        logs = (_timed(data_dir, game, public, faults) for game in games)
        for _, record in heapq.merge(*logs, key=lambda each: each[0]):
            if args.json:
                sys.stdout.buffer.write(msgspec.json.encode(record) + b"\n")
            else:
                print(_line(record))
    if faults:
        raise faults[0]
    return 0


def _timed(
    data_dir: DataDir, game: GameSettings, public: bool, faults: list[Damaged]
) -> Iterator[tuple[float, dict[str, Any]]]:
    try:
        yield from log.records(game.name, data_dir.game(game.name, game.rules), public)
    except Damaged as fault:  # the other games are still listed
        faults.append(fault)


def _line(record: dict[str, Any]) -> str:
    who = ", ".join(filter(None, (record["character"], record.get("label"))))
    number = f"#{record['id']}" if "id" in record else "-"
    return printable(f"{record['game']} {number} {who}: {', '.join(_facts(record))}")


def _facts(record: dict[str, Any]) -> Iterator[str]:
    get = record.get
    meter, mishap = get("meter"), get("mishap")
    facts: tuple[Any, ...] = (
        get("dice") and f"{list(record['dice'])} {record['modifier']:+} = {record['total']}",
        get("dice") and "target" in record and f"against {record['target']}",
        get("outcome"),
        get("seconds") and f"{record['seconds']} s",
        mishap and f"mishap of {mishap['hits']} hits",
        get("truth") and f"truth: {record['truth']}",
        meter and f"{meter['name']} shifted {meter['shift']}, to {meter['value']}",
        get("undone") and "UNDONE",
    )
    return filter(None, facts)
