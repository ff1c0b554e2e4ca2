"""The one mail of a shared conversation, and its entry in the story."""

from collections.abc import Collection, Sequence

from msgspec import Struct, structs

from pbem import tokens
from pbem.game.people.bylines import is_out_of_character
from pbem.game.scenes.in_play import scene_for
from pbem.game.update import PostUpdate, Update
from pbem.game.views.players import Pose, View, remark
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.outgoing import carrying, direct, packing, places, public
from pbem.moderator.outgoing.joining import Joining
from pbem.moderator.outgoing.private import opens_with_narration, rendered
from pbem.store.model.conversations import TABLE, Audience, Conversation, Thread
from pbem.store.model.mail import SentMail
from pbem.store.model.people import Person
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
    joining: Joining,
) -> None:
    audience = conversation.audience
    gateway = hosted.gateway if audience.is_table else None
    told = places.told(hosted.renderer, update, _pose(update, relay, bool(gateway)), views)
    story = add_to_story(hosted, update, audience, told)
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
        own = joining.receipts(audience, people)
        taken = joining.take_in(
            audience, sections, _needing_no_thread(update, conversation, people, not told.results)
        )
        others = [each for each in people if each.id not in taken]
        thread = direct.write(
            hosted,
            sent,
            conversation,
            sections,
            others,
            _asides(hosted, update, audience),
            author,
            story,
            own,
        )
    _note_thread(hosted, sent, conversation, thread)


def add_to_story(hosted: HostedGame, update: Update, audience: Audience, told: places.Told) -> StoryPost:
    scene = _scene_told_of(update, audience)
    author, words = (told.opening.name, told.opening.text) if told.opening else ("", "")
    by = update.author.id if author and isinstance(update, PostUpdate) else None
    story = StoryPost(update.now, scene.number, scene.name, author, words, audience=audience, by=by)
    hosted.store.add(story := packing.with_digest(told.in_story(update, story)))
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


def _needing_no_thread(
    update: Update, conversation: Conversation, people: list[Person], is_echo: bool
) -> list[Person]:
    """Referees, unless they start it to go on there; and a player who would get only their own words."""
    starts = is_referees(update) and not conversation.thread.references
    author = update.author if is_echo and isinstance(update, PostUpdate) else None
    return [each for each in people if (not starts if each.is_referee else each is author)]


def _pose(update: Update, relay: Relay | None, on_gateway: bool) -> Pose | None:
    return structs.replace(relay.pose, narrates=on_gateway and is_referees(update)) if relay else None


def _speaker(update: Update, views: list[View], relayed: bool) -> Person | None:
    """Whose words a mail carries."""
    if not isinstance(update, PostUpdate):
        return None
    tells = any(
        isinstance(view, Pose) and (view.private or view.name == update.author.name) for view in views
    )
    return update.author if relayed or tells else narrator(update, views)


def narrator(update: Update, views: Sequence[View]) -> Person | None:
    """Narration has no byline, so a mail that opens with it is from the referee."""
    if not opens_with_narration(views):
        return None
    return update.author if isinstance(update, PostUpdate) and update.by_referee else update.game.referee


def _asides(hosted: HostedGame, update: Update, audience: Audience) -> list[Section]:
    return rendered(
        hosted, [notice.view for notice in update.notices if notice.aside and not audience.is_table]
    )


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
    is_new = not conversation.thread.references and scene.audience == conversation.audience
    if is_new and not is_out_of_character(thread.subject):
        scene.thread = thread


def _lacking(relay: Relay | None, people: list[Person]) -> list[Person]:
    if not relay or relay.everyone_has_it:
        return []
    return [person for person in people if not any(address in relay.reached for address in person.addresses)]
