"""The daemon's process: its start, its signals and its reloads."""

import asyncio
import logging
import signal
import time
from collections.abc import Callable
from contextlib import suppress

from pbem.daemon import systemd
from pbem.daemon.service import Daemon
from pbem.errors import Fault, UsageError
from pbem.moderator import configuring, renames
from pbem.moderator.hosted_game import HostedGame
from pbem.render.templates import templates
from pbem.render.worker import WORKER
from pbem.settings.load import load_settings
from pbem.settings.schema import Settings
from pbem.store.data_dir import DataDir
from pbem.store.disk import Damaged, Progress
from pbem.transport import credentials, tls

log = logging.getLogger("pbem")


class _Stopped(BaseException):
    """Out of work that does not yield to the event loop. The store takes this as it would a crash."""


def vet(settings: Settings) -> None:
    """What would never work is refused at the start, not logged for ever."""
    for game in settings.games.values():
        configuring.house_rules(game)
    for mailbox in (settings.mailboxes[name] for name in {game.mailbox for game in settings.games.values()}):
        tls.context(mailbox.ca_file)
        if not mailbox.oauth:
            credentials.password(mailbox)


def _refuse_renames(settings: Settings, data_dir: DataDir) -> None:
    if found := renames.faults(settings, data_dir):
        raise UsageError(" ".join(found))


class Process:
    def __init__(self, settings: Settings, progress: Progress) -> None:
        vet(settings)
        self._settings, self._show = settings, progress
        self._stopping = False

    def once(self) -> None:
        with suppress(_Stopped, asyncio.CancelledError):
            asyncio.run(self._once())

    def serve(self) -> None:
        with suppress(_Stopped):
            asyncio.run(self._serve())
        log.info("Stopped")

    async def _once(self) -> None:
        if work := asyncio.current_task():
            self._on_stop(work.cancel)
        with DataDir(self._settings.data_dir, write=True, progress=self._progress) as data_dir:
            _refuse_renames(self._settings, data_dir)
            await Daemon(self._settings, data_dir).once()

    async def _serve(self) -> None:
        stop, reload = asyncio.Event(), asyncio.Event()
        self._on_stop(stop.set)
        asyncio.get_running_loop().add_signal_handler(signal.SIGHUP, self._reload, reload)
        while not self._stopping:
            reload.clear()
            settings = self._settings
            with DataDir(settings.data_dir, write=True, progress=self._progress) as data_dir:
                _refuse_renames(settings, data_dir)
                daemon = Daemon(settings, data_dir)
                for rules in {game.rules for game in settings.games.values()}:
                    templates(None).load_the_usual(rules)  # so that the first post need not wait
                log.info("Running: games %d, mailboxes %d", len(settings.games), len(daemon.services))
                await daemon.serve(stop, reload)
            WORKER.close()

    def _on_stop(self, then: Callable[[], object]) -> None:
        def stop(*_: object) -> None:
            self._stopping = True
            systemd.notify("STOPPING=1")

        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, then)
            # The loop still hears of it by its wake-up socket; this is heard while the loop is held up too.
            signal.signal(number, stop)

    def _progress(self, label: str, done: int, total: int) -> None:
        """Rebuilding an index holds up the event loop, but is no hang."""
        if self._stopping and done < total:
            raise _Stopped
        status = f"{label}: {100 * done // total}%" if done < total else ""
        systemd.notify(f"WATCHDOG=1\nEXTEND_TIMEOUT_USEC=60000000\nSTATUS={status}")
        self._show(label, done, total)

    def _reload(self, reload: asyncio.Event) -> None:
        try:
            self._settings = self._changed_settings()
        except Fault as fault:
            log.error("The config was not reloaded: %s", fault)
        else:
            systemd.notify(f"RELOADING=1\nMONOTONIC_USEC={time.monotonic_ns() // 1000}")
            reload.set()

    def _changed_settings(self) -> Settings:
        settings = load_settings(self._settings.path)
        if settings.data_dir != self._settings.data_dir:
            raise UsageError("A new data_dir needs a restart.")
        tls.context.cache_clear()
        vet(settings)
        with DataDir(settings.data_dir, progress=self._progress) as data_dir:
            _refuse_renames(settings, data_dir)
            for game in settings.games.values():
                with suppress(Damaged):  # it stops that game alone
                    configuring.configure(HostedGame(game, settings.mailboxes[game.mailbox], data_dir))
        return settings
