"""In-character text: what the referee wrote for an outcome, and all that players get of an uncertain task."""

from msgspec import structs

from pbem.game.update import PostUpdate, Update
from pbem.game.views.players import Narration, Remark, remark
from pbem.store.model.actions import Action
from pbem.store.model.game import Game
from pbem.store.model.people import PersonId
from pbem.store.model.results import TRUTHS, Outcome, Truth
from pbem.store.model.rulings import TextId
from pbem.tags.commands import WriteTruth
from pbem.tags.mistake import Mistake
from pbem.tags.names import find, fold, matches

_OWED_KEPT = _TRUTHS_KEPT = 200


def write_truth(update: PostUpdate, command: WriteTruth) -> None:
    game = update.game
    if not command.text:
        raise Mistake("nothing_told", fix=f"[truth {command.name}, {command.level}] … [/truth]")
    name = find(command.name, game.tasks) or command.name
    name = next((each for each in game.truths if fold(each) == fold(name)), name)
    written = game.truths.setdefault(name, {})
    if len(game.truths) > _TRUTHS_KEPT:
        del game.truths[next(iter(game.truths))]
    written[command.level] = update.keep_text(command.text)
    _acknowledge(update, name, [level for level in reversed(TRUTHS) if level not in written])


def _acknowledge(update: PostUpdate, name: str, missing: list[Truth]) -> None:
    """Once for each task, however many of its texts the post holds."""
    update.notices = [
        each
        for each in update.notices
        if not (isinstance(each.view, Remark) and each.view.facts.get("truth_of") == name)
    ]
    is_set = bool(matches(name, update.game.tasks))
    update.answer(remark("truth_written", truth_of=name, missing=missing, is_set=is_set))


def _written(game: Game, action: Action) -> dict[Truth, TextId]:
    name = fold(action.aim.task or action.label)
    return next((texts for each, texts in game.truths.items() if fold(each) == name), {})


def draft(update: Update, action: Action) -> str:
    """What was written ahead for this task, or for one whose name its label starts with."""
    if not action.roll.uncertainty:
        return ""
    label = "" if action.aim.task else fold(action.label)
    alike = (texts for name, texts in update.game.truths.items() if label.startswith(fold(name)))
    written = _written(update.game, action) or next(alike, {})
    return update.text(written.get(action.roll.uncertainty.truth))


def _listener(game: Game, action: Action) -> PersonId | None:
    character = game.characters.get(action.actor.id)
    return character.player if character else None


def tell_at_once(update: Update, action: Action) -> bool:
    """Only with all three texts written: otherwise how soon the answer came would show the truth level."""
    game, uncertainty = update.game, action.roll.uncertainty
    if not _can_be_told(game, action):
        return False
    if action.narrated and not uncertainty and (text := _for_outcome(update, action, action)):
        narrate(update, action, text)
        return True
    written = _written(game, action)
    if uncertainty and len(written) == len(TRUTHS):
        narrate(update, action, update.text(written[uncertainty.truth]))
        return True
    if uncertainty or (action.narrated and not action.declaration.by_referee):
        game.narration_owed = [*game.narration_owed, action.id][-_OWED_KEPT:]
    return False


def with_texts(update: Update, action: Action, texts: dict[Outcome, str]) -> Action:
    if texts and action.terms.uncertain:
        raise Mistake("outcome_is_uncertain", fix=f"[rule {action.id}, ok]", id=action.id)
    if texts and not _can_be_told(update.game, action):
        raise Mistake("nobody_to_tell", fix=f"[rule {action.id}, ok]", id=action.id)
    kept: dict[Outcome, str] = {when: update.keep_text(text) for when, text in texts.items()}
    return structs.replace(action, narration=action.narration | kept)


def _can_be_told(game: Game, action: Action) -> bool:
    return action.declaration.audience.is_shared or bool(_listener(game, action))


def _for_outcome(update: Update, action: Action, counted: Action) -> str:
    id = action.narration.get(counted.result.ends_in)
    return update.text(TextId(id)) if id else ""


def outcome_texts(update: Update, team: list[Action]) -> dict[str, Action]:
    """Those that fit, each with a roll that carries it. A team's outcome is that of the roll that counts."""
    counted = next((each for each in team if each.roll.counts), None)
    return {text: each for each in team if counted and (text := _for_outcome(update, each, counted))}


def tell_outcome(update: Update, team: list[Action]) -> None:
    """A secret roll's text goes with its report."""
    for text, action in outcome_texts(update, team).items():
        if not action.narrated and _can_be_told(update.game, action):
            narrate(update, action, text)


def post_draft(update: Update, action: Action) -> None:
    if not (text := draft(update, action)):
        raise Mistake("narration_owed", id=action.id)
    narrate(update, action, text)


def waive(game: Game, action: Action) -> None:
    game.narration_owed = [id for id in game.narration_owed if id != action.id]


def note_told(update: PostUpdate, player: PersonId) -> None:
    """Words for its player alone, in reply to the one roll that awaits narration, are that narration."""
    about = update.post.about
    action = update.action(about[0]) if len(about) == 1 and about[0] in update.game.narration_owed else None
    if action and _listener(update.game, action) == player:
        waive(update.game, action)


def _for_several(game: Game, action: Action, text: str) -> Narration:
    """The label of the referee's own roll may be a secret, and so may an NPC who makes it."""
    is_own, name = action.declaration.by_referee, game.name_of(action.actor)
    headed = action.narrated and (not is_own or bool(_listener(game, action)))
    return Narration(text, name, "" if is_own else action.label, headed)


def narrate(update: Update, action: Action, text: str) -> None:
    waive(update.game, action)
    if action.declaration.audience.is_shared:
        update.show(action, _for_several(update.game, action, text))
    elif player := _listener(update.game, action):
        update.tell_person(player, Narration(text))
    else:
        raise Mistake("nobody_to_tell", fix=f"[post]{text}[/post]", id=action.id)
