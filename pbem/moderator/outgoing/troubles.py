"""Telling the referee that mail did not get through, or could not be handled."""

from collections.abc import Sequence

from pbem.game.rulings.desk import in_words
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.outgoing import private
from pbem.store.model.troubles import Trouble, Undelivered


def undelivered(recipients: Sequence[str], server_said: str) -> Undelivered:
    return Undelivered(tuple(recipients[:10]), server_said[:300])


def report(hosted: HostedGame, cause: str, trouble: Trouble, now: float) -> None:
    """The referee hears of each address once between digests, and never by a mail that would bounce too."""
    game, referee = hosted.game, hosted.game.referee
    failed = trouble.recipients if isinstance(trouble, Undelivered) else ()
    for person in filter(None, map(game.person_at, failed)):
        person.bounced = True
    told = failed and any(
        isinstance(each, Undelivered) and each.recipients == failed for each in game.troubles
    )
    if not told and game.note_trouble(trouble) and referee.address not in failed:
        private.write(
            hosted, referee, private.new_mail(hosted, f"trouble {cause}", referee, now), [in_words(trouble)]
        )
