"""Which conversation a mail belongs to: who may see it, and where its result goes."""

import re

from pbem.moderator.incoming import questions
from pbem.moderator.incoming.lineage import known, was_public
from pbem.moderator.incoming.stages import FromMember
from pbem.store.model.conversations import TABLE, Audience, Conversation, Thread, in_private
from pbem.store.model.mail import SeenMail
from pbem.store.model.questions import SendAgain
from pbem.tokens import TOKEN

_REFERENCES_KEPT = 8
# "Re:" in any language, and a list's name in brackets.
_PREFIXES = r"(?:\s*+(?:[^\W\d]{1,6}(?:\[\d+\])?\s?[:：](?<!pm:)|\[(?!pm\]|private\])[^\]]*+\]))*+\s*"
_PRIVATE = re.compile(rf"(?i){_PREFIXES}[\[(*]*(?:pm|private)\b")
_REPLY = re.compile(r"(?i)^(?:re:|\[[^\]]*+\]|\s)*+")
_OURS = re.compile(rf"(?i:{_PREFIXES})PRIVATE \[")


def audience_replied_in(mail: FromMember) -> Audience | None:
    """By the mail's route, subject and parent. None for a fresh mail, which its tags decide."""
    if _marked_private(mail):
        return in_private(mail.author)
    if mail.shown and not mail.lineage.answered:
        return TABLE
    conversation = _parents_conversation(mail)
    if conversation is None:
        return None
    return TABLE if conversation.audience.is_table else in_private(mail.author)


def _parents_conversation(mail: FromMember) -> Conversation | None:
    parent, answered = mail.lineage.parent, mail.lineage.answered
    if isinstance(parent, SeenMail) and (parent.conversation or not answered):
        return parent.conversation
    if answered:
        return answered.conversation
    return Conversation(TABLE if was_public(parent) else in_private(mail.author)) if parent else None


def _marked_private(mail: FromMember) -> bool:
    origin = mail.incoming.origin
    by_subject = _PRIVATE.match(mail.incoming.mail.subject) and not _inherits_subject(mail)
    return bool((origin and origin.private) or by_subject)


def _inherits_subject(mail: FromMember) -> bool:
    """Whether its "Private" is none of the sender's doing: ours, or part of a title such as Private Eye."""
    subject, origin, hosted = mail.incoming.mail.subject, mail.incoming.origin, mail.hosted
    if answered := mail.lineage.answered:
        stays_private = answered.conversation and not answered.conversation.audience.is_table
        return not stays_private and bool(_OURS.match(subject))
    if origin and origin.forum:
        return True
    titles = (hosted.settings.title, _REPLY.sub("", hosted.game.table_scene.thread.subject))
    return was_public(mail.lineage.parent) and any(
        not _PRIVATE.match(subject.removesuffix(f" {each}")) for each in titles
    )


def public_thread(mail: FromMember) -> Thread:
    """Where a public result of this mail goes. No key goes with it, not even another game's."""
    if corrected := questions.asked(mail.hosted.store, mail.lineage.answered, SendAgain):
        return corrected.topic.thread
    headers, origin = mail.incoming.mail, mail.incoming.origin
    chain = (*headers.references, headers.message_id)
    references = tuple(
        each
        for each in (*chain[:1], *chain[1:][-_REFERENCES_KEPT:])
        if all(was_public(known(mail.hosted, token)) for token in TOKEN.findall(each))
    )
    ours = mail.lineage.answered or TOKEN.search(headers.subject) or _OURS.match(headers.subject)
    return Thread("" if ours else headers.subject[:200], references, origin.reply_to if origin else "")
