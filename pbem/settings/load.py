"""From the config file to Settings, or to one sentence that says what to mend."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec import structs

from pbem.errors import UsageError
from pbem.settings.games import read_game
from pbem.settings.mailboxes import read_mailbox
from pbem.settings.schema import GameSettings, Mailbox, Settings, account_name
from pbem.settings.table import Table

# A name becomes a folder and part of an address, where case may be lost.
_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")


def load_settings(path: Path) -> Settings:
    path = path.absolute()
    try:
        text = path.read_text("utf-8-sig")
    except FileNotFoundError:
        raise UsageError(
            f"There is no {path}; write one with `pbem init`, or name yours with --config."
        ) from None
    except OSError as error:
        raise UsageError(
            f"Cannot read {path} ({error.strerror}); check --config and its permissions."
        ) from None
    except UnicodeDecodeError:
        raise UsageError(f"{path} is not UTF-8 text; save it again with that encoding.") from None
    return read_settings(text, path)


def read_settings(text: str, path: Path) -> Settings:
    """The settings that a file of this text at this absolute path would give."""
    top = Table(path, "", _parse(text, path))
    top.allow(("data_dir", "mailboxes", "games"))
    data_dir = top.path("data_dir", "data") or path.parent / "data"
    mailboxes = {
        name: read_mailbox(name, table, data_dir) for name, table in _named(top, "mailboxes", "main")
    }
    games = {name: read_game(name, table, mailboxes) for name, table in _named(top, "games", "derelict")}
    _check_mailboxes(top, mailboxes)
    _check_games(top, games, mailboxes)
    mailboxes = {name: _with_login_as_alias(each, games) for name, each in mailboxes.items()}
    return Settings(path, data_dir, mailboxes, games)


def _with_login_as_alias(mailbox: Mailbox, games: dict[str, GameSettings]) -> Mailbox:
    """A provider may put it in From. But a host may also read a game's folder in a member's account."""
    login = mailbox.username.lower()
    members = {account_name(address) for game in games.values() for address in game.addresses}
    if "@" not in login or account_name(login) in members:
        return mailbox
    return structs.replace(mailbox, aliases=(*mailbox.aliases, login))


def _parse(text: str, path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise UsageError(f"{path} nests its brackets too deeply; compare it with the example.") from None
    except ValueError as error:
        # The line is not shown, since it could hold a secret.
        number = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(number[1]) - 1] if number else ""
        advice = 'each line is a [table] or key = "value"'
        if re.search("[“”„‘’]", line):
            advice = 'change its curly quotes to straight ones (")'
        elif re.search(r"[^\S \t]|[\u200b\ufeff]", line):
            advice = "it holds a no-break or invisible space, so type that line again"
        elif "\\" in line:
            advice = "put text with a backslash in 'single quotes'"
        raise UsageError(f"{path} is not valid TOML: {error}; {advice}.") from None


def _named(top: Table, key: str, example: str) -> Iterator[tuple[str, Table]]:
    heading = f"[{key}.{example}]"
    shelf = top.table(key, heading)
    if not shelf.values:
        raise top.error(key, f"is missing; add a table such as {heading}.")
    names = set()
    for said in shelf.values:
        table = shelf.table(said, f"{heading}, with its keys below that")
        if not _NAME.fullmatch(name := said.lower()):
            raise table.error("", f"needs a name of up to 40 letters a-z, digits, - and _, as in {heading}.")
        if name in names:
            raise table.error("", "differs from another name only by case; rename one.")
        names.add(name)
        yield name, table


def _check_mailboxes(top: Table, mailboxes: dict[str, Mailbox]) -> None:
    folders: dict[tuple[str, int, str, str], str] = {}
    for name, mailbox in mailboxes.items():
        # The two standard ports lead to the same mail.
        port = 993 if mailbox.imap.port == 143 else mailbox.imap.port
        first = folders.setdefault((mailbox.imap.host, port, mailbox.username.lower(), mailbox.folder), name)
        if first != name:
            complaint = f"reads the same account and folder as {first}; let their games share one mailbox."
            raise top.error(f"mailboxes.{name}", complaint)


def _own_addresses(mailboxes: dict[str, Mailbox]) -> dict[str, str]:
    return {each: name for name, mailbox in mailboxes.items() for each in (mailbox.address, *mailbox.aliases)}


def _check_games(top: Table, games: dict[str, GameSettings], mailboxes: dict[str, Mailbox]) -> None:
    ours = _own_addresses(mailboxes)
    gateways: dict[tuple[str, ...], str] = {}
    for name, game in games.items():
        for person in (game.referee, *game.players):
            if person.email in ours:
                raise top.error(
                    f"mailboxes.{ours[person.email]}.address",
                    f"is {person.name}'s own in games.{name}; give the game an account of its own.",
                )
        if gateway := game.gateway:
            if gateway.address in ours:
                complaint = "is a mailbox's own; give the address at which the list or forum takes posts."
                raise top.error(f"games.{name}.gateway.address", complaint)
            places = ((game.mailbox, gateway.list_id, gateway.domain, topic) for topic in gateway.topics)
            for first in {gateways.setdefault(place, name) for place in places} - {name}:
                complaint = f"is that of games.{first} too; give each game its own list or topic."
                raise top.error(f"games.{name}.gateway", complaint)
