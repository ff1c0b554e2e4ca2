"""Sending a mailbox's outbox: at least once, and never before it is committed."""

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import aclosing, nullcontext, suppress
from itertools import takewhile
from math import inf

from msgspec import structs

from pbem.daemon.refused_mail import Key, RefusedMail, key_of
from pbem.daemon.trouble import note
from pbem.errors import Fault
from pbem.moderator import alerts, outbox
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.mailbox import HostedMailbox
from pbem.moderator.outbox import Waiting
from pbem.moderator.refused_files import as_sent, fall_back, words_alone
from pbem.store.disk import Damaged
from pbem.store.model.mail import OutgoingMail, unpack
from pbem.transport import faults, quota
from pbem.transport.courier import Courier
from pbem.transport.smtp import Refusal, Submission

_COMMIT_SECONDS = 0.2  # a crash repeats at most the mail sent in this time
_BACKLOG_COMMIT_SECONDS = 0.5  # the reader commits sooner than this anyway, unless it is held up
_FIRST_WAIT, _LONGEST_WAIT = 2.0, 600.0
_ALERT_SECONDS = 60.0  # between looks at whether a fault has lasted
_SMALL = 100_000  # bytes, compressed

log = logging.getLogger("pbem")


async def _sleep(until: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(None if seconds == inf else seconds):
            await until.wait()


def _for_words_alone(mail: OutgoingMail, refusals: dict[str, Refusal]) -> list[str]:
    has_files = mail.carried and mail.carried.bare
    return [each for each, refusal in refusals.items() if refusal.permanent and has_files]


def _others(hosted: HostedGame | None) -> list[str]:
    return [person.address for person in hosted.game.members] if hosted else []


class _Line(OrderedDict[Key, Waiting]):
    """The mails that are about to be tried, each as it stood after its last try."""

    def put_first(self, mails: Sequence[Waiting]) -> None:
        for each in reversed(mails):
            self[key_of(each)] = each
            self.move_to_end(key_of(each), last=False)


class OutboxSender:
    def __init__(
        self, mailbox: HostedMailbox, large: asyncio.Lock, courier: Courier, has_backlog: Callable[[], bool]
    ) -> None:
        self._mailbox, self._large = mailbox, large
        self._courier, self._has_backlog = courier, has_backlog
        self._submission = Submission(mailbox.settings)
        self._refused = RefusedMail(mailbox.settings.address)
        self._woken = asyncio.Event()
        self._committed = time.monotonic()
        self._held_until = 0.0
        self._stop = asyncio.Event()

    @property
    def awaits_answer(self) -> bool:
        return self._submission.awaits_answer or self._courier.is_sending

    def wake(self) -> None:
        self._woken.set()

    def after_commit(self) -> None:
        """The reader's commit has noted what was sent, too, and may have added mail."""
        self._committed = time.monotonic()
        self.wake()

    def stop(self) -> None:
        """After the mail that is being sent, if any."""
        self._stop.set()
        self._courier.stop()
        self.wake()

    async def serve(self) -> None:
        mailbox, wait = self._mailbox, _FIRST_WAIT
        try_all = "smtp" in mailbox.store.state.faults  # the host may have mended it
        while not self._stop.is_set():
            self._woken.clear()
            try:
                if try_all or mailbox.clock_went_back:
                    try_all = mailbox.clock_went_back = False
                    await self._send_all()
                pause = await self._send_due(mailbox.now)
                await self.send_alerts()
                wait = _FIRST_WAIT
                await _sleep(self._woken, self._rest(pause))
            except Exception as error:
                note(mailbox, "smtp", error)
                with suppress(Exception):  # that one is reported
                    await self.send_alerts()
                # New mail may cut a long wait short, but must not have us hammer the server.
                await _sleep(self._stop, _FIRST_WAIT)
                await _sleep(self._woken, wait - _FIRST_WAIT)
                wait = min(2 * wait, _LONGEST_WAIT)

    def _rest(self, pause: float) -> float:
        if (due := outbox.next_due(self._mailbox)) is None:
            self._clear_fault()
        pause = pause or (inf if due is None else due - self._mailbox.now())
        return min(pause, _ALERT_SECONDS) if self._mailbox.store.state.faults else pause

    async def serve_once(self, reading: "asyncio.Future[float]") -> None:
        """Try each waiting mail once, and what `reading` adds to them until it is done."""
        reading.add_done_callback(lambda _: self.wake())
        began = self._mailbox.now()
        if await self._send_all():
            return
        while not self._stop.is_set():
            self._woken.clear()
            done = reading.done()
            # What this run writes is due at once, and what it has put off is not due by its start.
            if await self._send_due(lambda: began):
                return
            if done:
                self._end_once()
                return
            await self._woken.wait()

    def _end_once(self) -> None:
        if self._refused:
            raise Fault(self._mailbox.store.state.faults["smtp"].text)
        self._clear_fault()

    async def send_alerts(self) -> None:
        """They go past the outbox, since the fault may be the store's, and are no use once it is over."""
        for alert in alerts.due(self._mailbox):
            if self._stop.is_set() or self._quota_pause(1):
                return
            alerts.tried(self._mailbox, alert)
            await self._send(self._refused.ahead_of_new_mail())
            if not await self._submit([alert.to], alert.mail):
                alerts.sent(self._mailbox, alert)
                await self._send(self._refused.after_acceptance([alert.to], True, self._mailbox.now()))
                self._commit()

    async def close(self) -> None:
        await self._submission.close()
        await self._courier.dismiss()

    def _clear_fault(self) -> None:
        if "smtp" in self._mailbox.store.state.faults:
            self._mailbox.note_fault("smtp", None)
            self._commit()

    async def _send_all(self) -> float:
        """Whether it is due or not. Mail on which the server hung up goes last."""
        mails = sorted(outbox.due(self._mailbox, inf), key=lambda each: each[1].breaks_off)
        if mails:
            outbox.prove_disk_space(self._mailbox, *mails[0])
        return await self._send(mails)

    async def _send_due(self, by: Callable[[], float]) -> float:
        while not self._stop.is_set() and (mails := list(outbox.due(self._mailbox, by()))):
            if pause := await self._send(await self._left_by_courier(mails)):
                return pause
        if not self._has_backlog():
            await self._courier.dismiss()
        return 0

    async def _left_by_courier(self, mails: list[Waiting]) -> list[Waiting]:
        """It is given the plain mails at the head of the line, unless a refusal has yet to be explained."""
        if self._refused or not (plain := list(takewhile(self._is_plain, mails))):
            return mails
        if self._has_backlog():
            await self._courier.start()
        if not self._courier.is_there or self._stop.is_set():
            return mails
        await self._submission.close()  # its buffers are not needed meanwhile
        return mails[await self._send_by_courier(plain) :]

    def _is_plain(self, waiting: Waiting) -> bool:
        mail = waiting[1]
        simple = not (mail.attempts or mail.carried) and len(mail.mail) < _SMALL
        return simple and self._courier.can_reach(mail.recipients)

    async def _send_by_courier(self, mails: list[Waiting]) -> int:
        """Gives how many went."""
        mailbox, went = self._mailbox, 0
        try:
            async with aclosing(self._courier.send(self._unpacked(mails))) as sending:
                async for _ in sending:
                    outbox.attempted(mailbox, *mails[went], {})
                    mailbox.store.state.sent_last = key_of(mails[went])[0]
                    mailbox.note_fault("smtp", None)
                    went += 1
                    self._commit_in_time()
        finally:
            if not self._has_backlog():  # or else the reader is about to commit
                self._commit()
        return went

    def _unpacked(self, mails: list[Waiting]) -> Iterator[tuple[Sequence[str], bytes]]:
        """As far as one of a game that is stopped, or damaged: those before it must be noted first."""
        with suppress(Damaged):
            for hosted, mail in takewhile(self._is_running, mails):
                yield mail.recipients, as_sent(hosted, mail)

    def _is_running(self, waiting: Waiting) -> bool:
        return key_of(waiting)[0] not in self._mailbox.stopped

    async def _send(self, mails: Iterable[Waiting]) -> float:
        """Gives the seconds to wait, if the provider's quota stopped it."""
        if not (line := _Line((key_of(each), each) for each in mails)):
            return 0
        try:
            while line and not self._stop.is_set():
                if next(iter(line)) not in self._refused:
                    line.put_first(self._refused.ahead_of_new_mail())
                _, waiting = line.popitem(last=False)
                if pause := self._quota_pause(len(waiting[1].recipients)):
                    return pause
                line.put_first(await self._attempt(waiting))
                self._commit_in_time()
        finally:
            self._commit()
        return 0

    async def _attempt(self, waiting: Waiting) -> list[Waiting]:
        """Gives the refused mails that are now worth another try."""
        mailbox, (hosted, mail), key = self._mailbox, waiting, key_of(waiting)
        if (refusals := await self._unless_stopped(waiting)) is None:
            self._refused.settled(key)
            return []
        accepted = [each for each in mail.recipients if each not in refusals]
        again = self._refused.after_acceptance(accepted, not mail.attempts, mailbox.now()) if accepted else []
        words_tried = bool(_for_words_alone(mail, refusals))
        if in_doubt := outbox.attempted(mailbox, hosted, mail, refusals, len(self._refused), words_tried):
            self._refused.refused((hosted, in_doubt))
            said = str(refusals[in_doubt.recipients[0]])
            mailbox.note_fault("smtp", faults.takes_no_mail(mailbox.settings, said))
        else:
            self._refused.settled(key)
            if not self._refused:
                mailbox.note_fault("smtp", None)
        return [each for each in again if key_of(each) != key]

    async def _unless_stopped(self, waiting: Waiting) -> dict[str, Refusal] | None:
        """Unpacking a mail may find its game damaged."""
        with self._mailbox.stopping_damaged_games():
            if self._is_running(waiting):
                return await self._refusals(waiting)
        return None

    async def _refusals(self, waiting: Waiting) -> dict[str, Refusal]:
        (hosted, mail), singled_out = waiting, self._refused.is_singled_out(key_of(waiting))
        try:
            refusals = await self._offer(hosted, mail)
        except faults.Dropped:
            self._refused.settled(key_of(waiting))
            outbox.broke_off(self._mailbox, hosted, mail)
            raise
        self._mailbox.store.state.sent_last = key_of(waiting)[0]
        if singled_out:
            return {each: structs.replace(refusal, particular=True) for each, refusal in refusals.items()}
        return refusals

    async def _offer(self, hosted: HostedGame | None, mail: OutgoingMail) -> dict[str, Refusal]:
        others = _others(hosted)
        async with self._large if mail.carried else nullcontext():
            refusals = await self._submit(mail.recipients, as_sent(hosted, mail), others)
        if hosted and (lacking := _for_words_alone(mail, refusals)):
            return await self._without_files(hosted, mail, refusals, lacking, others)
        return refusals

    async def _without_files(
        self,
        hosted: HostedGame,
        mail: OutgoingMail,
        refusals: dict[str, Refusal],
        lacking: list[str],
        others: Sequence[str],
    ) -> dict[str, Refusal]:
        """If the words alone are refused too, the files were not the cause, and the mail waits with them."""
        bare = words_alone(mail, lacking, str(refusals[lacking[0]]))
        again = await self._submit(lacking, unpack(bare.mail), others)
        fall_back(hosted, bare, again, self._mailbox.now())
        return {each: refusal for each, refusal in refusals.items() if each not in lacking} | again

    async def _submit(
        self, recipients: Sequence[str], raw: bytes, others: Sequence[str] = ()
    ) -> dict[str, Refusal]:
        mailbox, refusals = self._mailbox, await self._submission.send(recipients, raw, others)
        if accepted := len(set(recipients)) - len(refusals):
            state = mailbox.store.state
            state.quota_used = quota.spend(mailbox.settings.quota, state.quota_used, mailbox.now(), accepted)
        return refusals

    def _quota_pause(self, recipients: int) -> float:
        mailbox, now = self._mailbox, self._mailbox.now()
        pause = quota.delay(mailbox.settings.quota, mailbox.store.state.quota_used, now, recipients)
        if pause and now > self._held_until:
            log.info("%s: mail waits %.0f s, to keep under the quota", mailbox.settings.name, pause)
            self._held_until = now + pause
        return pause

    def _commit_in_time(self) -> None:
        seconds = _BACKLOG_COMMIT_SECONDS if self._has_backlog() else _COMMIT_SECONDS
        if time.monotonic() - self._committed > seconds:
            self._commit()

    def _commit(self) -> None:
        self._mailbox.commit()
        self._committed = time.monotonic()
