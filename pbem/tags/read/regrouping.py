"""A reply about several rolls, sorted by the roll that each clause speaks of, wherever it names it.

What `addressing.py` reads is sure. This reads any wording, and what it finds is mostly only likely.
"""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import structs

from pbem.store.model.actions import Number
from pbem.tags.commands import Rule, Tell
from pbem.tags.english import without_greeting
from pbem.tags.leftovers import with_signs
from pbem.tags.mistake import Mistake
from pbem.tags.read.addressing import ALL, SEVERAL
from pbem.tags.read.answers import LONGEST_CHAT, unread_from, write_answer
from pbem.tags.read.judging import NO_NUMBER, Later, as_one_note
from pbem.tags.read.referring import Referent, Shown, Sureness, surest
from pbem.tags.read.ruling_clauses import Clause, are_mere_words, clauses_of
from pbem.tags.read.ruling_tokens import Tokeniser
from pbem.tags.read.verdicts import Verdict, read_verdict
from pbem.tags.sentences import SENTENCE_END
from pbem.tags.signatures import sign_off_start
from pbem.tags.tidy import tidy
from pbem.tags.tokens import pattern, shape_of
from pbem.tags.vocabulary import Vocabulary

LONGEST = 1000  # characters
_REPLY = pattern("[yes no] [word filler yes no]*")
_NOTE_END = re.compile(r"(?<![,:])\n(?!and |but )")  # other clauses go on from the one before
_SENTENCE_START = re.compile(f"^|{SENTENCE_END.pattern}")


class Regrouped(NamedTuple):
    text: str  # a numbered line for each ruling
    is_sure: bool


@dataclass
class _Group:
    rulings: list[Clause] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)


def regrouped(text: str, vocabulary: Vocabulary, shown: Shown) -> Regrouped | None:
    """None unless it names a roll, and every part of it that rules can be read."""
    text, sorter = without_greeting(text), _Sorter(Tokeniser(vocabulary, shown.by_name), shown)
    for line in text[: sign_off_start(text)].split("\n"):
        sorter.add_line(tidy(line))
    groups = sorter.groups
    try:
        verdicts = _verdicts(groups, vocabulary) if sorter.aims else {}
    except Mistake:
        return None
    lines = (line for id in groups for line in _lines(id, verdicts.get(id), groups[id], vocabulary, shown))
    is_plain = not any(each.unsure for each in verdicts.values())
    is_named = all(each.sureness > Sureness.HINT for each in sorter.aims)
    is_sure = is_plain and is_named and not sorter.has_doubtful_words
    return Regrouped("\n".join(lines), is_sure) if verdicts else None


def _verdicts(groups: dict[Number, _Group], vocabulary: Vocabulary) -> dict[Number, Verdict]:
    found: dict[Number, Verdict] = {}
    for id, group in groups.items():
        said = ", ".join(filter(None, (each.ruling for each in group.rulings)))
        if found and any(each.repeats for each in group.rulings):
            found[id] = _on_top_of(list(found.values())[-1], _verdict(said or "ok", vocabulary))
        elif group.rulings:
            found[id] = _verdict(said, vocabulary)
    return found


def _on_top_of(last: Verdict, own: Verdict) -> Verdict:
    """As in "the same for Bo, but +1"."""
    return Verdict(
        structs.replace(last.rule, terms=last.rule.terms | own.rule.terms), last.unsure or own.unsure
    )


def _verdict(said: str, vocabulary: Vocabulary) -> Verdict:
    try:
        return read_verdict(said, vocabulary)
    except Later:
        return Verdict(Rule(NO_NUMBER, only_words=True))


def _lines(
    id: Number, verdict: Verdict | None, group: _Group, vocabulary: Vocabulary, shown: Shown
) -> list[str]:
    """Words for a roll that waits go by name, since by number they would narrate it once it has rolled."""
    notes, lines = as_one_note(_NOTE_END.split("\n".join(group.notes))), []
    if verdict:
        line = write_answer(id, structs.replace(verdict.rule, words=notes), vocabulary, False)
        lines.append(line.removeprefix("#" * (id in SEVERAL)))
    name = next((name for name, theirs in shown.by_name.items() if theirs == id), "")
    if notes and name and (not verdict or verdict.rule.only_words):
        lines.append(write_answer(id, Tell(name, notes), vocabulary, False))
    return [*lines, *group.unread]


