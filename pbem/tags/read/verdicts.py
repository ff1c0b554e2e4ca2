"""One ruling in plain words: yes, no or terms, and any words for the player.

Words go to the player unasked only if nothing in them could change the roll. If something could, the
likeliest reading is `unsure`, and is only offered.
"""

import re
from itertools import groupby

from msgspec import Struct, structs

from pbem.store.model.actions import Number
from pbem.store.model.terms import Terms
from pbem.tags.commands import Rule
from pbem.tags.english import words_by_kind
from pbem.tags.leftovers import with_signs
from pbem.tags.mistake import Mistake
from pbem.tags.read.outcomes import read_outcomes, write_outcomes
from pbem.tags.read.remarks import Meaning, Remark
from pbem.tags.read.ruling_tokens import Tokeniser
from pbem.tags.signatures import sign_off_start
from pbem.tags.tokens import Kind, kinds_of, pattern, shape_of
from pbem.tags.vocabulary import Vocabulary
from pbem.tags.words import Said

NO_NUMBER = Number("")  # whoever knows what was asked fills it in
_NOTE = re.compile(r"(?i)(?:^|(?<=[ \n]))note: ?")
_NO_ROLL = re.compile(r"(?i)no roll(?:[,.:;!]+ ?| - |$)")
_BARE_NO = re.compile(
    r"(?i)^(?:no roll|nope|nah|no|denied|deny|refused?|cancel(?:led)?)\b(?! way| chance)\W*"
)
_THIS_ONCE = re.compile(r"(?i)\bthis (?:roll|time|once)\b|\bfor this one\b|\bthis one only\b")
_MOST_READ = 2000  # characters
# A subject on its own goes with what follows it: "Drone? No", "Hacker: +2".
_CLAUSE = pattern(
    "(filler* [subject modifier] [joint colon question] (?= [no yes signed number]))?"
    "([^joint colon question] [^joint colon question but]*)? [joint colon question]*"
)
_IDLE: set[Kind] = {"filler", "joint", "colon", "person", "courtesy"}
_HARMLESS: set[Kind] = {"word", "praise", "good", "yes", "same", "omit"}
_IN_REASONS: set[Kind] = {"no", "plan", "question", "term", "numbered"}
_OF_THE_GAME: set[Kind] = {"subject", "name", "modifier", "amount", "fail", "condition"}
_DELAYS: set[Kind] = {"delay", "plan", "question"}


class Verdict(Struct, frozen=True):
    rule: Rule
    unsure: str = ""  # the words that leave it in doubt


class Later(Mistake):
    """The referee has not ruled yet."""

    def __init__(self, typed: str) -> None:
        super().__init__("answer_later", typed=typed)


def read_verdict(text: str, vocabulary: Vocabulary, question: bool = False, in_tag: bool = False) -> Verdict:
    """If it answers a `question`, any words will do, and all of them go to the player."""
    rest, consequences, narration = read_outcomes(text, vocabulary, question)
    said, *noted = _NOTE.split(rest, maxsplit=1)
    if question:
        rule, unsure = _answer_to_question(rest, said, vocabulary), ""
    else:
        reading = _Reading(said, vocabulary, () if in_tag else vocabulary.words.main_modifiers)
        rule, unsure = reading.rule(), reading.unsure
        rule = structs.replace(rule, words=" ".join((rule.words, *noted)).strip())
    if not (consequences or narration):
        return Verdict(rule, unsure)
    if rule.denied:
        raise Mistake("answer_unclear", typed=text)
    return Verdict(
        structs.replace(rule, consequences=consequences, narration=narration, only_words=False), unsure
    )


