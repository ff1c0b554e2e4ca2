"""Writing to one person."""

from collections.abc import Sequence

from msgspec import structs

from pbem import tokens
from pbem.game.views.players import Correction, Narration, Pose, Remark, View, remark
from pbem.game.views.referee import Report
from pbem.mail.compose import Attachment, Draft, ascii_domain
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.incoming.asking import questions
from pbem.moderator.outgoing import carrying
from pbem.moderator.outgoing.audiences import in_words
from pbem.moderator.outgoing.fingerprints import remember_hidden_working, remember_tags
from pbem.render.renderer import Renderer
from pbem.store.model.conversations import TABLE, Conversation, Thread, in_private
from pbem.store.model.game import Game
from pbem.store.model.mail import SentMail
from pbem.store.model.people import Person
from pbem.store.model.questions import InDoubt, SendAgain
from pbem.store.model.story import Section

_NEW = Thread()
_KEEPING = ("confirm", "mail_kept", "is_address_yours", "whose_address")  # they ask about a mail that is kept
_REMINDED_OF = 3


def new_mail(hosted: HostedGame, cause: str, to: Person, now: float) -> SentMail:
    """A player's token depends on nothing that the referee was sent, so it cannot count hidden mail."""
    token = tokens.derive(hosted.state.secret, cause, to.address, "0")
    return SentMail(token, now, to.id, Conversation(in_private(to)))


def without_subjects(sections: Sequence[Section]) -> list[Section]:
    return [
        kept for section in sections if (kept := tuple(block for block in section if block.kind != "subject"))
    ]


def rendered(hosted: HostedGame, views: Sequence[View]) -> list[Section]:
    return without_subjects([section for view in views for section in hosted.renderer.sections(view)])


def draft(
    renderer: Renderer,
    to: Person,
    sent: SentMail,
    sections: list[Section],
    attachments: tuple[Attachment, ...] = (),
    thread: Thread = _NEW,
) -> Draft:
    about, blocks = renderer.about, (block for section in sections for block in section)
    topics = list(dict.fromkeys(block.text for block in blocks if block.kind == "subject"))
    sections, domain = without_subjects(sections), ascii_domain(about.address)
    return Draft(
        sender=(about.title, about.address),
        to=(to.name, to.address),
        subject=thread.subject
        if tokens.TOKEN.search(thread.subject)
        else renderer.line(
            remark("private_subject", topics=[thread.subject] if thread.subject else topics, key=sent.token)
        ),
        message_id=f"<{sent.token}@{domain}>",
        date=sent.at,
        text=renderer.lay_out("text", sections),
        html=renderer.lay_out("html", sections),
        in_reply_to="".join(thread.references[-1:]),
        references=(*thread.references, f"<{sent.token}.thread@{domain}>"),
        auto_submitted="auto-generated",
        attachments=attachments,
    )


def write(
    hosted: HostedGame,
    to: Person,
    sent: SentMail,
    views: Sequence[View],
    attachments: tuple[Attachment, ...] = (),
    shared: Sequence[Section] = (),
    author: Person | None = None,
    thread: Thread = _NEW,
) -> None:
    """`shared` is what others were sent, for someone who gets no other copy of it.

    `author` wrote the post that it follows from.
    """
    renderer, sections = hosted.renderer, list(shared)
    for view in views:
        sections += (rendered := renderer.sections(view))
        if isinstance(view, Report) and view.secret:
            remember_hidden_working(hosted, rendered)
    sections += renderer.sections(_where_a_reply_goes(hosted, to, sent, views, bool(shared)))
    if to.is_referee:
        sections += renderer.sections(remark("reply_key", key=sent.token))
    mail = draft(renderer, to, sent, sections, attachments, thread)
    if author and author is not to and _has_words(views):
        mail = structs.replace(mail, sender=carrying.sender(renderer, author))
    _note_if_post_waits(hosted, to, sent, views)
    hosted.state.sender(to.address).last_mailed = sent.at
    hosted.store.add(
        sent,
        carrying.with_files(renderer, sent.token, mail, without_subjects(sections), [to.address], author),
    )
    remember_tags(hosted, mail.text, to_copy=questions.asked(hosted.store, sent, SendAgain) is not None)


def _has_words(views: Sequence[View]) -> bool:
    return any(isinstance(view, Pose) for view in views) or opens_with_narration(views)


def opens_with_narration(views: Sequence[View]) -> bool:
    return bool(views) and isinstance(views[0], Narration)


def _note_if_post_waits(hosted: HostedGame, to: Person, sent: SentMail, views: Sequence[View]) -> None:
    sent_back = any(isinstance(view, Correction) and view.causes[0][0] for view in views)
    if sent_back or any(isinstance(view, Remark) and view.phrase in _KEEPING for view in views):
        sender = hosted.state.sender(to.address)
        sender.unanswered = (*sender.unanswered[1 - _REMINDED_OF :], sent.token)


def _where_a_reply_goes(
    hosted: HostedGame, to: Person, sent: SentMail, views: Sequence[View], joined: bool
) -> Remark:
    game, conversation = hosted.game, sent.conversation
    doubt = questions.asked(hosted.store, sent, InDoubt)
    asks_again = any(isinstance(view, Remark) and view.phrase == "choose_a_word" for view in views)
    audience = conversation.audience if conversation and not sent.about else in_private(to)
    return remark(
        "sent_to_you",
        referee=to.is_referee,
        joined=joined,
        answers=asks_again or bool(doubt and not doubt.topic.is_offer),
        fresh=conversation is None and not to.posts_fresh_mail,
        goes_to=in_words(game, TABLE if conversation is None else audience, to),
        stays=to.is_referee and not audience.people and not audience.is_table,
        scene=_scene_name(game, conversation) if to.is_referee else "",
        key="" if to.is_referee else sent.token,
    )


def _scene_name(game: Game, conversation: Conversation | None) -> str:
    scene = game.scenes.get(conversation.scene) if conversation and conversation.scene else None
    return scene.name if scene else ""
