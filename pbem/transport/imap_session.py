"""One logged-in IMAP connection, with its folder open read-only so that no flag changes.

IMAPClient does not pass on the notices that come during a search or fetch. So the folder is opened anew
to learn of new mail, which also empties imaplib's store of those notices.
"""

import logging
import socket
import ssl
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientAbortError, IMAPClientError, LoginError
from msgspec import Struct

from pbem import limits
from pbem.settings.schema import Mailbox
from pbem.transport import credentials, faults, tls
from pbem.transport.arrival import Arrival
from pbem.transport.interrupter import Interrupter
from pbem.transport.junk_folder import Listed, among

# imaplib and IMAPClient's parser raise ValueError on an answer that makes no sense.
TROUBLE = (OSError, IMAPClientError, ValueError)
UIDS_PER_FETCH = 500
UIDS_PER_SEARCH = 50_000  # imaplib takes no line over a megabyte
RELISTING = 600.0  # seconds, while there is a Junk folder
SHORT_IDLE = 1.0  # seconds

logging.getLogger("imapclient").setLevel(logging.WARNING)  # its debug log holds whole mails


class IdleOutOfStep(IMAPClientError):  # type: ignore[misc]
    """A notice came ahead of IDLE's go-ahead. That is allowed, but IMAPClient cannot go on after it."""


class _TlsSocket(ssl.SSLSocket):
    """A notice sent along with IDLE's go-ahead would lie in imaplib's buffer, where no wait can see it."""

    byte_by_byte = False

    def read(self, len: int = 1024, buffer: Any = None) -> bytes:
        return super().read(1 if self.byte_by_byte else len, buffer)


class Folder(Struct, frozen=True):
    validity: int = 0
    count: int = 0
    last_uid: int = 0  # no later mail has this UID or a lower one; 0 if the server does not tell


