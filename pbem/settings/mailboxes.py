"""A [mailboxes.NAME] table. No password is read here, and no complaint repeats what could be one."""

import os
import re
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

from pbem.durations import read_duration
from pbem.settings.people import read_address, read_addresses
from pbem.settings.providers import presets
from pbem.settings.schema import Mailbox, OAuth, Quota, Reporter, Server
from pbem.settings.table import Table

OAUTH_KEYS = ("client_id", "client_secret", "authorize_url", "token_url", "scope")
_LOGINS = ("password_env", "password_file", "oauth")
_KEYS = (
    "address",
    "provider",
    "imap",
    "smtp",
    "username",
    *_LOGINS,
    "ca_file",
    "folder",
    "poll",
    "quota",
    "aliases",
    "authserv_id",
)
_MOST_REPORTS = 10
_PORTS = {"imaps": 993, "imap": 143, "smtps": 465, "smtp": 587}  # RFC 8314 section 3
_HOST = re.compile(r"[\w-]{1,63}(?:\.[\w-]{1,63})*\.?|[0-9a-f:.]*:[0-9a-f:.]*")
_VARIABLE = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_HTTPS = re.compile(r"https://[^\s/@]+(?:/\S*)?")
_CREDENTIAL = re.compile(r"\$(?:CREDENTIALS_DIRECTORY|\{CREDENTIALS_DIRECTORY\})/+(.+)")


def read_mailbox(name: str, table: Table, data_dir: Path) -> Mailbox:
    if "password" in table:
        raise table.error("password", "does not belong in the config; use password_file or password_env.")
    table.allow(_KEYS)
    preset = presets()[table.choice("provider", presets())] if "provider" in table else {}
    address = read_address(table, "address", "game@example.org")
    imap, smtp = read_server(table.over(preset), "imap"), read_server(table.over(preset), "smtp")
    _check_login(table, preset)
    folder = table.text("folder", "INBOX", "INBOX")
    return Mailbox(
        name=name,
        address=address,
        imap=imap,
        smtp=smtp,
        username=table.text("username", "game", address),
        password_env=_password_env(table),
        password_file=_password_file(table),
        oauth=_oauth(table, preset, data_dir / "tokens" / f"{name}.json"),
        ca_file=table.path("ca_file", "ca.pem"),
        folder="INBOX" if folder.upper() == "INBOX" else folder,  # RFC 9051 section 5.1
        poll=_poll(table),
        quota=_quota(table.table("quota", "quota = { mails_per_day = 500 }").over(preset.get("quota", {}))),
        login_advice=preset.get("login_advice", ""),
        aliases=read_addresses(table, "aliases", "other@example.org"),
        reporter=_reporter(table, preset),
    )


def _reporter(table: Table, preset: dict[str, Any]) -> Reporter | None:
    if "authserv_id" not in table:
        return Reporter(**preset["reporter"]) if "reporter" in preset else None
    name = table.text("authserv_id", "mx.example.org", "").lower()
    return Reporter(name, _MOST_REPORTS) if name else None


def read_server(table: Table, key: str) -> Server:
    example = f"{key}s://mail.example.org:{_PORTS[key + 's']}"
    text = table.text(key, example)
    if "@" in text:
        raise table.error(key, "must hold no user name or password; use username and password_file.")
    wrong = table.error(key, f'must be written as "{example}", or with {key}:// for STARTTLS.')
    try:
        url = urlsplit(text)
        port = url.port
    except ValueError:
        raise wrong from None
    host = url.hostname or ""
    if url.scheme not in (key, key + "s") or port == 0 or not _is_host_alone(url, host):
        raise wrong
    if url.scheme == key and port == _PORTS[key + "s"]:
        # Each side would wait for the other to speak first.
        raise table.error(key, f"names port {port}, which is TLS from the start; write {key}s:// for it.")
    return Server(host, port or _PORTS[url.scheme], starttls=url.scheme == key)


def _is_host_alone(url: SplitResult, host: str) -> bool:
    return bool(_HOST.fullmatch(host)) and not (url.path.strip("/") or url.query or url.fragment)


def _check_login(table: Table, preset: dict[str, Any]) -> None:
    given = [key for key in _LOGINS if key in table]
    if len(given) > 1:
        raise table.error("", f"has both {given[0]} and {given[1]}; keep one.")
    if given != ["oauth"] and not preset.get("passwords", True):
        raise table.error("oauth", f"is missing. {preset['login_advice']}")
    if not given:
        raise table.error("", 'has no way to log in; add password_env = "PBEM_PASSWORD", or password_file.')


def _password_env(table: Table) -> str | None:
    if "password_env" not in table:
        return None
    return table.matching("password_env", _VARIABLE, "the name of an environment variable", "PBEM_PASSWORD")


def _password_file(table: Table) -> Path | None:
    if credential := _CREDENTIAL.fullmatch(table.text("password_file", "main.password", "")):
        # Outside the service, the credential is where systemd loads it from.
        return Path(os.environ.get("CREDENTIALS_DIRECTORY") or "/etc/credstore") / credential[1]
    return table.path("password_file", "main.password")


def _oauth(mailbox: Table, preset: dict[str, Any], token_file: Path) -> OAuth | None:
    if "oauth" not in mailbox:
        return None
    table = mailbox.table("oauth", 'oauth = { client_id = "..." }').over(preset.get("oauth", {}))
    table.allow(OAUTH_KEYS)
    return OAuth(
        client_id=table.text("client_id", "..."),
        client_secret=table.text("client_secret", "...", "") or None,
        authorize_url=read_endpoint(table, "authorize_url"),
        token_url=read_endpoint(table, "token_url"),
        scope=table.text("scope", "imap smtp"),
        token_file=token_file,
    )


def read_endpoint(table: Table, key: str) -> str:
    return table.matching(key, _HTTPS, "an https URL", "https://example.org/oauth")


def _poll(table: Table) -> float:
    said = table.values.get("poll", "1 min")
    if not (seconds := isinstance(said, str) and read_duration(said)):
        raise table.error("poll", 'must be a length of time with its unit, as in poll = "1 min" or "30 s".')
    return seconds


def _quota(table: Table) -> Quota:
    table.allow(Quota.__struct_fields__)
    return Quota(**{key: table.number(key, 1, least=1) for key in table.values})
