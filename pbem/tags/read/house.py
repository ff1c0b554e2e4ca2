"""Reading [house …], which the config's `house` list shares."""

import re
from itertools import chain

from pbem.tags.commands import House
from pbem.tags.house_rules import COMMON_RULES, known_rules
from pbem.tags.mistake import Mistake
from pbem.tags.names import nearest
from pbem.tags.vocabulary import Vocabulary


def read_house(body: str, vocabulary: Vocabulary) -> House:
    text = " ".join(re.sub(r"(?i)^rules?\b|[_:=]", " ", body).split())
    for rule in known_rules(vocabulary):
        if (value := rule.value_in(text)) is not None:
            return House(rule.name, value)
    known = house_examples(vocabulary)
    raise Mistake("unknown_house_rule", fix=f"[house {nearest(text, known, 0)}]", typed=body, known=known)


def house_examples(vocabulary: Vocabulary) -> tuple[str, ...]:
    """The same list in every game: the system with the most rules first, and the common ones last."""
    by_system = sorted((words.house_rules for words in vocabulary.systems), key=len, reverse=True)
    return tuple(rule.example for rule in chain(*by_system, COMMON_RULES) if rule.example)
