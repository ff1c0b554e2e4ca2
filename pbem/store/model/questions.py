"""A question to the sender of a mail, and what is kept until they answer."""

from collections.abc import Iterable

from msgspec import Struct

from pbem.store.model.conversations import Thread
from pbem.store.model.entries import Entry
from pbem.store.model.posts import Post


class _Tagged(Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class DidYouSend(_Tagged, frozen=True):
    mail: bytes  # compressed
    arrived: float
    route: str = ""  # to trust once it is confirmed


class WhichGame(_Tagged, frozen=True):
    mail: bytes  # compressed
    arrived: float
    asked: str  # the address that may answer


class SendAgain(_Tagged, frozen=True):
    """A correction, or a note of a skipped tag. The reply takes the post's place, and any words kept here."""

    thread: Thread = Thread()  # where a public result of the post would have gone
    post: Post = Post()


class PostTheseWords(_Tagged, frozen=True):
    """The referee's words went to nobody."""

    post: Post


Topic = DidYouSend | WhichGame | SendAgain | PostTheseWords


class Yes(_Tagged, frozen=True):
    pass


class No(_Tagged, frozen=True):
    pass


class GameNamed(_Tagged, frozen=True):
    name: str


class TagsSent(_Tagged, frozen=True):
    """Tags with no new words, which leave the kept ones standing."""


Answer = Yes | No | GameNamed | TagsSent


class Question(Entry):
    id: str
    topic: Topic

    def keys(self) -> Iterable[str]:
        return (f"question {self.id}",)


class Answered(Entry):
    question: str
    answer: Answer

    def keys(self) -> Iterable[str]:
        return (f"answered {self.question}",)
