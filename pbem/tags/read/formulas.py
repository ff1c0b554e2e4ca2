"""Reading the dice of a free roll, and all that is added to them, wherever in the tag it stands."""

import re
from collections.abc import Callable

from msgspec import structs

from pbem import limits
from pbem.store.model.results import Formula, Handful, Part
from pbem.tags.leftovers import with_signs
from pbem.tags.mentions import mentions
from pbem.tags.mistake import Mistake, Offer
from pbem.tags.syntax import COUNTS, any_word, number
from pbem.tags.vocabulary import Vocabulary

FORMULA = re.compile(r"(?i)(?<![\w.])(?:\d+ ?d(?:\d+|%)|\d+d(?![^\W\d])|d(?:\d+|%))")
_COUNT = any_word(COUNTS)
_COUNTED_DICE = re.compile(rf"(?i)\b({_COUNT}|\d+) ?(?:(d\d+)(?:'?s)?\b|(?:six[- ]sided )?(?:dice|die)\b)")
_END = r"(?![^\W_xX]|%|\.\d|x[^\d ])"
_DICE = (
    r"(?P<sign>[-+] ?)?(?<![\w.])(?:(?P<count>\d{1,30}) ?(?=d[\d%])|(?P<bare>\d{0,30}))d"
    r"(?P<sides>\d{1,30}|%|(?<=\dd))"
    rf"(?: ?(?P<how>kh|kl|k|dl|dh)(?P<some>\d{{0,9}}))?{_END}"
    r"(?: ?(?:[*×] ?|x ?(?=\d\d))(?P<times>\d{1,4})\b)?"
)
_GROUP = re.compile(r"(?:(\d{1,4}) ?[*×] ?)?\(([-+\d dD]+)\)(?: ?[*×x] ?(\d{1,4}))?")
_UNREAD = re.compile(r"(?s)[^\W\d_]+|.")  # no piece starts inside a word
_STATED = re.compile(r"[ :-]?\(?(\d{1,2})\)?(?![\w%])")
_BEST = "highest|best|high|top"
_KEEPING = (
    rf"\b(?:(?P<drop>drop|discard|ignore|remove)\w*|keep\w*|tak\w+|use)? ?(?:the )?(?:(?P<early>\d"
    rf"|{_COUNT}) )?"
    rf"(?P<end>{_BEST}|lowest|worst|low)(?: (?P<late>\d|{_COUNT}))?(?: di(?:c?e))?(?= ?(?:$"
    rf"|[-+,;)]|for\b|to\b))"
)
_EXTRA_DIE = (
    r"(?:\b(?:with|at|w/) ?(?:an? )?|(?<=[\d,(]) ?|\b(?=adv\b|disadv\b))"
    r"(?P<word>(?:dis)?adv(?:antage)?|dis|boon|bane)(?: di(?:c?e))?\b(?! of\b)"
)


def in_figures(body: str) -> str:
    """With "two d6 plus one" as "2d6 +1"."""

    def dice(found: re.Match[str]) -> str:
        return f"{number(found[1])}{found[2] or 'd6'}"

    spelt = _COUNTED_DICE.sub(dice, body) if not FORMULA.search(body) or " d" in body.lower() else body
    spelt = re.sub(r"(?<=\d)[wW](?=\d)", "d", spelt)  # German dice
    spelt = re.sub(r"(?i)\badd(?:ing)? (?=\d)", "+", spelt)
    return with_signs(re.sub(r"(?i)^(?:a )?percentile(?: dice)?", "d100", spelt))


def _multiplied_out(body: str) -> str:
    """With "(1d6+1)*2" as "1d6*2+2"."""

    def group(found: re.Match[str]) -> str:
        if not (factor := found[1] or found[3]) or (found[1] and found[3]):
            return found[0]
        if body[: found.start()].rstrip().endswith("-"):
            return found[0]
        return re.sub(
            r"(?i)\d*d\d*|\d+",
            lambda term: f"{term[0]}*{factor}" if not term[0].isdigit() else str(int(term[0]) * int(factor)),
            found[2],
        )

    return re.sub(r"(?i)(?<![\w*])(\d{1,4}) ?[*×] ?(\d*d\d+)\b", r"\2*\1", _GROUP.sub(group, body))


