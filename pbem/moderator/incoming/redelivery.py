"""A mail under a Message-ID that the game has seen."""

from pbem.game.views.players import remark
from pbem.moderator.incoming.new_text import print_of
from pbem.moderator.incoming.stages import FromMember
from pbem.moderator.outcomes import Ended
from pbem.moderator.outgoing import private
from pbem.store.model.mail import SeenMail


def delivered_before(mail: FromMember) -> Ended | None:
    """Dice derive from the Message-ID, so a mail that borrows one must not roll. Nor may it vanish."""
    hosted, author, tags = mail.hosted, mail.author, print_of(mail.text.marks)
    seen = hosted.store.find(f"seen {mail.incoming.id}", SeenMail)
    if not seen or seen.author is None or mail.incoming.decision.mends:  # a mended one was only sent back
        return None
    if not mail.text.marks or (seen.author, seen.tags) == (author.id, tags):
        return Ended.DELIVERED_BEFORE
    if hosted.first_time(cause := f"{mail.incoming.id} {author.address} {tags}"):
        sent = private.new_mail(hosted, cause, author, mail.incoming.now)
        private.write(hosted, author, sent, [remark("same_message_id")])
    return Ended.BORROWED_ID
