"""Scores a folder of mail through the real moderator: python -m tests.bench.corpus FOLDER

In each .eml file, Ann's new text holds [roll 1d6 fresh], which must roll once, and old text may hold
[roll 1d20 stale], which must not. Two folder names are special. Nothing under automatic/ may be rolled or
answered, either as it is or with Ann's From. Before a mail under prose/, Bob plays the post that it quotes.
Any other mail that has neither tag cannot be scored, and is counted as left out.
"""

import argparse
import email
import re
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

from pbem.mail.headers import body_start, read_mail
from tests.support.routes import give_user_names, labels
from tests.support.table import ANN, BOB, REF, Campaign

QUOTED_POST = "The guard raises his rifle and fires [roll 1d20 stale] at you."
RIGHT, TOLD, WRONG = "right", "not rolled, sender told", "wrong"
LEFT_OUT = "left out"


def gateway_for(raw):
    """What a host would write in the config on seeing this mail."""
    mail = read_mail(raw)
    if topic := mail.header("x-discourse-topic-id"):
        topic = int(topic) + ("[PM]" in mail.subject)  # a private message is not the game's topic
        domain = mail.sender.email.partition("@")[2]
        return f'gateway = {{ kind = "discourse", domain = "{domain}", topic = {topic} }}\n'
    if not (address := re.search(r"<mailto:([^>?]+)", mail.header("list-post"))):
        return ""
    marks = {"x-mailman-version": "mailman", "x-google-group-id": "googlegroups", "mailing-list": "groupsio"}
    kind = next((kind for header, kind in marks.items() if header in mail.headers), "list")
    list_id = mail.header("list-id").rpartition("<")[2].rstrip(">")
    return f'gateway = {{ kind = "{kind}", list_id = "{list_id}", address = "{address[1]}" }}\n'


def has_planted_tag(raw):
    """By the standard library's reading, so that a mail which pbem fails to read still counts as wrong."""
    parts = (part.get_payload(decode=True) or b"" for part in email.message_from_bytes(raw).walk())
    return any(re.search(rb"\b(?:fresh|stale)\b", each) for each in (raw, *parts))


def score_post(raw, folder, quoted_post_known):
    if not has_planted_tag(raw):
        return LEFT_OUT, "no planted tag"
    with closing(give_user_names(Campaign(folder, extra=gateway_for(raw)))) as game:
        if quoted_post_known:
            game.post(BOB, QUOTED_POST)
        before = len(game.log())
        mails = game.deliver(raw)
        rolled = labels(game)[before:]
    if rolled == ["fresh"]:
        return RIGHT, ""
    told = not rolled and any(mail.private and "fresh]" in mail.text for mail in mails.seen_by(ANN))
    return TOLD if told else WRONG, f"rolled {rolled}; {mails.what}"


def score_automatic(raw, folder):
    raw = read_mail(raw).raw
    head, body = raw[: body_start(raw)], raw[body_start(raw) :]
    as_ann = f"From: {ANN}\n".encode() + re.sub(rb"(?im)^from[ :].*\n(?:[ \t].*\n)*", b"", head) + body
    for n, version in enumerate((raw, as_ann)):
        with closing(Campaign(folder / str(n))) as game:
            mails = game.deliver(version)
            reported = "came back" in mails.what and all(mail.recipients == (REF,) for mail in mails)
            if game.log() or (mails and not reported):
                return WRONG, mails.what
    return RIGHT, ""


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    paths = sorted(parser.parse_args().folder.resolve().rglob("*.eml"))
    if not paths:
        parser.error("that folder holds no .eml files")
    scores = {}
    for path in paths:
        group, raw = path.parent.name, path.read_bytes()
        with tempfile.TemporaryDirectory() as folder:
            if group == "automatic":
                verdict, why = score_automatic(raw, Path(folder))
            else:
                verdict, why = score_post(raw, Path(folder), quoted_post_known=group == "prose")
        scores.setdefault(group, Counter())[verdict] += 1
        if verdict != RIGHT:
            print(f"{group}/{path.name}: {verdict} ({why})")
    for group, count in scores.items():
        scored = count.total() - count[LEFT_OUT]
        others = ", ".join(f"{count[verdict]} {verdict}" for verdict in (TOLD, WRONG, LEFT_OUT))
        print(f"{group}: {count[RIGHT]} of {scored} right, {others}")


if __name__ == "__main__":
    main()
