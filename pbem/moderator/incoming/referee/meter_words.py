"""A referee's sentence that moves a meter or sets its target. Only a tag does that, so they are told."""

import re

from pbem.game.scenes.in_play import scene_for
from pbem.game.views.players import Remark, remark
from pbem.moderator.incoming.stages import ReadPost
from pbem.tags.mentions import mentioned, mentions
from pbem.tags.skimming import Skimmed, words
from pbem.tags.syntax import COUNT
from pbem.tags.worded_asides import without_speech

_CHANGE = re.compile(
    r"(?i)(?: meter)?(?: (?:[-+]\d|(?:(?:is|stays|remains|still|at|should|be) ){0,3}TN (?P<tn>\d{1,2}))|"
    rf"(?: \w+){{0,2}}? (?:by|up|down|back to|now) (?:to |TN )?(?:{COUNT})"
    r"(?= ?(?:[.,;!)]|$|(?:as|and|because|for|now|points?)\b)))"
)


def left_unchanged(post: ReadPost) -> Remark | None:
    mail = post.mail
    if not mail.author.is_referee or post.repeats.resent:
        return None
    meters = scene_for(mail.hosted.game, post.conversation.audience).meters
    lines = Skimmed(without_speech(post.spoken_words)).lines_with(set(words(" ".join(meters))))
    said, tagged = " ".join(lines.split()), mentioned(" ".join(each.tag for each in mail.text.marks), meters)
    found = ((each.name, _CHANGE.match(said, each.end)) for each in mentions(said, meters))
    changed = (name for name, change in found if change and change["tn"] != str(meters[name].terms.target))
    name = next((each for each in changed if each not in tagged), "")
    return remark("meter_in_words", meter=name) if name else None
