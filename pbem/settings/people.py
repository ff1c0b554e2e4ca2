"""Addresses, and the people of a game."""

import re
from typing import Any

from pbem.settings.schema import Person
from pbem.settings.table import Table

DOMAIN = re.compile(r"[\w-]+(?:\.[\w-]+)*")
ADDRESS = re.compile(rf"[\w.!#$%&'*+/=?^`{{|}}~-]+@{DOMAIN.pattern}")  # RFC 5322 section 3.4.1
_EXAMPLE = "Ann Player <ann@example.org>"


def read_address(table: Table, key: str, example: str) -> str:
    return table.matching(key, ADDRESS, "one plain mail address", example).lower()


def read_person(game: Table, key: str, value: Any) -> Person:
    if isinstance(value, dict):
        table = Table(game.file, game.name_of(key), value)
        table.allow(("name", "email", "forum", "also"))
        name = table.text("name", "Ann Player", "")
        email = read_address(table, "email", "ann@example.org")
        forum = table.text("forum", "ann", "").removeprefix("@").lower()
        also = read_addresses(table, "also", "ann@work.example")
    else:
        said = Table(game.file, game.place, {key: value}).text(key, _EXAMPLE)
        name, _, email = said.removesuffix(">").rpartition("<")
        email, forum, also = email.strip().lower(), "", ()
        if not ADDRESS.fullmatch(email) or "<" in name or ("<" in said) != said.endswith(">"):
            raise game.error(key, f'is "{said}", which is not one person written as "{_EXAMPLE}".')
        if quoted := re.fullmatch(r"""(["'])(.*)\1""", name := name.strip()):
            name = quoted[2]
    return Person(" ".join(name.split()) or email.partition("@")[0], email, forum, also)


def read_addresses(table: Table, key: str, example: str) -> tuple[str, ...]:
    """One, or a list."""
    said = table.values.get(key, [])
    listed = said if isinstance(said, list) else [said]
    return tuple(read_address(Table(table.file, table.place, {key: each}), key, example) for each in listed)


def _listed(game: Table, key: str) -> tuple[Person, ...]:
    listed = game.values.get(key, [])
    if not isinstance(listed, list):
        raise game.error(key, f'must be a list, as in {key} = ["{_EXAMPLE}"].')
    return tuple(read_person(game, f"{key}[{n}]", value) for n, value in enumerate(listed, 1))


def _handles(person: Person) -> set[str]:
    return {person.email, person.forum, *person.also} - {""}


def read_people(game: Table) -> tuple[Person, dict[str, tuple[Person, ...]]]:
    """The referee, and the others by the key that lists them."""
    referee = read_person(game, "referee", game.get("referee", '"Rhea <ref@example.org>"'))
    seats = {key: _listed(game, key) for key in ("players", "readers", "co_referees")}
    seen: dict[str, str] = {}
    for key, people in seats.items():
        for handle in (handle for person in people for handle in sorted(_handles(person))):
            if handle in _handles(referee):
                raise game.error(key, f"lists {handle}, who is the referee; take them off the list.")
            if seen.get(handle) == key:
                raise game.error(key, f"lists {handle} twice; one entry can play several characters.")
            if handle in seen:
                raise game.error(key, f"lists {handle}, who is in {seen[handle]} too; a person has one seat.")
            seen[handle] = key
    return referee, seats
