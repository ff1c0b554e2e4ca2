"""Reading the referee's reply: "ok", "13 TN 12", "no, the hatch is welded", "Tell: …", one or many."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from msgspec import Struct, structs

from pbem import limits
from pbem.store.model.actions import Number
from pbem.store.model.terms import Terms
from pbem.tags.calls import BEFORE_CALL, ID, TELL
from pbem.tags.commands import RollMishap, Rule, Tell, Undo
from pbem.tags.english import without_greeting
from pbem.tags.mistake import Mistake, Offer
from pbem.tags.read.addressing import SEVERAL, VERDICT, Addressing, Call, Piece, normal_id
from pbem.tags.read.asking_back import asks, asks_the_player
from pbem.tags.read.judging import NO_NUMBER, Later
from pbem.tags.read.outcomes import narration_starts
from pbem.tags.read.ruling_tokens import Tokeniser
from pbem.tags.read.verdicts import NOTE, read_verdict, write_verdict
from pbem.tags.read.yes_and_no import said_in
from pbem.tags.signatures import without_signature
from pbem.tags.tidy import tidy
from pbem.tags.tokens import pattern, shape_of
from pbem.tags.vocabulary import Vocabulary

_NEXT_TELL = re.compile(r"(?<=[.;!]) +(?=(?i:tell)[\w ]{0,40}:)")
_ACT = re.compile(rf"(?i)(?:yes |no (?=no ))*(undo|mishap|no mishap|waive)(?: yes)?(?: {ID})?")
_NUMBERED_LINE = re.compile(rf"(?m)^{ID}\b")
_LIMITS = re.compile(
    r"(?i)(?!(?:and )?yes\b).*(?:n['’]t|\b(?:no|not|never|cannot|but|only|if|unless|without))\b"
)
_SAME = pattern("filler* same [filler joint]*")
_BOTH = re.compile(r"(?i)[^\n.]{0,20}\bboth\b")
_QUOTES = re.compile(r'^"([^"]*)"$')
_CHAT = pattern("[word filler joint colon person good praise courtesy reason every for to]*")
_STORY = pattern("[^condition question correction but delay plan number term numbered signed]+")
_PITY = re.compile(r"(?i)(?:poor|sorry|bad luck|good luck),? \w+\W*")
_VERDICT = pattern(VERDICT)
_LONGEST_RULING = 40  # lines
_A_DELAY = _A_REMARK = 6  # words
_MOST_CALLS = 10  # in one line
LONGEST_CHAT = 60  # characters

AnswerCommand = Rule | Tell | Undo | RollMishap


class Answer(Struct, frozen=True):
    ids: tuple[Number, ...]  # none: whatever the mail that it answers was about
    command: AnswerCommand  # its own id is blank
    unsure: str = ""  # the words that leave it in doubt


class _Group(NamedTuple):
    ids: tuple[Number, ...]
    lines: list[str]
    is_call: bool = False


def read_answers(
    text: str,
    vocabulary: Vocabulary,
    open_ids: frozenset[str],
    questions: frozenset[str],
    about: tuple[str, ...],
    open_to: Mapping[str, Collection[str]] = {},
    last_ruled: Terms | None = None,
) -> list[Answer]:
    """`questions` are the open ids that any words answer; `about` is what the mail being answered asked.

    `open_to` has the open ids by the names of those who wait for them.
    """
    addressing = Addressing(vocabulary, open_ids, _but_for_numbered(open_to, text))
    asked = bool(questions.intersection(about))
    groups = _Cutter(addressing, open_ids, asked, about).cut(without_greeting(without_signature(text)))
    earlier = [] if last_ruled is None else [Answer((), Rule(NO_NUMBER, last_ruled), "same")]
    answers: list[Answer] = []
    for group in groups:
        meant = {*(group.ids or about), *(f"H{id}" for id in group.ids if id not in open_ids)}
        if (so_far := earlier + answers) and _SAME.fullmatch(addressing.shape(" ".join(group.lines))):
            answers.append(structs.replace(so_far[-1], ids=group.ids))
            continue
        known = _for_rulings(vocabulary, meant, open_to)
        try:
            answers.append(_read_or_note(group, known, bool(questions & meant), answers))
        except Later as later:
            if len(groups) == 1 and asks(" ".join(group.lines)):
                return [_put_to_player(group, vocabulary, meant & open_ids, open_to)]
            answers.append(_put_off(group, later, alone=len(groups) == 1))
    return list(map(_doubted_refusal, answers)) if _BOTH.match(without_greeting(text)) else answers


def _but_for_numbered(open_to: Mapping[str, Collection[str]], text: str) -> dict[str, Collection[str]]:
    """Of someone's several rulings, their name means one that has no line of its own."""
    numbered = set(map(normal_id, _NUMBERED_LINE.findall(text)))
    return {name: [id for id in ids if id not in numbered] or ids for name, ids in open_to.items()}


