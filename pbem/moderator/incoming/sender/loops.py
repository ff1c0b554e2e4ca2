"""Ending a rapid exchange with what seems to be a machine, by holding its mail for the referee."""

from collections.abc import Collection
from enum import Enum, auto

from pbem.game.rulings import requests
from pbem.game.update import Update
from pbem.game.views.players import Remark, remark
from pbem.moderator.incoming.asking import questions
from pbem.moderator.incoming.content import repeats
from pbem.moderator.incoming.content.new_text import print_of
from pbem.moderator.incoming.content.old_text import OldText, text_sent
from pbem.moderator.incoming.referee.orders import player_written_to
from pbem.moderator.incoming.sharing.quoting import Quotes
from pbem.moderator.incoming.stages import FromMember, ReadPost, paragraphs
from pbem.moderator.outcomes import Ended
from pbem.moderator.outgoing import private
from pbem.moderator.outgoing.dispatch import dispatch
from pbem.store.model.conversations import REFEREES, Conversation
from pbem.store.model.mail import SentMail
from pbem.store.model.posts import File
from pbem.store.model.questions import SendAgain
from pbem.store.model.rulings import HeldRuling
from pbem.store.model.senders import Activity
from pbem.store.model.styles import as_lines
from pbem.store.model.troubles import RefereeLoop
from pbem.tags.passages import fingerprint
from pbem.tags.post import written_in
from pbem.tags.scan import Mark
from pbem.tags.skimming import words

HOUR = 3600
IDLE_REPLIES = 5
SAME_REPLIES = 20  # well past what a person types, since a repeated tag is as a rule new
_LINES_COMPARED = 200
_QUICKLY = 600
_CHARACTERS_HELD = 20_000


class Held(Enum):
    FIRST = auto()  # of a run, and so its sender is told
    AGAIN = auto()


def goes_unanswered(mail: FromMember, activity: Activity, new: Collection[Mark] = ()) -> bool:
    """Note a mail that nothing came of, and say whether it seems to be a machine's."""
    held = _held(activity, _is_one_idle_too_many(mail, activity, new, _said(mail, activity)))
    if held is Held.FIRST:
        sent = private.new_mail(mail.hosted, f"loop {mail.incoming.id}", mail.author, mail.incoming.now)
        private.write(mail.hosted, mail.author, sent, [remark("stopped_answering")])
    return held is not None


def _held(activity: Activity, too_many: bool) -> Held | None:
    told, activity.told_of_loop = activity.told_of_loop, too_many
    return (Held.AGAIN if told else Held.FIRST) if too_many else None


def _is_one_idle_too_many(mail: FromMember, activity: Activity, new: Collection[Mark], said: str) -> bool:
    """A person who gets a tag wrong tries another, where a machine sends the same `new` ones again. The same
    goes for the words of a mail that answers none. In a reply, other words earn a longer run.
    """
    tags = print_of(new) if new else fingerprint(mail.text.text) if _answers_nothing(mail) else ""
    if tags and tags != activity.last_tags:
        activity.last_tags, activity.idle_replies = tags, []
    else:
        activity.idle_replies = _quick_replies(mail, activity, activity.idle_replies)
    activity.said_again = activity.said_again + 1 if _may_repeat(said, activity) else 0
    activity.last_words = said
    return len(activity.idle_replies) > (
        IDLE_REPLIES if activity.said_again >= IDLE_REPLIES else SAME_REPLIES
    )


def _may_repeat(said: str, activity: Activity) -> bool:
    """Where the last words are not known, a run is not broken."""
    return activity.last_words in (said, "")


def _answers_nothing(mail: FromMember) -> bool:
    return not mail.lineage.parent and not mail.author.is_referee and ":" not in mail.incoming.mail.subject


def _count_same_reply(mail: FromMember, activity: Activity) -> int:
    """Note a mail whose tags are sound, and say how many in a row have been in these very words."""
    text = fingerprint(mail.text.unspaced)
    earlier = activity.same_replies if text == activity.last_text else []
    activity.last_text, activity.same_replies = text, _quick_replies(mail, activity, earlier)
    return len(activity.same_replies)