def _handful(found: re.Match[str], sign: int) -> Handful:
    count = int(found["count"] or found["bare"] or 1)
    sides = 100 if found["sides"] == "%" else int(found["sides"] or 6)
    times = int(found["times"] or 1)
    if not (count and times and 1 <= sides <= limits.SIDES):
        raise Mistake("odd_dice", fix="[roll 2d6]", most=limits.SIDES)
    return Handful(count, sides, sign, times=times)


def _as_digits(handful: Handful, digits: int) -> list[Handful]:
    """A "d66" is two dice, as tens and units."""
    if not digits:
        return [handful]
    places = reversed(range(digits))
    return [structs.replace(handful, sides=handful.sides % 10, times=handful.times * 10**n) for n in places]


class Sum:
    """A tag's words, parted into what is rolled or added and the `rest`."""

    def __init__(self, body: str, vocabulary: Vocabulary) -> None:
        self._text, self._vocabulary = _multiplied_out(body), vocabulary
        self._handfuls: list[Handful] = []
        self._modifier = 0
        self.lines: list[Part] = []  # of the sheet, each with its sign
        self.rest = ""
        self._read_all()
        if sum(each.number for each in self._handfuls) > limits.DICE:
            fix = f"[roll {limits.DICE}d{self._handfuls[0].sides}]"
            raise Mistake("too_many_dice", fix=fix, most=limits.DICE)
        self.formula = Formula(tuple(self._handfuls), self._modifier)

    def _read_all(self) -> None:
        at = 0
        while unread := _UNREAD.match(self._text, at):
            end = next(filter(None, (self._try(*piece, at) for piece in _PIECES)), 0)
            self.rest += "," if end else unread[0]
            at = end or unread.end()

    def _try(self, pattern: re.Pattern[str], read: "_Reader", at: int) -> int:
        found = pattern.match(self._text, at)
        return read(self, found) if found else 0

    def take_quoted(self, found: re.Match[str]) -> int:
        self.rest += found[0]
        return found.end()

    def take_dice(self, found: re.Match[str]) -> int:
        if self._handfuls and not found["sign"]:
            raise self._two_rolls(found.start())
        is_dash = not self._handfuls and not self._modifier  # "spot - 2d6"
        handful = _handful(found, -1 if "-" in (found["sign"] or "") and not is_dash else 1)
        self._handfuls += _as_digits(handful, self._vocabulary.words.digit_dice.get(handful.sides, 0))
        if found["how"]:
            self._keep(found["how"].lower(), int(found["some"] or 1))
        return found.end()

    def _two_rolls(self, second: int) -> Mistake:
        """The words before the second dice go with them, back to the last comma."""
        joints = list(re.finditer(r"(?i)[,;]| (?:and|then|&) ", self._text[:second]))
        first = FORMULA.search(self._text)
        joint = (
            joints[-1].span() if joints and first and joints[-1].start() > first.start() else (second, second)
        )
        halves = (self._text[: joint[0]], self._text[joint[1] :])
        kind = Mistake if re.search(r"(?i)\bsecret|\bas ", self._text) else Offer  # of which roll is it said?
        return kind("two_rolls", fix=" ".join(f"[roll {half.strip(' ,;')}]" for half in halves))

    def _keep(self, how: str, some: int) -> None:
        """Dropping the lowest is keeping the rest."""
        last = self._handfuls[-1]
        kept = some if how[0] == "k" else last.number - some
        if not 1 <= kept <= last.number or last.keep:
            raise Mistake("keeps_too_many", fix=f"[roll {last.number}d{last.sides}]", count=last.number)
        self._handfuls[-1] = structs.replace(last, keep=-kept if how in ("kl", "dh") else kept)

    def take_keeping(self, found: re.Match[str]) -> int:
        has_verb = found.start("end") > found.start() + 1
        if not self._handfuls or not (has_verb or found["late"] or found["end"].endswith("est")):
            return 0
        end = "h" if found["end"].lower() in _BEST.split("|") else "l"
        self._keep(("d" if found["drop"] else "k") + end, number(found["early"] or found["late"] or "1"))
        return found.end()

    def take_extra_die(self, found: re.Match[str]) -> int:
        """One more die, and the worst or the best is dropped."""
        if len(self._handfuls) != 1:
            return 0
        word, last = found["word"].lower(), self._handfuls[0]
        kept = {(2, 20): 1, (3, 6): 2}.get((last.number, last.sides), last.number)
        better = structs.replace(
            last, number=kept + 1, keep=kept if word[0] == "a" or word == "boon" else -kept
        )
        if kept > 1 and word not in ("boon", "bane"):
            rest = (self._text[: found.start()] + self._text[found.end() :]).strip(" ,")
            raise Offer("extra_die", fix=f"[roll {FORMULA.sub(str(better), rest, count=1)}]", typed=word)
        self._handfuls[0] = better
        return found.end()

    def take_number(self, found: re.Match[str]) -> int:
        self._modifier += number(found["n"])
        return found.end()

    def take_line(self, found: re.Match[str]) -> int:
        """A name that is added: one from the sheet, or any with its number after it."""
        rest, sign = self._text[found.end() :], -1 if found["minus"] else 1
        known = (*self._vocabulary.names, *self._vocabulary.words.cues.attributes)
        named = next((each.end for each in mentions(rest[:80], known) if not each.start), 0)
        if not named and not found["plus"]:
            return 0
        name = rest[:named] or re.split(r"[^\w']|\d", rest)[0]
        if stated := _STATED.match(rest, len(name)):
            self._add_stated(name, int(stated[1]), sign, rest[: stated.end()])
            return found.end() + stated.end()
        self.lines.append((name, sign))
        return found.end() + len(name)

    def _add_stated(self, name: str, stated: int, sign: int, typed: str) -> None:
        if self._vocabulary.modifier_of(name) is None:
            self._modifier += sign * stated
            self.rest += f",{name}"
        elif self._vocabulary.restates(name, stated):
            self.lines.append((name, sign))
        else:
            raise Mistake("not_understood", typed=typed)


