"""A waiting mail as it is sent, with its files; and without them, if a server will not have those."""

import re
from collections.abc import Collection, Mapping, Sequence

from msgspec import structs

from pbem.game.views.players import remark
from pbem.mail.compose import with_files
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.outgoing import packing, private
from pbem.store.model.mail import OUTBOX, Carried, OutgoingMail, unpack
from pbem.transport.refusals import Refusal

_ABOUT_THE_ACCOUNT = re.compile(r"(?i)relay|authentic|authori[sz]|sender|sending")
_TRIES = 2  # after which a mail that is only put off, or hung up on, goes without them too


def as_sent(hosted: HostedGame | None, mail: OutgoingMail) -> bytes:
    raw = packing.unpacked(hosted.store, mail) if hosted else unpack(mail.mail)
    if not (hosted and mail.carried and mail.carried.bare):
        return raw
    try:
        return with_files(raw, hosted.store.files.read)
    except FileNotFoundError:  # the host has deleted one
        return unpack(mail.carried.bare)


def fall_back(
    hosted: HostedGame, mail: OutgoingMail, refusals: Mapping[str, Refusal], now: float
) -> dict[str, Refusal]:
    """After an attempt. Gives the refusals that still stand.

    The files are known to be the cause only once the words alone are taken, and then their sender is told.
    """
    if mail.carried and not mail.carried.bare:
        _tell_sender(hosted, mail, mail.carried, refusals, now)
    lacking = [each for each, refusal in refusals.items() if _may_be_the_files(mail, refusal)]
    if not (lacking and send_words_alone(hosted, mail, lacking, str(refusals[lacking[0]]))):
        return dict(refusals)
    return {each: refusal for each, refusal in refusals.items() if each not in lacking}


def _may_be_the_files(mail: OutgoingMail, refusal: Refusal) -> bool:
    about_the_mail = refusal.text.startswith(("4.4.2", "4.3.1", "4.3.4", "4.2.2", "4.2.3"))  # RFC 3463
    final = refusal.permanent and not _ABOUT_THE_ACCOUNT.search(refusal.text)
    return final or (about_the_mail and mail.attempts >= _TRIES)


def send_words_alone(hosted: HostedGame, mail: OutgoingMail, recipients: Sequence[str], said: str) -> bool:
    if not (mail.carried and mail.carried.bare):
        return False
    hosted.store.add(words_alone(mail, recipients, said))
    return True


def words_alone(mail: OutgoingMail, recipients: Sequence[str], said: str) -> OutgoingMail:
    carried = mail.carried
    return OutgoingMail(
        queue=OUTBOX,
        id=f"{mail.id} bare {recipients[0]}",
        recipients=tuple(recipients),
        mail=carried.bare if carried else mail.mail,
        written=mail.written,
        carried=carried and structs.replace(carried, bare=b"", server_said=said[:300]),
    )


def after_bounce(hosted: HostedGame, token: str, recipients: Sequence[str], said: str) -> bool:
    """A recipient's own server may refuse what ours took. Says whether the words go again."""
    mail = hosted.store.find(f"{OUTBOX} {token}", OutgoingMail)
    if not (mail and mail.carried and (lacking := [each for each in recipients if each in mail.recipients])):
        return False
    return hosted.first_time(f"bare {token} {lacking[0]}") and send_words_alone(hosted, mail, lacking, said)


def _tell_sender(
    hosted: HostedGame, mail: OutgoingMail, carried: Carried, refused: Collection[str], now: float
) -> None:
    game, cause = hosted.game, f"refused {carried.author} {mail.written} {carried.names}"
    author = next((person for person in game.members if person.id == carried.author), None)
    reached = map(game.person_at, sorted(set(mail.recipients).difference(refused)))
    names = [person.name for person in reached if person and person is not author]
    if author and names and hosted.first_time(cause):
        with hosted.attempt("tell a sender of refused files"):
            note = remark("files_refused", files=carried.names, names=names, said=carried.server_said)
            private.write(hosted, author, private.new_mail(hosted, cause, author, now), [note])
