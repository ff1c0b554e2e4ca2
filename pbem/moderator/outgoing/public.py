"""Writing to the table through its list or forum, and by direct mail where that fails."""

from msgspec import structs

from pbem import tokens
from pbem.game.views.players import remark
from pbem.mail.compose import Draft
from pbem.moderator.gateway import echoes, forms, held, places
from pbem.moderator.gateway.places import Nowhere
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.outgoing import direct, troubles
from pbem.moderator.outgoing.carrying import outgoing
from pbem.moderator.outgoing.fingerprints import remember_tags
from pbem.render.renderer import Renderer
from pbem.settings.schema import Gateway
from pbem.store.model.conversations import TABLE, Conversation, Thread
from pbem.store.model.mail import SentMail
from pbem.store.model.story import Section
from pbem.store.model.troubles import NotPosted

_LIST_CHARACTERS = 30_000  # Mailman holds a mail of 40 KB, once encoded, for its moderator


def write(
    hosted: HostedGame, gateway: Gateway, sent: SentMail, sections: list[Section], thread: Thread
) -> Thread:
    """Gives the thread as it then stands."""
    if nowhere := _post(hosted, gateway, sent, sections, thread, places.topic_of(hosted, gateway, thread)):
        mail_instead(hosted, sent.token, sections, nowhere.code, sent.at)
    remember_tags(hosted, hosted.renderer.lay_out("text", sections))
    if thread.references:
        return thread
    # A forum has no new threads, so play stays in its topic.
    latest, mail = (
        hosted.game.table_scene.thread,
        direct.headers(hosted.renderer, sent, Conversation(TABLE, thread)),
    )
    return latest if gateway.habits.forum else Thread(mail.subject, (*mail.references, mail.message_id))


def mail_instead(hosted: HostedGame, id: str, sections: list[Section], cause: str, now: float) -> None:
    """In the place of the post `id`. With no `cause`, the referee has had the gateway's own."""
    sent = _new_post(hosted, f"instead {id}", now)
    sections = [*sections, *hosted.renderer.sections(remark("comes_by_mail"))]
    direct.write(hosted, sent, Conversation(TABLE), sections, hosted.game.members)
    if cause and (gateway := hosted.gateway):
        troubles.report(hosted, f"instead {id}", NotPosted(cause, gateway.kind, gateway.habits.forum), now)


def post_held(hosted: HostedGame, gateway: Gateway, topic: str, cause: str, now: float) -> None:
    if held.any_for(hosted, topic):
        _post(hosted, gateway, _new_post(hosted, f"held {cause}", now), [], Thread(), topic)


def _new_post(hosted: HostedGame, cause: str, now: float) -> SentMail:
    return SentMail(tokens.derive(hosted.state.secret, cause), now, conversation=Conversation(TABLE))


def _post(
    hosted: HostedGame, gateway: Gateway, sent: SentMail, sections: list[Section], thread: Thread, topic: str
) -> Nowhere | None:
    """What was held goes first and in the same post, since there may be a key for only one."""
    hosted.store.add(sent)
    place = places.take(hosted, gateway, thread, topic)
    if isinstance(place, Nowhere):
        held.keep(hosted, place, sent.token, sections)
        return place
    posts = forms.fitted(hosted.renderer, gateway, [*held.release(hosted, topic), *sections])
    for n, (part, text) in enumerate(posts):
        if n and isinstance(place := places.take(hosted, gateway, thread, topic), Nowhere):
            held.keep(hosted, place, sent.token, [section for rest, _ in posts[n:] for section in rest])
            return place
        id = f"{sent.token}.{n}" if n else sent.token
        mail = _for_gateway(hosted.renderer, gateway, sent, place, text, part if len(posts) == 1 else [])
        numbered = structs.replace(mail, message_id=mail.message_id.replace(sent.token, id))
        hosted.store.add(outgoing(id, numbered, [place.reply_to]))
        echoes.expect(hosted, gateway, id, text, part if sections else [], sent.at)
        remember_tags(hosted, text)  # a forum's reader may copy the page or its source
    return None


def _for_gateway(
    renderer: Renderer, gateway: Gateway, sent: SentMail, place: Thread, text: str, whole: list[Section]
) -> Draft:
    """A list's post has an HTML part too, if it is `whole` and that fits."""
    mail, habits = direct.headers(renderer, sent, Conversation(TABLE, place)), gateway.habits
    html = renderer.lay_out("html", whole) if whole and not habits.forum and gateway.markup == "text" else ""
    return structs.replace(
        mail,
        to=("", place.reply_to),
        text=text,
        html="" if len(text) + len(html) > _LIST_CHARACTERS else html,
        auto_submitted=mail.auto_submitted if habits.takes_automatic_mail else "",
        hushes_responders=not habits.forum,
    )
