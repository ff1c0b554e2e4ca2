"""A game played by mail in and mail out, on the real moderator and store, with the clock in hand."""

import email
import email.policy
import itertools
import re
from dataclasses import dataclass, field
from email.message import EmailMessage
from email.utils import formatdate
from functools import cached_property

from pbem.chronicle import log
from pbem.dice.derivation import Dice
from pbem.game.seeds import derived_dice
from pbem.moderator import outbox
from pbem.moderator.mailbox import HostedMailbox
from pbem.moderator.refused_files import as_sent
from pbem.settings.load import load_settings
from pbem.store.data_dir import DataDir
from pbem.store.model.actions import ActionRecord
from pbem.transport.arrival import Arrival
from tests.support import signing

GAME, REF = "game@example.org", "ref@example.org"
ANN, BOB, CAT, DAN = (f"{name}@example.org" for name in ("ann", "bob", "cat", "dan"))
START = 1_800_000_000.0  # Friday 15 January 2027, 08:00 UTC
MINUTE, HOUR, DAY = 60, 3600, 86400

MAILBOX = f"""
data_dir = "data"
[mailboxes.main]
address = "{GAME}"
imap = "imaps://127.0.0.1:1"
smtp = "smtp://127.0.0.1:1"
password_env = "PBEM_PASSWORD"
"""

_WHO_GOT_IT = re.compile(
    r"(?m)^\n(?:Sent to .*\. A reply goes to|No player got this mail\.|This copy is for \w+ alone\.) .*\n"
)


@dataclass
class Sent:
    """A mail that the daemon sent."""

    recipients: tuple
    raw: bytes
    copies: dict = field(default_factory=dict)  # people's own, by address, who count as recipients too

    @cached_property
    def message(self):
        return email.message_from_bytes(self.raw, policy=email.policy.default)

    @property
    def subject(self):
        return str(self.message["subject"])

    @property
    def whole(self):
        return self.message.get_body(("plain",)).get_content().replace("\r\n", "\n")

    @property
    def text(self):
        """Without the last line, which says who got it."""
        return _WHO_GOT_IT.sub("", self.whole)

    @property
    def html(self):
        return self.message.get_body(("html",)).get_content()

    @property
    def private(self):
        return self.subject.startswith("PRIVATE")

    def __repr__(self):
        return f"\n--- to {', '.join(self.recipients)}: {self.subject}\n{self.text}"


class Mails(list):
    """What followed from one mail or one look at the clock."""

    raw = b""  # the mail that caused them
    what = ""  # its line in the log

    def to(self, address):
        """The one private mail to this address."""
        found = [mail for mail in self if mail.private and mail.recipients == (address,)]
        assert len(found) == 1, (self.what, self)
        return found[0]

    @property
    def public(self):
        return [mail for mail in self if not mail.private]

    @property
    def table(self):
        """The one mail to the table."""
        assert len(self.public) == 1, (self.what, self)
        return self.public[0]

    def seen_by(self, address):
        """A player's own copy counts, since it may hold a note."""
        got = (mail for mail in self if address in mail.recipients)
        return [mail if address == REF else mail.copies.get(address, mail) for mail in got]


def _add(mails, sent):
    """A referee's copy of a shared mail is kept with that mail, whose id it has in its References."""
    references = sent.message["references"].split()
    twins = [
        mail
        for mail in mails
        if references[-1].count(".key@") and mail.message["message-id"] == references[-2]
    ]
    if twins:
        twins[0].recipients = (*sent.recipients, *twins[0].recipients)
        twins[0].copies[sent.recipients[0]] = sent
    else:
        mails.append(sent)


class Loaded(Dice, frozen=True):
    """Real dice, but for the faces that a test has asked for."""

    chosen: dict = {}

    def faces(self, purpose, sides):
        return itertools.chain(self.chosen.get(purpose, ()), Dice.faces(self, purpose, sides))


