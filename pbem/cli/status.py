"""pbem status."""

import argparse
import json
import time
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from pbem.cli.waits import waits
from pbem.settings.load import load_settings
from pbem.settings.schema import GameSettings, Mailbox
from pbem.store import disk_trouble
from pbem.store.data_dir import DataDir
from pbem.store.disk import Damaged
from pbem.store.model.mail import ASIDE, DEFERRED, OUTBOX, UNCHECKED, held_for
from pbem.store.model.mailbox import StandingFault
from pbem.store.model.rulings import kind_of
from pbem.terminal import printable


def run(args: argparse.Namespace) -> int:
    settings = load_settings(args.config)
    with DataDir(settings.data_dir) as data_dir:
        games = {name: _game_or_fault(game, data_dir) for name, game in settings.games.items()}
        mailboxes = {name: _mailbox(each, games, data_dir) for name, each in settings.mailboxes.items()}
    totals = {
        key: sum(each[key] for each in mailboxes.values()) for key in ("outbox", "deferred", "set_aside")
    }
    print(
        json.dumps({"mailboxes": mailboxes, "games": games} | totals)
        if args.json
        else _text(mailboxes, games)
    )
    return 0


def _mailbox(settings: Mailbox, games: dict[str, dict[str, Any]], data_dir: DataDir) -> dict[str, Any]:
    own = {name: game for name, game in games.items() if game["mailbox"] == settings.name}
    try:
        store = data_dir.mailbox(settings.name)
    except Damaged as fault:
        counts = {"outbox": 0, "deferred": 0, "set_aside": 0}
        return {
            "address": settings.address,
            "started": True,
            "fault": str(fault),
            "fault_since": None,
            "waits": [],
            **counts,
        }
    faults = disk_trouble.with_marked(store.folder, store.state.faults)
    _mark_stopped(own, faults)
    running = [data_dir.game(name, game["rules"]) for name, game in own.items() if not game["fault"]]
    stopped_for = [game["fault"] for game in own.values() if game["fault"]]
    return {
        "address": settings.address,
        "started": store.state.cursor is not None,
        **_fault(faults, [disk_trouble.no_room(data_dir.path), *stopped_for]),
        "outbox": store.count(OUTBOX) + sum(game["outbox"] for game in own.values()),
        "deferred": sum(map(store.count, (DEFERRED, UNCHECKED, *map(held_for, own)))),
        "set_aside": store.count(ASIDE),
        "waits": [
            {"mails": each.mails, "why": each.why, "until": _time(each.until)}
            for each in waits(settings, store, running, own, time.time())
        ],
    }


def _mark_stopped(games: dict[str, dict[str, Any]], faults: dict[str, StandingFault]) -> None:
    """The daemon reads more of a game than this command does."""
    for name, game in games.items():
        if stopped := faults.get(f"game {name}"):
            game["fault"] = game["fault"] or stopped.text


def _fault(noted: dict[str, StandingFault], seen_now: list[str]) -> dict[str, str | None]:
    texts = dict.fromkeys(filter(None, (*(each.text for each in noted.values()), *seen_now)))
    since = min((each.since for each in noted.values()), default=None)
    return {"fault": " ".join(texts) or None, "fault_since": _time(since)}


def _time(at: float | None) -> str | None:
    return datetime.fromtimestamp(at).astimezone().isoformat(timespec="seconds") if at else None


def _game_or_fault(settings: GameSettings, data_dir: DataDir) -> dict[str, Any]:
    try:
        return _game(settings, data_dir) | {"fault": None}
    except Damaged as fault:
        known = {"title": settings.title, "mailbox": settings.mailbox, "rules": settings.rules}
        unknown: dict[str, Any] = {
            "scene": None,
            "round": None,
            "deadline": None,
            "open_rulings": [],
            "narration_owed": [],
        }
        return known | unknown | {"players": len(settings.players), "outbox": 0, "fault": str(fault)}


def _game(settings: GameSettings, data_dir: DataDir) -> dict[str, Any]:
    store = data_dir.game(settings.name, settings.rules)
    game, scene = store.state.game, store.state.game.table_scene
    deadline = scene.deadline and datetime.fromtimestamp(scene.deadline, ZoneInfo(game.timezone))
    return {
        "title": settings.title,
        "mailbox": settings.mailbox,
        "rules": game.rules,
        "players": len(settings.players if store.new else game.players),
        "scene": scene.name or None,
        "round": scene.round or None,
        "deadline": deadline.isoformat(timespec="minutes") if deadline else None,
        "open_rulings": [
            {"id": id, "kind": kind_of(each), "name": game.name_on(each)} for id, each in game.rulings.items()
        ],
        "narration_owed": list(game.narration_owed),
        "outbox": store.count(OUTBOX),
    }


def _text(mailboxes: dict[str, dict[str, Any]], games: dict[str, dict[str, Any]]) -> str:
    lines = []
    for name, mailbox in mailboxes.items():
        unread = "" if mailbox["started"] else ", not read yet: start `pbem run`"
        aside = f"{mailbox['set_aside']} (see `pbem aside`)" if mailbox["set_aside"] else "0"
        lines.append(f"Mailbox {name} ({mailbox['address']}){unread}")
        lines.append(f"  outbox {mailbox['outbox']}, deferred {mailbox['deferred']}, set aside {aside}")
        for each in mailbox["waits"]:
            until = f", until {each['until']}" if each["until"] else ""
            lines.append(f"  {each['mails']} waiting {each['why']}{until}")
        since = f" since {mailbox['fault_since']}" if mailbox["fault_since"] else ""
        lines += [f"  fault{since}: {mailbox['fault']}"] * bool(mailbox["fault"])
    return "\n".join(map(printable, (*lines, *_game_lines(games))))


def _game_lines(games: dict[str, dict[str, Any]]) -> list[str]:
    lines = []
    for name, game in games.items():
        lines.append(
            f"Game {name} ({game['title']}): {game['rules']}, players {game['players']}, on {game['mailbox']}"
        )
        if game["fault"]:
            lines.append("  STOPPED by a damaged file; its mail is kept")
            continue
        if game["round"]:
            until = f"until {game['deadline']}" if game["deadline"] else "paused"
            lines.append(f"  {game['scene'] or 'scene'}: round {game['round']}, {until}")
        rulings = [f"{each['id']} ({each['name']})" for each in game["open_rulings"]]
        lines.append(f"  open rulings: {', '.join(rulings) or 'none'}")
        lines += [f"  narration owed: {', '.join(game['narration_owed'])}"] * bool(game["narration_owed"])
    return lines