def _doubted_refusal(answer: Answer) -> Answer:
    """A ruling for all may have its exceptions, but one for "both" has none."""
    rule = answer.command
    is_exception = isinstance(rule, Rule) and rule.denied and SEVERAL.isdisjoint(answer.ids)
    return structs.replace(answer, unsure=answer.unsure or "no") if is_exception else answer


def _put_to_player(
    group: _Group, vocabulary: Vocabulary, ids: set[str], open_to: Mapping[str, Collection[str]]
) -> Answer:
    """A plain question about the one roll that waits can be for nobody else. Any other likely is for them."""
    text = " ".join(group.lines).strip()
    waiting = {name for name, theirs in open_to.items() if ids.intersection(theirs)}
    if len(ids) == 1 and waiting and asks_the_player(text, vocabulary, waiting):
        return Answer((Number(ids.pop()),), Tell("", text))
    raise Offer("answer_asks", fix="".join(f"#{id} " for id in group.ids[:1]) + f"Tell: {text}")


def _put_off(group: _Group, later: Later, alone: bool) -> Answer:
    """One ruling that is put off does not hold up the others. More than a few words with it are kept."""
    if alone or not group.ids:
        raise later
    said = " ".join(group.lines).strip()
    return Answer(group.ids, Rule(NO_NUMBER, only_words=True, words=said * (len(said.split()) > _A_DELAY)))


def _read_or_note(group: _Group, vocabulary: Vocabulary, question: bool, earlier: list[Answer]) -> Answer:
    try:
        answer = _read(group.lines, group.ids, vocabulary, question)
    except Mistake as mistake:
        if mistake.phrase == "answer_unclear" and (noted := _as_note(group, earlier)):
            return noted
        raise
    if group.is_call and isinstance(told := answer.command, Tell):
        return structs.replace(answer, command=structs.replace(told, is_remark=True))
    return answer


def _as_note(group: _Group, earlier: list[Answer]) -> Answer | None:
    """Words with no verdict may be a note, as in "All ok. Fin: he sounds hurt" they are."""
    covering = (each.command for each in earlier if SEVERAL.union(group.ids).intersection(each.ids))
    ruled, words = next(covering, None), " ".join(group.lines).strip()
    return Answer(group.ids, structs.replace(ruled, words=words), words) if isinstance(ruled, Rule) else None


def _for_rulings(vocabulary: Vocabulary, ids: set[str], open_to: Mapping[str, Collection[str]]) -> Vocabulary:
    """Where there are teams, the party's other characters are names that these actions could use."""
    party = (
        each for each in vocabulary.players if each in vocabulary.characters and vocabulary.words.has_teams
    )
    others = (each for each in party if ids.isdisjoint(open_to.get(each, ())))
    return structs.replace(vocabulary, names=(*vocabulary.names, *others))


