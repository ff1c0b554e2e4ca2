"""Plain words that answer something: a question of ours, or what waits for the referee."""

import re
from collections.abc import Collection

from msgspec import structs

from pbem.moderator.incoming.asking import kept_post, questions
from pbem.moderator.incoming.asking.mends import agreed_answer
from pbem.moderator.incoming.asking.replies import Reply, length_in_words, read_answer
from pbem.moderator.incoming.referee import inline_answers, settled
from pbem.moderator.incoming.referee.which_ruling import (
    NUMBERED,
    by_number,
    open_ids,
    open_questions,
    open_to,
)
from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model.actions import Number
from pbem.store.model.game import Game
from pbem.store.model.mail import SentMail
from pbem.store.model.posts import Tag
from pbem.store.model.questions import InDoubt, No, PostTheseWords, SendAgain, TagsSent, Yes
from pbem.store.model.rulings import ActionRuling
from pbem.tags import commands as c
from pbem.tags.mistake import Mistake, Offer
from pbem.tags.passages import words
from pbem.tags.post import FaultyTag, as_post
from pbem.tags.read.addressing import ALL
from pbem.tags.read.answers import Answer, read_answers, write_answer
from pbem.tags.read.outcomes import narration_starts
from pbem.tags.signatures import without_signature
from pbem.tags.vocabulary import Vocabulary

_FEW_WORDS = 10
_PLAINLY_ADDRESSED = re.compile(r"(?i)\ball\b|:")  # as "both ok" is not, in answer to a player's words
_NO_RULING = ("answer_unclear", "answer_later", "answer_asks")
_NO_MAIL = SentMail("", 0)


def answers_our_question(post: ReadPost) -> None:
    """A reply to a correction takes that post's words."""
    mail, reading = post.mail, post.reading
    if not (corrected := questions.asked(mail.hosted.store, mail.lineage.answered, SendAgain)):
        return
    kept = corrected.topic.post
    answer = read_answer(corrected.topic, Reply(reading.prose, bool(post.repeats.new), mail.author.name))
    kept_post.doubt_missing_tags(post, corrected.topic.tags)
    if post.repeats.new and kept_post.has_words(kept):
        kept_post.restore(post, kept, whole=isinstance(answer, TagsSent))
    elif isinstance(answer, Yes | No) and not reading.tags and (cause := _why_it_settles_nothing(post)):
        reading.tags.append(FaultyTag("", Mistake(cause)))
        reading.post = kept


def _why_it_settles_nothing(post: ReadPost) -> str:
    """A bare yes or no is no post. A referee's is a ruling, unless it turns down what we offered."""
    if questions.asked(post.mail.hosted.store, post.mail.lineage.answered, InDoubt):
        return "not_as_offered"
    return "" if post.mail.author.is_referee else "yes_is_not_enough"


def _may_answer(post: ReadPost) -> bool:
    return (
        post.mail.author.is_referee and post.reading.blocks_sound and not (post.spoken or post.repeats.resent)
    )


def read_referees_answers(post: ReadPost) -> None:
    reading, mail = post.reading, post.mail
    if not _may_answer(post):
        return
    more = any((reading.tags, reading.posted, reading.posted_to))
    orders: list[c.Order] = []
    least = _FEW_WORDS if more else 1
    try:
        text = agreed_answer(mail.incoming.decision) or inline_answers.numbered(post)
        orders = read_orders(mail.hosted.game, text, post.vocabulary, mail.lineage.answered)
        settled.doubt_late_answer(post, text, orders)
    except Mistake as mistake:
        least = 1
        orders = _despite(mistake, post, more)
    reading.tags += [*orders, *_tags_in_outcomes(post, orders)]
    if not orders and length_in_words(reading.prose) >= least:
        post.unposted = PostTheseWords(as_post(without_signature(reading.prose)))


def _despite(mistake: Mistake, post: ReadPost, has_more: bool) -> list[c.Order]:
    """Words that are no ruling may be for a player, or be narration beside tags, or else are sent back."""
    orders = settled.words_for_player(post) if mistake.phrase in _NO_RULING else []
    if not orders and (not has_more or _is_terse_doubt(mistake, post.reading.prose)):
        post.reading.tags.append(FaultyTag("", mistake))
    return orders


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
    return isinstance(mistake, Offer) and length_in_words(prose) < _FEW_WORDS


def _starts_with_open_number(game: Game, text: str) -> bool:
    first = NUMBERED.match(text)
    return first is not None and first[1].upper() in open_ids(game)


def is_only_answers(game: Game, text: str, vocabulary: Vocabulary) -> bool:
    """Whether a mail in a public thread is really "12 ok", sent in reply to the wrong mail."""
    try:
        return _starts_with_open_number(game, text) and bool(read_orders(game, text, vocabulary, None))
    except Mistake as mistake:
        return isinstance(mistake, Offer)


def player_written_to(sent: SentMail | None) -> Collection[int]:
    """Whom the referee's plain reply to this mail goes to, since it passed on their words."""
    return sent.conversation.audience.people if sent and sent.conversation and not sent.about else ()


