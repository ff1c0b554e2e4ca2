"""Where on a forum a post of ours can go. It must answer one of the forum's mails, as a member's would."""

from msgspec import Struct, structs

from pbem.mail.addresses import takes_no_mail
from pbem.moderator.hosted_game import HostedGame
from pbem.settings.schema import Gateway
from pbem.store.model.conversations import Thread
from pbem.store.model.gateways import ForumMail

_SPARE_KEYS = 20  # for each topic


class Nowhere(Struct, frozen=True):
    code: str  # the phrase `not_posted` puts it into words
    topic: str
    for_now: bool = True  # the forum's next mail will open a way


def remember(hosted: HostedGame, gateway: Gateway, mail: ForumMail) -> None:
    if hosted.store.find(f"forum {mail.id}", ForumMail):
        return  # its key may be spent
    hosted.store.add(mail)
    known = hosted.state.gateway
    others = [each for each in known.answerable if each[0] != mail.topic and each[0] in gateway.topics]
    spare = [each for each in known.answerable if each[0] == mail.topic and gateway.habits.key_works_once]
    answerable = (*others, *spare[-_SPARE_KEYS:], (mail.topic, mail.id))
    hosted.state.gateway = structs.replace(known, answerable=answerable, has_mailed=True)


def topic_of(hosted: HostedGame, gateway: Gateway, thread: Thread) -> str:
    """That of the post which is answered, or else the one where play was last."""
    if not gateway.habits.forum:
        return ""
    scene = hosted.game.table_scene
    if mail := _answered_in(hosted, gateway, thread) or _answered_in(hosted, gateway, scene.thread):
        return mail.topic
    return gateway.topic


def take(hosted: HostedGame, gateway: Gateway, thread: Thread, topic: str) -> Thread | Nowhere:
    """The thread for one post, with its address as `reply_to`. A key that works once is spent by this."""
    if not gateway.habits.forum:
        return structs.replace(thread, reply_to=gateway.address)
    own = _answered_in(hosted, gateway, thread)
    mail = _spend_key(hosted, topic, own) if gateway.habits.key_works_once else own or _latest(hosted, topic)
    if not mail:
        return _unprompted(hosted, gateway, thread, topic)
    if address := gateway.address or mail.thread.reply_to:
        return structs.replace(mail.thread, reply_to=address)
    return Nowhere("no_reply_address", topic, for_now=False)


def _answered_in(hosted: HostedGame, gateway: Gateway, thread: Thread) -> ForumMail | None:
    found = (hosted.store.find(f"forum {id}", ForumMail) for id in reversed(thread.references))
    return next((mail for mail in found if mail and mail.topic in gateway.topics), None)


def _latest(hosted: HostedGame, topic: str) -> ForumMail | None:
    ids = [id for each, id in hosted.state.gateway.answerable if each == topic]
    return hosted.store.find(f"forum {ids[-1]}", ForumMail) if ids else None


def _spend_key(hosted: HostedGame, topic: str, own: ForumMail | None) -> ForumMail | None:
    known = hosted.state.gateway
    mail = own if own and (topic, own.id) in known.answerable else _latest(hosted, topic)
    left = tuple(each for each in known.answerable if not mail or each[1] != mail.id)
    hosted.state.gateway = structs.replace(known, answerable=left)
    return mail


def _unprompted(hosted: HostedGame, gateway: Gateway, thread: Thread, topic: str) -> Thread | Nowhere:
    """With no mail to answer, only a forum that has one address for its posts will take one."""
    habits, has_mailed = gateway.habits, hosted.state.gateway.has_mailed
    if habits.key_works_once:
        return Nowhere("keys_spent" if has_mailed else "no_mail_yet", topic)
    if habits.subject_mark:
        mark = habits.subject_mark.format(topic=topic)
        return Thread(f"{mark} {hosted.settings.title}", (), gateway.address)
    # A game from an older release knows its forum only by its threads.
    known = "" if has_mailed else thread.reply_to or hosted.game.table_scene.thread.reply_to
    address = gateway.address or ("" if takes_no_mail(known) else known)
    return structs.replace(thread, reply_to=address) if address else Nowhere("no_mail_yet", topic)
