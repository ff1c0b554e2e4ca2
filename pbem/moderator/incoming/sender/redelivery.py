"""A mail under a Message-ID that the game has seen."""

from msgspec import structs

from pbem.moderator.incoming.content.new_text import print_of
from pbem.moderator.incoming.stages import FromMember
from pbem.moderator.outcomes import Ended
from pbem.store.model.mail import SeenMail


def delivered_before(mail: FromMember) -> FromMember | Ended:
    """Dice derive from the Message-ID, so a mail that borrows one goes on under an id of its own."""
    incoming = mail.incoming
    seen = mail.hosted.store.find(f"seen {incoming.id}", SeenMail)
    if not seen or seen.author is None:
        return mail
    if _is_same(mail, seen):
        return mail if incoming.decision.mends else Ended.DELIVERED_BEFORE  # a mended one was only sent back
    renamed = structs.replace(incoming, own_id=f"<{mail.words[-16:]}.{incoming.id[1:]}")
    return delivered_before(structs.replace(mail, incoming=renamed))


def _is_same(mail: FromMember, seen: SeenMail) -> bool:
    """Words can be compared only between copies that came the same way, since a list rewrites them."""
    marks, same_author = mail.text.marks, seen.author == mail.author.id
    if seen.words.partition(" ")[0] == mail.words.partition(" ")[0]:
        return seen.words == mail.words and (same_author or not marks)
    return not marks or (same_author and seen.tags == print_of(marks))
