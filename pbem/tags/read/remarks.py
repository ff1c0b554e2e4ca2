"""What one clause of the referee's answer says.

A clause is read by the table of phrases as far as its words are known. From the first unknown word on it is
only words, and what the table finds in those is no more than likely.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import zip_longest
from typing import Literal, NamedTuple

from pbem.tags.names import nearest
from pbem.tags.read.ruling_tokens import Tokeniser
from pbem.tags.tokens import Kind, Token, kinds_of, pattern, shape_of
from pbem.tags.words import Said, Subject

_LARGEST_TARGET = 30


class Meaning(NamedTuple):
    said: Said = {}
    verdict: Literal["yes", "no", ""] = ""
    is_guess: bool = False


class _Phrase(NamedTuple):
    subjects: list[Subject]
    value: int
    said: Said
    main: str  # the term that a bare bonus likely means, if it is not just a modifier
    opens: bool  # it is all of the answer's first clause


def _numbered(phrase: _Phrase) -> Meaning:
    terms = {each.number for each in phrase.subjects}
    number = {phrase.subjects[-1].number or "dm": phrase.value}
    return Meaning(_joined(each.named for each in phrase.subjects) | number, is_guess=terms != number.keys())


def _denied(phrase: _Phrase) -> Meaning:
    return Meaning(_joined(each.named | (each.denied or {each.number: 0}) for each in phrase.subjects))


def _allowed(phrase: _Phrase) -> Meaning:
    return Meaning(_joined(each.named | each.allowed for each in phrase.subjects), "yes")


def _joined(parts: Iterable[Said]) -> Said:
    return {term: value for part in parts for term, value in part.items()}


def _bare_bonus(phrase: _Phrase) -> Meaning:
    is_main = bool(phrase.main) and phrase.value > (-1 if phrase.opens else 1)
    return Meaning({phrase.main if is_main else "dm": phrase.value}, is_guess=is_main)


_SOURCES: dict[str, Callable[[_Phrase], Meaning]] = {
    "subject+ modifier? [good praise]? [signed number] | [signed number] modifier? subject": _numbered,
    "modifier [signed number] | [signed number] modifier": lambda phrase: Meaning({"dm": phrase.value}),
    "signed": _bare_bonus,
    "number": lambda phrase: Meaning(
        {"target": phrase.value} if 4 < phrase.value <= _LARGEST_TARGET else {}, is_guess=True
    ),
    "no [term numbered]": lambda _: Meaning(is_guess=True),
    "term | numbered": lambda phrase: Meaning(phrase.said),
    "(no modifier? subject+ (?! [signed number]))+ modifier? good? | subject+ question? no good?": _denied,
    "subject+ question? [yes good praise] | [yes subject] subject+ $ | modifier [yes good]": _allowed,
    "but subject+ $": lambda phrase: _denied(phrase)._replace(is_guess=True),
    "no modifier": lambda phrase: Meaning({phrase.main or "dm": 0}, is_guess=True),
    "refusal | no [yes good]? $": lambda _: Meaning(verdict="no"),
    "fail $": lambda _: Meaning(verdict="no", is_guess=True),  # only dice can fail a roll
    "plan? [yes good]": lambda _: Meaning(verdict="yes"),
    "but | plan (?= [subject term numbered signed])": lambda _: Meaning(),
}
_PHRASES = [(pattern(source), read) for source, read in _SOURCES.items()]
_IDLE: set[Kind] = {"filler", "joint", "colon", "person", "every", "courtesy", "correction", "to"}
_JOINING: set[Kind] = {"reason", "for"}
# Unknown words leave a ruling sure if they give its reason, follow a number or a yes, or label a modifier.
_RULING = pattern(
    "[^word]* $ | [word yes good praise reason for]* signed [word reason for]* $"
    " | [^word]* [term numbered signed number subject yes good] [^word]* (?= [reason for])"
    " | [^word]* [numbered signed yes refusal] (?= [good praise]* word)"
)
_SENTENCE = pattern("filler{3,} [joint colon]*")  # "you can have it"
_MAY_BE_MISSPELT = pattern("^ [yes but signed]* (word) $ | (word) [signed number]")


def _counts(number: Token, thing: Token) -> bool:
    return thing.kind == "word" and (thing.text[-1] == "s" or number.value > _LARGEST_TARGET)


class Remark:
    def __init__(self, tokens: list[Token], tokeniser: Tokeniser, main: str = "") -> None:
        self.tokens, self._tokeniser, self._main = tokens, tokeniser, main
        self._opens = not tokens[0].start and kinds_of(tokens) <= {"signed", "joint"}
        meant = self._meant()
        ruling = _RULING.match(shape_of(meant))
        end = ruling.end() if ruling else 0
        self.left: set[Kind] = kinds_of(meant[end:]) - _JOINING  # the kinds that went into no phrase
        self.meanings = list(self._read(meant[:end], self.left))
        self.likely = [each.said for each in self._read(meant[end:], set()) if each.said]
        self.states_terms = any(each.said for each in self.meanings)
        self.has_words = bool(self.left & {"word", "praise"} or _SENTENCE.fullmatch(shape_of(tokens)))

    def _meant(self) -> list[Token]:
        tokens = self.tokens
        meant = [
            self._in_place(each, after)
            for each, after in zip_longest(tokens, tokens[1:])
            if each.kind not in _IDLE
        ]
        for found in _MAY_BE_MISSPELT.finditer(shape_of(meant)):
            at = found.start(found.lastindex or 0)
            meant[at] = self._mended(meant[at])
        return meant

    def _in_place(self, token: Token, after: Token | None) -> Token:
        """In a sentence, a number may count things, and an everyday keyword may be no term: "be careful"."""
        if token.kind == "number" and after and _counts(token, after):
            return token._replace(kind="word")
        is_everyday = token.text.lower() in self._tokeniser.vocabulary.words.everyday_keywords
        is_idiom = (
            token is self.tokens[0] and token.kind == "term" and after and after.text == "one"
        )  # "Hard one"
        return (
            token._replace(is_guess=True)
            if is_idiom or (is_everyday and "filler" in kinds_of(self.tokens))
            else token
        )

    def _read(self, tokens: list[Token], left: set[Kind]) -> Iterator[Meaning]:
        tokens = [each for each in tokens if each.kind not in ("word", *_JOINING)]
        shape, at = shape_of(tokens), 0
        while at < len(tokens):
            for phrase, read in _PHRASES:
                if found := phrase.match(shape, at):
                    yield self._meaning(tokens[at : found.end()], read)
                    at = found.end()
                    break
            else:
                left.add(tokens[at].kind)
                at += 1

    def _meaning(self, tokens: list[Token], read: Callable[[_Phrase], Meaning]) -> Meaning:
        subjects = [self._tokeniser.subjects[each.name] for each in tokens if each.kind == "subject"]
        meaning = read(
            _Phrase(subjects, sum(each.value for each in tokens), tokens[-1].said, self._main, self._opens)
        )
        return meaning._replace(is_guess=meaning.is_guess or any(each.is_guess for each in tokens))

    def _mended(self, word: Token) -> Token:
        """It may be a keyword or a name that is cut short, or less surely one that is misspelt."""
        tokeniser = self._tokeniser
        if whole := tokeniser.keywords.begun_by(word.text) or tokeniser.vocabulary.names_in(word.text):
            return tokeniser.tokens(whole[0])[0]
        near = nearest(word.text, (*tokeniser.subjects, *tokeniser.keywords.spellings), 0.8)
        return tokeniser.tokens(near)[0]._replace(is_guess=True) if near else word
