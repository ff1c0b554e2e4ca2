"""A mail under a Message-ID that the game has seen."""

from msgspec import structs

from pbem.game.views.players import remark
from pbem.moderator.incoming.new_text import print_of
from pbem.moderator.incoming.stages import FromMember
from pbem.moderator.outcomes import Ended
from pbem.moderator.outgoing import private
from pbem.store.model.mail import SeenMail


def delivered_before(mail: FromMember) -> FromMember | Ended:
    """Dice derive from the Message-ID, so a mail that borrows one must not roll. Nor may it vanish."""
    hosted, author = mail.hosted, mail.author
    seen = hosted.store.find(f"seen {mail.incoming.id}", SeenMail)
    if not seen or seen.author is None or mail.incoming.decision.mends:  # a mended one was only sent back
        return mail
    if _is_same(mail, seen):
        return Ended.DELIVERED_BEFORE
    if not mail.text.marks:
        incoming = structs.replace(mail.incoming, own_id=f"<{mail.words[-16:]}.{mail.incoming.id[1:]}")
        return delivered_before(structs.replace(mail, incoming=incoming))
    if hosted.first_time(cause := f"{mail.incoming.id} {author.address} {mail.words}"):
        sent = private.new_mail(hosted, cause, author, mail.incoming.now)
        private.write(hosted, author, sent, [remark("same_message_id")])
    return Ended.BORROWED_ID


def _is_same(mail: FromMember, seen: SeenMail) -> bool:
    """Words can be compared only between copies that came the same way, since a list rewrites them."""
    marks, same_author = mail.text.marks, seen.author == mail.author.id
    if seen.words.partition(" ")[0] == mail.words.partition(" ")[0]:
        return seen.words == mail.words and (same_author or not marks)
    return not marks or (same_author and seen.tags == print_of(marks))
