"""From an update to the journal and the outbox: one mail for each person, and one for each shared thread."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from pbem import tokens
from pbem.game.rulings import refusals
from pbem.game.rulings.requests import open_rulings
from pbem.game.update import Notice, Update
from pbem.game.views.players import Board, Chronicle, Pose, Remark, View
from pbem.game.views.referee import Desk, OpenRulings
from pbem.mail.compose import Attachment
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.outgoing import (
    exchanges,
    pasting,
    places,
    private,
    replies,
    together,
    unsealing,
)
from pbem.moderator.outgoing.joining import Joining
from pbem.moderator.outgoing.private_story import private_posts
from pbem.moderator.outgoing.together import Relay
from pbem.store.model.conversations import REFEREES, Audience, Conversation
from pbem.store.model.mail import SentMail
from pbem.store.model.people import Person, PersonId
from pbem.store.model.story import Section


def dispatch(
    hosted: HostedGame,
    update: Update,
    cause: str,
    relays: Sequence[Relay] = (),
    author: Person | None = None,
    answer: SentMail | None = None,
) -> None:
    """`author` wrote the post that caused it, and `answer` is the mail to use for them, if one is begun."""
    hosted.store.add(*update.entries())
    shared = _in_one_mail(hosted, update, relays)
    if hosted.settings.off_the_boards:
        shared = _off_the_boards(hosted, update, shared, relays)
    personal = _by_person(update)
    joining = Joining(hosted, personal, answer.to if answer else None)
    for token, (conversation, views) in zip(_tokens(hosted, cause, shared), shared.items(), strict=True):
        relay = _relay_in(conversation, relays)
        sent = SentMail(token, update.now, conversation=Conversation(conversation.audience))
        views = unsealing.with_posts(update, conversation.audience, _tidied(views))
        together.tell(hosted, update, sent, conversation, views, relay, joining)
    hosted.store.add(*private_posts(hosted.renderer, update))
    for id in (id for id in personal if id not in joining.served):
        person = hosted.game.people[id]
        sent = answer if answer and answer.to == id else private.new_mail(hosted, cause, person, update.now)
        _tell_one(hosted, update, person, sent, personal[id], joining.shared.get(id, ()), author)


def _tell_one(
    hosted: HostedGame,
    update: Update,
    person: Person,
    sent: SentMail,
    notices: list[Notice],
    shared: Sequence[Section],
    author: Person | None,
) -> None:
    notices += _what_is_open(update, person, notices)
    replies.settle(update, person, sent, notices, author)
    sent.has_post = bool(shared)
    views = _tidied([notice.view for notice in notices])
    sent.invites_try = any(map(refusals.invites_open_try, views))
    attachments = _history(hosted, person) if Chronicle() in views else ()
    thread = exchanges.thread_of(hosted, update, sent, views)
    private.write(
        hosted, person, sent, views, attachments, shared, together.narrator(update, views) or author, thread
    )


def _history(hosted: HostedGame, person: Person) -> tuple[Attachment, ...]:
    from pbem.chronicle.history import history_files  # seldom asked for, and half a megabyte

    return history_files(hosted.store, hosted.settings, person)


def _relay_in(conversation: Conversation, relays: Sequence[Relay]) -> Relay | None:
    return next((each for each in relays if each.conversation == conversation), None)


def _tokens(hosted: HostedGame, cause: str, conversations: Iterable[Conversation]) -> Iterator[str]:
    """Each depends on nothing that was sent to another audience, so it cannot count their mail."""
    counts: Counter[Audience] = Counter()
    for conversation in conversations:
        audience = conversation.audience
        who = " ".join(hosted.game.people[id].address for id in audience.people)
        kind = who and f"shared {who} {conversation.thread.subject}"
        yield tokens.derive(hosted.state.secret, cause, kind, str(counts[audience]))
        counts[audience] += 1


def _what_is_open(update: Update, person: Person, notices: list[Notice]) -> list[Notice]:
    """Every notice to a referee lists the open rulings, so that a reply to it can settle them."""
    is_listed = any(isinstance(notice.view, OpenRulings | Desk) for notice in notices)
    if is_listed or not (person.is_referee and update.game.rulings):
        return []
    return [Notice(REFEREES, open_rulings(update))]


def _off_the_boards(
    hosted: HostedGame, update: Update, shared: dict[Conversation, list[View]], relays: Sequence[Relay]
) -> dict[Conversation, list[View]]:
    """The table gets no mail, and its story no player's words. Gives the other conversations."""
    for conversation, views in shared.items():
        if conversation.audience.is_table:
            pose = next((each.pose for each in relays if each.conversation == conversation), None)
            told = places.told(hosted.renderer, update, None, _tidied(views))
            told.opening = pose if together.is_referees(update) else None
            together.add_to_story(hosted, update, conversation.audience, told)
            pasting.hand_out(hosted, update, _tidied(views), pose)
    return {each: views for each, views in shared.items() if not each.audience.is_table}


def _by_conversation(update: Update, relays: Sequence[Relay]) -> dict[Conversation, list[View]]:
    conversations: dict[Conversation, list[View]] = {relay.conversation: [] for relay in relays}
    for notice in update.notices:
        if notice.thread:
            beside = (
                relay.conversation
                for relay in relays
                if relay.conversation.audience == notice.audience
                and relay.conversation.thread.has_root_of(notice.thread)
            )
            conversation = next(beside, Conversation(notice.audience, notice.thread))
            conversations.setdefault(conversation, []).append(notice.view)
    return conversations


def _in_one_mail(
    hosted: HostedGame, update: Update, relays: Sequence[Relay]
) -> dict[Conversation, list[View]]:
    """Results for several threads go in the last of them. A forum's topics, and a new thread, stay apart."""
    shared, spoken = _by_conversation(update, relays), [relay.conversation for relay in relays]
    replies = [
        each for each in shared if each.thread.references and not (hosted.gateway and each.audience.is_table)
    ]
    homes = {each.audience: each for each in sorted(replies, key=spoken.__contains__)}
    merged: dict[Conversation, list[View]] = {}
    for each, views in shared.items():
        home = homes[each.audience] if each in replies and each not in spoken else each
        merged.setdefault(home, []).extend(views)
    places = {id(notice.view): n for n, notice in enumerate(update.notices)}
    return {each: sorted(views, key=lambda view: places[id(view)]) for each, views in merged.items()}


def _by_person(update: Update) -> dict[PersonId, list[Notice]]:
    """In the order in which each was first told something. Asides alone make no mail."""
    people = [*update.game.members, *update.departed]
    found: dict[PersonId, list[Notice]] = {}
    for notice in update.notices:
        for person in () if notice.thread else filter(notice.audience.includes, people):
            found.setdefault(person.id, []).append(notice)
    return {id: notices for id, notices in found.items() if not all(notice.aside for notice in notices)}


def _tidied(views: Sequence[View]) -> list[View]:
    """Of one scene's boards only the last is shown, and the referee's words only once."""
    boards = {view.scene: view for view in views if isinstance(view, Board)}
    kept: list[View] = []
    for view in views:
        superseded = isinstance(view, Board) and boards[view.scene] is not view
        if not superseded and not (isinstance(view, Pose | Remark) and view in kept):
            kept.append(view)
    return kept
