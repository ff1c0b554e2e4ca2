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


class Addressing:
    """`open_to` has the numbers of the open rulings, by the names of those who wait for them."""

    def __init__(self, vocabulary: Vocabulary, open_to: Mapping[str, Collection[str]]) -> None:
        self._tokeniser = Tokeniser(vocabulary)
        whole = {*open_to, *vocabulary.characters} if open_to else ()
        called: dict[str, list[str]] = {}
        for name in whole:
            for part in self._parts_of(name) - set(whole):
                called.setdefault(part, []).extend(open_to.get(name, ()))
        self._ids = {fold(name): list(dict.fromkeys(ids)) for name, ids in (called | dict(open_to)).items()}
        people = sorted({*whole, *called}, key=len, reverse=True)
        self._open = {id for ids in open_to.values() for id in ids}
        numbers = r"h?\d{1,9}"
        one = rf"(?:{any_word(people)}(?:'s(?: roll| task| one)?)?|(?:#|ruling |number |no\. ?)h?\d{{1,9}})"
        self._one = re.compile(rf"(?i)({any_word(people)})(?!\w)|(h?\d+)")
        whom = rf"(?P<whom>{_EVERY}|{one}(?:(?:, | and | & ){one}){{0,20}})"
        self._leading = re.compile(
            rf"(?i)(?:for |to |on |re:? )?{whom}(?P<mark> ?[:=]| -(?= )|,)? ?(?![\w'](?<=\S.))"
        )
        self._except = re.compile(
            rf"(?i),? (?:except|apart from|but not)(?: for)? ({one}|{numbers})\b(\.?$)?"
        )
        self._trailing = re.compile(
            rf"(?i) (?:(?:to|for|on) (?P<number>{numbers}(?:(?:, | and | & ){numbers}){{0,20}})"
            rf"|(?:to |for |on |(?=all|both)){whom})(?: too| as well)?[.!]?(?=$|[,;.] | but | and )"
        )

    def _parts_of(self, name: str) -> set[str]:
        """Gus Okafor is called by either word, unless that could be a ruling, as in "Hard Harry"."""
        parts = name.split() if " " in name else ()
        return {each for each in parts if each.isalpha() and each.istitle() and self._is_only_a_name(each)}

    def _is_only_a_name(self, word: str) -> bool:
        return {each.kind for each in self._tokeniser.tokens(word)} <= {"word", "name"}

    def without_except(self, line: str) -> str:
        """With "all ok except Gus" as two answers, of which the second puts its ruling off."""
        return self._except.sub(
            lambda found: f"; {found[1]}{' not yet' if found[2] is not None else ''}", line
        )

    def numbered(self, line: str) -> list[str]:
        """The line as one or more, of which those that are addressed start with their numbers."""
        lines, at = [""], 0
        while at < len(line):
            end = self._end_of_piece(line, at)
            if leading := self._leading_at(line, at):
                lines.append(f"{self._numbers(leading['whom'])} ")
                at = leading.end()
                continue
            trailing = self._trailing.search(line, at)
            if (
                trailing
                and trailing.start() < end
                and self._is_addressed(line[at : trailing.start()], trailing)
            ):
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
        is_all_right = is_every and re.match(r"(?i)all (?:good|fine|right)", line[at:])
        return found if (is_marked or self._is_verdict(rest)) and not is_all_right else None

    def _is_addressed(self, words: str, trailing: re.Match[str]) -> bool:
        """A bare number is a ruling's only if that is open, and not in "raise the TN to 15"."""
        numbers = set(re.findall(r"H?\d+", (trailing["number"] or "").upper()))
        takes_number = any(each.kind in ("target", "subject") for each in self._tokeniser.tokens(words)[-1:])
        return self._is_verdict(words) and numbers <= self._open and not (numbers and takes_number)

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
