"""Handing a post to the game, and telling its author what was skipped."""

from msgspec import structs

from pbem.game import play as game_play
from pbem.game.update import PostUpdate
from pbem.game.views.players import Pose, Remark, remark
from pbem.game.views.referee import HiddenRoll, Request
from pbem.moderator.incoming import questions, repeats, secrets
from pbem.moderator.incoming.stages import ReadPost, paragraphs
from pbem.moderator.outcomes import Played
from pbem.moderator.outgoing import corrections, private
from pbem.moderator.outgoing.dispatch import Relay, dispatch
from pbem.store.model.conversations import TABLE, Conversation
from pbem.store.model.mail import SentMail
from pbem.store.model.questions import PostTheseWords
from pbem.tags.commands import Order
from pbem.tags.read.answers import without_signature
from pbem.tags.scan import Scanner

_TAGS_NAMED = 10


def rehearse(post: ReadPost) -> None:
    """Mark each tag that the game would refuse."""
    hosted, reading = post.mail.hosted, post.reading
    if reading.orders and reading.blocks_sound:
        places = [n for n, tag in enumerate(reading.tags) if isinstance(tag, Order)]
        faulty = game_play.rehearse(
            hosted.game, hosted.context, post.mail.incoming.now, post.posting, reading.orders
        )
        for n, tag in faulty.items():
            reading.tags[places[n]] = tag


def play(post: ReadPost) -> Played:
    mail, found, orders = post.mail, post.repeats, post.reading.orders
    hosted = mail.hosted
    repeats.remember(post, acted=bool(orders) or not post.unposted)
    if post.public:
        scene, thread = hosted.game.table_scene, post.conversation.thread
        scene.thread = structs.replace(thread, reply_to=thread.reply_to or scene.thread.reply_to)
    update = PostUpdate(hosted.game, hosted.context, mail.incoming.now, post.posting)
    game_play.play(update, orders)
    answer = _answer_with_notes(post, update)
    relay = None if found.resent and not orders else _pass_on(post, update)
    dispatch(hosted, update, mail.incoming.id, relay, mail.author, answer)
    return Played(post.public, found.resent, len(orders), len(found.repeated) + len(found.buried))


def _answer_with_notes(post: ReadPost, update: PostUpdate) -> SentMail | None:
    """Gives the mail to the author, if a reply to it means something of its own."""
    mail, notes = post.mail, [] if post.repeats.echoed else _notes(post)
    if not notes:
        return None
    sent = private.new_mail(mail.hosted, mail.incoming.id, mail.author, mail.incoming.now)
    # Only a mail that holds nothing but a request to send again may have a public reply.
    if not any(notice.audience.includes(mail.author) for notice in update.notices if not notice.thread):
        corrections.stand_in_for(mail, sent, post.replies_in)
    if post.unposted:
        questions.ask(mail.hosted.store, sent, f"{sent.token} post", PostTheseWords(post.unposted))
    for note in notes:
        update.answer(note)
    return sent


def _notes(post: ReadPost) -> list[Remark]:
    notes = (_repeated(post), _unseen(post), _was_public(post), _brackets_missing(post))
    return [*filter(None, notes), *([remark("words_went_nowhere")] if post.unposted else [])]


def _repeated(post: ReadPost) -> Remark | None:
    found, answered = post.repeats, post.mail.lineage.answered
    if found.repeated:
        return remark("resent" if found.resent else "repeated", tags=found.repeated[:_TAGS_NAMED])
    # They may have changed their mind, and back again.
    twice = (
        found.resent and post.mail.author.is_referee and not post.reading.tags and answered and answered.about
    )
    return remark("answered_twice") if twice else None


def _unseen(post: ReadPost) -> Remark | None:
    if post.repeats.buried:
        return remark("buried", tags=list(post.repeats.buried)[:_TAGS_NAMED])
    return None if post.mail.text.text.strip() or post.mail.shown else remark("no_new_text")


def _was_public(post: ReadPost) -> Remark | None:
    secretive = not post.public or post.reading.private or any(map(secrets.is_secret, post.reading.tags))
    return remark("was_public") if post.mail.shown and secretive else None


def _brackets_missing(post: ReadPost) -> Remark | None:
    if post.mail.author.is_referee or post.mail.text.marks:
        return None
    text = Scanner.unbracketed(without_signature(post.reading.prose))
    return remark("brackets_missing", text=text) if text else None


def _pass_on(post: ReadPost, update: PostUpdate) -> Relay | None:
    """Private words go to the referee. Gives those for the table."""
    mail, author = post.mail, post.mail.author
    confided = paragraphs("" if post.public else without_signature(post.reading.prose), post.reading.private)
    if confided and not author.is_referee and not _pose_is_carried(update):
        update.tell_referees(Pose(author.name, confided, private=True))
    if not without_signature(post.for_table):
        return None
    if not post.public:
        return Relay(Pose(author.name, post.for_table), Conversation(TABLE, update.game.table_scene.thread))
    reached = (author.address, *mail.incoming.mail.recipients)
    return Relay(Pose(author.name, post.for_table), post.conversation, reached, everyone_has_it=mail.shown)


def _pose_is_carried(update: PostUpdate) -> bool:
    views = (notice.view for notice in update.notices)
    return any(isinstance(view, Request | HiddenRoll) and view.pose == update.post.pose for view in views)
