"""Telling a tag of another rule system, which is most often a reply in the wrong game's thread."""

from itertools import product, takewhile

from pbem.tags.mistake import Mistake
from pbem.tags.names import matches
from pbem.tags.read.keywords import keywords_of
from pbem.tags.syntax import split
from pbem.tags.vocabulary import Vocabulary
from pbem.tags.words import Words


def belongs_to(other: Words, typed: str) -> Mistake:
    return Mistake("other_system", typed=typed, system=other.title)


def refuse_foreign_task(body: str, vocabulary: Vocabulary) -> None:
    keywords = keywords_of(vocabulary.words)
    clauses = list(takewhile(lambda clause: not clause.lower().startswith("to "), split(body)))
    for clause, other in product(clauses, vocabulary.others):
        if not (other.telltale and other.telltale.fullmatch(clause)):
            continue
        ours_too = keywords.match(clause) or matches(clause, vocabulary.names)
        if not ours_too and not (other.telltale_may_be_name and any(map(keywords.match, clauses))):
            raise belongs_to(other, clause)
