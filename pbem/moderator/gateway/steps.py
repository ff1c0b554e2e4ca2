"""The steps that concern a gateway itself, whoever wrote the mail."""

from contextlib import suppress

from pbem import tokens
from pbem.mail.forums import from_forum
from pbem.mail.message import Unreadable, Zone
from pbem.mail.proof import Signature, signature
from pbem.mail.text import read_text
from pbem.mail.topics import is_notice, own_topic
from pbem.moderator.gateway import echoes, places
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.incoming.stages import Incoming, Routed
from pbem.moderator.outcomes import Ended
from pbem.moderator.outgoing import public
from pbem.settings.schema import Gateway
from pbem.store.model.conversations import Thread
from pbem.store.model.gateways import ForumMail, GatewayPost


def in_another_topic(stage: Routed) -> Ended | None:
    mail = stage.incoming.mail
    forums = (each.gateway for each in stage.site.games if each.gateway)
    elsewhere = any(from_forum(mail, each) and is_notice(mail, each) for each in forums)
    return Ended.OTHER_TOPIC if elsewhere and not stage.incoming.origin else None


def note_way_to_post(stage: Routed) -> None:
    """Any mail from the topic will do. What was held goes once this mail has had its own answer."""
    incoming, mail = stage.incoming, stage.incoming.mail
    hosted, origin = _sole_game(stage), incoming.origin
    if not (hosted and origin and (gateway := hosted.gateway) and gateway.habits.forum):
        return
    if (topic := own_topic(mail, gateway)) is None or _lacks_forums_signature(stage, hosted, gateway):
        return
    references = [each for each in mail.references[:1] if not tokens.TOKEN.search(each)]
    thread = Thread(tokens.without_keys(mail.subject)[:200], (*references, mail.message_id), origin.reply_to)
    places.remember(stage.transactions.begin(hosted), gateway, ForumMail(mail.message_id, topic, thread))
    stage.transactions.callback(public.post_held, hosted, gateway, topic, mail.message_id, incoming.now)


def _sole_game(stage: Routed) -> HostedGame | None:
    """The game at whose table the mail was posted."""
    origin = stage.incoming.origin
    return stage.games[0] if origin and not origin.private and len(stage.games) == 1 else None


def _lacks_forums_signature(stage: Routed, hosted: HostedGame, gateway: Gateway) -> bool:
    """A forged mail's key would lose the post that used it."""
    if not any(sender.signed_by_forum for sender in hosted.state.senders.values()):
        return False
    found = signature(stage.incoming.mail, gateway.domain, [hosted.mailbox.address], stage.site.lookup)
    return found in (Signature.NONE, Signature.BROKEN)


def echo_of_our_post(stage: Routed) -> Ended | None:
    incoming, hosted = stage.incoming, _sole_game(stage)
    if not hosted or hosted.author(incoming.sender, incoming.origin):
        return None
    if not (post := _by_id(hosted, incoming) or _by_words(hosted, incoming)):
        return None
    echoes.came_back(stage.transactions.begin(hosted), post)
    return Ended.ECHO


def _by_id(hosted: HostedGame, incoming: Incoming) -> GatewayPost | None:
    ids = (incoming.id, incoming.mail.header("x-microsoft-original-message-id"))
    return next(
        filter(None, (echoes.post_with(hosted, id.strip("<>").partition("@")[0]) for id in ids)), None
    )


def _by_words(hosted: HostedGame, incoming: Incoming) -> GatewayPost | None:
    with suppress(Unreadable):
        stretches = () if incoming.oversize else read_text(incoming.mail, hosted.gateway)
        text = "\n".join(each.text for each in stretches if each.zone is not Zone.HEADER)
        return echoes.post_worded(hosted, text)
    return None
