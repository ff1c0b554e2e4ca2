"""Every subcommand and its flags. Nothing heavy is imported here, so that --help is quick."""

import argparse
import os
from pathlib import Path
from typing import Any, NoReturn

from pbem.errors import UsageError
from pbem.systems import REGISTERED, USUAL


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message[:1].upper()}{message[1:]}; see `{self.prog} --help`.")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print("pbem", version("pbem"))
        parser.exit()


def build_parser(paths: list[argparse.Action] | None = None) -> argparse.ArgumentParser:
    """The arguments that name a FILE or DIR are added to `paths`, for shell completion."""
    paths = [] if paths is None else paths
    parser = _Parser(
        prog="pbem",
        description="Rolls the dice and keeps the record for role-playing games by email and on forums.",
        epilog="Start with `pbem demo`, then `pbem init`, `pbem check` and `pbem run`. "
        "Exit status: 0 done, 1 a fault, 2 wrong usage or config.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version and exit")
    _config_flag(parser, paths, Path(os.environ.get("PBEM_CONFIG") or "pbem.toml"))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command", required=True)

    def command(name: str, summary: str, more: str = "", module: str = "") -> argparse.ArgumentParser:
        description = f"{summary[0].upper()}{summary[1:]}. {more}"
        sub: argparse.ArgumentParser = commands.add_parser(name, help=summary, description=description)
        sub.set_defaults(module=module or name)
        _config_flag(sub, paths, argparse.SUPPRESS)  # or its default would undo a --config before the command
        return sub

    sub = command("demo", "play sample games on a built-in mail server", "Needs no account or config.")
    _switch(sub, "--serve", "stay up, to be played from your own mail program")
    for protocol in ("imap", "smtp"):
        sub.add_argument(
            f"--{protocol}-port",
            type=int,
            default=0,
            metavar="PORT",
            help="on loopback (default: a free one)",
        )
    paths.append(
        sub.add_argument("--dir", type=Path, metavar="DIR", help="keep the demo's config and data here")
    )

    sub = command("init", "write a config", "Asks for what the flags leave out, and never overwrites.")
    _init_flags(sub, paths)

    sub = command(
        "check", "test the config, templates, stored files, TLS and logins", "Says how to mend each fault."
    )
    _switch(sub, "--probe", "also send each mailbox a mail from itself, and see it arrive")

    sub = command("login", "let pbem into a mailbox that uses OAuth", "The browser may be on any machine.")
    sub.add_argument("mailbox", nargs="?", metavar="MAILBOX", help="needed if several use OAuth")

    sub = command("run", "run the daemon", "SIGTERM stops it cleanly, and SIGHUP reloads the config.")
    _switch(sub, "--once", "read new mail, do what is due, try each waiting mail once and exit: for cron")
    _switch(sub, "--verbose", "log in more detail")

    sub = command(
        "try", "show what saved mails would do", "Uses stand-in dice; changes and sends nothing.", "try_mail"
    )
    paths.append(sub.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a mail saved as .eml"))
    sub.add_argument("--game", metavar="GAME", help="the game, if the mail does not show which")

    sub = command("status", "show mailboxes, games, open rulings, the outbox and set-aside mail")
    _switch(sub, "--json", "as one JSON object")

    sub = command("log", "list the rolls, oldest first")
    sub.add_argument("game", nargs="?", metavar="GAME", help="only this game (default: all)")
    _switch(sub, "--json", "one JSON object a line, hidden rolls too")
    one = sub.add_mutually_exclusive_group()
    one.add_argument("--hidden", action="store_true", help="also private, secret and uncertain rolls")
    one.add_argument("--public", action="store_true", help="only what players may see, with --json too")

    sub = command(
        "export",
        "write the chronicle as HTML, with rolls.json",
        "It holds what the whole table saw, unless you ask for more.",
    )
    sub.add_argument("game", metavar="GAME", help="its name in the config")
    paths.append(sub.add_argument("dir", type=Path, metavar="DIR", help="the folder to write in"))
    whose = sub.add_mutually_exclusive_group()
    whose.add_argument(
        "--for", dest="reader", metavar="NAME", help="one person's copy, with their own scenes and sheets"
    )
    whose.add_argument("--all", action="store_true", help="the referee's copy, with every secret")
    sub.add_argument("--sheets", action="store_true", help="add every player's sheet, without its notes")

    sub = command(
        "verify", "check the dice in a rolls.json", "Needs no config. Exits 1 if any roll is wrong."
    )
    paths.append(sub.add_argument("file", type=Path, metavar="FILE", help="a rolls.json from `pbem export`"))

    sub = command("backup", "copy all games to one file", "The daemon may be running. It holds secrets.")
    paths.append(sub.add_argument("file", type=Path, metavar="FILE", help="the zip archive to write"))

    sub = command("restore", "go back to a backup", "Stop the daemon first. The present data is kept aside.")
    paths.append(sub.add_argument("file", type=Path, metavar="FILE", help="an archive from `pbem backup`"))
    sub.add_argument("--game", metavar="GAME", help="only this game; the others stay as they are")

    one = command("aside", "list mail that was set aside, or try it again").add_mutually_exclusive_group()
    one.add_argument("--retry", nargs="+", default=[], metavar="ID", help="try these mails again")
    one.add_argument("--retry-all", action="store_true", help="try them all again")
    one.add_argument("--drop", nargs="+", default=[], metavar="ID", help="take these off the list for good")
    one.add_argument("--show", metavar="ID", help="print one mail as it came")

    sub = command("completion", "print a shell completion script", 'Try: eval "$(pbem completion bash)"')
    sub.add_argument("shell", choices=("bash", "zsh"), help="the shell that will read it")
    return parser


def _switch(parser: argparse.ArgumentParser, flag: str, help: str) -> None:
    parser.add_argument(flag, action="store_true", help=help)


def _config_flag(parser: argparse.ArgumentParser, paths: list[argparse.Action], default: object) -> None:
    help = "the config file (default: $PBEM_CONFIG, else pbem.toml)"
    paths.append(parser.add_argument("--config", type=Path, default=default, metavar="FILE", help=help))


def _init_flags(parser: argparse.ArgumentParser, paths: list[argparse.Action]) -> None:
    paths.append(
        parser.add_argument(
            "--data-dir", metavar="DIR", help="where games are kept (default: data, by the config)"
        )
    )
    mailbox = parser.add_argument_group("the mailbox")
    mailbox.add_argument("--address", help="the game's own mail address")
    mailbox.add_argument("--provider", help="gmail, outlook, microsoft365, fastmail or icloud")
    mailbox.add_argument("--imap", metavar="URL", help="such as imaps://mail.example.org:993")
    mailbox.add_argument("--smtp", metavar="URL", help="such as smtp://mail.example.org:587")
    mailbox.add_argument("--username", help="default: the address")
    paths.append(mailbox.add_argument("--ca-file", metavar="FILE", help="default: the system's trust store"))
    login = mailbox.add_mutually_exclusive_group()
    login.add_argument("--password-env", metavar="NAME", help="the variable that will hold the password")
    paths.append(
        login.add_argument("--password-file", metavar="FILE", help="the file that holds the password")
    )
    login.add_argument("--password-stdin", action="store_true", help="read it, and save it in a private file")
    login.add_argument("--client-id", metavar="ID", help="log in by OAuth, as this registered app")
    mailbox.add_argument("--client-secret", metavar="TEXT", help="that app's secret, if it has one")
    mailbox.add_argument("--authorize-url", metavar="URL", help="OAuth with no --provider: its login page")
    mailbox.add_argument("--token-url", metavar="URL", help="likewise, its token server")
    mailbox.add_argument("--scope", metavar="TEXT", help="likewise, scopes for mail and offline access")
    game = parser.add_argument_group("the game")
    game.add_argument("--title", help='such as "The Derelict"')
    game.add_argument("--game", metavar="NAME", help="its short name (default: made from the title)")
    game.add_argument("--rules", help=f"{' or '.join(REGISTERED)} (default: {USUAL})")
    game.add_argument("--referee", metavar="PERSON", help='such as "Rhea <ref@example.org>"')
    game.add_argument("--player", action="append", default=[], metavar="PERSON", help="once for each")
    gateway = parser.add_argument_group("its list or forum", 'On a forum, end each PERSON with "@username".')
    saved = "one of its posts, saved as .eml"
    paths.append(gateway.add_argument("--from", dest="post", type=Path, metavar="FILE", help=saved))
    gateway.add_argument(
        "--post-to", metavar="ADDRESS", help="where it takes posts, if the post does not say"
    )
