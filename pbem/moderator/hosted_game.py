"""One game with its settings, its store, its rule system and its templates."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache
from math import inf

from msgspec import structs

from pbem.errors import Fault
from pbem.game.rulings.desk import cause_in_words
from pbem.game.seeds import derived_dice
from pbem.game.update import Context, DiceSource, Forum, Update
from pbem.mail.message import Origin
from pbem.render.renderer import About, Renderer
from pbem.settings.schema import GameSettings, Gateway, Mailbox
from pbem.store.data_dir import DataDir
from pbem.store.model.game import Game, GameState
from pbem.store.model.mail import Handled, SentMail
from pbem.store.model.people import Person
from pbem.store.model.troubles import Cause
from pbem.systems import system_named
from pbem.systems.reading import vocabulary_of

log = logging.getLogger("pbem")


class HostedGame:
    def __init__(
        self, settings: GameSettings, mailbox: Mailbox, data_dir: DataDir, dice: DiceSource = derived_dice
    ) -> None:
        self.settings, self.mailbox, self.name = settings, mailbox, settings.name
        self.store = data_dir.game(settings.name, settings.rules)
        self.system = system_named(settings.rules)
        self.context = Context(
            self.system, vocabulary_of(settings.rules), self.store, dice, _forum(settings.gateway)
        )
        self.restored_at = max(data_dir.restored_at, data_dir.restore_of(settings.name).at)
        self.unread_since = inf  # when the oldest mail came that waits for DNS

    @property
    def state(self) -> GameState:
        return self.store.state

    @property
    def game(self) -> Game:
        return self.store.state.game

    @property
    def gateway(self) -> Gateway | None:
        """With the topics that the referee has added."""
        gateway, added = self.settings.gateway, self.game.topics.added
        if not (gateway and added):
            return gateway
        return structs.replace(gateway, other_topics=(*gateway.other_topics, *added))

    @cached_property
    def renderer(self) -> Renderer:
        settings, gateway = self.settings, self.settings.gateway
        place = (gateway.domain or gateway.address) if gateway else ""
        about = About(
            self.name,
            settings.title,
            settings.rules,
            self.mailbox.address,
            settings.timezone,
            place,
            forum=bool(self.context.forum),
            off_the_boards=bool(settings.off_the_boards),
        )
        return Renderer(about, settings.templates)

    def update(self, now: float, arrived: float | None = None) -> Update:
        return Update(self.game, self.context, now, arrived)

    def author(self, address: str, origin: Origin | None = None) -> Person | None:
        """Whom a mail claims to be from. One who has left is still known."""
        return (
            self.game.person_on_forum(origin.forum)
            if origin and origin.forum
            else self.game.person_at(address)
        )

    def owner_of_variant(self, address: str) -> Person | None:
        """The member whose address this is but for a +word, or for the spellings that Gmail allows."""
        plain = _plain(address)
        owners = [each for each in self.game.people.values() if plain in map(_plain, each.addresses)]
        return next((each for each in self.game.members if each in owners), None) if owners else None

    def was_handled(self, cause: str) -> bool:
        return self.store.find(f"handled {cause}", Handled) is not None

    def sent(self, token: str) -> SentMail | None:
        return self.store.find(f"sent {token}", SentMail)

    def first_time(self, cause: str) -> bool:
        """True only at the first call for this cause."""
        if self.was_handled(cause):
            return False
        self.store.add(Handled(cause))
        return True

    @contextmanager
    def attempt(self, to: str) -> Iterator[None]:
        """A transaction that the daemon can do without, so that one game's trouble does not stop the rest."""
        try:
            with self.store.transaction():
                yield
        except Fault:  # the store's
            raise
        except Exception:
            log.exception("%s: a bug in pbem left the game unable to %s", self.name, to)


@lru_cache(maxsize=8192)  # a stranger's mail is compared with everyone in every game
def _plain(address: str) -> tuple[str, str]:
    local, _, domain = address.rpartition("@")
    local = local.partition("+")[0]
    return (
        (local.replace(".", ""), "gmail.com")
        if domain in ("gmail.com", "googlemail.com")
        else (local, domain)
    )


def _forum(gateway: Gateway | None) -> Forum | None:
    if not gateway or not gateway.habits.forum:
        return None
    return Forum(tuple(filter(None, gateway.topics)), gateway.habits.topic_named)


def mailbox_renderer(address: str) -> Renderer:
    """For what belongs to no one game."""
    return Renderer(About("pbem", "pbem", "", address))


def cause_in_plain_words(cause: Cause) -> str:
    """For the host, in the built-in wording."""
    return mailbox_renderer("").line(cause_in_words(cause))
