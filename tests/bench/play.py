"""Games on the real moderator and store, in this process and with no servers, and the kinds of play."""

import itertools
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from msgspec import structs

from pbem.moderator import outbox
from pbem.moderator.mailbox import HostedMailbox
from pbem.moderator.outcomes import Ended, Played, SetAside
from pbem.moderator.outgoing.packing import unpacked
from pbem.settings.load import load_settings
from pbem.store.data_dir import DataDir
from pbem.store.model.mail import OUTBOX
from pbem.transport.arrival import Arrival
from pbem.transport.refusals import Refusal
from tests.bench.posts import GAME, NAMES, PLAYERS, REFEREE, SPAMMERS, Writer
from tests.support import signing

BATCH = 50  # mails to a commit, as in the daemon
NOWHERE = 'imap = "imaps://127.0.0.1:1"\nsmtp = "smtp://127.0.0.1:1"\npassword_env = "UNUSED"\n'

_ROLLS = ("2d6+1 spot the ambush", "d20 keep calm", "4d6kh3 luck", "d% salvage", "3d6-2 hold the door")
_LATER = Refusal(450, "4.2.1 try again later", permanent=False)


def game_toml(name="derelict", mailbox="main", rules="traveller"):
    roster = ", ".join(f'"{who} <{address}>"' for who, address in zip(NAMES, PLAYERS, strict=True))
    return (
        f'[games.{name}]\nmailbox = "{mailbox}"\nrules = "{rules}"\nreferee = "Rhea <{REFEREE}>"\n'
        f"players = [{roster}]\nposts_per_hour = 1000000\n"
    )


def write_config(folder, servers=NOWHERE, rules="traveller", games=("derelict",)):
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "pbem.toml"
    tables = "".join(game_toml(name, rules=rules) for name in games)
    path.write_text(f'data_dir = "data"\n[mailboxes.main]\naddress = "{GAME}"\n{servers}{tables}')
    return path


@contextmanager
def scratch_config(**options):
    with tempfile.TemporaryDirectory() as folder:
        yield write_config(Path(folder), **options)


def tally(config):
    """The game's rolls so far, and the mails in its outbox."""
    settings = load_settings(config)
    with DataDir(settings.data_dir) as data_dir:
        store = data_dir.game("derelict", "traveller")
        numbered = store.state.game.counters.public_numbers + store.state.game.counters.hidden_numbers
        return numbered - len(store.state.game.rulings), store.count(OUTBOX)


class Session:
    """Use it in a `with`. What the game sends is taken as delivered, unless `refused` is set."""

    def __init__(self, config, seed, now=time.time):
        settings = load_settings(config)
        self._data_dir = DataDir(settings.data_dir, write=True)
        self.mailbox = HostedMailbox(
            settings, settings.mailboxes["main"], self._data_dir, signing.lookup, now
        )
        self.writer, self.refused, self._count = Writer(seed, now), False, 0

    def __enter__(self):
        return self

    def __exit__(self, error, *_):
        if not error:
            self.flush()
        self._data_dir.close()

    def welcome(self):
        """Starts the game, and gives the referee's welcome."""
        self.mailbox.sweep(self.mailbox.now())
        return next(raw for recipients, raw in self.flush() if recipients == (REFEREE,))

    def receive(self, raw, oversize=False):
        """Gives the mails that follow from this one."""
        receipt = self.mailbox.receive(Arrival(0, self.mailbox.now(), len(raw), raw, oversize))
        spam = SPAMMERS.encode() in raw[:100]
        expected = SetAside if oversize else Ended if spam else Played
        assert isinstance(receipt.outcome, expected) and (spam or receipt.mails), (
            f"{receipt.what}\n{raw[:999]}"
        )
        self._count += 1
        if self._count % BATCH == 0:
            self.flush()
        return receipt.mails

    def answers(self, mails):
        return [(mail.recipients, self.mailbox.bytes_of(mail)) for mail in mails]

    def cpu(self, mails):
        """Milliseconds a mail, with commits and the outbox. `followed` then has what each gave."""
        mails = list(mails)
        self.flush()
        began, self._count = time.process_time(), 0
        followed = list(map(self.receive, mails))
        self.flush()
        spent = time.process_time() - began
        self.followed = list(map(self.answers, followed))
        return 1000 * spent / len(mails)

    def another_writer(self, seed):
        return Writer(seed, self.mailbox.now)

    def flush(self):
        mailbox, sent = self.mailbox, []
        mailbox.commit()
        while due := list(outbox.due(mailbox, mailbox.now())):
            for table, mail in due:
                if self.refused:  # and so often before, that the next try is an hour away
                    refusals = dict.fromkeys(mail.recipients[:1], _LATER)
                    outbox.attempted(mailbox, table, structs.replace(mail, attempts=10), refusals)
                else:
                    outbox.attempted(mailbox, table, mail, {})
                sent.append((mail.recipients, unpacked((table or mailbox).store, mail)))
            mailbox.commit()
        return sent


