"""Reading a mail: first its text, and once its author is proven, the post in it."""

import re

from msgspec import structs

from pbem.game import play
from pbem.mail import text as mail_text
from pbem.mail.message import Stretch, Unreadable
from pbem.moderator.incoming import answers, conversation
from pbem.moderator.incoming.lineage import lineage_of
from pbem.moderator.incoming.mends import mended
from pbem.moderator.incoming.new_text import new_text
from pbem.moderator.incoming.repeats import sift
from pbem.moderator.incoming.set_aside import TOO_LARGE
from pbem.moderator.incoming.stages import AtGame, ReadPost, Weighed, WithText
from pbem.store.model.conversations import in_private
from pbem.store.model.game import Game
from pbem.store.model.troubles import Cause
from pbem.tags import post
from pbem.tags.candidates import may_hold_any
from pbem.tags.near_misses import widen
from pbem.tags.vocabulary import Vocabulary


def read_text(stage: AtGame) -> WithText:
    hosted, incoming = stage.hosted, stage.incoming
    stretches, unreadable = _stretches(stage)
    author = hosted.author(incoming.sender, incoming.origin)
    lineage, text = lineage_of(hosted, incoming.mail, stretches, author), new_text(stretches)
    if author and may_hold_any(text.text):
        vocabulary = _with_unlisted_tasks(
            play.vocabulary(hosted.game, hosted.context, author, ""), hosted.game, text.text
        )
        text = structs.replace(text, marks=widen(text.text, text.marks, vocabulary))
    return WithText(hosted, incoming, stage.site, stretches, unreadable, text, lineage)


def _with_unlisted_tasks(vocabulary: Vocabulary, game: Game, text: str) -> Vocabulary:
    """One that is no secret may be attempted by its whole name, here alone in its brackets."""
    lowered = text.lower()
    named = [
        name
        for name, task in game.tasks.items()
        if task.listed_on_use and re.search(rf"\[{re.escape(name.lower())}[],]", lowered)
    ]
    return structs.replace(vocabulary, names=(*vocabulary.names, *named), aims=(*vocabulary.aims, *named))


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
    hosted, author, text = mail.hosted, mail.author, mail.text
    marks, repeats = mended(text.marks, sift(mail), mail.incoming.decision)
    vocabulary = play.vocabulary(
        hosted.game,
        hosted.context,
        author,
        " ".join(mark.body for mark in marks if mark.verb != "odds").lower(),
    )
    reading = post.read_post(text.text, marks, repeats.new, vocabulary, text.quotes)
    misplaced = author.is_referee and answers.is_only_answers(hosted.game, reading.prose, vocabulary)
    replies_in = in_private(author) if misplaced else conversation.audience_replied_in(mail)
    joined = conversation.joined(mail, replies_in or conversation.audience_of_fresh(mail, reading))
    meters_scene = conversation.side_scene_named(mail, reading, joined.audience)
    return ReadPost(mail, repeats, vocabulary, reading, replies_in, joined, meters_scene)
