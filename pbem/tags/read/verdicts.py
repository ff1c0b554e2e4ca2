"""One ruling in plain words: yes, no or terms, what hangs on the outcome, and any words for the player."""

import re

from msgspec import Struct, structs

from pbem.store.model.terms import Terms
from pbem.tags.commands import Rule
from pbem.tags.english import words_by_kind
from pbem.tags.mistake import Mistake
from pbem.tags.read.judging import NO_NUMBER, Judging
from pbem.tags.read.outcomes import read_outcomes, write_outcomes
from pbem.tags.read.ruling_tokens import Tokeniser
from pbem.tags.tokens import kinds_of
from pbem.tags.vocabulary import Vocabulary

NOTE = re.compile(r"(?i)(?<!\S)note: ?")
_NO_ROLL = re.compile(r"(?i)no roll(?:[,.:;!]+ ?| - |$)")
_GO_AHEAD = re.compile(
    r"(?i)(?:[,.;] |\b(?:but|so) )(?:go ahead and roll(?: it)?|roll (?:it|away))(?: anyway)?[.!]*$"
)
_PLAIN = {
    "word",
    "filler",
    "joint",
    "colon",
    "yes",
    "good",
    "no",
    "refusal",
    "but",
    "courtesy",
    "for",
    "to",
    "reason",
}
_LONGEST = 200  # characters


class Verdict(Struct, frozen=True):
    rule: Rule
    unsure: str = ""  # the words that leave it in doubt


def read_verdict(text: str, vocabulary: Vocabulary, question: bool = False, in_tag: bool = False) -> Verdict:
    """If it answers a `question`, any words will do, and all of them go to the player."""
    rest, consequences, narration, condition = read_outcomes(text, vocabulary, question)
    said, *noted = NOTE.split(rest, maxsplit=1)
    if question:
        rule, unsure = _answer_to_question(NOTE.sub("", rest, count=1), said, vocabulary), ""
    else:
        judging = Judging(said, vocabulary, () if in_tag else vocabulary.words.main_modifiers)
        rule, unsure = judging.rule(), judging.unsure
        rule = structs.replace(rule, words=" ".join((rule.words, *noted)).strip())
    if not (consequences or narration):
        return Verdict(rule, unsure)
    if rule.denied:
        raise Mistake("answer_unclear", typed=text)
    rule = structs.replace(rule, consequences=consequences, narration=narration, only_words=False)
    return Verdict(rule, unsure or condition)


def _answer_to_question(text: str, said: str, vocabulary: Vocabulary) -> Rule:
    """Its "yes" or "no" is to the question. Only "ok", terms or "no roll" say what becomes of the task."""
    only_words = Rule(NO_NUMBER, words=text, only_words=True)
    if refused := _NO_ROLL.match(text):
        return Rule(NO_NUMBER, denied=True, words=text[refused.end() :])
    if _only_bids_roll(said, vocabulary):
        return Rule(NO_NUMBER, words=text)
    try:
        judging = Judging(re.sub(r"(?i)^no(?:pe)?\b[,.:;!]", "", said), vocabulary)
        rule = structs.replace(judging.rule(), words=text)
    except Mistake:
        return only_words
    is_bare = {kind for kind, _ in words_by_kind(said)} <= {"yes", "good", "fail", "courtesy"}
    rules = (rule.terms != Terms() and not rule.terms.fails) or is_bare or re.match(r"(?i)ok(?:ay)?\b", text)
    return rule if rules and not (judging.unsure or rule.denied) else only_words


def _only_bids_roll(said: str, vocabulary: Vocabulary) -> bool:
    """As in "No it doesn't, but go ahead and roll", where no term or number could bear on that roll."""
    found = _GO_AHEAD.search(said)
    return (
        bool(found)
        and kinds_of(Tokeniser(vocabulary).tokens(said[:_LONGEST])) <= _PLAIN
        and len(said) < _LONGEST
    )


def write_verdict(rule: Rule, vocabulary: Vocabulary) -> str:
    """Words that can be read in only this way."""
    said = "no" if rule.denied else vocabulary.words.write_ruling(rule.terms) or "ok"
    moves, texts = write_outcomes(rule)
    return said + moves + (f", note: {' '.join(rule.words.split())}" if rule.words else "") + texts
