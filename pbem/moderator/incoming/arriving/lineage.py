"""Which mail a mail answers, and which of our keys it carries."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from pbem.mail.message import Mail, Stretch
from pbem.moderator.hosted_game import HostedGame
from pbem.store.model.conversations import TABLE, Audience
from pbem.store.model.mail import SeenMail, SentMail
from pbem.store.model.people import Person
from pbem.tokens import TOKEN, tokens_in

Parent = SentMail | SeenMail

_ANCESTORS = 20


class Lineage(Struct, frozen=True):
    parent: Parent | None  # the nearest mail that we know
    answered: SentMail | None  # the private mail to this author that it answers
    keys: list[SentMail]  # every private mail of ours whose token it carries
    quoted: list[SentMail]  # mail of ours whose token stands in its text
    later: SentMail | None = None  # what it really replies to, if it is taken to answer an earlier correction


def known(hosted: HostedGame, reference: str) -> Parent | None:
    token = TOKEN.search(reference)
    return (token and hosted.sent(token[0])) or hosted.store.find(f"seen {reference}", SeenMail)


def shared_audience(parent: Parent | None) -> Audience | None:
    """Of a mail that several people have."""
    personal = isinstance(parent, SentMail) and parent.to is not None and not parent.is_copy
    conversation = parent.conversation if parent and not personal else None
    return conversation.audience if conversation and conversation.audience.is_shared else None


def was_public(parent: Parent | None) -> bool:
    return shared_audience(parent) == TABLE


def _nearest(mail: Mail) -> tuple[str, ...]:
    """Our own reference stands before a Message-ID that a provider replaced. A subject may be older."""
    ours = [each for each in mail.references[-2:-1] if ".thread@" in each and "PRIVATE [" in mail.subject]
    return (*mail.references[-1:], *ours, mail.subject)


def _nearest_first(mail: Mail) -> tuple[str, ...]:
    return (*_nearest(mail), *mail.references[-2:-_ANCESTORS:-1])


def parent_of(hosted: HostedGame, mail: Mail) -> Parent | None:
    return next(filter(None, (known(hosted, each) for each in _nearest_first(mail))), None)


def games_answered(games: Sequence[HostedGame], mail: Mail) -> list[HostedGame]:
    """Those in which it has a parent."""
    references = _nearest_first(mail)
    keys = [*(f"sent {token}" for token in tokens_in(references)), *(f"seen {each}" for each in references)]
    holders = games[0].store.holders_of(keys)
    return [hosted for hosted in games if hosted.store.may_hold(holders) and parent_of(hosted, mail)]


def lineage_of(
    hosted: HostedGame, mail: Mail, stretches: Sequence[Stretch], author: Person | None
) -> Lineage:
    quoted = _ours(hosted, (stretch.text for stretch in stretches))
    carried = _ours(hosted, (*_nearest(mail), *reversed(mail.references))) | quoted
    keys = [sent for sent in carried.values() if sent.to is not None]
    own = _written_to(author, keys)
    parent = parent_of(hosted, mail) or next(iter((*own, *carried.values())), None)
    if shared_audience(parent):
        own = [key for key in own if key.token in mail.subject]
    return Lineage(parent, next(iter(own), None), keys, list(quoted.values()))


def _written_to(author: Person | None, keys: list[SentMail]) -> list[SentMail]:
    """A referee's copy of a shared mail is not private mail to them."""
    return [key for key in keys if author and key.to == author.id and not key.is_copy]


def _ours(hosted: HostedGame, texts: Iterable[str]) -> dict[str, SentMail]:
    return {token: sent for token in tokens_in(texts) if (sent := hosted.sent(token))}
