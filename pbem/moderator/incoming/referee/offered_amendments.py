"""A private reply of the referee's that seems to change a finished roll is offered as its amendment."""

import re

from pbem import limits
from pbem.chronicle.log import has_rolled
from pbem.moderator.incoming.asking.mends import agreed_answer
from pbem.moderator.incoming.referee import second_thoughts, settled
from pbem.moderator.incoming.referee.orders import likely_orders, player_written_to
from pbem.moderator.incoming.referee.which_ruling import NUMBERED, numbered, write_answers
from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model.actions import Number
from pbem.store.model.mail import SentMail
from pbem.tags.mistake import Offer
from pbem.tags.read.answers import tells_someone
from pbem.tags.read.messages import with_tells
from pbem.tags.read.verdicts import NOTE
from pbem.tags.signatures import without_signature

_AMENDING = re.compile(
    r"(?im)(?:^|(?<=[.!;,]) +| (?=and ))(?:(?:and|also|please|oh),? ){0,3}"
    r"(?:change|amend|correct) (?:roll |ruling )?#?(\d{1,9}) to (?=[a-z])"
)


def likely(post: ReadPost) -> Offer | None:
    found = second_thoughts.likely_amendment(post)
    return found and Offer("answer_amends", fix=found[1], id=found[0].id)


def doubt_whole_reply(post: ReadPost) -> None:
    """It may be for another roll than the finished ones that the mail was about.

    In reply to a player's own words, it may as well be only an answer to them.
    """
    sent, typed = post.mail.lineage.answered, without_signature(post.reading.prose)
    if not sent or agreed_answer(post.mail.incoming.decision):
        return
    if player_written_to(sent) and _is_all_for_them(post, typed) and (offer := likely(post)):
        fix = f"{offer.fix}, note: {' '.join(typed.split())}"
        raise Offer("words_amend", fix=fix, otherwise=f"Tell: {typed}", id=offer.facts["id"])
    if settled.may_be_narration(post) and (offer := likely(post)) and offer.facts["id"] not in sent.about:
        raise offer


def _is_all_for_them(post: ReadPost, typed: str) -> bool:
    return not (NUMBERED.match(typed) or tells_someone(typed)) and with_tells(typed, post.vocabulary) == typed


def doubt_beside_ruling(post: ReadPost, text: str, sent: SentMail) -> None:
    """As in "Make it 12, and change 6 to TN 12 too"."""

    def as_line(found: re.Match[str]) -> str:
        action = post.mail.hosted.update(0).action(Number(found[1]))
        is_read = not NOTE.search(text, 0, found.end())
        return f"\n#{found[1]} " if is_read and action and has_rolled(action) else found[0]

    game, meant = post.mail.hosted.game, _AMENDING.sub(as_line, text, count=limits.TAGS)
    if meant == text:
        return
    orders, _ = likely_orders(game, meant.strip(), post.vocabulary, sent)
    raise Offer("answer_amends_too", fix=write_answers(game, numbered(orders), post.vocabulary))
