"""[show]: putting a result that was rolled in private before a post's audience."""

from pbem.game.tasks import declaring, showing
from pbem.game.update import PostUpdate
from pbem.store.model.actions import Action
from pbem.store.model.conversations import Conversation
from pbem.store.model.scenes import Scene
from pbem.tags.commands import Order, Show
from pbem.tags.mistake import Mistake
from pbem.tags.names import fold


def show(update: PostUpdate, scene: Scene, order: Order, command: Show) -> None:
    audience = declaring.audience_of(update, scene, order)
    if audience != scene.audience and order.block == "private":
        raise Mistake("show_in_private")
    action = _meant(update, command)
    if action.narrated:
        raise Mistake("show_stays_hidden")
    if action.declaration.audience.covers(audience):
        raise Mistake("show_in_private")
    own = update.post.conversation
    showing.show_to(update, action, own if own.audience == audience else Conversation(audience, scene.thread))


def _results(update: PostUpdate) -> list[Action]:
    """The latest first. A post cannot show its own rolls, which its author has not yet seen."""
    kept = map(update.rolled, reversed(update.game.private_rolls.get(update.author.id, [])))
    results = [each for each in kept if each.status == "rolled" and each.declaration.mail != update.post.id]
    if not results:
        raise Mistake("nothing_to_show")
    return results


def _meant(update: PostUpdate, command: Show) -> Action:
    results = _results(update)
    wanted = [fold(word) for word in command.label.split() if word.lower() not in ("the", "my", "to", "roll")]
    fitting = (each for each in results if _is_called(update, each, wanted, command.who))
    if action := next(fitting, None):
        return action
    labels = dict.fromkeys(each.label for each in results if each.label and not each.narrated)
    raise Mistake("show_which", typed=command.label or command.who, labels=list(labels))


def _is_called(update: PostUpdate, action: Action, wanted: list[str], who: str) -> bool:
    """Only by what its author typed, or a refusal could give away the referee's terms."""
    declared = update.system.words.write_terms(action.declaration.terms)
    words = [fold(word) for word in f"{action.label} {action.aim.task} {declared}".split()]
    named = fold(update.game.name_of(action.actor)).startswith(fold(who))
    return named and all(any(word.startswith(each) for word in words) for each in wanted)
