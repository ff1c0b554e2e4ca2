"""pbem init: nothing is written unless the config would load, and nothing is overwritten."""

import argparse
import getpass
import json
import os
import re
import shlex
import sys
import unicodedata
from pathlib import Path

from pbem.cli.questions import complete
from pbem.errors import UsageError
from pbem.settings.load import read_settings
from pbem.settings.mailboxes import OAUTH_KEYS
from pbem.settings.providers import presets
from pbem.store.disk import private
from pbem.systems import USUAL


def run(args: argparse.Namespace) -> int:
    path: Path = args.config.absolute()
    _refuse_existing(path)
    complete(args)
    password_file = path.with_name(f"{path.stem}.password")
    read_settings(_config(args), path)  # before the host is asked for a password
    if password := _password(args, password_file):
        args.password_file = str(password_file)
    text = _config(args)
    mailbox = read_settings(text, path).mailboxes["main"]
    try:
        files = {password_file: f"{password}\n".encode()} if password else {}
        files[path] = text.encode()
    except UnicodeEncodeError:
        raise UsageError("An answer is not valid text; set your terminal to UTF-8 and try again.") from None
    path.parent.mkdir(parents=True, exist_ok=True)
    for file, contents in files.items():
        with open(file, "xb", opener=private) as out:
            out.write(contents)
        print(f"Wrote {file}.")
    flag = "" if args.config == Path("pbem.toml") else f" --config {shlex.quote(str(args.config))}"
    if mailbox.oauth:
        print(f"Let pbem into the mailbox with `pbem login{flag}`.")
    elif mailbox.password_env:
        print(f"Put the mailbox's password in the environment variable {mailbox.password_env}.")
    print(f"Next: `pbem check --probe{flag}`, then `pbem run{flag}`.")
    return 0


def _refuse_existing(path: Path) -> None:
    if os.path.lexists(path):
        raise UsageError(f"{path} is there already; edit or remove it, or name another with --config.")


def _names_login(args: argparse.Namespace) -> bool:
    return bool(args.password_env or args.password_file or args.client_id)


def _password(args: argparse.Namespace, file: Path) -> str:
    """The password to save, if there is one."""
    if _names_login(args):
        return ""
    if not (args.password_stdin or sys.stdin.isatty()):
        return ""
    _refuse_existing(file)
    if args.password_stdin:
        if not (password := sys.stdin.readline().strip()):
            raise UsageError("--password-stdin found no password on standard input; pipe one in.")
        return password
    if args.provider:
        print(presets()[args.provider.strip().lower()]["login_advice"])
    try:
        return getpass.getpass("The mailbox's password, or Enter to use $PBEM_PASSWORD: ").strip()
    except EOFError:
        return ""


def _config(args: argparse.Namespace) -> str:
    folder = args.config.absolute().parent
    app = _pairs(**{key: getattr(args, key) for key in OAUTH_KEYS})
    lines = [
        "# docs/config.md describes every key. Paths are relative to this file.",
        *_pairs(data_dir=_path(args.data_dir, folder) or "data"),
        "\n[mailboxes.main]",
        *_pairs(
            address=args.address,
            provider=args.provider,
            imap=args.imap,
            smtp=args.smtp,
            username=args.username,
            password_env=args.password_env if _names_login(args) else "PBEM_PASSWORD",
            password_file=_path(args.password_file, folder),
            ca_file=_path(args.ca_file, folder),
        ),
        *([f"oauth = {{ {', '.join(app)} }}"] if app else []),
        f"\n[games.{_key(args.game or _short_name(args.title or ''))}]",
        *_pairs(mailbox="main", title=args.title, rules=args.rules or USUAL, referee=args.referee),
        "players = [",
        *(f"    {_quoted(player)}," for player in args.player),
        "]\n",
    ]
    return "\n".join(lines)


def _pairs(**values: str | None) -> list[str]:
    return [f"{key} = {_quoted(value)}" for key, value in values.items() if value]


def _quoted(text: str) -> str:
    """A JSON string is a TOML one, but for DEL."""
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")


def _key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else _quoted(name)


def _path(said: str | None, folder: Path) -> str | None:
    """A flag's path starts from the working folder, and a config's from its own."""
    if not said or said.startswith(("$", "~")):
        return said
    path = Path(said).absolute()
    return str(path.relative_to(folder) if path.is_relative_to(folder) else path)


def _short_name(title: str) -> str:
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower().replace("'", "")
    name = "-".join(re.findall(r"[a-z0-9]+", plain)).removeprefix("the-")
    return name[:24].rstrip("-") or "game"
