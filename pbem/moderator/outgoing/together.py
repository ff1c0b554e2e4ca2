"""The one mail of a shared conversation, and its entry in the story."""

from collections.abc import Collection

from msgspec import Struct, structs

from pbem import tokens
from pbem.game.scenes.in_play import scene_for
from pbem.game.update import PostUpdate, Update
from pbem.game.views.players import Pose, View, remark
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.outgoing import carrying, direct, packing, places, private, public
from pbem.moderator.outgoing.audiences import in_words
from pbem.store.model.conversations import TABLE, Audience, Conversation, Thread
from pbem.store.model.mail import SentMail
from pbem.store.model.people import Person, PersonId
from pbem.store.model.scenes import Scene
from pbem.store.model.story import Section, StoryPost
from pbem.store.model.styles import as_lines


class Relay(Struct, frozen=True):
    """A post's words for others, and who has them already."""

    pose: Pose
    conversation: Conversation
    reached: Collection[str] = ()
    everyone_has_it: bool = False


def tell(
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
    story = add_to_story(hosted, update, audience, told.opening, told.rest)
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
            hosted, sent, conversation, sections, others, _asides(hosted, update, audience), author, story
        )
    _note_thread(hosted, sent, conversation, thread)


def add_to_story(
    hosted: HostedGame, update: Update, audience: Audience, pose: Pose | None, results: list[Section]
) -> StoryPost:
    scene = _scene_told_of(update, audience)
    author, words = (pose.name, pose.text) if pose else ("", "")
    story = StoryPost(update.now, scene.number, scene.name, author, words, tuple(results), audience)
    hosted.store.add(story := packing.with_digest(story))
    return story


def _scene_told_of(update: Update, audience: Audience) -> Scene:
    """The mail that ends a scene belongs to it, unless it opens another."""
    present = scene_for(update.game, audience)
    if audience.scene:
        return update.scene(audience.scene)
    ended = (scene for scene in update.opening_scenes if scene.ending and scene.audience.is_table)
    return present if present.name else next(ended, present)


def is_referees(update: Update) -> bool:
    return isinstance(update, PostUpdate) and update.by_referee


def _is_referees_own(update: Update, relay: Relay | None, conversation: Conversation) -> bool:
    """Their own post, or the start of a thread, reaches them in that thread, so that they can go on there."""
    return is_referees(update) and (relay is not None or not conversation.thread.references)


def _pose(update: Update, relay: Relay | None, on_gateway: bool) -> Pose | None:
    return structs.replace(relay.pose, narrates=on_gateway and is_referees(update)) if relay else None


def _speaker(update: Update, views: list[View], relayed: bool) -> Person | None:
    """Whose words a mail carries."""
    if not isinstance(update, PostUpdate):
        return None
    tells = any(isinstance(view, Pose) and view.name == update.author.name for view in views)
    return update.author if relayed or tells else None


def _asides(hosted: HostedGame, update: Update, audience: Audience) -> list[Section]:
    return rendered(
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
    if mails := [joined[each.id] for each in people if each.id in joined]:
        heading = rendered(hosted, [remark("sent_to_others", audience=in_words(hosted.game, audience))])
        framed = [*heading, *sections, *rendered(hosted, [remark("for_referee_alone")])]
        for mail in mails:
            mail += framed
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
        direct.write(hosted, sent, Conversation(TABLE), rendered(hosted, [note]), people, author=author)


def _note_thread(hosted: HostedGame, sent: SentMail, conversation: Conversation, thread: Thread) -> None:
    scene = scene_for(hosted.game, conversation.audience)
    if conversation.audience.is_table:
        hosted.state.table_mailed = sent.at
    if not conversation.thread.references and scene.audience == conversation.audience:
        scene.thread = thread


def rendered(hosted: HostedGame, views: list[View]) -> list[Section]:
    return private.without_subjects([section for view in views for section in hosted.renderer.sections(view)])


def _lacking(relay: Relay | None, people: list[Person]) -> list[Person]:
    if not relay or relay.everyone_has_it:
        return []
    return [person for person in people if not any(address in relay.reached for address in person.addresses)]
