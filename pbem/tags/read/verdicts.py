"""One ruling in plain words: yes, no or terms, and then any words for the player.

A guess here would roll dice on terms that nobody set, so whatever could mean two things is a Mistake.
"""

import re

from pbem.store.model.actions import Number
from pbem.store.model.terms import Terms
from pbem.tags.commands import Rule
from pbem.tags.mistake import Mistake
from pbem.tags.read.clauses import Clauses, named_by
from pbem.tags.vocabulary import Vocabulary

NO_NUMBER = Number("")  # whoever knows what was asked fills it in
YES = re.compile(
    r"(?i)(?:o\.?k(?:ay)?|k|yes|y|yep|yeah|yup|sure|fine|agreed?|approved?|confirm(?:ed)?|go ahead|go for it"
    r"|roll it|roll|sounds good|looks good|good|all right|alright|no problem|👍\S*)(?![\w?'])"
    r"( ?[.!,:;-]+ ?|$)?"
)
NO = re.compile(
    r"(?i)(no roll|no|nope|denied|deny|refused?|cancel(?:led)?)"
    r"(?: ?[-,.:;!]+ ?|$| (?=(?:the|it|you|your|that|he|she|they|there|not|sorry|because|too)\b))"
)
COURTESY = re.compile(r"(?i)(?:hi|hello|hey|thanks|thank you|please|go ahead|roll it|then)(?: \w+)?[,.!]?")
_FILLER = re.compile(
    r"(?i)^(?:(?:but|and|then|please|just|let's|make it|make that|call it|it's|with|at|give \w+) )+"
    r"|,? (?:please|thanks|instead|then)$"
)
_PIECE = re.compile(r"(?:[^,;.:!-]|-(?! [^\d]))+")
_BONUS = re.compile(r"(?<!\S)[-+]\d(?!\w)")


def read_verdict(text: str, vocabulary: Vocabulary, question: bool = False) -> Rule:
    """If it answers a `question`, any words will do, and all of them go to the player."""
    if no := NO.match(text):
        return _refusal(text, no, vocabulary, question)
    yes = YES.match(text)
    rest = text[yes.end() :] if yes else text
    terms, words = _terms_and_words(rest, vocabulary, question, after_yes=bool(yes))
    agreed = _agrees(yes, only_words_follow=words == rest.strip())
    if question:
        terms = terms if terms != Terms() else _bonus(rest)
        return Rule(NO_NUMBER, terms, words=text, only_words=not agreed and terms == Terms())
    if not (agreed or terms != Terms()) or vocabulary.patterns.ruling_word.search(words):
        raise Mistake("answer_unclear", typed=text)
    return Rule(NO_NUMBER, terms, words=words)


def _terms_and_words(text: str, vocabulary: Vocabulary, question: bool, after_yes: bool) -> tuple[Terms, str]:
    """Words for the player run to the end. Only an answer to a question may have terms among them."""
    terms, words = Terms(), ""
    for piece in _PIECE.finditer(text):
        found = read_terms(piece[0], vocabulary) if question or not words else None
        if found:
            terms |= found
        elif not words and not _says_nothing_more(piece[0].strip(), after_yes):
            words = text[piece.start() :].strip()
    return terms, words


def _agrees(yes: re.Match[str] | None, only_words_follow: bool) -> bool:
    """In "fine weather we have" the first word is no answer."""
    return yes is not None and (yes[1] is not None or not only_words_follow or yes[0].lower() == "ok")


def _bonus(text: str) -> Terms:
    found = _BONUS.search(text)
    return Terms(dm=int(found[0])) if found else Terms()


def _says_nothing_more(piece: str, agreed: bool) -> bool:
    """The rest of "ok, sounds good" is not worth a mail to the player."""
    return not piece or bool(COURTESY.fullmatch(piece) or (agreed and YES.fullmatch(piece)))


def _refusal(text: str, no: re.Match[str], vocabulary: Vocabulary, question: bool) -> Rule:
    rest = text[no.end() :]
    terms = read_terms(rest, vocabulary)
    if question and no[1].lower() in ("no", "nope"):
        return Rule(NO_NUMBER, terms or Terms(), words=text)
    if terms is None:
        return Rule(NO_NUMBER, denied=True, words=rest)
    if not rest.lower().startswith(("make", "call")):  # "no, TN 15"
        raise Mistake("answer_unclear", typed=text)
    return Rule(NO_NUMBER, terms)


def read_terms(text: str, vocabulary: Vocabulary) -> Terms | None:
    """The terms that a text states, if it states nothing else."""
    if len(text) > 200:
        return None
    text = _FILLER.sub("", text.strip(" .!"))
    try:
        read = Clauses(re.sub(r"(?i) (?:and|but) ", ", ", text), vocabulary)
    except Mistake:
        if _is_remark(text, vocabulary):
            return None
        raise
    if read.label or read.who or vocabulary.words.declared_terms & read.terms.own.keys():
        return None
    if read.names and not _is_one_known_name(read.names, vocabulary):
        return None
    terms = named_by(read.terms, "".join(read.names), vocabulary)
    return terms if terms != Terms() else None


def _is_remark(text: str, vocabulary: Vocabulary) -> bool:
    """Rather than terms with a slip in them."""
    return len(text.split()) > 3 or (" " in text and not vocabulary.patterns.ruling_word.search(text))


def _is_one_known_name(names: list[str], vocabulary: Vocabulary) -> bool:
    known = map(str.lower, vocabulary.names)
    return bool(vocabulary.words.name_term) and len(names) == 1 and names[0].lower() in known
