"""Mail out, over one reused connection."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from aiosmtplib import SMTP, SMTPDataError, SMTPException, SMTPResponse, SMTPServerDisconnected
from msgspec.structs import replace

from pbem.errors import UsageError
from pbem.settings.schema import Mailbox
from pbem.transport import credentials, faults, quota, tls
from pbem.transport.refusals import Refusal, clears_account, concerns_account, envelope_address, refusal

__all__ = ["Refusal", "Submission"]

TIMEOUT = 60.0
DATA_TIMEOUTS = 5  # giving up early on a mail's acceptance sends it twice (RFC 5321 §4.5.3.2.6)
OWN_NAME = "[127.0.0.1]"  # needs no look-up, and tells no recipient the host's name

_WITNESSES = 2
_CLOSING = 421  # RFC 5321 §3.8
_GO_ON = 354
_PIECE = 1 << 20
_TROUBLE = (SMTPException, OSError)
# Refusals of our own are bare status codes (RFC 3463), which the phrase `undelivered` puts in words.
_NO_ADDRESS = Refusal(553, "5.1.3", permanent=True, particular=True)
_NOT_ASCII = Refusal(553, "5.6.7", permanent=True, particular=True)
_TOO_MANY = Refusal(452, "4.5.3", permanent=False, particular=True)


class Submission:
    def __init__(self, mailbox: Mailbox, timeout: float | None = None) -> None:
        self._mailbox = mailbox
        self._timeout = timeout or TIMEOUT
        self._lock = asyncio.Lock()
        self._sender = envelope_address(mailbox.address)
        self._client = SMTP()
        self.awaits_answer = False  # to a mail that the server may have taken

    async def connect(self) -> None:
        async with self._lock:
            await self._connect()

    async def send(
        self, recipients: Sequence[str], raw: bytes, others: Sequence[str] = ()
    ) -> dict[str, Refusal]:
        """Gives the recipients that were refused. After a Fault, send to all of them again.

        If all are refused, the server is asked whether it would take one of `others`, who get nothing.
        """
        async with self._lock:
            try:
                return await self._send(list(dict.fromkeys(recipients)), raw, others)
            except BaseException as error:
                self._disconnect()
                if isinstance(error, _TROUBLE):
                    raise faults.dropped(self._mailbox, "smtp", error) from None
                raise

    async def close(self) -> None:
        if self._client.is_connected and not self._lock.locked():
            with suppress(*_TROUBLE):
                await self._client.execute_command(b"QUIT", timeout=1)
        self._disconnect()

    async def _send(self, recipients: list[str], raw: bytes, others: Sequence[str]) -> dict[str, Refusal]:
        paths = {recipient: envelope_address(recipient) for recipient in recipients}
        utf8 = await self._begin(any(path and not path.isascii() for path in paths.values()))
        refused = await self._name_recipients(paths, utf8)
        if accepted := [recipient for recipient in recipients if recipient not in refused]:
            if not (answer := await self._hand_over(raw)):
                return self._in_light_of(accepted, refused)
            refused |= dict.fromkeys(accepted, answer)
        try:
            if not accepted:
                refused = await self._compare(refused, others)
            await self._client.rset()
        except _TROUBLE:
            self._disconnect()
        return refused

    async def _hand_over(self, raw: bytes) -> Refusal | None:
        self.awaits_answer = True
        try:
            if len(raw) > _PIECE:
                await self._stream(raw)
            else:
                await self._client.data(raw, timeout=self._timeout * DATA_TIMEOUTS)
        except SMTPDataError as error:
            return self._judge(error.code, error.message)
        finally:
            self.awaits_answer = False
        return None

    async def _stream(self, raw: bytes) -> None:
        """The library's `data` takes five times a mail's size to mend line ends, and ours need no mending."""
        client, transport = self._client, self._client.transport
        if (answer := await client.execute_command(b"DATA")).code != _GO_ON:
            raise SMTPDataError(answer.code, answer.message)
        text = raw.replace(b"\n.", b"\n..")  # RFC 5321 §4.5.2
        for at in range(0, len(text), _PIECE):
            if not isinstance(transport, asyncio.WriteTransport) or not client.is_connected:
                raise SMTPServerDisconnected("Connection lost")
            transport.write(text[at : at + _PIECE])
            async with asyncio.timeout(self._timeout):
                while client.is_connected and transport.get_write_buffer_size():
                    await asyncio.sleep(0.002)
        if (answer := await client.execute_command(b".", timeout=self._timeout * DATA_TIMEOUTS)).code != 250:
            raise SMTPDataError(answer.code, answer.message)

    def _in_light_of(self, accepted: Sequence[str], refused: dict[str, Refusal]) -> dict[str, Refusal]:
        own = self._mailbox.address
        return {
            each: replace(answer, particular=answer.particular or clears_account(own, accepted, [each]))
            for each, answer in refused.items()
        }

    async def _compare(self, refused: dict[str, Refusal], others: Sequence[str]) -> dict[str, Refusal]:
        doubted = [each for each, answer in refused.items() if not answer.particular]
        telling = [
            each
            for each in others
            if doubted and each not in refused and clears_account(self._mailbox.address, [each], doubted)
        ]
        for other in telling[:_WITNESSES]:
            if await self._takes(other):
                return self._in_light_of([other], refused) if await self._still_refuses(doubted) else refused
        return refused

    async def _still_refuses(self, recipients: list[str]) -> bool:
        """If not, the account was barred until a moment ago."""
        return not any([await self._takes(each) for each in recipients])

    async def _takes(self, address: str) -> bool:
        path = envelope_address(address)
        return path is not None and (await self._name(path)).code // 100 == 2

    async def _name(self, path: bytes) -> SMTPResponse:
        return await self._client.execute_command(b"RCPT TO:" + path)

    async def _name_recipients(self, paths: dict[str, bytes | None], utf8: bool) -> dict[str, Refusal]:
        """Gives those that are refused."""
        allowed = quota.allowed_recipients(self._mailbox.quota, len(paths))
        refused = {}
        for recipient, path in paths.items():
            if path is None:
                refused[recipient] = _NO_ADDRESS
            elif not (utf8 or path.isascii()):
                refused[recipient] = _NOT_ASCII
            elif not allowed:
                refused[recipient] = _TOO_MANY
            elif (answer := await self._name(path)).code // 100 == 2:
                allowed -= 1
            else:
                refused[recipient] = self._judge(answer.code, answer.message)
        return refused

    async def _begin(self, utf8: bool) -> bool:
        """Opens a mail, and says whether its addresses may be UTF-8 (RFC 6531)."""
        if self._sender is None:
            raise UsageError(f"Mailbox {self._mailbox.name} needs a mail address as its `address`.")
        utf8 = utf8 or not self._sender.isascii()
        command = b"MAIL FROM:" + self._sender

        async def ask() -> SMTPResponse:
            option = b" SMTPUTF8" if utf8 and self._client.supports_extension("smtputf8") else b""
            return await self._client.execute_command(command + option)

        answer = None
        if self._client.is_connected:
            with suppress(*_TROUBLE):
                answer = await ask()
        if answer is None or answer.code != 250:
            # An old connection may be dead, used up, or past the life of its token. Nothing has gone yet.
            await self._connect()
            if (answer := await ask()).code != 250:
                raise faults.takes_no_mail(self._mailbox, str(refusal(answer.code, answer.message)))
        return utf8 and self._client.supports_extension("smtputf8")

    async def _connect(self) -> None:
        mailbox = self._mailbox
        self._disconnect()
        secret = await asyncio.to_thread(credentials.secret, mailbox)
        self._client = client = SMTP(
            hostname=mailbox.smtp.host,
            port=mailbox.smtp.port,
            use_tls=not mailbox.smtp.starttls,
            start_tls=False,
            tls_context=tls.context(mailbox.ca_file),
            timeout=self._timeout,
            local_hostname=OWN_NAME,
        )
        try:
            await client.connect()
            await client.ehlo()
            if mailbox.smtp.starttls:
                if not client.supports_extension("starttls"):
                    raise faults.no_starttls(mailbox, "smtp")
                await client.starttls()
                await client.ehlo()
            if (answer := await self._log_in(secret)) and mailbox.oauth:
                secret = await asyncio.to_thread(credentials.secret, mailbox, secret)
                answer = await self._log_in(secret)
            if answer:
                raise faults.refused_login(mailbox, "smtp", answer, secret)
        except BaseException as error:
            self._disconnect()  # or the next mail would go over a connection without TLS or login
            if isinstance(error, (*_TROUBLE, UnicodeError)):
                raise faults.unreachable(mailbox, "smtp", error) from None
            raise

    async def _log_in(self, secret: str) -> str:
        """Gives the server's refusal, if any."""
        log_in = self._client.auth_xoauth2 if self._mailbox.oauth else self._client.login
        try:
            await log_in(self._mailbox.username, secret)
        except OSError:
            raise
        except SMTPException as error:
            return f"{getattr(error, 'code', '')} {error.message}"
        return ""

    def _judge(self, code: int, text: str) -> Refusal:
        refused = refusal(code, text)
        if code == _CLOSING:
            raise faults.Dropped(faults.takes_no_mail(self._mailbox, str(refused)))
        if concerns_account(refused):
            raise faults.takes_no_mail(self._mailbox, str(refused))
        return refused

    def _disconnect(self) -> None:
        if isinstance(transport := self._client.transport, asyncio.WriteTransport):
            transport.abort()  # an orderly end of TLS would wait for a server that hangs
        self._client.close()
