"""Scores replies to a request that lists two rolls: python -m tests.bench.two_rolls FOLDER

The folder has traveller.jsonl and crs.jsonl. In each line, `text` is the referee's reply. `Ann` and `Bob` say
what is to become of their rolls: "open", "refused", "success", or a `target` with the whole `modifier` or the
`extra` one, and whether the `asset` counts. Each of `words` has a `snippet`, `for` "Ann", "Bob" or "both".
"""

import argparse
import json
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

from tests.bench.typed import AFTER_YES, OFFER, REFUSED, RIGHT, WRONG_OFFER
from tests.support.table import ANN, BOB, REF
from tests.support.two_rolls import fates, two_rolls

IN_PART, MISREAD = "done in part", "misread"
PLAYERS = {"Ann": ANN, "Bob": BOB}


def fits(found, meant):
    both_rolled = isinstance(found, dict) and isinstance(meant, dict)
    return all(found[key] == value for key, value in meant.items()) if both_rolled else found == meant


def judge(game, case, mails):
    """It is done in part if a roll still waits or words fall short, but nothing wrong was rolled or told."""
    found = fates(game)
    faults = {
        IN_PART if found[name] == "open" else MISREAD for name in PLAYERS if not fits(found[name], case[name])
    }
    for each in case["words"]:
        meant = set(PLAYERS) if each["for"] == "both" else {each["for"]}
        readers = {name for name, address in PLAYERS.items() if has_read(mails, address, each["snippet"])}
        is_outcome = "if " in case["text"].lower().partition(each["snippet"].lower())[0]
        if readers != meant and (readers or not is_outcome):
            faults.add(MISREAD if readers - meant else IN_PART)
    return max(faults, default=RIGHT)


def has_read(mails, address, snippet):
    texts = (" ".join(each.text.replace("\n| ", " ").lower().split()) for each in mails.seen_by(address))
    return any(snippet.lower() in text for text in texts)


def score(rules, case):
    with tempfile.TemporaryDirectory() as folder, closing(two_rolls(Path(folder), rules)) as game:
        mails = game.reply(REF, game.request, case["text"])
        if "played" in mails.what:
            return judge(game, case, mails)
        if OFFER not in (asked := mails.to(REF)).text:
            return REFUSED
        return AFTER_YES if judge(game, case, game.reply(REF, asked, "yes")) == RIGHT else WRONG_OFFER


def main():
    parser = argparse.ArgumentParser("python -m tests.bench.two_rolls", description=__doc__)
    parser.add_argument("folder", type=Path)
    counts = Counter()
    for path in sorted(parser.parse_args().folder.glob("*.jsonl")):
        for case in map(json.loads, path.read_text().splitlines()):
            counts[result := score(path.stem, case)] += 1
            if result != RIGHT:
                print(f"{result}: {case['text']!r}")
    for result in (RIGHT, AFTER_YES, WRONG_OFFER, REFUSED, IN_PART, MISREAD):
        print(f"{result}: {counts[result]} of {counts.total()}")


if __name__ == "__main__":
    main()
