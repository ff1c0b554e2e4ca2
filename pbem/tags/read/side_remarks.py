"""Remarks beside the answer to a question: "Post. Sorry, I was on the bus". Most change nothing."""

import re

from pbem.tags.english import words_by_kind
from pbem.tags.read.short_replies import Context, ShortReply, is_story, says_terms
from pbem.tags.skimming import words

_MOST = 20  # words
_KEEPING_BACK = frozenset(("private", "split", "short"))
_OF_A_CHANGE = re.compile(
    r"\b(?:take|cut|remove|leave|skip|drop|omit|minus|without|lose|trim|strip|delete|scrap|scratch|blank|redact"
    r"|change|fix|swap|replace|correct|edit|typo|say|add|also|too|plus|as well|instead|actually|well|second"
    r"|first|last|other|another|next|new|top|bottom|end|ending|opening|half|most|some|rest|above|below"
    r"|pictures?|photos?|images?|maps?|files?|attach\w+|rolls?|dice|tags?)\b"
)
_OF_A_PART = re.compile(
    r"\b(?:bits?|parts?|lines?|para\w*|sentences?|sections?|words|p\.?s|brackets?|parenthes\w+|aside|note"
    r"|stuff|about|where|which|wh(?:o|ose|om|oever)|name|number|address|signature)\b"
)
_OF_SECRECY = re.compile(
    r"\b(?:priva\w+|secre\w+|confiden\w+|personal|hid\w+|surprise|spoil\w*|ruin\w*|keep\w*|kept|stay\w*|off"
    r"|between|only|alone|quiet\w*|nobody|none|never|know\w*|eyes|ears|gm|dm|ref\w*|s?he|him|his|her|they|them"
    r"|yours?|(?:to|for) (?!be\b|the (?:confusion|delay|trouble)\b|heaven|goodness)\w+)\b"
)
_DEED = re.compile(
    r"(?i)\b(?:i|we) (?!(?:just |only )?(?:was|had|have|did|meant|thought|should|hit|\w+ed)\b)\w"
)
_READER = re.compile(r"\b(?:to|for|only|just|tell|show) (?=(\w+))")
_WAITING = {"delay", "plan"}
_DENYING = {"no", "refusal"}


def change_nothing(reply: ShortReply, whole: str, context: Context) -> bool:
    """Whether the clauses that are not accounted for leave its one answer as it is.

    An answer that keeps words back can bear a reason for that. Any other must have nothing that could.
    """
    said, meant = " ".join(reply.others), reply.meant - {"yes", "no"}
    kinds = {kind for kind, _ in words_by_kind(said)}
    if not meant or len(words(said)) > _MOST or _DEED.search(whole) or any(map(is_story, reply.others)):
        return False
    if _OF_A_CHANGE.search(said) or kinds & _WAITING or says_terms(said, context):
        return False
    names = set(words(" ".join(context.people))).difference(words(context.writer))
    if meant <= _KEEPING_BACK:
        readers = names.difference(words(" ".join(context.referees))) | {"him", "her", "them"}
        redirects = not readers.isdisjoint(_READER.findall(said))
        return reply.hinted <= meant and not (redirects or ("private" in meant and _OF_A_PART.search(said)))
    narrows = _OF_A_PART.search(said) or _OF_SECRECY.search(said) or kinds & _DENYING
    return not (narrows or reply.hinted & _KEEPING_BACK) and names.isdisjoint(words(said))
