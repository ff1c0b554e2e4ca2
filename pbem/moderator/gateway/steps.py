"""The steps that concern a gateway itself, whoever wrote the mail."""

from pbem.mail.forums import from_forum
from pbem.mail.topics import is_notice
from pbem.moderator.incoming.stages import Routed
from pbem.moderator.outcomes import Ended


def in_another_topic(stage: Routed) -> Ended | None:
    mail = stage.incoming.mail
    forums = (each.settings.gateway for each in stage.site.games if each.settings.gateway)
    elsewhere = any(from_forum(mail, each) and is_notice(mail, each) for each in forums)
    return Ended.OTHER_TOPIC if elsewhere and not stage.incoming.origin else None
