"""A referee's question, where a ruling was awaited."""

import re
from collections.abc import Iterable

from pbem import limits
from pbem.tags.mentions import mentions
from pbem.tags.read.ruling_tokens import Tokeniser
from pbem.tags.tokens import pattern, shape_of
from pbem.tags.vocabulary import Vocabulary

_ASKS = re.compile(r"\w \w+ \w+\?")
_MAY_BE_FOR_US = re.compile(r"(?i)\b(?:i|me|odds|reply|ruling|tell)\b")
_ONLY_ASKS = pattern("[^yes refusal numbered signed fail]*")


def asks(text: str) -> bool:
    return bool(_ASKS.search(text))


def asks_the_player(text: str, vocabulary: Vocabulary, waiting: Iterable[str]) -> bool:
    """It rules nothing, and speaks of no other player than the one who is `waiting`."""
    others = sorted({*vocabulary.players}.difference(waiting))
    if len(text) > limits.TAG_CHARACTERS or _MAY_BE_FOR_US.search(text):
        return False
    return not mentions(text, others) and bool(
        _ONLY_ASKS.fullmatch(shape_of(Tokeniser(vocabulary).tokens(text)))
    )
