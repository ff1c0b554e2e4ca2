"""A [games.NAME] table."""

from collections.abc import Collection
from zoneinfo import ZoneInfo, available_timezones

from pbem.settings.gateways import read_gateway
from pbem.settings.people import read_people
from pbem.settings.schema import GameSettings, Markup
from pbem.settings.table import Table, nearest
from pbem.systems import REGISTERED

_KEYS = [key for key in GameSettings.__struct_fields__ if key != "name"]


def read_game(name: str, table: Table, mailboxes: Collection[str]) -> GameSettings:
    table.allow(_KEYS)
    referee, seats = read_people(table)
    gateway = table.table("gateway", 'gateway = { kind = "mailman", ... }')
    return GameSettings(
        name=name,
        mailbox=table.choice("mailbox", mailboxes),
        title=" ".join(table.text("title", "The Derelict", "").split()) or name,
        rules=table.choice("rules", REGISTERED),
        referee=referee,
        players=seats["players"],
        readers=seats["readers"],
        co_referees=seats["co_referees"],
        posts_per_hour=table.number("posts_per_hour", 60, least=1),
        gateway=read_gateway(gateway) if "gateway" in table else None,
        off_the_boards=_off_the_boards(table),
        timezone=_timezone(table),
        digest_hour=table.number("digest_hour", 8, least=0, most=23),
        house=_house(table),
        templates=table.path("templates", "templates/derelict"),
    )


def _off_the_boards(table: Table) -> Markup | None:
    if "off_the_boards" not in table:
        return None
    if "gateway" in table:
        raise table.error("off_the_boards", "is for a forum that takes no mail; remove it or the gateway.")
    markups: tuple[Markup, ...] = ("bbcode", "markdown", "text")
    return table.choice("off_the_boards", markups)


def _timezone(table: Table) -> str:
    said = table.text("timezone", "Europe/London", "UTC")
    try:
        return ZoneInfo(said).key
    except (KeyError, ValueError, OSError):
        zones = {zone.lower(): zone for zone in available_timezones()}
    if zone := zones.get(said.lower().replace(" ", "_")):
        return zone
    raise table.error("timezone", f'is not a known time zone; did you mean "{zones[nearest(said, zones)]}"?')


def _house(table: Table) -> tuple[str, ...]:
    said = table.values.get("house", [])
    if isinstance(said, dict) and all(isinstance(value, str | int | float) for value in said.values()):
        said = [
            f"{key.replace('_', ' ')} {('off', 'on')[value] if isinstance(value, bool) else value}"
            for key, value in said.items()
        ]
    if not isinstance(said, list) or not all(isinstance(rule, str) for rule in said):
        raise table.error("house", 'must be a list of rules, as in house = ["minimum time 3"].')
    return tuple(" ".join(rule.split()) for rule in said)
