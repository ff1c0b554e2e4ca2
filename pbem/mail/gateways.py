"""Mail through a list or forum: whether it came that way, who wrote it, and where a result goes.

Anyone can write these headers. They say who claims to be the author; proof is another matter.
"""

import re

from pbem.mail.forums import discourse_topic, forum_origin, from_forum
from pbem.mail.lists import list_origin, posting_address, server_role
from pbem.mail.message import Mail, Origin
from pbem.mail.topics import topic_number
from pbem.settings.schema import Gateway

__all__ = ["Origin", "from_any_gateway", "from_list", "origin", "rejection"]

_LIST_MARKS = ("x-mailman-version", "x-beenthere", "mailing-list", "x-google-group-id")
_DISCOURSE_MARKS = ("x-discourse-topic-id", "x-discourse-post-id", "x-discourse-sender")
_REFUSED = re.compile(
    r"reject|refus|denied|moderat|approval|\bheld\b"
    r"|not (?:be )?(?:allowed|permitted|posted|delivered)|email issue",
    re.IGNORECASE,
)
_MEMBERSHIP = re.compile(r"subscri|welcome|probe|digest|reminder|confirm", re.IGNORECASE)


def origin(mail: Mail, gateway: Gateway) -> Origin | None:
    """None unless this is a post that came through the gateway. Its own notices are not posts."""
    return forum_origin(mail, gateway) if gateway.habits.forum else list_origin(mail, gateway)


def from_any_gateway(mail: Mail) -> bool:
    return any(name in mail.headers for name in ("list-id", "list-post", *_LIST_MARKS, *_DISCOURSE_MARKS))


def from_list(mail: Mail) -> bool:
    """Whether list software, rather than a forum, passed the mail on."""
    if any(name in mail.headers for name in _LIST_MARKS):
        return True
    return bool("list-post" in mail.headers or posting_address(mail)) and not discourse_topic(mail)


def rejection(mail: Mail, gateway: Gateway) -> bool:
    """Whether this is the gateway's own notice that it rejected or holds a post of ours."""
    return _forum_rejects(mail, gateway) if gateway.habits.forum else _list_rejects(mail, gateway)


def _forum_rejects(mail: Mail, gateway: Gateway) -> bool:
    if not from_forum(mail, gateway):
        return False
    if gateway.kind == "discourse":  # "Email issue -- Posting error", in any language
        return not discourse_topic(mail) and bool(" -- " in mail.subject or _REFUSED.search(mail.subject))
    authors = (gateway.author_header.lower(), "x-redmine-sender")
    is_post = topic_number(mail, gateway.kind) or mail.headers.keys() & authors or origin(mail, gateway)
    return not is_post and bool(_REFUSED.search(mail.subject))


def _list_rejects(mail: Mail, gateway: Gateway) -> bool:
    if gateway.address.lower() in mail.header("x-failed-recipients").lower().replace(",", " ").split():
        return True
    role = server_role(mail, gateway)
    if role and mail.header("content-type").lower().startswith("multipart/report"):
        return True  # Sympa's, in any language
    if role in ("bounces", "owner") and not _MEMBERSHIP.search(mail.subject):
        return True  # the subject may be translated, or be the post's own
    return bool(role and _REFUSED.search(mail.subject))
