"""Handing a post to the game, and telling its author what was skipped."""

from msgspec import structs

from pbem.game import play as game_play
from pbem.game.people.bylines import is_out_of_character
from pbem.game.scenes import sealing
from pbem.game.scenes.in_play import scene_for
from pbem.game.update import PostUpdate
from pbem.game.views.players import Remark, remark
from pbem.mail.files import read_files
from pbem.moderator import stuck
from pbem.moderator.incoming.asking import following, left_out, questions, unposted
from pbem.moderator.incoming.content import near_repeats, repeats
from pbem.moderator.incoming.referee import changes_in_words
from pbem.moderator.incoming.referee.which_ruling import numbered, write_answers
from pbem.moderator.incoming.sharing import conversation, passing_on, secrets
from pbem.moderator.incoming.stages import ReadPost
from pbem.moderator.outcomes import Played
from pbem.moderator.outgoing import corrections, private
from pbem.moderator.outgoing.dispatch import dispatch
from pbem.store.model.conversations import Conversation, Thread
from pbem.store.model.game import Game
from pbem.store.model.mail import SentMail
from pbem.tags.commands import Order
from pbem.tags.mistake import Offer
from pbem.tags.near_misses import passed_over
from pbem.tags.post import FaultyTag

_TAGS_NAMED = 10


def rehearse(post: ReadPost) -> None:
    """Mark each tag that the game would refuse."""
    hosted, reading = post.mail.hosted, post.reading
    if (reading.orders or reading.posted_to) and reading.blocks_sound:
        places = [n for n, tag in enumerate(reading.tags) if isinstance(tag, Order)]
        faulty = game_play.rehearse(
            hosted.game, hosted.context, post.mail.incoming.now, post.posting, reading.orders
        )
        faulty = {n: _as_offer(post, each) for n, each in faulty.items()}
        reading.tags += [tag for n, tag in faulty.items() if n >= len(places)]
        for n, place in enumerate(places):
            reading.tags[place] = faulty.get(n, reading.tags[place])


def _as_offer(post: ReadPost, faulty: FaultyTag) -> FaultyTag:
    """Plain words have no tag to mend, so all that they say is offered with the mend."""
    mistake, plain = faulty.mistake, (each for each in post.reading.orders if not each.tag)
    if faulty.tag or not mistake.swap:
        return faulty
    fix = mistake.correct(write_answers(post.mail.hosted.game, numbered(plain), post.vocabulary))
    return (
        structs.replace(faulty, mistake=Offer(mistake.phrase, fix, None, "", **mistake.facts))
        if fix
        else faulty
    )


def play(post: ReadPost) -> Played:
    mail, found, orders = post.mail, post.repeats, post.reading.orders
    hosted = mail.hosted
    repeats.remember(post, acted=bool(orders) or not (post.unposted and mail.author.is_referee))
    near_repeats.remember(post)
    mail.author.bounced = False
    if not following.leaves_post_kept(post):
        stuck.note_played(hosted, mail.author, mail.lineage.answered, bool(orders))
    for joined in (post.conversation, *([post.released.conversation] if post.released else ())):
        if not _is_sealed(post, joined):  # or else its subject is too
            _follow_thread(hosted.game, joined)
    _begin_thread(post)
    update = PostUpdate(hosted.game, hosted.context, mail.incoming.now, post.posting)
    game_play.play(update, orders)
    relays = [] if found.resent and not orders else passing_on.pass_on(post, update)
    dispatch(hosted, update, mail.incoming.id, relays, mail.author, _answer_with_notes(post, update))
    return Played(post.public, found.resent, len(orders), len(found.repeated) + len(found.buried))


def _is_sealed(post: ReadPost, joined: Conversation) -> bool:
    game = post.mail.hosted.game
    scene = scene_for(game, joined.audience)
    acts = game_play.acts(post.reading.orders)
    return scene.sealed and (acts or bool(sealing.held_for(game, scene, post.mail.author)))


def _begin_thread(post: ReadPost) -> None:
    """A post block goes under its mail's subject, unless that may be the title of notes beside it."""
    mail, reading = post.mail, post.reading
    titled = (
        mail.author.is_referee
        and reading.posted
        and not (post.spoken or post.unposted or post.repeats.resent)
    )
    on_forum = mail.hosted.settings.gateway and mail.hosted.settings.gateway.habits.forum
    if titled and not on_forum and (title := conversation.title_of_post(mail)):
        mail.hosted.game.table_scene.thread = Thread(title)


def _follow_thread(game: Game, conversation: Conversation) -> None:
    """What a scene is told next goes where its audience last wrote in character."""
    scene, thread = scene_for(game, conversation.audience), conversation.thread
    if (
        conversation.audience == scene.audience
        and thread.references
        and not is_out_of_character(thread.subject)
    ):
        scene.thread = structs.replace(thread, reply_to=thread.reply_to or scene.thread.reply_to)


def _answer_with_notes(post: ReadPost, update: PostUpdate) -> SentMail | None:
    """Gives the mail to the author, if a reply to it means something of its own."""
    post.receipts += changes_in_words.left_unchanged(post, update)
    rest, said = left_out.notes(post)
    mail, notes, offer = post.mail, [*said, *_notes(post)], unposted.as_question(post, update)
    if post.repeats.echoed or not (notes or offer):
        return following.new_mail(mail, mail.incoming.id) if following.leaves_post_kept(post) else None
    sent = private.new_mail(mail.hosted, mail.incoming.id, mail.author, mail.incoming.now)
    is_about_secrets = post.receipts or (offer and post.spoken)  # a reply may go on about them
    if not is_about_secrets and _asks_to_send_again(post, update, others=not said or len(notes) > len(said)):
        corrections.stand_in_for(mail, sent, post.replies_in, following.still_kept(post))
    if rest:
        questions.ask(mail.hosted.store, sent, f"{sent.token} rest", rest)
    if offer:
        questions.ask(mail.hosted.store, sent, f"{sent.token} post", offer[0])
        notes.append(offer[1])
    for note in notes:
        update.answer(note)
    return sent


def _asks_to_send_again(post: ReadPost, update: PostUpdate, others: bool) -> bool:
    """Only a mail that holds nothing else may have a public reply. It has `others` than what was left out."""
    notices = (notice for notice in update.notices if not notice.thread)
    alone = not any(notice.audience.includes(post.mail.author) for notice in notices)
    return alone and (others or (bool(post.left_out.words) and not post.spoken))


def _notes(post: ReadPost) -> list[Remark]:
    notes = (
        _repeated(post),
        _unseen(post),
        _was_public(post),
        _passed_over(post),
    )
    return [*filter(None, notes), *post.receipts * (not post.repeats.resent)]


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
    mail = post.mail
    has_something = mail.text.text.strip() or mail.text.unsure or read_files(mail.incoming.mail)
    return None if has_something or mail.shown or mail.incoming.decision.audience else remark("no_new_text")


def _was_public(post: ReadPost) -> Remark | None:
    secretive = not post.public or post.reading.private or any(map(secrets.is_secret, post.reading.tags))
    return remark("was_public") if post.mail.shown and secretive else None


def _passed_over(post: ReadPost) -> Remark | None:
    mail = post.mail
    asked = not mail.author.is_referee or mail.incoming.decision.mends or post.repeats.resent
    brackets = [] if asked else passed_over(mail.text.text, mail.text.marks, post.vocabulary)
    return remark("passed_over", brackets=brackets[:_TAGS_NAMED]) if brackets else None
