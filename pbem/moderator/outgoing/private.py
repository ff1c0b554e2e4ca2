"""Writing to one person."""

from collections.abc import Sequence

from pbem import tokens
from pbem.game.views.players import Remark, View, remark
from pbem.game.views.referee import Report
from pbem.mail.compose import Attachment, Draft, ascii_domain, compose
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.incoming import questions
from pbem.moderator.outgoing.audiences import in_words
from pbem.moderator.outgoing.fingerprints import remember_hidden_working, remember_tags
from pbem.render.renderer import Renderer
from pbem.store.model.conversations import TABLE, Conversation, in_private
from pbem.store.model.game import Game
from pbem.store.model.mail import OUTBOX, OutgoingMail, SentMail, pack
from pbem.store.model.people import Person
from pbem.store.model.questions import SendAgain
from pbem.store.model.story import Section


def new_mail(hosted: HostedGame, cause: str, to: Person, now: float) -> SentMail:
    """A player's token depends on nothing that the referee was sent, so it cannot count hidden mail."""
    token = tokens.derive(hosted.state.secret, cause, to.address, "0")
    return SentMail(token, now, to.id, Conversation(in_private(to)))


def without_subjects(sections: Sequence[Section]) -> list[Section]:
    return [
        kept for section in sections if (kept := tuple(block for block in section if block.kind != "subject"))
    ]


def draft(
    renderer: Renderer,
    to: Person,
    sent: SentMail,
    sections: list[Section],
    attachments: tuple[Attachment, ...] = (),
) -> Draft:
    about, blocks = renderer.about, (block for section in sections for block in section)
    topics = list(dict.fromkeys(block.text for block in blocks if block.kind == "subject"))
    sections, domain = without_subjects(sections), ascii_domain(about.address)
    return Draft(
        sender=(about.title, about.address),
        to=(to.name, to.address),
        subject=renderer.line(remark("private_subject", topics=topics, key=sent.token)),
        message_id=f"<{sent.token}@{domain}>",
        date=sent.at,
        text=renderer.lay_out("text", sections),
        html=renderer.lay_out("html", sections),
        references=(f"<{sent.token}.thread@{domain}>",),
        auto_submitted="auto-generated",
        attachments=attachments,
    )


def outgoing(id: str, mail: Draft, recipients: Sequence[str]) -> OutgoingMail:
    return OutgoingMail(
        queue=OUTBOX, id=id, recipients=tuple(recipients), mail=pack(compose(mail)), written=mail.date
    )


def write(
    hosted: HostedGame,
    to: Person,
    sent: SentMail,
    views: Sequence[View],
    attachments: tuple[Attachment, ...] = (),
    shared: Sequence[Section] = (),
) -> None:
    """`shared` is what others were sent, for a referee who gets no other copy of it."""
    renderer, sections = hosted.renderer, list(shared)
    for view in views:
        sections += (rendered := renderer.sections(view))
        if isinstance(view, Report) and view.secret:
            remember_hidden_working(hosted, rendered)
    sections += renderer.sections(_where_a_reply_goes(hosted.game, to, sent))
    if to.is_referee:
        sections += renderer.sections(remark("reply_key", key=sent.token))
    mail = draft(renderer, to, sent, sections, attachments)
    hosted.state.sender(to.address).last_mailed = sent.at
    hosted.store.add(sent, outgoing(sent.token, mail, [to.address]))
    remember_tags(hosted, mail.text, to_copy=questions.asked(hosted.store, sent, SendAgain) is not None)


def _where_a_reply_goes(game: Game, to: Person, sent: SentMail) -> Remark:
    conversation = sent.conversation
    audience = conversation.audience if conversation and not sent.about else in_private(to)
    scene = game.scenes.get(conversation.scene) if conversation and conversation.scene else None
    return remark(
        "sent_to_you",
        referee=to.is_referee,
        fresh=conversation is None and not to.posts_fresh_mail,
        goes_to=in_words(game, TABLE if conversation is None else audience, to),
        stays=to.is_referee and not audience.people and not audience.is_table,
        scene=scene.name if scene and to.is_referee else "",
        key="" if to.is_referee else sent.token,
    )