class _Sorter:
    def __init__(self, tokeniser: Tokeniser, shown: Shown) -> None:
        self._tokeniser, self._shown = tokeniser, shown
        self.groups: dict[Number, _Group] = {}
        self.aims: list[Referent] = []  # all that rulings have named
        self._present: list[Referent] = []  # what the clauses are about, until one names another
        self._in_sentence: list[Referent] = []  # named since it began
        self._listed: list[Referent] = []  # by the clauses just before, which said nothing else
        self._preface: list[str] = []  # words above the first ruling
        self._is_unread = self.has_doubtful_words = False

    def add_line(self, line: str) -> None:
        """What is not read runs on until a sentence names a roll and plainly rules on it."""
        was_unread = self._is_unread
        if not was_unread:
            cut = unread_from(line)
            for clause in self._clauses(line[:cut]):
                self._add(clause)
            line = line[cut:]
            self._is_unread = bool(line)
        starts = (each.end() for each in _SENTENCE_START.finditer(line) if each.end() or was_unread)
        turn = next((at for at in starts if self._turns_to_a_roll(line[at:])), len(line))
        for group in self._groups_of(self._present)[-1:] if turn else ():
            group.unread.append(line[:turn])
        if line[turn:]:
            self._is_unread = False
            self.add_line(line[turn:])

    def _turns_to_a_roll(self, words: str) -> bool:
        sentence = _SENTENCE_START.split(words, maxsplit=2)[1]
        clauses = self._clauses(sentence[: unread_from(sentence)])[:2]
        ruling = next((each for each in clauses if not each.is_bare), None)
        return bool(ruling and clauses[0].aims and not ruling.unknown and ruling.rules(False))

    def _clauses(self, words: str) -> list[Clause]:
        return clauses_of(with_signs(words), self._tokeniser, self._shown)

    def _add(self, clause: Clause) -> None:
        if clause.opens_sentence:
            self._in_sentence, self._listed = [], []
        aims = surest([*self._listed, *self._own_aims(clause)])
        meant = aims or self._in_sentence or self._present
        is_ruled = self._is_ruled(meant)
        answers_player = is_ruled and self._listed and _REPLY.fullmatch(shape_of(clause.said))
        if clause.rules(not is_ruled or bool(aims and not self._has_own_ruling(aims))) and not answers_player:
            self._add_ruling(clause, meant)
        elif clause.is_bare:
            self._add_names(clause)
        else:
            self._add_words(clause, aims)

    def _own_aims(self, clause: Clause) -> list[Referent]:
        """A hint gives way to what its sentence has said more surely, unless "and" or "but" turns to it."""
        is_outweighed = not clause.turns and any(each.sureness > Sureness.HINT for each in self._in_sentence)
        return [each for each in clause.aims if each.sureness > Sureness.HINT or not is_outweighed]

    def _is_ruled(self, aims: list[Referent]) -> bool:
        ids = [each.id for each in aims] or self._shown.about
        return any(self.groups[id].rulings for id in (*ids, *SEVERAL) if id in self.groups)

    def _has_own_ruling(self, aims: list[Referent]) -> bool:
        return any(self.groups[each.id].rulings for each in aims if each.id in self.groups)

    def _add_ruling(self, clause: Clause, aims: list[Referent]) -> None:
        self.has_doubtful_words |= self._may_be_of_the_story(clause)
        self._present, self._in_sentence, self._listed = aims, aims, []
        self.aims += [*aims, *clause.aims]
        self.has_doubtful_words |= bool(clause.unknown) or not are_mere_words(clause.reason)
        is_chat = len(" ".join(self._preface)) < LONGEST_CHAT
        notes, self._preface = [*self._preface * (not is_chat), *[clause.typed] * clause.has_reason], []
        for group in self._groups_of(aims):
            group.rulings.append(clause)
            group.notes += notes

    def _may_be_of_the_story(self, clause: Clause) -> bool:
        """A label is also a thing in the story: "The hatch will hold", or "Ok. The steward is difficult"."""
        by_label = [
            each for each in clause.aims if each.sureness == Sureness.LABEL and each.id not in SEVERAL
        ]
        return bool(by_label) and (self._has_own_ruling(by_label) or not clause.says_how_hard)

    def _add_names(self, clause: Clause) -> None:
        """At a sentence's end, "and 2" shares the ruling before it, and ", Ann" calls its player."""
        if not (clause.aims and clause.ends_sentence and not clause.opens_sentence):
            self._listed += clause.aims
        elif (clause.is_joined or clause.aims[0].id in SEVERAL) and self._is_ruled(self._present):
            for group in self._groups_of(clause.aims):
                group.rulings += self._groups_of(self._present)[0].rulings[-1:]
            self.aims += (
                each._replace(sureness=Sureness.HINT) for each in clause.aims if not clause.is_joined
            )
        else:
            self._note(clause)

    def _add_words(self, clause: Clause, aims: list[Referent]) -> None:
        """A name that opens a sentence holds until the next. Any other holds for that sentence."""
        if [each.id for each in aims] == [ALL] and not (self.aims or clause.opens_sentence):
            self._widen()
        opens = self._listed or (clause.opens_sentence and clause.opens_with_name)
        if opens and aims[0].sureness == Sureness.NAME:
            self._present = aims[:1]
        if not self._is_ruled(self._in_sentence) or not self._in_sentence or opens:
            self._in_sentence = aims or self._in_sentence
        self._listed = []
        self._note(clause)

    def _widen(self) -> None:
        """As "Difficult, it is dark for both of them" does."""
        if self._is_ruled([]) and len(self.groups) == 1:
            self.groups = {ALL: self.groups.popitem()[1]}
            self._present = [Referent(ALL, Sureness.HINT)]
            self.aims += self._present

    def _note(self, clause: Clause) -> None:
        is_own = {each.id for each in clause.aims} <= {each.id for each in self._present}
        self.has_doubtful_words |= not (
            are_mere_words(clause.tokens) and is_own and self._is_ruled(self._present)
        )
        if not (self._present or self.groups):
            self._preface.append(clause.typed)
            return
        for group in self._groups_of(self._present):
            group.notes.append(clause.typed)

    def _groups_of(self, aims: list[Referent]) -> list[_Group]:
        ids = [each.id for each in aims]
        meant = [id for id in ids if id in SEVERAL][:1] or ids or self._shown.about
        return [self.groups.setdefault(id, _Group()) for id in dict.fromkeys(meant)]
