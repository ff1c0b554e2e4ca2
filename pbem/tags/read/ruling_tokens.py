"""Cutting the referee's words into tokens, against the game's own names and its rule system's terms."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping

from pbem.tags.courtesies import PRAISING
from pbem.tags.english import word_at
from pbem.tags.leftovers import ARITHMETIC
from pbem.tags.mentions import Mention, mentions
from pbem.tags.read.keywords import SUCCESS, keywords_of
from pbem.tags.syntax import COUNTS, REPLACED, any_word, number
from pbem.tags.tokens import Kind, Token, cut, kinds_of
from pbem.tags.vocabulary import Vocabulary
from pbem.tags.words import Said, Subject

_N = rf"(\d{{1,2}}|{any_word(COUNTS.keys() - {'a'})})"
ENOUGH = r" (?:is|was)(?:n't| not)? (?:\w+ )?(?:enough|plenty)\b"  # after a roll's total
_TERMS: dict[str, Callable[[int], Said]] = {
    rf"(?:take|knock) {_N} off|(?:take off|subtract|deduct|dock|penalty(?: of)?) -?{_N}"
    rf"|-?{_N}(?: point)? penalty": lambda n: {"dm": -n},
    rf"(?:add \+?|(?:extra|another) \+){_N}|(?:(?:extra|another) {_N}|{_N} extra)(?! ?\w)": lambda n: {
        "dm": n
    },
    r"(?:needs?|(?:needs?|has|have) to (?:roll|get|beat|hit)|beat|tn|dc|target(?: number)?|difficulty)"
    r"(?: ?[:=]| (?:is|of|at|should|be|goes|up|down|to|an?))* ?(\d{1,2})(?:\+| or (?:more|better|higher))?"
    r"(?! (?!(?:t?his|as|is|plus|minus)\b)[a-z]+s\b)": lambda n: {"target": n},
    r"no (?:roll|dice|check|test)(?: is| are)? (?:needed|necessary|required)|(?:auto-)?succe(?:ss|eds?)"
    r"|(?:no|(?:do|does)n'?t) (?:need|have|bother)(?: to| for(?: an?)?| an?)? (?:roll(?:ing)?|dice)"
    r"|(?:just )?(?:give it to \w+|let \w+ (?:just )?have it),? no (?:roll|dice)"
    r"|just works|for free|(?:works|happens|(?:does|manages|makes) it) automatically"
    r"|(?<!fail )(?<!fails )(?<!ure )automatic(?:ally)?(?= ?(?:[,.;!\n]|$))": lambda _: SUCCESS,
}
_OTHERS: dict[str, Kind] = {
    r"([-+] ?\d{1,3})": "signed",
    rf"(\d{{1,9}})|(?!one){_N}|zero(?![- ]?(?-i:[a-z]))|#?h ?\d{{1,9}}|#\d{{1,9}}": "number",
    r"no\W+(?:let's )?(?:make|call) (?:it|that)": "correction",
    r"no,? (?:it|s?he|they|there) (?:did|does|do|is|was|has)n'?t(?= ?(?:[,.;!\n]|$))": "word",  # a reply
    r"no(?= (?:it|the|you|your|that|he|she|they|there|because|too)\b)": "refusal",
    rf"{REPLACED}|(?:raise|lower|bump|drop)(?=[^,.]* to [-+\w])"
    r"|one|'s|too(?! ?\w)": "filler",
    rf"{PRAISING} team ?work(?! ?[-+:\d])"
    r"|(?<=action [-+]\d )for team ?work": "praise",
    r"(?:sorry|apologies) (?:for|about) the (?:\w+ )?(?:wait|delay)": "courtesy",
    r"(?:[5-9]|[12]\d) (?:is|was|seems|feels) (?:\w+ ){0,2}too \w+": "word",  # of the suggested target
    r"(?:small|big|tiny|moving|large) target(?! ?\d| (?:is|of|number))": "word",
    r"not (?:a stretch|a bad (?:idea|plan))(?: at all)?": "praise",
    rf"take (?:it|things) easy|easy does it|go easy|\d{{1,2}}{ENOUGH}": "word",
    r"by \d+|(?:tn|dc|target|difficulty) ?[-+] ?\d+": "arithmetic",
    r"[\w.+-]{1,64}@[\w.-]*\w|[a-z]{0,3}\d{1,3}(?:,\d{3})+|(?<=[.,] )and no,(?=(?: [\w']+){4})": "word",
}
_ONCE = (
    r"(?:for )?this (?:roll|time|once|round|turn)|(?:for )?this one(?: only)?"
    r"|for (?:him|her)(?= ?(?:[,.;!\n]|$))"
)
_WHOLE = r"(?ai:{})(?![\w'])"
_SPELT_TERMS = [(re.compile(_WHOLE.format(source)), read) for source, read in _TERMS.items()]
_SPELT: list[tuple[re.Pattern[str], Kind]] = [
    *((re.compile(_WHOLE.format(source)), kind) for source, kind in _OTHERS.items()),
    (re.compile(r"[:=)]|-(?= [^\d]| ?$)"), "colon"),
    (re.compile(r"[,;.!\n]"), "joint"),
    (re.compile(r"\("), "reason"),
]
_SPELT_ONCE = re.compile(_WHOLE.format(_ONCE))
# The thing, and no term. But "it's a secret" may be said of the roll.
_OWNED = r"the|ha(?:s|ve) a|his|her|your|their|(?!that)[a-z]{3,}'s"
_A_THING = re.compile(rf"\b(?:(?:{_OWNED}) secret|(?:{_OWNED}|an? (?!bit|little|lot)[a-z]+(?<!ly)) safe)\Z")
_MAY_BE_A_THING = re.compile(r"(?:safe|secret)(?! ?\w)")
_OF_SENTENCE, _IS = ("word", "no", "refusal"), ("is", "it's", "that's", "thats")
_TITLE = r"[A-Z][a-z]+(?: [A-Z][a-z]+)?"
_RANKED = re.compile(rf"({_TITLE})-(\d{{1,2}})\b")
_INTRODUCED = re.compile(rf"(?:(?i:(skill)|use|using) |(?<=, ))({_TITLE})(?= ?(?:$|[,;.!\n]|instead))")


class Tokeniser:
    """A "name" is one that an action could use: a meter, a task or a teammate. A "person" is anyone else.

    A "term" is a keyword, and a "numbered" one shows by its number that it is meant. A "word" is not known.
    """

    def __init__(self, vocabulary: Vocabulary, people: Iterable[str] = ()) -> None:
        self.vocabulary, self.keywords = vocabulary, keywords_of(vocabulary.words)
        self.subjects: Mapping[str, Subject] = vocabulary.words.subjects(vocabulary)
        self.names = (*people, *vocabulary.players, *vocabulary.characters, *vocabulary.names, *self.subjects)

    def tokens(self, text: str) -> list[Token]:
        named = {each.start: self._named(text, each) for each in mentions(text, self.names)}

        def token_at(piece: re.Match[str], before: list[Token]) -> Token:
            at = piece.start()
            plain = Token("word" if piece[0][0].isalnum() else "filler", piece[0], at)
            readings = (named.get(at), *self._readings(text, at), *self._skills(text, at, before))
            return max(filter(None, readings), key=_rank, default=plain)

        return self._with_refusals(cut(text, token_at))

    def _with_refusals(self, tokens: list[Token]) -> list[Token]:
        """In a sentence, "impossible" likelier refuses than names a difficulty."""
        refusing = {each.lower() for each in self.vocabulary.words.also_refusals}
        in_sentence = any(each.kind in _OF_SENTENCE or each.text.lower() in _IS for each in tokens)
        refusals = [
            each._replace(kind="refusal", said={}, is_guess=True) if each.text.lower() in refusing else each
            for each in tokens
        ]
        return refusals if in_sentence else tokens

    def _readings(self, text: str, at: int) -> Iterator[Token]:
        for spelling, read in _SPELT_TERMS:
            if found := spelling.match(text, at):
                yield Token("numbered", found[0], at, read(_number_in(found)))
        thing = _MAY_BE_A_THING.match(text, at)
        if thing and _A_THING.search(text[max(0, at - 40) : thing.end()].lower()):
            return
        yield from self._keyword(text, at)
        for spelling, kind in _SPELT:
            if found := spelling.match(text, at):
                yield Token(kind, found[0], at, value=_number_in(found))
        if found := _SPELT_ONCE.match(text, at):
            yield Token("filler", found[0], at, {"once": True})
        if word := word_at(text, at):
            yield Token(*word, at)
        if found := ARITHMETIC.match(text, at):
            yield Token("arithmetic", found[0], at)

    def _keyword(self, text: str, at: int) -> Iterator[Token]:
        """Another system's difficulty is read as ours. A word such as "fast" is only "near" a term."""
        if misnamed := self.keywords.misnamed(text, at):
            yield Token("term" if "target" in misnamed[1] else "near", misnamed[0], at, misnamed[1])
        elif keyword := self.keywords.match(text, at):
            yield Token("term", keyword[0], at, keyword[1])

    def _named(self, text: str, found: Mention) -> Token:
        start, end, name = found
        vocabulary, term = self.vocabulary, self.vocabulary.words.name_term
        token = Token("subject" if name in self.subjects else "person", text[start:end], start, name=name)
        if name in self.subjects or name not in vocabulary.names:
            return token
        if name in vocabulary.aims and text[:start].lower().endswith("also "):
            return token._replace(kind="term", said={"also": name})
        is_skill = term and name not in vocabulary.aims
        return token._replace(kind="term", said={term: name}) if is_skill else token._replace(kind="name")

    def _skills(self, text: str, at: int, before: list[Token]) -> Iterator[Token]:
        """Those that may be on no sheet: "Mechanic-2", "skill Mechanic", and less surely "use Mechanic"."""
        words, ranked, named = self.vocabulary.words, _RANKED.match(text, at), _INTRODUCED.match(text, at)
        if (
            ranked
            and not self.keywords.match(ranked[1])
            and (said := words.read_ranked(ranked[1], int(ranked[2])))
        ):
            yield Token("term", ranked[0], at, said)
        is_placed = named and (named.start(2) > at or kinds_of(before[-2:]) == {"term", "joint"})
        if named and is_placed and words.name_term and kinds_of(self.tokens(named[2])) == {"word"}:
            yield Token("term", named[0], at, {words.name_term: named[2]}, is_guess=not named[1])


def _number_in(found: re.Match[str]) -> int:
    return number(next(filter(None, found.groups()), "0"))


def _rank(token: Token) -> tuple[bool, int]:
    """The longest reading counts. But a subject and a signed number stay apart, for the clause to pair."""
    return token.kind in ("subject", "modifier", "signed", "colon"), len(token.text)
