"""A game's gateway: each kind has its own keys and defaults."""

import re
from typing import Any, get_args

from pbem.settings.gateway_kinds import Habits, kinds
from pbem.settings.people import DOMAIN, read_address
from pbem.settings.schema import Gateway, Markup
from pbem.settings.table import Table

_SHAPE = ("kind", "address", "markup", "min_length", "max_length", "echo")
_FORUM = ("domain", "topic")
_PROFILE = ("author_header", "topic_header", "private_subject", "footer")
_PARTICULAR = ("list_id", *_FORUM, *_PROFILE)
_EXAMPLES = {
    "list_id": '"crypt.lists.example.org"',
    "address": '"crypt@lists.example.org"',
    "domain": '"forum.example.org"',
    "topic": "42",
}
_HEADER = re.compile(r"[!-9;-~]+")  # RFC 5322 section 3.6.8
_LIST_ID = re.compile(r"[^<>]*<[^\s<>@]+>|[^\s<>@]+")  # RFC 2919 section 3


def read_gateway(table: Table) -> Gateway:
    if "kind" not in table:
        table.allow((*_SHAPE, *_PARTICULAR))
    kind = table.choice("kind", kinds())
    habits = kinds()[kind]
    _check_keys(table, kind, habits)
    table = table.over(habits.defaults)
    least = table.number("min_length", 0, least=0)
    most = table.number("max_length", 0, least=0)
    if 0 < most < least:
        raise table.error("max_length", "is less than min_length; raise it, or use 0 for no limit.")
    if not isinstance(echo := table.values.get("echo"), bool | None):
        raise table.error("echo", "must be true or false, with no quotes.")
    return Gateway(
        kind=kind,
        markup=table.choice("markup", get_args(Markup), "text"),
        min_length=least,
        max_length=most,
        echo=echo,
        **(_forum(table, habits) if habits.forum else _list(table)),
    )


def _check_keys(table: Table, kind: str, habits: Habits) -> None:
    own = (*_SHAPE, *(_FORUM if habits.forum else ("list_id",)), *(_PROFILE if kind == "forum" else ()))
    for key in _PARTICULAR:
        if key in table and key not in own:
            raise table.error(key, f'does not apply to kind = "{kind}", which takes {", ".join(own[1:])}.')
    table.allow(own)
    for key in habits.required:
        table.get(key, _EXAMPLES[key])


def _list(table: Table) -> dict[str, Any]:
    address = read_address(table, "address", "crypt@lists.example.org")
    said = table.over({"list_id": address.replace("@", ".")}).matching(
        "list_id", _LIST_ID, "the List-Id of the list's mail", "crypt.lists.example.org"
    )
    return {"list_id": said.removesuffix(">").rpartition("<")[2].lower(), "address": address}


def _forum(table: Table, habits: Habits) -> dict[str, Any]:
    first, *others = _topics(table, habits)
    fields = {"topic": first, "other_topics": tuple(others)}
    fields["domain"] = table.matching("domain", DOMAIN, "a bare domain", "forum.example.org").lower()
    if "address" in table:
        fields["address"] = read_address(table, "address", "crypt@forum.example.org")
    for key, example in (("author_header", "X-Forum-User"), ("topic_header", "X-Forum-Topic")):
        if key in table:
            fields[key] = table.matching(key, _HEADER, "the name of a header", example)
    if not first and "private_subject" not in table:  # or a private message could be answered in the open
        raise table.error(
            "topic",
            "is missing. To play in every topic, give private_subject instead: "
            '"" if the forum mails no private messages.',
        )
    fields["private_subject"] = table.text("private_subject", "New private message", "")
    fields["footer"] = table.text("footer", "You are receiving this because", "")
    return fields


def _topics(table: Table, habits: Habits) -> list[str]:
    said = table.values.get("topic", "")
    if said == "" and "topic" not in habits.required:
        return [""]
    listed = said if isinstance(said, list) else [said]
    topics = [_topic(table, each, habits) for each in listed]
    if not topics or not all(topics):
        raise table.error(
            "topic", "must be the number in the topic's web address, as in topic = 42 or topic = [42, 57]."
        )
    return list(dict.fromkeys(topics))


def _topic(table: Table, said: object, habits: Habits) -> str:
    if type(said) is int:
        return str(said) if said > 0 else ""
    return habits.topic_named(Table(table.file, table.place, {"topic": said}).text("topic", "42", ""))
