"""Reading the referee's reply: "ok", "13 TN 12", "no, the hatch is welded", "Tell: …", one or many."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from msgspec import Struct, structs

from pbem import limits
from pbem.store.model.actions import Number
from pbem.tags.commands import RollMishap, Rule, Tell, Undo
from pbem.tags.mistake import Mistake
from pbem.tags.read import speech
from pbem.tags.read.addressing import Addressing
from pbem.tags.read.outcomes import narration_starts
from pbem.tags.read.verdicts import NO_NUMBER, Later, read_verdict, write_verdict
from pbem.tags.read.yes_or_no import NO
from pbem.tags.signatures import without_signature
from pbem.tags.tidy import tidy
from pbem.tags.vocabulary import Vocabulary

ALL = Number("all")
ID = r"#?([Hh]? ?[0-9]{1,9})"
_NUMBER = r"#?h?[0-9]{1,9}"
_IDS = re.compile(
    rf"(?i)(all(?! (?:good|fine|right|the best))|(?:{_NUMBER}(?:, ?| and | & )){{0,50}}{_NUMBER})"
    r"(?![\w+]| (?:levels?|min|sec|hour|tries)\w*\b| for )[ :.,)]*(?:- )?"
)
_TELL = re.compile(rf"(?i)[*_]{{0,3}}tell(?: {ID})?[*_]* ?[:,–—-][*_]*\s*")
_ACT = re.compile(rf"(?i)(?:roll (?:the )?)?(undo|mishap|no mishap|waive)(?: it| that)?(?: {ID})?[.!]?")
_QUOTES = re.compile(r'^"([^"]*)"$')
_SAME = re.compile(r"(?i)(?:the )?same|ditto|likewise")


AnswerCommand = Rule | Tell | Undo | RollMishap


class Answer(Struct, frozen=True):
    ids: tuple[Number, ...]  # none: whatever the mail that it answers was about
    command: AnswerCommand  # its own id is blank
    unsure: str = ""  # the words that leave it in doubt


def normal_id(typed: str) -> Number:
    return Number(typed.upper().replace(" ", "").lstrip("#"))


def read_answers(
    text: str,
    vocabulary: Vocabulary,
    open_ids: frozenset[str],
    questions: frozenset[str],
    about: tuple[str, ...],
    open_to: Mapping[str, Collection[str]] | None = None,
) -> list[Answer]:
    """`questions` are the open ids that any words answer; `about` is what the mail being answered asked.

    `open_to` has the open ids by the names of those who wait for them.
    """
    answers: list[Answer] = []
    cutter = _Cutter(vocabulary, open_ids, open_to or {}, questions.intersection(about), len(about) == 1)
    groups = cutter.cut(without_signature(text))
    for ids, lines in groups:
        if len(answers) == limits.OPEN_RULINGS:
            raise Mistake("too_many_tags", most=limits.OPEN_RULINGS)
        hidden = (f"H{id}" for id in ids if id not in open_ids)
        question = bool(questions.intersection((*(ids or about), *hidden)))
        if answers and _SAME.fullmatch(" ".join(lines).strip(" .")):
            answers.append(structs.replace(answers[-1], ids=ids))
        else:
            answers.append(_read_or_leave(_Group(ids, lines), vocabulary, question, alone=len(groups) == 1))
    return answers


def _read_or_leave(group: "_Group", vocabulary: Vocabulary, question: bool, alone: bool) -> Answer:
    """One ruling that is put off does not hold up the others in the same reply."""
    try:
        return _read(group.lines, group.ids, vocabulary, question)
    except Later:
        if alone or not group.ids:
            raise
        return Answer(group.ids, Rule(NO_NUMBER, only_words=True))


class _Group(NamedTuple):
    ids: tuple[Number, ...]
    lines: list[str]


class _Cutter:
    """Cuts a text wherever a line starts with a ruling's number, or with "Tell:"."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        open_ids: frozenset[str],
        open_to: Mapping[str, Collection[str]],
        asked: Collection[str],
        lone: bool,
    ) -> None:
        self._addressing, self._tokeniser = Addressing(vocabulary, open_to), speech.Tokeniser(vocabulary)
        self._patterns, self._open_ids, self._asked = vocabulary.patterns, open_ids, asked
        self._lone_question = lone and asked  # its answer is prose, in which a name addresses nothing
        self._groups: list[_Group] = []
        self._telling = False

    def cut(self, text: str) -> list[_Group]:
        for line in map(str.strip, text.split("\n")):
            is_narration = self._telling or _TELL.search(line)
            if (start := narration_starts(line)) is not None and not _TELL.search(line):
                self._add_with_outcomes(line[:start].strip(), line[start:])
                continue
            for part in [line] if is_narration else self._parts(line):
                self._add(part)
        return self._without_preface()

    def _without_preface(self) -> list[_Group]:
        """A few words of chat may stand above answers that have their numbers."""
        first, *others = self._groups or [_Group((), [])]
        is_preface = others and others[0].ids and not first.ids and self._is_chat(" ".join(first.lines))
        return others if is_preface and not self._asked else self._groups

    def _is_chat(self, words: str) -> bool:
        kinds = {each.kind for each in self._tokeniser.tokens(words[: limits.TAG_CHARACTERS])}
        return (
            len(words) < 60
            and not _TELL.match(words)
            and kinds <= {"word", "filler", "praise", "courtesy", "reason"}
        )

    def _add_with_outcomes(self, ruling: str, narration: str) -> None:
        """What follows "If success:" is narration, whatever numbers and names it holds."""
        for part in ([ruling] if self._telling else self._parts(ruling)) if ruling else ():
            self._add(part)
        if not self._groups:
            self._groups.append(_Group((), []))
        self._groups[-1].lines.append(narration)
        self._telling = True

    def _parts(self, line: str) -> list[str]:
        said, *note = re.split(r"(?i)(?=\bnote:)", line, maxsplit=1)
        parts = self._patterns.next_answer.split(self._addressing.without_except(said))
        if len(said) <= limits.TAG_CHARACTERS:
            addressed = [each for part in parts for each in self._addressed(tidy(part))]
            is_list = not self._lone_question or _IDS.match(said) or addressed[0].startswith("all ")
            parts = addressed if is_list else parts
        return [*parts[:-1], " ".join((parts[-1], *note)).strip()]

    def _addressed(self, part: str) -> list[str]:
        """A name straight after a number only repeats it."""
        numbered = _IDS.match(part)
        if not numbered or numbered[1].lower() == "all":
            return self._addressing.numbered(part)
        first, *others = self._addressing.numbered(part[numbered.end() :])
        return [part] if first.startswith("#") else [f"{numbered[0]}{first}", *others]

    def _add(self, part: str) -> None:
        ids, rest = self._numbered(part)
        last = self._groups[-1] if self._groups else None
        if ids or self._starts_telling(part):
            self._groups.append(_Group(ids or (last.ids if last else ()), [rest]))
            self._telling = False
        elif last:
            last.lines.append(part)
        elif part and not self._is_greeting(part):
            self._groups.append(_Group((), [part]))
        self._telling = self._telling or bool(_TELL.match(rest))

    def _starts_telling(self, part: str) -> bool:
        """Below a number on a line of its own, "Tell:" belongs to that number."""
        return bool(_TELL.match(part)) and (not self._groups or any(self._groups[-1].lines))

    def _numbered(self, line: str) -> tuple[tuple[Number, ...], str]:
        found = _IDS.match(line)
        if not found:
            return (), line
        ids, rest = tuple(map(normal_id, re.findall(r"(?i)h?[0-9]+", found[1]))), line[found.end() :]
        return (ids or (ALL,), rest) if self._are_rulings(ids, rest) else ((), line)

    def _are_rulings(self, ids: tuple[Number, ...], rest: str) -> bool:
        """Narration and answers to questions may start a line with a number too: "3 guards turn round"."""
        answers = self._starts_answer(rest)
        if not ids:  # "all"
            return answers and not self._telling
        is_open = all(id in self._open_ids or f"H{id}" in self._open_ids for id in ids)
        return is_open and answers if self._telling else is_open or answers or not self._asked

    def _starts_answer(self, text: str) -> bool:
        first = next(iter(self._tokeniser.tokens(text[:60])), None)
        is_verdict = first and first.kind in ("yes", "refusal", "term", "signed", "subject", "later")
        return bool(is_verdict) or any(start.match(text) for start in (_TELL, NO, _ACT, _SAME))

    def _is_greeting(self, line: str) -> bool:
        return len(line) < 40 and {each.kind for each in self._tokeniser.tokens(line.strip(",.!"))} == {
            "courtesy"
        }


