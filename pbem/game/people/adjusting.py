"""[adjust]: wounds, money and gear. Only the character's player and the referees are told."""

from msgspec import structs

from pbem.game import numbers
from pbem.game.people import mishaps, roster
from pbem.game.people.counting import Change, adjusted
from pbem.game.rulings import requests
from pbem.game.update import PostUpdate, Update
from pbem.game.views.players import remark
from pbem.store.model.actions import Action, Number
from pbem.store.model.adjustments import Adjustment
from pbem.store.model.people import Character, SheetChange, Step
from pbem.store.model.rulings import SheetRuling
from pbem.tags.commands import Adjust
from pbem.tags.mistake import Mistake, Offer
from pbem.tags.read.adjustments import write_steps

_KEPT = 20  # for an [undo] with no number


def adjust(update: PostUpdate, command: Adjust) -> None:
    """A player's tag with any gain in it waits whole, so that nothing is paid for what is then refused."""
    character, *others = roster.spoken_for(update.game, update.author, command.who)
    if others:
        names = [each.name for each in (character, *others)]
        raise Mistake("as_whom", swap=("", f"as {character.name}"), names=names)
    _, changes = adjusted(character.sheet, command.steps, character.name)
    if update.by_referee or not any(each.after > each.before for each in changes):
        mishaps.drop_offer(update, character, changes)
        apply(update, character, command.steps, by="" if update.by_referee else update.author.name)
        return
    wish = SheetChange(character.name, update.author.address, steps=command.steps)
    requests.file(update, lambda id: SheetRuling(id, update.author.id, wish))
    update.answer(remark("sheet_waits", name=character.name))


def grant(update: Update, wish: SheetChange) -> None:
    if not (character := roster.called(update.game.characters.values(), wish.name)):
        raise Mistake("character_gone", name=wish.name)
    apply(update, character, wish.steps)


def take_hits(update: Update, action: Action, refused: bool) -> None:
    """The answer to an offer of a mishap's hits."""
    offer = update.game.hits_offers.pop(action.id)
    if not refused and (character := update.game.characters.get(offer.character)):
        apply(update, character, (offer.step,))


def apply(update: Update, character: Character, steps: tuple[Step, ...], by: str = "") -> None:
    """`by` names the player, if it is their own doing."""
    game = update.game
    character.sheet, changes = adjusted(character.sheet, steps, character.name)
    moved = tuple(each.step for each in changes if each.after != each.before)
    id = numbers.next_hidden(game) if moved else Number("")
    if moved:
        update.keep(Adjustment(id, roster.as_actor(character), moved, game.counters.declarations))
        game.adjustments = [*game.adjustments[1 - _KEPT :], id]
    _tell(update, character, changes, id, by, undone=False)


def _tell(
    update: Update, character: Character, changes: list[Change], id: Number, by: str, undone: bool
) -> None:
    facts = {"name": character.name, "changes": changes, "undone": undone}
    update.tell_referees(remark("adjusted", id=id, by=by, **facts), *([id] if id else []))
    if character.player and (id or by or undone):
        update.tell_person(character.player, remark("adjusted", id="", by="", **facts))


def find(update: Update, id: Number) -> Adjustment | None:
    """With no number the latest, unless a roll since then may be what is meant."""
    if id:
        return update.latest(f"adjustment {id}", Adjustment)
    latest = find(update, update.game.adjustments[-1]) if update.game.adjustments else None
    if not latest:
        raise Mistake("needs_number", fix="[undo 21]")
    if latest.after_declarations != update.game.counters.declarations:
        steps = write_steps(latest.moved)
        raise Offer("undo_which", fix=f"[undo {latest.id}]", name=latest.actor.name, steps=steps)
    return latest


def undo(update: PostUpdate, adjustment: Adjustment) -> None:
    """Later adjustments stand."""
    game = update.game
    if adjustment.undone:
        update.answer(remark("not_standing", id=adjustment.id, status="undone"))
        return
    if not (character := game.characters.get(adjustment.actor.id)):
        raise Mistake("character_gone", name=adjustment.actor.name)
    back = tuple(structs.replace(step, amount=-step.amount) for step in reversed(adjustment.moved))
    character.sheet, changes = adjusted(character.sheet, back, character.name)
    update.keep(structs.replace(adjustment, undone=True))
    game.adjustments = [id for id in game.adjustments if id != adjustment.id]
    _tell(update, character, changes[::-1], Number(""), "", undone=True)
