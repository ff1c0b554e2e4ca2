"""One ruling in plain words: yes, no or terms, and any words for the player.

Every word is accounted for. Words go to the player unasked only if nothing in them could change the roll;
if something could, the likeliest reading is `unsure`, and is only offered.
"""

import re
from itertools import groupby

from msgspec import Struct, structs

from pbem.store.model.actions import Number
from pbem.store.model.terms import Terms
from pbem.tags.commands import Rule
from pbem.tags.leftovers import with_signs
from pbem.tags.mistake import Mistake
from pbem.tags.read.outcomes import read_outcomes, write_outcomes
from pbem.tags.read.remarks import Remark, read_remark
from pbem.tags.read.speech import Token, Tokeniser
from pbem.tags.vocabulary import Vocabulary
from pbem.tags.words import Said

NO_NUMBER = Number("")  # whoever knows what was asked fills it in
_CLAUSE = re.compile(
    r"(?i)(?:but |so )?(?:(?! but | so (?![-+]))(?:o\.k|:(?= ?[-+]?\d)|[^,;.:!?()\n-]|-(?! [^\d]|$)))+\?*"
)
_ENDING = re.compile(r'[.!"]*')
_TURN = re.compile(r"(?i)\b(?:but|though|however|only)\b")
_NOTE = re.compile(r"(?i)(?:^|(?<=[ \n]))note: ?")
_SIGN_OFF = re.compile(
    r"(?:\n ?|(?<!\w)[-~]+ ?|\b(?i:thanks|cheers|regards|best wishes|best),? )[A-Z][^\W\d]*\.?\Z"
)
_BARE_NO = re.compile(
    r"(?i)^ ?(?:no roll|nope|nah|no|denied|deny|refused?|cancel(?:led)?)(?: ?[-,.:;!]+|$|(?<=no) "
    r"(?!way|chance))"
)
_MOST_READ = 2000  # characters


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
    verdict = _without_outcomes(rest, vocabulary, question, in_tag)
    rule = structs.replace(verdict.rule, consequences=consequences, narration=narration)
    if rule.hangs_on_outcome and rule.denied:
        raise Mistake("answer_unclear", typed=text)
    rolls = rule.hangs_on_outcome  # it is no mere answer to a question
    return structs.replace(verdict, rule=structs.replace(rule, only_words=False) if rolls else rule)


def _without_outcomes(text: str, vocabulary: Vocabulary, question: bool, in_tag: bool) -> Verdict:
    said, *noted = _NOTE.split(text, maxsplit=1)
    if question:
        return Verdict(_answer_to_question(text, said, vocabulary))
    reading = _Reading(said, vocabulary, in_tag)
    rule = reading.rule()
    return Verdict(structs.replace(rule, words=" ".join((rule.words, *noted)).strip()), reading.unsure)


def _answer_to_question(text: str, said: str, vocabulary: Vocabulary) -> Rule:
    """Its "yes" or "no" is to the question. Only "ok", terms or "no roll" say what becomes of the task."""
    only_words = Rule(NO_NUMBER, words=text, only_words=True)
    if refused := re.match(r"(?i)no roll(?:[,.:;!]+ ?| - |$)", text):
        return Rule(NO_NUMBER, denied=True, words=text[refused.end() :])
    try:
        reading = _Reading(re.sub(r"(?i)^no(?:pe)?\b[,.:;!]", "", said), vocabulary)
        rule = structs.replace(reading.rule(), words=text)
    except Mistake:
        return only_words
    rules = rule.terms != Terms() or _says_ok(reading.text, vocabulary)
    return rule if rules and not (reading.unsure or rule.denied) else only_words


def _says_ok(text: str, vocabulary: Vocabulary) -> bool:
    words = [each for each in Tokeniser(vocabulary).tokens(text) if each.text[0].isalpha()]
    return all(each.kind in ("yes", "courtesy") for each in words) or bool(re.match(r"(?i)ok(?:ay)?\b", text))


def write_verdict(rule: Rule, vocabulary: Vocabulary) -> str:
    """Words that can be read in only this way."""
    said = "no" if rule.denied else vocabulary.words.write_ruling(rule.terms) or "ok"
    moves, texts = write_outcomes(rule)
    return said + moves + (f", note: {' '.join(rule.words.split())}" if rule.words else "") + texts


def _remarks(text: str, vocabulary: Vocabulary, main: str) -> list[tuple[re.Match[str], Remark]]:
    tokeniser = Tokeniser(vocabulary)
    found: list[tuple[re.Match[str], Remark]] = []
    waiting: list[Token] = []
    for clause in _CLAUSE.finditer(text):
        tokens = tokeniser.tokens(clause[0])
        if waiting and _only_completes(tokens):  # "Hacker: +2", "Drone? No"
            found.pop()
            tokens = waiting + tokens
        found.append((clause, remark := read_remark(clause[0].strip(), tokens, main)))
        subjects = [each for each in tokens if each.kind == "subject"]
        waiting = subjects[-1:] if remark.is_open and not remark.said else []
    return found


