"""The one rule for a referee's answer: words go to the player only if nothing in them could change the roll.

If something could, the likeliest reading is `unsure`, and is only offered.
"""

import re
from collections.abc import Iterable
from itertools import groupby, pairwise
from typing import Literal

from pbem.store.model.actions import Number
from pbem.store.model.terms import Terms
from pbem.tags.calls import SEVERAL_OF_YOU
from pbem.tags.commands import Rule
from pbem.tags.leftovers import with_signs
from pbem.tags.mistake import Mistake
from pbem.tags.read.keywords import SUCCESS
from pbem.tags.read.remarks import Meaning, Remark
from pbem.tags.read.ruling_tokens import Tokeniser
from pbem.tags.signatures import sign_off_start
from pbem.tags.tokens import Token, kinds_of, pattern, shape_of
from pbem.tags.vocabulary import Vocabulary
from pbem.tags.words import Said

NO_NUMBER = Number("")  # whoever knows what was asked fills it in
_NO = Meaning(verdict="no")
_LASTING = {"target", "harder", "ability_bonus"}  # terms that later rolls would have too
_MOST_READ = 2000  # characters
# A subject on its own goes with what follows it: "Drone? No", "Hacker: +2".
_CLAUSE = pattern(
    "(filler* [subject modifier] [joint colon question] (?= [no yes signed number]))?"
    "([^joint colon question] [^joint colon question but]*)? [joint colon question]*"
)
_MAY_BE_SIGN_OFF = pattern("[word filler joint colon courtesy]*")  # no word of the game's is a name
_BARE_NO = pattern("[filler joint person courtesy]*? (refusal | no (?= [joint colon] | $)) [joint colon]*")
_MODIFIER = pattern("signed joint*")
_GIVES_REASON = re.compile(r"(?i)but (?:it|s?he|they|there|the \w+) ?(?:'s|'re| is| are) .* ,")
_TURNS = re.compile(r"(?i)\b(?:and,? (?:yes|no)|as for|your question)\b")
_FOR_A_PURPOSE = re.compile(r" to (?!do\b)\w")
_AIMING = re.compile(r"(?i)\b(?:make (?:it|that)|against|(?:change|switch|move) (?:it |that )?to)(?: the)?$")
_LEAD_IN = re.compile(r"^(?:but|and(?! no)|'s) ")
_OPENS_NOTE = re.compile(rf"(?i)(?:and )?(?:ye(?:s|ah|p)(?: \w+)?|{SEVERAL_OF_YOU})(?:[,:]| -)")

_Rest = Literal["later", "unreadable", "note", "reason", "risky"]
_WORDS = "word praise omit"
_NO_WORDS, _HARMLESS = f"[^{_WORDS}]*", f"{_WORDS} good yes same"
_DELAYS = pattern("[delay plan question]")
# What the tokens that went into no phrase make of a clause. The first that fits counts.
_RESTS: dict[_Rest, str] = {
    "later": f"(?= .* plan) .* delay .* | {_NO_WORDS} [delay plan question] {_NO_WORDS}",
    "unreadable": f".* arithmetic .* | {_NO_WORDS} [subject name modifier amount fail condition] {_NO_WORDS}",
    "note": f"[{_HARMLESS}]*",
    # It may repeat terms. In a sentence, "fast" is no term.
    "reason": f"(?= .* [{_WORDS}]) ([{_HARMLESS} no plan question term numbered] | (?<= word) near)*",
    "risky": ".*",
}


class Later(Mistake):
    """The referee has not ruled yet."""

    def __init__(self, typed: str) -> None:
        super().__init__("answer_later", typed=typed)


def _rest_of(remark: Remark, before: Remark | None, after: Remark | None) -> _Rest:
    """Beside terms or within a note, a delay only leaves the ruling in doubt.

    Within a note, or in the reason for the terms that follow, "but" does not limit the ruling.
    """
    goes_on = before and before.has_words and not before.meanings
    leads_in = after and after.states_terms and _follow_from(remark, after)
    left = shape_of(each for each in remark.left if not ((goes_on or leads_in) and each.kind == "but"))
    fitting = (rest for rest, source in _RESTS.items() if pattern(source).fullmatch(left))
    is_in_note = goes_on and before and before.tokens[-1].text == "," and "delay" not in kinds_of(remark.left)
    return next(rest for rest in fitting if rest != "later" or not (remark.states_terms or is_in_note))


