"""What one clause of the referee's answer says."""

import re
from typing import Literal

from msgspec import Struct

from pbem.tags.cues import DICE
from pbem.tags.leftovers import unread_arithmetic
from pbem.tags.read.speech import Token
from pbem.tags.words import Said

Says = Literal["yes", "no", "praise", "later", "terms", "words", "unclear", "nothing"]
_LARGEST_MODIFIER = 10
_TARGETS = range(5, 31)


class Remark(Struct):
    text: str
    says: Says = "nothing"
    said: Said = {}
    perhaps: Said = {}  # what keywords among other words would say: "easy does it"
    unsure: str = ""
    is_note: bool = False  # its words are for the player
    is_open: bool = False  # it names a subject and does not rule on it, as the next clause may
    negative: bool = False
    corrects: bool = False


def read_remark(text: str, tokens: list[Token], main: str) -> Remark:
    """`main` is the term that a bare bonus likely means, if it is not just a modifier."""
    kinds = {each.kind for each in tokens}
    remark = Remark(text, corrects="correction" in kinds)
    if "later" in kinds and not kinds & {"signed", "term"}:
        remark.says = "later"
    elif _is_beyond_us(text, tokens):
        remark.says, remark.is_note = "unclear", True
    else:
        _Clause(remark, tokens, main).read()
    return remark


def _is_beyond_us(text: str, tokens: list[Token]) -> bool:
    """Dice, other arithmetic, a meter with a number, or terms that hang on a condition."""
    kinds = {each.kind for each in tokens}
    unread = " ".join(each.text for each in tokens if each.kind in ("word", "filler", "number"))
    if DICE.search(text) or unread_arithmetic(unread) or {"name", "signed"} <= kinds:
        return True
    hangs = any(each.text.lower() in ("if", "unless", "or") for each in tokens)
    return hangs and bool(kinds & {"signed", "term"})


