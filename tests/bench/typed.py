"""Scores typed tags and answers through the real moderator: python -m tests.bench.typed FOLDER

Each line of the folder's .jsonl files is a case. `setup` is the referee's first mail under `rules`, in which
{player} and {player2} stand for addresses. If `kind` is "tag", a player posts `text`, a second posts `then`,
and the referee answers every request with "all ok". If it is "answer", the player posts `declaration` and the
referee answers with `text`. `expect` is "no roll", or for each roll the keys of its log record to hold.

An offer is always accepted. If it then rolls something else than was meant, it is counted apart.
"""

import argparse
import json
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

from tests.support.table import ANN, BOB, REF, Campaign

RIGHT, AFTER_YES, WRONG_OFFER = "right", "right after a yes", "offered something else"
REFUSED, IGNORED, MISREAD, NOT_SET_UP = "refused", "ignored", "misread", "not set up"
OFFER = 'Reply "yes"'


def holds(expected, found):
    if isinstance(expected, bool):
        return expected == bool(found)
    if isinstance(expected, dict):
        return isinstance(found, dict) and all(holds(each, found.get(key)) for key, each in expected.items())
    if isinstance(expected, str) and isinstance(found, tuple | list):
        number, _, sides = expected.partition("d")
        return len(found) == int(number or 1) and max(found) <= int(sides)
    return expected == found


def as_meant(case, log):
    expected = [] if case["expect"] == "no roll" else case["expect"]
    return len(expected) == len(log) and all(map(holds, expected, log))


def play_on(game, case):
    """What the others do once the text is in."""
    if case.get("then"):
        game.post(BOB, case["then"])
    if case["kind"] == "tag" and game.game.rulings:
        game.reply(REF, game.referee("[status]").to(REF), "all ok")


def send(game, case):
    """Gives the writer of the text, and the mails that followed it; no writer if the game was refused."""
    if (
        "refused"
        in (mails := game.referee(case["setup"].replace("{player}", ANN).replace("{player2}", BOB))).what
    ):
        return None, mails
    if case["kind"] == "tag":
        return ANN, game.post(ANN, case["text"], reply_to=mails.public[0] if mails.public else None)
    mails = game.post(ANN, case["declaration"])
    if case.get("then"):
        mails = game.post(BOB, case["then"])
    return (REF, game.reply(REF, mails.to(REF), case["text"])) if game.game.rulings else (None, mails)


def score(case, folder):
    with closing(
        Campaign(folder, case["rules"], (ANN, BOB) if "{player2}" in case["setup"] else (ANN,))
    ) as game:
        writer, mails = send(game, case)
        if not writer:
            return NOT_SET_UP, mails
        told = [mail for mail in mails if mail.private and mail.recipients == (writer,)]
        offer = next((mail for mail in told if OFFER in mail.text), None)
        if offer and case["expect"] == "no roll" and case["kind"] == "answer":
            offer = None  # nothing rolled, as was meant
        if offer:
            game.reply(writer, offer, "yes")
        play_on(game, case if case["kind"] == "tag" else case | {"then": None})
        log = game.log()
    if as_meant(case, log):
        return AFTER_YES if offer else RIGHT, told
    if offer:
        return WRONG_OFFER, (told, log)
    return (MISREAD, log) if log else (REFUSED if told else IGNORED, told)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--why", action="store_true", help="show the mails or rolls of each miss")
    options = parser.parse_args()
    lines = [
        line for path in sorted(options.folder.glob("*.jsonl")) for line in path.read_text().splitlines()
    ]
    if not (cases := [json.loads(line) for line in lines if line.strip()]):
        parser.error("that folder holds no cases")
    count = Counter()
    for case in cases:
        with tempfile.TemporaryDirectory() as folder:
            verdict, why = score(case, Path(folder))
        count[verdict] += 1
        if verdict != RIGHT:
            print(f"{verdict}: {case['text']!r}", why if options.why and verdict != AFTER_YES else "")
    for verdict in (RIGHT, AFTER_YES, WRONG_OFFER, REFUSED, IGNORED, MISREAD, NOT_SET_UP):
        print(f"{verdict}: {count[verdict]} of {len(cases)} ({count[verdict] / len(cases):.0%})")


if __name__ == "__main__":
    main()
