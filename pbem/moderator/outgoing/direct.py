"""Writing to a conversation by direct mail: one mail for its players, and a keyed copy for each referee."""

import re
from collections.abc import Sequence

from msgspec import structs

from pbem import tokens
from pbem.game.views.players import remark
from pbem.mail.compose import Draft, ascii_domain
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.outgoing import carrying
from pbem.moderator.outgoing.audiences import in_words
from pbem.moderator.outgoing.fingerprints import remember_tags
from pbem.moderator.outgoing.packing import Packer
from pbem.render.renderer import Renderer
from pbem.store.model.conversations import TABLE, Conversation, Thread
from pbem.store.model.mail import OutgoingMail, SentMail
from pbem.store.model.people import Person
from pbem.store.model.story import Section

_REPLY = re.compile(r"(?i)(?:\[[^\]]*+\] ?)*+re:")


def headers(renderer: Renderer, sent: SentMail, conversation: Conversation) -> Draft:
    """A mail in the conversation's thread, with no text yet."""
    about, thread = renderer.about, conversation.thread
    domain, reply = ascii_domain(about.address), bool(thread.references)
    return Draft(
        sender=(about.title, about.address),
        to=(about.title, about.address),
        subject=_subject(renderer, conversation),
        message_id=f"<{sent.token}@{domain}>",
        date=sent.at,
        text="",
        in_reply_to=thread.references[-1] if reply else "",
        references=thread.references or (f"<{sent.token}.thread@{domain}>",),
        auto_submitted="auto-replied" if reply else "auto-generated",  # RFC 3834 §5
    )


def _subject(renderer: Renderer, conversation: Conversation) -> str:
    subject, reply = conversation.thread.subject, bool(conversation.thread.references)
    if not conversation.audience.is_table:
        return renderer.line(remark("side_subject", subject=subject, reply=reply))
    return (
        subject
        if reply and _REPLY.match(subject)
        else renderer.line(remark("table_subject", subject=subject, reply=reply))
    )


def write(
    hosted: HostedGame,
    sent: SentMail,
    conversation: Conversation,
    sections: list[Section],
    people: Sequence[Person],
    asides: Sequence[Section] = (),
    author: Person | None = None,
) -> Thread:
    """`asides` are for the referees' copies. Gives the thread as it then stands."""
    audience, thread, mail = (
        conversation.audience,
        conversation.thread,
        headers(hosted.renderer, sent, conversation),
    )
    mail = structs.replace(mail, sender=carrying.sender(hosted.renderer, author))
    hosted.store.add(sent)
    packer = Packer(hosted)
    if players := [person.address for person in people if not person.is_referee]:
        # Its token shows a reply's conversation by a quote alone. It is nobody's key.
        last = remark(
            "sent_to_several",
            audience=in_words(hosted.game, audience),
            mark="" if audience.is_table else sent.token,
        )
        packer.add(
            _written(hosted, sent.token, mail, [*sections, *hosted.renderer.sections(last)], players, author)
        )
    for referee in (person for person in people if person.is_referee):
        packer.add(_copy(hosted, sent, mail, [*sections, *asides], referee, author))
    if thread.references:
        return thread
    subject = mail.subject if audience.is_table else thread.subject
    return Thread(subject, (*mail.references, mail.message_id), thread.reply_to)


def _copy(
    hosted: HostedGame,
    shared: SentMail,
    mail: Draft,
    sections: list[Section],
    referee: Person,
    author: Person | None,
) -> OutgoingMail:
    """Its key proves their reply in the thread, whatever their provider."""
    token = tokens.derive(hosted.state.secret, shared.token, referee.address, "copy")
    own_id = mail.message_id.replace(shared.token, token)
    references = (*mail.references, mail.message_id, own_id.replace(token, f"{token}.key"))
    audience = shared.conversation.audience if shared.conversation else TABLE
    last = remark("sent_to_several", audience=in_words(hosted.game, audience), mark="")
    ending = [
        each for view in (last, remark("copy_key", key=token)) for each in hosted.renderer.sections(view)
    ]
    hosted.store.add(structs.replace(shared, token=token, to=referee.id, is_copy=True))
    copy = structs.replace(mail, message_id=own_id, references=references)
    return _written(hosted, token, copy, [*sections, *ending], [referee.address], author)


def _written(
    hosted: HostedGame,
    id: str,
    mail: Draft,
    sections: list[Section],
    recipients: list[str],
    author: Person | None,
) -> OutgoingMail:
    text, html = (hosted.renderer.lay_out(markup, sections) for markup in ("text", "html"))
    remember_tags(hosted, text)
    return carrying.with_files(
        hosted.renderer, id, structs.replace(mail, text=text, html=html), sections, recipients, author
    )
