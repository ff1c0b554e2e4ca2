"""What the mail from one address has been like."""

from msgspec import Struct, field


class Activity(Struct, omit_defaults=True):
    hour: float = 0  # when the hour began that their latest post is counted in
    posts: int = 0
    deferred_since: float = 0
    idle_replies: list[float] = []  # the times of quick answers that nothing came of
    last_tags: str = ""  # a fingerprint of the latest of those
    last_words: str = ""  # a fingerprint of the words of the latest of those
    said_again: int = 0  # how many in a row have had these words
    told_of_loop: bool = False  # that such mail gets no more answers
    answered: float = 0  # when we sent the mail that their latest unthreaded one was taken to answer
    same_replies: list[float] = []  # the times of quick answers in the very same words
    last_text: str = ""  # a fingerprint of those


class LastPost(Struct, frozen=True):
    """A sender's last post, if it held a roll or went to other players."""

    id: str
    arrived: float
    parent: str
    tags: str  # a fingerprint of its rolls, or with none, of its audience
    words: str  # its first ones
    passage: str  # of any first roll, which is opened again if nothing comes of it


class Sender(Struct, omit_defaults=True):
    signed: bool = False
    signed_by_forum: bool = False
    routes: list[str] = []  # confirmed, though they break signatures
    last_mailed: float = 0
    last_post: LastPost | None = field(default=None, name="last_roll")
    unanswered: tuple[str, ...] = ()  # the tokens of our questions on which a post of theirs waits
    proven: Activity = field(default_factory=Activity)
    unproven: Activity = field(default_factory=Activity)  # apart, so that a forger uses up nobody's allowance
