"""Offering a mishap's hits to the referee. The rules say how many, and not what takes them."""

from pbem.game.people.counting import Change
from pbem.game.update import Notice, PostUpdate, Update
from pbem.game.views.players import Remark, remark
from pbem.store.model.actions import Action, Number
from pbem.store.model.adjustments import HitsOffer
from pbem.store.model.people import Character, Sheet, Step
from pbem.store.model.results import Result
from pbem.tags.read.adjustments import write_steps

_KEPT = 20
_HITS = "Hits"


def offer_hits(update: Update, action: Action, earlier: Result | None) -> None:
    """Hits that an amendment leaves as they were are on offer still, or are settled."""
    game, hits, before = update.game, _hits(action.result), _hits(earlier)
    if hits == before or not (character := game.characters.get(action.actor.id)):
        return
    if not game.hits_offers.pop(action.id, None) and before:
        update.tell_referees(
            remark("hits_changed", id=action.id, name=character.name, hits=hits, before=before)
        )
    elif hits:
        _offer(update, action, character, hits)


def _hits(result: Result | None) -> int:
    return result.mishap.hits if result and result.mishap else 0


def _offer(update: Update, action: Action, character: Character, hits: int) -> None:
    game, step = update.game, _likely_step(character.sheet, hits, update.system.words.sheet.takes_hits)
    game.hits_offers = dict([*game.hits_offers.items(), (action.id, HitsOffer(character.id, step))][-_KEPT:])
    facts = {"id": action.id, "name": character.name, "hits": hits, "steps": write_steps((step,))}
    update.tell_referees(remark("hits_offer", **facts), action.id)


def _likely_step(sheet: Sheet, hits: int, attribute: str) -> Step:
    """A count of hits goes down if it has a full value, and otherwise up."""
    if _HITS in sheet.full:
        return Step("by", _HITS, -min(hits, sheet.counts[_HITS]))
    if attribute in sheet.attributes and _HITS not in sheet.counts:
        return Step("by", attribute, -hits)
    return Step("by", _HITS, hits)


def drop_offer(update: PostUpdate, character: Character, changes: list[Change]) -> None:
    """Once a tag has dealt the hits, however it spread them, a later "ok" must not deal them again."""
    harm = sum(_harm(character.sheet, each) for each in changes)
    if harm and (id := _offer_dealt(update, character, harm)):
        del update.game.hits_offers[id]
        update.notices = [each for each in update.notices if not _is_offer(each, id)]


def _offer_dealt(update: PostUpdate, character: Character, harm: int) -> Number | None:
    """One of as much harm, or else one that the post answers."""
    answered = update.post.about
    offers = {id: each for id, each in update.game.hits_offers.items() if each.character == character.id}
    fitting = [id for id, offer in offers.items() if abs(offer.step.amount) == harm]
    return next(iter(fitting or [id for id in offers if id in answered]), None)


def _harm(sheet: Sheet, change: Change) -> int:
    asked = change.after - change.before + change.left_over
    if change.name == _HITS:
        return max(0, -asked if _HITS in sheet.full else asked)
    return max(0, -asked) if change.name in sheet.attributes else 0


def _is_offer(notice: Notice, id: Number) -> bool:
    return isinstance(notice.view, Remark) and notice.view.phrase == "hits_offer" and id in notice.about
