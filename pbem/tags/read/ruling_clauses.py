"""A referee's line cut into clauses, each with the rolls that it names and with whether it rules."""

import re
from typing import NamedTuple

from pbem.tags.read.referring import Referent, Shown, Sureness, referents, surest
from pbem.tags.read.remarks import is_too_large
from pbem.tags.read.ruling_tokens import Tokeniser
from pbem.tags.tokens import Token, kinds_of, pattern, shape_of

_JOINING, _MARKS = ("and", "then", "/", "&"), ("joint", "colon", "question")
_BARE = pattern("[filler for to but reason courtesy same]*")
_STATES_TERMS = pattern(
    "[term numbered signed refusal] | [no omit but] [filler yes plan to]* subject | subject .* no filler $"
    " | subject [filler question]* [^word filler] | ^ [^word]* number [^word]* $ | plan .* delay"
)
_VERDICT = pattern("[yes good no delay plan fail]")
_SETTLES = pattern("[yes good no refusal numbered signed number subject]")
_AGREES = pattern("[yes good delay plan] | [fail number] $")
_REASON = pattern(
    "(?: [signed numbered term yes good no refusal] [filler for number person]* (?= reason)"
    " | signed filler* (?= for [filler praise good]* word))"
    " (?P<why> . (?= .* word) [^term numbered signed]* $)"
)
_NO_TERMS = "[^term numbered signed subject]*"
_DESCRIBES = pattern(f"^ {_NO_TERMS} term word {_NO_TERMS} $")  # as "hard vacuum" does
_DENIES_A_WORD = pattern("but no word")
_EXCEPTS = pattern("but [no for filler]*")
_TOO = re.compile(r"(?i)\b(?:too|as well|so (?:is|does|can))\b")
_LEADS_IN = pattern("[filler for to reason courtesy but]{0,3} | word")
_MERE_WORDS = pattern("[word filler joint colon praise courtesy reason for to]*")
_FEW_WORDS = 2  # unknown ones, beside which a yes is still a ruling


class Clause(NamedTuple):
    tokens: list[Token]
    typed: str
    aims: list[Referent]
    said: list[Token]  # without its reason, its marks and the words that only name a roll
    reason: list[Token]
    opens_sentence: bool
    opens_with_name: bool

    @property
    def unknown(self) -> int:
        return sum(each.kind == "word" for each in self.said)

    @property
    def is_bare(self) -> bool:
        return bool(_BARE.fullmatch(shape_of(self.said)))

    @property
    def is_joined(self) -> bool:
        return self.tokens[0].text.lower() in _JOINING

    @property
    def turns(self) -> bool:
        return self.is_joined or self.tokens[0].kind == "but" or " one " in self.typed  # "the second one"

    @property
    def repeats(self) -> bool:
        """As "Bo too" and "ditto" do."""
        return ("same" in kinds_of(self.said) and not self.unknown) or bool(
            self.aims and self.is_bare and _TOO.search(self.typed)
        )

    @property
    def excepts(self) -> bool:
        return bool(self.aims and self.ends_sentence and _EXCEPTS.fullmatch(shape_of(self.said)))

    @property
    def ends_sentence(self) -> bool:
        return self.tokens[-1].text not in ",:-–—)"

    @property
    def says_how_hard(self) -> bool:
        """Or else says yes or no."""
        has_target = any(not each.said.keys().isdisjoint(("target", "harder")) for each in self.said)
        return has_target or bool(_SETTLES.search(shape_of(self.said)))

    @property
    def has_reason(self) -> bool:
        leads_in = self.unknown and "reason" in kinds_of(self.said)  # "the rust helps so +1"
        return self.unknown > _FEW_WORDS or bool(self.reason or leads_in)

    def rules(self, is_expected: bool) -> bool:
        """Where a ruling `is_expected`, a yes may have unknown words beside it, or be misspelt."""
        shape = shape_of(self.said)
        is_wordy = self.unknown > _FEW_WORDS and not self.aims
        is_story = (is_wordy or not is_expected) and _DESCRIBES.search(shape)
        contrasts = [each.text for each in self.said] == ["not"]  # "for Bob, not Ann"
        if is_story or contrasts or self.tokens[-1].text == "?":
            return False
        if self.excepts or self.repeats or any("once" in each.said for each in self.said):
            return True
        if _STATES_TERMS.search(shape) or (not self.unknown and _VERDICT.search(shape)):
            return True
        is_loose = self.unknown <= _FEW_WORDS and (_AGREES.search(shape) or self._cannot)
        return bool(is_expected and (is_loose or self._may_be_misspelt)) or bool(
            _DENIES_A_WORD.fullmatch(shape)
        )

    @property
    def _cannot(self) -> bool:
        return any(each.text.lower() in ("can't", "cannot", "cant") for each in self.said)

    @property
    def _may_be_misspelt(self) -> bool:
        shape = shape_of(self.said)
        return bool(
            (self.opens_with_name and pattern("word").fullmatch(shape)) or _DENIES_A_WORD.fullmatch(shape)
        )

    @property
    def ruling(self) -> str:
        """Its known words. A bonus keeps its reason, which shows that it is added."""
        if self.excepts or (self.repeats and self.is_bare):
            return "not yet" * self.excepts
        idle = () if self._may_be_misspelt else ("word", "for", "same")
        known = [each.text for each in self.said if each.kind not in idle]
        if "signed" in kinds_of(self.said):
            known += (each.text for each in self.reason if each.kind in ("word", "for", "reason"))
        return " ".join("no" if each.lower() == "neither" else each for each in known)


