"""Mail that cannot be handled is kept whole, until the host says what to do with it."""

from collections.abc import Sequence
from hashlib import sha256

from pbem import limits
from pbem.game.rulings.desk import cause_in_words
from pbem.game.views.players import remark
from pbem.mail.headers import body_start
from pbem.mail.message import Mail
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.incoming.sender import loops
from pbem.moderator.incoming.sharing import conversation
from pbem.moderator.incoming.stages import AtMailbox, FromMember, Incoming
from pbem.moderator.outcomes import Deferred, Ended, SetAside
from pbem.moderator.outgoing import corrections, private, troubles
from pbem.store.model.mail import ASIDE, DEFERRED, JUNK, UNCHECKED, KeptMail, held_for, pack
from pbem.store.model.people import Person
from pbem.store.model.troubles import Cause, MailSetAside
from pbem.tokens import without_keys
from pbem.transport.arrival import Arrival

TOO_LARGE = Cause("too_large", {"megabytes": limits.MAIL_BYTES >> 20})


def short_id(raw: bytes, mail: Mail | None) -> str:
    """The same for each delivery of one mail, but not for another that borrows its Message-ID."""
    if not mail:
        return sha256(raw).hexdigest()[:12]
    digest = sha256(ascii((mail.message_id, mail.sender.email)).encode())
    digest.update(memoryview(mail.raw)[body_start(mail.raw) :])
    return digest.hexdigest()[:12]


def storable(text: str) -> str:
    """Without lone surrogates, which UTF-8 cannot hold."""
    return text.encode(errors="replace").decode()


def as_kept(arrival: Arrival, mail: Mail | None, game: str, outcome: SetAside | Deferred) -> KeptMail:
    return KeptMail(
        pack(arrival.raw),
        arrival.arrived,
        outcome.cause,
        storable(mail.sender.email if mail else ""),
        game,
        arrival.oversize,
        arrival.place,
        queue=_queue(outcome.cause) if isinstance(outcome, Deferred) else ASIDE,
        id=short_id(arrival.raw, mail),
        due=outcome.until if isinstance(outcome, Deferred) else 0,
    )


def _queue(why: Cause) -> str:
    if why.code == "game_stopped":
        return held_for(str(why.facts["game"]))
    return {"in_junk": JUNK, "no_dns": UNCHECKED}.get(why.code, DEFERRED)


def set_aside_before(stage: AtMailbox) -> Ended | None:
    mail = stage.incoming.mail
    known = not stage.incoming.admitted and stage.site.store.find(
        f"{ASIDE} {short_id(mail.raw, mail)}", KeptMail
    )
    return Ended.SET_ASIDE_BEFORE if known else None


def game_removed(stage: AtMailbox) -> SetAside | None:
    name = stage.incoming.game
    gone = name and all(hosted.name != name for hosted in stage.site.games)
    return SetAside(Cause("game_removed")) if gone else None


def unreadable(mail: FromMember) -> SetAside | None:
    """It is not marked as seen, so that it can be tried again. Its sender is told once."""
    if not mail.unreadable:
        return None
    hosted, headers = mail.hosted, mail.incoming.mail
    if hosted.first_time(f"unreadable {short_id(headers.raw, headers)}"):
        hosted.game.note_trouble(MailSetAside(mail.author.name, mail.unreadable))
        if not loops.goes_unanswered(mail, mail.activity(proven=False)):
            _tell_sender(mail, mail.unreadable)
    return SetAside(mail.unreadable)


def _tell_sender(mail: FromMember, cause: Cause) -> None:
    incoming = mail.incoming
    sent = private.new_mail(
        mail.hosted, f"unreadable {incoming.id} {incoming.now}", mail.author, incoming.now
    )
    if not mail.author.is_referee:
        corrections.invite_resend(mail, sent, conversation.audience_replied_in(mail))
    told = remark(
        "unreadable", reason=cause_in_words(cause), subject=without_keys(incoming.mail.subject)[:80]
    )
    private.write(mail.hosted, mail.author, sent, [told])


def tell_referees(games: Sequence[HostedGame], incoming: Incoming, cause: Cause) -> None:
    """Of a member's mail on which pbem failed. Its sender hears of it too."""
    id = f"{ASIDE} {short_id(incoming.mail.raw, incoming.mail)}"
    for hosted in games:
        if author := hosted.author(incoming.sender):
            with hosted.attempt("tell the referee of a set-aside mail"):
                if hosted.first_time(id):
                    troubles.report(hosted, id, MailSetAside(author.name, cause), incoming.now)
                    _tell_player(hosted, author, id, incoming)


def _tell_player(hosted: HostedGame, author: Person, id: str, incoming: Incoming) -> None:
    """Once a day at most, since no guard against loops has seen their mail."""
    if not author.is_referee and hosted.first_time(f"{ASIDE} {author.id} {incoming.now // 86400}"):
        told = remark("failed_on_yours", subject=storable(without_keys(incoming.mail.subject)[:80]))
        private.write(hosted, author, private.new_mail(hosted, id, author, incoming.now), [told])
