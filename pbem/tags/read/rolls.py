"""Reading [roll …]. What its dice and modifiers leave is read by a table, as a task's clauses are."""

import re
from collections.abc import Callable
from string import digits
from typing import NamedTuple

from pbem import limits
from pbem.tags.commands import Roll
from pbem.tags.leftovers import TARGET, unread_arithmetic
from pbem.tags.mentions import mentioned
from pbem.tags.mistake import Mistake, Offer
from pbem.tags.names import nearest
from pbem.tags.read.formulas import FORMULA, Sum
from pbem.tags.read.tag_tokens import END, FILL, by_terms, tag_tokens
from pbem.tags.syntax import COUNT, number
from pbem.tags.tokens import Phrase, Table
from pbem.tags.vocabulary import Vocabulary

_REPEATED = re.compile(
    rf"(?i)^(\d+) ?[x#] ?|,? ?(?:\b({COUNT}) times\b|(?<![^\W\d])x ?(\d)\b|\b(twice|thrice)\b)"
)
_STUCK_TO_DICE = re.compile(r"(?i)\dd\d*(?:[!^]|\.\d)|^\d+ \d*d\d|\d ?\+ ?$")
_NOT_A_LABEL = re.compile(r"(?i)(?<=,) ?(?:(?:and )?(?:minus|less|subtract)|each|for each|per)\b[^,]*")
_QUOTED = re.compile(r'"[^"]*"')


class _Flag(NamedTuple):
    """It is cut out of the label."""

    who: str = ""
    secret: bool = False


def _who(phrase: Phrase, *_: object) -> _Flag:
    return _Flag(who=phrase.typed("who"))


def _secret(phrase: Phrase, body: str, vocabulary: Vocabulary) -> _Flag | None:
    """After other words, a player's is part of the label: "to keep a secret"."""
    return _Flag(secret=True) if vocabulary.referee or phrase.found["alone"] is not None else None


def _nearly_secret(phrase: Phrase, body: str, vocabulary: Vocabulary) -> None:
    word = phrase.typed()
    if vocabulary.referee and nearest(word, ("secret",), 0.8):
        fix = f"[roll {' '.join(body.replace(word, '', 1).split()).strip(' ,')}, secret]"
        raise Offer("secret_unclear", fix=fix, otherwise=(word, f'"{word}"'))


def _target(typed: str) -> Offer:
    return Offer("target_in_roll", swap=(typed, f'"{typed}"'), typed=typed)


def _difficulty(phrase: Phrase, *_: object) -> None:
    raise _target(phrase.typed())


def _line_in_use(phrase: Phrase, body: str, vocabulary: Vocabulary) -> None:
    """A skill's name is a label, but "with my Pilot skill" may ask for its level."""
    typed, name = phrase.typed(), phrase.typed("line")
    if vocabulary.modifier_of(name) is not None:
        raise Offer("name_in_label", swap=(typed, f"+{name}"), otherwise=(typed, f'"{typed}"'), name=name)


def _numbered_name(phrase: Phrase, body: str, vocabulary: Vocabulary) -> None:
    """The 2 of "Pilot-2" may be a level, a minus or part of a name."""
    typed = phrase.typed()
    before = typed.rstrip(digits)
    name, level = before.rstrip(" -"), typed.removeprefix(before)
    is_level = level and vocabulary.restates(name, int(level))
    if is_level or (level and phrase.tokens(0, "rank")):
        meant = f"+{name}" if is_level else f"{name} -{level}"
        raise Offer("number_unclear", swap=(typed, meant), otherwise=(typed, f'"{typed}"'), typed=typed)


