"""Which rulings each part of a line is for: "12 ok", "Fin: no", "ok to all", "all ok except Gus"."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from pbem import limits
from pbem.store.model.actions import Number
from pbem.tags.calls import CLOSING, HAILING, OPENING, TELL
from pbem.tags.mistake import Mistake
from pbem.tags.read.outcomes import narration_starts
from pbem.tags.read.ruling_tokens import Tokeniser
from pbem.tags.tokens import Kind, Token, kinds_of, pattern, shape_of
from pbem.tags.vocabulary import Vocabulary

ALL, REST = Number("all"), Number("rest")
SEVERAL = frozenset((ALL, REST))
# Among other words, where they address nothing for certain.
MAYBE_FOR_SEVERAL = re.compile(r"(?i)\b(?:all (?:good|fine|right)|roll (?:them|these|those))\b")
VERDICT = "[yes good no refusal term numbered signed subject modifier same delay plan fail]"
_KNOWN = "[^word joint comma colon but person every]"
_WHO = "(?P<who> every | [number person] (comma* [number person])*)"
_START, _END = "(^ | (?<= [joint comma colon but]))", "(?= $ | [joint comma colon but])"
_TERM = "[term numbered subject signed]"
_RULED = (
    f"(?= [filler to]* ((yes filler*)? {_TERM} | delay"
    f" | {VERDICT} {_KNOWN}* ({_END} | [number person for to])))"
)
_BY_EXAMPLE = {
    "12 ok": "^ (?P<who> number (comma+ number)*) (?! for) person? [colon comma joint]*",
    "except Gus": f"(?P<except> but) no? for? {_WHO} joint? $",
    "Fin: ok": f"{_START} [for to]? {_WHO} ((?<= [number person]) every)?"
    f" (colon | comma? {_RULED} | (?<= ^.) comma? $)",
    "give Gus +1": f"{_START} filler+ (?P<who> person) (?= filler* {_TERM})",
    "the burn gives Gus -1": f"{_START} (?P<verdict> [^joint comma colon but person]* lead)"
    " (?P<who> person) (?= filler* signed)",
    "For Fin, ok": f"{_START} for {_WHO} comma",
    "1 ok 2 no": "(?<= [yes good no term numbered signed]) (?P<who> [number person])"
    f" (colon | (?= {VERDICT}))",
    "ok to all": f"{_START} (?P<verdict> filler* (?! delay) {VERDICT} {_KNOWN}*? (?<! subject))"
    f" ([for to] | (?= every) | (?<= yes) (?= person)) {_WHO}"
    f" (filler* {_END} | (?= filler+ {_TERM} | reason))",
}
_ADDRESSES = [pattern(source) for source in _BY_EXAMPLE.values()]
_IDLE = ("the", "they", "ruling", "number", "let", "only")
_JOINS: dict[str, Kind] = {",": "comma", "and": "comma", "&": "comma", "gives": "lead"}
_ONLY_WORDS = pattern(
    "(?! number | [no refusal] (joint | $)"
    " | .* [person every number] [filler colon]* [yes good no refusal] (joint | $))"
    " (?= [^joint]* word | .* word .* word) "
    " ((?= (.* word){3}) [^term numbered signed subject plan]+ | [^term numbered signed subject delay]+)"
)
_ANY_WORD = "xx"
_FEW_WORDS = 60  # characters


class Piece(NamedTuple):
    ids: tuple[Number, ...]  # none: it goes on from the last
    text: str


class Call(NamedTuple):
    """Sentences whose first calls a player: "Bo, the air lasts six hours", "Nice map, Bo"."""

    name: str
    ids: list[str]  # of the rulings that they wait for
    said: str
    unread: str  # what of that could be a ruling
    opens: bool  # with the name, so that no words above it are theirs


def normal_id(typed: str) -> Number:
    return Number(typed.upper().replace(" ", "").lstrip("#"))


class Addressing:
    """`open_to` has the numbers of the open rulings, by the names of those who wait for them."""

    def __init__(
        self, vocabulary: Vocabulary, open_ids: Collection[str], open_to: Mapping[str, Collection[str]]
    ) -> None:
        self._open = {id.removeprefix("H") for id in open_ids}
        plain, self._ids = Tokeniser(vocabulary), {name: list(ids) for name, ids in open_to.items()}
        # Gus Okafor is called by either word, unless that could be a ruling, as in "Hard Harry".
        for name in (*open_to, *vocabulary.characters):
            for part in (each for each in name.split() if kinds_of(plain.tokens(each)) == {"word"}):
                self._ids.setdefault(part, []).extend(open_to.get(name, ()))
        self._tokeniser, self._players = Tokeniser(vocabulary, self._ids), vocabulary.players

    def shape(self, words: str) -> str:
        """Of their first few."""
        return shape_of(self._tokeniser.tokens(words[:_FEW_WORDS]))

    def call_in(self, sentences: str) -> Call | None:
        for form in (OPENING, HAILING, CLOSING):
            found = form.match(sentences)
            # Not by its start, or "So, …" would call Sophie.
            name = found and next((each for each in self._players if each.split()[0] == found[1]), "")
            if not (found and name):
                continue
            rest, ids = sentences[found.end() :], self._ids.get(name, [])
            if form is OPENING:
                return Call(name, ids, rest, rest, opens=True)
            if form is HAILING:  # the hail counts as a word, and never as a verdict
                return Call(name, ids, sentences, f"{rest} {_ANY_WORD}", opens=True)
            return Call(name, ids, sentences, sentences[: found.start(1)] + rest, opens=False)
        return None

    def are_only_words(self, sentences: str) -> bool:
        """With no terms, delay or outcome, and about no ruling."""
        if len(sentences) > limits.TAG_CHARACTERS or narration_starts(sentences) is not None:
            return False
        shape = shape_of(self._tokeniser.tokens(sentences))
        return bool(_ONLY_WORDS.fullmatch(shape)) and not TELL.match(sentences)

    def pieces(self, line: str) -> list[Piece]:
        tokens = [
            self._placed(each) for each in self._tokeniser.tokens(line) if each.text.lower() not in _IDLE
        ]
        pieces, at = [Piece((), "")], 0
        for start, end, piece in self._addressed(line, tokens):
            pieces[-1] = pieces[-1]._replace(text=pieces[-1].text + line[at:start])
            pieces.append(piece)
            at = end
        pieces[-1] = pieces[-1]._replace(text=pieces[-1].text + line[at:])
        return [each._replace(text=text) for each in pieces if (text := _trimmed(each.text)) or each.ids]

    def _placed(self, token: Token) -> Token:
        """In words or past the start of a line, a plain number is a ruling's only if that is open."""
        is_plain = token.kind == "number" and token.text[0] not in "#Hh"
        if is_plain and (token.start or token.text.isalpha()) and token.text not in self._open:
            return token._replace(kind="amount")
        return token._replace(kind=_JOINS.get(token.text.lower(), token.kind))

    def _addressed(self, line: str, tokens: list[Token]) -> Iterator[tuple[int, int, Piece]]:
        """Each with the span of the line that it stands for."""
        shape, at = shape_of(tokens), 0
        while fitting := [found for each in _ADDRESSES if (found := each.search(shape, at))]:
            found = min(fitting, key=lambda each: each.start())
            start, at = tokens[found.start() - 1].end if found.start() else 0, found.end()
            who = (each for each in tokens[slice(*found.span("who"))] if each.kind != "comma")
            text = "not yet" if "except" in found.groupdict() else ""
            if found.groupdict().get("verdict"):
                text = line[start : tokens[found.end("verdict") - 1].end]
                text += "".join(f", {each.text}" for each in tokens[found.end("who") : at] if each.said)
            yield start, tokens[at - 1].end, Piece(tuple(map(self._number, who)), text)

    def _number(self, token: Token) -> Number:
        if token.kind == "every":
            return REST if re.search("(?i)rest|other|else", token.text) else ALL
        if token.kind != "person":
            return normal_id(token.text)
        ids = list(dict.fromkeys(self._ids.get(token.name, ())))
        if len(ids) != 1:
            raise Mistake("which_ruling", ids=ids) if ids else Mistake("nothing_waits_for", name=token.name)
        return Number(ids[0])


def _trimmed(text: str) -> str:
    return text.strip(" ,;").removesuffix(" and").removesuffix(" but").lstrip(". ")
