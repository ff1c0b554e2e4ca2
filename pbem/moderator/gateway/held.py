"""Posts that wait for the forum's next mail. The table has had each by direct mail."""

from msgspec import structs

from pbem.moderator.gateway.places import Nowhere
from pbem.moderator.hosted_game import HostedGame
from pbem.store.model.gateways import HeldPost
from pbem.store.model.story import Section

_MOST = 50


def any_for(hosted: HostedGame, topic: str) -> bool:
    return any(each == topic for each, _ in hosted.state.gateway.held)


def keep(hosted: HostedGame, cause: Nowhere, id: str, sections: list[Section]) -> None:
    """A forum that takes no mail is owed nothing: old results must not flood it if it ever does."""
    if not cause.for_now:
        release(hosted, cause.topic)
    elif sections:
        known = hosted.state.gateway
        hosted.store.add(HeldPost(id, tuple(sections)))
        hosted.state.gateway = structs.replace(known, held=(*known.held, (cause.topic, id))[-_MOST:])


def release(hosted: HostedGame, topic: str) -> list[Section]:
    known = hosted.state.gateway
    posts = (hosted.store.find(f"held {id}", HeldPost) for each, id in known.held if each == topic)
    hosted.state.gateway = structs.replace(known, held=tuple(each for each in known.held if each[0] != topic))
    return [section for post in posts if post for section in post.sections]
