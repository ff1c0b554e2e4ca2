"""Reading a mail: first its text, and once its author is proven, the post in it."""

from pbem.game import play
from pbem.mail import text as mail_text
from pbem.mail.message import Stretch, Unreadable
from pbem.moderator.incoming import answers, conversation
from pbem.moderator.incoming.lineage import lineage_of
from pbem.moderator.incoming.new_text import new_text
from pbem.moderator.incoming.repeats import sift
from pbem.moderator.incoming.set_aside import TOO_LARGE
from pbem.moderator.incoming.stages import AtGame, ReadPost, Weighed, WithText
from pbem.store.model.conversations import in_private
from pbem.store.model.troubles import Cause
from pbem.tags import post


def read_text(stage: AtGame) -> WithText:
    hosted, incoming = stage.hosted, stage.incoming
    stretches, unreadable = _stretches(stage)
    lineage = lineage_of(hosted, incoming.mail, stretches, hosted.author(incoming.sender, incoming.origin))
    return WithText(hosted, incoming, stage.site, stretches, unreadable, new_text(stretches), lineage)


def _stretches(stage: AtGame) -> tuple[tuple[Stretch, ...], Cause | None]:
    incoming = stage.incoming
    if incoming.oversize:
        return (), TOO_LARGE
    try:
        return mail_text.read_text(
            incoming.mail, stage.hosted.settings.gateway if incoming.origin else None
        ), None
    except Unreadable as fault:
        return (), Cause(fault.code, dict(fault.facts))


def read_post(mail: Weighed) -> ReadPost:
    hosted, author, repeats, text = mail.hosted, mail.author, sift(mail), mail.text
    vocabulary = play.vocabulary(
        hosted.game, hosted.context, author, " ".join(mark.body for mark in text.marks).lower()
    )
    reading = post.read_post(text.text, text.marks, repeats.new, vocabulary, text.quotes)
    misplaced = author.is_referee and answers.is_only_answers(hosted.game, reading.prose, vocabulary)
    replies_in = in_private(author) if misplaced else conversation.audience_replied_in(mail)
    joined = conversation.joined(mail, replies_in or conversation.audience_of_fresh(mail, reading))
    return ReadPost(mail, repeats, vocabulary, reading, replies_in, joined)
