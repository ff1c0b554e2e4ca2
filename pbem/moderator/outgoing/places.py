"""Standing each result where its tag stood among a post's words."""

import re
from collections.abc import Sequence

from msgspec import Struct, structs

from pbem.game.update import PostUpdate, Update
from pbem.game.views.players import Board, Pose, Remark, View
from pbem.moderator.outgoing.private import without_subjects
from pbem.render.renderer import Renderer
from pbem.store.model import styles
from pbem.store.model.actions import Action
from pbem.store.model.conversations import Audience
from pbem.store.model.story import Block, Section, StoryPost

# What ends the sentence that a tag stood in.
_TRAILING = re.compile(rf"(?P<place>{styles.PLACE.pattern})(?P<end>[.,;:!?…)”»]++\"?)")
_PASSING = ("task_declared", "scene_sealed")


class Told(Struct):
    """A post and what followed from it, rendered."""

    whole: list[Section] = []
    results: list[Section] = []  # for those who have its words already
    opening: Pose | None = None  # for the story: its first words, and all after them
    rest: list[Section] = []
    places: dict[str, list[int]] = {}  # the sections among those that follow from each tag
    ends: dict[str, int] = {}  # where the next of each tag's would stand
    settled: set[str] = set()  # the tags that have their result here, and no mere word that it waits

    def add(self, place: str, view: View, sections: list[Section]) -> None:
        self.places.setdefault(place, []).extend(range(len(self.rest), len(self.rest) + len(sections)))
        self.rest += sections
        self.ends[place] = len(self.rest)
        if place and (not isinstance(view, Remark) or view.phrase == "action_refused"):
            self.settled.add(place)

    def in_story(self, update: Update, post: StoryPost) -> StoryPost:
        """With what lets the chronicle bring a post and its later results together."""
        own = _declared(update)
        awaits = {
            place: self.ends.get(place, len(self.rest))
            for place, action in own.items()
            if place not in self.settled and _will_be_told(update, action, post.audience)
        }
        late = {place: self.places[place] for place in sorted(self.settled.difference(own))}
        return structs.replace(post, sections=tuple(self.rest), awaits=awaits, late=late)


def _declared(update: Update) -> dict[str, Action]:
    """By the places of their tags."""
    actions = update.declared if isinstance(update, PostUpdate) else []
    return {place: each for each in actions if (place := update.source(each).place)}


def _will_be_told(update: Update, action: Action, audience: Audience) -> bool:
    """A sealed round tells its posts and their results together."""
    is_sealed = action.waits_for and update.scene(action.scene).sealed
    return action.declaration.audience == audience and not (is_sealed and audience.is_shared)


def told(renderer: Renderer, update: Update, pose: Pose | None, views: Sequence[View]) -> Told:
    found = Told(opening=pose and structs.replace(pose, text=""))
    places = of_views(update)
    for n, view in enumerate(in_order(update, pose, views) if pose else views):
        sections = without_subjects(renderer.sections(view))
        found.whole += sections
        if not isinstance(view, Pose) or any(view is each for each in views):
            found.results += sections
            found.add(places.get(id(view), ""), view, _lasting(view, sections))
        elif n:
            found.rest.append((Block("pose", view.text),))
        else:
            found.opening = view
    return found


def _lasting(view: View, sections: list[Section]) -> list[Section]:
    """The story does not say who or what is awaited, and holds a board as one section."""
    if isinstance(view, Board):
        return [tuple(block for section in sections for block in section if block.kind != "line")]
    return [] if isinstance(view, Remark) and view.phrase in _PASSING else sections


def of_views(update: Update) -> dict[int, str]:
    """The place of the tag that each view follows from, by the view's identity."""
    return {id(each.view): each.place for each in update.notices if not isinstance(each.view, Board)}


def in_order(update: Update, pose: Pose, views: Sequence[View]) -> list[View]:
    """The pose in pieces, with the views among them. Views that belong to no tag come last."""
    places = of_views(update)
    waiting, ordered = list(views), list[View]()
    text, *rest = styles.PLACE.split(_TRAILING.sub(r"\g<end>\g<place>", pose.text))
    for place, following in zip(rest[::2], rest[1::2], strict=True):
        if here := [view for view in waiting if places.get(id(view)) == place]:
            waiting = [view for view in waiting if places.get(id(view)) != place]
            ordered += (*_piece(pose, text, ordered), *here)
            text, following = "", following.lstrip(" ")
        text += following
    return [*ordered, *_piece(pose, text, ordered), *waiting]


def _piece(pose: Pose, text: str, before: list[View]) -> list[Pose]:
    if styles.is_blank(text) and styles.QUOTE not in text:
        return []
    continued = any(isinstance(view, Pose) for view in before)
    return [structs.replace(pose, text=text.strip("\n").rstrip(), continued=continued)]
