"""Reading a reply to a question that one word answers. People answer in sentences too.

Every word must be accounted for: as an answer, as a way to say one, or as mere talk of the mail. Any other
may narrow the answer, or belong to the story.
"""

import re
from collections.abc import Collection, Iterator, Set
from typing import NamedTuple

from pbem.tags import referee_words
from pbem.tags.calls import ALL_OF_YOU, THE_TABLE
from pbem.tags.courtesies import THANKING
from pbem.tags.english import PIECE, without_greeting, words_by_kind
from pbem.tags.mentions import mentions
from pbem.tags.read.keywords import keywords_of
from pbem.tags.read.yes_and_no import CLAUSE_END, IDLE, MEANINGS, apologises
from pbem.tags.signatures import without_signature
from pbem.tags.skimming import words
from pbem.tags.syntax import any_word
from pbem.tags.tidy import tidy
from pbem.tags.words import Words

_LONGEST = 200  # characters
_ALL = (
    rf"(?:(?:the )?{THE_TABLE}(?: thread)?|{ALL_OF_YOU}"
    r"|the (?:others|other players|(?:main|game) thread)|all of them|(?<=to )all)"
)
_WHOLE = r"(?:it all|all of it|the lot|(?:the|that) whole (?:thing|mail|e-?mail|message)|everything)"
_IT = rf"(?:{_WHOLE}|it|them|(?:that|this)(?: one)?|these|those)"
_SEND = rf"(?:(?:send|post|pass|put|share|go|show)(?: {_IT})?(?: on| along| out| up)? )?"
_ASIDE = (
    r"(?:the|that|this|my|those) (?:(?:secret|private|gm|bracketed|one|last|second) )?"
    r"(?:(?:ps|aside|note|bit|part|line|question|sentence|words)(?: in (?:the )?(?:brackets|parentheses))?"
    r"|brackets?)"
)
_REST = r"the (?:rest|first (?:bit|part))"
_READER = r"(?:REFEREE|WHO)"
_LEARNS = r"(?:(?:can|should|may|to) (?:see|read|hear|get|have)|gets?)"
_SMALL_TALK = (  # whole clauses
    r"sorry (?:for|about) the (?:confusion|delay|trouble|mix.?up|wait)",
    r"(?:i )?(?:just )?(?:worded|phrased|put) (?:it|that) (?:badly|poorly|wrong)|bad(?:ly)? word(?:ed|ing)",
    r"(?:i )?only just (?:saw|got|noticed) (?:this|it)",
    r"(?:i'm )?on (?:a|the|my) (?:bus|train|phone|mobile)",
    r"(?:oh )?for (?:heaven|goodness|pete)'?s? sake",
    r"(?:clever|good|silly|dear) (?:ro)?bot|false alarm|ugh|phew|oh (?:god|dear|no)|(?:ha)+|yeah no",
    r"have a (?:nice|good|great|lovely) (?:day|evening|week|weekend|one)",
)
# By what they mean. WHO is the player whom the words may be for.
_PHRASES = {
    "split": rf"(?:keep |leave )?{_ASIDE}(?: is|'s| was| are)?"
    rf" (?:private|secret|out|(?:just |only )?for {_READER}(?: only)?)"
    rf"|(?:only |just )?{_READER} {_LEARNS} {_ASIDE}"
    rf"|(?:{_WHOLE}(?: to {_ALL})? )?(?:except|but|without) {_ASIDE}(?: for {_READER})?"
    rf"|{_REST}(?: is|'s)? (?:public|(?:for|can go to) {_ALL})"
    rf"|(?:post|send) {_REST}(?: to {_ALL})?|\w+ (?:must|should)n't (?:see|read) {_ASIDE}",
    "everyone": rf"{_SEND}(?:to|for|on|in|with) {_ALL}|{_ALL} {_LEARNS}|^{_ALL}(?= please$|$)"
    r"|(?<!not )public(?:ly)?|^(?:it's |it is )?all (?:fine|ok) for \w+ to (?:see|read)"
    r"|(?:not|isn't|no|nothing) (?:an? )?(?:secrets?|private|confidential|to hide)",
    "send": rf"{_SEND}(?:to|for|just|only) (?:WHO|him|her)(?: alone| only)?|WHO(?: alone| only)? {_LEARNS}",
    "private": rf"keep (?:{_WHOLE}|it) (?:secret|to myself|between us|between me and REFEREE)"
    rf"|{_WHOLE}(?: is| was| goes)? (?:for|to) REFEREE"
    r"|(?:^|it(?: is| was|'s) )(?:only|just) (?:for|to) REFEREE|^REFEREE(?:'s eyes)? only$"
    r"|\w+ (?:must|should)n't (?:see|read) any of (?:it|that|this)",
    "post": r"posted",
    "always": r"every time|from now on|the default|(?:all )?(?:my )?future \w+(?: too)?",
    "drop": r"(?:drop|forget|bin|scrap|cancel|discard|delete) (?:it|th(?:at|is)(?: one)?)$|^never mind$",
    "first": r"(?:send )?(?:(?:first|original|earlier) (?:post|one|words)|the (?:original|first)$"
    r"|the first one)",
    "amend": r"amend(?: it| the roll)?|change the roll|same dice",
    "yes": r"(?:what|as) i meant|i did mean|spot on|you got it|that's (?:it|the (?:one|idea))"
    r"|^(?:it is|it does|please do|ya)$|as (?:shown|you(?: have|'ve)(?: written)? it)",
    "": rf"(?:nobody|no.one) else|(?:just )?this once|(?:to|by|with) me$|{_WHOLE}"
    r"|that way|in (?:its|their) place|no (?=thank)|on second thoughts?|to be safe"
    r"|as (?:always|ever|before)|this (?:round|turn)"
    r"|^(?:i was )?(?:just |only )?(?:talking|chatting)(?: to \w+)?$"
    r"|(?:(?:that|it)(?:'s| is| was) (?:only |just )?|^(?:only|just) (?!the |my (?!sig)))"
    r"(?:(?:my|an?|the) (?:\w+ )?)?(?:signature|footer|joke|story|question|example|flavou?r|fluff|narration"
    r"|description|prose|(?:figure|turn) of \w+|expression|saying|quote|stage whisper|(?:all )?in character)"
    rf"|^(?:{'|'.join(_SMALL_TALK)})$",
}
_TALK = frozenset(
    words(
        """answer argh bad bother catch catching choose clearer corrected exactly fat fingers fixed guess idea
        mean message mistake mail much obviously one option post reading run send these those typo very want
        wanted words spotting asking checking were been gone again away already"""
    )
)
_A_SENTENCE = 7  # words
_OF_US = frozenset(words("i me my we you your that it this"))
_TO_ONE = re.compile(r"\b(?:to|for) (?:me|you|them|my|the|his|a)\b")
_HEDGES = {"but", "question", "condition"}
_REQUEST = re.compile(r"(?i)\b(?:could|can|would|will) you ([^?]+)\?")
_THANKS_BUT = re.compile(rf"^(?:{THANKING}|sorry)(?: for \w+ing)?, but ")
_SIGN_OFF = re.compile(r"\n[^\w\n]*+([A-Z][^\W\d]*+(?: [A-Z][^\W\d]*+){0,2})(?: x+)?[^\w\n]*\Z")
_SIGNED = re.compile(r"(?<=[.!,-] )(\w+)\.?\Z")


