"""From an update to the journal and the outbox: one mail for each person, and one for each shared thread."""

from collections import Counter
from collections.abc import Collection, Sequence

from msgspec import Struct, structs

from pbem import tokens
from pbem.chronicle.history import history_files
from pbem.game.rulings.requests import open_rulings
from pbem.game.scenes.in_play import scene_for
from pbem.game.update import Notice, PostUpdate, Update
from pbem.game.views.players import Board, Chronicle, Help, Pose, ReadyToPaste, Remark, View, Welcome, remark
from pbem.game.views.referee import Desk, OpenRulings, Request
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.outgoing import carrying, direct, exchanges, pasting, places, private, public, unsealing
from pbem.moderator.outgoing.audiences import in_words
from pbem.moderator.outgoing.private_story import private_posts
from pbem.store.model.actions import Number
from pbem.store.model.conversations import REFEREES, TABLE, Audience, Conversation, Thread, in_private
from pbem.store.model.mail import SentMail
from pbem.store.model.people import Person, PersonId
from pbem.store.model.scenes import Scene
from pbem.store.model.story import Section, StoryPost
from pbem.store.model.styles import as_lines

_INVITING = ("reminder", "turn_reminder", "sealed_receipt", "sealed_pass", "action_received")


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
    relays: Sequence[Relay] = (),
    author: Person | None = None,
    answer: SentMail | None = None,
) -> None:
    """`author` wrote the post that caused it, and `answer` is the mail to use for them, if one is begun.

    A referee who gets a private mail gets no other: what the others were sent stands at its top.
    """
    hosted.store.add(*update.entries())
    shared = _in_one_mail(hosted, _by_conversation(update, relays), relays)
    if hosted.settings.off_the_boards:
        shared = _off_the_boards(hosted, update, shared, relays)
    personal = _by_person(update)
    joined: dict[PersonId, list[Section]] = {id: [] for id in personal if hosted.game.people[id].is_referee}
    counts: Counter[Audience] = Counter()
    for conversation, views in shared.items():
        audience = conversation.audience
        # Its token depends on nothing that was sent to another audience, so it cannot count their mail.
        who = " ".join(hosted.game.people[id].address for id in audience.people)
        token = tokens.derive(
            hosted.state.secret,
            cause,
            who and f"shared {who} {conversation.thread.subject}",
            str(counts[audience]),
        )
        counts[audience] += 1
        relay = next((each for each in relays if each.conversation == conversation), None)
        sent = SentMail(token, update.now, conversation=Conversation(audience))
        views = unsealing.with_posts(update, audience, _tidied(views))
        _tell_together(hosted, update, sent, conversation, views, relay, joined)
    hosted.store.add(*private_posts(hosted.renderer, update))
    for id, notices in personal.items():
        person = hosted.game.people[id]
        notices += _what_is_open(update, person, notices)
        sent = answer if answer and answer.to == id else private.new_mail(hosted, cause, person, update.now)
        _settle_reply(update, person, sent, notices, author)
        views = _tidied([notice.view for notice in notices])
        attachments = history_files(hosted.store, hosted.settings, person) if Chronicle() in views else ()
        thread = exchanges.thread_of(hosted, update, sent, views)
        private.write(hosted, person, sent, views, attachments, joined.get(id, ()), author, thread)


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
            told = pose if _is_referees(update) else None
            _add_to_story(hosted, update, conversation.audience, told, _rendered(hosted, _tidied(views)))
            pasting.hand_out(hosted, update, _tidied(views), pose)
    return {each: views for each, views in shared.items() if not each.audience.is_table}


def _is_referees(update: Update) -> bool:
    return isinstance(update, PostUpdate) and update.by_referee


def _add_to_story(
    hosted: HostedGame, update: Update, audience: Audience, pose: Pose | None, results: list[Section]
) -> None:
    scene = _scene_told_of(update, audience)
    author, words = (pose.name, pose.text) if pose else ("", "")
    hosted.store.add(StoryPost(update.now, scene.number, scene.name, author, words, tuple(results), audience))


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
    hosted: HostedGame, shared: dict[Conversation, list[View]], relays: Sequence[Relay]
) -> dict[Conversation, list[View]]:
    """Results for several threads go in the last of them. A forum's topics, and a new thread, stay apart."""
    spoken = [relay.conversation for relay in relays]
    replies = [
        each for each in shared if each.thread.references and not (hosted.gateway and each.audience.is_table)
    ]
    homes = {each.audience: each for each in sorted(replies, key=spoken.__contains__)}
    merged: dict[Conversation, list[View]] = {}
    for each, views in shared.items():
        home = homes[each.audience] if each in replies and each not in spoken else each
        merged.setdefault(home, []).extend(views)
    return merged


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


def _scene_told_of(update: Update, audience: Audience) -> Scene:
    """The mail that ends a scene belongs to it, unless it opens another."""
    present = scene_for(update.game, audience)
    if audience.scene:
        return update.scene(audience.scene)
    ended = (scene for scene in update.opening_scenes if scene.ending and scene.audience.is_table)
    return present if present.name else next(ended, present)


