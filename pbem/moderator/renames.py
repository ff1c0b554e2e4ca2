"""A name changed in the config alone would start a blank game or mailbox, and strand the real one."""

from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from shlex import quote

from pbem.settings.schema import GameSettings, Mailbox, Settings
from pbem.store.data_dir import DataDir, stored_names
from pbem.store.disk import GAMES, MAILBOXES, Damaged
from pbem.store.model.game import GameState
from pbem.store.model.mail import OUTBOX
from pbem.store.model.mailbox import KnownGame, MailboxState
from pbem.store.store import Store


def account_of(mailbox: Mailbox) -> str:
    return f"{mailbox.address} {mailbox.username}".lower()


def known_game(settings: GameSettings, state: GameState) -> KnownGame:
    return KnownGame(sha256(b"identity " + state.secret).hexdigest()[:16], _own_title(settings))


def _own_title(game: GameSettings) -> str:
    return "" if game.title.lower() == game.name.lower() else game.title


def follow(state: MailboxState, now_known: dict[str, KnownGame]) -> None:
    """Mail that was kept for a game under its former name still finds it."""
    names = {known.identity: name for name, known in now_known.items()}
    moved = {
        old: names[known.identity]
        for old, known in state.games.items()
        if names.get(known.identity, old) != old
    }
    renamed = {old: moved.get(new, new) for old, new in state.renamed.items()} | moved
    state.renamed = {old: new for old, new in renamed.items() if old not in now_known}
    state.games = now_known


def unused_games(settings: Settings) -> list[str]:
    return [name for name in stored_names(settings.data_dir, GAMES) if name not in settings.games]


def faults(settings: Settings, data_dir: DataDir) -> list[str]:
    """Each says how to finish the renaming."""
    return [*_of_mailboxes(settings, data_dir), *_of_games(settings, data_dir)]


def _mailbox_states(data_dir: DataDir) -> dict[str, MailboxState]:
    states = {}
    for name in stored_names(data_dir.path, MAILBOXES):
        with suppress(Damaged):
            states[name] = data_dir.mailbox(name).state
    return states


def _move(old: Path, new: str) -> str:
    return f"mv -T {quote(str(old))} {quote(str(old.with_name(new + old.suffix)))}"


def _of_mailboxes(settings: Settings, data_dir: DataDir) -> Iterator[str]:
    stored = stored_names(data_dir.path, MAILBOXES)
    new = [each for name, each in settings.mailboxes.items() if name not in stored]
    for old, state in _mailbox_states(data_dir).items() if new else ():
        for mailbox in new:
            same = not state.account or set(state.account.split()) & set(account_of(mailbox).split())
            if same and old not in settings.mailboxes:
                yield _mailbox_fault(data_dir.path, old, mailbox.name)


def _mailbox_fault(data: Path, old: str, new: str) -> str:
    paths = (data / MAILBOXES / old, data / "tokens" / f"{old}.json", data / "requests" / old)
    moves = " && ".join(_move(path, new) for path in paths if path.exists())
    return (
        f"Mailbox {new} seems to be the one that was called {old}, and would skip its waiting posts. "
        f"Give it that name again, or stop pbem and run `{moves}`."
    )


def _of_games(settings: Settings, data_dir: DataDir) -> Iterator[str]:
    stored = stored_names(data_dir.path, GAMES)
    new = [each for name, each in settings.games.items() if name not in stored]
    last_start = _last_start(data_dir) if new else {}
    for old in unused_games(settings) if new else ():
        if old in last_start or not last_start:
            for game in new:
                if _looks_the_same(game, old, last_start.get(old), data_dir):
                    yield (
                        f"Game {game.name} seems to be the one that was called {old}, and would start blank. "
                        f"If it is, stop pbem and run `{_move(data_dir.path / GAMES / old, game.name)}`. "
                        f"If it is a new game, keep [games.{old}] in the config beside it for one start."
                    )


def _last_start(data_dir: DataDir) -> dict[str, KnownGame]:
    return {name: game for state in _mailbox_states(data_dir).values() for name, game in state.games.items()}


def _looks_the_same(new: GameSettings, old: str, known: KnownGame | None, data_dir: DataDir) -> bool:
    """A title of its own marks a successor, unless the old game was in the middle of something."""
    try:
        store = data_dir.game(old, new.rules)
    except Damaged:
        return False
    game, title = store.state.game, known.title if known else _own_title(new)
    if store.new or game.rules != new.rules or _has_ended(store):
        return False
    if title and title == _own_title(new):
        return True
    return new.referee.email in game.referee.addresses and (title == _own_title(new) or _is_busy(store))


def _is_busy(store: Store[GameState]) -> bool:
    return store.count(OUTBOX) > 0 or any(scene.deadline for scene in store.state.game.scenes.values())


def _has_ended(store: Store[GameState]) -> bool:
    return bool((pause := store.state.game.pause) and pause.ended)