class _Clause:
    def __init__(self, remark: Remark, tokens: list[Token], main: str) -> None:
        self._remark, self._main = remark, main
        self._tokens = [each for each in tokens if each.kind not in ("filler", "courtesy", "correction")]
        self._kinds = {each.kind for each in tokens}
        self._wordy = "word" in self._kinds

    def read(self) -> None:
        remark = self._remark
        loose = self._pair_numbers()
        self._rule_on([each for each in loose if each.kind == "subject"])
        for n, token in enumerate(self._tokens):
            if token.kind == "term":
                self._term(n, token)
            elif token.kind in ("signed", "number") and any(token is each for each in loose):
                self._number(n, token)
        if self._kinds & {"condition", "later", "name"} or any(each.guessed for each in self._tokens):
            self._doubt()
        remark.says = "terms" if remark.said else self._without_terms()
        remark.is_note = self._wordy and not remark.said

    def _doubt(self) -> None:
        self._remark.unsure = self._remark.text

    def _say(self, said: Said) -> None:
        for term, value in said.items():
            earlier = self._remark.said.get(term)
            if term != "dm" and earlier not in (None, value):
                self._doubt()
            self._remark.said[term] = value + (earlier or 0) if term == "dm" else value

    def _pair_numbers(self) -> list[Token]:
        """Each subject takes the number on one side of it. Gives the subjects and numbers that found none."""
        loose: list[Token] = []
        for token in (each for each in self._tokens if each.kind in ("subject", "signed", "number", "no")):
            last = loose[-1] if loose else None
            pair = {each.kind == "subject": each for each in (last, token) if each and each.kind != "no"}
            if (
                len(pair) == 2
                and pair[True].subject.number
                and (pair[False].kind == "signed" or not self._wordy)
            ):
                loose.pop()
                self._say({**pair[True].subject.named, pair[True].subject.number: pair[False].value})
                loose = [each for each in loose if each.subject.number != pair[True].subject.number]
            else:
                loose.append(token)
        return loose

    def _rule_on(self, subjects: list[Token]) -> None:
        """Those with no number are denied, allowed or only mentioned."""
        negative = bool(self._kinds & {"no", "refusal"})
        for subject in (each.subject for each in subjects):
            if negative and (subject.denied or not self._wordy):
                self._say(subject.named | (subject.denied or {subject.number: 0}))
            elif subject.denied and not self._wordy and self._kinds & {"yes", "praise"}:
                self._say(subject.named | subject.allowed)
            elif subject.denied or not self._wordy:
                self._remark.is_open = True
                self._remark.perhaps |= subject.named
            else:
                continue
            mixed = negative and len(subjects) > 1 and "yes" in self._kinds
            if mixed or ((self._wordy or self._remark.is_open) and (negative or "praise" not in self._kinds)):
                self._doubt()

    def _stands_clear(self, n: int) -> bool:
        """Whether no unknown word is beside it, but for those that give its reason."""
        reason = next((at for at, each in enumerate(self._tokens) if at > n and each.kind == "reason"), None)
        return all(each.kind != "word" for each in self._tokens[:reason])

    def _term(self, n: int, token: Token) -> None:
        has_number = any(map(str.isdigit, token.text)) and not token.said.keys() - {"dm", "target", "harder"}
        if n and self._tokens[n - 1].kind == "no":
            self._doubt()
        elif has_number or self._stands_clear(n):
            self._say(token.said)
        else:
            self._remark.perhaps |= token.said
            self._doubt()

    def _number(self, n: int, token: Token) -> None:
        followed = any(each.kind == "word" for each in self._tokens[n + 1 : n + 2])
        if token.kind == "signed":
            self._modifier(
                token, in_sentence=followed and any(each.kind == "word" for each in self._tokens[:n])
            )
        elif token.value in _TARGETS and not followed:
            self._say({"target": token.value})
            self._doubt()
        elif not self._wordy:
            self._say({"dm": token.value})
            self._doubt()

    def _modifier(self, token: Token, in_sentence: bool) -> None:
        is_called_so = {"dm", "mod", "modifier"} & set(self._remark.text.lower().split())
        is_main = self._main and token.value > 1 and re.fullmatch(r"\+ ?\d+", token.text) and not is_called_so
        self._say({self._main if is_main else "dm": token.value})
        is_odd = abs(token.value) > _LARGEST_MODIFIER if self._wordy else "no" in self._kinds
        if is_main or in_sentence or is_odd:
            self._doubt()

    def _without_terms(self) -> Says:
        first = self._tokens[0] if self._tokens else None
        if not first:
            return "nothing"
        if self._remark.perhaps or self._remark.is_open:
            return "yes" if _is_plain_yes(first) else "no" if self._opens_with_no(first) else "words"
        if self._kinds & {"no", "refusal"}:
            return self._negative(first)
        if "yes" in self._kinds and (not self._wordy or _is_plain_yes(first)):
            return "yes"
        return "praise" if "praise" in self._kinds else "words"

    def _opens_with_no(self, first: Token) -> bool:
        """As in "no it is welded", and not "no longer here"."""
        words = self._remark.text.lower().split()
        return first.kind == "refusal" or (
            words[0] == "no"
            and words[1:2]
            in (["it"], ["the"], ["you"], ["that"], ["he"], ["she"], ["they"], ["there"], ["because"])
        )

    def _negative(self, first: Token) -> Says:
        if self._opens_with_no(first) or (
            not self._wordy and not _is_plain_yes(first) and "term" not in self._kinds
        ):
            return "no"
        self._remark.negative = True
        if _is_plain_yes(first):
            return "yes" if self._wordy else "unclear"
        return "words"


def _is_plain_yes(token: Token) -> bool:
    """In "fine weather we have" the first word is no answer."""
    return token.text.lower() in ("ok", "okay", "yes", "yep", "yeah", "yup")