def _read(lines: list[str], ids: tuple[Number, ...], vocabulary: Vocabulary, question: bool) -> Answer:
    """One answer. It may name its number after its first word."""
    text = "\n".join(lines).strip()
    if tell := _TELL.match(text):
        return Answer(_or(tell[1], ids), Tell("", text[tell.end() :]))
    start = next((n for n in range(len(lines)) if narration_starts(lines[n]) is not None), len(lines))
    lines, narration = lines[:start], lines[start:]
    lines = [_QUOTES.sub(r"\1", tidy(line)) for line in lines if line] or [""]
    if act := _ACT.fullmatch(lines[0]):
        verb = act[1].lower()
        waived = verb != "mishap"
        return Answer(_or(act[2], ids), Undo(NO_NUMBER) if verb == "undo" else RollMishap(NO_NUMBER, waived))
    verdict = read_verdict("\n".join((*lines, *narration)).strip(), vocabulary, question)
    return Answer(ids, verdict.rule, verdict.unsure)


def _or(typed: str | None, ids: tuple[Number, ...]) -> tuple[Number, ...]:
    return (normal_id(typed),) if typed else ids


def write_answer(id: Number, command: AnswerCommand, vocabulary: Vocabulary, is_question: bool) -> str:
    """A line that can be read in only this way."""
    match command:
        case Rule() if is_question and not command.denied:
            return f"#{id} {command.words}"
        case Rule(only_words=True):
            return f"#{id} not yet"
        case Rule():
            return f"#{id} {write_verdict(command, vocabulary)}"
        case Tell():
            return f"#{id} Tell: {command.text}"
        case Undo():
            return f"#{id} undo"
        case RollMishap():
            return f"#{id} {'no ' * command.waived}mishap"
