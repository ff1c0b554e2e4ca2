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

from pbem.cli.init_gateway import SavedPost, advice, read_post
from pbem.cli.questions import complete, without_user_name
from pbem.errors import UsageError
from pbem.settings.load import read_settings
from pbem.settings.mailboxes import OAUTH_KEYS
from pbem.settings.people import read_person
from pbem.settings.providers import presets
from pbem.settings.schema import Mailbox
from pbem.settings.table import Table
from pbem.store.disk import private
from pbem.systems import USUAL
from pbem.terminal import printable


def run(args: argparse.Namespace) -> int:
    path: Path = args.config.absolute()
    post = read_post(args.post, args.post_to) if args.post else None
    _refuse_existing(path, f" Its game needs this line: {_gateway(post)[0]}" if post else "")
    complete(args, post)
    password_file = path.with_name(f"{path.stem}.password")
    read_settings(_config(args, post), path)  # before the host is asked for a password
    if password := _password(args, password_file):
        args.password_file = str(password_file)
    text = _config(args, post)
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
    _say_what_is_next(args, mailbox, post)
    return 0


def _say_what_is_next(args: argparse.Namespace, mailbox: Mailbox, post: SavedPost | None) -> None:
    flag = "" if args.config == Path("pbem.toml") else f" --config {shlex.quote(str(args.config))}"
    if post:
        print(*map(printable, advice(post)), sep="\n")
        print(f"See how it is read with `pbem try {shlex.quote(str(post.path))}{flag}`.")
    if mailbox.oauth:
        print(f"Let pbem into the mailbox with `pbem login{flag}`.")
    elif mailbox.password_env:
        print(f"Put the mailbox's password in the environment variable {mailbox.password_env}.")
    print(f"Next: `pbem check --probe{flag}`, then `pbem run{flag}`.")


def _refuse_existing(path: Path, more: str = "") -> None:
    if os.path.lexists(path):
        raise UsageError(f"{path} is there already; edit or remove it, or name another with --config.{more}")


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


def _config(args: argparse.Namespace, post: SavedPost | None) -> str:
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
        *_pairs(mailbox="main", title=args.title, rules=args.rules or USUAL),
        *_gateway(post),
        f"referee = {_person(args.referee, post)}",
        "players = [",
        *(f"    {_person(player, post)}," for player in args.player),
        "]\n",
    ]
    return "\n".join(lines)


def _gateway(post: SavedPost | None) -> list[str]:
    if not post:
        return []
    pairs = (f"{key} = {_quoted(said) if isinstance(said, str) else said}" for key, said in post.keys.items())
    return [f"gateway = {{ {', '.join(pairs)} }}"]


def _person(said: str, post: SavedPost | None) -> str:
    """On a forum each has a place for their user name. The post's author is known if they have its name."""
    said, user_name = without_user_name(said)
    if not (user_name or (post and post.on_forum)):
        return _quoted(said)
    person = read_person(Table(Path("pbem init"), "", {}), "a person", said)
    if post and post.user_name in (person.name.lower(), person.email.partition("@")[0]):
        user_name = user_name or post.user_name
    return f"{{ {', '.join(_pairs(name=person.name, email=person.email))}, forum = {_quoted(user_name)} }}"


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