_START = "(^ | (?<= joint))"  # of a clause
_FLAGS_END = f"(?= (bracket? secret mark? | as person)? {END})"
_TABLE: Table[Callable[[Phrase, str, Vocabulary], _Flag | None]] = Table(
    {
        f"(?P<alone> {_START} | (?<= person))? bracket? secret mark? {_FLAGS_END}": _secret,
        f"as (?P<who> person) {_FLAGS_END}": _who,
        f"({_START} | (?<= secret)) as (?P<who> [^joint]) {_FLAGS_END}": _who,
        f"{_START} [word title part secret] (?! .* secret {END})": _nearly_secret,
        f"([lead against] | {_START}) target {END}": _difficulty,
        f"{_START} [means company] {FILL}* (?P<line> [entry part term flag]) filler* {END}": _line_in_use,
        "[word title part entry term flag] [rank number]?": _numbered_name,
        ".": lambda *_: _Flag(),
    }
)


def read_roll(body: str, vocabulary: Vocabulary) -> Roll:
    if not FORMULA.search(body):
        dice = vocabulary.words.task_dice
        kind = Mistake if any(map(str.isdigit, body)) else Offer  # as in 4dF
        raise kind("no_dice", fix=f"[roll {dice} {body.replace('[', '').replace(']', '')}".strip() + "]")
    _refuse_repeats(body)
    read = Sum(body, vocabulary)
    unread = _masked(read.rest)
    _refuse_unread(body, unread, has_dice=bool(read.formula.handfuls))
    tokens = by_terms(tag_tokens(unread, vocabulary), "secret", "target")
    found = _TABLE.read(unread, tokens, lambda reader, phrase: reader(phrase, body, vocabulary))
    words, who, secret = read.rest, "", False
    for phrase, flag in found:
        start, end = phrase.tokens()[0].start, phrase.tokens()[-1].end
        if any(flag) or phrase.tokens(0, "joint"):
            words = words[:start] + "\n" * (end - start) + words[end:]
        who, secret = flag.who or who, flag.secret or secret
    label = ", ".join(filter(None, map(_trimmed, words.split("\n")))).replace('"', "")
    roll = Roll(read.formula, label, secret, tuple(read.lines), who=who)
    _refuse_task_in_disguise(roll, unread, vocabulary)
    return roll


def _masked(words: str) -> str:
    """What stands in quotation marks means nothing to the roll."""
    return _QUOTED.sub(lambda quoted: '"' * len(quoted[0]), words)


def _trimmed(words: str) -> str:
    """Without what joined them to the dice."""
    words = words.strip(" .:-=#")
    is_bracketed = words.count("(") != words.count(")") or (words[:1], words[-1:]) == ("(", ")")
    words = words.replace("(", "").replace(")", "").strip() if is_bracketed else words
    return "" if words.lower() in ("and", "with", "at") else words


def _refuse_repeats(body: str) -> None:
    if not (found := _REPEATED.search(_masked(body))):
        return
    count = next(filter(None, found.groups())).lower()
    times = {"twice": 2, "thrice": 3}.get(count) or number(count)
    once = f"{body[: found.start()]} {body[found.end() :]}".strip()
    raise Offer("two_rolls", fix=" ".join([f"[roll {once}]"] * times) if times <= limits.TAGS else "")


def _refuse_unread(body: str, unread: str, has_dice: bool) -> None:
    if target := TARGET.search(unread):
        raise _target(target[0].strip())
    found = _STUCK_TO_DICE.search(body) or _NOT_A_LABEL.search(unread)
    if typed := (found[0].strip() if found else unread_arithmetic(unread)) or body * (not has_dice):
        raise Mistake("dice_unsupported", typed=typed)


def _refuse_task_in_disguise(roll: Roll, unread: str, vocabulary: Vocabulary) -> None:
    """A task's own dice and a meter's name: as a free roll it would move nothing."""
    dice = [str(each) for each in roll.formula.handfuls]
    aims = mentioned(unread, vocabulary.aims)
    if aims and dice == [vocabulary.words.task_dice] and not vocabulary.referee:
        names = ", ".join((*mentioned(unread, vocabulary.names), *([f"as {roll.who}"] if roll.who else ())))
        raise Offer("roll_or_task", fix=f"[task {names}]", otherwise=(aims[0], f'"{aims[0]}"'), name=aims[0])
