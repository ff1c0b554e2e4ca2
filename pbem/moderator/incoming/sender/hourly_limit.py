"""`posts_per_hour`: a sender's further posts wait for a later hour."""

from pbem.moderator.incoming.sender.loops import HOUR
from pbem.moderator.incoming.stages import Proven, Weighed
from pbem.moderator.outcomes import Deferred


def over_limit(mail: Weighed) -> Deferred | None:
    """A post is counted by its time of arrival."""
    arrived, now = mail.incoming.arrived, mail.incoming.now
    if mail.incoming.admitted:
        return None
    activity = mail.activity(proven=isinstance(mail.proof, Proven))
    if arrived >= activity.hour + HOUR:
        activity.hour, activity.posts = arrived, 0
    elif activity.posts >= mail.hosted.settings.posts_per_hour:
        activity.deferred_since = activity.deferred_since if activity.hour > now else arrived
        activity.hour, activity.posts = activity.hour + HOUR, 0
    activity.posts += 1
    return Deferred(activity.hour) if activity.hour > max(now, arrived) else None