class Context(NamedTuple):
    writer: str = ""  # their name, which may sign it
    listeners: Collection[str] = ()  # the names of the player whom "send" is for
    referees: Collection[str] = ()
    names: Collection[str] = ()  # the game's, any of which may change what an offer says
    systems: Collection[Words] = ()  # and so may their keywords
    offered: Set[str] = frozenset()  # words that only repeat the offer


class ShortReply(NamedTuple):
    meant: set[str]  # answer words
    others: list[str]  # its clauses that are not accounted for
    hedges: bool
    hinted: set[str]  # answer words in those clauses


def read_reply(text: str, choices: Collection[str], context: Context) -> ShortReply:
    text = _own_words(text, context)
    said = tidy(_REQUEST.sub(r"\1.", text[:_LONGEST]).replace("\n\n", ". ")).lower()
    reply = ShortReply(set(), [], len(text) > _LONGEST or "[" in said or '"' in said.strip('".!'), set())
    for clause in map(str.strip, CLAUSE_END.split(_THANKS_BUT.sub("", said))):
        meant = set(_meanings(clause, choices, context))
        if meant <= {*choices, *_PHRASES, "no"} and not ("no" in meant and len(meant) > 1):
            reply.meant.update(meant)
        else:
            reply.others.append(clause)
            reply.hinted.update(meant.intersection(_PHRASES) - {"post"})
    kinds = {kind for clause in reply.others for kind, _ in words_by_kind(clause)}
    return reply._replace(hedges=reply.hedges or bool(kinds & _HEDGES))