def _answer_to_question(text: str, said: str, vocabulary: Vocabulary) -> Rule:
    """Its "yes" or "no" is to the question. Only "ok", terms or "no roll" say what becomes of the task."""
    only_words = Rule(NO_NUMBER, words=text, only_words=True)
    if refused := _NO_ROLL.match(text):
        return Rule(NO_NUMBER, denied=True, words=text[refused.end() :])
    try:
        reading = _Reading(re.sub(r"(?i)^no(?:pe)?\b[,.:;!]", "", said), vocabulary)
        rule = structs.replace(reading.rule(), words=text)
    except Mistake:
        return only_words
    is_bare = {kind for kind, _ in words_by_kind(said)} <= {"yes", "good", "courtesy"}
    rules = rule.terms != Terms() or is_bare or re.match(r"(?i)ok(?:ay)?\b", text)
    return rule if rules and not (reading.unsure or rule.denied) else only_words


def write_verdict(rule: Rule, vocabulary: Vocabulary) -> str:
    """Words that can be read in only this way."""
    said = "no" if rule.denied else vocabulary.words.write_ruling(rule.terms) or "ok"
    moves, texts = write_outcomes(rule)
    return said + moves + (f", note: {' '.join(rule.words.split())}" if rule.words else "") + texts


def _without_sign_off(text: str, tokeniser: Tokeniser) -> str:
    """A last word that is the game's own is no name."""
    start = sign_off_start(text)
    return text[:start] if kinds_of(tokeniser.tokens(text[start:])) <= {"word", *_IDLE} else text


