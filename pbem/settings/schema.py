"""A config after loading: checked, with defaults and presets filled in and paths made absolute."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from pbem.errors import UsageError
from pbem.settings.gateway_kinds import Habits, kinds

Markup = Literal["text", "markdown", "bbcode"]

_SAME_DOMAINS = {"googlemail.com": "gmail.com", "me.com": "icloud.com", "mac.com": "icloud.com"}


class Server(Struct, frozen=True):
    host: str
    port: int
    starttls: bool  # otherwise TLS from the start


class OAuth(Struct, frozen=True):
    client_id: str
    client_secret: str | None
    authorize_url: str
    token_url: str
    scope: str
    token_file: Path


class Quota(Struct, frozen=True):
    """What a provider lets an account send. None is no limit."""

    mails_per_minute: int | None = None
    mails_per_day: int | None = None
    recipients_per_day: int | None = None
    recipients_per_mail: int | None = None


class Reporter(Struct, frozen=True):
    """The provider, as it names itself in Authentication-Results. Microsoft gives no name."""

    id: str
    headers: int  # how many of them it puts on top of a mail, at most


def account_name(address: str) -> str:
    """The same for every spelling that a provider takes for one lower-case address."""
    local, _, domain = address.rpartition("@")
    domain = _SAME_DOMAINS.get(domain, domain)
    return f"{local.replace('.', '') if domain == 'gmail.com' else local}@{domain}"


class Mailbox(Struct, frozen=True):
    name: str
    address: str
    imap: Server
    smtp: Server
    username: str
    password_env: str | None = None
    password_file: Path | None = None
    oauth: OAuth | None = None
    ca_file: Path | None = None
    folder: str = "INBOX"
    poll: float = 60.0
    quota: Quota = Quota()
    login_advice: str = ""  # what the provider needs, said when it refuses a login
    aliases: tuple[str, ...] = ()  # the account's other addresses, lower case
    reporter: Reporter | None = None

    def owns(self, address: str) -> bool:
        """Whether mail to this lower-case address comes here, with or without a +name."""
        local, _, domain = account_name(address).rpartition("@")
        own = (account_name(each).rpartition("@") for each in (self.address.lower(), *self.aliases))
        return any(domain == at and (local == name or local.startswith(f"{name}+")) for name, _, at in own)


class Gateway(Struct, frozen=True):
    """A list or forum that stands between the game's address and its table."""

    kind: str
    list_id: str = ""
    address: str = ""  # where posts go; a forum without one is answered at each post's Reply-To
    domain: str = ""  # the forum's, which its mail comes from and is signed by
    topic: str = ""  # a number or a title; a profile with none takes every topic
    other_topics: tuple[str, ...] = ()
    markup: Markup = "text"
    min_length: int = 0
    max_length: int = 0
    echo: bool | None = None  # whether it mails our posts back to us, if the host has said
    # The profile of a forum that has no kind of its own.
    author_header: str = ""
    topic_header: str = ""
    private_subject: str = ""
    footer: str = ""

    @property
    def habits(self) -> Habits:
        return kinds()[self.kind]

    @property
    def topics(self) -> tuple[str, ...]:
        return (self.topic, *self.other_topics)


class Person(Struct, frozen=True):
    name: str
    email: str  # lower case
    forum: str = ""  # user name, lower case
    also: tuple[str, ...] = ()  # further addresses, lower case


class GameSettings(Struct, frozen=True):
    name: str
    mailbox: str
    title: str
    rules: str  # a registered rule system's name
    referee: Person
    players: tuple[Person, ...] = ()
    posts_per_hour: int = 60
    gateway: Gateway | None = None
    off_the_boards: Markup | None = None  # nothing is relayed, and results are written to be pasted
    timezone: str = "UTC"
    digest_hour: int = 8
    house: tuple[str, ...] = ()  # each as it would follow the verb of a [house …] tag
    templates: Path | None = None
    readers: tuple[Person, ...] = ()
    co_referees: tuple[Person, ...] = ()

    @property
    def addresses(self) -> list[str]:
        people = (self.referee, *self.co_referees, *self.players, *self.readers)
        return [address for person in people for address in (person.email, *person.also)]


class Settings(Struct, frozen=True):
    path: Path
    data_dir: Path
    mailboxes: dict[str, Mailbox]
    games: dict[str, GameSettings]

    def game_named(self, name: str) -> GameSettings:
        if name not in self.games:
            raise UsageError(f"{self.path} has no game {name!r}; its games are {', '.join(self.games)}.")
        return self.games[name]
