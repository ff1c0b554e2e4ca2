"""Replaying a transcript, which is the script and the expected mail in one text.

    # A comment.
    === Ann replies to "Wreck", dice 3 4 and 5 6     the last mail to her with that in its subject
    === Rhea writes "The wreck"                      a fresh mail
    === 2 days pass
    --- to Ann, Bob: The subject                     a mail that followed, with its text indented below

The dice are those of the next rolls; any others come from fixed seeds. After a deliberate change of wording,
run `python -m tests.transcripts.replay` to write the mails anew, and read the diff.
"""

import os
import re
import tempfile
import textwrap
from contextlib import closing
from pathlib import Path

from pbem.store.model.seeds import Seeds
from tests.support.table import ANN, BOB, CAT, DAN, DAY, REF, Campaign

TRANSCRIPTS = sorted(Path(__file__).parent.glob("*.txt"))
_PEOPLE = {"Rhea": REF, "Ann": ANN, "Bob": BOB, "Cat": CAT, "Dan": DAN, "Eve": "eve@example.org"}
_NAMES = {address: name for name, address in _PEOPLE.items()}
_POST = re.compile(r'=== (\w+) (writes|replies to) "(.+)"(?:, dice (.+))?')
_WAIT = re.compile(r"=== (\d+) days? pass(?:es)?")
_OWN_PART = re.compile(r"(?s)in your copy only\.(.*)All but your own part")
_KEY = re.compile(r"(?m)\s*\(pbem-\w+\)|^.*reply key is pbem-\w+")


def replay(path, folder):
    """The transcript as it turns out today. Its file's name starts with the rules."""

    def fix_seeds(state):
        state.game.seeds = Seeds(b"public" * 4, b"hidden" * 4)

    parts, script = [], path.read_text(encoding="utf-8")
    players = [address for name, address in _PEOPLE.items() if address != REF and f"=== {name} " in script]
    with closing(Campaign(folder, path.stem.partition("-")[0], players, prepare=fix_seeds)) as game:
        for part in re.split(r"(?m)^(?==== |--- |# )", script):
            if part.startswith(("#", "===")):
                parts.append(part.strip())
            if part.startswith("==="):
                parts += map(_shown, _step(game, *part.strip().split("\n", 1)))
    return "\n\n".join(parts) + "\n"


def _step(game, heading, text=""):
    if wait := _WAIT.fullmatch(heading):
        return game.wait(int(wait[1]) * DAY)
    name, how, subject, dice = _POST.fullmatch(heading).groups()
    sender = _PEOPLE[name]
    for roll in dice.split(" and ") if dice else ():
        game.dice(*map(int, roll.split()))
    if how == "writes":
        return game.post(sender, text, subject=subject)
    fitting = [mail for mail in game.sent.seen_by(sender) if subject in mail.subject]
    assert fitting, f"no such mail for {heading}; the last were {game.sent[-3:]}"
    return game.reply(sender, fitting[-1], text)


def _shown(mail):
    names = ", ".join(sorted(_NAMES[address] for address in mail.recipients))
    own = "".join(
        f"\nIn {_NAMES[address]}'s copy only:{found[1]}"
        for address, copy in mail.copies.items()
        if (found := _OWN_PART.search(copy.text))
    )
    lines = filter(None, map(str.rstrip, _KEY.sub("", mail.text + own).splitlines()))
    return f"--- to {names}: {_KEY.sub('', mail.subject)}\n" + textwrap.indent("\n".join(lines), "    ")


if __name__ == "__main__":
    os.environ["PBEM_PASSWORD"] = "unused"
    for each in TRANSCRIPTS:
        with tempfile.TemporaryDirectory() as scratch:
            each.write_text(replay(each, Path(scratch)), encoding="utf-8")
