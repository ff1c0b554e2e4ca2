"""Plain words that answer something: a question of ours, or what waits for the referee."""

import re

from pbem.moderator.incoming.asking import kept_post, questions
from pbem.moderator.incoming.asking.mends import agreed_answer
from pbem.moderator.incoming.asking.replies import length_in_words, read_answer, reply_of
from pbem.moderator.incoming.referee import (
    by_mention,
    doubtful_notes,
    idle_bonuses,
    inline_answers,
    narrating,
    notes_for_all,
    offered_amendments,
    offered_rulings,
    private_questions,
    referees_notes,
    settled,
    shared_targets,
    unused_words,
)
from pbem.moderator.incoming.referee.orders import FEW_WORDS, NO_RULING, player_written_to
from pbem.moderator.incoming.sharing import signs
from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model.posts import Tag
from pbem.store.model.questions import InDoubt, No, PostTheseWords, SendAgain, TagsSent, Yes
from pbem.tags import commands as c
from pbem.tags.mistake import Mistake, Offer
from pbem.tags.post import FaultyTag, as_post
from pbem.tags.read.afterthoughts import afterthoughts_as_notes, without_blank_lines
from pbem.tags.read.messages import tells_plainly, with_tells
from pbem.tags.read.outcomes import narration_starts
from pbem.tags.signatures import without_signature

_A_SENTENCE = 4  # words
_OK_WITH_NOTE = re.compile(r"#\w+ ok, note: .*")


def answers_our_question(post: ReadPost) -> None:
    """A reply to a correction takes that post's words."""
    mail, reading = post.mail, post.reading
    if not (corrected := questions.asked(mail.hosted.store, mail.lineage.answered, SendAgain)):
        return
    kept = corrected.topic.post
    answer = read_answer(corrected.topic, reply_of(mail, reading.prose, bool(post.repeats.new)))
    mends = not all(map(kept_post.only_asks, post.repeats.new))
    kept_post.doubt_missing_tags(post, corrected.topic.tags if mends else ())
    if mends and kept_post.has_words(kept):
        kept_post.restore(post, kept, whole=isinstance(answer, TagsSent) or mail.incoming.decision.keeps_pose)
    elif mail.author.is_referee and not answer and not (mail.text.marks or reading.post.files):
        post.left_out.files += kept.files  # the words that they went with are replaced
    elif isinstance(answer, Yes | No) and not reading.tags and (cause := _why_it_settles_nothing(post)):
        reading.tags.append(FaultyTag("", Mistake(cause)))
        reading.post = kept


def _why_it_settles_nothing(post: ReadPost) -> str:
    """A bare yes or no is no post. A referee's is a ruling, unless it turns down what we offered."""
    if questions.asked(post.mail.hosted.store, post.mail.lineage.answered, InDoubt):
        return "not_as_offered"
    return "" if post.mail.author.is_referee else "yes_is_not_enough"


def _may_answer(post: ReadPost) -> bool:
    is_a_post = post.spoken and not agreed_answer(post.mail.incoming.decision)
    return (
        post.mail.author.is_referee and post.reading.blocks_sound and not (is_a_post or post.repeats.resent)
    )


def read_referees_answers(post: ReadPost) -> None:
    reading = post.reading
    if not _may_answer(post):
        return
    more = any((reading.tags, reading.posted, reading.posted_to))
    if not more and (player := narrating.player_instead_of_table(post)):
        post.unposted = PostTheseWords(as_post(without_signature(reading.prose)), rolled_for=player)
        return
    orders: list[c.Order] = []
    least = FEW_WORDS if reading.posted or reading.posted_to else _A_SENTENCE if more else 1
    try:
        orders = _read(post)
    except Mistake as mistake:
        least = 1
        orders = _despite(mistake, post, more)
    reading.tags += [*orders, *_tags_in_outcomes(post, orders)]
    if not orders and length_in_words(reading.prose) >= least:
        _keep_unposted(post)
    elif unused := not post.unposted and unused_words.unused(post, orders):
        post.unposted = PostTheseWords(as_post(unused), rolled_for=settled.player_answered(post))