def _only_completes(tokens: list[Token]) -> bool:
    kinds = {each.kind for each in tokens} - {"filler"}
    return bool(kinds) and (kinds <= {"signed", "number"} or kinds == {"no"})


def _without_sign_off(text: str, vocabulary: Vocabulary) -> str:
    signed = _SIGN_OFF.search(text)
    tokens = Tokeniser(vocabulary).tokens(signed[0]) if signed else ()
    is_name = all(each.kind in ("word", "filler", "courtesy") for each in tokens)
    return text[: signed.start()] if signed and is_name else text


class _Reading:
    def __init__(self, text: str, vocabulary: Vocabulary, in_tag: bool = False) -> None:
        if len(text) > _MOST_READ:
            raise Mistake("answer_too_long", most=_MOST_READ)
        self.text, self._words = _without_sign_off(with_signs(text), vocabulary), vocabulary.words
        self._placed = _remarks(self.text, vocabulary, "" if in_tag else self._words.main_modifier)
        self._remarks = [remark for _, remark in self._placed]
        self._kinds = [remark.says for remark in self._remarks if remark.says != "nothing"]
        self._said: Said = {}
        self.unsure = next((remark.text for remark in self._remarks if remark.unsure), "")

    def notes(self) -> str:
        """Each run of clauses that are for the player, as it was written."""
        runs = (list(run) for is_note, run in groupby(self._placed, lambda each: each[1].is_note) if is_note)
        spans = ((run[0][0].start(), run[-1][0].end()) for run in runs)
        return " ".join(
            " ".join(self.text[a:b] + _ENDING.findall(self.text, b, b + 9)[0] for a, b in spans).split()
        )

    def rule(self) -> Rule:
        if "later" in self._kinds:
            raise Later(self.text)
        self._add_up()
        if self._kinds[:1] == ["no"]:
            return self._refusal()
        if {"unclear", "" if self._said.get("granted") else "no"} & set(self._kinds) or self._may_refuse():
            raise self._unclear()
        if not self._said and "yes" not in self._kinds:
            self._guess()
        self._doubt_hedges()
        return Rule(NO_NUMBER, Terms.of(**self._said), words=self.notes())

    def _unclear(self) -> Mistake:
        return Mistake("answer_unclear", typed=self.text)

    def _add_up(self) -> None:
        corrects = any(each.corrects for each in self._remarks)
        for remark in self._remarks:
            for term, value in remark.said.items():
                if term == "dm" and not corrects:
                    value += self._said.get(term, 0)
                elif self._said.get(term, value) != value and not corrects:
                    self.unsure = self.unsure or remark.text
                self._said[term] = value

    def _guess(self) -> None:
        """Nothing was said outright, but a keyword among other words or some praise may be the ruling."""
        guesses = [remark for remark in self._remarks if remark.perhaps or remark.says == "praise"]
        for remark in guesses:
            self._said |= remark.perhaps
        if not guesses or self._may_refuse():
            raise self._unclear()
        self.unsure = self.unsure or guesses[0].text

    def _doubt_hedges(self) -> None:
        """A "not" in the reason for stated terms is harmless. After "but" or a mere "ok", it is not."""
        for clause, remark in self._placed:
            turns = remark.is_note and _TURN.search(self.text, max(0, clause.start() - 1), clause.end())
            if turns or (remark.hedges and not self._said):
                self.unsure = self.unsure or remark.text

    def _may_refuse(self) -> bool:
        """As "that's impossible" may, though it is a difficulty too."""
        refusing = {self._words.difficulties[name] for name in self._words.also_refusals}
        in_sentence = (
            self.notes() or self._kinds[0:1] == ["no"] or re.search(r"(?i)'s |\bthats | is ", self.text)
        )
        return self._said.get("target") in refusing and bool(in_sentence)

    def _instead(self) -> Rule:
        if not any(each.text.lower().startswith(("make", "call")) for each in self._remarks):
            self.unsure = self.unsure or self.text
        return Rule(NO_NUMBER, Terms.of(**self._said), words=self.notes())

    def _refusal(self) -> Rule:
        """What follows a "no" is its reason, unless it says how to roll instead."""
        if self._said and not self._may_refuse():
            return self._instead()
        if "yes" in self._kinds:
            raise self._unclear()
        self.unsure = next((each.text for each in self._remarks if each.is_open), "")
        start = next(clause.start() for clause, remark in self._placed if remark.says == "no")
        return Rule(NO_NUMBER, denied=True, words=" ".join(_BARE_NO.sub("", self.text[start:]).split()))
