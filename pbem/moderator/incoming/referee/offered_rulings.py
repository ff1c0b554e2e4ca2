"""The referee's reply to an offered ruling, when it says more than yes or no."""

import re

from pbem.moderator.incoming.asking import questions
from pbem.moderator.incoming.asking.mends import agreed_answer
from pbem.moderator.incoming.referee.by_mention import in_numbers
from pbem.moderator.incoming.referee.orders import offer_of, read_orders
from pbem.moderator.incoming.referee.which_ruling import joined, numbered
from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model.questions import Decision, InDoubt
from pbem.tags import commands as c
from pbem.tags.mistake import Mistake, Offer
from pbem.tags.read.yes_and_no import opens_with_yes

_DECLINING = re.compile(
    r"(?i)(?:no|nope|nah)(?:[,.!:;-]+\s+|\s+(?=(?:it|its|that|thats|th[eo]se|this|the|i|you|your|s?he|they|there|not|just|only|sorry)\b))"
)
_ADDING = re.compile(r"(?i)\A(?:and|plus)\b|\b(?:also|as well|on top|correct|exactly|too(?! ?\w))\b")
_OF_THE_OFFER = re.compile(
    r"(?i)\b(?:notes?|only|tell|meant?|words|(?:should|must)(?:n't)? (?:get|see|hear)"
    r"|let \w+ (?:see|read|hear)|public(?:ly)?|(?:for|to) (?:every(?:one|body)|the table)|post|narration)\b"
)


def read_reply(post: ReadPost, text: str) -> list[c.Order]:
    offer = questions.asked(post.mail.hosted.store, post.mail.lineage.answered, InDoubt)
    if offer and (declined := _DECLINING.match(text)):
        return _after_no(post, text, text[declined.end() :])
    offered = agreed_answer(offer.topic.choices.get("yes", Decision())) if offer else ""
    agrees = opens_with_yes(text) or _ADDING.search(text)
    if offered and agrees and not agreed_answer(post.mail.incoming.decision):
        return _after_yes(post, text, offered)
    if (sent := post.mail.lineage.answered) and not agreed_answer(post.mail.incoming.decision):
        text = in_numbers(post, text, sent)
    return _read(post, text)


def _read(post: ReadPost, text: str) -> list[c.Order]:
    return read_orders(post.mail.hosted.game, text, post.vocabulary, post.mail.lineage.answered)


def _after_no(post: ReadPost, text: str, rest: str) -> list[c.Order]:
    """It turns down the offer. Whether it refuses the roll too is in doubt."""
    if post.reading.posted:  # that is what they meant
        return []
    try:
        return _read(post, rest)
    except Mistake as mistake:
        has_terms = isinstance(mistake, Offer) and mistake.phrase != "narration_unmarked"
        if _OF_THE_OFFER.search(rest) and not (has_terms or "no roll" in rest.lower()):
            raise Mistake("not_as_offered") from mistake
        if isinstance(mistake, Offer) or mistake.phrase == "answer_aims":
            raise
        raise Offer("answer_unsure", fix=f"no roll, {rest}", typed=text, noted=False) from mistake


def _after_yes(post: ReadPost, text: str, offered: str) -> list[c.Order]:
    """Its terms go on top of the offer's. But without a plain yes it may as well be the ruling anew."""
    try:
        own, unsure = _read(post, text), False
    except Offer as offer:
        own, unsure = _read(post, offer.fix), True
    if any(isinstance(each, c.Rule) and _OF_THE_OFFER.search(each.words) for _, each in numbered(own)):
        raise Mistake("not_as_offered")
    both = joined(numbered([*_read(post, offered), *own]))
    is_plain = opens_with_yes(text) and not text.lower().startswith("ok")
    if unsure or not (is_plain or both == numbered(own)):
        raise offer_of(post.mail.hosted.game, both, post.vocabulary, text, otherwise=text * (not unsure))
    return [c.Order(command, "") for _, command in both]
