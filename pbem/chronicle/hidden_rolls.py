"""Hidden rolls as the referee's copy tells them."""

from math import inf

from msgspec import structs

from pbem.chronicle.log import actions
from pbem.game.tasks.showing import working
from pbem.game.views.referee import HiddenRoll
from pbem.render.renderer import About, Renderer
from pbem.settings.schema import GameSettings
from pbem.store.model.actions import Action
from pbem.store.model.conversations import REFEREES
from pbem.store.model.game import GameState
from pbem.store.model.story import Section, StoryPost
from pbem.store.store import Store


def roll_alone(renderer: Renderer, view: HiddenRoll) -> Section:
    """Without the pose, or what the referee is to do about it."""
    blocks = (
        tuple(block for block in section if block.kind != "subject")
        for section in renderer.sections(structs.replace(view, pose=""))
    )
    return next(filter(None, blocks), ())


def untold_rolls(store: Store[GameState], settings: GameSettings) -> list[StoryPost]:
    """Those from before the story kept any secret: in format 1 it had only what the table saw."""
    since = next((post.at for post in store.history(StoryPost) if not post.audience.is_table), inf)
    renderer = Renderer(About(settings.name, settings.title, settings.rules, "", settings.timezone))
    untold = (each for each in actions(store) if each.status == "rolled" and each.roll.at < since)
    return [
        StoryPost(each.roll.at, 0, sections=(roll_alone(renderer, _view(each)),), audience=REFEREES)
        for each in sorted(untold, key=lambda each: each.roll.at)
        if not each.is_open
    ]


def _view(action: Action) -> HiddenRoll:
    return HiddenRoll(working(action), "secret", action.roll.uncertainty, "", False, False, "", False)
