"""What one clause of the referee's answer says.

A clause is read by the table of phrases as far as its words are known. From the first unknown word on it is
only words, and what the table finds in those is no more than likely.
"""

import re
from collections.abc import Callable, Iterable
from itertools import pairwise, zip_longest
from typing import Literal, NamedTuple

from pbem.tags.calls import SEVERAL_OF_YOU
from pbem.tags.names import nearest, of_same_stem
from pbem.tags.read.keywords import FAILURE, SUCCESS
from pbem.tags.read.ruling_tokens import Tokeniser
from pbem.tags.tokens import Kind, Phrase, Table, Token, kinds_of, pattern, shape_of
from pbem.tags.words import Said, Subject

_LARGEST_TARGET = 30
_REPLACING = ("only", "worth")
_DESCRIBING = re.compile(r"\b(?:(?:s?he|you|they) ?(?:is|are|'s|'re|looks?|seems?|sounds?)|was)(?: an?)?$")
_OF_THE_ROLL = frozenset(("target", "harder", "uncertain", "secret", *SUCCESS))
_A_SECRET = re.compile(r"(?:\ba|\bkeep (?:this|that)) secret\W*$")


class Meaning(NamedTuple):
    said: Said = {}
    verdict: Literal["yes", "no", "left", ""] = ""  # "left": the token is in no phrase
    is_guess: bool = False
    rules_out: Said = {}


class _Phrase(NamedTuple):
    subjects: list[Subject]
    values: list[int]
    said: Said
    main: tuple[str, ...]  # the terms that bare bonuses likely mean, if they are not just modifiers
    opens: bool  # it is all of the answer's first clause
    replaces: bool  # as "only +1" does
    rewards: bool  # as "+2 for the confession" does


def _numbered(phrase: _Phrase) -> Meaning:
    terms = {each.number for each in phrase.subjects}
    number = {phrase.subjects[-1].number or "dm": phrase.values[0]}
    return Meaning(_joined(each.named for each in phrase.subjects) | number, is_guess=terms != number.keys())


def _denied(phrase: _Phrase) -> Meaning:
    return Meaning(_joined(each.named | (each.denied or {each.number: 0}) for each in phrase.subjects))


def _allowed(phrase: _Phrase) -> Meaning:
    return Meaning(_joined(each.named | each.allowed for each in phrase.subjects), "yes")


def _joined(parts: Iterable[Said]) -> Said:
    return {term: value for part in parts for term, value in part.items()}


def _bare_bonus(phrase: _Phrase) -> Meaning:
    is_main = phrase.main and phrase.values[0] > (-1 if phrase.opens or phrase.replaces else 1)
    adds = not is_main or (phrase.rewards and not phrase.replaces)
    said = {"dm": sum(phrase.values)} if adds else dict(zip(phrase.main, phrase.values, strict=False))
    return Meaning(said, is_guess=bool(is_main))


def _bare_target(phrase: _Phrase) -> Meaning:
    (value,) = phrase.values
    return Meaning({"target": value} if 4 < value <= _LARGEST_TARGET else {}, is_guess=True)


def _ruled_out(phrase: _Phrase) -> Meaning:
    return Meaning(is_guess=True, rules_out=phrase.said or _bare_target(phrase).said)


