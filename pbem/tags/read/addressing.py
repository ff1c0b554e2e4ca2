"""Which rulings a line of the referee's answer is for, when it says so by name: "Fin: ok", "ok to all"."""

import re
from collections.abc import Collection, Mapping

from pbem.tags.mistake import Mistake
from pbem.tags.names import fold
from pbem.tags.read.speech import Tokeniser
from pbem.tags.syntax import any_word
from pbem.tags.vocabulary import Vocabulary

_EVERY = (
    r"(?:all )?(?:the )?(?:rest|others?(?: ones?)?)|every(?:one|body|thing)(?: else)?"
    r"|(?:all|both)(?: of (?:them|these|those)| three| four)?"
)
_JOINT = re.compile(r"(?i)([,;.] | and | but )")
_TO_NUMBERS = re.compile(r"(?i) (?:to|for|on) (h?\d+(?:(?:, | and | & )h?\d+)*+)")


class Addressing:
    """`open_to` has the numbers of the open rulings, by the names of those who wait for them."""

    def __init__(self, vocabulary: Vocabulary, open_to: Mapping[str, Collection[str]]) -> None:
        self._tokeniser = Tokeniser(vocabulary)
        self._ids = {fold(name): ids for name, ids in open_to.items()}
        people = sorted({*open_to, *vocabulary.characters} if open_to else (), key=len, reverse=True)
        one = rf"(?:{any_word(people)}(?:'s(?: roll| task| one)?)?|(?:#|ruling |number |no\. ?)h?\d{{1,9}})"
        self._one = re.compile(rf"(?i)({any_word(people)})(?!\w)|(h?\d+)")
        self._whom = whom = rf"(?P<whom>{_EVERY}|{one}(?:(?:, | and | & ){one}){{0,20}})"
        self._leading = re.compile(
            rf"(?i)(?:for |to |on |re:? )?{whom}(?P<mark> ?[:=]| -(?= )|,)? ?(?![\w'](?<=\S.))"
        )

    def _trailing_in(self, line: str) -> re.Pattern[str]:
        """It knows only the open numbers that the line uses, as a pattern of a thousand is slow to build."""
        used = {each.upper() for listed in _TO_NUMBERS.findall(line) for each in re.findall(r"\w+", listed)}
        numbers = any_word(sorted(id for id in used if any(id in ids for ids in self._ids.values())))
        return re.compile(
            rf"(?i) (?:(?:to|for|on) (?P<number>{numbers}(?:(?:, | and | & ){numbers}){{0,20}})"
            rf"|(?:to |for |on |(?=all|both)){self._whom})(?: too| as well)?[.!]?(?=$|[,;.] | but | and )"
        )

    def numbered(self, line: str) -> list[str]:
        """The line as one or more, of which those that are addressed start with their numbers."""
        lines, at, trailing_pattern = [""], 0, self._trailing_in(line)
        while at < len(line):
            end = self._end_of_piece(line, at)
            if leading := self._leading_at(line, at):
                lines.append(f"{self._numbers(leading['whom'])} ")
                at = leading.end()
                continue
            trailing = trailing_pattern.search(line, at)
            if trailing and trailing.start() < end and self._is_verdict(line[at : trailing.start()]):
                lines.append(
                    f"{self._numbers(trailing['whom'] or trailing['number'])} {line[at : trailing.start()]}"
                )
                at, end = trailing.end(), self._end_of_piece(line, trailing.end())
            lines[-1] += line[at:end]
            at = end
        return [re.sub(r"(?i)(?:[,;]| and| but) $", "", each) for each in lines if each] or [""]

    def _end_of_piece(self, line: str, at: int) -> int:
        joint = _JOINT.search(line, at)
        return joint.end() if joint else len(line)

    def _leading_at(self, line: str, at: int) -> re.Match[str] | None:
        """A name starts an answer if it is marked off or a verdict follows, as in "Fin slips" none does."""
        found = self._leading.match(line, at)
        if not found:
            return None
        rest = line[found.end() : self._end_of_piece(line, found.end())]
        is_marked = (found["mark"] or "").strip() in (":", "=", "-") or (not at and not rest)
        is_every = re.fullmatch(f"(?i){_EVERY}", found["whom"])
        is_all_right = is_every and at and found["whom"].lower() == "all"  # "ok, all good"
        return found if (is_marked or self._is_verdict(rest)) and not is_all_right else None

    def _is_verdict(self, words: str) -> bool:
        kinds = {each.kind for each in self._tokeniser.tokens(words[:200])}
        return words.lower().strip(" ,.") == "same" or (
            "word" not in kinds
            and bool(kinds & {"yes", "no", "refusal", "term", "signed", "subject", "later"})
        )

    def _numbers(self, whom: str) -> str:
        if re.fullmatch(f"(?i){_EVERY}", whom):
            return "all"
        return ", ".join(
            f"#{number}" if number else self._of(name) for name, number in self._one.findall(whom)
        )

    def _of(self, name: str) -> str:
        ids = list(self._ids.get(fold(name), ()))
        if len(ids) > 1:
            raise Mistake("which_ruling", ids=ids)
        if not ids:
            raise Mistake("nothing_waits_for", name=name)
        return f"#{ids[0]}"
