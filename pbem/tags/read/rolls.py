"""Reading [roll …] by a table of phrases. What no row takes is its label, unless it could change the roll."""

from collections.abc import Callable
from itertools import groupby

from pbem import limits
from pbem.tags.commands import Roll
from pbem.tags.leftovers import unread_arithmetic, with_signs
from pbem.tags.mentions import mentioned
from pbem.tags.mistake import Mistake, Offer
from pbem.tags.names import nearest
from pbem.tags.read.formulas import Sum
from pbem.tags.read.roll_tokens import SPELLINGS, parts_of, roll_tokens
from pbem.tags.syntax import number
from pbem.tags.tokens import Phrase, Table
from pbem.tags.vocabulary import Vocabulary

_AS_TYPED = "\0"  # a reader's answer for a phrase that is only words


class _Reading(Sum):
    who, is_secret = "", False

    def name_who(self, phrase: Phrase) -> str:
        self.who = phrase.typed("who")
        return ""

    def make_secret(self, phrase: Phrase) -> str | None:
        """After other words, a player's is part of the label: "to keep a secret"."""
        if not self.vocabulary.referee and phrase.found["alone"] is None:
            return None
        self.is_secret = True
        return ""

    def doubt_secret(self, phrase: Phrase) -> None:
        word = phrase.typed()
        if self.vocabulary.referee and nearest(word, ("secret",), 0.8):
            raise Offer(
                "secret_unclear", fix=f"[roll {phrase.others}, secret]", otherwise=(word, f'"{word}"')
            )

    def doubt_repeats(self, phrase: Phrase) -> None:
        count = next(filter(None, parts_of(phrase.tokens()[-1], phrase.text).groups())).lower()
        times = {"twice": 2, "thrice": 3}.get(count) or number(count)
        raise Offer(
            "two_rolls", fix=" ".join([f"[roll {phrase.others}]"] * times) if times <= limits.TAGS else ""
        )

    def doubt_target(self, phrase: Phrase) -> None:
        typed = phrase.typed().strip()
        raise Offer("target_in_roll", swap=(typed, f'"{typed}"'), typed=typed)

    def doubt_line_in_use(self, phrase: Phrase) -> None:
        """A skill's name is a label, but "with my Pilot skill" may ask for its level."""
        typed, name = phrase.typed(), phrase.typed("name")
        if self.vocabulary.modifier_of(name) is not None:
            raise Offer("name_in_label", swap=(typed, f"+{name}"), otherwise=(typed, f'"{typed}"'), name=name)

    def doubt_numbered_name(self, phrase: Phrase) -> None:
        """The 2 of "Pilot-2" may be a level, a minus or part of a name."""
        typed, (name, level) = phrase.typed(), phrase.tokens()
        is_level = self.vocabulary.restates(name.text, abs(int(level.text)))
        if is_level or level.kind == "rank":
            meant = f"+{name.text}" if is_level else f"{name.text} {level.text}"
            raise Offer("number_unclear", swap=(typed, meant), otherwise=(typed, f'"{typed}"'), typed=typed)

    def refuse(self, phrase: Phrase) -> None:
        raise Mistake("dice_unsupported", typed=phrase.typed())

    def refuse_sign(self, phrase: Phrase) -> None:
        if phrase.tokens()[0].text != "-":  # a dash
            self.refuse(phrase)


