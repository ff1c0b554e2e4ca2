"""How much a sentence or two sound like an aside, by learned weights for their words and pairs of words.

A story is full of secrets, so they must step outside it: by a word about the mail, a person's name or a
call. With a word that a story has too, they must be short and score higher.
"""

import re
from collections.abc import Iterator, Set
from functools import cache
from itertools import pairwise
from math import fsum
from typing import NamedTuple

from pbem.tags import reader_notes, referee_words
from pbem.tags.signs import Names, Sign
from pbem.tags.skimming import words
from pbem.tags.syntax import any_word

_OF_THE_MAIL = frozenset(
    words("players player ooc paragraph para sentence mail email inbox msg pm bcc posted posting publish")
    + words("published publication confidential confidentially spoiler strip circulate circulation")
)
_MAY_BE_OF_IT = frozenset(
    words("others group table rest party public private privately secret copy version please pls forward")
    + words("forwarding send sending post list thread chat turn share ears")
)
_MAY_POINT_AT_IT = frozenset(words("this other else"))
_TITLES = (*referee_words.TITLES, "mod")
CUES = _OF_THE_MAIL.union(_MAY_BE_OF_IT, _MAY_POINT_AT_IT, referee_words.WORDS, _TITLES)  # besides names
_LEAST, _LEAST_IN_STORY, _LEAST_BY_WEAK_CUE = 0.5, 1.0, 2.0  # scores of an aside, as log odds
_SENTENCE = re.compile(r"[^\W_][^.?!]*+[.?!]*+[)\]]?|[(\[][^.?!]*+[.?!]*+[)\]]?")
_PIECE = re.compile(r"[^\W_]++(?:['’]\w++)?|[(\[\]):?,]|(?<= )[-–—]++(?= )")
_BEFORE_SURNAME = re.compile(rf"{any_word(map(str.title, _TITLES))}\s(?=[A-Z][a-z]{{2,}}\b(?<!Only))")
_ALIKE = {
    **dict.fromkeys(("dont", "cannot", "never"), "not"),
    **dict.fromkeys(referee_words.WORDS, "REFEREE"),
    **dict.fromkeys(_TITLES, "TITLE"),
    "[": "(",
    "]": ")",
    "–": "-",
    "—": "-",
    "--": "-",
}
_OUTSIDE, _MAYBE_OUTSIDE = _OF_THE_MAIL | {"REFEREE", "PLAYER"}, _MAY_BE_OF_IT | {"TITLE"}
_CALLED = frozenset(("OTHER", "TITLE"))
_CALL = re.compile(
    r"(?:^|[(,] |\b(?:for|to) )(?:OTHER|TITLE) [,:-](?! who\b| \w+ing\b)|TITLE (?:only|alone|eyes)"
)
# Weights add up, so a long sentence may score by chance. These count its pieces.
_LONGEST, _SHORT = 60, 25
_OPENING = 40  # characters


class Stretch(NamedTuple):
    """A sentence, or two neighbours."""

    start: int
    pieces: list[str]

    @property
    def features(self) -> set[str]:
        return {*self.pieces, *map("_".join, pairwise(("START", *self.pieces)))}

    @property
    def is_aside(self) -> bool:
        if not _OUTSIDE.isdisjoint(self.pieces):
            return _score(self.features) >= _LEAST
        if call := not _CALLED.isdisjoint(self.pieces) and _CALL.search(" ".join(self.pieces)):
            is_late = len(self.pieces) > _SHORT and call.start() > _OPENING
            return _score(self.features) >= (_LEAST_BY_WEAK_CUE if is_late else _LEAST)
        if len(self.pieces) > _SHORT:
            return False
        if not _MAYBE_OUTSIDE.isdisjoint(self.pieces):
            return _score(self.features) >= _LEAST_IN_STORY
        return not _MAY_POINT_AT_IT.isdisjoint(self.pieces) and _score(self.features) >= _LEAST_BY_WEAK_CUE


def stretches(said: str, names: Names) -> Iterator[Stretch]:
    """`said` is a passage without its speech. The sentences come before their pairs."""
    sentences = [Stretch(found.start(), _kinds(found[0], names)) for found in _SENTENCE.finditer(said)]
    yield from sentences
    yield from (Stretch(one.start, one.pieces + other.pieces) for one, other in pairwise(sentences))


def _kinds(sentence: str, names: Names) -> list[str]:
    pieces = _PIECE.findall(_BEFORE_SURNAME.sub("", sentence))[:_LONGEST]
    special = _ALIKE.keys() | names.referees | names.others  # the others stand for themselves
    return [
        each if each.isalpha() and each.islower() and each not in special else _kind(each, sentence, names)
        for each in pieces
    ]


def _kind(piece: str, sentence: str, names: Names) -> str:
    """Every game's names score alike. Among capitals, "will" or "cat" is no name."""
    folded = piece.casefold().replace("’", "'")
    word = "not" if folded.endswith("n't") else "0" if folded.isdigit() else folded.partition("'")[0]
    if word in names.referees or word in names.others:
        return _role(word, names) if not piece.islower() or sentence.islower() else word
    return _ALIKE.get(word, word)


def _role(name: str, names: Names) -> str:
    roles = {"REFEREE": names.referees, "OWN": names.own, "PLAYER": names.players}
    return next((role for role, theirs in roles.items() if name in theirs), "OTHER")


@cache
def _weights() -> dict[str, float]:
    from pbem.tags.aside_weights import WEIGHTS  # most posts never need them

    listed = WEIGHTS.split()
    return dict(zip(listed[::2], map(float, listed[1::2]), strict=True))


def _score(features: Set[str]) -> float:
    weights = _weights()
    return weights["BASE"] + fsum(map(weights.__getitem__, features & weights.keys()))


def first_scored(said: str, names: Names) -> Sign | None:
    said = said.replace("P.S.", "PS  ")  # its full stops end no sentence
    aside = next((each for each in stretches(said, names) if each.is_aside), None)
    if not (aside and (word := re.compile(r"PS  |\w+").search(said, aside.start))):
        return None
    opens_with_call = _CALL.match(" ".join(aside.pieces).replace("PLAYER", "OTHER").removeprefix("( "))
    follows = not opens_with_call or not reader_notes.BACKWARD.isdisjoint(aside.pieces[:5])
    return Sign(word.start(), word[0].replace("PS  ", "P.S."), is_remark=follows, is_sentence=True)
