"""The questions of pbem init. The config's own readers judge each answer."""

import argparse
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pbem.cli.init_gateway import SavedPost
from pbem.errors import UsageError
from pbem.mail.addresses import domain_of
from pbem.settings.mailboxes import OAUTH_KEYS, read_endpoint, read_server
from pbem.settings.people import read_address, read_person
from pbem.settings.providers import presets
from pbem.settings.table import Table
from pbem.systems import REGISTERED, USUAL

_PROVIDERS = {
    "gmail": ("gmail.com", "googlemail.com"),
    "outlook": ("outlook.com", "hotmail.com", "live.com"),
    "fastmail": ("fastmail.com", "fastmail.fm"),
    "icloud": ("icloud.com", "me.com", "mac.com"),
}


def complete(args: argparse.Namespace, post: SavedPost | None) -> None:
    """Fill in what the flags left out. If they name both mailbox and referee, ask only what must be known."""
    thorough = not (args.address and args.referee)
    _complete_gateway(post)
    args.address = args.address or _ask(
        "address", "The game's own mail address, not yours", partial(read_address, example="game@example.org")
    )
    domain = domain_of(args.address.strip().lower())
    if not (args.provider or args.imap or args.smtp):
        args.provider = _provider(domain, thorough)
    if not args.provider:
        _complete_servers(args, domain, thorough)
    _complete_oauth(args)
    if thorough:
        _complete_game(args, "Name <address>" + " @username" * bool(post and post.on_forum))


def _complete_gateway(post: SavedPost | None) -> None:
    if post and post.lacks_address:
        question = "The address at which the list or forum takes posts"
        post.keys["address"] = _ask("post-to", question, partial(read_address, example="forum@example.org"))


def _provider(domain: str, thorough: bool) -> str | None:
    known = next((name for name, domains in _PROVIDERS.items() if domain in domains), None)
    if known or not thorough:
        return known
    choices = [*presets(), "other"]
    said = _ask("provider", f"Its provider: {', '.join(choices)}", _one_of(choices), "other")
    return None if said.lower() == "other" else said


def _complete_servers(args: argparse.Namespace, domain: str, thorough: bool) -> None:
    args.imap = args.imap or _ask("imap", "Its IMAP server", read_server, f"imaps://imap.{domain}:993")
    args.smtp = args.smtp or _ask("smtp", "Its SMTP server", read_server, f"smtp://smtp.{domain}:587")
    if thorough:
        args.username = args.username or _ask("username", "Its user name", _text, args.address)


def _complete_game(args: argparse.Namespace, person: str) -> None:
    args.title = args.title or _ask("title", "The game's title", _text)
    systems = list(REGISTERED)
    args.rules = args.rules or _ask("rules", f"Its rules: {' or '.join(systems)}", _one_of(systems), USUAL)
    args.referee = args.referee or _ask("referee", f"The referee, as {person}", _person)
    if not args.player:
        question = f"A player, as {person}, or Enter to finish"
        args.player = list(iter(lambda: _ask("player", question, _person, ""), ""))


def _complete_oauth(args: argparse.Namespace) -> None:
    preset = presets().get((args.provider or "").lower(), {})
    if not preset.get("passwords", True) and not args.client_id:
        print(preset["login_advice"])
    elif not any(getattr(args, key) for key in OAUTH_KEYS):
        return
    args.client_id = args.client_id or _ask("client-id", "The client id of your registered app", _text)
    if "oauth" not in preset:
        _complete_endpoints(args)


def _complete_endpoints(args: argparse.Namespace) -> None:
    args.authorize_url = args.authorize_url or _ask("authorize-url", "Its login page", read_endpoint)
    args.token_url = args.token_url or _ask("token-url", "Its token server", read_endpoint)
    args.scope = args.scope or _ask("scope", "Its scopes for IMAP, SMTP and offline access", _text)


def _ask(flag: str, question: str, judge: Callable[[Table, str], object], default: str | None = None) -> str:
    while True:
        try:
            answer = input(f"{question} [{default}]: " if default else f"{question}: ").strip()
        except EOFError:
            print()
            if default == "":
                return ""
            raise UsageError(f"Give --{flag}, or run `pbem init` in a terminal to be asked.") from None
        if not answer and default is not None:
            return default
        try:
            judge(Table(Path("Try again"), "", {flag: answer}), flag)
        except UsageError as error:
            print(error)
        else:
            return answer


def _text(table: Table, key: str) -> object:
    return table.text(key, "...")


def _person(table: Table, key: str) -> object:
    return read_person(table, key, without_user_name(table.values[key])[0])


def without_user_name(said: str) -> tuple[str, str]:
    """A person, and the "@username" after their address if there is one."""
    found = re.fullmatch(r"(.+@\S+),?\s+@(.+)", said.strip())
    return (found[1].removesuffix(","), found[2]) if found else (said, "")


def _one_of(words: list[str]) -> Callable[[Table, str], object]:
    return partial(Table.choice, words=words)
