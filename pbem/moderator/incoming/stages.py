"""What is known of a mail at each stage of its way in."""

from contextlib import ExitStack
from typing import Self

from msgspec import Struct, field, structs

from pbem.game.update import Posting
from pbem.game.views.players import Remark
from pbem.mail.message import Mail, Origin, Stretch
from pbem.mail.proof import KeyLookup
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.incoming.arriving.lineage import Lineage
from pbem.moderator.incoming.content.new_text import NewText
from pbem.settings.schema import GameSettings, Mailbox
from pbem.store.model.conversations import Audience, Conversation, Thread
from pbem.store.model.mail import OutgoingMail
from pbem.store.model.mailbox import MailboxState
from pbem.store.model.people import Person
from pbem.store.model.posts import File
from pbem.store.model.questions import Decision, PostTheseWords
from pbem.store.model.senders import Activity
from pbem.store.model.troubles import Cause
from pbem.store.store import Store
from pbem.tags.post import Reading, written_in
from pbem.tags.scan import Mark
from pbem.tags.vocabulary import Vocabulary
from pbem.transport.arrival import Arrival

_REFERENCES_KEPT = 8


class Incoming(Struct, frozen=True):
    mail: Mail
    arrived: float
    now: float
    oversize: bool = False
    origin: Origin | None = None  # if it came through the game's gateway
    game: str = ""  # if its sender has said which, or it has waited already
    admitted: bool = False  # it has been counted against its sender's hourly limit
    confirmed: bool = False  # its sender has said that it is theirs
    answered: bool = False  # it has been proven, and its answer to our question taken
    decision: Decision = Decision()  # what its sender has said of it, if it was in doubt
    is_unchecked: bool = False  # it stands for kept words, in which nobody has looked for asides
    own_id: str = ""  # that we gave it, since its Message-ID is another mail's

    @property
    def id(self) -> str:
        return self.own_id or (self.origin and self.origin.original_id) or self.mail.message_id

    @property
    def sender(self) -> str:
        return self.origin.email if self.origin else self.mail.sender.email

    @property
    def arrival(self) -> Arrival:
        return Arrival(0, self.arrived, 0, self.mail.raw, self.oversize)


class Site(Struct, frozen=True):
    """The mailbox that a mail came to."""

    mailbox: Mailbox
    store: Store[MailboxState]
    games: list[HostedGame]
    lookup: KeyLookup
    stopped: tuple[GameSettings, ...]  # its games that have a damaged file


class Transactions(ExitStack):
    """One for the mailbox and one for each game that a mail touches. All of them stand, or none."""

    def __init__(self, mailbox: Store[MailboxState]) -> None:
        super().__init__()
        self._mailbox = mailbox
        self._games: list[HostedGame] = []

    def __enter__(self) -> Self:
        self.enter_context(self._mailbox.transaction())
        return self

    def begin(self, hosted: HostedGame) -> HostedGame:
        if hosted not in self._games:
            self.enter_context(hosted.store.transaction())
            self._games.append(hosted)
        return hosted

    @property
    def sole_game(self) -> str:
        return self._games[0].name if len(self._games) == 1 else ""

    @property
    def mails(self) -> tuple[OutgoingMail, ...]:
        written = (self._mailbox.written, *(hosted.store.written for hosted in self._games))
        return tuple(entry for entries in written for entry in entries if isinstance(entry, OutgoingMail))


class AtMailbox(Struct, frozen=True):
    site: Site
    incoming: Incoming
    transactions: Transactions


class Routed(AtMailbox, frozen=True):
    games: list[HostedGame]  # that it may be for


