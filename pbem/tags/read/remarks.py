"""What one clause of the referee's answer says."""

import re
from typing import Literal

from msgspec import Struct

from pbem.tags.cues import DICE
from pbem.tags.leftovers import unread_arithmetic
from pbem.tags.read.speech import Token
from pbem.tags.words import Said, Subject

Says = Literal["yes", "no", "praise", "later", "terms", "words", "unclear", "nothing"]
_LARGEST_MODIFIER = 10
_TARGETS = range(5, 31)
_PLAIN_YES = ("ok", "okay", "yes", "yep", "yeah", "yup")  # as "fine" is not, in "fine weather we have"
_OPENS_WITH_NO = re.compile(r"(?i)no (?:it|the|you|your|that|he|she|they|there|because|too)\b")
_OF_THE_WRITER = re.compile(r"(?i)\b(?:i|will)\b")


class Remark(Struct):
    text: str
    says: Says = "nothing"
    said: Said = {}
    perhaps: Said = {}  # what keywords among other words would say: "easy does it"
    unsure: bool = False
    is_note: bool = False  # its words are for the player
    is_open: bool = False  # it names a subject and does not rule on it, as the next clause may
    hedges: bool = False  # it denies something, or tells of times or of the writer's plans
    corrects: bool = False


def read_remark(text: str, tokens: list[Token], main: str) -> Remark:
    """`main` is the term that a bare bonus likely means, if it is not just a modifier."""
    kinds = {each.kind for each in tokens}
    remark = Remark(text, corrects="correction" in kinds)
    if "later" in kinds and not kinds & {"signed", "term"}:
        remark.says = "later"
    elif _is_other_arithmetic(text, tokens) or _is_not_for_this_roll(tokens):
        remark.says, remark.is_note = "unclear", True
    else:
        _Clause(remark, tokens, main).read()
    return remark


def _is_other_arithmetic(text: str, tokens: list[Token]) -> bool:
    """Dice, "double it", or a number by which the target is to move."""
    kinds = {each.kind for each in tokens}
    unread = " ".join(each.text for each in tokens if each.kind in ("word", "filler", "number", "hint"))
    moves_target = "target" in kinds and kinds & {"signed", "number"} and "term" not in kinds
    return bool(DICE.search(text) or unread_arithmetic(unread) or moves_target)


def _is_not_for_this_roll(tokens: list[Token]) -> bool:
    """A meter with a number, or terms that hang on a condition."""
    kinds = {each.kind for each in tokens}
    hangs = any(each.text.lower() in ("if", "unless", "or") for each in tokens)
    return {"name", "signed"} <= kinds or (hangs and bool(kinds & {"signed", "term"}))