def are_mere_words(tokens: list[Token]) -> bool:
    """Nothing in them could change a roll."""
    return bool(_MERE_WORDS.fullmatch(shape_of(tokens)))


def clauses_of(line: str, tokeniser: Tokeniser, shown: Shown) -> list[Clause]:
    tokens = tokeniser.tokens(line)
    named = referents(tokens, shown)
    found: list[Clause] = []
    tokens = [
        each._replace(kind="word") if is_too_large(each) and each.start not in named else each
        for each in tokens
    ]
    for token in tokens:
        if found and not _starts_clause(token, found[-1], named):
            found[-1] = _clause(line, [*found[-1].tokens, token], named, found[-1].opens_sentence)
        else:
            found.append(_clause(line, [token], named, not found or found[-1].tokens[-1].text in ".!?;"))
    return _in_order(found, shown)


def _in_order(clauses: list[Clause], shown: Shown) -> list[Clause]:
    """As "yes and yes" and "Easy / Difficult" are."""
    pair = [each for each in clauses[:2] if each.rules(False) and not (each.aims or each.unknown)]
    are_targets = all(any("target" in token.said for token in each.said) for each in pair)
    are_verdicts = all(kinds_of(each.said) <= {"yes", "no", "filler"} for each in pair)
    if not (
        len(pair) == len(shown.ids) == 2
        and pair[1].is_joined
        and not pair[1].opens_sentence
        and (are_targets or are_verdicts)
    ):
        return clauses
    aims = ([Referent(id, Sureness.HINT)] for id in shown.ids)
    return [*(each._replace(aims=own) for each, own in zip(pair, aims, strict=True)), *clauses[2:]]


def _starts_clause(token: Token, last: Clause, named: dict[int, Referent]) -> bool:
    if last.tokens[-1].kind in _MARKS:
        return token.kind not in _MARKS and [each.kind for each in last.tokens[:-1]] != ["subject"]
    if token.kind == "but" or token.text.lower() in _JOINING:
        return True
    aim = named.get(token.start)
    is_other = aim and aim.sureness > Sureness.HINT and aim.id not in (each.id for each in last.aims)
    return bool(is_other and last.aims and last.tokens[-1].kind not in ("for", "to") and last.rules(True))


def _clause(line: str, tokens: list[Token], named: dict[int, Referent], opens_sentence: bool) -> Clause:
    """In a reason, a word of a label is only a hint."""
    reason = _REASON.search(shape_of(tokens))
    own = tokens[: reason.start("why")] if reason else tokens
    naming = [each for each in own if each.start in named]
    idle = [each for each in naming if not _says_more(each)]
    idle += (each for each in own if naming and each.text.lower() in ("number", "ruling", "first", "next"))
    said = [each for each in own if each not in idle and each.kind not in ("joint", "colon")]
    names = (tokens.index(each) for each in naming if named[each.start].sureness == Sureness.NAME)
    opens_with_name = any(_LEADS_IN.fullmatch(shape_of(tokens[:at])) for at in names)
    typed, aims = line[tokens[0].start : tokens[-1].end], surest(named[each.start] for each in naming)
    in_reason = (
        named[each.start]
        for each in tokens[len(own) :]
        if each.kind in ("word", "every") and each.start in named
    )
    aims = aims or [Referent(each.id, Sureness.HINT) for each in in_reason if each.sureness == Sureness.LABEL]
    return Clause(tokens, typed, aims, said, tokens[len(own) :], opens_sentence, opens_with_name)


def _says_more(token: Token) -> bool:
    """Than which roll is meant, as "Hacker", "for him" and "neither" do."""
    return token.kind == "subject" or "once" in token.said or token.text.lower() == "neither"
