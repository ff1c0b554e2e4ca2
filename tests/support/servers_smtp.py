"""An SMTP server for tests of faults, which keeps what it accepts in `mails`."""

from base64 import b64decode
from typing import NamedTuple

from tests.support.servers_scripted import ALWAYS, ScriptedServer


class Sent(NamedTuple):
    sender: str
    recipients: list[str]
    raw: bytes


class FaultySmtp(ScriptedServer):
    """Rules also take "BODY", which is a mail's end before it is kept, and "KEPT", which is just after."""

    scheme = "smtp"

    def __init__(self, extensions=("AUTH PLAIN XOAUTH2", "SMTPUTF8"), tls="starttls", **options):
        super().__init__(tls=tls, **options)
        self.extensions, self.mails = extensions, []

    def mail_for(self, address):
        return [mail.raw for mail in self.mails if address in mail.recipients]

    def refuse(self, containing, answer):
        """Every mail that holds this text."""
        self.on("BODY", lambda peer: containing not in peer.mail or peer.say(answer), times=ALWAYS)

    def converse(self, peer):
        peer.sender = None
        if not self.scripted(peer, "CONNECT"):
            peer.say("220 Ready")
        while True:
            command = peer.read_line()
            if not self.scripted(peer, command):
                verb, _, rest = command.partition(" ")
                if answer := getattr(self, f"do_{verb.lower()}")(peer, rest):
                    peer.say(answer)

    def do_ehlo(self, peer, _):
        starttls = ["STARTTLS"] if self.tls == "starttls" and not peer.secure else []
        return "".join(f"250-{line}\r\n" for line in ["localhost", *starttls, *self.extensions]) + "250 HELP"

    def do_starttls(self, peer, _):
        peer.say("220 Begin")
        peer.start_tls()

    def do_auth(self, peer, rest):
        mechanism, _, response = rest.partition(" ")
        peer.logged_in = self.authentic(mechanism, b64decode(response).decode())
        return "235 2.7.0 Welcome" if peer.logged_in else "535 5.7.8 Invalid credentials"

    def do_mail(self, peer, rest):
        if not peer.logged_in:
            return "530 5.7.0 Log in first"
        if peer.sender is not None:
            return "503 5.5.1 A mail is already open"
        peer.sender, peer.recipients = _path(rest), []
        return "250 OK"

    def do_rcpt(self, peer, rest):
        peer.recipients.append(_path(rest))
        return "250 OK"

    def do_data(self, peer, _):
        peer.say("354 Go on")
        raw = "".join(line.removeprefix(".") + "\r\n" for line in iter(peer.read_line, "."))
        mail, peer.sender = Sent(peer.sender, peer.recipients, raw.encode()), None
        peer.mail = raw
        if self.scripted(peer, "BODY"):
            return None
        self.mails.append(mail)
        return None if self.scripted(peer, "KEPT") else "250 Queued"

    def do_rset(self, peer, _):
        peer.sender = None
        return "250 OK"

    def do_quit(self, peer, _):
        return "221 Farewell"


def _path(argument):
    return argument.partition("<")[2].rpartition(">")[0]