class Campaign:
    """`extra` is more TOML for the game's table, and may go on with other tables."""

    def __init__(self, folder, rules="traveller", players=(ANN, BOB), extra="", prepare=None):
        self.folder, self.now, self.sent = folder, START, Mails()
        self.config = folder / "pbem.toml"
        self._ids, self._queue, self._chosen = itertools.count(1), [], {}
        roster = ", ".join(f'"{each.partition("@")[0].title()} <{each}>"' for each in players)
        folder.mkdir(parents=True, exist_ok=True)
        self.config.write_text(
            f'{MAILBOX}[games.derelict]\nmailbox = "main"\ntitle = "The Derelict"\nrules = "{rules}"\n'
            f'referee = "Rhea <{REF}>"\nplayers = [{roster}]\n{extra}'
        )
        self._open()
        if prepare:
            prepare(self.store.state)
        self.welcomes = self.wait(0)

    def _open(self):
        self.settings = load_settings(self.config)
        self.data_dir = DataDir(self.settings.data_dir, write=True)
        self.mailbox = HostedMailbox(
            self.settings,
            self.settings.mailboxes["main"],
            self.data_dir,
            signing.lookup,
            lambda: self.now,
            self.dice_for,
        )

    def close(self):
        self.data_dir.close()

    def restart(self):
        self.close()
        self._open()

    @property
    def store(self):
        return self.mailbox.games[0].store

    @property
    def game(self):
        return self.store.state.game

    @property
    def scene(self):
        return self.game.table_scene

    def character(self, name):
        return next(each for each in self.game.characters.values() if each.name == name)

    def action(self, id):
        return self.store.find(f"roll {id}", ActionRecord).action

    def log(self, public=False):
        return [record for _, record in log.records(self.mailbox.games[0].name, self.store, public)]

    def dice(self, *task, **purposes):
        """Choose the next roll's faces: task, time, mishap, referee, asset or handful1."""
        self._queue.append({"task": task, **purposes})
        return self

    def dice_for(self, seed, action):
        dice, key = derived_dice(seed, action), (action.declaration.mail, action.declaration.place)
        if self._queue and key not in self._chosen and not (action.roll.amended or action.roll.mishap_called):
            self._chosen[key] = self._queue.pop(0)
        return Loaded(dice.seed, dice.declaration, dice.place, self._chosen.get(key, {}))

    def write(
        self, sender, text, subject="Turn 1", reply_to=None, quote=False, to=GAME, keyed=True, **headers
    ):
        """A mail's bytes. `reply_to` is a Sent, or the Mails that followed from someone's post.

        A referee answers their own copy of a shared mail, unless it is not to be `keyed`.
        """
        mail = EmailMessage(policy=email.policy.SMTP.clone(max_line_length=998))
        mail["From"], mail["To"], mail["Date"] = sender, to, formatdate(self.now)
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        headers.setdefault("Message-ID", f"<post-{next(self._ids)}@example.org>")
        if reply_to is not None:
            parent = Sent((), getattr(reply_to, "copies", {}).get(keyed and sender, reply_to).raw)
            id = parent.message["message-id"]
            subject = re.sub(r"^(Re: )?", "Re: ", parent.subject) if subject == "Turn 1" else subject
            headers.setdefault("In-Reply-To", id)
            headers.setdefault("References", f"{parent.message['references'] or ''} {id}".strip())
            if quote:
                quoted = "".join(f"> {line}\n" for line in parent.whole.splitlines())
                text += f"\n\nOn Fri, 15 Jan 2027 at 08:00, {parent.message['from']} wrote:\n{quoted}"
        mail["Subject"] = subject
        for name, value in headers.items():
            mail[name] = value
        mail.set_content(text)
        return mail.as_bytes()

    def deliver(self, raw, arrived=None):
        """Each mail takes a minute, unless its time of arrival is given."""
        self.now += MINUTE if arrived is None else 0
        outcome = self.mailbox.receive(Arrival(0, arrived or self.now, len(raw), raw, False))
        assert "pbem failed" not in outcome.what, "run with --log-level=DEBUG for the traceback"
        mails = self._send()
        mails.raw, mails.what = raw, outcome.what
        return mails

    def post(self, sender, text, **options):
        return self.deliver(self.write(sender, text, **options))

    def reply(self, sender, parent, text, **options):
        return self.post(sender, text, reply_to=parent, **{"quote": True} | options)

    def referee(self, text):
        """A private command, in reply to the welcome. Each differs a little, so that none is a resend."""
        return self.reply(REF, self.welcomes.to(REF), f"{text}\n\n-- \nRhea {next(self._ids)}")

    def signed(self, sender, text, **options):
        return self.deliver(signing.sign(self.write(sender, text, **options), "example.org"))

    def wait(self, seconds):
        """Let time pass, and then poll an empty mailbox."""
        self.now += seconds
        for entry in self.mailbox.waiting():
            self.mailbox.resume(entry)
        self.mailbox.sweep(self.now)
        return self._send()

    def _send(self):
        self.mailbox.commit()
        mails = Mails()
        while due := list(outbox.due(self.mailbox, self.now)):
            for hosted, mail in due:
                _add(mails, Sent(mail.recipients, as_sent(hosted, mail)))
                outbox.attempted(self.mailbox, hosted, mail, {})
            self.mailbox.commit()
        self.sent += mails
        return mails
