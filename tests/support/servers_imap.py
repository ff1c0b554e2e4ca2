"""An IMAP server for tests of faults. Like Dovecot, it lists only announced mail."""

import imaplib
import re
import threading
import time
from base64 import b64decode
from contextlib import suppress
from dataclasses import dataclass

from tests.support.servers_scripted import ScriptedServer


@dataclass
class Stored:
    uid: int
    raw: bytes
    arrived: float
    size: int


class FaultyImap(ScriptedServer):
    """A rule's text is the tagged answer, as in `on("AUTHENTICATE", "NO Go away")`."""

    scheme = "imap"

    def __init__(self, capabilities="IDLE AUTH=PLAIN AUTH=XOAUTH2", **options):
        super().__init__(**options)
        self.capabilities, self.validity, self.last_uid = capabilities, 1, 0
        self.mails, self.idlers = [], []
        self._lock = threading.RLock()
        self.junk = None

    def make_junk(self, name="Junk", flags="\\Junk"):
        """Gives the folder, to deliver to."""
        self.junk = FaultyImap()
        self.junk.name, self.junk.flags = name, flags
        return self.junk

    def move_out_and_back(self):
        """The mails get new UIDs under the same UIDVALIDITY."""
        with self._lock:
            mails, self.mails = self.mails, []
            for mail in mails:
                self.deliver(mail.raw, mail.arrived, mail.size)

    def deliver(self, raw, arrived=None, size=None):
        """`size` is what the server claims."""
        with self._lock:
            self.last_uid += 1
            self.mails.append(Stored(self.last_uid, raw, arrived or time.time(), size or len(raw)))
            for peer in self.idlers:
                with suppress(OSError):
                    peer.say(*self.announce(peer))

    def renumber(self, order=list, reset_dates=False):
        """A migration: the mails, in `order(mails)`, get new UIDs under a new UIDVALIDITY."""
        self.drop_all()
        with self._lock:
            mails, self.mails, self.last_uid = list(order(self.mails)), [], 0
            self.validity += 1
            for mail in mails:
                self.deliver(mail.raw, None if reset_dates else mail.arrived, mail.size)

    def announce(self, peer):
        with self._lock:
            known, peer.known = peer.known, self.last_uid
            return [f"* {len(self.mails)} EXISTS"] if known != peer.known else []

    def reply(self, peer, text):
        return f"{peer.tag} {text}"

    def converse(self, peer):
        if not self.scripted(peer, "CONNECT"):
            peer.say("* OK Ready")
        while True:
            peer.tag, _, command = peer.read_line().partition(" ")
            if not self.scripted(peer, command):
                verb, _, rest = command.partition(" ")
                folder = getattr(peer, "folder", self) if verb in ("UID", "NOOP") else self
                if lines := getattr(folder, f"do_{verb.lower()}")(peer, rest):
                    peer.say(*lines[:-1], self.reply(peer, lines[-1]))

    def do_capability(self, peer, _):
        starttls = " STARTTLS" if self.tls == "starttls" and not peer.secure else ""
        return [f"* CAPABILITY IMAP4rev1{starttls} {self.capabilities}".strip(), "OK Done"]

    def do_starttls(self, peer, _):
        peer.say(self.reply(peer, "OK Begin"))
        peer.start_tls()

    def do_login(self, peer, rest):
        return ["OK Welcome" if rest.endswith(f' "{self.password}"') else "NO Wrong password"]

    def do_authenticate(self, peer, mechanism):
        peer.say("+ ")
        if self.authentic(mechanism, b64decode(peer.read_line()).decode()):
            return ["OK Welcome"]
        if mechanism == "XOAUTH2":  # Gmail explains in a second challenge
            peer.say("+ e30=")
            peer.read_line()
        return ["NO [AUTHENTICATIONFAILED] Invalid credentials"]

    def do_list(self, peer, _):
        junk = [f'* LIST ({self.junk.flags}) "/" "{self.junk.name}"'] if self.junk else []
        return ['* LIST () "/" INBOX', *junk, "OK Done"]

    def do_examine(self, peer, folder):
        if self.junk and folder.strip('"') == self.junk.name:
            return self.junk.do_examine(peer, "INBOX")
        if folder.strip('"') != "INBOX":
            return ["NO No such folder"]
        peer.known, peer.folder = None, self
        codes = [f"* OK [UIDVALIDITY {self.validity}] Valid"]
        return [*self.announce(peer), *codes, f"* OK [UIDNEXT {peer.known + 1}] Next", "OK [READ-ONLY] Open"]

    def do_noop(self, peer, _):
        return [*self.announce(peer), "OK Done"]

    def do_logout(self, peer, _):
        return ["* BYE Farewell", "OK Done"]

    def do_idle(self, peer, _):
        """Like Dovecot, it announces mail that came just before."""
        with self._lock:
            peer.say("+ Idling", *self.announce(peer))
            self.idlers.append(peer)
        try:
            peer.await_line()
        finally:
            with self._lock:
                self.idlers.remove(peer)
        return self.do_noop(peer, _)

    def do_uid(self, peer, rest):
        verb, wanted, *more = rest.split(" ", 2)
        if verb == "SEARCH":
            found = self.chosen(peer, more[0], True) if wanted == "UID" else self.chosen(peer, wanted, False)
            return [" ".join(["* SEARCH", *(str(mail.uid) for _, mail in found)]), *self.do_noop(peer, rest)]
        lines = [_describe(place, mail, more[0]) for place, mail in self.chosen(peer, wanted, True)]
        return [*lines, *self.do_noop(peer, rest)]

    def chosen(self, peer, wanted, by_uid):
        known = [mail for mail in self.mails if mail.uid <= peer.known]
        numbers = [mail.uid if by_uid else place for place, mail in enumerate(known, 1)]
        chosen = set()
        for span in wanted.replace("*", str(max(numbers, default=0))).split(","):
            ends = sorted(map(int, span.split(":")))
            chosen.update(range(ends[0], ends[-1] + 1))
        return [(place + 1, known[place]) for place, number in enumerate(numbers) if number in chosen]


def _describe(place, mail, items):
    date = imaplib.Time2Internaldate(mail.arrived)
    line = f"* {place} FETCH (UID {mail.uid} RFC822.SIZE {mail.size} INTERNALDATE {date}".encode()
    if section := re.search(r"BODY\.PEEK\[(.*)\]", items):
        body = b"".join(mail.raw.partition(b"\r\n\r\n")[:2]) if section[1] else mail.raw
        if section[1] == "TEXT":
            body = mail.raw[len(body) :][: int(re.search(r"<0\.(\d+)>", items)[1])]
        line += f" BODY[{section[1]}] {{{len(body)}}}\r\n".encode() + body
    return line + b")"
