"""Reading the referee's reply: "ok", "13 TN 12", "no, the hatch is welded", "Tell: …", one or many."""

import re
from typing import NamedTuple

from msgspec import Struct, structs

from pbem import limits
from pbem.store.model.actions import Number
from pbem.tags.commands import RollMishap, Rule, Tell, Undo
from pbem.tags.mistake import Mistake
from pbem.tags.read.verdicts import COURTESY, NO, NO_NUMBER, YES, read_terms, read_verdict
from pbem.tags.tidy import tidy
from pbem.tags.vocabulary import Vocabulary

ALL = Number("all")
ID = r"#?([Hh]? ?[0-9]{1,9})"
_NUMBER = r"#?h?[0-9]{1,9}"
_IDS = re.compile(
    rf"(?i)(all|(?:{_NUMBER}(?:, ?| and | & )){{0,50}}{_NUMBER})"
    r"(?![\w+]| (?:levels?|min|sec|hour|tries)\w*\b)[ :.,)]*(?:- )?"
)
_TELL = re.compile(rf"(?i)[*_]{{0,3}}tell(?: {ID})?[*_]* ?[:,–—-][*_]*\s*")
_ACT = re.compile(rf"(?i)(?:roll (?:the )?)?(undo|mishap|no mishap|waive)(?: it| that)?(?: {ID})?[.!]?")
_SIGNATURE = re.compile(
    r"(?im)^(?:-- ?|(?:sent|gesendet|envoyé|enviado|inviato|verzonden|skickat) "
    r"(?:from|with|via|using|von|mit|de|desde|do|da|vanaf|från) [^\n]{0,60}(?<![.!?\"])"
    r"|von meinem [^\n]{0,40} gesendet\.?|get outlook for [^\n]{0,60}"
    r"|(?:cheers|thanks),?\n[^\W\d_]+\.?\s{0,9}\Z)[ \t]*$"
)
_SIGN_OFF = re.compile(r"(?i)(?:cheers|thanks|regards|best|best regards|yours)[,.!]?(?: \w+)?|[-–— ]*\w+\.?")


AnswerCommand = Rule | Tell | Undo | RollMishap


class Answer(Struct, frozen=True):
    ids: tuple[Number, ...]  # none: whatever the mail that it answers was about
    command: AnswerCommand  # its own id is blank


def normal_id(typed: str) -> Number:
    return Number(typed.upper().replace(" ", "").lstrip("#"))


def without_signature(text: str) -> str:
    return _SIGNATURE.split(text, maxsplit=1)[0].strip()


def says_yes(text: str) -> bool | None:
    """The answer to a yes-or-no question, if the text is one."""
    first = tidy(without_signature(text).partition("\n")[0][:200])
    if (yes := YES.match(first)) and not re.search(r"(?i)\b(?:not|no|never)\b|n't", first[yes.end() :]):
        return True if yes[1] is not None or first.lower().startswith(("yes", "ok")) else None
    return False if NO.match(first) else None


def read_answers(
    text: str,
    vocabulary: Vocabulary,
    open_ids: frozenset[str],
    questions: frozenset[str],
    about: tuple[str, ...],
) -> list[Answer]:
    """`questions` are the open ids that any words answer; `about` is what the mail being answered asked."""
    answers: list[Answer] = []
    cutter = _Cutter(vocabulary, open_ids, asked=bool(questions.intersection(about)))
    for ids, lines in cutter.cut(without_signature(text)):
        if len(answers) == limits.OPEN_RULINGS:
            raise Mistake("too_many_tags", most=limits.OPEN_RULINGS)
        hidden = (f"H{id}" for id in ids if id not in open_ids)
        named, command = _read(lines, vocabulary, bool(questions.intersection((*(ids or about), *hidden))))
        answers.append(Answer((normal_id(named),) if named else ids, command))
    return answers


class _Group(NamedTuple):
    ids: tuple[Number, ...]
    lines: list[str]


class _Cutter:
    """Cuts a text wherever a line starts with a ruling's number, or with "Tell:"."""

    def __init__(self, vocabulary: Vocabulary, open_ids: frozenset[str], asked: bool) -> None:
        self._patterns, self._open_ids, self._asked = vocabulary.patterns, open_ids, asked
        self._groups: list[_Group] = []
        self._telling = False

    def cut(self, text: str) -> list[_Group]:
        for line in map(str.strip, text.split("\n")):
            is_narration = self._telling or _TELL.search(line)
            for part in [line] if is_narration else self._patterns.next_answer.split(line):
                self._add(part)
        return self._groups

    def _add(self, part: str) -> None:
        ids, rest = self._numbered(part)
        last = self._groups[-1] if self._groups else None
        if ids or self._starts_telling(part):
            self._groups.append(_Group(ids or (last.ids if last else ()), [rest]))
            self._telling = False
        elif last:
            last.lines.append(part)
        elif part and not _is_greeting(part):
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
        starts = (_TELL, YES, NO, _ACT, self._patterns.ruling_word, self._patterns.answer_opener)
        return any(start.match(text) for start in starts) or text.lower().startswith("success")


def _is_greeting(line: str) -> bool:
    return bool(COURTESY.fullmatch(line)) and not YES.match(line)


def _read(lines: list[str], vocabulary: Vocabulary, question: bool) -> tuple[str | None, AnswerCommand]:
    """One answer, and the number that it names after its first word, if any."""
    text = "\n".join(lines).strip()
    if tell := _TELL.match(text):
        return tell[1], Tell("", text[tell.end() :])
    lines = [tidy(line).strip('"') for line in lines if line] or [""]
    if act := _ACT.fullmatch(lines[0]):
        verb = act[1].lower()
        return act[2], Undo(NO_NUMBER) if verb == "undo" else RollMishap(NO_NUMBER, waived=verb != "mishap")
    return None, _read_ruling(lines, vocabulary, question)


def _read_ruling(lines: list[str], vocabulary: Vocabulary, question: bool) -> Rule:
    """Each line after the first holds more terms, words for the player, or a sign-off."""
    rule = read_verdict(lines[0], vocabulary, question)
    words = [rule.words]
    any_words_do = rule.denied or question
    for position, line in enumerate(lines[1:], 2):
        if not rule.denied and (more := read_terms(line, vocabulary)):
            rule = structs.replace(rule, terms=rule.terms | more, only_words=False)
        elif not any_words_do and vocabulary.patterns.ruling_word.search(line):
            raise Mistake("answer_unclear", typed=line)
        elif not (position >= len(lines) - 1 and _SIGN_OFF.fullmatch(line)):
            words.append(line)
    return structs.replace(rule, words=" ".join(filter(None, words)))
