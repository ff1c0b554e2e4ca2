"""Keeping a private exchange in one thread for each of its two sides."""

import re
from collections.abc import Sequence

from msgspec import structs

from pbem import subjects
from pbem.game.update import Posting, PostUpdate, Update
from pbem.game.views.players import Pose, Remark, View
from pbem.moderator.hosted_game import HostedGame
from pbem.store.model.conversations import Thread
from pbem.store.model.mail import OtherSide, SentMail
from pbem.store.model.styles import plain
from pbem.tokens import TOKEN

_OURS = re.compile(r"PRIVATE \[.*")
_QUOTABLE = 5000  # characters


def thread_of(hosted: HostedGame, update: Update, sent: SentMail, views: Sequence[View]) -> Thread:
    """That which a private mail goes on with, if any. Notes in `sent` where its answer belongs."""
    if not isinstance(update, PostUpdate):
        return Thread()
    post, other = update.post, update.post.answers and update.post.answers.other
    if sent.to != post.author.id:
        sent.other = _side_of(post)
    elif any(isinstance(view, Remark) and view.phrase == "passed_on" for view in views):
        return _own(hosted, post.thread, sent)
    return _own(hosted, other.thread, sent) if other and _answers(other, sent, views) else Thread()


def _answers(other: OtherSide, sent: SentMail, views: Sequence[View]) -> bool:
    return other.person == sent.to and any(isinstance(view, Pose) for view in views)


def _side_of(post: Posting) -> OtherSide:
    if post.conversation.audience.is_shared:
        return OtherSide(post.author.id)
    return OtherSide(post.author.id, post.thread, plain(post.pose)[:_QUOTABLE])


def _own(hosted: HostedGame, thread: Thread, sent: SentMail) -> Thread:
    """Gmail threads by subject too. An earlier key stays in it only where neither mail settles anything."""
    references = tuple(each for each in thread.references if _is_theirs(hosted, each, sent))
    ours, key = _OURS.search(thread.subject), TOKEN.search(thread.subject)
    if not (ours or key):
        return Thread(subjects.without_replies(thread.subject), references)
    earlier = key and hosted.sent(key[0])
    is_of_no_player = (
        earlier and not earlier.other and any(each.id == sent.to for each in hosted.game.referees)
    )
    alike = earlier and _are_alike(earlier, sent) and not (is_of_no_player and sent.other)
    return structs.replace(thread, subject=ours[0] if ours and alike else "", references=references)


def _is_theirs(hosted: HostedGame, reference: str, sent: SentMail) -> bool:
    mails = map(hosted.sent, TOKEN.findall(reference))
    return all(mail and mail.to == sent.to and not mail.is_copy for mail in mails)


def _are_alike(earlier: SentMail, sent: SentMail) -> bool:
    return earlier.to == sent.to and not (earlier.retired or _settles(earlier) or _settles(sent))


def _settles(sent: SentMail) -> bool:
    return bool(sent.about or sent.questions) or not sent.conversation or sent.conversation.audience.is_shared
