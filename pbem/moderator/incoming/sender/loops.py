"""Ending a rapid exchange with what seems to be a machine, by holding its mail for the referee."""

from collections.abc import Collection

from pbem.game.rulings import requests
from pbem.game.update import Update
from pbem.game.views.players import remark
from pbem.moderator.incoming.asking import questions
from pbem.moderator.incoming.content import repeats
from pbem.moderator.incoming.content.new_text import print_of
from pbem.moderator.incoming.content.old_text import OldText, text_sent
from pbem.moderator.incoming.referee.orders import player_written_to
from pbem.moderator.incoming.sharing.quoting import Quotes
from pbem.moderator.incoming.stages import FromMember, ReadPost, paragraphs
from pbem.moderator.outcomes import Ended
from pbem.moderator.outgoing.dispatch import dispatch
from pbem.store.model.conversations import REFEREES, Conversation
from pbem.store.model.mail import SentMail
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


def count_idle_reply(mail: FromMember, activity: Activity, new: Collection[Mark] = ()) -> int:
    """Note a mail that nothing came of, and say how many such have come in a row.

    A person who gets a tag wrong tries another, where a machine sends the same `new` ones again. The same
    goes for the words of a mail that answers none.
    """
    tags = print_of(new) if new else fingerprint(mail.text.text) if _answers_nothing(mail) else ""
    if tags and tags != activity.last_tags:
        activity.last_tags, activity.idle_replies = tags, []
    else:
        activity.idle_replies = _quick_replies(mail, activity, activity.idle_replies)
    return len(activity.idle_replies)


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


def _note_words(post: ReadPost, activity: Activity) -> None:
    """Words for other people end a run if they are new."""
    mail = post.mail
    if mail.text.marks or not post.reading.sound or (mail.author.is_referee and not post.spoken):
        return
    if not questions.asked(mail.hosted.store, mail.lineage.answered, SendAgain) and (said := _said(post)):
        if activity.last_words not in ("", fingerprint(*said)):
            activity.idle_replies = []
        activity.last_words = fingerprint(*said)


def _said(post: ReadPost) -> list[str]:
    """Without what a machine changes from mail to mail: numbers, and our own text."""
    mail, parent = post.mail, post.mail.lineage.parent
    ours = OldText([text_sent(mail.hosted, parent)] if isinstance(parent, SentMail) else [])
    own = (line for line in mail.text.text.split("\n")[:_LINES_COMPARED] if not ours.holds(line))
    return [*filter(str.isalpha, words(" ".join(own))), *(file.digest for file in post.reading.post.files)]


def _past_the_cap(post: ReadPost) -> int:
    """Count this mail, and say by how many it is past the cap on rapid exchanges."""
    mail, activity, useful = post.mail, post.mail.activity(proven=True), _is_useful(post)
    if not (useful or _gets_no_answer(post) or mail.incoming.confirmed):
        _note_words(post, activity)
        return count_idle_reply(mail, activity, post.repeats.new) - IDLE_REPLIES
    activity.idle_replies, activity.last_tags = [], ""
    if useful and post.repeats.new:
        return _count_same_reply(mail, activity) - SAME_REPLIES
    activity.same_replies = []
    return 0


def hold_if_looping(post: ReadPost) -> Ended | None:
    """Only the first mail that is held is announced."""
    if (excess := _past_the_cap(post)) <= 0:
        return None
    mail, sound, tagged = post.mail, post.reading.sound, bool(post.repeats.new)
    repeats.remember(post, acted=sound and not tagged and not post.unposted)
    update = mail.hosted.update(mail.incoming.now)
    if sound and tagged and excess == 1:
        update.tell_person(mail.author.id, remark("same_words", count=SAME_REPLIES))
    elif excess == 1 and not mail.author.is_referee:
        update.tell_person(mail.author.id, remark("held_for_referee"))
    _hold(post, update, quietly=excess > 1)
    dispatch(mail.hosted, update, mail.incoming.id, author=mail.author)
    return Ended.HELD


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