_LEFT = Meaning(verdict="left")
_PHRASES: Table[Callable[[_Phrase], Meaning]] = Table(
    {
        "subject+ modifier? [good praise omit]? [signed number]"
        " | [signed number] modifier? subject": _numbered,
        "modifier [signed number] | [signed number] modifier": lambda each: Meaning({"dm": each.values[0]}),
        "^ signed signed $ | signed": _bare_bonus,
        "number": _bare_target,
        "no [term numbered number]": _ruled_out,
        "no signed": lambda _: Meaning({"dm": 0}, is_guess=True),
        "near": lambda each: Meaning(each.said, is_guess=True),
        "term | numbered": lambda each: Meaning(each.said),
        "(plan? no [yes modifier]? subject+ (?! [signed number]))+ modifier? good?": _denied,
        "subject+ question? no [good yes]?": _denied,
        "subject+ question? [yes good praise] | plan? [yes good subject] subject+ $"
        " | modifier [yes good]": _allowed,
        "[but omit] subject+ $ | subject omit": lambda each: _denied(each)._replace(is_guess=True),
        "no modifier": lambda each: Meaning({(*each.main, "dm")[0]: 0}, is_guess=True),
        "refusal | no [yes good]? $": lambda _: Meaning(verdict="no"),
        "no fail $": lambda _: Meaning(SUCCESS, is_guess=True),
        "fail $": lambda each: Meaning(FAILURE, is_guess=not each.opens),
        "plan? [yes good]": lambda _: Meaning(verdict="yes"),
        "but | plan (?= [subject term numbered signed])": lambda _: Meaning(),
        ".": lambda _: _LEFT,
    }
)
_IDLE: set[Kind] = {"filler", "joint", "colon", "person", "every", "courtesy", "correction", "to"}
_JOINING: set[Kind] = {"reason", "for"}
# Unknown words leave a ruling sure if they give its reason, follow a number or a yes, or label a modifier.
_RULING = pattern(
    "[^word omit]* $ | [word yes good praise reason for]* signed [word reason for]* $"
    " | [^word]* [term numbered signed number subject yes good] [^word]* (?= [reason for])"
    " | [^word]* [numbered signed yes refusal] (?= [good praise]* word)"
)
_SENTENCE = pattern(
    "(filler{3,} | filler [yes refusal] filler [filler no]+) [joint colon]*"
)  # "and yes you can"
_REWARD = pattern("signed (?P<why> [for reason]) filler* word")
_REASON_FOR_TERMS = pattern(
    "([signed numbered term]) filler*"
    " ([for reason] [filler person reason to praise good]* word | reason filler{3})"
)
_IN_REASON = pattern("signed for filler+ word $")
_REASON_FIRST = pattern("word [word filler]* reason filler* [signed numbered term]")
_HAIL = pattern("good person joint")  # "Perfect Ann,"
_IN_STORY = pattern("word .* word $")
_BARE = pattern("[signed fail joint filler]{1,5}")
_MAY_BE_MISSPELT = pattern("^ [yes but signed]* (word) $ | (word) [signed number]")


def _done_by(word: str, names: Iterable[str]) -> str | None:
    """As "engineering" is by an Engineer."""
    return of_same_stem(word, names) if word.endswith("ing") else None


def _counts(number: Token, thing: Token) -> bool:
    counts = thing.kind == "word" and thing.text[-1] == "s"
    return (number.kind == "number" and counts) or is_too_large(number)


def is_too_large(token: Token) -> bool:
    """Such a number is the story's, as a door's code or "minus 90" is."""
    return token.kind in ("number", "signed") and abs(token.value) > _LARGEST_TARGET


def _without_descriptions(tokens: list[Token]) -> list[Token]:
    """The 15 of "hatch 15" and the "fast" of "fast talk" raise a doubt, but are not likely terms."""
    describing = [_describing(one, other) for one, other in pairwise(tokens) if one.end + 1 >= other.start]
    unlikely = ("near", "fail") if "condition" in kinds_of(tokens) else ("near",)  # "if it fails"
    return [each for each in tokens if each not in describing and each.kind not in unlikely]


def _describing(one: Token, other: Token) -> Token | None:
    if (one.kind, other.kind) == ("word", "number"):
        return other
    return one if (one.kind, other.kind) == ("term", "word") and "target" not in one.said else None


