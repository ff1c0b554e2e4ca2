"""Reading [roll …]."""

import re

from pbem import limits
from pbem.store.model.results import Formula, Handful
from pbem.tags.commands import Roll
from pbem.tags.mistake import Mistake
from pbem.tags.names import matches, nearest
from pbem.tags.syntax import SIGNED, number, split
from pbem.tags.vocabulary import Vocabulary

_HANDFUL = r"(\d{0,9}) ?d(\d{1,9}|%|(?<=\dd))(?: ?(kh|kl|k|dl|dh)(\d{1,9}))?"
_TERM = re.compile(rf"(?i) ?([-+])? ?(?:{_HANDFUL}|(\d{{1,9}}))(?![\w%]|\.\d)")
FORMULA = re.compile(r"(?i)(?<![\w.])(?:-?\d{1,9} ?[-+] ?)?(?:\d+d(?:\d+|%|\b)|d(?:\d+|%))")
_MORE_DICE = re.compile(r"(?i)\b\d*d\d+\b")
_UNSUPPORTED = re.compile(r"(?i)[^\s,;:.)=-]| ?(?:\+|[*/x×] ?\d)|-\w|\.\d")
_MULTIPLIED = re.compile(r"(?i)\d+ ?[x×*#]? ?|.*[*×] ?")
_AS = re.compile(r"(?i)(?:^| )as ([^,]+)$")
_SECRET = re.compile(r"(?i)(?:^| )\(?secret(?:ly)?\)?$")


def read_roll(body: str, vocabulary: Vocabulary) -> Roll:
    formula, dice, rest = _dice_and_rest(body)
    label, who, secret, modifier = [], "", False, formula.modifier
    for clause in split(rest):
        if re.fullmatch(SIGNED, clause):
            modifier += number(clause)
            continue
        words, named, flagged = _without_flags(clause, vocabulary)
        who, secret = named or who, secret or flagged
        if vocabulary.referee and not secret:
            _refuse_nearly_secret(words, dice)
        label.append(words.strip(' :-="'))
    return Roll(Formula(formula.handfuls, modifier), ", ".join(filter(None, label)), secret, who=who)


def _dice_and_rest(body: str) -> tuple[Formula, str, str]:
    """The formula, the same as it was typed, and the clauses round it."""
    start = FORMULA.search(body)
    if not start:
        raise Mistake("no_dice", fix=f"[roll 2d6 {re.sub(r'[][]', '', body)}".strip() + "]")
    if re.match(r"\d{10}", start[0]):
        raise Mistake("too_many_dice", fix=f"[roll {limits.DICE}d6]", most=limits.DICE)
    formula, end = _formula(body, start.start())
    dice, before, after = body[start.start() : end], body[: start.start()], body[end:]
    if not formula.handfuls or _UNSUPPORTED.match(after) or _MULTIPLIED.fullmatch(before):
        raise Mistake("dice_unsupported", fix=f"[roll {dice if formula.handfuls else '2d6'}]")
    if more := _MORE_DICE.search(after):
        raise Mistake("two_rolls", fix=f"[roll {dice}] [roll {more[0]}]")
    return formula, dice, f"{before},{after}"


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


def _refuse_nearly_secret(label: str, dice: str) -> None:
    first, _, rest = label.partition(" ")
    if nearest(first, ("secret",), 0.8):
        raise Mistake("secret_unclear", fix=f"[roll {dice} {rest.strip()}".strip() + ", secret]")


def _formula(body: str, at: int) -> tuple[Formula, int]:
    handfuls: list[Handful] = []
    modifier, first = 0, at
    while (term := _TERM.match(body, at)) and (term[1] or at == first):
        sign = -1 if term[1] == "-" else 1
        if term[6]:
            modifier += sign * int(term[6])
        else:
            handfuls.append(_handful(term, sign))
        at = term.end()
    if sum(handful.number for handful in handfuls) > limits.DICE:
        raise Mistake("too_many_dice", fix=f"[roll {limits.DICE}d{handfuls[0].sides}]", most=limits.DICE)
    return Formula(tuple(handfuls), modifier), at


def _handful(term: re.Match[str], sign: int) -> Handful:
    count, sides = int(term[2] or 1), 100 if term[3] == "%" else int(term[3] or 6)
    if not count or not 1 <= sides <= limits.SIDES:
        raise Mistake("odd_dice", fix="[roll 2d6]", most=limits.SIDES)
    return Handful(count, sides, sign, _keep(term[4].lower(), int(term[5]), count, sides) if term[4] else 0)


def _keep(how: str, number: int, count: int, sides: int) -> int:
    """Dropping the lowest is keeping the rest."""
    kept = number if how[0] == "k" else count - number
    if not 1 <= kept <= count:
        raise Mistake("keeps_too_many", fix=f"[roll {count}d{sides}]", count=count)
    return -kept if how in ("kl", "dh") else kept