def _quick_replies(mail: FromMember, activity: Activity, earlier: list[float]) -> list[float]:
    """The times of the last hour's unbroken run of quick answers to us, once this mail is judged."""
    state, parent, arrived = mail.hosted.state, mail.lineage.parent, mail.incoming.arrived
    recent = [at for at in earlier[-SAME_REPLIES - 1 :] if arrived - at < HOUR]
    if isinstance(parent, SentMail):
        mailed = parent.at
    elif parent:
        return []
    else:  # an auto-responder may set no headers at all, but it answers each mail only once
        mailed = max(state.table_mailed, state.sender(mail.author.address).last_mailed)
        if mailed == activity.answered or mailed - arrived > _QUICKLY:
            return recent
        activity.answered = mailed
    return [*recent, arrived] if arrived - mailed < _QUICKLY else []


def _is_useful(post: ReadPost) -> bool:
    """Any words pass as the referee's reply to a player, so after a note of ours they prove nothing."""
    mail, answered = post.mail, post.mail.lineage.answered
    any_words_pass = player_written_to(answered) and questions.asked(mail.hosted.store, answered, SendAgain)
    return post.reading.sound and any(order.tag or not any_words_pass for order in post.reading.orders)


def _gets_no_answer(post: ReadPost) -> bool:
    return post.mail.shown and post.public and not post.mail.text.marks and not post.repeats.buried


def _is_for_others(post: ReadPost) -> bool:
    """Mere words, that go to other people."""
    mail = post.mail
    if mail.text.marks or not post.reading.sound or (mail.author.is_referee and not post.spoken):
        return False
    return not questions.asked(mail.hosted.store, mail.lineage.answered, SendAgain)


def _said(mail: FromMember, activity: Activity, files: Collection[File] = ()) -> str:
    """A fingerprint, without what a machine changes from mail to mail: numbers, and our own text."""
    parent = mail.lineage.parent
    ours = OldText([text_sent(mail.hosted, parent)] if isinstance(parent, SentMail) else [])
    own = (line for line in mail.text.text.split("\n")[:_LINES_COMPARED] if not ours.holds(line))
    said = [*filter(str.isalpha, words(" ".join(own))), *(file.digest for file in files)]
    return fingerprint(*said) if said else activity.last_words


def _is_past_the_cap(post: ReadPost, activity: Activity) -> bool:
    """Count this mail against the cap on rapid exchanges."""
    mail, useful = post.mail, _is_useful(post)
    if not (useful or _gets_no_answer(post) or mail.incoming.confirmed):
        said = _said(mail, activity, post.reading.post.files)
        if not _may_repeat(said, activity) and _is_for_others(post):
            activity.idle_replies = []
        return _is_one_idle_too_many(mail, activity, post.repeats.new, said)
    activity.idle_replies, activity.last_tags = [], ""
    if useful and post.repeats.new:
        return _count_same_reply(mail, activity) > SAME_REPLIES
    activity.same_replies = []
    return False


def hold_if_looping(post: ReadPost) -> Ended | None:
    """Only the first mail that is held is announced, so that a machine falls silent."""
    mail, activity = post.mail, post.mail.activity(proven=True)
    if not (held := _held(activity, _is_past_the_cap(post, activity))):
        return None
    repeats.remember(post, acted=post.reading.sound and not post.repeats.new and not post.unposted)
    update = mail.hosted.update(mail.incoming.now)
    if held is Held.FIRST:
        update.tell_person(mail.author.id, _why_held(post))
    _hold(post, update, quietly=held is Held.AGAIN)
    dispatch(mail.hosted, update, mail.incoming.id, author=mail.author)
    return Ended.HELD


def _why_held(post: ReadPost) -> Remark:
    if post.reading.sound and post.repeats.new:
        return remark("same_words", count=SAME_REPLIES)
    is_dropped = post.mail.author.is_referee and not _is_postable(post)
    return remark("stopped_answering" if is_dropped else "held_for_referee")


def _is_postable(post: ReadPost) -> bool:
    """Whether the referee's "ok" could send it to the table as it is."""
    plain = post.reading.sound and not post.repeats.new and not post.reading.private
    return plain and post.conversation.audience.is_shared and not post.mail.shown


def _hold(post: ReadPost, update: Update, quietly: bool) -> None:
    author = post.mail.author
    if _is_postable(post):
        said = Quotes(post.mail).shown_to(post.conversation.audience, written_in(post.reading.post, ""))
        text, conversation = paragraphs(said, as_lines(post.reading.post.files)), post.conversation
    elif author.is_referee:
        update.game.note_trouble(RefereeLoop())
        return
    else:
        text, conversation = post.mail.text.defused, Conversation(REFEREES)
    kept = update.keep_text(text[:_CHARACTERS_HELD])
    requests.file(update, lambda id: HeldRuling(id, author.id, kept, conversation), quietly)
    requests.send_requests(update, None if author.is_referee else post.posting.pose)
