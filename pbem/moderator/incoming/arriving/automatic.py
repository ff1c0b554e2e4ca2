"""Mail that no person wrote to the game: our own, bounces, a gateway's rejections and auto-replies."""

from collections.abc import Sequence
from contextlib import suppress

from pbem.mail import screening
from pbem.mail.bounces import Bounce, read_bounce, rejection_cause
from pbem.mail.gateways import rejection
from pbem.mail.message import Mail, Unreadable
from pbem.mail.text import read_text
from pbem.moderator import refused_files
from pbem.moderator.gateway import missing
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.incoming.content.new_text import new_text
from pbem.moderator.incoming.stages import AtMailbox, Incoming, Routed
from pbem.moderator.outcomes import Automatic, Ended
from pbem.moderator.outgoing import troubles
from pbem.store.model.troubles import Cause, RejectedByGateway, TakenForAutomatic, Trouble
from pbem.tokens import TOKEN, tokens_in


def rejected_by_gateway(stage: AtMailbox) -> Ended | None:
    mail = stage.incoming.mail
    refused = [
        each for each in stage.site.games if each.settings.gateway and rejection(mail, each.settings.gateway)
    ]
    if not refused:
        return None
    return _returned(stage, _senders(refused, mail) or refused, RejectedByGateway(rejection_cause(mail)))


def our_own(stage: Routed) -> Ended | None:
    incoming = stage.incoming
    token = TOKEN.match(incoming.id[1:])
    echoed = token and any(hosted.sent(token[0]) for hosted in stage.site.games)
    known = any(hosted.author(incoming.sender) for hosted in stage.games)  # a member may use a +name
    return Ended.OUR_OWN if echoed or (stage.site.mailbox.owns(incoming.sender) and not known) else None


def automatic(stage: Routed) -> Ended | Automatic | None:
    incoming = stage.incoming
    if not (found := screening.automatic(incoming.mail, bool(incoming.origin))):
        return None
    if returned := _bounced(stage):
        return returned
    sign = Cause(found.code, dict(found.facts))
    for hosted in stage.games:
        # It gets no answer. But a relay may have marked a real post so, and then the digest tells of it.
        if (author := hosted.author(incoming.sender, incoming.origin)) and _holds_tags(incoming):
            stage.transactions.begin(hosted).game.note_trouble(TakenForAutomatic(author.name, sign))
    return Automatic(sign)


def _holds_tags(incoming: Incoming) -> bool:
    with suppress(Unreadable):
        return not incoming.oversize and bool(new_text(read_text(incoming.mail)).marks)
    return False


def _bounced(stage: AtMailbox) -> Ended | None:
    games, mail = stage.site.games, stage.incoming.mail
    bounce = read_bounce(mail)
    if not bounce or bounce.delayed:
        return None
    concerned = _senders(games, mail) or [each for each in games if any(map(each.author, bounce.recipients))]
    if any(_sends_words_again(stage, hosted, bounce) for hosted in concerned):
        return Ended.RETURNED
    return (
        _returned(stage, concerned, troubles.undelivered(bounce.recipients, bounce.cause))
        if concerned
        else None
    )


def _sends_words_again(stage: AtMailbox, hosted: HostedGame, bounce: Bounce) -> bool:
    stage.transactions.begin(hosted)
    ours = filter(hosted.sent, _tokens(stage.incoming.mail))
    return any(refused_files.after_bounce(hosted, token, bounce.recipients, bounce.cause) for token in ours)


def _senders(games: Sequence[HostedGame], mail: Mail) -> list[HostedGame]:
    """The games whose mail it returns."""
    carried = _tokens(mail)
    return [hosted for hosted in games if any(map(hosted.sent, carried))]


def _tokens(mail: Mail) -> list[str]:
    return tokens_in((mail.raw[:200_000].decode("latin-1"),))


def _returned(stage: AtMailbox, games: list[HostedGame], trouble: Trouble) -> Ended:
    id = stage.incoming.mail.message_id
    for hosted in map(stage.transactions.begin, games):
        if hosted.first_time(id):
            troubles.report(hosted, id, trouble, stage.incoming.now)
            if isinstance(trouble, RejectedByGateway):
                missing.rejected(hosted, _tokens(stage.incoming.mail), stage.incoming.now)
    return Ended.RETURNED
