"""Sending the cast's mail, running the daemon, and printing who got what."""

import asyncio
import email
import email.policy
import textwrap
from email.message import EmailMessage
from email.utils import formatdate, make_msgid

from pbem.daemon.service import Daemon
from pbem.demo.cast import DOMAIN, PLAYERS, REFEREE, address
from pbem.demo.servers import PostOffice
from pbem.errors import Fault
from pbem.mail.display import plain_text
from pbem.settings.schema import Settings
from pbem.store.data_dir import DataDir

_WIDTH = 92
_POLICY = email.policy.SMTP.clone(max_line_length=998)


def _show(heading: str, text: str) -> None:
    print(f"  +-- {heading}")
    for line in text.split("\n"):
        for part in textwrap.wrap(line, _WIDTH - 4, break_long_words=False) or [""]:
            print(f"  :   {part}".rstrip())
    print()


class Stage:
    def __init__(self, office: PostOffice, settings: Settings, data_dir: DataDir) -> None:
        self._office, self._settings, self._data_dir = office, settings, data_dir
        self._inboxes: dict[str, list[EmailMessage]] = {name: [] for name in (REFEREE, *PLAYERS)}
        self.game = ""

    def title(self, text: str) -> None:
        print(f"{'=' * _WIDTH}\n{text}\n{'=' * _WIDTH}\n")

    def say(self, text: str) -> None:
        print(textwrap.fill(text, _WIDTH), end="\n\n")

    def latest(self, name: str, subject: str) -> EmailMessage:
        """The newest mail of the present game, in someone's inbox, with these words in its subject."""
        inbox: list[EmailMessage] = self._inboxes[name]
        for mail in inbox[::-1]:
            if subject in mail["subject"] and address(self.game) in mail["from"]:
                return mail
        raise Fault(f'The demo expected a mail about "{subject}" for {name}, but none came.')

    def write(
        self,
        name: str,
        text: str,
        answering: EmailMessage | None = None,
        subject: str = "",
        quiet: bool = False,
        interleaved: bool = False,
    ) -> list[str]:
        """Mail the game, quoting what is answered as a mail program would. Gives the texts that come back."""
        mail = EmailMessage(_POLICY)
        mail["From"], mail["To"] = f"{name} <{address(name)}>", address(self.game)
        mail["Date"], mail["Message-ID"] = formatdate(), make_msgid(domain=DOMAIN)
        quote = ""
        if answering:
            subject = f"Re: {answering['subject'].removeprefix('Re: ')}"
            mail["In-Reply-To"] = answering["message-id"]
            mail["References"] = f"{answering['references']} {answering['message-id']}"
            quoted = textwrap.indent(plain_text(answering), "> ", lambda _: True)
            quote = f"\n\nOn {answering['date']}, {answering['from']} wrote:\n{quoted}"
        mail["Subject"] = subject
        mail.set_content(text if interleaved else text + quote)
        private = answering and answering["subject"].startswith("PRIVATE")
        _show(f"{name} {'answers in private' if private else 'posts' if answering else 'writes'}", text)
        self._office.deliver(mail.as_bytes(), [address(self.game)])
        return self.run(quiet)

    def run(self, quiet: bool = False) -> list[str]:
        """Let the daemon work. If `quiet`, private mail is only listed."""
        asyncio.run(Daemon(self._settings, self._data_dir).once())
        readers: dict[str, list[str]] = {}
        mails = {}
        for name, inbox in self._inboxes.items():
            for raw in self._office.mail_for(address(name))[len(inbox) :]:
                inbox.append(email.message_from_bytes(raw, policy=email.policy.default))
                mails[inbox[-1]["message-id"]] = inbox[-1]
                readers.setdefault(inbox[-1]["message-id"], []).append(name)
        for id, mail in mails.items():
            heading = f"pbem to {', '.join(readers[id])}: {mail['subject'].partition(' (pbem-')[0]}"
            if quiet and mail["subject"].startswith("PRIVATE"):
                print(f"  +-- {heading}\n")
            else:
                _show(heading, plain_text(mail).partition("\n\nFor you alone")[0])
        return [plain_text(mail) for mail in mails.values()]
