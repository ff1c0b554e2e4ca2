"""Cutting a clause of the referee's answer into tokens, each of one kind."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from pbem.tags.leftovers import FILLERS
from pbem.tags.mentions import mentions
from pbem.tags.mistake import Doubt
from pbem.tags.names import nearest
from pbem.tags.read.keywords import keywords_of
from pbem.tags.syntax import COUNTS, number
from pbem.tags.vocabulary import Vocabulary
from pbem.tags.words import Said, Subject

Kind = Literal[
    "yes", "praise", "no", "refusal", "later", "condition", "time", "correction", "reason", "courtesy",
    "hint", "target", "subject", "signed", "number", "term", "name", "filler", "word",
]  # fmt: skip

YES = (
    r"o\.?k(?:ay|ey|y)?|kk?|yes|y|yep|yeah?|yup|aye|sure|fine|agreed?|approved?|confirm(?:ed)?|go ahead"
    r"|go for it|roll it|roll|(?:sounds|looks|seems|all) (?:good|fine|great|right|ok|fair)|good|alright"
    r"|no problem|👍\S*"
)
_PHRASES: dict[Kind, str] = {
    "yes": (
        r"no (?:objections?|changes?|worries|issues?|complaints)|why not|lgtm|sgtm|np|of course|absolutely"
        r"|carry on|works|accept(?:ed)?|allow(?:ed)?|proceed|do it|go on|go$|fair(?: enough)?|roll away"
        r"|that(?:'ll| will) do|(?:as|your|the) (?:suggest\w+|is|proposed|written)|make it so"
        rf"|let \w+ (?:roll|fly|ride|stand)|[✅👌]\S*|{YES}"
    ),
    "praise": (
        r"(?:love|like) (?:it|this|that)|nice(?:ly)?|great|perfect|cool|excellent|brilliant|lovely|clever"
        r"|well (?:done|played)|appl(?:y|ies)|helps?|counts?|fits?|relevant|usable"
    ),
    "no": (
        r"no|not|never|without|w/o|cannot|\w+n't|(?:do|does|ca|wo|is)nt|den(?:y|ied)|disallow(?:ed)?"
        r"|useless|irrelevant|skip|ignore|forget"
    ),
    "refusal": (
        r"no roll|no way|no chance|not (?:possible|allowed|happening|this time)|nope|nah|refused?"
        r"|cancel(?:led)?|reject(?:ed)?|veto(?:ed)?"
    ),
    "later": (
        r"(?:i'?ll|i will|let me|lemme|i (?:need|have|want) to) (?:have a |take a )?"
        r"(?:look|think|check|get|decide|rule|read|see|come|answer|reply|sort|deal|do)|will get back"
        r"|wait|hold (?:on|off|it|that|this)|hang on|not (?:yet|sure)|(?:one|a) (?:moment|sec)|give me"
        r"|stand by|on hold|pending|out of (?:the )?office"
    ),
    "condition": r"if|unless|provided|maybe|perhaps|except|or|\?+",
    "time": (
        r"until|once|when|after|before|first|later|tonight|tomorrow|soon|shortly|busy|week(?:end)?"
        r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day|noted|got it|received"
    ),
    "hint": (
        r"dms?|mod(?:ifier)?s?|bonus|penalty|raise|lower|higher|bump|increase|reduce|max(?:imum)?"
        r"|fail(?:s|ure)?|mishap"
    ),
    "target": r"tn|dc|target(?: number)?|difficulty",
    "correction": r"actually|rather|i mean|scratch that|on second thoughts?|correction",
    "reason": r"because|since|as|given|due to|for|from|in",
    "courtesy": (
        r"(?:hi|hello|hey|dear|(?:good )?(?:morning|evening))(?: [^\W\d]+(?=$))?|thanks|thank you|thx|ta"
        r"|cheers|(?:best |kind )?regards|best wishes|all the best|best$|sorry"
    ),
    "filler": r"too(?! ?\w)|as well|this time|for now|this once|this one",
}
_GRANTED = (
    r"no (?:roll|dice|check|test)(?: is| are)? (?:needed|necessary|required)"
    r"|(?:no need|(?:do|does)n'?t (?:need|have|bother))"
    r"(?: to| for an?| an?)? roll(?:ing)?|auto(?:matic(?:ally)?)?[- ]?(?:success|succeeds?|pass)"
    r"|succeeds?(?: automatically)?|just works"
)
_N = r"(\d{1,2}|" + "|".join(word for word in COUNTS if word != "a") + ")"
_TARGET = (
    r"(?:(?:needs?|beat|must (?:get|roll))(?: to (?:roll|get|beat))?"
    r"|(?:tn|dc|target(?: number)?|difficulty)(?: (?:is|of|at|should|be|goes|(?:up |down )?to))*)"
    r" (?:an? )?(\d{1,2})(?:\+| or (?:more|better|higher))?"
    r"(?= ?$|\W?(?<!\d)(?:to|on|for|here|this|now|because|since|and|with|in|instead|then|please)\b)"
)
_MINUS = (
    rf"(?:take|knock) {_N} off|(?:take off|subtract|deduct|dock|penalty(?: of)?) -?{_N}"
    rf"|{_N}(?: point)? penalty"
)
_PLUS = rf"(?:add|extra|another|bonus(?: of)?) \+?{_N}|\+?{_N}(?: point)? (?:bonus|extra|more)"
_FILLERS = FILLERS | set(
    """that this that's thats it's its is are be was one me to then he she they him them you your i'd i'll i'm
    let's lets we s make makes call say give gives get gets have has take keep set go just only also instead
    though here there now still so but all both can may will would should do think worth ruling
    otherwise that'll it'll sounds seems looks hmm work used case takes about each""".split()  # noqa: SIM905
)


def _whole(source: str) -> re.Pattern[str]:
    return re.compile(rf"(?i)(?:{source})(?![\w'])")


_KINDS = [(_whole(source), kind) for kind, source in _PHRASES.items()]
_GRANTS, _TARGETS, _TAKES, _ADDS = map(_whole, (_GRANTED, _TARGET, _MINUS, _PLUS))
_SIGNED, _NUMBER, _INSTEAD = map(
    _whole,
    (
        r"[-+] ?\d{1,3}",
        r"\d+|" + "|".join(word for word, n in COUNTS.items() if n > 1),
        r"(?:instead of|rather than|in place of) \S+",
    ),
)
_WORD = re.compile(r"[^\W_]+(?:'\w+)?|\S")
_RANK = re.compile(r"-(\d{1,2})\b")
_OTHER_NAME = re.compile(r"((?i:use|using|skill)) ([A-Z][a-z]+(?: [A-Z][a-z]+)?)(?![\w-])")
_ALSO = re.compile(r"(?i)\balso $")


class Token(NamedTuple):
    kind: Kind
    text: str
    said: Said = {}
    value: int = 0
    subject: Subject = Subject()
    guessed: bool = False  # it was misspelt


class Tokeniser:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary, self._words = vocabulary, vocabulary.words
        self._keywords, self._subjects = keywords_of(vocabulary.words), vocabulary.words.subjects(vocabulary)
        self._names = (*vocabulary.characters, *vocabulary.names, *self._subjects)

    def tokens(self, clause: str) -> list[Token]:
        found = list(self._each(clause))
        said = [each for each in found if each.kind not in ("filler", "yes", "signed", "number")]
        numbered = any(each.kind == "signed" for each in found)
        is_lone_word = [each.kind for each in said] == ["word"]
        return [
            self._mended(each, numbered) if is_lone_word and each.kind == "word" else each for each in found
        ]

    def _each(self, clause: str) -> Iterator[Token]:
        names = {each.start: each for each in mentions(clause, self._names)}
        at = 0
        while word := _WORD.search(clause, at):
            at = word.start()
            name = names.get(at)
            named = name and self._named(clause, *name)
            token = named if named and named.kind == "subject" else self._longest(clause, at, named, word[0])
            yield token
            at += len(token.text)

    def _longest(self, clause: str, at: int, named: Token | None, word: str) -> Token:
        kinds = [Token(kind, found[0]) for pattern, kind in _KINDS if (found := pattern.match(clause, at))]
        is_filler = word.lower() in _FILLERS or not word[0].isalnum()
        rest = (named, *kinds, self._ranked(clause, at, word), Token("filler" if is_filler else "word", word))
        tokens = [token for token in (self._numeric(clause, at), *rest) if token]
        return max(tokens, key=lambda token: len(token.text))

    def _numeric(self, clause: str, at: int) -> Token | None:
        """Signed numbers come before keywords, so that each goes with the subject that it stands by."""
        if found := _GRANTS.match(clause, at):
            return Token("term", found[0], {"granted": True})
        if found := _TARGETS.match(clause, at):
            return Token("term", found[0], {"target": int(found[1])})
        for pattern, sign in ((_TAKES, -1), (_ADDS, 1)):
            if found := pattern.match(clause, at):
                return Token("signed", found[0], value=sign * number(next(filter(None, found.groups()))))
        if found := _SIGNED.match(clause, at):
            return Token("signed", found[0], value=number(found[0]))
        return self._keyword(clause, at)

    def _keyword(self, clause: str, at: int) -> Token | None:
        term = self._words.name_term
        if term and (found := _OTHER_NAME.match(clause, at)) and not self._is_known(found[2]):
            return Token("term", found[0], {term: found[2]}, guessed=found[1].lower() != term)
        if found := _INSTEAD.match(clause, at):
            return Token("filler", found[0])
        if renamed := self._keywords.misnamed(clause, at):
            return Token("term", *renamed)
        if keyword := self._keywords.match(clause, at):
            return Token("term", *keyword) if keyword[1] else Token("filler", keyword[0])
        found = _NUMBER.match(clause, at)
        return Token("number", found[0], value=number(found[0][:9])) if found else None

    def _is_known(self, words: str) -> bool:
        return bool(mentions(words, self._names) or self._keywords.match(words))

    def _named(self, clause: str, start: int, end: int, name: str) -> Token:
        text = clause[start:end]
        if name in self._subjects:
            return Token("subject", text, subject=self._subjects[name])
        if _ALSO.search(clause[:start]) and name in self._vocabulary.aims:
            return Token("term", text, {"also": name})
        if name not in self._vocabulary.names:
            return Token("filler", text)  # a character
        if name in self._vocabulary.aims or not self._words.name_term:
            return Token("name", text)
        return self._ranked(clause, start, text) or Token("term", text, {self._words.name_term: name})

    def _ranked(self, clause: str, at: int, name: str) -> Token | None:
        rank = _RANK.match(clause, at + len(name)) if name[0].isupper() else None
        said = rank and not self._keywords.match(name) and self._words.read_ranked(name, int(rank[1]))
        return Token("term", name + rank[0], said) if rank and said else None

    def _mended(self, word: Token, numbered: bool) -> Token:
        """A word on its own may be a keyword or a name, cut short or misspelt."""
        try:
            if said := self._keywords.abbreviated(word.text):
                return Token("term", word.text, said)
            whole = self._vocabulary.names_in(word.text) or ()
            near = next(iter(whole), None) or nearest(word.text, self._subjects, 0.8)
        except Doubt as doubt:
            near, whole = str(doubt.facts["near"]), ()
        meant = next(self._each(near)) if near else word
        return meant._replace(guessed=not whole) if meant.kind in ("term", "subject" * numbered) else word
