"""The gateway that one saved post shows, as keys for the config."""

import re

from pbem.mail.addresses import domain_of, read_addresses
from pbem.mail.lists import list_id, posting_address
from pbem.mail.message import Mail
from pbem.mail.topics import found_at, title, topic_number
from pbem.settings.gateway_kinds import kinds

_AUTHOR_HEADER = re.compile(r"x-(?:[\w-]+-)?(?:user-?name|user|author|poster)")
_TOPIC_HEADER = re.compile(r"x-(?:[\w-]+-)?(?:topic|thread)(?:-?id)?")

Keys = dict[str, str | int]


def recognise(mail: Mail) -> Keys:
    """Empty if the mail shows no gateway. A key that it does not give away is left out."""
    kind = next((kind for kind in kinds() if _is_of(mail, kind)), "")
    found = _forum(mail, kind) if kind and kinds()[kind].forum else _list(mail, kind) or _profile(mail)
    return {key: value for key, value in found.items() if value}


def _forum(mail: Mail, kind: str) -> Keys:
    number = topic_number(mail, kind)
    return {"kind": kind, "domain": _domain(mail), "topic": int(number) if number.isdecimal() else ""}


def _list(mail: Mail, kind: str) -> Keys:
    address = posting_address(mail)
    return {"kind": kind or "list", "list_id": list_id(mail), "address": address} if address or kind else {}


def _is_of(mail: Mail, kind: str) -> bool:
    older_discourse = kind == "discourse" and topic_number(mail, kind)
    return bool(found_at(mail, kinds()[kind].known_by) or older_discourse)


def _domain(mail: Mail) -> str:
    """It must hold the reply addresses too, which may be on a sibling of the sender's."""
    sender = domain_of(mail.sender.email).split(".")
    for offered in read_addresses(mail.headers.get("reply-to", []))[:1]:
        other = domain_of(offered.email).split(".")
        shared = next((sender[n:] for n in range(2) if other[-len(sender[n:]) :] == sender[n:]), [])
        sender = shared if len(shared) > 1 else sender
    return ".".join(sender)


def _profile(mail: Mail) -> Keys:
    author, topic = (
        next(filter(each.fullmatch, mail.headers), "") for each in (_AUTHOR_HEADER, _TOPIC_HEADER)
    )
    if not (author or topic or mail.header("auto-submitted") == "auto-generated") or not mail.sender.email:
        return {}
    return {
        "kind": "forum",
        "domain": _domain(mail),
        "topic": mail.header(topic) if topic else title(mail),
        "topic_header": topic.title(),
        "author_header": author.title(),
    }
