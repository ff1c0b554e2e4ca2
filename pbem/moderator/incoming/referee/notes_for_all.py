"""A sentence beside several rulings that speaks to all of their players: "Well done, both of you"."""

import re

from msgspec import structs

from pbem.moderator.incoming.referee.which_ruling import numbered
from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model.actions import Number
from pbem.tags import commands as c
from pbem.tags.calls import SEVERAL_OF_YOU, YOU_ALL
from pbem.tags.courtesies import PRAISING, THANKING, WELL_DONE
from pbem.tags.read.ruling_tokens import Tokeniser
from pbem.tags.sentences import sentences_by_line
from pbem.tags.signatures import without_signature
from pbem.tags.tokens import kinds_of

_PRAISING = re.compile(rf"(?i)\b(?:{THANKING}|{PRAISING}|{WELL_DONE})\b")
_OF_PRAISE = {"word", "filler", "joint", "praise", "good", "courtesy", "every"}
_A_PRAISE, _READ = 8, 2000  # words; characters
_CALLS_SEVERAL = re.compile(rf"(?i), {SEVERAL_OF_YOU}\W*$")
_TO_SEVERAL = re.compile(rf"(?i)\b(?:{YOU_ALL}|remind every(?:one|body))\b")


def with_praise(post: ReadPost, orders: list[c.Order]) -> list[c.Order]:
    """Mere praise needs no question."""
    sentences = sentences_by_line(without_signature(post.reading.prose)[:_READ])
    said = next((each for each in sentences if praises_all(post, each)), "")
    if not said:
        return orders
    is_told = any(isinstance(each, c.Tell) and said in each.text for _, each in numbered(orders))
    is_outcome = any(said in str(each.narration) for _, each in numbered(orders) if isinstance(each, c.Rule))
    changed = {} if is_told or is_outcome else _with_sentence(orders, said)
    meant = (changed.get(each.command.id) if isinstance(each.command, c.Rule) else None for each in orders)
    return [c.Order(rule, "") if rule else each for rule, each in zip(meant, orders, strict=True)]


def speaks_to_all(post: ReadPost, note: str) -> bool:
    return praises_all(post, note) or all(map(_CALLS_SEVERAL.search, sentences_by_line(note)))


def praises_all(post: ReadPost, sentence: str) -> bool:
    is_for_all = _TO_SEVERAL.search(sentence) or sentence.rstrip(".!").endswith(" both")
    if not (is_for_all and _PRAISING.search(sentence) and len(sentence.split()) <= _A_PRAISE):
        return False
    kinds = kinds_of(Tokeniser(post.vocabulary).tokens(sentence))
    return kinds <= _OF_PRAISE and not kinds.isdisjoint(("word", "praise", "courtesy"))


def shared_out(typed: str, orders: list[c.Order]) -> dict[Number, c.Rule]:
    """The rulings that change if a note's sentence to several goes with each."""
    return _with_sentence(orders, _sentence_to_several(typed, orders))


def _sentence_to_several(typed: str, orders: list[c.Order]) -> str:
    """The first in a note, if any."""
    notes = [each.words for _, each in numbered(orders) if isinstance(each, c.Rule)]
    sentences = filter(_TO_SEVERAL.search, sentences_by_line(typed))
    return next((each for each in sentences if any(each in note for note in notes)), "")


def _with_sentence(orders: list[c.Order], said: str) -> dict[Number, c.Rule]:
    """The rulings whose notes lack it, with it."""
    rules = ((id, each) for id, each in numbered(orders) if isinstance(each, c.Rule) and not each.only_words)
    lacking = ((id, each) for id, each in rules if said not in each.words)
    return {id: structs.replace(each, words=f"{each.words} {said}".strip()) for id, each in lacking}