def _tell_together(
    hosted: HostedGame,
    update: Update,
    sent: SentMail,
    conversation: Conversation,
    views: list[View],
    relay: Relay | None,
    joined: dict[PersonId, list[Section]],
) -> None:
    """`joined` gathers what it says for the referees who get it inside a private mail."""
    audience = conversation.audience
    gateway = hosted.gateway if audience.is_table else None
    told = places.told(hosted.renderer, update, _pose(update, relay, bool(gateway)), views)
    _add_to_story(hosted, update, audience, told.opening, told.rest)
    people = hosted.game.people_in(audience)
    lacking = _lacking(relay, people)
    if not (sections := told.whole if lacking else told.results):
        return
    people = people if told.results else lacking
    author = _speaker(update, views, relayed=bool(lacking))
    if gateway:
        thread = public.write(hosted, gateway, sent, sections, conversation.thread)
        _mail_files(hosted, sent, sections, people, author)
    else:
        joined = {} if _is_referees_own(update, relay, conversation) else joined
        others = _not_joined(hosted, audience, sections, people, joined)
        thread = direct.write(
            hosted, sent, conversation, sections, others, _asides(hosted, update, audience), author
        )
    _note_thread(hosted, sent, conversation, thread)


def _is_referees_own(update: Update, relay: Relay | None, conversation: Conversation) -> bool:
    """Their own post, or the start of a thread, reaches them in that thread, so that they can go on there."""
    return _is_referees(update) and (relay is not None or not conversation.thread.references)


def _pose(update: Update, relay: Relay | None, on_gateway: bool) -> Pose | None:
    return structs.replace(relay.pose, narrates=on_gateway and _is_referees(update)) if relay else None


def _speaker(update: Update, views: list[View], relayed: bool) -> Person | None:
    """Whose words a mail carries."""
    if not isinstance(update, PostUpdate):
        return None
    tells = any(isinstance(view, Pose) and view.name == update.author.name for view in views)
    return update.author if relayed or tells else None


def _asides(hosted: HostedGame, update: Update, audience: Audience) -> list[Section]:
    return _rendered(
        hosted, [notice.view for notice in update.notices if notice.aside and not audience.is_table]
    )


def _not_joined(
    hosted: HostedGame,
    audience: Audience,
    sections: list[Section],
    people: list[Person],
    joined: dict[PersonId, list[Section]],
) -> list[Person]:
    """Adds the sections to the private mail of those who get one, and gives the others."""
    _join(hosted, audience, sections, [joined[each.id] for each in people if each.id in joined])
    return [person for person in people if person.id not in joined]


def _mail_files(
    hosted: HostedGame, post: SentMail, sections: list[Section], people: list[Person], author: Person | None
) -> None:
    """A list holds a large post for its moderator and a forum may drop it, so their posts only name files."""
    if files := carrying.files_in(sections):
        note = remark(
            "files_by_mail", name=author.name if author else hosted.settings.title, files=as_lines(files)
        )
        sent = structs.replace(post, token=tokens.derive(hosted.state.secret, post.token, "files"))
        direct.write(hosted, sent, Conversation(TABLE), _rendered(hosted, [note]), people, author=author)


def _join(
    hosted: HostedGame, audience: Audience, sections: list[Section], mails: list[list[Section]]
) -> None:
    if mails and sections:
        heading = _rendered(hosted, [remark("sent_to_others", audience=in_words(hosted.game, audience))])
        for mail in mails:
            mail += [*heading, *sections, *_rendered(hosted, [remark("for_referee_alone")])]


def _note_thread(hosted: HostedGame, sent: SentMail, conversation: Conversation, thread: Thread) -> None:
    scene = scene_for(hosted.game, conversation.audience)
    if conversation.audience.is_table:
        hosted.state.table_mailed = sent.at
    if not conversation.thread.references and scene.audience == conversation.audience:
        scene.thread = thread


def _rendered(hosted: HostedGame, views: list[View]) -> list[Section]:
    return private.without_subjects([section for view in views for section in hosted.renderer.sections(view)])


def _lacking(relay: Relay | None, people: list[Person]) -> list[Person]:
    if not relay or relay.everyone_has_it:
        return []
    return [person for person in people if not any(address in relay.reached for address in person.addresses)]


def _settle_reply(
    update: Update, person: Person, sent: SentMail, notices: list[Notice], author: Person | None
) -> None:
    """What a reply to one person's mail will mean."""
    views = [notice.view for notice in notices]
    sent.about += tuple(dict.fromkeys(id for notice in notices for id in notice.about))
    sent.listed += _listed(views)
    sent.is_request = any(isinstance(view, Request) for view in views)
    scene = update.game.scenes.get(update.side_scene) if update.side_scene else None
    scene = scene if scene and scene.audience.includes(person) else None
    if person.is_referee and author and not author.is_referee:
        sent.conversation = Conversation(in_private(author))
    elif not person.is_referee and _invites_a_post(views):
        sent.conversation = (
            Conversation(scene.audience) if scene and not isinstance(views[0], Welcome | Help) else None
        )
    if scene and sent.conversation and not sent.conversation.audience.is_shared:
        sent.conversation = structs.replace(sent.conversation, scene=scene.number)


def _listed(views: list[View]) -> tuple[Number, ...]:
    lists = (view.rulings if isinstance(view, Desk) else view for view in views)
    return tuple(
        Number(request.id) for each in lists if isinstance(each, OpenRulings) for request in each.requests
    )


def _invites_a_post(views: list[View]) -> bool:
    """A welcome, help, reminder or receipt, with nothing of the referee's in it that a reply might answer."""
    inviting = (
        isinstance(view, Welcome | Help | ReadyToPaste)
        or (isinstance(view, Remark) and view.phrase in _INVITING)
        for view in views
    )
    return any(inviting) and not any(isinstance(view, Pose) for view in views)