class Remark:
    def __init__(self, tokens: list[Token], tokeniser: Tokeniser, main: tuple[str, ...] = ()) -> None:
        self.tokens, self._tokeniser, self._main = tokens, tokeniser, main
        self._opens = not tokens[0].start and bool(_BARE.fullmatch(shape_of(tokens)))
        meant = self._meant()
        ruling = _RULING.match(shape_of(meant))
        end = ruling.end() if ruling else 0
        self.meanings, unread = self._read(meant[:end])
        self.left = [each for each in (*unread, *meant[end:]) if each.kind not in _JOINING]  # in no phrase
        self.likely = [each.said for each in self._read(_without_descriptions(meant[end:]))[0] if each.said]
        self.states_terms = any(each.said for each in self.meanings)
        self.has_words = bool(
            kinds_of(self.left) & {"word", "praise", "omit"} or _SENTENCE.fullmatch(shape_of(tokens))
        )

    @property
    def says_no(self) -> bool:
        return [each.verdict for each in self.meanings[:1]] == ["no"]

    @property
    def is_note(self) -> bool:
        """So is the reason for its terms, which the working does not show: "-1 for the clumsy suit"."""
        gives_reason = _REASON_FOR_TERMS.search(shape_of(self.tokens)) and not self.likely
        return (self.has_words and not self.states_terms) or bool(
            gives_reason or _REASON_FIRST.search(shape_of(self.tokens))
        )

    @property
    def from_its_terms(self) -> list[Token]:
        """Without the "give him" of "give him +2 for the bar"."""
        found = self.states_terms and _REASON_FOR_TERMS.search(shape_of(self.tokens))
        return self.tokens[found.start() if found else 0 :]

    @property
    def only_calls(self) -> bool:
        to_several = re.fullmatch(rf"(?i){SEVERAL_OF_YOU}\W*", " ".join(each.text for each in self.tokens))
        return bool(to_several) or kinds_of(self.tokens) - {"joint", "question"} == {"person"}

    @property
    def only_hails(self) -> bool:
        return bool(_HAIL.fullmatch(shape_of(self.tokens)))

    @property
    def speaks_of_the_roll(self) -> bool:
        """In words that say nothing on their own, as in "use last round's difficulty"."""
        return any(each.text.lower() == "difficulty" for each in self.tokens)

    def take_likely(self, stated: Said) -> Said:
        """Beside stated terms, a difficulty among other words is likelier one of them: "easy does it"."""
        ruled_out = {*stated, *(("target", "harder", *SUCCESS) if stated and self.has_words else ())}
        likely = {
            term: value for said in self.likely for term, value in said.items() if term not in ruled_out
        }
        is_sentence = sum(each.kind == "word" for each in self.left) > 2  # and so is a note as well
        self.states_terms |= bool(likely) and not is_sentence
        return likely

    def line_to_use(self) -> Said:
        """After a yes, a line of the sheet that adds to the roll is likely the one that it is to use."""
        subjects = (self._tokeniser.subjects[each.name] for each in self.left if each.kind == "subject")
        return _joined(each.named for each in subjects if each.number and self.has_words)

    def is_terse(self, before: "Remark | None", beside_terms: bool) -> bool:
        """Terms are terse and notes are not, so "ok, full marks" may be a term that is not known."""
        is_reason = not before or any("dm" in each.said for each in before.meanings)
        terse = pattern(f"(?= .* word) [word number]{{1,{2 - beside_terms}}} [joint colon]*")
        exclaims = self.tokens[-1].text == "!"
        return bool(terse.fullmatch(shape_of(self.tokens)) and not (is_reason or exclaims or self.meanings))

    def _meant(self) -> list[Token]:
        tokens = self.tokens
        meant = [
            self._in_place(each, after)
            for each, after in zip_longest(tokens, tokens[1:])
            if each.kind not in _IDLE
        ]
        for found in _MAY_BE_MISSPELT.finditer(shape_of(meant)):
            at = found.start(found.lastindex or 0)
            meant[at] = meant[at] if meant[at].said else self._mended(meant[at])
        return [self._as_subject(each) for each in meant]

    def _as_subject(self, token: Token) -> Token:
        """Wherever it stands, a word that is one letter from a line of the sheet could change the roll."""
        alike = [each for each in self._tokeniser.subjects if each[0].lower() == token.text[0].lower()]
        near = token.kind == "word" and (nearest(token.text, alike, 0.85) or _done_by(token.text, alike))
        return token._replace(kind="subject", name=near, is_guess=True) if near else token

    def _in_place(self, token: Token, after: Token | None) -> Token:
        """In a sentence, a number may count things, and an everyday keyword may be no term: "be careful"."""
        kinds, next_word = kinds_of(self.tokens), after or token._replace(kind="joint")
        if _counts(token, next_word) or (token.kind == "omit" and "subject" not in kinds):
            return token._replace(kind="word")
        if token.text.islower() and self._tokeniser.vocabulary.words.name_term in token.said:
            return self._skill_in_place(token)
        is_everyday = token.text.lower() in self._tokeniser.vocabulary.words.everyday_keywords
        if is_everyday and next_word.text in self._tokeniser.vocabulary.players:  # "Careful Ann"
            return token._replace(kind="word")
        is_idiom = token is self.tokens[0] and (token.kind, next_word.text) == ("term", "one")  # "Hard one"
        is_guess = is_idiom or (is_everyday and "filler" in kinds) or self._may_be_of_the_story(token)
        return token._replace(is_guess=True) if is_guess else token

    def _may_be_of_the_story(self, token: Token) -> bool:
        """As in "he looks uncertain", "that was a failure" and "it is a secret"."""
        is_term = token.kind == "fail" or not _OF_THE_ROLL.isdisjoint(token.said)
        if not (is_term and token.text.isalpha() and token.text.islower()):
            return False
        said = [each.text.lower() for each in self.tokens]
        before = " ".join(said[: self.tokens.index(token)])
        return bool(
            _DESCRIBING.search(before) or ("secret" in token.said and _A_SECRET.search(" ".join(said)))
        )

    def _skill_in_place(self, token: Token) -> Token:
        """In "+1 for the hand computer" it is a word. In "he is listed as second engineer" it is in doubt."""
        before = shape_of(self.tokens[: self.tokens.index(token)])
        if _IN_REASON.search(before):
            return token._replace(kind="word")
        return token._replace(kind="name", said={}) if _IN_STORY.search(before) else token

    def _read(self, tokens: list[Token]) -> tuple[list[Meaning], list[Token]]:
        """With the tokens that it leaves."""
        known = [each for each in tokens if each.kind not in ("word", *_JOINING)]
        read = list(_PHRASES.read("", known, self._meaning))
        unread = [phrase.tokens()[0] for phrase, meaning in read if meaning.verdict == "left"]
        return [meaning for _, meaning in read if meaning.verdict != "left"], unread

    def _meaning(self, read: Callable[[_Phrase], Meaning], phrase: Phrase) -> Meaning:
        subjects = [self._tokeniser.subjects[each.name] for each in phrase.tokens(0, "subject")]
        values, tokens = [each.value for each in phrase.tokens(0, "signed", "number")], phrase.tokens()
        replaces = any(each.text.lower() in _REPLACING for each in self.tokens)
        reward = _REWARD.search(shape_of(self.tokens))
        rewards = bool(reward and (self.tokens[0].start or self.tokens[reward.start("why")].kind == "reason"))
        meaning = read(_Phrase(subjects, values, tokens[-1].said, self._main, self._opens, replaces, rewards))
        return meaning._replace(is_guess=meaning.is_guess or any(each.is_guess for each in tokens))

    def _mended(self, word: Token) -> Token:
        """It may be a keyword or a name that is cut short, or less surely one that is misspelt."""
        tokeniser = self._tokeniser
        if word.text in tokeniser.keywords.spellings:  # its place has shown that it is no term
            return word
        if whole := tokeniser.keywords.begun_by(word.text) or tokeniser.vocabulary.names_in(word.text):
            return tokeniser.tokens(whole[0])[0]
        near = nearest(word.text, (*tokeniser.subjects, *tokeniser.keywords.spellings), 0.8)
        return tokeniser.tokens(near)[0]._replace(is_guess=True) if near else word
