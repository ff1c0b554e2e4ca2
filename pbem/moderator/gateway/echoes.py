"""Knowing that a post got through. A list or forum may drop one without a word."""

import re

from msgspec import structs

from pbem.moderator.hosted_game import HostedGame
from pbem.settings.schema import Gateway
from pbem.store.model.entries import Done
from pbem.store.model.gateways import POSTED, GatewayPost
from pbem.store.model.mail import OutgoingMail
from pbem.store.model.story import Section
from pbem.tags.passages import fingerprint

WAIT = 30 * 60  # greylisting may hold a mail for 15 minutes, and Discourse holds each for 10
_PROMPTLY, _PAGE = 60, 50
_HIDES_ECHOES = ("imap.gmail.com", "imap.googlemail.com")  # as duplicates of the mail that it sent
_MARKUP = re.compile(r"\[/?\w{1,8}(?:=[^\[\]\n]*+)?\]|[\W_]")


def expect(
    hosted: HostedGame, gateway: Gateway, id: str, text: str, sections: list[Section], now: float
) -> None:
    """`sections` are what the table would lack if the post went missing."""
    awaited = bool(sections) and _echoes(hosted, gateway)
    hosted.store.add(
        GatewayPost(print_of(text), tuple(sections), awaited, queue=POSTED, id=id, due=now + WAIT)
    )


def has_left(hosted: HostedGame | None, mail: OutgoingMail, now: float) -> None:
    """The wait for a post that lay in the outbox begins again."""
    if hosted and hosted.gateway and now - mail.written > _PROMPTLY and (post := post_with(hosted, mail.id)):
        hosted.store.add(structs.replace(post, due=now + WAIT))


def _echoes(hosted: HostedGame, gateway: Gateway) -> bool:
    """As the host says, or else as the program does when shipped, or has been seen to do."""
    if gateway.echo is not None:
        return gateway.echo
    usual = gateway.habits.echoes and hosted.mailbox.imap.host.lower() not in _HIDES_ECHOES
    return usual or hosted.state.gateway.has_echoed


def print_of(text: str) -> str:
    """Only letters and digits come through a forum's reformatting."""
    from html import unescape  # its table of entities is large, and most games have no gateway

    return fingerprint(_MARKUP.sub("", unescape(text)))


def post_with(hosted: HostedGame, key: str) -> GatewayPost | None:
    return hosted.store.find(f"{POSTED} {key}", GatewayPost)


def post_worded(hosted: HostedGame, text: str) -> GatewayPost | None:
    """Of posts in the same words, the oldest that has yet to come back."""
    if not (latest := post_with(hosted, print_of(text))):
        return None
    waiting = hosted.store.queued(POSTED, GatewayPost, limit=_PAGE)
    return next((each for each in waiting if each.print == latest.print), latest)


def came_back(hosted: HostedGame, post: GatewayPost) -> None:
    hosted.store.add(Done(POSTED, post.id))
    hosted.state.gateway = structs.replace(hosted.state.gateway, has_echoed=True)
