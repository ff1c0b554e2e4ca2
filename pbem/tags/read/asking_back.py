"""A referee's question, where a ruling was awaited."""

import re
from collections.abc import Collection

from pbem import limits
from pbem.tags.mentions import mentions
from pbem.tags.read.ruling_tokens import Tokeniser
from pbem.tags.tokens import pattern, shape_of
from pbem.tags.vocabulary import Vocabulary

_ASKS = re.compile(r"\w \w+ \w+\?")
_MAY_BE_FOR_US = re.compile(r"(?i)\b(?:i|me|odds|reply|ruling|tell)\b")
_BEFORE_CALL = re.compile(r"(?i)(?:(?:hang on|hold on|wait|sorry|so|hey|hm+),? )?")
_ONLY_ASKS = pattern("[^yes refusal numbered signed fail]*")


def asks(text: str) -> bool:
    return bool(_ASKS.search(text))


def asks_the_player(text: str, vocabulary: Vocabulary, waiting: Collection[str]) -> bool:
    """It rules nothing, and speaks of no other player than the one who is `waiting`."""
    others = sorted({*vocabulary.players}.difference(waiting))
    if len(text) > limits.TAG_CHARACTERS or (_MAY_BE_FOR_US.search(text) and not _calls(text, waiting)):
        return False
    return not mentions(text, others) and bool(
        _ONLY_ASKS.fullmatch(shape_of(Tokeniser(vocabulary).tokens(text)))
    )


def _calls(text: str, names: Collection[str]) -> bool:
    """As "Hang on Ann, what …" does."""
    return any(
        _BEFORE_CALL.fullmatch(text, 0, each.start) and text.startswith(", ", each.end)
        for each in mentions(text, names)
    )
