"""Posts from forums, read by their kind's habits or by the profile that the host filled in."""

import re
from contextlib import suppress

from pbem.mail import mime
from pbem.mail.addresses import decode_words, domain_of, read_addresses, takes_no_mail, within
from pbem.mail.charsets import decode
from pbem.mail.controls import one_line
from pbem.mail.message import Mail, Origin, Unreadable
from pbem.mail.topics import found_at, own_topic, topic_number
from pbem.settings.gateway_kinds import kinds
from pbem.settings.schema import Gateway

FORUMS = tuple(kind for kind, habits in kinds().items() if habits.forum)

# Discourse's "[PM]", and its usual translations.
_PRIVATE = re.compile(r"\[(?:PM|MP|PN|PB|PW|DM|YV|SZ|ЛС|ПП|私信|私訊)\]")
_FOOTER_BYTES = 8000


def from_forum(mail: Mail, gateway: Gateway) -> bool:
    return within(domain_of(mail.sender.email), gateway.domain)


def forum_origin(mail: Mail, gateway: Gateway) -> Origin | None:
    if not from_forum(mail, gateway):
        return None
    private = is_private(mail, gateway)
    if not private and own_topic(mail, gateway) is None:
        return None
    found = read_origin(mail, gateway, private)
    return found if found.forum or gateway.habits.author else None


def read_origin(mail: Mail, gateway: Gateway, private: bool) -> Origin:
    user = user_name(mail, gateway)
    name = user if gateway.habits.author_in_footer else mail.sender.name or user
    # A private message's reply address leads back into that message, not to the table.
    reply_to = gateway.address or ("" if private else _reply_to(mail, gateway))
    return Origin(name, "", user.lower(), private, reply_to, "")


def is_private(mail: Mail, gateway: Gateway) -> bool:
    if gateway.kind == "discourse":
        return _is_discourse_message(mail, gateway)
    if gateway.private_subject:
        return gateway.private_subject.lower() in mail.subject.lower()
    return bool(found_at(mail, gateway.habits.private))


def _is_discourse_message(mail: Mail, gateway: Gateway) -> bool:
    # Anyone can put "[PM]" in a public topic's title, but that topic's List-ID names its category.
    uncategorised = "x-discourse-category" not in mail.headers and "|" not in mail.header("list-id")
    elsewhere = discourse_topic(mail) not in ("", *gateway.topics)
    return elsewhere and uncategorised and bool(_PRIVATE.search(mail.subject))


def user_name(mail: Mail, gateway: Gateway) -> str:
    if gateway.author_header:
        return decode_words(mail.header(gateway.author_header.lower()))
    if not gateway.habits.author:
        return mail.sender.name
    return found_at(mail, gateway.habits.author) or _named_in_footer(mail, gateway)


def _named_in_footer(mail: Mail, gateway: Gateway) -> str:
    """Only the last footer is the forum's: a post may imitate one."""
    habits = gateway.habits
    if not habits.author_in_footer:
        return ""
    *post, footer = re.split(rf"(?m)^{habits.footer_rule}\s*$", _end_of_text(mail))
    named = (re.match(habits.author_in_footer, line[:500]) for line in footer.splitlines() if post)
    return next((one_line(found[found.lastindex or 0]) for found in named if found), "")


def _end_of_text(mail: Mail) -> str:
    with suppress(Unreadable):
        for part in mime.read_parts(mail).walk():
            if part.get_content_type() == "text/plain":
                return decode(mime.content(part), mime.parameters(part).get("charset", ""))[-_FOOTER_BYTES:]
    return ""


def _reply_to(mail: Mail, gateway: Gateway) -> str:
    """With reply by mail off, Discourse repeats its From there."""
    unread = mail.sender.email if gateway.kind == "discourse" else ""
    for offered in read_addresses(mail.headers.get("reply-to", [])):
        email = offered.email
        if within(domain_of(email), gateway.domain) and email != unread and not takes_no_mail(email):
            return _as_written(email, mail.header("reply-to"))
    return ""


def discourse_topic(mail: Mail) -> str:
    return topic_number(mail, "discourse")


def _as_written(email: str, value: str) -> str:
    """A reply key may depend on case."""
    found = re.search(re.escape(email), value, re.IGNORECASE | re.ASCII)
    return found[0] if found else email
