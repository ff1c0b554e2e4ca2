"""Games that format 1's release stored, and how it answered the mail that came next."""

import json
import re
import zipfile
from pathlib import Path
from unittest.mock import patch

from tests.support.table import Campaign, Mails, Sent

PLAYED = Path(__file__).with_name("stored") / "played"
ARCHIVES = sorted(PLAYED.glob("*.zip"))
_HEADERS = ("to", "subject", "message-id", "in-reply-to", "references")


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


def _as_read(mail):
    text = re.sub(r"(?m)^[█░│]+ | +$", "", mail.text)  # a forum's bars and line breaks came later
    return [list(mail.recipients), *(str(mail.message[name]) for name in _HEADERS), text]


def play_on(game):
    """For each recorded step: what it is about, the answers now, and the answers then."""
    for step in json.loads((game.folder / "later.json").read_text()):
        game.now = step["now"]
        mails = game.deliver(step["mail"].encode("latin-1")) if "mail" in step else game.wait(step["wait"])
        recorded = [Sent(recipients, raw.encode("latin-1")) for recipients, raw in step["answers"]]
        yield step["about"], list(map(_as_read, mails)), list(map(_as_read, recorded))