# A kind of play is a generator of mails without end, each with the rolls that it must cause.
# It is sent what followed from each.


def free_rolls(writer, welcome=None, **options):
    while True:
        sender, dice = writer.random.choice(PLAYERS), writer.random.choice(_ROLLS)
        yield writer.post(sender, f"[roll {dice}]", **options), 1


def html_only(writer, welcome):
    return free_rolls(writer, parts=("html",))


def text_only(writer, welcome):
    return free_rolls(writer, parts=("plain",))


def signed(writer, welcome):
    for raw, rolls in free_rolls(writer):
        yield signing.sign(raw, "sink.test", algorithm="rsa-sha256"), rolls


def tasks(writer, welcome):
    yield sheets(writer, welcome), 0
    for panel in itertools.count():
        tag = f"[task Difficult, Engineering, Edu, 10 min, hazardous, to mend panel {panel}]"
        yield writer.post(writer.random.choice(PLAYERS), tag), 1


def rulings(writer, welcome):
    yield sheets(writer, welcome), 0
    for panel in itertools.count():
        answers = yield unruled_task(writer, panel), 0
        yield writer.answer(answers, writer.random.choice(("ok", "Difficult", "Average"))), 1


def unruled_task(writer, panel, **options):
    tag = f"[task Engineering, Edu, 10 min, to mend panel {panel}]"
    return writer.post(writer.random.choice(PLAYERS), tag, **options)


def crs_rounds(writer, welcome):
    """Scenes of five rounds, in each of which every player acts on standing modifiers."""
    yield sheets(writer, welcome, "ability Hacker, asset Drone"), 0
    for scene in itertools.count(1):
        opening = (
            f"[scene Deck {scene}, deadline 3 days] [meter Overload, size 99, TN 12, wins]\n"
            "[meter Meltdown, size 20, timer] [meter Overload, standing action +2]"
        )
        yield writer.reply(REFEREE, welcome, opening), 0
        for _, player in itertools.product(range(5), PLAYERS):
            yield writer.post(player, "[task Overload]"), 1
        yield writer.reply(REFEREE, welcome, "[end scene]"), 0


def sheets(writer, welcome, clauses="UPP 7A9877, Engineering-2, Pilot-1"):
    tags = (f"[sheet {who}ix, player {at}, {clauses}]" for who, at in zip(NAMES, PLAYERS, strict=True))
    return writer.reply(REFEREE, welcome, "\n".join(tags))


KINDS = {
    "rolls": (free_rolls, "traveller"),
    "tasks": (tasks, "traveller"),
    "rulings": (rulings, "traveller"),
    "crs": (crs_rounds, "crs"),
    "signed": (signed, "traveller"),
    "html": (html_only, "traveller"),
    "text": (text_only, "traveller"),
}


class Script:
    """So many mails of one kind, as played on a game that has just sent its welcomes.

    Dice and reply keys derive from the game's secrets, so the mails play alike on any copy of that game.
    """

    def __init__(self, config, welcome, kind, count):
        self.posts, self.answers, self.rolls = [], [], 0
        with Session(config, kind) as session:
            play, answers = KINDS[kind][0](session.writer, welcome), None
            for _ in range(count):
                raw, rolls = play.send(answers)
                answers = session.answers(session.receive(raw))
                self.posts.append(raw)
                self.answers.append(answers)
                self.rolls += rolls
        assert tally(config) == (self.rolls, 0), f"{kind}: {tally(config)}, not {self.rolls} rolls"
