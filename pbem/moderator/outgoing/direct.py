"""Writing to a conversation by direct mail: one mail for its players, and a keyed copy for each referee."""

from collections.abc import Container, Mapping, Sequence

from msgspec import structs

from pbem import subjects, tokens
from pbem.game.views.players import Remark, remark
from pbem.mail.compose import Draft, ascii_domain
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.outgoing import carrying
from pbem.moderator.outgoing.audiences import in_words
from pbem.moderator.outgoing.fingerprints import remember_tags
from pbem.moderator.outgoing.packing import Packer
from pbem.render.renderer import Renderer
from pbem.store.model.conversations import Conversation, Thread
from pbem.store.model.mail import SentMail
from pbem.store.model.people import Person, PersonId
from pbem.store.model.story import Section, StoryPost
from pbem.store.model.styles import plain

_NONE: Mapping[PersonId, list[Section]] = {}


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
        if reply and subjects.is_reply(subject)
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
    story: StoryPost | None = None,
    own: Mapping[PersonId, list[Section]] = _NONE,
) -> Thread:
    """Gives the thread as it then stands. `story` has the same words.

    `asides` are for referees' copies, and a player with something of their `own` gets a copy too.
    """
    audience, thread, renderer = conversation.audience, conversation.thread, hosted.renderer
    mail = structs.replace(headers(renderer, sent, conversation), sender=carrying.sender(renderer, author))
    hosted.store.add(sent)
    packer = Packer(hosted, story)

    def queue(id: str, draft: Draft, body: list[Section], recipients: list[str]) -> None:
        text, html = (renderer.lay_out(markup, body) for markup in ("text", "html"))
        remember_tags(hosted, text)
        draft = structs.replace(draft, text=text, html=html)
        hosted.store.add(carrying.with_files(renderer, id, draft, body, recipients, author, packer))

    sent_to = remark("sent_to_several", audience=in_words(hosted.game, audience), mark="")
    ending = renderer.sections(sent_to)
    keyed, players = _parted(people, own)
    if players:
        # Its token shows a reply's conversation by a quote alone. It is nobody's key.
        marked = Remark(sent_to.phrase, {**sent_to.facts, "mark": sent.token})
        last = ending if audience.is_table else renderer.sections(marked)
        queue(sent.token, mail, [*sections, *last], players)
    for person in keyed:
        token, copy = _copy(hosted, sent, mail, person, own.get(person.id, ()))
        key = renderer.sections(remark("copy_key", key=token))
        last = renderer.sections(Remark("sent_with_own_part", sent_to.facts)) if person.id in own else ending
        queue(token, copy, [*sections, *own.get(person.id, asides), *last, *key], [person.address])
    return thread if thread.references else _begun(conversation, mail)


def _parted(people: Sequence[Person], own: Container[PersonId]) -> tuple[list[Person], list[str]]:
    """Those who get a copy, and the addresses of those who share one mail."""
    keyed = [person for person in people if person.is_referee or person.id in own]
    return keyed, [person.address for person in people if person not in keyed]


def _begun(conversation: Conversation, mail: Draft) -> Thread:
    thread = conversation.thread
    subject = mail.subject if conversation.audience.is_table else thread.subject
    return Thread(subject, (*mail.references, mail.message_id), thread.reply_to)


def _copy(
    hosted: HostedGame, shared: SentMail, mail: Draft, person: Person, own: Sequence[Section]
) -> tuple[str, Draft]:
    """With its key, which proves their reply in the thread, whatever their provider."""
    token = tokens.derive(hosted.state.secret, shared.token, person.address, "copy")
    own_id = mail.message_id.replace(shared.token, token)
    references = (*mail.references, mail.message_id, own_id.replace(token, f"{token}.key"))
    notes = (block.text for section in own for block in section if block.kind == "pose")
    note = "" if person.is_referee else "\n".join(map(plain, notes))
    hosted.store.add(structs.replace(shared, token=token, to=person.id, is_copy=True, note=note))
    return token, structs.replace(mail, message_id=own_id, references=references)
