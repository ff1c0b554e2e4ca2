"""Passing a post's words on to those whom they are for, and telling its author where they went."""

from collections.abc import Iterator
from functools import partial

from msgspec import structs

from pbem.game.people.bylines import byline, is_out_of_character
from pbem.game.rulings import ahead
from pbem.game.scenes import sealing
from pbem.game.scenes.in_play import scene_for
from pbem.game.tasks import waiting
from pbem.game.update import Notice, PostUpdate
from pbem.game.views.players import Narration, Pose, remark
from pbem.game.views.referee import HiddenRoll, Request
from pbem.moderator.incoming.sharing import own_words, private_words
from pbem.moderator.incoming.sharing.conversation import addressed
from pbem.moderator.incoming.stages import Proven, ReadPost, paragraphs
from pbem.moderator.outgoing.together import Relay
from pbem.render.as_text import as_text
from pbem.store.model.conversations import REFEREES, TABLE, Audience, Conversation, alone, in_private
from pbem.store.model.people import Role
from pbem.store.model.scenes import SealedPost
from pbem.store.model.styles import plain
from pbem.tags.post import written_in
from pbem.tokens import without_keys


def pass_on(post: ReadPost, update: PostUpdate) -> list[Relay]:
    """Words for one person become notices. Gives those for shared conversations."""
    if update.by_referee:
        _to_player(post, update)
    else:
        _to_referees(post, update)
    _show_what_waits(post, update)
    relays = _unless_sealed(post, update, _relays(post, update))
    _acknowledge(post, update, relays)
    _keep_spoken_words_apart(post, update, relays)
    _remember_private(update, relays)
    if update.by_referee:
        _say_what_was_passed_on(update)
    return relays


def _is_presumed(post: ReadPost) -> bool:
    return isinstance(post.mail.proof, Proven) and post.mail.proof.presumed


def _to_referees(post: ReadPost, update: PostUpdate) -> None:
    author, outside = update.author, "" if post.spoken else own_words.unsigned(post)
    if not (confided := paragraphs(outside, written_in(post.reading.post, "private"))):
        return
    private_words.remember(update, in_private(author), author.id, confided)
    ahead.note_private_words(update, plain(confided))
    pose = Pose(author.name, confided, private=True)
    if not post.spoken and any(_carries_pose(update, notice) for notice in update.notices):
        update.unmailed.append(Notice(REFEREES, pose))
        return
    update.tell_referees(pose)
    if not post.mail.lineage.answered:
        _explain_fresh_mail(post, update, bool(outside))


def _explain_fresh_mail(post: ReadPost, update: PostUpdate, has_words: bool) -> None:
    if has_words and (subject := post.mail.incoming.mail.subject):
        update.tell_referees(remark("their_subject", subject=without_keys(subject)[:200]))
    if update.author.role is Role.READER:
        update.answer(remark("reader_words"))


def _carries_pose(update: PostUpdate, notice: Notice) -> bool:
    view = notice.view
    return isinstance(view, Request | HiddenRoll) and bool(view.pose) and view.pose == update.post.pose


def _keep_spoken_words_apart(post: ReadPost, update: PostUpdate, relays: list[Relay]) -> None:
    """The referee must see which words others have had. Private ones come under a heading of their own."""
    if update.by_referee or not post.spoken:
        return
    settings = post.mail.hosted.settings
    by_mail = not (post.public and (settings.gateway or settings.off_the_boards))
    stands_above = by_mail and any(
        relay.conversation.audience == post.conversation.audience for relay in relays
    )
    pose = "" if stands_above else written_in(post.reading.post, "")
    for n, notice in enumerate(update.notices):
        if _carries_pose(update, notice):
            update.notices[n] = structs.replace(notice, view=structs.replace(notice.view, pose=pose))


def _to_player(post: ReadPost, update: PostUpdate) -> None:
    """The referee answers a player's own mail, which the player may not have been sent."""
    audience, words = post.conversation.audience, own_words.unsigned(post)
    for id in () if audience.is_shared or not words else audience.people:
        notice = Notice(alone(id), Pose(update.author.name, words, private=True))
        if set(update.game.people[id].addresses).isdisjoint(post.mail.incoming.mail.recipients):
            update.tell(notice)
        else:
            update.unmailed.append(notice)


def _show_what_waits(post: ReadPost, update: PostUpdate) -> None:
    """A list or forum has shown the tag itself."""
    game, tags = update.game, {order.passages: order.tag for order in post.reading.orders}
    for action in () if post.mail.shown or post.mail.hosted.settings.off_the_boards else update.declared:
        waits = action.id in game.rulings or (
            action.id in game.ready and not game.ready[action.id].terms.team
        )
        if waits and action.working_audience.is_shared and not action.waits_for:
            terms = tags.get(update.source(action).passages, "")[1:-1].removeprefix("task ")
            unruled = action.id in game.rulings
            update.show(action, remark("task_declared", name=action.actor.name, terms=terms, unruled=unruled))


def _unless_sealed(post: ReadPost, update: PostUpdate, relays: list[Relay]) -> list[Relay]:
    """A sealed round keeps the words for its audience. What a list or forum has shown is past keeping."""
    if update.by_referee or post.mail.hosted.settings.off_the_boards:
        return relays
    for number, sealed in update.sealed.items():
        audience = update.scene(number).audience
        _seal(update, sealed, [each for each in relays if each.conversation.audience == audience])
        relays = [each for each in relays if each.conversation.audience != audience]
        _warn_if_seen(post, update, audience)
    return [each for each in relays if not _joins_sealed_post(post, update, each)]


