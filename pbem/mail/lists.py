"""Posts from mailing lists, which may rewrite From or wrap the whole mail."""

import re
from email.message import Message

from pbem.mail import mime
from pbem.mail.addresses import domain_of, read_addresses
from pbem.mail.headers import read_id
from pbem.mail.message import Address, Mail, Origin, Unreadable
from pbem.settings.schema import Gateway

_MAILTO = re.compile(r"<mailto:([^\s<>?@]++@[^\s<>?]++)")
_BOUNCES = re.compile(r"<?([^\s<>+@]++)\+bounces-\d++[^\s@]*+(@[^\s<>]++)")


def list_origin(mail: Mail, gateway: Gateway) -> Origin | None:
    if not _is_lists_own(mail, gateway) or server_role(mail, gateway):
        return None
    post = _unwrapped(mail, gateway)
    author = post.sender if post else _list_author(mail, gateway)
    own_id = read_id(post.header("message-id") if post else mail.header("x-orig-message-id"))
    original_id = own_id if own_id != mail.message_id else ""
    return Origin(author.name, author.email, "", False, gateway.address, original_id)


def _is_lists_own(mail: Mail, gateway: Gateway) -> bool:
    if named := list_id(mail):
        return named == gateway.list_id.lower().strip("<>")
    return posting_address(mail) == gateway.address.lower() != ""


def posting_address(mail: Mail) -> str:
    """By List-Post (RFC 2369). Stock mlmmj adds no header, and shows only in the envelope's sender."""
    if offered := _MAILTO.search(mail.header("list-post")[:1000]):
        return offered[1].lower()
    envelope = _BOUNCES.match(mail.header("return-path"))
    return (envelope[1] + envelope[2]).lower() if envelope else ""


def wrapped_post(mail: Mail, gateway: Gateway, root: Message) -> Message | None:
    """The post inside Mailman's wrapper. Unlike a mail that a player attached, it has the wrapper's date."""
    if gateway.kind != "mailman" or not _is_rewritten(mail, gateway):
        return None
    parts = [root]
    for _ in range(3):  # a notice, and then a footer, may each add a level
        for part in parts:
            if part.get_content_type() == "message/rfc822" and (enclosed := mime.children(part)):
                return enclosed[0] if _is_wrapper_of(mail, mime.headers_of(enclosed[0])) else None
        parts = [child for part in parts for child in mime.children(part)]
    return None


def _is_wrapper_of(mail: Mail, post: Mail) -> bool:
    same = post.header("date") == mail.header("date") and post.references == mail.references
    return same and post.sender.email in _named(mail)


def server_role(mail: Mail, gateway: Gateway) -> str:
    """The role of the list's own address that sent the mail, such as "bounces", or ""."""
    name, _, host = gateway.address.lower().partition("@")
    local, _, sender_host = mail.sender.email.partition("@")
    if sender_host != host:
        return ""
    if local in ("noreply", "no-reply", "sympa", "sympa-request", f"owner-{name}"):
        return "server"
    role = local[len(name) + 1 :].partition("+")[0] if local.startswith((f"{name}-", f"{name}+")) else ""
    return role if role in ("bounces", "owner", "owners", "request", "admin", "confirm", "noreply") else ""


def _unwrapped(mail: Mail, gateway: Gateway) -> Mail | None:
    if not _is_rewritten(mail, gateway) or b"message/rfc822" not in mail.raw:
        return None
    try:
        post = wrapped_post(mail, gateway, mime.read_parts(mail))
    except Unreadable:  # reading its text will say why
        return None
    return None if post is None else mime.headers_of(post)


def _list_author(mail: Mail, gateway: Gateway) -> Address:
    sender = mail.sender
    name = sender.name.rpartition(" via ")[0].strip("'") or sender.name
    local, _, host = sender.email.rpartition("@")
    if "=" in local and host in (domain_of(gateway.address.lower()), "groups.io"):
        return Address(name, "@".join(local.rsplit("=", 1)))
    if not _is_rewritten(mail, gateway):
        return sender
    if gateway.kind != "mailman":  # Mailman would pass these on as the poster wrote them
        for header in ("x-original-from", "x-original-sender"):
            if found := read_addresses(mail.headers.get(header, [])[-1:]):
                return Address(found[0].name or name, found[0].email)
    return Address(name, _moved_author(mail, gateway, name))


def _moved_author(mail: Mail, gateway: Gateway, name: str) -> str:
    """Mailman moves the author to Reply-To or Cc, among whatever the poster had put there."""
    reply_to, cc = _others_in(mail, "reply-to", gateway), _others_in(mail, "cc", gateway)
    envelope = [each.email for each in read_addresses(mail.headers.get("x-mailfrom", [])[-1:])]
    if mail.header("x-mailman-version").startswith("2"):
        envelope, likeliest = [], cc[:1] + reply_to + cc[1:]
        placed = reply_to[-1:] or cc[:1]
    else:
        likeliest = reply_to[::-1] + cc[::-1]
        placed = likeliest[:1]
    choices = [
        *[each.email for each in likeliest if each.email in envelope],
        *[each.email for each in likeliest if each.name == name],
        *[each.email for each in placed],
        *envelope,
    ]
    return choices[0] if choices else ""


def _others_in(mail: Mail, header: str, gateway: Gateway) -> list[Address]:
    named = read_addresses(mail.headers.get(header, []))
    return [each for each in named if each.email != gateway.address.lower()]


def list_id(mail: Mail) -> str:
    return mail.header("list-id").rpartition("<")[2].partition(">")[0].strip().lower()  # RFC 2919


def _is_rewritten(mail: Mail, gateway: Gateway) -> bool:
    return mail.sender.email == gateway.address.lower()


def _named(mail: Mail) -> set[str]:
    return {*mail.recipients, *[each.email for each in read_addresses(mail.headers.get("reply-to", []))]}
