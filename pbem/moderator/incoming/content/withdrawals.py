"""An action that its player takes back in plain words. It would otherwise still be ruled on, and roll."""

import re

from msgspec import structs

from pbem.moderator.incoming.stages import Weighed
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
    if mail.author.is_referee or text.marks or not (game.rulings or game.ready):
        return mail
    found = _TAKING_BACK.search(without_speech(text.text[:_REACH]))
    own = (each.declaration for each in game.waiting if each.declaration.author == mail.author.id)
    if not found or not any(each.costs_turn for each in own):
        return mail
    mark = Mark(found.end(), found.end(), "cancel", "", MAY_BE_TAG)
    return structs.replace(mail, text=structs.replace(text, marks=[mark]))