def _joins_sealed_post(post: ReadPost, update: PostUpdate, relay: Relay) -> bool:
    scene = scene_for(update.game, relay.conversation.audience)
    held = sealing.held_for(update.game, scene, update.author)
    if not held or relay.everyone_has_it or relay.conversation.audience != scene.audience:
        return False
    sealing.add_words(update, scene, held, relay.pose)
    _warn_if_seen(post, update, scene.audience)
    return True


def _warn_if_seen(post: ReadPost, update: PostUpdate, audience: Audience) -> None:
    if post.conversation.audience == audience and _went_to_players(post):
        update.answer(remark("sealed_post_was_seen"))


def _seal(update: PostUpdate, sealed: SealedPost, relays: list[Relay]) -> None:
    if words := paragraphs(*(each.pose.text for each in relays if not each.everyone_has_it)):
        sealed.words, sealed.byline = update.keep_text(words), relays[0].pose.name


def _went_to_players(post: ReadPost) -> bool:
    return post.mail.shown or any(not each.is_referee for each in addressed(post.mail))


def _acknowledge(post: ReadPost, update: PostUpdate, relays: list[Relay]) -> None:
    """An action of which its author would hear nothing: an uncertain one, or one that may not be theirs."""
    if update.by_referee or post.mail.shown or _is_answered(update):
        return
    unheard = not relays and (post.mail.hosted.settings.off_the_boards or _is_presumed(post))
    for action in update.declared:
        if action.narrated or (unheard and waiting.find(update.game, action.id)):
            update.answer(remark("action_received", name=action.actor.name, label=action.label))


def _is_answered(update: PostUpdate) -> bool:
    return any(notice.audience.includes(update.author) for notice in update.notices)


def _own_conversation(post: ReadPost, update: PostUpdate) -> Conversation | None:
    """If it is a shared one. The post may have changed who is in its scene, or begun a new thread."""
    own = update.post.conversation
    if own.audience.scene and (scene := update.game.scenes.get(own.audience.scene)):
        return Conversation(scene.audience, own.thread)
    return own if own.audience.is_shared else None


def _spoken(
    post: ReadPost, update: PostUpdate, own: Conversation | None
) -> Iterator[tuple[Conversation, str]]:
    written = partial(written_in, post.reading.post, places=True)
    if own:
        yield own, own_words.for_all(post, written(""))
    yield own if own and post.public else Conversation(TABLE, update.game.table_scene.thread), written("post")
    for scene in post.reading.posted_to:
        yield _latest(update, update.posted_in[scene], own), written("post", scene)
    if post.released:
        kept = post.released.conversation
        chat = kept if is_out_of_character(kept.thread.subject) else None  # its scene does not follow it
        yield _latest(update, kept, chat), written_in(post.released.post, "")


def _relays(post: ReadPost, update: PostUpdate) -> list[Relay]:
    mail, own = post.mail, _own_conversation(post, update)
    words: dict[Conversation, str] = {}
    for conversation, text in _spoken(post, update, own):
        words[conversation] = paragraphs(words.get(conversation, ""), text)
    # An unproven post goes to its supposed author too, who would otherwise never learn of a forgery.
    reached = (*mail.incoming.mail.recipients, *(() if _is_presumed(post) else update.author.addresses))
    return [
        Relay(
            Pose(byline(update, conversation.thread.subject), text),
            conversation,
            *((reached, mail.shown and post.public) if conversation is own else ()),
        )
        for conversation, text in words.items()
        if own_words.says_something(post, text)
    ]


def _latest(update: PostUpdate, conversation: Conversation, own: Conversation | None) -> Conversation:
    """With its scene's members and thread as they now are, if the scene is in play."""
    scene = scene_for(update.game, conversation.audience)
    if scene.audience.scene != conversation.audience.scene:
        return conversation
    return own if own and own.audience == scene.audience else Conversation(scene.audience, scene.thread)


def _private_texts(update: PostUpdate) -> list[tuple[Notice, str]]:
    """The post's own words, and narration, for players but not for the table."""
    return [
        (notice, notice.view.text)
        for notice in update.notices
        if isinstance(notice.view, Pose | Narration) and notice.audience.people
    ]


def _remember_private(update: PostUpdate, relays: list[Relay]) -> None:
    game, author = update.game, update.author.id
    for notice, text in _private_texts(update):
        told = (
            notice.audience
            if notice.thread
            else in_private(*(game.people[id] for id in notice.audience.people))
        )
        private_words.remember(update, told, author, text)
    for relay in relays:
        if not relay.conversation.audience.is_table:
            private_words.remember(update, relay.conversation.audience, author, relay.pose.text)


def _say_what_was_passed_on(update: PostUpdate) -> None:
    """Of a shared mail the referees get a copy instead."""
    for notice, text in _private_texts(update):
        if not notice.thread:
            names = [update.game.people[id].name for id in notice.audience.people]
            update.tell(
                Notice(REFEREES, remark("passed_on", names=names, text=as_text(text), by=update.author.name))
            )