_Reader = Callable[[Sum, re.Match[str]], int]  # gives where it ends, or 0 if it is not that after all
_SOURCES: dict[str, _Reader] = {
    r'"[^"]*"': Sum.take_quoted,
    _DICE: Sum.take_dice,
    r"(?:(?:with )?(?:an? )?\+? ?\b(?:dm|mod|modifier|bonus)(?: of)?[ :=]*)"
    r"(?P<n>[-+]? ?\d{1,9})\b": Sum.take_number,
    rf"(?:\bwith (?:an? )?)?(?P<n>(?:\+|(?<![^\W\d])-|(?<=\dd)-) ?\d{{1,9}}){_END}(?! ?d[\d%]| ?[*×/])"
    r"(?: ?(?:dm|mod|modifier|bonus|penalty)\b)?": Sum.take_number,
    r"(?<![^ ,(])(?P<n>\d{1,9})(?=(?: ?[-+] ?\d{1,9}){0,20} ?[-+] ?\d*d[\d%])": Sum.take_number,
    _KEEPING: Sum.take_keeping,
    _EXTRA_DIE: Sum.take_extra_die,
    r"(?:(?P<plus>\+ ?|\bplus )|\b(?:and )?add(?:ing)? |(?P<minus>(?<=[\d ])-|\bminus ))(?:my |his |her )?"
    r"(?=[^\W\d_])": Sum.take_line,
}
_PIECES = [(re.compile(source, re.IGNORECASE), read) for source, read in _SOURCES.items()]