class AtGame(Struct, frozen=True):
    hosted: HostedGame
    incoming: Incoming
    site: Site

    @property
    def chain(self) -> tuple[str, ...]:
        """The References of a reply to it."""
        chain = (*self.incoming.mail.references, self.incoming.mail.message_id)
        return (*chain[:1], *chain[1:][-_REFERENCES_KEPT:])

    @property
    def shown(self) -> bool:
        """Whether the list or forum shows it to the table, be this their copy or one sent to us beside it."""
        if self.incoming.origin:
            return not self.incoming.origin.private
        gateway = self.hosted.settings.gateway
        return bool(gateway and gateway.address.lower() in self.incoming.mail.recipients)

    @property
    def went_to_others(self) -> bool:
        incoming, mailbox = self.incoming, self.hosted.mailbox
        others = (
            each for each in incoming.mail.recipients if each != incoming.sender and not mailbox.owns(each)
        )
        return incoming.origin is not None or any(others)


class WithText(AtGame, frozen=True):
    stretches: tuple[Stretch, ...]
    unreadable: Cause | None
    text: NewText
    lineage: Lineage
    words: str  # a fingerprint of its route and text, by which a second delivery is known


class FromMember(WithText, frozen=True):
    author: Person

    @property
    def address(self) -> str:
        """The one of its author's that it came from."""
        return self.incoming.sender if self.incoming.sender in self.author.addresses else self.author.address

    def activity(self, proven: bool) -> Activity:
        sender = self.hosted.state.sender(self.author.address)
        return sender.proven if proven else sender.unproven


class Proven(Struct, frozen=True):
    presumed: bool = False  # by the roster alone, since no mail of theirs by this route has come signed


class Unproven(Struct, frozen=True):
    route: str = ""  # to trust once its sender confirms it


class Weighed(FromMember, frozen=True):
    proof: Proven | Unproven

    def with_decision(self, decision: Decision) -> "Weighed":
        return structs.replace(self, incoming=structs.replace(self.incoming, decision=decision))


class Repeats(Struct, frozen=True):
    """Which of a mail's tags the game has met before."""

    whole: str  # the fingerprint of the post itself
    new: dict[Mark, tuple[str, ...]]  # each with its passages
    repeated: list[str]  # they looked new, so their sender is told
    buried: dict[str, tuple[str, ...]]  # unknown, but under a reply header
    resent: bool
    echoed: bool  # it is a resend that came by the other route


class LeftOut(Struct):
    """What of a mail is not passed on unless its sender says so."""

    words: str = ""  # styled
    quotes: str = ""
    files: list[File] = []
    referee_has_files: bool = False
    with_tags: list[str] = []  # the names of files, whose tags never roll
    new: set[str] = set()  # the digests of the mail's files that the game had not met


class ReadPost(Struct):
    """A proven mail, read as a post. The last steps add to its reading."""

    mail: Weighed
    repeats: Repeats
    vocabulary: Vocabulary
    reading: Reading
    replies_in: Audience | None  # what its headers and subject say; none for a fresh mail
    conversation: Conversation
    meters_scene: Audience | None  # of another scene, whose meter it names
    unposted: PostTheseWords | None = None  # words that its author is asked about
    released: PostTheseWords | None = None  # earlier such words, which it says to post
    left_out: LeftOut = field(default_factory=LeftOut)
    receipts: list[Remark] = []  # for its author, once it is played

    @property
    def public(self) -> bool:
        return self.conversation.audience.is_table

    @property
    def spoken(self) -> bool:
        """Whether its words outside blocks go to a player other than its author."""
        audience = self.conversation.audience
        return audience.is_shared or (self.mail.author.is_referee and bool(audience.people))

    @property
    def spoken_words(self) -> str:
        reading = self.reading
        return paragraphs(reading.prose if self.spoken else "", reading.posted, *reading.posted_to.values())

    @property
    def posting(self) -> Posting:
        mail, reading = self.mail, self.reading
        return Posting(
            mail.incoming.id,
            mail.author,
            mail.incoming.arrived,
            self.conversation,
            paragraphs(written_in(reading.post, ""), written_in(reading.post, "private")),
            bool(written_in(reading.post, "post"))
            or any(tag.block == "post" and not tag.scene for tag in reading.tags),
            tuple(reading.posted_to),
            mail.lineage.answered,
            self.released.conversation.audience if self.released else None,
            Thread(mail.incoming.mail.subject[:300], mail.chain),
            written_in(reading.post, "private"),
        )


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))
