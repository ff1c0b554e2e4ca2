"""Posts from Discourse, and from other forums by the profile that the host filled in."""

import re

from pbem.mail.addresses import decode_words, domain_of, read_addresses, within
from pbem.mail.message import Mail, Origin
from pbem.settings.schema import Gateway

FORUMS = ("discourse", "forum")

_TOPIC_URL = re.compile(r"/t/[^/\s]++/(\d++)")
# Discourse's "[PM]", and its usual translations.
_PRIVATE = re.compile(r"\[(?:PM|MP|PN|PB|PW|DM|YV|SZ|ЛС|ПП|私信|私訊)\]")


def forum_origin(mail: Mail, gateway: Gateway) -> Origin | None:
    if not within(domain_of(mail.sender.email), gateway.domain):
        return None
    post = _discourse_post(mail, gateway) if gateway.kind == "discourse" else _profiled_post(mail, gateway)
    if post is None:
        return None
    user, private = post
    return Origin(mail.sender.name or user, "", user.lower(), private, _reply_to(mail, gateway, private), "")


def _discourse_post(mail: Mail, gateway: Gateway) -> tuple[str, bool] | None:
    """Its author's user name and whether it is private. None if it is in some other topic."""
    if not (topic := discourse_topic(mail)):
        return None
    user = decode_words(mail.header("x-discourse-sender"))
    if topic == gateway.topic:
        return user, False
    # Anyone can put "[PM]" in a public topic's title, but that topic's List-ID names its category.
    uncategorised = "x-discourse-category" not in mail.headers and "|" not in mail.header("list-id")
    return (user, True) if uncategorised and _PRIVATE.search(mail.subject) else None


def _profiled_post(mail: Mail, gateway: Gateway) -> tuple[str, bool] | None:
    """Likewise, by the headers that the profile names."""
    place = _header_or(mail, gateway.topic_header, mail.subject)
    user = _header_or(mail, gateway.author_header, mail.sender.name)
    in_topic = not gateway.topic or re.search(
        rf"(?<!\w){re.escape(gateway.topic)}(?!\w)", place, re.IGNORECASE
    )
    private = bool(gateway.private_subject) and gateway.private_subject.lower() in mail.subject.lower()
    return (user, private) if user and (in_topic or private) else None


def _header_or(mail: Mail, name: str, if_unnamed: str) -> str:
    return decode_words(mail.header(name.lower())) if name else if_unnamed


def _reply_to(mail: Mail, gateway: Gateway, private: bool) -> str:
    # A private message's reply address leads back into that message, not to the table.
    offered = [] if private else read_addresses(mail.headers.get("reply-to", []))
    on_forum = [each.email for each in offered if within(domain_of(each.email), gateway.domain)]
    return gateway.address or (_as_written(on_forum[0], mail.header("reply-to")) if on_forum else "")


def discourse_topic(mail: Mail) -> str:
    url = _TOPIC_URL.search(mail.header("list-archive"))
    return mail.header("x-discourse-topic-id") or (url[1] if url else "")


def _as_written(email: str, value: str) -> str:
    """A reply key may depend on case."""
    found = re.search(re.escape(email), value, re.IGNORECASE | re.ASCII)
    return found[0] if found else email
