"""A mail as the rest of the program sees it."""

from enum import Enum

from msgspec import Struct


class Unreadable(Exception):
    """The mail cannot be read. The phrase `cause` puts `code` and `facts` into words for its sender."""

    def __init__(self, code: str, **facts: str | int) -> None:
        super().__init__(code)
        self.code, self.facts = code, facts


class Address(Struct, frozen=True):
    name: str
    email: str  # lower case; empty if the header held none


class Zone(Enum):
    NEW = "new"
    QUOTED = "quoted"  # marked as old: ">", <blockquote>, [quote], a forum's earlier replies
    HEADER = "header"  # an attribution line, a reply or forward header, a gateway's footer
    UNMARKED = "unmarked"  # under a reply or forward header, with nothing to mark it as old


class Stretch(Struct, frozen=True):
    """A run of a mail's text that lies in one zone."""

    zone: Zone
    text: str
    styled: str = ""  # the same lines, with their styles and pictures
    marks: tuple[str, ...] = ()  # for each line of a quote, the ">" that opened it, if any did


class Mail(Struct, frozen=True, dict=True):  # `mime.read_parts` keeps the parsed body in the dict
    """A mail's headers. Its text is read apart, since most automatic mail never needs it."""

    raw: bytes
    message_id: str  # with angle brackets, printable ASCII; derived from the mail if it has none
    sender: Address
    recipients: tuple[str, ...]  # To and Cc, lower case
    delivered_to: tuple[str, ...]  # Delivered-To and its kin, lower case
    subject: str  # decoded, on one line
    references: tuple[str, ...]  # oldest first; the last is the mail that this one answers
    headers: dict[str, list[str]]  # by lower-case name, unfolded, in order

    def header(self, name: str) -> str:
        return self.headers.get(name, [""])[0]


class Origin(Struct, frozen=True):
    """What a list or forum says of a post that it passed on."""

    name: str
    email: str  # the author's, on a list; empty if the list hides it
    forum: str  # the author's user name in lower case, on a forum
    private: bool  # a forum's private message
    reply_to: str  # where a public result goes; empty if this mail offers no such place
    original_id: str  # the author's own Message-ID, if the gateway replaced it
