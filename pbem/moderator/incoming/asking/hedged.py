"""A reply that opens with one of our answer words and goes on is for us, and is never passed on."""

import re
import sys
from typing import Any

from pbem.moderator.incoming.asking import questions
from pbem.moderator.incoming.asking.replies import (
    after_ruling,
    length_in_words,
    read_among,
    read_answer,
    reply_of,
)
from pbem.moderator.incoming.referee.orders import player_written_to
from pbem.moderator.incoming.sender import confirming
from pbem.moderator.incoming.stages import Weighed
from pbem.moderator.outcomes import Ended
from pbem.store.model.questions import InDoubt, PostTheseWords, SendTheRest
from pbem.tags.calls import IS_FOR
from pbem.tags.english import without_greeting
from pbem.tags.sentences import SENTENCE_END
from pbem.tags.signatures import without_signature

# "Post it, but …" is such a reply, and "Post 7 lies in ruins" is not.
_OPENING = re.compile(
    r"(?i)\W*+(?:(?:yes|yeah|ok|okay|sure|please|just|oh|no)\W++){0,3}(?P<word>\w++)"
    r"(?=\s*+(?:[,.!;(–—-]|$)| (?:it|this|that|them|those|all|everything|but|except|only|without|please"
    r"|the (?:rest|first|last|\w+ (?:line|bit|part|paragraph))|to (?:the table|every\w+|all))\b)"
)
_WHOSE = re.compile(rf"(?i)(?:\w+\W+){{0,2}}{IS_FOR}")
_SHORT = 15  # words


def ask_again(mail: Weighed) -> Ended | None:
    pending, text = None if mail.incoming.confirmed else _pending(mail), mail.text.text
    if not pending or not (choices := _choices(pending.topic)):
        return None
    kept = pending.topic if isinstance(pending.topic, PostTheseWords) else None
    reply = reply_of(mail, after_ruling(mail, text)[1] if kept else text)
    if read_answer(pending.topic, reply):
        return None
    read = read_among(reply, choices, kept.listeners if kept else ())
    is_bare = not (read.others or read.hedges or _may_be_for_another(mail))
    declining = {"no", "drop", *(("private", "yes") * ("private" in read.meant and bool(kept)))}
    if is_bare and read.meant and read.meant <= declining:
        return confirming.unless_it_has_new_tags(mail, Ended.DROPPED)
    hinted = (read.meant | read.hinted) & {*choices, "everyone", "always"} - {"yes", "no"}
    if (
        (is_bare and read.meant)
        or (hinted and length_in_words(text) <= _SHORT)
        or _gives_one_of(choices, without_greeting(text))
        or (kept and mail.author.is_referee and _WHOSE.match(text))
    ):
        return confirming.ask_again(mail, pending.id, choices, most=sys.maxsize)
    return None


def _gives_one_of(choices: list[str], text: str) -> bool:
    """As its opening, or that of a short reply's last sentence."""
    last = SENTENCE_END.split(without_signature(text))[-1] if length_in_words(text) <= _SHORT else ""
    return any((found := _OPENING.match(each)) and found["word"].lower() in choices for each in (text, last))


def _pending(mail: Weighed) -> questions.Pending[Any] | None:
    kinds: tuple[type[Any], ...] = (PostTheseWords, SendTheRest, InDoubt)
    found = (questions.asked(mail.hosted.store, mail.lineage.answered, kind) for kind in kinds)
    return next(filter(None, found), None)


def _may_be_for_another(mail: Weighed) -> bool:
    """A bare yes or no may then as well be a ruling, or for a player."""
    sent = mail.lineage.answered
    return bool(not sent or sent.about or sent.listed or player_written_to(sent))


def _choices(topic: PostTheseWords | SendTheRest | InDoubt) -> list[str]:
    """None for an offer that came with a correction, since any other reply takes that mail's place."""
    if isinstance(topic, InDoubt):
        return [] if topic.is_offer else list(topic.choices)
    if isinstance(topic, SendTheRest):
        return ["post"]
    wider = ["everyone"] * (not topic.conversation.audience.is_table)
    return list(dict.fromkeys((*topic.splits, *["send"] * bool(topic.listeners), "post", *wider)))
