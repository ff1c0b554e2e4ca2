"""Posts that were rejected or never came back. The table gets them by direct mail."""

from msgspec import structs

from pbem.moderator.gateway import echoes
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.outgoing.public import mail_instead
from pbem.store.model.entries import Done, Queued
from pbem.store.model.gateways import POSTED, GatewayPost
from pbem.store.model.mail import OUTBOX


def rejected(hosted: HostedGame, tokens: list[str], now: float) -> None:
    """A notice may also hold the tokens of earlier posts in the thread."""
    posts = [post for token in tokens if (post := echoes.post_with(hosted, token))]
    if post := max(posts, key=lambda each: each.due, default=None):
        _give_up(hosted, post, "", now)


def next_due(hosted: HostedGame) -> float | None:
    return hosted.store.next_due(POSTED) if hosted.settings.gateway else None


def give_up_overdue(hosted: HostedGame, read_until: float, now: float) -> None:
    """The wait counts only from when a post has left, and ends only when all mail until then is read."""
    overdue = hosted.store.queued(POSTED, GatewayPost, due_by=read_until) if hosted.settings.gateway else []
    unsent = _unsent(hosted) if overdue else set()
    for post in overdue:
        if not post.awaited:
            hosted.store.add(Done(POSTED, post.id))
        elif post.id in unsent:
            hosted.store.add(structs.replace(post, due=now + echoes.WAIT))
        else:
            _give_up(hosted, post, "no_echo", now)


def _unsent(hosted: HostedGame) -> set[str]:
    return {mail.id for mail in hosted.store.queued(OUTBOX, Queued)}


def _give_up(hosted: HostedGame, post: GatewayPost, cause: str, now: float) -> None:
    hosted.store.add(Done(POSTED, post.id))
    if post.sections and hosted.first_time(f"instead {post.id}"):
        mail_instead(hosted, post.id, list(post.sections), cause, now)
