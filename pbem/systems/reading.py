"""Reading tags with the words of every registered system."""

from pbem.systems import all_systems, system_named
from pbem.tags.scan import Scanner
from pbem.tags.vocabulary import Vocabulary


def scanner() -> Scanner:
    return Scanner(tuple(system.words for system in all_systems()))


def vocabulary_of(rules: str) -> Vocabulary:
    """With none of a game's names in it."""
    own = system_named(rules)
    return Vocabulary(own.words, others=tuple(each.words for each in all_systems() if each is not own))