def _read(post: ReadPost) -> list[c.Order]:
    offered_amendments.doubt_whole_reply(post)
    agreed = agreed_answer(post.mail.incoming.decision)
    text = agreed or without_signature(inline_answers.numbered(post))
    if below := None if agreed else private_questions.paragraph_below(post, text):
        text = text.partition("\n\n")[0] + f"\nTell {below.whom}: {below.text}"
    text = agreed or _unless_misdirected(post, text)
    orders = private_questions.late_answer(post) or private_questions.with_answer(
        post, offered_rulings.read_reply(post, text)
    )
    orders = notes_for_all.with_praise(post, idle_bonuses.as_modifiers(post, orders))
    orders = shared_targets.kept_apart(post, orders)
    settled.doubt_late_answer(post, text, orders)
    doubtful_notes.doubt_notes(post, orders)
    if below and not private_questions.plainly_answers_below(post, text, below):
        return referees_notes.withholding(post, orders, below)
    return orders


def _keep_unposted(post: ReadPost) -> None:
    if not post.reading.tags and (offer := offered_amendments.likely(post)):
        post.reading.tags.append(FaultyTag("", offer))
        return
    words = as_post(without_signature(post.reading.prose))
    post.unposted = PostTheseWords(words, rolled_for=settled.player_answered(post))


def _unless_misdirected(post: ReadPost, text: str) -> str:
    """Words for someone else would go to the player who is answered, or to all who get an outcome."""
    sent = post.mail.lineage.answered
    if (
        sent
        and (sent.about or player_written_to(sent))
        and (meant := with_tells(text, post.vocabulary)) != text
    ):
        if not tells_plainly(text, post.vocabulary):
            raise _offer_of_tells(post, text, by_mention.likely_numbers(post, meant, sent))
        text = meant
    if sent and sent.about:
        offered_amendments.doubt_beside_ruling(post, text, sent)
    if sent and sent.about and (meant := afterthoughts_as_notes(text)) != text:
        likely = by_mention.likely_numbers(post, text, sent)
        if likely != text and afterthoughts_as_notes(likely) == likely:
            return text  # that paragraph rules on another roll
        raise Offer("outcome_goes_on", fix=meant.strip(), otherwise=without_blank_lines(text))
    return text


def _offer_of_tells(post: ReadPost, text: str, meant: str) -> Offer:
    """An outcome with a sign of privacy would be asked about again, so "no" does not play that."""
    above = meant.rpartition("\nTell ")[0]
    if all(narration_starts(line) is None for line in above.split("\n")):
        return Offer("answer_tells", fix=meant, otherwise=text)
    return Offer("outcome_tells", fix=meant, otherwise="" if signs.unclear_sign(post, text) else text)


def _despite(mistake: Mistake, post: ReadPost, has_more: bool) -> list[c.Order]:
    """Words that are no ruling may be for a player, or be narration beside tags, or else are sent back."""
    is_no_ruling = mistake.phrase in NO_RULING or _offers_only_a_note(mistake)
    orders = settled.words_for_player(post) if is_no_ruling else []
    is_prose = mistake.phrase == "answer_unsure" and length_in_words(post.reading.prose) > 2 * FEW_WORDS
    has_more = has_more or ((is_prose or is_no_ruling) and settled.may_be_narration(post))
    if mistake.phrase == "nothing_waits_for":
        mistake = offered_amendments.likely(post) or mistake
    if mistake.phrase == "answer_asks" and any(mark.verb == "help" for mark in post.mail.text.marks):
        return orders  # the question is for us
    if not orders and (not has_more or _is_terse_doubt(mistake, post.reading.prose)):
        post.reading.tags.append(FaultyTag("", mistake))
    return orders


def _offers_only_a_note(mistake: Mistake) -> bool:
    """Once the dice have fallen, its "ok" says nothing."""
    return mistake.phrase == "answer_unsure" and bool(_OK_WITH_NOTE.fullmatch(mistake.fix))


def _tags_in_outcomes(post: ReadPost, orders: list[c.Order]) -> list[FaultyTag]:
    """One on the line of "If failure:" would be obeyed whatever the dice say."""
    if not any(isinstance(each.command, c.Rule) and each.command.narration for each in orders):
        return []
    line = ""
    for part in post.reading.post.parts:
        if isinstance(part, Tag) and narration_starts(line) is not None:
            return [FaultyTag("", Mistake("tag_in_outcome", tag=part.text))]
        line = (line + part.text).rpartition("\n")[2]
    return []


def _is_terse_doubt(mistake: Mistake, prose: str) -> bool:
    """Beside tags, more words than a few are likelier narration than a ruling."""
    return isinstance(mistake, Offer) and length_in_words(prose) < FEW_WORDS
