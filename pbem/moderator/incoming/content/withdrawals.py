"""An action that its player takes back in plain words. It would otherwise still be ruled on, and roll."""

import re

from msgspec import structs

from pbem.moderator.incoming.stages import Weighed
from pbem.store.model.actions import Action
from pbem.tags.scan import Mark
from pbem.tags.spellings import MAY_BE_TAG
from pbem.tags.worded_asides import without_speech

_ACTION = r"(?:my|that|the|this)(?: last)? (?:roll|task|action|move|check|tag)"
_TAKING_BACK = re.compile(
    r"(?i)\b(?:(?:scratch|scrap|strike|cancel|belay) that(?= ?[,.!;–—-])|I take (?:it|that) back"
    rf"|(?:cancel|withdraw|retract|forget|ignore|scratch|scrap|disregard|never mind|take back) {_ACTION}"
    r"|(?:don['’]?t|do not|no longer) (?:want|wish) to roll|(?:I['’]ve|I have|I) changed my mind)\b"
)
_REACH = 1000  # characters, from the post's start


def read_withdrawal(mail: Weighed) -> Weighed:
    """It may be fiction, or about something else, so its writer is asked."""
    text, game = mail.text, mail.hosted.game
    if mail.author.is_referee or not (game.rulings or game.ready):
        return mail
    above_tags = text.text[: min((_REACH, *(each.start for each in text.marks)))]
    found = _TAKING_BACK.search(without_speech(above_tags))
    if not found or not any(_would_stand(mail, each) for each in game.waiting):
        return mail
    mark = Mark(found.end(), found.end(), "cancel", "", MAY_BE_TAG)
    return structs.replace(mail, text=structs.replace(text, marks=[mark, *text.marks]))


def _would_stand(mail: Weighed, action: Action) -> bool:
    """In a round a new task takes its place anyway, and so does one to the same end."""
    marks, scene = mail.text.marks, mail.hosted.game.scenes.get(action.scene)
    is_own = action.declaration.author == mail.author.id and action.declaration.costs_turn
    is_another = all(
        each.verb == "task" and not (action.label and action.label in each.body) for each in marks
    )
    return is_own and is_another and not (marks and scene and scene.round)