class _Reading:
    def __init__(self, text: str, vocabulary: Vocabulary, main: tuple[str, ...] = ()) -> None:
        if len(text) > _MOST_READ:
            raise Mistake("answer_too_long", most=_MOST_READ)
        tokeniser, self._words = Tokeniser(vocabulary), vocabulary.words
        self._text = _without_sign_off(with_signs(text), tokeniser)
        tokens = tokeniser.tokens(self._text)
        clauses = (tokens[slice(*each.span())] for each in _CLAUSE.finditer(shape_of(tokens)) if each[0])
        self._remarks = [Remark(each, tokeniser, main) for each in clauses]
        self._meanings = [each for remark in self._remarks for each in remark.meanings]
        self._verdicts = [each.verdict for each in self._meanings if each.verdict]
        self._corrects = "correction" in kinds_of(tokens)
        self._amends = bool(re.search(r"(?i)\bno\W+(?:let's )?(?:make|call) (?:it|that)\b", text))
        self._said: Said = {}
        self.unsure = ""

    def rule(self) -> Rule:
        for remark in self._remarks:
            self._add(remark)
        if any(map(self._puts_off, self._remarks)):
            raise Later(self._text)
        if refusal := self._refusal():
            return refusal
        stated = {*self._said}
        for before, remark in zip([None, *self._remarks], self._remarks, strict=False):
            if self._qualifies(remark, stated) or _is_terse(remark, before, bool(stated)):
                self._doubt(remark)
                self._add_likely(remark, stated)
        if self._is_unclear():
            raise Mistake("answer_unclear", typed=self._text)
        return Rule(NO_NUMBER, self._terms(), words=self.notes())

    def _terms(self) -> Terms:
        once = self._said.keys() & {"target", "harder"} and _THIS_ONCE.search(self._text)
        return Terms.of(**self._said, once=True if once else None)

    def notes(self) -> str:
        """Each run of clauses that are for the player, as it was written."""
        runs = (list(run) for is_note, run in groupby(self._remarks, _is_note) if is_note)
        return " ".join(" ".join(self._typed(run).rstrip(",;:(- ") for run in runs).split())

    def _typed(self, remarks: list[Remark]) -> str:
        return self._text[remarks[0].tokens[0].start : remarks[-1].tokens[-1].end].strip()

    def _doubt(self, remark: Remark) -> None:
        self.unsure = self.unsure or self._typed([remark]).rstrip(",;:.!()- ")

    def _add(self, remark: Remark) -> None:
        for meaning in remark.meanings:
            for term, value in meaning.said.items():
                adds = term == "dm" and not self._corrects
                if not (adds or self._corrects) and self._said.get(term, value) != value:
                    self._doubt(remark)
                self._said[term] = value + self._said.get(term, 0) if adds else value
            if meaning.is_guess:
                self._doubt(remark)

    def _add_likely(self, remark: Remark, stated: set[str]) -> None:
        """Beside stated terms, a difficulty among other words is likelier one of them: "easy does it"."""
        for said in remark.likely:
            if not (stated and remark.has_words and said.keys() & {"target", "harder"}):
                self._said |= {term: value for term, value in said.items() if term not in stated}
                remark.states_terms |= not said.keys() & stated

    def _puts_off(self, remark: Remark) -> bool:
        """Among unknown words a delay may be the story's, and only leaves a ruling in doubt."""
        rules = self._meanings or any(each.likely for each in self._remarks if not each.left & _DELAYS)
        is_plain = not remark.has_words or {"plan", "delay"} <= remark.left
        return bool(remark.left & _DELAYS) and not remark.states_terms and (is_plain or not rules)

    def _refusal(self) -> Rule | None:
        """What follows a "no" is its reason, unless it may say how to roll instead."""
        first = next((each for each in self._remarks if each.meanings or each.left), None)
        if not first or [each.verdict for each in first.meanings[:1]] != ["no"] or "yes" in self._verdicts:
            return None
        reason = " ".join(_BARE_NO.sub("", self._text[first.tokens[0].start :]).split())
        return (
            Rule(NO_NUMBER, denied=True, words=reason)
            if self._may_refuse() or not self._has_terms()
            else None
        )

    def _has_terms(self) -> bool:
        return bool(self._said) or any(
            each.likely and ("subject" in each.left or self._amends) for each in self._remarks
        )

    def _qualifies(self, remark: Remark, stated: set[str]) -> bool:
        """Whether what is left of it could change the roll."""
        if Meaning(verdict="no") in remark.meanings:
            # "Success, no roll" and "no, make it Easy" are plain, as "no, Easy" is not.
            return "granted" not in stated and not self._amends
        if not stated:
            return bool(remark.left - _HARMLESS) or (remark.has_words and not self._verdicts)
        # With terms stated, other words may deny, ask or repeat something as they give the reason.
        repeats = all(each.items() <= self._said.items() for each in remark.likely)
        return bool(remark.left - _HARMLESS - (_IN_REASONS if remark.has_words and repeats else set()))

    def _is_unclear(self) -> bool:
        left = {kind for each in self._remarks for kind in each.left}
        rules = self._said or set(self._verdicts) == {"yes"} or (not self._verdicts and "praise" in left)
        return not rules or any(map(_has_no_reading, self._remarks)) or self._may_refuse()

    def _may_refuse(self) -> bool:
        """As "that's impossible" may, though it is a difficulty too."""
        refusing = {self._words.difficulties[name] for name in self._words.also_refusals}
        in_sentence = (
            self.notes() or "no" in self._verdicts or re.search(r"(?i)'s |\bthats | is ", self._text)
        )
        return self._said.get("target") in refusing and bool(in_sentence)


def _has_no_reading(remark: Remark) -> bool:
    """It has unknown arithmetic, or a word of the game's that is in neither a term nor a sentence."""
    return "arithmetic" in remark.left or bool(remark.left & _OF_THE_GAME and not remark.has_words)


def _is_note(remark: Remark) -> bool:
    return remark.has_words and not remark.states_terms


def _is_terse(remark: Remark, before: Remark | None, has_terms: bool) -> bool:
    """Terms are terse and notes are not, so "ok, full marks" may be a term that is not known."""
    words = [each for each in remark.tokens if each.text not in ",;.:-\n"]
    is_reason = not before or any("dm" in each.said for each in before.meanings)
    return (
        remark.left == {"word"}
        and kinds_of(words) <= {"word", "number"}
        and len(words) <= 2 - has_terms
        and not is_reason
    )
