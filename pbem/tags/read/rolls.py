"""Reading [roll …]."""

import re

from pbem import limits
from pbem.tags.commands import Roll
from pbem.tags.leftovers import TARGET, unread_arithmetic
from pbem.tags.mentions import mentioned
from pbem.tags.mistake import Mistake, Offer
from pbem.tags.names import matches, nearest
from pbem.tags.read.formulas import FORMULA, Sum
from pbem.tags.syntax import COUNT, any_word, number, split
from pbem.tags.vocabulary import Vocabulary

_REPEATED = re.compile(
    rf"(?i)^(\d+) ?[x#] ?|,? ?(?:\b({COUNT}) times\b|(?<![^\W\d])x ?(\d)\b|\b(twice|thrice)\b)"
)
_STUCK_TO_DICE = re.compile(r"(?i)\dd\d*(?:[!^]|\.\d)|^\d+ \d*d\d|\d ?\+ ?$")
_NUMBERED = re.compile(r"\b([^\W\d_]{1,40})[ -](\d{1,2})\b")
_AS = re.compile(r"(?i)(?:^| )as ([^,]+)$")
_SECRET = re.compile(r"(?i)(?:^| )\(?secret(?:ly)?\)?$")
_USING = re.compile(r"(?i)(?:with|using) (.+)")
_NOT_A_LABEL = re.compile(r"(?i), ?(?:(?:and )?(?:minus|less|subtract)|each|for each|per)\b[^,]*")
_QUOTED = re.compile(r'"[^"]*"')


def read_roll(body: str, vocabulary: Vocabulary) -> Roll:
    if not FORMULA.search(body):
        dice = vocabulary.words.task_dice
        kind = Mistake if re.search(r"\d", body) else Offer  # as in 4dF
        raise kind("no_dice", fix=f"[roll {dice} {re.sub(r'[][]', '', body)}".strip() + "]")
    _refuse_repeats(body)
    read = Sum(body, vocabulary)
    unread = _QUOTED.sub(",", read.rest)
    _refuse_unread(body, unread, vocabulary, has_dice=bool(read.formula.handfuls))
    label, who, secret = [], "", False
    for clause in split(read.rest):
        words, named, flagged = _without_flags(_trimmed(clause), vocabulary)
        who, secret = named or who, secret or flagged
        label.append(_trimmed(words))
    if vocabulary.referee and not secret:
        _refuse_nearly_secret(body, unread)
    roll = Roll(
        read.formula, ", ".join(filter(None, label)).replace('"', ""), secret, tuple(read.lines), who=who
    )
    _refuse_task_in_disguise(roll, unread, vocabulary)
    return roll


def _trimmed(words: str) -> str:
    """Without what joined them to the dice."""
    words = words.strip(" :-=#")
    is_bracketed = words.count("(") != words.count(")") or (words[:1], words[-1:]) == ("(", ")")
    return re.sub(r"(?i)^(?:and|with|at)$", "", re.sub(r"[()]", "", words).strip() if is_bracketed else words)


def _refuse_repeats(body: str) -> None:
    if not (found := _REPEATED.search(_QUOTED.sub(lambda quoted: "_" * len(quoted[0]), body))):
        return
    times = {"twice": 2, "thrice": 3}.get((found[4] or "").lower()) or number(
        next(filter(None, found.groups()))
    )
    once = f"{body[: found.start()]} {body[found.end() :]}".strip()
    raise Offer("two_rolls", fix=" ".join([f"[roll {once}]"] * times) if times <= limits.TAGS else "")


def _refuse_unread(body: str, unread: str, vocabulary: Vocabulary, has_dice: bool) -> None:
    named = (
        rf"(?i)(?:\b(?:vs\.?|versus|against) |(?<=,) ?){any_word(vocabulary.words.difficulties)}(?= ?(?:$|,))"
    )
    if target := TARGET.search(unread) or re.search(named, unread):
        typed = target[0].strip()
        raise Offer("target_in_roll", swap=(typed, f'"{typed}"'), typed=typed)
    if stuck := _STUCK_TO_DICE.search(body):
        raise Mistake("dice_unsupported", typed=stuck[0])
    if (typed := unread_arithmetic(unread)) or not has_dice:
        raise Mistake("dice_unsupported", typed=typed or body)
    if found := _NOT_A_LABEL.search(unread):
        raise Mistake("dice_unsupported", typed=found[0].strip(", "))
    _refuse_numbered_name(unread, vocabulary)
    _refuse_line_in_use(unread, vocabulary)


def _refuse_line_in_use(unread: str, vocabulary: Vocabulary) -> None:
    """A skill's name is a label, but "with my Pilot skill" may ask for its level."""
    for clause in split(unread):
        used = _USING.fullmatch(clause)
        if used and vocabulary.modifier_of(name := vocabulary.trimmed(used[1])) is not None:
            raise Offer(
                "name_in_label", swap=(clause, f"+{name}"), otherwise=(clause, f'"{clause}"'), name=name
            )


def _refuse_numbered_name(unread: str, vocabulary: Vocabulary) -> None:
    """The 2 of "Pilot-2" may be a level, a minus or part of a name."""
    for found in _NUMBERED.finditer(unread):
        is_level = vocabulary.restates(found[1], int(found[2]))
        if not is_level and "-" not in found[0]:
            continue
        meant, as_label = f"+{found[1]}" if is_level else f"{found[1]} -{found[2]}", f'"{found[0]}"'
        raise Offer("number_unclear", swap=(found[0], meant), otherwise=(found[0], as_label), typed=found[0])


def _refuse_task_in_disguise(roll: Roll, unread: str, vocabulary: Vocabulary) -> None:
    """A task's own dice and a meter's name: as a free roll it would move nothing."""
    dice = [str(each) for each in roll.formula.handfuls]
    aims = mentioned(unread, vocabulary.aims)
    if aims and dice == [vocabulary.words.task_dice] and not vocabulary.referee:
        names = ", ".join((*mentioned(unread, vocabulary.names), *([f"as {roll.who}"] if roll.who else ())))
        raise Offer("roll_or_task", fix=f"[task {names}]", otherwise=(aims[0], f'"{aims[0]}"'), name=aims[0])


def _without_flags(clause: str, vocabulary: Vocabulary) -> tuple[str, str, bool]:
    """What is left for the label, who rolls, and whether in secret."""
    who, secret = "", False
    for _ in range(2):  # "as Voss secret" and "secret as Voss"
        if (flag := _SECRET.search(clause)) and (vocabulary.referee or not flag.start()):
            clause, secret = clause[: flag.start()], True
        if (named := _AS.search(clause)) and _names_someone(named, vocabulary):
            clause, who = clause[: named.start()], named[1]
    return clause, who, secret


def _names_someone(named: re.Match[str], vocabulary: Vocabulary) -> bool:
    """Which "as I run" does not."""
    one_word_alone = not named.start() and " " not in named[1]
    return one_word_alone or bool(matches(named[1], vocabulary.characters))


def _refuse_nearly_secret(body: str, unread: str) -> None:
    for first in (clause.split()[0] for clause in split(unread)):
        if nearest(first, ("secret",), 0.8):
            fix = f"[roll {' '.join(body.replace(first, '', 1).split()).strip(' ,')}, secret]"
            raise Offer("secret_unclear", fix=fix, otherwise=(first, f'"{first}"'))
