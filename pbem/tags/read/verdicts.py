"""One ruling in plain words: yes, no or terms, and any words for the player.

Every word is accounted for. Words go to the player unasked only if nothing in them could change the roll;
if something could, the likeliest reading is `unsure`, and is only offered.
"""

import re

from msgspec import Struct, structs

from pbem.store.model.actions import Number
from pbem.store.model.terms import Terms
from pbem.tags.commands import Rule
from pbem.tags.leftovers import with_signs
from pbem.tags.mistake import Mistake
from pbem.tags.read.remarks import Remark, read_remark
from pbem.tags.read.speech import Token, Tokeniser
from pbem.tags.vocabulary import Vocabulary
from pbem.tags.words import Said

NO_NUMBER = Number("")  # whoever knows what was asked fills it in
_CLAUSE = re.compile(r"(?i)(?:(?! but | so (?![-+]))(?:o\.k|[^,;.:!?()\n-]|-(?! [^\d]|$))|^ (?:but|so) )+\?*")
_NOTE = re.compile(r"(?i)(?:^|(?<=[ \n]))note: ?")
_SIGN_OFF = re.compile(r"(?:[,\n] ?|[-~]+ ?)[A-Z][^\W\d]*\.?\Z")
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
    says_ok = not reading.notes() or re.match(r"(?i)ok(?:ay)?\b", text)
    return rule if not (reading.unsure or rule.denied) and (says_ok or rule.terms != Terms()) else only_words


def write_verdict(rule: Rule, vocabulary: Vocabulary) -> str:
    """Words that can be read in only this way."""
    said = "no" if rule.denied else vocabulary.words.write_ruling(rule.terms) or "ok"
    return f"{said}, note: {' '.join(rule.words.split())}" if rule.words else said


class _Reading:
    def __init__(self, text: str, vocabulary: Vocabulary, in_tag: bool = False) -> None:
        if len(text) > _MOST_READ:
            raise Mistake("answer_too_long", most=_MOST_READ)
        self._text, self._words = with_signs(text), vocabulary.words
        tokeniser = Tokeniser(vocabulary)
        signed = _SIGN_OFF.search(self._text)
        if signed and all(each.kind in ("word", "filler") for each in tokeniser.tokens(signed[0])):
            self._text = self._text[: signed.start()]
        self._remarks: list[tuple[re.Match[str], Remark]] = []
        waiting: list[Token] = []
        for clause in _CLAUSE.finditer(self._text):
            tokens = tokeniser.tokens(clause[0])
            if waiting and _only_completes(tokens):  # "Hacker: +2", "Drone? No"
                self._remarks.pop()
                tokens = waiting + tokens
            remark = read_remark(clause[0].strip(), tokens, "" if in_tag else self._words.main_modifier)
            self._remarks.append((clause, remark))
            waiting = [each for each in tokens if each.kind == "subject"][-1:] if remark.is_open else []
        self._said: Said = {}
        self.unsure = next((remark.unsure for _, remark in self._remarks if remark.unsure), "")

    def _any(self, what: str) -> list[Remark]:
        return [remark for _, remark in self._remarks if remark.says == what]

    def notes(self) -> list[str]:
        """Each run of clauses that are for the player, as it was written."""
        spans: list[list[int]] = []
        follows = False
        for clause, remark in self._remarks:
            if remark.is_note and follows:
                spans[-1][1] = clause.end()
            elif remark.is_note:
                spans.append([clause.start(), clause.end()])
            follows = remark.is_note
        ends = (end + len(re.findall(r'^[.!)"]*', self._text[end : end + 9])[0]) for _, end in spans)
        return [" ".join(self._text[start:end].split()) for (start, _), end in zip(spans, ends, strict=True)]

    def rule(self) -> Rule:
        words, remarks = " ".join(self.notes()), [remark for _, remark in self._remarks]
        if self._any("later"):
            raise Later(self._text)
        for remark in remarks:
            self._take(remark)
        first = next((remark for remark in remarks if remark.says != "nothing"), None)
        if first and first.says == "no":
            return self._refusal(words)
        if self._any("unclear") or self._any("no"):
            raise Mistake("answer_unclear", typed=self._text)
        if not self._said and not self._any("yes"):
            self._guess()
        self._doubt_denials()
        return Rule(NO_NUMBER, Terms.of(**self._said), words=words)

    def _take(self, remark: Remark) -> None:
        corrects = any(each.corrects for _, each in self._remarks)
        for term, value in remark.said.items():
            if term == "dm" and not corrects:
                value += self._said.get(term, 0)
            elif self._said.get(term, value) != value and not corrects:
                self.unsure = self.unsure or remark.text
            self._said[term] = value

    def _guess(self) -> None:
        """Nothing was said outright, but a keyword among other words or some praise may be the ruling."""
        guesses = [remark for _, remark in self._remarks if remark.perhaps or remark.says == "praise"]
        if not guesses:
            raise Mistake("answer_unclear", typed=self._text)
        for remark in guesses:
            self._said |= remark.perhaps
        self.unsure = self.unsure or guesses[0].text

    def _doubt_denials(self) -> None:
        """A "not" in the reason for stated terms is harmless. After a mere "ok" it may take a thing back."""
        for clause, remark in self._remarks:
            turns = self._text[: clause.start()].lower().endswith("but") or clause[0].lower().startswith(
                " but"
            )
            if remark.negative and (turns or not self._said):
                self.unsure = self.unsure or remark.text
        refusing = {self._words.difficulties[name] for name in self._words.also_refusals}
        if self._said.get("target") in refusing and (
            self.notes() or re.search(r"(?i)\b(?:that|it)'?s\b| is ", self._text)
        ):
            raise Mistake("answer_unclear", typed=self._text)

    def _refusal(self, words: str) -> Rule:
        """What follows a "no" is its reason, unless it says how to roll instead."""
        rest = [remark for _, remark in self._remarks if remark.says != "no"]
        if not self._said and not any(each.says == "yes" or each.is_open for each in rest):
            self.unsure = ""
            start = next(clause.start() for clause, remark in self._remarks if remark.says == "no")
            return Rule(NO_NUMBER, denied=True, words=" ".join(_BARE_NO.sub("", self._text[start:]).split()))
        if not self._said and any(each.says == "yes" for each in rest):
            raise Mistake("answer_unclear", typed=self._text)
        if not any(each.text.lower().startswith(("make", "call")) for each in rest):
            self.unsure = self.unsure or self._text
        return Rule(NO_NUMBER, Terms.of(**self._said), denied=not self._said, words=words)


def _only_completes(tokens: list[Token]) -> bool:
    kinds = {each.kind for each in tokens} - {"filler"}
    return bool(kinds) and (kinds <= {"signed", "number"} or kinds == {"no"})