_START = "(^ | (?<= [joint dice number rank name close keep boon quoted]))"  # of words
_END = "(?= [mark close]* ([joint sign dice modifier keep] | $))"
_FLAGS_END = f"(?= (bracket? secret close? | as person)? {_END})"
_LEVEL = "(colon? number | bracket number close | rank)"
_FACTORS = "(?P<sign> sign)? ((?P<early> number) times)? {} (times (?P<late> number))?"
_GROUP = "bracket (?P<terms> (number sign)* dice (sign [dice number])*) close"
_TABLE: Table[Callable[[_Reading, Phrase], str | None]] = Table(
    {
        # 2d6!; 2 2d6; 2d6 each
        f"dice amount | ^ number dice | {_START} every [^joint]*": _Reading.refuse,
        "joint? again": _Reading.doubt_repeats,
        # -1d4; 2*2d6; (1d6+1)*2
        _FACTORS.format("(?P<terms> dice)"): _Reading.add_terms,
        _FACTORS.format(_GROUP): _Reading.add_terms,
        # with a +2; DM 1; the 3 of 3+2d6
        "(means article?)? (sign? modifier colon? sign? number | sign number modifier?)"
        " (?! [times amount])": _Reading.add_number,
        "(^ | (?<= [joint bracket word])) number (?= (sign number)* sign dice)": _Reading.add_number,
        "keep": _Reading.keep,
        "(means article? | (?<= [dice number name joint bracket sign])) boon": _Reading.add_extra_die,
        # +Pilot; +stealth (2)
        f"sign filler? (?P<name> [name word]) {_LEVEL}?": _Reading.add_line,
        f"(?P<alone> {_START} | (?<= person))? bracket? secret close? {_FLAGS_END}": _Reading.make_secret,
        f"as (?P<who> person) {_FLAGS_END}": _Reading.name_who,
        f"({_START} | (?<= secret)) as (?P<who> [word name]) {_FLAGS_END}": _Reading.name_who,
        f"{_START} [word secret] (?! .* secret {_END})": _Reading.doubt_secret,
        f"target | (against | {_START}) term {_END}": _Reading.doubt_target,
        f"{_START} means filler* (?P<name> [name word]) filler* {_FLAGS_END}": _Reading.doubt_line_in_use,
        "[name word] [rank number]": _Reading.doubt_numbered_name,
        f"{_START} sign [^joint]*": _Reading.refuse_sign,  # minus my wounds
        "joint": lambda *_: "",
        ".": lambda *_: _AS_TYPED,
    }
)


def read_roll(body: str, vocabulary: Vocabulary) -> Roll:
    body, reading = with_signs(body), _Reading(vocabulary)
    read = list(
        _TABLE.read(body, roll_tokens(body, vocabulary), lambda reader, phrase: reader(reading, phrase))
    )
    if not reading.formula.handfuls:
        raise _no_dice(body, vocabulary)
    clauses: list[str] = []
    for is_words, run in groupby(read, lambda each: each[1] == _AS_TYPED):
        phrases, kept = zip(*run, strict=True)
        clauses += [body[phrases[0].tokens()[0].start : phrases[-1].tokens()[0].end]] if is_words else kept
    unread = SPELLINGS["quoted"].sub(",", ",".join(("", *clauses)))
    if typed := unread_arithmetic(unread):
        raise Mistake("dice_unsupported", typed=typed)
    label = ", ".join(filter(None, map(_trimmed, clauses))).replace('"', "")
    roll = Roll(reading.formula, label, reading.is_secret, tuple(reading.lines), who=reading.who)
    _refuse_task_in_disguise(roll, unread, vocabulary)
    return roll


def _no_dice(body: str, vocabulary: Vocabulary) -> Mistake:
    kind = Mistake if any(map(str.isdigit, body)) else Offer  # as in 4dF
    words = body.replace("[", "").replace("]", "")
    return kind("no_dice", fix=f"[roll {vocabulary.words.task_dice} {words}".strip() + "]")


def _trimmed(words: str) -> str:
    """Without what joined them to the dice."""
    words = words.strip(" .:-=#")
    is_bracketed = words.count("(") != words.count(")") or (words[:1], words[-1:]) == ("(", ")")
    words = words.replace("(", "").replace(")", "").strip() if is_bracketed else words
    return "" if words.lower() in ("and", "with", "at") else words


def _refuse_task_in_disguise(roll: Roll, unread: str, vocabulary: Vocabulary) -> None:
    """A task's own dice and a meter's name: as a free roll it would move nothing."""
    dice = [str(each) for each in roll.formula.handfuls]
    aims = mentioned(unread, vocabulary.aims)
    if aims and dice == [vocabulary.words.task_dice] and not vocabulary.referee:
        names = ", ".join((*mentioned(unread, vocabulary.names), *([f"as {roll.who}"] if roll.who else ())))
        raise Offer("roll_or_task", fix=f"[task {names}]", otherwise=(aims[0], f'"{aims[0]}"'), name=aims[0])
