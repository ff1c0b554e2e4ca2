"""pbem status."""

import argparse
import json
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from pbem.settings.load import load_settings
from pbem.settings.schema import GameSettings
from pbem.store.data_dir import DataDir
from pbem.store.model.mail import ASIDE, DEFERRED, OUTBOX
from pbem.store.model.rulings import kind_of
from pbem.terminal import printable


def run(args: argparse.Namespace) -> int:
    settings = load_settings(args.config)
    mailboxes: dict[str, dict[str, Any]] = {}
    games: dict[str, dict[str, Any]] = {}
    with DataDir(settings.data_dir) as data_dir:
        for name, mailbox in settings.mailboxes.items():
            store = data_dir.mailbox(name)
            own = {
                game.name: _game(game, data_dir) for game in settings.games.values() if game.mailbox == name
            }
            games |= own
            mailboxes[name] = {
                "address": mailbox.address,
                "started": store.state.cursor is not None,
                "fault": store.state.faults.get("imap") or store.state.faults.get("smtp"),
                "outbox": store.count(OUTBOX) + sum(game["outbox"] for game in own.values()),
                "deferred": store.count(DEFERRED),
                "set_aside": store.count(ASIDE),
            }
    totals = {
        key: sum(each[key] for each in mailboxes.values()) for key in ("outbox", "deferred", "set_aside")
    }
    print(
        json.dumps({"mailboxes": mailboxes, "games": games} | totals)
        if args.json
        else _text(mailboxes, games)
    )
    return 0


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
        lines += [f"  last fault: {mailbox['fault']}"] * bool(mailbox["fault"])
    for name, game in games.items():
        lines.append(
            f"Game {name} ({game['title']}): {game['rules']}, players {game['players']}, on {game['mailbox']}"
        )
        if game["round"]:
            until = f"until {game['deadline']}" if game["deadline"] else "paused"
            lines.append(f"  {game['scene'] or 'scene'}: round {game['round']}, {until}")
        rulings = [f"{each['id']} ({each['name']})" for each in game["open_rulings"]]
        lines.append(f"  open rulings: {', '.join(rulings) or 'none'}")
        lines += [f"  narration owed: {', '.join(game['narration_owed'])}"] * bool(game["narration_owed"])
    return "\n".join(map(printable, lines))