def _own_words(text: str, context: Context) -> str:
    text, writer = without_greeting(without_signature(text)), words(context.writer)
    line, last = _SIGN_OFF.search(text[-_LONGEST:]), _SIGNED.search(text[-_LONGEST:])
    if line and not (says_terms(line[1], context._replace(names=())) or _is_known(line[1])):
        return text.removesuffix(line[0])
    is_signed = last and last[1].casefold() in (*writer, *(each[0] for each in writer))
    return text.removesuffix(last[0]) if last and is_signed else text


def _is_known(text: str) -> bool:
    return text.lower() in (*_PHRASES, "short") or any(kind in MEANINGS for kind, _ in words_by_kind(text))


def _meanings(clause: str, choices: Collection[str], context: Context) -> Iterator[str]:
    """A word that means nothing here is given as it is, behind a question mark."""
    who = any_word([each.lower() for each in context.listeners] or ["him"])
    referee = rf"(?:the )?(?:{referee_words.PATTERN}|{any_word([*words(' '.join(context.referees)), 'gm'])})"
    for meaning, source in _PHRASES.items():
        phrase = source.replace("WHO", who).replace("REFEREE", referee)
        clause, found = re.subn(rf"\b(?:{phrase})(?!\w)", " ", clause)
        yield from [meaning] * bool(found and meaning)
    if found_other := _TO_ONE.search(clause):
        yield f"?{found_other[0]}"
    for kind, word in words_by_kind(clause):
        if word in choices or kind in MEANINGS:
            yield word if word in choices else MEANINGS[kind]
        elif not (
            kind in IDLE
            or word in _TALK
            or word.removesuffix("ing") in context.offered
            or word in context.offered
        ):
            yield f"?{word}"


def says_terms(text: str, context: Context) -> bool:
    """Whether it has a number, a keyword or a name of the game's."""
    return bool(mentions(text, context.names) or has_keyword(text, context) or any(map(str.isdigit, text)))


def has_keyword(text: str, context: Context) -> bool:
    starts = [piece.start() for piece in PIECE.finditer(text)]
    return any(keywords_of(each).match(text, at) for at in starts for each in context.systems)


def are_excuses(clauses: list[str], whole: str, context: Context) -> bool:
    """Beside an apology or thanks, words that name nothing and nobody of the game's are about the slip."""
    said = " ".join(clauses)
    is_sorry = apologises(whole) or all(re.match(r"thank", each) for each in clauses)
    is_story = re.search(r"\b(?:s?he|his|her|they|not|without|also|add|too|wait|hold)\b|n't\b", said)
    return is_sorry and len(clauses) <= 2 and not is_story and not says_terms(said.title(), context)


def is_story(said: str) -> bool:
    """A sentence about a character, or a long one about neither its writer nor us."""
    is_long = len(found := words(said)) >= _A_SENTENCE and _OF_US.isdisjoint(found)
    return is_long or bool(re.search(r"\bs?he \w+ \w+ \w", said))
