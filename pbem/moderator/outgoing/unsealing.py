"""The posts of a sealed round, each with its results, in the one mail that ends the round."""

from pbem.game.update import Update
from pbem.game.views.players import Pose, Remark, View
from pbem.moderator.outgoing import places
from pbem.store.model import styles
from pbem.store.model.conversations import Audience
from pbem.store.model.rulings import TextId


def with_posts(update: Update, audience: Audience, views: list[View]) -> list[View]:
    """They stand below the remark that unseals their round, in the order of their rolls."""
    start = next((n + 1 for n, view in enumerate(views) if _unseals(view)), None)
    if start is None:
        return views
    where, rest = places.of_views(update), views[start:]
    order = [where.get(id(view)) for view in rest]
    woven: list[View] = []
    for pose in sorted(_poses(update, audience), key=lambda each: _first_result(each, order)):
        own = [view for view in rest if where.get(id(view)) in _places_in(pose)]
        rest = [view for view in rest if where.get(id(view)) not in _places_in(pose)]
        woven += places.in_order(update, pose, own)
    return [*views[:start], *woven, *rest]


def _poses(update: Update, audience: Audience) -> list[Pose]:
    posts = (post for whose, post in update.unsealed if whose.scene == audience.scene)
    return [Pose(post.byline, update.text(TextId(post.words))) for post in posts if post.words]


def _unseals(view: View) -> bool:
    return isinstance(view, Remark) and view.phrase == "round_unsealed"


def _places_in(pose: Pose) -> list[str]:
    return styles.PLACE.split(pose.text)[1::2]


def _first_result(pose: Pose, order: list[str | None]) -> int:
    own = _places_in(pose)
    return next((n for n, place in enumerate(order) if place in own), -1)
