"""From an update to the journal and the outbox: one mail for each person, and one for each public thread."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from pbem import tokens
from pbem.chronicle.history import history_files
from pbem.game.scenes.in_play import scene_for
from pbem.game.update import Notice, Update
from pbem.game.views.players import Board, Chronicle, Pose, Remark, View, Welcome
from pbem.game.views.referee import Desk, OpenRulings
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.outgoing import private, public
from pbem.store.model.actions import Number
from pbem.store.model.conversations import Audience, Conversation, in_private
from pbem.store.model.mail import SentMail
from pbem.store.model.people import Person
from pbem.store.model.scenes import Scene
from pbem.store.model.story import Section, StoryPost


class Relay(Struct, frozen=True):
    """A post's words for others, and who has them already."""

    pose: Pose
    conversation: Conversation
    reached: Collection[str] = ()
    everyone_has_it: bool = False


def dispatch(
    hosted: HostedGame,
    update: Update,
    cause: str,
    relay: Relay | None = None,
    author: Person | None = None,
    answer: SentMail | None = None,
) -> None:
    """`author` wrote the post that caused it, and `answer` is the mail to use for them, if one is begun."""
    hosted.store.add(*update.entries())
    for n, (conversation, views) in enumerate(_by_conversation(update, relay).items()):
        sent = SentMail(tokens.derive(hosted.state.secret, cause, "", str(n)), update.now)
        sent.conversation = Conversation(conversation.audience)
        _tell_together(hosted, update, sent, conversation, _tidied(views), None if n else relay)
    for person, notices in _by_person(update):
        sent = (
            answer
            if answer and answer.to == person.id
            else private.new_mail(hosted, cause, person, update.now)
        )
        _tell_person(hosted, person, sent, notices, author)


def _by_conversation(update: Update, relay: Relay | None) -> dict[Conversation, list[View]]:
    conversations: dict[Conversation, list[View]] = {relay.conversation: []} if relay else {}
    for notice in update.notices:
        if notice.thread:
            conversations.setdefault(Conversation(notice.audience, notice.thread), []).append(notice.view)
    return conversations


def _by_person(update: Update) -> list[tuple[Person, list[Notice]]]:
    """In the order in which each was first told something."""
    people = [*update.game.members, *update.departed]
    found: dict[int, tuple[Person, list[Notice]]] = {}
    for notice in update.notices:
        for person in () if notice.thread else filter(notice.audience.includes, people):
            found.setdefault(person.id, (person, []))[1].append(notice)
    return list(found.values())


def _tidied(views: Sequence[View]) -> list[View]:
    """Of one scene's boards only the last is shown, and the referee's words only once."""
    boards = {view.scene: view for view in views if isinstance(view, Board)}
    kept: list[View] = []
    for view in views:
        superseded = isinstance(view, Board) and boards[view.scene] is not view
        if not superseded and not (isinstance(view, Pose | Remark) and view in kept):
            kept.append(view)
    return kept


def _scene_told_of(update: Update, audience: Audience) -> Scene:
    """The mail that ends a scene belongs to it, unless it opens another."""
    present = scene_for(update.game, audience)
    ended = (scene for scene in update.opening_scenes if scene.ending and scene.audience == present.audience)
    return present if present.name else next(ended, present)


def _tell_together(
    hosted: HostedGame,
    update: Update,
    sent: SentMail,
    conversation: Conversation,
    views: list[View],
    relay: Relay | None,
) -> None:
    audience, scene = conversation.audience, _scene_told_of(update, conversation.audience)
    sections = _rendered(hosted, views)
    author, words = (relay.pose.name, relay.pose.text) if relay else ("", "")
    hosted.store.add(
        StoryPost(update.now, scene.number, scene.name, author, words, tuple(sections), audience)
    )
    recipients = [person.address for person in hosted.game.people_in(audience)]
    if relay and (lacking := _lacking(relay, recipients)):
        recipients = recipients if sections else lacking
        sections = _rendered(hosted, [relay.pose]) + sections
    if sections:
        thread = public.write(hosted, sent, sections, conversation.thread, recipients)
        if not conversation.thread.references:
            scene_for(hosted.game, audience).thread = thread


def _rendered(hosted: HostedGame, views: list[View]) -> list[Section]:
    return private.without_subjects([section for view in views for section in hosted.renderer.sections(view)])


def _lacking(relay: Relay, recipients: list[str]) -> list[str]:
    return (
        [] if relay.everyone_has_it else [address for address in recipients if address not in relay.reached]
    )


def _tell_person(
    hosted: HostedGame, person: Person, sent: SentMail, notices: list[Notice], author: Person | None
) -> None:
    views = _tidied([notice.view for notice in notices])
    sent.about += tuple(dict.fromkeys(id for notice in notices for id in notice.about))
    sent.listed += _listed(views)
    if person.is_referee and author and not author.is_referee:
        sent.conversation = Conversation(in_private(author))
    elif not person.is_referee and _invites_a_post(views):
        sent.conversation = None
    attachments = history_files(hosted.store, hosted.settings, person) if Chronicle() in views else ()
    private.write(hosted, person, sent, views, attachments)


def _listed(views: list[View]) -> tuple[Number, ...]:
    lists = (view.rulings if isinstance(view, Desk) else view for view in views)
    return tuple(
        Number(request.id) for each in lists if isinstance(each, OpenRulings) for request in each.requests
    )


def _invites_a_post(views: list[View]) -> bool:
    """A welcome, help or reminder, with nothing of the referee's in it that a reply might answer."""
    inviting = (
        isinstance(view, Welcome) or (isinstance(view, Remark) and view.phrase == "reminder")
        for view in views
    )
    return any(inviting) and not any(isinstance(view, Pose) for view in views)