class _Clause:
    def __init__(self, remark: Remark, tokens: list[Token], main: str) -> None:
        self._remark, self._main = remark, main
        self._tokens = [each for each in tokens if each.kind not in ("filler", "courtesy", "correction")]
        self._kinds = {each.kind for each in tokens}
        self._wordy, self._negative = "word" in self._kinds, bool(self._kinds & {"no", "refusal"})

    def read(self) -> None:
        remark, loose = self._remark, self._pair_numbers()
        subjects = [self._tokens[n].subject for n in loose if self._tokens[n].kind == "subject"]
        for subject in subjects:
            self._rule_on(subject, alone=len(subjects) == 1)
        for n, token in enumerate(self._tokens):
            if token.kind == "term":
                self._term(n, token)
            elif token.kind in ("signed", "number") and n in loose:
                self._number(n, token)
        remark.unsure |= self._has_unused(denies_subject=bool(subjects))
        if remark.said:
            remark.says = "terms"
        else:
            self._as_words()

    def _as_words(self) -> None:
        remark = self._remark
        remark.says, remark.is_note = self._without_terms(), bool(self._kinds & {"word", "praise", "time"})
        remark.hedges = "time" in self._kinds or (
            self._wordy and bool(self._negative or _OF_THE_WRITER.search(remark.text))
        )

    def _has_unused(self, denies_subject: bool) -> bool:
        """Whether a word that bears on the roll has gone into no term."""
        if self._kinds & {"condition", "later", "name"} or any(each.guessed for each in self._tokens):
            return True
        if "time" in self._kinds and self._kinds & {"yes", "term", "signed"}:
            return True
        if self._remark.said:
            return self._negative and not (denies_subject or self._wordy)
        return bool(self._kinds & {"hint", "target"})

    def _say(self, said: Said, unsure: bool = False) -> None:
        for term, value in said.items():
            earlier = self._remark.said.get(term)
            self._remark.unsure |= unsure or (term != "dm" and earlier not in (None, value))
            self._remark.said[term] = value + (earlier or 0) if term == "dm" else value

    def _pair_numbers(self) -> list[int]:
        """Each subject takes the number on one side of it. Gives the places of those that found none."""
        tokens, loose = self._tokens, list[int]()
        for n in (n for n, each in enumerate(tokens) if each.kind in ("subject", "signed", "number", "no")):
            if loose and (pair := self._pair(loose[-1], n)):
                subject, value = pair
                self._say({**subject.named, subject.number: value})
                loose = [at for at in loose[:-1] if tokens[at].subject.number != subject.number]
            else:
                loose.append(n)
        return loose

    def _pair(self, first: int, second: int) -> tuple[Subject, int] | None:
        named, figure = sorted(
            (self._tokens[first], self._tokens[second]), key=lambda each: each.kind != "subject"
        )
        is_near = figure.kind == "signed" or (
            figure.kind == "number" and (second == first + 1 or not self._wordy)
        )
        return (named.subject, figure.value) if named.subject.number and is_near else None

    def _rule_on(self, subject: Subject, alone: bool) -> None:
        """One with no number is denied, allowed or only mentioned."""
        if subject.everyday:
            return
        if self._negative:
            only_bonus = subject.number and (not subject.denied or "hint" in self._kinds)
            denied = {subject.number: 0} if only_bonus else subject.denied
            self._say(subject.named | denied, unsure=self._wordy or ("yes" in self._kinds and not alone))
        elif not self._wordy and self._kinds & {"yes", "praise"}:
            self._say(subject.named | subject.allowed)
        else:
            self._mention(subject)

    def _mention(self, subject: Subject) -> None:
        if subject.denied and self._remark.text.lower().startswith("but "):
            self._say(subject.named | subject.denied, unsure=True)
            return
        self._remark.is_open = True
        self._remark.perhaps |= subject.named
        self._remark.unsure = True

    def _stands_clear(self, n: int) -> bool:
        """Whether no unknown word is beside it, but for those that give its reason."""
        reason = next((at for at, each in enumerate(self._tokens) if at > n and each.kind == "reason"), None)
        return all(each.kind != "word" for each in self._tokens[:reason])

    def _term(self, n: int, token: Token) -> None:
        has_number = any(map(str.isdigit, token.text)) and not token.said.keys() - {"dm", "target", "harder"}
        if n and self._tokens[n - 1].kind == "no":
            self._remark.unsure = True
        elif has_number or self._stands_clear(n):
            self._say(token.said)
        else:
            self._remark.perhaps |= token.said
            self._remark.unsure = True

    def _number(self, n: int, token: Token) -> None:
        followed = any(each.kind == "word" for each in self._tokens[n + 1 : n + 2])
        if token.kind == "signed":
            self._modifier(token, followed and any(each.kind == "word" for each in self._tokens[:n]))
        elif token.value in _TARGETS and not followed:
            self._say({"target": token.value}, unsure=True)
        elif not self._wordy:
            self._say({"dm": token.value}, unsure=True)

    def _modifier(self, token: Token, in_sentence: bool) -> None:
        is_called_so = {"dm", "mod", "modifier"} & set(self._remark.text.lower().split())
        is_main = self._main and token.value > 1 and re.fullmatch(r"\+ ?\d+", token.text) and not is_called_so
        is_odd = self._wordy and abs(token.value) > _LARGEST_MODIFIER
        self._say(
            {self._main if is_main else "dm": token.value}, unsure=bool(is_main or in_sentence or is_odd)
        )

    def _without_terms(self) -> Says:
        if not self._tokens:
            return "nothing"
        first = self._tokens[0]
        if first.kind == "refusal" or _OPENS_WITH_NO.match(self._remark.text):
            return "no"
        if first.text.lower() in _PLAIN_YES:
            return "unclear" if self._negative and not self._wordy else "yes"
        if self._wordy or "term" in self._kinds:
            return "praise" if "praise" in self._kinds else "words"
        return self._bare()

    def _bare(self) -> Says:
        if self._negative:
            return "no"
        if self._kinds & {"hint", "target"}:
            return "unclear"
        return "yes" if "yes" in self._kinds else "praise" if "praise" in self._kinds else "words"