def read_orders(game: Game, text: str, vocabulary: Vocabulary, answered: SentMail | None) -> list[c.Order]:
    """Raises a Mistake if the words seem meant as an answer, and are not understood."""
    sent = answered or _NO_MAIL
    if not words(text := without_signature(text)) and "👍" not in text:
        return []
    if sent.about or _starts_with_open_number(game, text):
        return _settling(game, text, vocabulary, sent)
    players = player_written_to(sent)
    if orders := _settling_unasked(game, text, vocabulary, sent):
        return orders
    if players:
        return _words_and_rulings(game, text, vocabulary, sent)
    return _settling(game, text, vocabulary, sent) if NUMBERED.match(text) else []


def _words_and_rulings(game: Game, text: str, vocabulary: Vocabulary, sent: SentMail) -> list[c.Order]:
    """Under the words for a player, lines that start with an open number settle what the mail listed."""
    players = player_written_to(sent)
    numbered = (each for each in NUMBERED.finditer(text) if each[1].upper() in (*sent.listed, "ALL"))
    if (first := next(numbered, None)) and _as_rulings(game, rulings := text[first.start() :], vocabulary):
        told = settled.to_players(game, players, text[: first.start()].strip())
        return told * bool(first.start()) + _settling(game, rulings.strip(), vocabulary, sent)
    return settled.to_players(game, players, text)


def _settling(game: Game, text: str, vocabulary: Vocabulary, sent: SentMail) -> list[c.Order]:
    try:
        answers = read_answers(
            text, vocabulary, open_ids(game), open_questions(game), sent.about, open_to(game)
        )
        return _orders(game, answers, text, vocabulary, sent)
    except Mistake as mistake:
        untold = not NUMBERED.match(text) and any(id in game.narration_owed for id in sent.about)
        if untold and mistake.phrase.startswith("answer_"):
            raise Mistake("narration_unmarked") from mistake
        if mistake.phrase in _NO_RULING and _may_be_narration(game, text, sent):
            return []
        raise


def _may_be_narration(game: Game, text: str, sent: SentMail) -> bool:
    """An offer on the referee's only copy of a post need not be answered, so a reply may just play on."""
    optional = {*game.mishap_offers, *game.hits_offers, *game.adjustments}
    is_prose = length_in_words(text) > 3 and not NUMBERED.match(text)
    return is_prose and bool(sent.about) and optional.issuperset(sent.about)


def _settling_unasked(game: Game, text: str, vocabulary: Vocabulary, sent: SentMail) -> list[c.Order]:
    """In reply to a mail that asked for no ruling, only words that say whose they are settle one unasked."""
    answers, to_player = _as_rulings(game, text, vocabulary), player_written_to(sent)
    if not answers:
        return []
    if to_player and not _PLAINLY_ADDRESSED.search(text):
        _doubt_words_for_one_who_waits(game, answers[0], text, vocabulary, sent)
        return []
    if all(each.ids for each in answers):
        return _settling(game, text, vocabulary, sent) if _are_open(game, answers) else []
    return [] if to_player else _offer_for_listed(game, answers, text, vocabulary, sent)


def _doubt_words_for_one_who_waits(
    game: Game, answer: Answer, text: str, vocabulary: Vocabulary, sent: SentMail
) -> None:
    """A bare "ok" or terms, to a player whose roll waits, is as likely its ruling as an answer to them."""
    waiting = (each for id in sent.listed if isinstance(each := game.rulings.get(id), ActionRuling))
    own = [each.id for each in waiting if each.action.declaration.author in player_written_to(sent)]
    rule = answer.command
    if len(own) == 1 and not answer.ids and isinstance(rule, c.Rule) and not (rule.denied or rule.words):
        fix = write_answer(own[0], rule, vocabulary, is_question=False)
        raise Offer("ruling_or_words", fix=fix, otherwise=f"Tell: {text}", id=own[0])


def _as_rulings(game: Game, text: str, vocabulary: Vocabulary) -> list[Answer]:
    if not game.rulings:
        return []
    try:
        answers = read_answers(text, vocabulary, open_ids(game), frozenset(), (), open_to(game))
    except Mistake:
        return []
    return answers if all(isinstance(each.command, c.Rule) for each in answers) else []


def _offer_for_listed(
    game: Game, answers: list[Answer], text: str, vocabulary: Vocabulary, sent: SentMail
) -> list[c.Order]:
    if length_in_words(text) >= _FEW_WORDS:
        return []
    shown = tuple(id for id in sent.listed if isinstance(game.rulings.get(id), ActionRuling))
    unsure = [structs.replace(each, unsure=text) for each in answers]
    return _orders(game, unsure, text, vocabulary, structs.replace(sent, about=shown))


def _are_open(game: Game, answers: list[Answer]) -> bool:
    return all(id == ALL or id in game.rulings for each in answers for id in each.ids)


def _orders(
    game: Game, answers: list[Answer], text: str, vocabulary: Vocabulary, sent: SentMail
) -> list[c.Order]:
    """If any answer is unsure, all of them are offered together."""
    aimed = by_number(game, answers, text, sent)
    if unsure := next((each.unsure for each in answers if each.unsure), ""):
        asks = open_questions(game)
        lines = (write_answer(id, command, vocabulary, id in asks) for id, command in aimed)
        raise Offer("answer_unsure", fix="\n".join(lines), typed=unsure)
    return [c.Order(_aimed(command, id), "") for id, command in aimed]


def _aimed(command: c.Command, id: Number) -> c.Command:
    return c.Tell(id, command.text) if isinstance(command, c.Tell) else structs.replace(command, id=id)
