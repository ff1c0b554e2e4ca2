"""A reaction is not words. A referee's thumbs-up on a request is "ok", and no other answers anything."""

from msgspec import structs

from pbem.mail.message import Stretch, Zone
from pbem.mail.reactions import THUMBS_UP, reaction
from pbem.moderator.incoming.content.new_text import new_text
from pbem.moderator.incoming.stages import FromMember
from pbem.moderator.outcomes import Ended
from pbem.store.model.rulings import AskRuling


def read_reaction(mail: FromMember) -> FromMember | Ended:
    emoji = reaction(mail.incoming.mail, mail.stretches)
    if emoji is None:
        return mail
    if not (emoji.startswith(THUMBS_UP) and _answers_a_request(mail)):
        return Ended.REACTION
    stretches = (Stretch(Zone.NEW, "ok"),)
    return structs.replace(mail, stretches=stretches, text=new_text(stretches))


def _answers_a_request(mail: FromMember) -> bool:
    """A question needs words, and a digest only lists requests."""
    answered, rulings = mail.lineage.answered, mail.hosted.game.rulings
    if not (answered and answered.is_request and mail.author.is_referee):
        return False
    open_ones = [rulings[id] for id in answered.about if id in rulings]
    asks = any(isinstance(each, AskRuling) or getattr(each, "question", None) for each in open_ones)
    return bool(open_ones) and not asks
