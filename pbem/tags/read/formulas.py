"""Adding up the dice of a free roll, and all that is added to them, phrase by phrase."""

import re

from msgspec import structs

from pbem import limits
from pbem.store.model.results import Formula, Handful, Part
from pbem.tags.mistake import Mistake, Offer
from pbem.tags.read.roll_tokens import BEST, SPELLINGS, parts_of
from pbem.tags.syntax import number
from pbem.tags.tokens import Phrase, Token
from pbem.tags.vocabulary import Vocabulary

FORMULA = SPELLINGS["dice"]


def _sign(tokens: list[Token]) -> int:
    return -1 if any(each.text.lower() in ("-", "minus", "penalty", "penalty of") for each in tokens) else 1


def _handful(found: re.Match[str], sign: int, times: int) -> Handful:
    count = number(found["count"] or "1")
    sides = 100 if found["percentile"] or found["sides"] == "%" else int(found["sides"] or 6)
    if not (count and times and 1 <= sides <= limits.SIDES):
        raise Mistake("odd_dice", fix="[roll 2d6]", most=limits.SIDES)
    return Handful(count, sides, sign, times=times)


def _as_digits(handful: Handful, digits: int) -> list[Handful]:
    """A "d66" is two dice, as tens and units."""
    places = reversed(range(digits))
    tens = [structs.replace(handful, sides=handful.sides % 10, times=handful.times * 10**n) for n in places]
    return tens or [handful]


class Sum:
    """A method reads a phrase and gives the words that stay in the label, or None if it is not that."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._handfuls: list[Handful] = []
        self._modifier = 0
        self.lines: list[Part] = []  # of the sheet, each with its sign

    @property
    def formula(self) -> Formula:
        if sum(each.number for each in self._handfuls) > limits.DICE:
            fix = f"[roll {limits.DICE}d{self._handfuls[0].sides}]"
            raise Mistake("too_many_dice", fix=fix, most=limits.DICE)
        return Formula(tuple(self._handfuls), self._modifier)

    def add_terms(self, phrase: Phrase) -> str:
        """Dice and numbers, all with one sign and factor."""
        if self._handfuls and not phrase.tokens("sign"):
            raise _two_rolls(phrase)
        is_dash = not self._handfuls and not self._modifier  # "spot - 2d6"
        sign, terms = 1 if is_dash else _sign(phrase.tokens("sign")), phrase.tokens("terms")
        times = int(phrase.typed("early") or 1) * int(phrase.typed("late") or 1)
        for n, term in enumerate(terms):
            if term.kind == "number":
                self._modifier += sign * _sign(terms[n - 1 : n]) * times * int(term.text)
            elif term.kind == "dice":
                self._add_dice(parts_of(term, phrase.text), sign * _sign(terms[n - 1 : n]), times)
        return ""

    def _add_dice(self, found: re.Match[str], sign: int, times: int) -> None:
        handful = _handful(found, sign, times)
        self._handfuls += _as_digits(handful, self.vocabulary.words.digit_dice.get(handful.sides, 0))
        if found["how"]:
            self._keep(found["how"].lower(), int(found["some"] or 1))

    def _keep(self, how: str, some: int) -> None:
        """Dropping the lowest is keeping the rest."""
        last = self._handfuls[-1]
        kept = some if how[0] == "k" else last.number - some
        if not 1 <= kept <= last.number or last.keep:
            raise Mistake("keeps_too_many", fix=f"[roll {last.number}d{last.sides}]", count=last.number)
        self._handfuls[-1] = structs.replace(last, keep=-kept if how in ("kl", "dh") else kept)

    def keep(self, phrase: Phrase) -> str | None:
        found = parts_of(phrase.tokens()[0], phrase.text)
        some, end = found["early"] or found["late"], found["end"].lower()
        if not self._handfuls or not (found["verb"] or some or end.endswith("est")):
            return None
        self._keep(("d" if found["drop"] else "k") + ("h" if end in BEST else "l"), number(some or "1"))
        return ""

    def add_extra_die(self, phrase: Phrase) -> str | None:
        """One more die, and the worst or the best is dropped."""
        if len(self._handfuls) != 1:
            return None
        word, last = phrase.tokens()[-1].text.lower().split()[0], self._handfuls[0]
        kept = {(2, 20): 1, (3, 6): 2}.get((last.number, last.sides), last.number)
        better = structs.replace(
            last, number=kept + 1, keep=kept if word[0] == "a" or word == "boon" else -kept
        )
        if kept > 1 and word not in ("boon", "bane"):
            raise Offer(
                "extra_die", fix=f"[roll {FORMULA.sub(str(better), phrase.others, count=1)}]", typed=word
            )
        self._handfuls[0] = better
        return ""

    def add_number(self, phrase: Phrase) -> str:
        (amount,) = phrase.tokens(0, "number")
        self._modifier += _sign(phrase.tokens()) * int(amount.text)
        return ""

    def add_line(self, phrase: Phrase) -> str | None:
        """A name that is added: one from the sheet, or after a plus any with its number."""
        name, sign, stated = (
            phrase.typed("name"),
            _sign(phrase.tokens()[:1]),
            phrase.tokens(0, "number", "rank"),
        )
        level = abs(int(stated[0].text)) if stated else None
        if not phrase.tokens("name", "name") and phrase.tokens()[0].text.lower() not in ("+", "plus"):
            return None
        if level is not None and self.vocabulary.modifier_of(name) is None:
            self._modifier += sign * level
            return name
        if level is not None and not self.vocabulary.restates(name, level):
            raise Mistake("not_understood", typed=phrase.typed().lstrip("+ "))
        self.lines.append((name, sign))
        return ""


def _two_rolls(second: Phrase) -> Mistake:
    """The words before the second dice go with them, back to the last comma."""
    before, text = second.among[: second.found.start()], second.text
    last = next(each for each in reversed(before) if each.kind in ("joint", "and", "dice"))
    cuts = (second.tokens()[0].start,) * 2 if last.kind == "dice" else (last.start, last.end)
    halves = (text[: cuts[0]], text[cuts[1] :])
    is_unclear = any(each.kind in ("secret", "as") for each in second.among)  # of which roll is it said?
    fix = " ".join(f"[roll {half.strip(' ,;')}]" for half in halves)
    return (Mistake if is_unclear else Offer)("two_rolls", fix=fix)
