"""A question to the sender of a mail, and what is kept until they answer."""

from collections.abc import Iterable

from msgspec import Struct

from pbem.store.model.conversations import TABLE, Audience, Conversation, Thread
from pbem.store.model.entries import Entry
from pbem.store.model.people import PersonId
from pbem.store.model.posts import Post


class _Tagged(Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class DidYouSend(_Tagged, frozen=True):
    mail: bytes  # as `Files.keep` gives it
    arrived: float
    route: str = ""  # to trust once it is confirmed


class WhichGame(_Tagged, frozen=True):
    mail: bytes  # as `Files.keep` gives it
    arrived: float
    asked: str  # the address that may answer


class SendAgain(_Tagged, frozen=True):
    """A correction, or a note of a skipped tag. The reply takes the post's place, and any words kept here."""

    thread: Thread = Thread()  # where a public result of the post would have gone
    post: Post = Post()
    tags: tuple[str, ...] = ()  # the post's sound ones in the form to send again, and "" for each faulty one
    verbs: tuple[str, ...] = ()  # of all its tags
    names_in: str = ""  # the token of the correction that lists names, any of which would mend it


class PostTheseWords(_Tagged, frozen=True):
    """Words that did not go where their writer may have meant them to."""

    post: Post
    conversation: Conversation = Conversation(TABLE)  # for `post`; with no thread, in the scene's latest
    players: tuple[PersonId, ...] = ()  # for `send`
    splits: "dict[str, Decision]" = {}  # that were offered for the asides in them, by the word that chooses
    rolled_for: PersonId | None = None  # the player whose roll or words they answer; for `send` too

    @property
    def listeners(self) -> tuple[PersonId, ...]:
        return self.players or (() if self.rolled_for is None else (self.rolled_for,))


class SendTheRest(_Tagged, frozen=True):
    """What was left out of a post that has been played."""

    words: str  # styled, with any tags and files
    conversation: Conversation


class Edges(Struct, frozen=True):
    """Where a mail's blocks begin and end."""

    text: str  # the fingerprint of the text that the places are in
    marks: tuple[tuple[int, int, str, str], ...]  # start, end, verb and body


class Decision(_Tagged, frozen=True):
    """What a sender has said of a mail that was in doubt."""

    audience: Audience | None = None
    is_new: bool = False  # though it is very like their last
    edges: Edges | None = None
    is_split: bool = False  # at those edges, and its sender was shown where each of its files would go
    may_quote: bool = False  # a player's private words in it are meant to be passed on
    keeps_pose: bool = False  # the words beside its mended tags are for us, and replace nothing
    # Rounds of tags as typed, each with what was meant. No tag stands for the referee's plain words, and no
    # meaning for mere words.
    mends: tuple[tuple[tuple[str, str], ...], ...] = ()


class InDoubt(_Tagged, frozen=True):
    """Nothing is done with the mail until one word chooses. "no" drops it."""

    mail: bytes  # as `Files.keep` gives it
    arrived: float
    choices: dict[str, Decision]
    is_offer: bool = False  # it came with a correction, so any other reply takes the mail's place


class WhoseAddress(_Tagged, frozen=True):
    mail: bytes  # as `Files.keep` gives it
    arrived: float
    address: str
    likely: PersonId | None  # who is asked; with none, the referee is


Topic = DidYouSend | WhichGame | SendAgain | PostTheseWords | SendTheRest | InDoubt | WhoseAddress


class Yes(_Tagged, frozen=True):
    pass


class No(_Tagged, frozen=True):
    pass


class GameNamed(_Tagged, frozen=True):
    name: str


class TagsSent(_Tagged, frozen=True):
    """Tags with no new words, which leave the kept ones standing."""


class PersonNamed(_Tagged, frozen=True):
    id: PersonId


class Always(_Tagged, frozen=True):
    """Post these words, and all such from now on."""


class Never(_Tagged, frozen=True):
    """Takes `Always` back."""


class Send(_Tagged, frozen=True):
    """Send these words to the player whom they seemed to be for, or to another."""

    to: PersonId | None = None


Answer = Yes | No | GameNamed | TagsSent | Decision | PersonNamed | Always | Never | Send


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
