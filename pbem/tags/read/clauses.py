"""Reading the clauses that tasks, set tasks, meters and odds share. Every word is accounted for.

They stand in any order, with or without commas. What no row of the table explains is a name or a label, for
the game to place, and only if nothing in it could change the roll.
"""

import re
from collections.abc import Mapping
from functools import cache

from pbem import limits
from pbem.store.model.terms import Terms
from pbem.tags.leftovers import refuse_numbers
from pbem.tags.mentions import mentions
from pbem.tags.mistake import Mistake, Offer
from pbem.tags.names import nearest
from pbem.tags.read.keywords import keywords_of
from pbem.tags.read.tag_tokens import (
    DECLINED,
    END,
    FILL,
    IDLE,
    IN_LABEL,
    NAME,
    RUN,
    TAIL,
    TERM,
    UNKNOWN,
    spelt_out,
    tag_tokens,
)
from pbem.tags.syntax import REPLACED, WISH
from pbem.tags.tokens import Phrase, Table, kinds_of
from pbem.tags.vocabulary import Vocabulary
from pbem.tags.words import PhraseReader, Said, Statement, Words

_MARKS = re.compile(rf'(?i)\b(?:{REPLACED}|{WISH})|[\[\]()"/:=&|!]|\+(?!\d)|(?<!\S)[-.]+(?!\w)|\.$')
_LEVEL = re.compile(r"\S[-+]\d{1,2}|.\d{1,2}")  # with a space before it, a sign makes a modifier


def _words(phrase: Phrase, group: str | int = 0) -> str:
    return " ".join(_MARKS.sub(" ", phrase.typed(group)).split())


def _term(phrase: Phrase, _: Vocabulary) -> Statement:
    return Statement(phrase.tokens()[0].said)


def _label(phrase: Phrase, _: Vocabulary) -> Statement:
    return Statement(label=refuse_numbers(phrase.typed("label").strip(' ."')))


def _beneficiary(phrase: Phrase, _: Vocabulary) -> Statement:
    return Statement(beneficiary=re.sub(r" ?[,;](?: and)?", " and", refuse_numbers(_words(phrase, "whom"))))


def _known(phrase: Phrase, vocabulary: Vocabulary) -> Statement | None:
    names = vocabulary.names_in(_words(phrase))
    return None if names is None else Statement(names=names)


def _on_sheet_already(phrase: Phrase, vocabulary: Vocabulary) -> None:
    """Straight after a line of the sheet, a number may be that line's own."""
    whole, name, (modifier,) = phrase.typed(), phrase.typed("line"), phrase.tokens("modifier")
    if whole != name + modifier.text and modifier.said.get("dm") == vocabulary.modifier_of(name):
        apart = f"{name}, {modifier.text}"
        raise Offer("on_sheet_already", swap=(whole, name), otherwise=(whole, apart), typed=whole)


def _ranked(phrase: Phrase, vocabulary: Vocabulary) -> Statement | None:
    """With a plus that the sheet does not bear out, the number is a modifier."""
    name, typed = _words(phrase, "skill"), phrase.typed("rank")
    if not _LEVEL.fullmatch(phrase.typed()[-len(typed) - 1 :]):
        return None
    rank = abs(int(typed))
    if "+" in typed and vocabulary.modifier_of(name) not in (None, rank):
        return Statement({"dm": rank}, [name])
    said = vocabulary.words.read_ranked(name, rank)
    return Statement(said) if said else None


def _modifier(phrase: Phrase, vocabulary: Vocabulary) -> Statement | None:
    """Beside it, words that name nothing are its reason."""
    (modifier,), words = phrase.tokens("modifier"), f"{_words(phrase, 'before')} {_words(phrase, 'after')}"
    words = words.strip().removeprefix("for ")
    has_name = kinds_of(phrase.among[: phrase.found.start()]) & {"aim", "entry"}
    if _words(phrase, "before").istitle() and not has_name:  # it may be the skill
        return None
    if (names := vocabulary.names_in(words)) is not None:
        return Statement(modifier.said, names)
    return Statement(modifier.said, reason=f"{refuse_numbers(words)} {modifier.text}")


def _qualified(phrase: Phrase, vocabulary: Vocabulary) -> None:
    """As "very hard" is, which the rules have no word for."""
    keywords_of(vocabulary.words).abbreviated(phrase.typed())
    raise Mistake("not_understood", typed=phrase.typed())


def _keyword_in_part(phrase: Phrase, vocabulary: Vocabulary) -> Statement | None:
    word = phrase.typed("word")
    said = {} if nearest(word, vocabulary.words.fillers) else keywords_of(vocabulary.words).abbreviated(word)
    return None if said is None else Statement(said)


def _unknown(phrase: Phrase, vocabulary: Vocabulary) -> Statement:
    """A name loses the small words around it, and a phrase keeps them."""
    words = _words(phrase)
    name = vocabulary.trimmed(words)
    if (said := keywords_of(vocabulary.words).abbreviated(name)) is not None:
        return Statement(said)
    refuse_numbers(phrase.typed())
    is_near = nearest(name, vocabulary.names) and not mentions(name, vocabulary.names)
    is_name = (" " not in name and words.count(" ") < 2) or name.istitle() or is_near
    return Statement(names=[name if is_name else words])


