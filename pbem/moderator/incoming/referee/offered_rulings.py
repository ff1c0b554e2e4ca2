"""The referee's reply to an offered ruling, when it says more than yes or no."""

import re
from contextlib import suppress
from functools import partial

from pbem.game.views.players import remark
from pbem.moderator.incoming.asking import questions
from pbem.moderator.incoming.asking.mends import agreed_answer, offered_answer
from pbem.moderator.incoming.referee.by_mention import in_numbers
from pbem.moderator.incoming.referee.orders import offer_of, player_written_to, read_orders
from pbem.moderator.incoming.referee.which_ruling import NUMBERED, joined, numbered, open_ids, write_answers
from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model.actions import Number
from pbem.store.model.questions import InDoubt
from pbem.tags import commands as c
from pbem.tags.calls import ALL_OF_YOU, IS_FOR, THE_TABLE
from pbem.tags.mistake import Mistake, Offer, as_typed_or_offered
from pbem.tags.read.answers import AnswerCommand
from pbem.tags.read.yes_and_no import opens_with_yes

_DECLINING = re.compile(
    r"(?i)(?:no|nope|nah)(?:[,.!:;-]+\s+|\s+(?=(?:it|its|that|thats|th[eo]se|this|the|i|you|your|s?he|they|there|not|just|only|sorry)\b))"
)
_ADDING = re.compile(r"(?i)\A(?:and|plus)\b|\b(?:also|as well|on top|correct|exactly|too(?! ?\w))\b")
_WHOSE_WORDS = re.compile(
    r"(?i)\b(?:bit|part|line|note|words) (?:is|was|are|were) (?:meant )?for\b"
    rf"|\b{IS_FOR} (?:{ALL_OF_YOU}|the {THE_TABLE})\W*$"
)
_OF_THE_REST = re.compile(r"(?i)\b(?:rest|otherwise|else|others?(?! way)|apart from)\b")
_OF_THE_OFFER = re.compile(
    r"(?i)\b(?:notes?|only|tell|meant?|words|(?:should|must)(?:n't)? (?:get|see|hear)"
    r"|let \w+ (?:see|read|hear)|public(?:ly)?|(?:for|to) (?:every(?:one|body)|the table)|post|narration)\b"
)


def read_reply(post: ReadPost, text: str) -> list[c.Order]:
    offer = questions.asked(post.mail.hosted.store, post.mail.lineage.answered, InDoubt)
    is_new = not agreed_answer(post.mail.incoming.decision)
    offered = offered_answer(offer.topic) if offer and is_new else ""
    if offered and _WHOSE_WORDS.search(text):
        raise Mistake("not_as_offered")
    if offer and (declined := _DECLINING.match(text)):
        return _unless_it_mends(post, text, offered, _after_no(post, text, text[declined.end() :]))
    if offered and (opens_with_yes(text) or _ADDING.search(text)):
        return _after_yes(post, text, offered)
    sent = post.mail.lineage.answered
    orders = _read(post, in_numbers(post, text, sent) if sent and is_new else text)
    return _unless_it_mends(post, text, offered, orders)


def _unless_it_mends(post: ReadPost, text: str, offered: str, orders: list[c.Order]) -> list[c.Order]:
    """A ruling that speaks of "the rest", or leaves out some of the offer's rolls, likely changes a part."""
    own, earlier = numbered(orders), _still_open(post, offered) if offered and orders else []
    left_out = {id for id, each in earlier if isinstance(each, c.Rule)}.difference(id for id, _ in own)
    are_rulings = any(isinstance(each, c.Rule) for _, each in own)
    if not (earlier and are_rulings and (left_out or _OF_THE_REST.search(text))):
        _tell_of_dropped_words(post, earlier, own)
        return orders
    refused = {id for id, each in (*own, *earlier) if isinstance(each, c.Rule) and each.denied}
    own = [(id, each) for id, each in own if id not in refused or _has_terms_or_refuses(each)]
    kept = [(id, each) for id, each in earlier if id not in refused.intersection(id for id, _ in own)]
    if (both := joined([*kept, *own])) == numbered(orders):
        return orders
    as_new = write_answers(post.mail.hosted.game, numbered(orders), post.vocabulary)
    raise offer_of(post.mail.hosted.game, both, post.vocabulary, text, "answer_mends_offer", as_new)


def _still_open(post: ReadPost, offered: str) -> list[tuple[Number, AnswerCommand]]:
    with suppress(Mistake):
        rulings = numbered(_read(post, offered))
        return [(id, each) for id, each in rulings if not id or id in post.mail.hosted.game.rulings]
    return []


def _tell_of_dropped_words(post: ReadPost, *rulings: list[tuple[Number, AnswerCommand]]) -> None:
    """Whoever writes a ruling again may think that its first words for a player are kept."""
    earlier, own = ([words for _, command in each if (words := c.words_of(command))] for each in rulings)
    if dropped := [words for words in dict.fromkeys(earlier) if words.rstrip(".") not in " ".join(own)]:
        post.receipts.append(remark("first_words_dropped", words=dropped))


def _has_terms_or_refuses(command: AnswerCommand) -> bool:
    return not isinstance(command, c.Rule) or command.denied or bool(command.terms.said())


def _read(post: ReadPost, text: str) -> list[c.Order]:
    """An amendment that was agreed is no word to a player, though it answers their mail."""
    game, sent = post.mail.hosted.game, post.mail.lineage.answered
    numbers = NUMBERED.findall(agreed_answer(post.mail.incoming.decision))
    amends = numbers and player_written_to(sent) and open_ids(game).isdisjoint(numbers) and text[0] == "#"
    return read_orders(game, text, post.vocabulary, None if amends else sent)


def _after_no(post: ReadPost, text: str, rest: str) -> list[c.Order]:
    """It turns down the offer. Whether it refuses the roll too is in doubt."""
    if post.reading.posted:  # that is what they meant
        return []
    try:
        return _read(post, in_numbers(post, rest, sent) if (sent := post.mail.lineage.answered) else rest)
    except Mistake as mistake:
        has_terms = isinstance(mistake, Offer) and mistake.phrase != "narration_unmarked"
        if _OF_THE_OFFER.search(rest) and not (has_terms or "no roll" in rest.lower()):
            raise Mistake("not_as_offered") from mistake
        if isinstance(mistake, Offer) or mistake.phrase == "answer_aims":
            raise
        raise Offer("answer_unsure", fix=f"no roll, {rest}", typed=text) from mistake


def _after_yes(post: ReadPost, text: str, offered: str) -> list[c.Order]:
    """Its terms go on top of the offer's. But without a plain yes it may as well be the ruling anew."""
    own, is_sure = as_typed_or_offered(partial(_read, post), text)
    if any(isinstance(each, c.Rule) and _OF_THE_OFFER.search(each.words) for _, each in numbered(own)):
        raise Mistake("not_as_offered")
    earlier = numbered(_read(post, offered))
    both = joined([*earlier, *numbered(own)])
    is_plain = opens_with_yes(text) and not text.lower().startswith("ok")
    if both != earlier and not (is_sure and (is_plain or both == numbered(own))):
        raise offer_of(post.mail.hosted.game, both, post.vocabulary, text, otherwise=text * is_sure)
    return [c.Order(command, "") for _, command in both]
