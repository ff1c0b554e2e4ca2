"""Keeping private words and hidden rolls in the story, for those who had them."""

from msgspec import structs

from pbem.chronicle.hidden_rolls import roll_alone
from pbem.game.update import Notice, PostUpdate, Update
from pbem.game.views.players import Narration, Pose, Remark, Verdict, View, Working
from pbem.game.views.referee import HiddenInitiative, HiddenRoll
from pbem.moderator.outgoing.places import Told, of_views
from pbem.moderator.outgoing.private import without_subjects
from pbem.render.renderer import Renderer
from pbem.store.model.conversations import REFEREES, Audience, in_private
from pbem.store.model.scenes import Scene
from pbem.store.model.story import Section, StoryPost


def private_posts(renderer: Renderer, update: Update) -> list[StoryPost]:
    """One for each audience. Receipts, requests and reminders are no part of the story."""
    told: dict[Audience, list[View]] = {}
    for notice in (*update.unmailed, *_question(update), *update.notices):
        if not (notice.thread or notice.retold) and _is_story(update, notice.view):
            views = told.setdefault(_audience(update, notice), [])
            views += [] if notice.view in views else [notice.view]
    return [
        _post(renderer, update, audience, told[audience])
        for audience in sorted(told, key=lambda audience: not audience.people)
    ]


def _question(update: Update) -> list[Notice]:
    if isinstance(update, PostUpdate) and update.question:
        return [Notice(REFEREES, Pose(update.author.name, update.question))]
    return []


def _is_story(update: Update, view: View) -> bool:
    if isinstance(view, HiddenRoll):  # unless the referees can read all of it in the player's own result
        return not view.private or structs.replace(view.working, id="") not in (
            notice.view for notice in update.notices
        )
    if isinstance(view, Remark):
        return view.phrase == "undone"
    return isinstance(view, Pose | Narration | Working | Verdict | HiddenInitiative)


def _audience(update: Update, notice: Notice) -> Audience:
    """Words for the referees are their writer's too."""
    if notice.audience == REFEREES and isinstance(notice.view, Pose) and isinstance(update, PostUpdate):
        return in_private(update.author)
    return in_private(*(update.game.people[id] for id in notice.audience.people))


def _post(renderer: Renderer, update: Update, audience: Audience, views: list[View]) -> StoryPost:
    poses, scene = [view for view in views if isinstance(view, Pose)], _scene(update, audience)
    told, places = Told(), of_views(update)
    for view in views:
        if not isinstance(view, Pose):
            told.add(places.get(id(view), ""), view, _sections(renderer, view))
    author, words = poses[0].name if poses else "", "\n\n".join(dict.fromkeys(pose.text for pose in poses))
    return told.in_story(update, StoryPost(update.now, scene.number, scene.name, author, words, (), audience))


def _scene(update: Update, audience: Audience) -> Scene:
    side = update.side_scene_in_play
    return side if side and side.audience.covers(audience) else update.game.table_scene


def _sections(renderer: Renderer, view: View) -> list[Section]:
    if isinstance(view, HiddenRoll):
        return list(filter(None, [roll_alone(renderer, view)]))
    return without_subjects(renderer.sections(view))
