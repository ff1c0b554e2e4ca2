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
    hosted, author, tags = mail.hosted, mail.author, print_of(mail.text.marks)
    seen = hosted.store.find(f"seen {mail.incoming.id}", SeenMail)
    if not seen or seen.author is None or mail.incoming.decision.mends:  # a mended one was only sent back
        return mail
    # Only copies that came the same way can be compared, since a list rewrites the text.
    reworded = seen.words != mail.words and seen.words.partition(" ")[0] == mail.words.partition(" ")[0]
    if reworded and not mail.text.marks:
        incoming = structs.replace(mail.incoming, own_id=f"<{mail.words[-16:]}.{mail.incoming.id[1:]}")
        return delivered_before(structs.replace(mail, incoming=incoming))
    same = seen.author == author.id and (seen.words == mail.words or (seen.tags == tags and not reworded))
    if same or not mail.text.marks:
        return Ended.DELIVERED_BEFORE
    if hosted.first_time(cause := f"{mail.incoming.id} {author.address} {mail.words}"):
        sent = private.new_mail(hosted, cause, author, mail.incoming.now)
        private.write(hosted, author, sent, [remark("same_message_id")])
    return Ended.BORROWED_ID
