"""Offering a mishap's hits to the referee. The rules say how many, and not what takes them."""

from pbem.game.update import Update
from pbem.game.views.players import remark
from pbem.store.model.actions import Action
from pbem.store.model.adjustments import HitsOffer
from pbem.store.model.game import Game
from pbem.store.model.people import Character, Sheet, Step
from pbem.tags.read.adjustments import write_steps

_KEPT = 20
_HITS = "Hits"


def offer_hits(update: Update, action: Action) -> None:
    game, mishap = update.game, action.result.mishap
    game.hits_offers.pop(action.id, None)
    if not (mishap and mishap.hits and (character := game.characters.get(action.actor.id))):
        return
    step = _likely_step(character.sheet, mishap.hits, update.system.words.sheet.takes_hits)
    game.hits_offers = dict([*game.hits_offers.items(), (action.id, HitsOffer(character.id, step))][-_KEPT:])
    facts = {"id": action.id, "name": character.name, "hits": mishap.hits, "steps": write_steps((step,))}
    update.tell_referees(remark("hits_offer", **facts), action.id)


def _likely_step(sheet: Sheet, hits: int, attribute: str) -> Step:
    """A count of hits goes down if it has a full value, and otherwise up."""
    if _HITS in sheet.full:
        return Step("by", _HITS, -min(hits, sheet.counts[_HITS]))
    if attribute in sheet.attributes and _HITS not in sheet.counts:
        return Step("by", attribute, -hits)
    return Step("by", _HITS, hits)


def drop_offers(game: Game, character: Character, steps: tuple[Step, ...]) -> None:
    """Once the same change has been made by a tag, a later "ok" must not make it again."""
    made = [HitsOffer(character.id, step) for step in steps]
    if id := next((id for id, offer in game.hits_offers.items() if offer in made), None):
        del game.hits_offers[id]
