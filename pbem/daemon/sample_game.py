"""A short game, played in a temporary folder, for samples of what templates are given."""

import itertools
import tempfile
from email.message import EmailMessage
from pathlib import Path

from msgspec import structs

from pbem.game.views.players import Remark, View
from pbem.moderator import timers
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.mailbox import HostedMailbox
from pbem.render.renderer import About, Renderer
from pbem.settings.schema import GameSettings, Person, Settings
from pbem.store.data_dir import DataDir
from pbem.store.model.mail import SentMail
from pbem.store.model.seeds import Seeds
from pbem.store.model.story import Section
from pbem.transport.arrival import Arrival

_REFEREE, _PLAYERS = "Rhea", ("Ann", "Bob")
_START, _DAY = 1_800_000_000.0, 86400

_UNDER_ANY_RULES = (
    ("Ann", "I look round. [roll 4d6kh3+1 luck] [roll 2d6]"),
    ("Bob", "[roll 2d0]"),
    ("Bob", "[ask Do my papers help?]"),
    ("Ann", "[private][roll d20 a quiet look][/private]"),
    ("Rhea", "[roll 2d6, as Voss] [roll 2d6, secret] [undo 1]"),
    ("Rhea", "[initiative 2d6, Guard] [initiative off]"),
    ("Rhea", "[meter Doom, size 9, negative, hidden, +1 per round]"),
    ("Ann", "[status] [help] [help tasks] [history]"),
    ("Eve", "Hello."),
    ("Rhea", "[status] [help] [help tasks]"),
)


class _Recorder(Renderer):
    def __init__(self, about: About) -> None:
        super().__init__(about)
        self.views: list[View] = []

    def sections(self, view: View) -> list[Section]:
        self.views.append(view)
        return super().sections(view)

    def line(self, remark: Remark) -> str:
        self.views.append(remark)
        return super().line(remark)


def _person(name: str) -> Person:
    return Person(name, f"{name.lower()}@example.org")


def sample_views(settings: Settings, game: GameSettings) -> list[View]:
    """Under the game's rules, but with people and dice of its own."""
    players = tuple(map(_person, _PLAYERS))
    game = GameSettings(game.name, game.mailbox, game.title, game.rules, _person(_REFEREE), players)
    address, now, numbers = settings.mailboxes[game.mailbox].address, _START, itertools.count()
    with tempfile.TemporaryDirectory() as empty, DataDir(Path(empty)) as data_dir:
        settings = structs.replace(settings, data_dir=Path(empty), games={game.name: game})
        mailbox = HostedMailbox(
            settings, settings.mailboxes[game.mailbox], data_dir, lambda _: None, lambda: now
        )
        (hosted,) = mailbox.games
        hosted.game.seeds = Seeds(b"public", b"hidden")
        hosted.renderer = recorder = _Recorder(hosted.renderer.about)
        key = _referees_key(hosted, now)

        def post(author: str, text: str) -> None:
            mail = EmailMessage()
            mail["From"], mail["To"], mail["Subject"] = _person(author).email, address, "The wreck"
            mail["Message-ID"] = f"<{next(numbers)}@example.org>"
            if author == _REFEREE:
                mail["In-Reply-To"] = f"<{key}@example.org>"
            mail.set_content(text)
            mailbox.receive(Arrival(0, now, 0, mail.as_bytes(), False))

        mailbox.sweep(now)
        for author, text in (*hosted.system.sample_posts, *_UNDER_ANY_RULES):
            now += 900
            post(author, text)
        for _ in range(4):
            now += _DAY
            mailbox.sweep(now)
        post(_REFEREE, "[end scene]")
        hosted.settings = structs.replace(game, off_the_boards="bbcode")
        post("Ann", "[roll 3d6 for the boards]")
    return recorder.views


def _referees_key(hosted: HostedGame, now: float) -> str:
    """Welcomes everyone, and gives the reply key of the referee's welcome."""
    with hosted.store.transaction():
        timers.welcome(hosted, now)
    sent = (each for each in hosted.store.written if isinstance(each, SentMail))
    return next(each.token for each in sent if each.to == hosted.game.referee.id)
