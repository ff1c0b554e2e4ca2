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
    "yes", "praise", "no", "refusal", "later", "condition", "correction", "reason", "courtesy",
    "hint", "target", "subject", "signed", "number", "term", "name", "filler", "word",
]  # fmt: skip

YES = (
    r"o\.?k(?:ay|ey)?|kk?|yes|y|yep|yeah|yup|aye|sure|(?:all )?fine|agreed?|approved?"
    r"|confirm(?:ed)?|go ahead|go for it"
    r"|roll it|roll|(?:sounds|looks|seems|all) (?:good|fine|great|right|ok|fair)|good|all right"
    r"|alright|no problem|👍\S*"
)
_PHRASES: dict[str, Kind] = {
    r"no (?:objections?|changes?|worries|issues?|complaints)|why not|lgtm|sgtm|np|of course"
    r"|absolutely|carry on"
    r"|(?:that |this |it )?works(?: for me)?|accept(?:ed)?|allow(?:ed)?|proceed|do it|go on|go$"
    r"|fair(?: enough)?"
    r"|(?:as|your|the) (?:suggest\w+|is|proposed|written)"
    r"|let (?:it|them|him|her|\w+) (?:roll|fly|ride|stand)|roll away|make it so"
    rf"|[✅👌]\S*|{YES}": "yes",
    r"(?:love|like) (?:it|this|that)|nice(?:ly)?|great|perfect|cool|excellent|brilliant|lovely"
    r"|clever|well (?:done|played)": "praise",
    r"no roll|no way|no chance|not (?:possible|allowed|happening|this time)|nope|nah|refused?"
    r"|cancel(?:led)?|reject(?:ed)?|veto(?:ed)?": "refusal",
    r"(?:i'?ll|i will|will|let me|lemme|need to|have to|got to) (?:have a )?(?:look|think|check"
    r"|get|decide|rule|read|see|come|answer|reply|sort|deal|do)"
    r"|wait|hold (?:on|off|it|that|this)|hang on|not (?:yet|sure)|(?:one|a) (?:moment|sec)"
    r"|give me|stand by|on hold|pending|out of (?:the )?office": "later",
    r"if|unless|until|provided|once|when|after|before|later|tonight|tomorrow|maybe|perhaps|except"
    r"|or|\?+": "condition",
    r"soon|shortly|busy|week(?:end)?|(?:mon|tues|wednes|thurs|fri|satur|sun)day|noted|got it"
    r"|received": "condition",
    r"dms?|mod(?:ifier)?s?|bonus|penalty|raise|lower|higher|bump|increase|reduce|max(?:imum)?"
    r"|fail(?:s|ure)?|mishap": "hint",
    r"tn|dc|target(?: number)?|difficulty": "target",
    r"too(?! ?\w)|as well|this time|for now|this once|this one": "filler",
    r"actually|rather|i mean|scratch that|on second thoughts?|correction": "correction",
    r"no|not|never|without|w/o|cannot|\w+n't|(?:do|does|ca|wo|is)nt|den(?:y|ied)|disallow(?:ed)?"
    r"|useless|irrelevant": "no",
    r"because|since|as|given|due to|for|from|in": "reason",
    r"(?:hi|hello|hey|dear|(?:good )?(?:morning|evening))(?: [^\W\d]+(?=$))?|thanks|thank you|thx"
    r"|ta|cheers|(?:best |kind )?regards|sorry": "courtesy",
}
_GRANTED = (
    r"no (?:roll|dice|check|test)(?: is| are)? (?:needed|necessary|required)"
    r"|(?:no need|(?:do|does)n'?t (?:need|have|bother))"
    r"(?: to| for an?| an?)? roll(?:ing)?|auto(?:matic(?:ally)?)?[- ]?(?:success|succeeds?|pass)"
    r"|succeeds?(?: automatically)?|just works"
)
_N = r"(\d{1,2}|" + "|".join(word for word in COUNTS if word != "a") + ")"
_TARGET = (
    r"(?:needs?|beat|must (?:get|roll)|(?:tn|dc|target(?: number)?|difficulty)(?: (?:is|of|to|at"
    r"|up|down|should|be|goes))*) (?:to (?:roll|get|beat) )?(?:an? )?(\d{1,2})(?:\+| or (?:more"
    r"|better|higher))?"
)
_MINUS = (
    rf"(?:take|knock) {_N} off|(?:take off|subtract|deduct|dock|penalty(?: of)?) -?{_N}"
    rf"|{_N}(?: point)? penalty"
)
_PLUS = rf"(?:add|extra|another|bonus(?: of)?) \+?{_N}|\+?{_N}(?: point)? (?:bonus|extra|more)"
_FILLERS = FILLERS | set(
    """that this that's thats it's its is are be was one me to then he she they him them you your i'd i'll i'm
    let's lets we s make makes call say give gives get gets have has take keep set go just only also instead
    though here there now still so but all both can may will would should do think worth ruling apply applies
    help helps count counts work fit fits relevant used case""".split()  # noqa: SIM905
)


def _whole(source: str) -> re.Pattern[str]:
    return re.compile(rf"(?i)(?:{source})(?![\w'])")


_KINDS = [(_whole(source), kind) for source, kind in _PHRASES.items()]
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
_USE = re.compile(r"(?i)\bus(?:e|ing) $")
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
        is_lone_word = [each.kind for each in said] == ["word"]
        return [self._mended(each) if is_lone_word and each.kind == "word" else each for each in found]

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
        if self._words.name_term and word.istitle() and _USE.search(clause, 0, at):
            kinds.append(Token("term", word, {self._words.name_term: word}, guessed=True))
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
        if found := _INSTEAD.match(clause, at):
            return Token("filler", found[0])
        if renamed := self._keywords.misnamed(clause, at):
            return Token("term", *renamed)
        if keyword := self._keywords.match(clause, at):
            return Token("term", *keyword) if keyword[1] else Token("filler", keyword[0])
        found = _NUMBER.match(clause, at)
        return Token("number", found[0], value=number(found[0][:9])) if found else None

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

    def _mended(self, word: Token) -> Token:
        """A word on its own may be a keyword or a name, cut short or misspelt."""
        try:
            if said := self._keywords.abbreviated(word.text):
                return Token("term", word.text, said)
            whole = self._vocabulary.names_in(word.text) or ()
            near = next(iter(whole), None) or nearest(word.text, self._subjects, 0.8)
        except Doubt as doubt:
            near, whole = str(doubt.facts["near"]), ()
        meant = next(self._each(near)) if near else word
        return meant._replace(guessed=not whole) if meant.kind in ("term", "subject") else word
