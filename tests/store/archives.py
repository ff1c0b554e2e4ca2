"""Games that format 1's release stored, and how it answered the mail that came next."""

import json
import re
import zipfile
from pathlib import Path
from unittest.mock import patch

from tests.support.table import Campaign, Mails, Sent

PLAYED = Path(__file__).with_name("stored") / "played"
ARCHIVES = sorted(PLAYED.glob("*.zip"))
_FACT = re.compile(r"^#H?\d+ |\) .*= -?\d|: \d+ of \d+$|[0-9a-f]{64}|^\| ")
_BARS = re.compile(r"(?m)^[█░│]+ | +$")


def unpack(archive, folder):
    """The config and what was recorded, with the data directory as it lay."""
    for source, target in ((archive, folder), (folder / "backup.zip", folder / "data")):
        with zipfile.ZipFile(source) as zipped:
            zipped.extractall(target)
    return folder


def resume(folder):
    """The campaign under the config that is there, with nothing sent yet."""
    with patch.object(Path, "write_text"), patch.object(Campaign, "wait", return_value=Mails()):
        return Campaign(folder)


def _facts(mails):
    """Who was told which results, workings and meters. The wording around them may change."""
    return {
        (recipient, line)
        for mail in mails
        for recipient in mail.recipients
        for line in ("", *filter(_FACT.search, _BARS.sub("", mail.text).splitlines()))
    }


def _step(game, step):
    """Where that release guessed and this one asks, the answer is what it guessed."""
    mails = game.deliver(step["mail"].encode("latin-1")) if "mail" in step else game.wait(step["wait"])
    for question in [mail for mail in mails if "Who is it for?" in mail.subject]:
        answer = game.write(
            question.recipients[0], "post", reply_to=question, Message_ID=f"<{game.now}@example.org>"
        )
        mails += game.deliver(answer, arrived=game.now)
    return mails


def play_on(game):
    """For each recorded step: what it is about, and the facts in its answers now and then."""
    for step in json.loads((game.folder / "later.json").read_text()):
        game.now = step["now"]
        recorded = [Sent(recipients, raw.encode("latin-1")) for recipients, raw in step["answers"]]
        yield step["about"], _facts(_step(game, step)), _facts(recorded)
