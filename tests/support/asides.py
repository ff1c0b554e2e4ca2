"""The sample lines of asides and their look-alikes. Ann writes them, or Rhea if they open with "R "."""

from pathlib import Path

from pbem.tags.signs import Names
from pbem.tags.unclear_signs import name_words

PLAYERS = name_words(["Ann", "Bob", "Cat"])
EVERYONE = PLAYERS | name_words(["Ana", "Bo", "Cy"])


def samples(name):
    lines = (Path(__file__).parents[1] / "tags" / "samples" / name).read_text().splitlines()
    return [line for line in lines if not line.startswith("#")]


def names_for(sample):
    if sample.startswith("R "):
        return Names(frozenset(), EVERYONE, True, players=PLAYERS)
    return Names(name_words(["Rhea"]), EVERYONE, False, name_words(["Ann", "Ana"]), PLAYERS)