class Session:
    """Between two calls, IDLE is off. `news` is true once mail may have come since `sizes`."""

    def __init__(self, mailbox: Mailbox, timeout: float, interrupter: Interrupter) -> None:
        self._mailbox, self._interrupter = mailbox, interrupter
        self._context = tls.context(mailbox.ca_file)
        self._context.sslsocket_class = _TlsSocket
        server = mailbox.imap
        self._client = interrupter.connect(
            lambda: IMAPClient(
                server.host, server.port, ssl=not server.starttls, ssl_context=self._context, timeout=timeout
            ),
            _shut,
        )
        self._client.normalise_times = False
        self.folder, self.folder_name = Folder(), mailbox.folder
        self._selected = ""
        self._junk: tuple[float, str] = (
            float("-inf"),
            "",
        )  # when it was looked for, and its name
        self.can_idle = self.news = False
        self._listed_to = 0  # the UID up to which `sizes` has looked

    def log_in(self, secret: str) -> None:
        mailbox, client = self._mailbox, self._client
        self._interrupter.watch(client.socket())
        client.socket().setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if mailbox.imap.starttls:
            # A PREAUTH greeting rules STARTTLS out too (RFC 9051 §7.1.4).
            if client.welcome.startswith(b"* PREAUTH") or not client.has_capability("STARTTLS"):
                raise faults.no_starttls(mailbox, "imap")
            client.starttls(self._context)
        if answer := self._refusal(secret):
            if mailbox.oauth:
                secret = credentials.secret(mailbox, refused=secret)
                answer = self._refusal(secret)
            if answer:
                raise faults.refused_login(mailbox, "imap", answer, secret)
        self.can_idle = client.has_capability("IDLE")

    def _refusal(self, secret: str) -> str:
        user, client = self._mailbox.username, self._client
        try:
            if self._mailbox.oauth:
                client.oauth2_login(user, secret)
            elif client.has_capability("LOGINDISABLED") or not (user + secret).isascii():
                client.plain_login(user, secret)
            else:  # iCloud is reported to offer PLAIN and take only this
                client.login(user, secret)
        except LoginError as error:
            if isinstance(error.__context__, IMAPClientAbortError):
                raise error.__context__ from None
            return str(error) or "no reason given"
        return ""

    def open_folder(self) -> Folder:
        self._selected = ""  # a refusal leaves none open (RFC 3501 §6.3.1)
        try:
            status = self._client.select_folder(self.folder_name, readonly=True)
        except IMAPClientAbortError:
            raise
        except IMAPClientError as error:
            usual = self.folder_name == self._mailbox.folder
            mend = "Create it, or set `folder` to one that exists." if usual else "Posts there are not read."
            raise faults.Withheld(
                f"{faults.server_name(self._mailbox, 'imap')} cannot open the folder {self.folder_name} "
                f"({faults.one_line(error)}). " + (faults.known_remedy(str(error)) or mend)
            ) from None
        if b"UIDVALIDITY" not in status or b"EXISTS" not in status:
            raise IMAPClientError("it opened the folder without UIDVALIDITY or EXISTS")
        self.folder = Folder(status[b"UIDVALIDITY"], status[b"EXISTS"], status.get(b"UIDNEXT", 1) - 1)
        self._selected = self.folder_name
        return self.folder

    def junk_folder(self) -> str:
        """Some servers make it only when they first need it."""
        listed, name = self._junk
        if not name or time.monotonic() - listed > RELISTING:
            name = among(self._folders())
            self._junk = (time.monotonic(), name)
        return "" if name == self._mailbox.folder else name

    def _folders(self) -> list[Listed]:
        try:
            return list(self._client.list_folders())
        except IMAPClientAbortError:
            raise
        except IMAPClientError:  # if it is in earnest, it will refuse the inbox too
            return []

    @contextmanager
    def in_folder(self, name: str) -> Iterator[Folder]:
        """Opens another folder for a while, and forgets nothing of the usual one."""
        usual = self.folder, self.folder_name, self._listed_to, self.news
        self.folder_name, self.news = name, True  # or `sizes` would open it again
        try:
            yield self.open_folder()
        finally:
            self.folder, self.folder_name, self._listed_to, self.news = usual

    def _keep_open(self) -> None:
        """The UIDs in hand are of this folder as it was."""
        if self._selected != self.folder_name and self.folder.validity != self.open_folder().validity:
            raise IMAPClientError("it renumbered the folder")

    def newest(self, count: int, section: str) -> list[Arrival]:
        """Opens the folder, and gives its last mails. Only what comes after them is news."""
        folder = self.open_folder()
        places = f"{max(1, folder.count - count + 1)}:{folder.count}"
        self._listed_to = folder.last_uid
        return self._arrivals(self._client.search([places]), section) if folder.count else []

    def sizes(self, after: int) -> dict[int, int]:
        """The size of each mail past this UID, by rising UID."""
        if not self.news or self._selected != self.folder_name:
            self.open_folder()  # Dovecot lists only the mail that it has announced
        # `n:*` includes the newest mail even if its UID is below n (RFC 3501 §6.4.8).
        found = {uid for span in self._uid_spans(after) for uid in self._client.search(["UID", span])}
        self._listed_to = max([self.folder.last_uid, *found])
        uids = sorted(uid for uid in found if uid > after)
        self.news = False
        return {uid: items[b"RFC822.SIZE"] for uid, items in self._fetch(uids)}

    def _uid_spans(self, after: int) -> Iterator[str]:
        while min(self.folder.count, self.folder.last_uid - after) > UIDS_PER_SEARCH:
            yield f"{after + 1}:{after + UIDS_PER_SEARCH}"
            after += UIDS_PER_SEARCH
        yield f"{after + 1}:*"

    def mails(self, uids: Sequence[int], section: str) -> list[Arrival]:
        """Leaves out those that have been deleted meanwhile."""
        self._keep_open()
        try:
            mails, why = self._arrivals(uids, section), "no text"
        except IMAPClientAbortError:
            raise
        except IMAPClientError as error:
            mails, why = [], faults.one_line(error)
        if missing := set(uids) - {mail.uid for mail in mails}:
            mails += self.mails(self._not_deleted(sorted(missing), why), section)
        return sorted(mails, key=lambda mail: mail.uid)

    def _not_deleted(self, missing: list[int], why: str) -> list[int]:
        """NO, NIL or silence may each mean that a mail is deleted (RFC 2180 §4.1), or that it is stuck."""
        self._client.noop()
        there = [uid for uid, _ in self._fetch(missing)]
        if there == missing:
            raise faults.Withheld(
                f"{faults.server_name(self._mailbox, 'imap')} will not hand over a mail from UID "
                f"{there[0]} to {there[-1]} ({why}). If this goes on, find the one that a mail program "
                "cannot open, and move it to another folder."
            )
        return there

    def idle_for(self, seconds: float) -> bool:
        """Idles (RFC 2177) at most so long, or until the server speaks. Says whether it was woken."""
        self.news = self._folder_has_changed()
        if self.news or not self._start_idle():
            return False
        sock, shortest = self._client.socket(), time.monotonic() + min(seconds, SHORT_IDLE)
        woken = self._interrupter.sleep(0 if sock.pending() else seconds, sock)
        self.news = self._tells_of_mail(self._client.idle_done()[1])
        if woken or self.news:
            return woken
        # A server that speaks at the start of every IDLE must not make this spin.
        return self._interrupter.sleep(max(0, shortest - time.monotonic()))

    def _folder_has_changed(self) -> bool:
        before, now = self.folder, self.open_folder()
        grown = now.last_uid > self._listed_to if now.last_uid else now.count != before.count
        return grown or now.validity != before.validity

    def _start_idle(self) -> bool:
        sock = self._client.socket()
        sock.byte_by_byte = True
        try:
            self._client.idle()
        except IMAPClientAbortError:
            raise
        except IMAPClientError as error:
            if "* " in str(error):  # it quotes the line that came in place of the go-ahead
                raise IdleOutOfStep(error) from None
            self.can_idle = False
        finally:
            sock.byte_by_byte = False
        return self.can_idle

    def _tells_of_mail(self, notices: list[tuple[Any, ...]]) -> bool:
        if any(notice[:1] == (b"BYE",) for notice in notices):
            raise IMAPClientAbortError("it ended the session")
        # A server may repeat the number of mails at any time, which is no news unless one has gone.
        counts = [notice[0] for notice in notices if notice[1:] == (b"EXISTS",)]
        one_has_gone = any(notice[1:] == (b"EXPUNGE",) for notice in notices)
        return any(one_has_gone or count != self.folder.count for count in counts)

    def close(self, politely: bool) -> None:
        if politely:
            with suppress(*TROUBLE):
                self._client.socket().settimeout(1)
                self._client.logout()
        _shut(self._client)

    def _fetch(self, uids: Sequence[int], *items: str) -> Iterator[tuple[int, dict[bytes, Any]]]:
        for at in range(0, len(uids), UIDS_PER_FETCH):
            found = self._client.fetch(uids[at : at + UIDS_PER_FETCH], ["RFC822.SIZE", *items])
            # Notices of changed flags have no size, nor has a mail deleted meanwhile (RFC 2180 §4.1).
            sized = [uid for uid in sorted(found) if found[uid].get(b"RFC822.SIZE") is not None]
            yield from ((uid, found[uid]) for uid in sized)

    def _arrivals(self, uids: Sequence[int], section: str) -> list[Arrival]:
        arrivals = []
        for uid, items in self._fetch(uids, "INTERNALDATE", f"BODY.PEEK{section}"):
            raw = next((value for key, value in items.items() if key.startswith(b"BODY[")), None)
            if raw is not None:
                date, size = items.get(b"INTERNALDATE"), items[b"RFC822.SIZE"]
                arrived = date.timestamp() if date else time.time()
                arrivals.append(Arrival(uid, arrived, size, raw, size > limits.MAIL_BYTES))
        return arrivals


def _shut(client: IMAPClient) -> None:
    with suppress(OSError):
        client.shutdown()
