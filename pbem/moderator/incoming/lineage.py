"""Which mail a mail answers, and which of our keys it carries."""

from collections.abc import Sequence

from msgspec import Struct

from pbem.mail.message import Mail, Stretch
from pbem.moderator.hosted_game import HostedGame
from pbem.store.model.mail import SeenMail, SentMail
from pbem.store.model.people import Person
from pbem.tokens import TOKEN, tokens_in

Parent = SentMail | SeenMail

_ANCESTORS = 20


class Lineage(Struct, frozen=True):
    parent: Parent | None  # the nearest mail that we know
    answered: SentMail | None  # the private mail to this author that it answers
    keys: list[SentMail]  # every private mail of ours whose token it carries


def known(hosted: HostedGame, reference: str) -> Parent | None:
    token = TOKEN.search(reference)
    return (token and hosted.sent(token[0])) or hosted.store.find(f"seen {reference}", SeenMail)


def was_public(parent: Parent | None) -> bool:
    if isinstance(parent, SentMail):
        return parent.to is None
    return bool(parent and parent.conversation and parent.conversation.audience.is_table)


def parent_of(hosted: HostedGame, mail: Mail) -> Parent | None:
    nearest_first = (*mail.references[-1:], mail.subject, *mail.references[-2:-_ANCESTORS:-1])
    return next(filter(None, (known(hosted, each) for each in nearest_first)), None)


def lineage_of(
    hosted: HostedGame, mail: Mail, stretches: Sequence[Stretch], author: Person | None
) -> Lineage:
    keys = _keys_carried(hosted, mail, stretches)
    own = [key for key in keys if author and key.to == author.id]
    parent = parent_of(hosted, mail) or next(iter(own), None)
    if was_public(parent):
        own = [key for key in own if key.token in mail.subject]
    return Lineage(parent, next(iter(own), None), keys)


def _keys_carried(hosted: HostedGame, mail: Mail, stretches: Sequence[Stretch]) -> list[SentMail]:
    texts = (stretch.text for stretch in stretches)
    carried = tokens_in((*mail.references[-1:], mail.subject, *reversed(mail.references), *texts))
    return [sent for sent in map(hosted.sent, carried) if sent and sent.to is not None]
