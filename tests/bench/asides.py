"""Learns the weights in pbem/tags/aside_weights.py from the lines in tests/tags/samples.

`python -m tests.bench.asides` needs `pip install '.[train]'`. It fits a logistic regression to the stretch of
each line that scores highest, as the weights of the fit before have it. With `--check` it writes nothing, and
gives the share of each file's lines that is held by the rules, or by weights that were learned without them.
"""

import random
import sys
import textwrap
from collections import Counter
from pathlib import Path
from unittest.mock import patch

from msgspec import structs
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

import pbem.tags
from pbem.tags.aside_scores import stretches
from pbem.tags.unclear_signs import first_sign
from pbem.tags.worded_asides import without_speech
from tests.support.asides import names_for, samples

FILES = {  # whether each holds asides, and how much its lines count
    "asides.txt": (True, 1),
    "no_asides.txt": (False, 1),
    "learned_asides.txt": (True, 1),
    "learned_table_talk.txt": (False, 1),
    "learned_story.txt": (False, 3),
}
RAREST, KEPT = 2, 4000  # examples in which a feature must occur; features with a weight
PARTS = 5
WITHOUT_SHEETS = 0.3  # how much a line counts again, as if characters had their players' names


def examples(labelled):
    for name, line in labelled:
        (is_aside, share), names = FILES[name], names_for(line)
        usual, sheetless = (
            [each.features for each in stretches(without_speech(line.removeprefix("R ")), known)]
            for known in (names, structs.replace(names, players=frozenset()))
        )
        if usual:
            yield usual, is_aside, share
        if sheetless != usual:
            yield sheetless, is_aside, share * WITHOUT_SHEETS


def fit(lines, choose, allowed=None):
    found, labels, shares = zip(*lines, strict=True)
    features = list(map(choose, found))
    counts = Counter(each for stretch in features for each in stretch)
    known = allowed or sorted(each for each, count in counts.items() if count >= RAREST)
    matrix = CountVectorizer(analyzer=list, vocabulary=known).transform(features)
    model = LogisticRegression(C=3, max_iter=1000).fit(matrix, labels, sample_weight=shares)
    return dict(zip(known, model.coef_[0], strict=True)) | {"BASE": model.intercept_[0]}


def highest(weights):
    return lambda found: max(found, key=lambda features: sum(weights.get(each, 0) for each in features))


def learn(labelled):
    lines = list(examples(labelled))
    weights = fit(lines, highest(fit(lines, lambda found: set().union(*found))))
    heaviest = sorted(weights.keys() - {"BASE"}, key=lambda each: (-abs(weights[each]), each))[:KEPT]
    return fit(lines, highest(weights), sorted(heaviest))


def check(labelled):
    held, mixed = Counter(), random.Random(1).sample(labelled, len(labelled))
    for part in range(PARTS):
        weights = learn(each for n, each in enumerate(mixed) if n % PARTS != part)
        with patch("pbem.tags.aside_scores._weights", return_value=weights):
            for name, line in mixed[part::PARTS]:
                held[name] += bool(first_sign(textwrap.fill(line.removeprefix("R "), 72), names_for(line)))
    for name in FILES:
        print(f"{name}: {held[name]} of {len(samples(name))} held")


def write(weights):
    listed = textwrap.fill(
        " ".join(f"{each}\0{weights[each]:.2f}" for each in sorted(weights, key=weights.get, reverse=True)),
        110,
        break_on_hyphens=False,
    )
    Path(pbem.tags.__file__).with_name("aside_weights.py").write_text(
        '"""The weights of aside_scores.py. `python -m tests.bench.asides` writes this file."""\n\n'
        f'WEIGHTS = """\n{listed.replace(chr(0), " ")}\n"""\n'
    )


if __name__ == "__main__":
    every = [(name, line) for name in FILES for line in samples(name)]
    if "--check" in sys.argv:
        check(every)
    else:
        write(learn(every))