def _follow_from(reason: Remark, terms: Remark) -> bool:
    """As in "but it is dark, so Difficult" and "but it is dark, -1"."""
    is_reason = _GIVES_REASON.fullmatch(" ".join(each.text for each in reason.tokens))
    is_modifier = is_reason and _MODIFIER.fullmatch(shape_of(terms.tokens))
    return bool(is_modifier) or terms.tokens[0].text.lower().startswith("so ")


def _ends_sentence(remark: Remark) -> bool:
    return remark.tokens[-1].text in (".", "!", "?", ";", "\n")


def as_one_note(pieces: Iterable[str]) -> str:
    """Of pieces that stood apart, with a full stop after each but the last."""
    *others, last = [_LEAD_IN.sub("", each.rstrip(",;:(- ")) for each in pieces] or [""]
    return " ".join(" ".join((*(each + "." * each[-1:].isalnum() for each in others), last)).split())


class Judging:
    def __init__(self, text: str, vocabulary: Vocabulary, main: tuple[str, ...] = ()) -> None:
        if len(text) > _MOST_READ:
            raise Mistake("answer_too_long", most=_MOST_READ)
        tokeniser, text = Tokeniser(vocabulary), with_signs(text)
        end = sign_off_start(text)
        self._text = (
            text[:end] if _MAY_BE_SIGN_OFF.fullmatch(shape_of(tokeniser.tokens(text[end:]))) else text
        )
        self._tokens = tokens = tokeniser.tokens(self._text)
        clauses = (tokens[slice(*each.span())] for each in _CLAUSE.finditer(shape_of(tokens)) if each[0])
        self._remarks = [Remark(each, tokeniser, main) for each in clauses]
        self._rests = [*map(_rest_of, self._remarks, [None, *self._remarks], [*self._remarks[1:], None])]
        self._meanings = [each for remark in self._remarks for each in remark.meanings]
        self._verdicts = {each.verdict for each in self._meanings} - {""}
        self._aims = vocabulary.aims
        self._said: Said = {}
        self.unsure = ""

    def rule(self) -> Rule:
        if self._puts_off():
            raise Later(self._text)
        for remark in self._remarks:
            self._add(remark)
        if self._refuses():
            bare = _BARE_NO.match(shape_of(self._tokens))
            reason = self._tokens[bare.end() if bare else 0 :]
            return Rule(NO_NUMBER, denied=True, words=" ".join(self._typed(reason).split()))
        if self._verdicts == {"no"} and self._remarks[-1].says_no and not self._said:  # after its reason
            self._doubt(self._remarks[-1])
            return Rule(NO_NUMBER, denied=True, words=self._notes())
        stated = dict(self._said)
        for before, remark, rest in zip([None, *self._remarks], self._remarks, self._rests, strict=False):
            if self._could_change_roll(remark, rest, stated) or remark.is_terse(before, bool(stated)):
                self._doubt(remark)
                self._said = self._likely(remark, stated) | self._said
        self._doubt_what_needs_no_roll()
        self._refuse_new_aim()
        self._need_a_ruling()
        self._take_one_difficulty()
        return Rule(NO_NUMBER, self._terms(), words=self._notes())

    def _likely(self, remark: Remark, stated: Said) -> Said:
        return remark.take_likely(stated) or (remark.line_to_use() if self._verdicts == {"yes"} else {})

    def _doubt_what_needs_no_roll(self) -> None:
        """After a ruling, what needs no roll may be something else: "Ok. And yes, no roll for the logs"."""
        granting = next((each for each in self._tokens if each.said == SUCCESS), None)
        earlier = [each for each in self._remarks if granting and each.tokens[-1].end <= granting.start]
        ruling = next((each for each in earlier if each.meanings and not each.says_no), None)
        if not (granting and ruling):
            return
        turns = _TURNS.search(self._text, ruling.tokens[-1].end, granting.start)
        has_modifier = any("signed" in kinds_of(each.tokens) for each in earlier)
        is_idle = (
            has_modifier and "word" in kinds_of(self._tokens) and "correction" not in kinds_of(self._tokens)
        )
        is_apart = _ends_sentence(ruling) and _FOR_A_PURPOSE.match(self._text, granting.end)
        if turns or is_idle or is_apart:
            self.unsure = self.unsure or granting.text
            self._said = {term: value for term, value in self._said.items() if term not in SUCCESS}

    def _take_one_difficulty(self) -> None:
        """In "harder, 15" the target says how much. After it, a bare "harder" likely gives its reason."""
        bare = next((each for each in self._tokens if "harder" in each.said and each.text.isalpha()), None)
        if bare and "target" in self._said and self._said.pop("harder", None):
            is_after = any("target" in each.said and each.start < bare.start for each in self._tokens)
            self.unsure = self.unsure or bare.text * is_after

    def _terms(self) -> Terms:
        is_once = any("once" in each.said for each in self._tokens)
        return Terms.of(**self._said, once=True if is_once and self._said.keys() & _LASTING else None)

    def _add(self, remark: Remark) -> None:
        """Modifiers add up, and after "actually" a term may be said again."""
        corrects = "correction" in kinds_of(self._tokens)
        for term, value in (pair for each in remark.meanings for pair in each.said.items()):
            if term == "dm" and not corrects:
                value += self._said.get(term, 0)
            elif self._said.get(term, value) != value and not corrects:
                self._doubt(remark)
            self._said[term] = value
        if any(map(self._is_guess, remark.meanings)):
            self._doubt(remark)

    def _is_guess(self, meaning: Meaning) -> bool:
        """After a plain no, a likely one is its reason. Another target settles "not 12"."""
        if meaning.rules_out:
            stated = {term: value for each in self._meanings for term, value in each.said.items()}
            return any(stated.get(term, value) == value for term, value in meaning.rules_out.items())
        stated_too = (each.said == meaning.said and not each.is_guess for each in self._meanings)
        is_how_hard = meaning.said.keys() == {"target"} and ("harder" in self._said or any(stated_too))
        return meaning.is_guess and not (is_how_hard or (meaning.verdict and self._meanings[0] == _NO))

    def _refuses(self) -> bool:
        """What follows a "no" is its reason, unless it may say how to roll instead."""
        first = next((each for each in self._remarks if each.meanings or each.left), None)
        has_terms = self._said or any(
            each.likely and "subject" in kinds_of(each.left) for each in self._remarks
        )
        return bool(first and first.says_no and "yes" not in self._verdicts and not has_terms)

    def _could_change_roll(self, remark: Remark, rest: _Rest, stated: Said) -> bool:
        if _NO in remark.meanings:
            return "granted" not in stated  # "success, no roll"
        if remark.has_words and not remark.states_terms and remark.speaks_of_the_roll:
            return True
        if rest == "reason":
            return not stated or any(each.items() - self._said.items() for each in remark.likely)
        return rest != "note" or (remark.has_words and not stated and not self._verdicts)

    def _puts_off(self) -> bool:
        """Among unknown words a delay may be the story's, and counts only if nothing else is said."""
        others = [each for each in self._remarks if not _DELAYS.search(shape_of(each.left))]
        rules = self._meanings or any(each.likely for each in others)
        return "later" in self._rests or not (rules or others == self._remarks)

    def _refuse_new_aim(self) -> None:
        for one, other in pairwise(self._tokens):
            if other.kind == "name" and other.name in self._aims and _AIMING.search(self._text, 0, one.end):
                raise Mistake("answer_aims", name=other.name)

    def _need_a_ruling(self) -> None:
        first = next((each.verdict for each in self._meanings if each.verdict), "")
        agrees = (
            self._verdicts == {"yes"}
            or (first == "yes" and self._notes())
            or (not self._verdicts and "praise" in kinds_of(self._tokens))
        )
        if "unreadable" in self._rests or not (self._said or agrees):
            has_condition = self._said and any(each.text.lower() in ("if", "unless") for each in self._tokens)
            raise Mistake("answer_unclear", typed=self._text, has_condition=bool(has_condition))

    def _notes(self) -> str:
        """Each run of clauses that are for the player, as it was written."""
        noted = [each for each in self._remarks if each.is_note]
        noted += [
            one for one, other in pairwise(self._remarks[1:]) if other in noted and self._opens_note(one)
        ]
        noted += [other for one, other in pairwise(self._remarks) if one in noted and other.only_calls]
        noted += [one for one, other in pairwise(self._remarks) if other in noted and one.only_hails]
        for one, other in pairwise(self._remarks):  # or "Icy, so Difficult" would come as "Icy"
            noted += [other] * (one in noted and other.states_terms and not _ends_sentence(one))
        runs = (list(run) for is_note, run in groupby(self._remarks, noted.__contains__) if is_note)
        return as_one_note(self._typed([*run[0].from_its_terms, *run[-1].tokens]) for run in runs)

    def _opens_note(self, remark: Remark) -> bool:
        """After the ruling, the yes of "Yes, you can" answers the player, and "Both of you:" calls two."""
        return bool(_OPENS_NOTE.fullmatch(self._typed(remark.tokens)))

    def _typed(self, tokens: list[Token]) -> str:
        return self._text[tokens[0].start : tokens[-1].end].strip() if tokens else ""

    def _doubt(self, remark: Remark) -> None:
        self.unsure = self.unsure or self._typed(remark.tokens).rstrip(",;:.!()- ")