class _Cutter:
    """Cuts a text wherever it turns to another ruling, or to "Tell:". `asked`: it answers a question."""

    def __init__(
        self, addressing: Addressing, open_ids: frozenset[str], asked: bool, about: tuple[str, ...]
    ) -> None:
        self._addressing, self._open_ids, self._asked = addressing, open_ids, asked
        self._groups = [_Group((), [])]
        self._calls: list[_Group] = []
        self._telling = self._calling = False
        self._about, self._is_prose = about, asked and len(about) == 1

    def cut(self, text: str) -> list[_Group]:
        for line in map(str.strip, text.split("\n")):
            for part in [line] if self._telling else _NEXT_TELL.split(line, maxsplit=1):
                self._add_sentences(part)
        first, *others = self._groups
        is_preface = self._is_preface(" ".join(first.lines).strip(), others)
        return [*(others if is_preface else self._groups), *self._calls]

    def _add_sentences(self, line: str) -> None:
        if self._telling or self._is_prose or narration_starts(line) is not None:
            self._add_line(line)
            return
        first, *others = BEFORE_CALL.split(line, maxsplit=_MOST_CALLS)
        kept = "" if self._takes_call(first, "") else first
        for each in others:
            kept += "" if self._takes_call(each, kept) else f" {each}"
        if kept or not line:
            self._add_line(kept.strip())

    def _takes_call(self, sentences: str, before: str) -> bool:
        """After a ruling, words that call a player are for that player, and so are any that follow them."""
        call = self._addressing.call_in(sentences)
        if call and self._is_aside(call, before):
            if len(self._calls) == limits.TAGS:
                raise Mistake("too_many_tags", most=limits.TAGS)
            self._calls.append(_Group((), [f"Tell {call.name}: {call.said}"], is_call=True))
            self._calling = True
        elif self._calling and not call and (not sentences or self._addressing.are_only_words(sentences)):
            self._calls[-1].lines.append(sentences)
        else:
            self._calling = False
        return self._calling

    def _is_aside(self, call: Call, before: str) -> bool:
        """It is neither their ruling, nor the note on it."""
        ruled = [each.ids or self._about for each in self._groups if any(each.lines)]
        ruled += [each.ids or self._about for each in self._addressing.pieces(before)]
        if not ruled or not self._addressing.are_only_words(call.unread):
            return False
        is_theirs = not self._calling and len(ruled[-1]) == 1 and ruled[-1][0] in call.ids
        is_note = is_theirs and bool(_LIMITS.match(call.said))
        if not call.opens and self._ends_in_words(before):
            return False
        is_ruled = any(SEVERAL.intersection(ids) or {*ids} >= {*call.ids} for ids in ruled)
        return not is_note and (is_ruled or not self._starts_answer(call.unread))

    def _ends_in_words(self, before: str) -> bool:
        """They may be the start of a call that names its player last."""
        above = (before or " ".join(self._groups[-1].lines)).strip().rstrip(".!?")
        return self._calling or self._addressing.are_only_words(re.split(r"[.!?] ", above)[-1])

    def _is_preface(self, words: str, others: list[_Group]) -> bool:
        """A few words of chat may stand above answers that have their numbers."""
        is_short = others and others[0].ids and not self._asked and len(words) < LONGEST_CHAT
        return not words or bool(is_short and _CHAT.fullmatch(self._addressing.shape(words)))

    def _add_line(self, line: str) -> None:
        narration, unread = narration_starts(line), unread_from(line)
        said = tidy(line[: min(unread, limits.TAG_CHARACTERS)])
        pieces = self._pieces(said, line[unread:])
        if pieces[0].ids or len(pieces) > 1:
            pieces[-1] = pieces[-1]._replace(text=f"{pieces[-1].text} {line[unread:]}".strip())
        else:
            pieces = [Piece((), line)]
        for piece in pieces:
            self._add(piece)
        self._telling |= narration is not None

    def _pieces(self, said: str, unread: str) -> list[Piece]:
        whole = [Piece((), said)]
        in_prose = self._telling or self._is_prose or len(self._groups[-1].lines) > _LONGEST_RULING
        if in_prose and not re.match(r"(?i)#?h?\d|all ", said):
            return whole
        pieces = self._addressing.pieces(said) or whole
        return (
            pieces if said[:1] == "#" or self._are_rulings(pieces[0].ids, pieces[0].text or unread) else whole
        )

    def _are_rulings(self, ids: tuple[Number, ...], rest: str) -> bool:
        """Narration and answers to questions may start a line with a number too: "3 guards turn round"."""
        is_open = all(id in self._open_ids or f"H{id}" in self._open_ids for id in ids)
        answers = self._starts_answer(rest)
        return is_open and answers if self._telling else is_open or answers or not self._asked

    def _starts_answer(self, text: str) -> bool:
        return bool(
            _VERDICT.match(self._addressing.shape(text)) or TELL.match(text) or _ACT.match(said_in(text))
        )

    def _add(self, piece: Piece) -> None:
        """Below a number on a line of its own, "Tell:" belongs to that number."""
        last, tells = self._groups[-1], bool(TELL.match(piece.text))
        if piece.ids or (tells and (any(last.lines) or not last.ids)):
            if len(self._groups) > limits.OPEN_RULINGS:
                raise Mistake("too_many_tags", most=limits.OPEN_RULINGS)
            self._groups.append(_Group(piece.ids or last.ids, []))
            self._telling = False
        self._groups[-1].lines.append(piece.text)
        self._telling |= tells