_WORDS = f"{IN_LABEL}+? (?= {TAIL})"
_PLAIN = "word title filler mark article and colon bracket means for number person rank no degree"
_MORE_PROSE = (
    f"joint (?= [word part filler article and no] [^joint mark]) (?! {IDLE}* {NAME} {END} | {DECLINED})"
    f" {_WORDS}"
)
_MODIFIER = f"(?P<modifier> signed | rank {END})"
_REASON = f"[{_PLAIN} part]*? (?= {TAIL} | [^{_PLAIN} part])"
_SKILL = (
    f"entry bracket {UNKNOWN}+ | [entry name word] | title? [title part] | [title part] word"
    f" | {UNKNOWN}{{1,4}} (?= rank {END})"
)
_ROWS: Mapping[str, PhraseReader] = {
    "joint": lambda *_: Statement(),
    "ahead": lambda *_: Statement(next_round=True),
    # to "dodge the drone"; To dock: …; to dock, then power down; run to the end
    "to quoted": lambda phrase, _: Statement(label=phrase.tokens()[1].text.strip('"'), quoted=True),
    "^ to (?P<label> [^colon numbered signed]+) colon": _label,
    f"to (?P<label> {_WORDS} ({_MORE_PROSE})*)": _label,
    f"(?P<label> word+ to article {_WORDS})": _label,
    # as Bo; also Damage; for Ana, Bo and Cy
    f"as (?P<who> {RUN})": lambda phrase, _: Statement(who=refuse_numbers(_words(phrase, "who"))),
    f"also (?P<name> {RUN})": lambda phrase, _: Statement({"also": _words(phrase, "name")}),
    f"for (?P<whom> {IN_LABEL}+? (?= {TAIL} | [to as company]) (joint? and? person)*)": _beneficiary,
    # Pilot +2; very hard; Pilot-2; aim +1, or -1 for the smoke
    "(?P<line> [entry part term flag]) bracket? (?P<modifier> signed) mark?": _on_sheet_already,
    f"[no degree] {TERM}": _qualified,
    f"{FILL}* (?P<skill> {_SKILL}) mark? (?P<rank> [rank number signed])": _ranked,
    f"((?P<before> [word title] [{_PLAIN}]*?) | {IDLE}*) {_MODIFIER} (?P<after> {_REASON})": _modifier,
    TERM: _term,
    "dice": lambda phrase, _: Statement(names=[phrase.typed()]),  # a task says so, and [odds] something else
    # using my drone; the first word of "Pilot through the gap" or of "Diff Pilot"; anything else
    RUN: _known,
    f"{IDLE}* (entry (?! bracket) | {NAME} (?= {IDLE}* {NAME} | [number rank] {END}))": _known,
    f"{IDLE}* (?P<word> {UNKNOWN}) (?= {FILL}* [aim name entry part])": _keyword_in_part,
    f"({RUN})": _unknown,
    "[to as for also lead]": lambda *_: Statement(),  # with nothing after it
}


@cache
def _table(words: Words) -> Table[PhraseReader]:
    return Table({**words.phrases, **_ROWS})


class Clauses:
    """`names` are the game's own, and phrases that only the game can place: an unknown skill, or a label."""

    def __init__(self, body: str, vocabulary: Vocabulary) -> None:
        self._words = vocabulary.words
        self._said: Said = {}
        body = spelt_out(body, vocabulary)
        parts: list[Statement] = []
        for phrase, part in _table(self._words).read(
            body, tag_tokens(body, vocabulary), lambda reader, phrase: reader(phrase, vocabulary)
        ):
            self._say(phrase.typed(), part.said)
            parts.append(part)
        self.terms = Terms.of(**self._said)
        self.names = [name for each in parts for name in each.names]
        self.label, self.reasons, self.who, self.beneficiary = (
            ", ".join(filter(None, (getattr(each, field) for each in parts)))
            for field in ("label", "reason", "who", "beneficiary")
        )
        self.next_round = any(each.next_round for each in parts)
        self.quoted = all(each.quoted for each in parts if each.label) and bool(self.label)

    def _say(self, typed: str, said: Said) -> None:
        for term, value in said.items():
            self._words.check_term(typed, term, value, self._said)
            if term in ("dm", "team") and term in self._said:
                value = self._said[term] + value
            elif self._said.get(term, value) != value:
                raise Mistake("said_twice", swap=(typed, ""), typed=typed, what=term)
            elif term == "tries" and not 1 <= value <= limits.TRIES:
                most = limits.TRIES
                raise Mistake("too_many_tries", swap=(typed, f"up to {most} tries"), most=most)
            self._said[term] = value


def named_by(terms: Terms, name: str, vocabulary: Vocabulary) -> Terms:
    """These terms, with what a bare name states under the game's rules."""
    return terms | Terms.of(**{vocabulary.words.name_term: name or None})
