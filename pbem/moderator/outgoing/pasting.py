"""A game off the boards: what the table would be told goes to those who will paste it on their forum."""

from collections.abc import Sequence

from msgspec import structs

from pbem.game.update import PostUpdate, Update
from pbem.game.views.players import (
    Narration,
    Pose,
    ReadyToPaste,
    Remark,
    Verdict,
    View,
    Working,
    remark,
)
from pbem.moderator.gateway.forms import laid_out
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.outgoing.private import without_subjects
from pbem.render.escaping import with_plain_numbers
from pbem.store.model.people import PersonId
from pbem.store.model.styles import FIXED


def hand_out(hosted: HostedGame, update: Update, views: Sequence[View], pose: Pose | None) -> None:
    """Each player gets their own results, and the referees those and all the rest."""
    player = update.author.id if isinstance(update, PostUpdate) and not update.by_referee else None
    shares = _by_player(update, views, player)
    rest = shares.pop(None, [])
    if pose and player:
        _keep_words(update, player, pose, has_result=player in shares)
    elif pose:
        rest.insert(0, structs.replace(pose, narrates=True))
    for id in filter(None, shares):
        own = _paste(hosted, shares[id])
        update.tell_person(id, own)
        update.tell_referees(structs.replace(own, sent_to=update.game.people[id].name))
    if rest:
        update.tell_referees(_paste(hosted, rest))


def _by_player(
    update: Update, views: Sequence[View], player: PersonId | None
) -> dict[PersonId | None, list[View]]:
    """A remark that comes first answers the player's own tag, as with a pass."""
    players = {each.name: each.player for each in update.game.party}
    shares: dict[PersonId | None, list[View]] = {}
    for n, view in enumerate(views):
        if isinstance(view, Working | Verdict | Narration):
            owner = players.get(view.character)
        else:
            owner = player if n == 0 and isinstance(view, Remark) else None
        shares.setdefault(owner, []).append(view)
    return shares


def _keep_words(update: Update, player: PersonId, pose: Pose, has_result: bool) -> None:
    """They are for the referee alone, whose request may hold them already."""
    if not any(getattr(notice.view, "pose", "") for notice in update.notices):
        update.tell_referees(pose)
    if not has_result:
        update.tell_person(player, remark("not_relayed"))


def _paste(hosted: HostedGame, views: list[View]) -> ReadyToPaste:
    renderer = hosted.renderer
    sections = without_subjects([section for view in views for section in renderer.sections(view)])
    text = with_plain_numbers(laid_out(renderer, hosted.settings.off_the_boards or "text", sections))
    numbers = tuple(view.id for view in views if isinstance(view, Working) and view.id)
    return ReadyToPaste("\n".join(FIXED + line for line in text.split("\n")), numbers)