def unread_from(line: str) -> int:
    """What follows "Tell:", "note:" or "If success:" is not read, whatever numbers and names it holds."""
    narration, marks = narration_starts(line), filter(None, (TELL.search(line), NOTE.search(line)))
    return min(len(line) if narration is None else narration, *(each.start() for each in marks), len(line))


def _read(lines: list[str], ids: tuple[Number, ...], vocabulary: Vocabulary, question: bool) -> Answer:
    """One answer. It may name its number after its first word."""
    text = "\n".join(lines).strip()
    if tell := TELL.match(text):
        return _told(tell, ids)
    start = next((n for n in range(len(lines)) if narration_starts(lines[n]) is not None), len(lines))
    lines, narration = lines[:start], lines[start:]
    lines = [_QUOTES.sub(r"\1", tidy(line)) for line in lines if line] or [""]
    opening = _before_narration(lines[0], vocabulary)
    first, _, reason = opening.partition(", ")
    if act := (whole := _ACT.fullmatch(said_in(opening))) or _ACT.fullmatch(said_in(first)):
        verb = act[1].lower()
        command = Undo(NO_NUMBER) if verb == "undo" else RollMishap(NO_NUMBER, waived=verb != "mishap")
        is_sure = whole or (verb in ("no mishap", "waive") and _only_excuses(reason, vocabulary))
        return Answer(_or(act[2], ids), command, "" if is_sure else reason)
    verdict = read_verdict("\n".join((*lines, *narration)).strip(), vocabulary, question)
    return Answer(ids, verdict.rule, verdict.unsure)


def _before_narration(line: str, vocabulary: Vocabulary) -> str:
    """Its first sentence, if that is about a mishap and the next plainly tells the story."""
    first, _, rest = line.partition(". ")
    told = rest.partition(". ")[0] if "mishap" in first.lower() else ""
    is_long = len(told.split()) > _A_REMARK
    is_story = _STORY.fullmatch(_shape(told, vocabulary)) if is_long else _PITY.fullmatch(told)
    return first if is_story else line


def _only_excuses(words: str, vocabulary: Vocabulary) -> bool:
    return bool(_CHAT.fullmatch(_shape(words, vocabulary)))


def _shape(words: str, vocabulary: Vocabulary) -> str:
    return shape_of(Tokeniser(vocabulary).tokens(words[: limits.TAG_CHARACTERS]))


def _told(tell: re.Match[str], ids: tuple[Number, ...]) -> Answer:
    whom, text = tell["whom"] or "", tell.string[tell.end() :]
    return Answer(() if whom else _or(tell[1], ids), Tell(whom, text))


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
        case Tell() if command.whom:
            return f"Tell {command.whom}: {command.text}"
        case Tell():
            return f"#{id} Tell: {command.text}"
        case Undo():
            return f"#{id} undo"
        case RollMishap():
            return f"#{id} {'no ' * command.waived}mishap"


def tells_someone(text: str) -> bool:
    """Whether a line of it starts "Tell Ann:"."""
    return any((found := TELL.match(line.strip())) and found["whom"] for line in text.split("\n"))
