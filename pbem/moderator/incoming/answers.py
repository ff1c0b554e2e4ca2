"""Plain words that answer something: a question of ours, or what waits for the referee."""

import re
from collections.abc import Collection

from msgspec import structs

from pbem.game import numbers
from pbem.game.rulings import requests
from pbem.moderator.incoming import questions
from pbem.moderator.incoming.questions import Reply, length_in_words
from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model.actions import Number
from pbem.store.model.game import Game
from pbem.store.model.mail import SentMail
from pbem.store.model.questions import PostTheseWords, SendAgain, TagsSent, Yes
from pbem.store.model.rulings import ActionRuling, AskRuling
from pbem.store.model.terms import Terms
from pbem.tags import commands as c
from pbem.tags.mistake import Mistake
from pbem.tags.passages import words
from pbem.tags.post import FaultyTag, as_post, words_in
from pbem.tags.read.answers import ALL, Answer, read_answers, says_yes, without_signature
from pbem.tags.vocabulary import Vocabulary

_FEW_WORDS = 10
_NUMBERED = re.compile(r"(?im)^\s*(?:tell |undo |mishap )?#?(h?\d+|all)\b")
_NO_MAIL = SentMail("", 0)


def answers_our_question(post: ReadPost) -> None:
    """A reply to a correction takes that post's words."""
    mail = post.mail
    if corrected := questions.asked(mail.hosted.store, mail.lineage.answered, SendAgain):
        _take_corrected_words(
            post, corrected.topic, Reply(post.reading.prose, bool(post.repeats.new), mail.author.name)
        )


def _take_corrected_words(post: ReadPost, corrected: SendAgain, reply: Reply) -> None:
    reading, kept = post.reading, words_in(corrected.post, "")
    match questions.read_answer(corrected, reply):
        case TagsSent() if kept:
            reading.replace_words("", kept)
        case Yes() if (
            not post.mail.author.is_referee and not reading.tags
        ):  # it is no post, and rolls nothing
            reading.tags.append(FaultyTag("", Mistake("yes_is_not_enough")))
            reading.replace_words("", kept)


def _may_answer(post: ReadPost) -> bool:
    return (
        post.mail.author.is_referee and post.reading.blocks_sound and not (post.spoken or post.repeats.resent)
    )


def read_referees_answers(post: ReadPost) -> None:
    reading = post.reading
    if not _may_answer(post):
        return
    more = bool(reading.tags or reading.posted or reading.posted_to)
    orders: list[c.Order] = []
    try:
        orders = read_orders(
            post.mail.hosted.game, reading.prose, post.vocabulary, post.mail.lineage.answered
        )
    except Mistake as mistake:
        if not more:
            reading.tags.append(FaultyTag("", mistake))
    reading.tags += orders
    if not orders and length_in_words(reading.prose) >= (_FEW_WORDS if more else 1):
        post.unposted = PostTheseWords(as_post(without_signature(reading.prose)))


def _open_ids(game: Game) -> frozenset[Number]:
    return frozenset((*game.rulings, *game.narration_owed, *game.mishap_offers, *game.hits_offers))


def _starts_with_open_number(game: Game, text: str) -> bool:
    first = _NUMBERED.match(text)
    return first is not None and first[1].upper() in _open_ids(game)


def is_only_answers(game: Game, text: str, vocabulary: Vocabulary) -> bool:
    """Whether a mail in a public thread is really "12 ok", sent in reply to the wrong mail."""
    try:
        return _starts_with_open_number(game, text) and bool(read_orders(game, text, vocabulary, None))
    except Mistake:
        return False


def player_written_to(sent: SentMail | None) -> Collection[int]:
    """Whom the referee's plain reply to this mail goes to, since it passed on their words."""
    return sent.conversation.audience.people if sent and sent.conversation and not sent.about else ()


def read_orders(game: Game, text: str, vocabulary: Vocabulary, answered: SentMail | None) -> list[c.Order]:
    """Raises a Mistake if the words seem meant as an answer, and are not understood."""
    sent = answered or _NO_MAIL
    if not words(text := without_signature(text)) and "👍" not in text:
        return []
    if (players := player_written_to(sent)) and not _starts_with_open_number(game, text):
        told = re.sub(r"(?i)^tell:\s*", "", text)
        return [
            c.Order(c.Tell(each.address, told), "") for each in game.people.values() if each.id in players
        ]
    if sent.about or _NUMBERED.match(text):
        return _settling(game, text, vocabulary, sent)
    if game.rulings and says_yes(text) is not None:
        raise Mistake("nothing_to_answer")
    return []


def _settling(game: Game, text: str, vocabulary: Vocabulary, sent: SentMail) -> list[c.Order]:
    asks = _questions(game)
    try:
        answers = read_answers(text, vocabulary, _open_ids(game), asks, sent.about, _open_to(game))
        if unsure := next((each.unsure for each in answers if each.unsure), ""):
            raise Mistake("answer_unsure", typed=unsure)
    except Mistake as mistake:
        untold = not _NUMBERED.match(text) and any(id in game.narration_owed for id in sent.about)
        if untold and mistake.phrase.startswith("answer_"):
            raise Mistake("narration_unmarked") from mistake
        raise
    return [
        c.Order(_aimed(each.command, id), "")
        for each in answers
        for id in _meant(game, each, text, sent, asks)
    ]


def _open_to(game: Game) -> dict[str, list[Number]]:
    """The open rulings, by the names of the characters and players who wait for them."""
    found: dict[str, list[Number]] = {}
    for id, ruling in game.rulings.items():
        asker = requests.asker(game, ruling)
        for name in {game.name_on(ruling), *([asker.name] if asker else [])}:
            found.setdefault(name, []).append(id)
    return found


def _questions(game: Game) -> frozenset[Number]:
    """The open rulings that any words answer."""
    return frozenset(
        id
        for id, ruling in game.rulings.items()
        if isinstance(ruling, AskRuling) or (isinstance(ruling, ActionRuling) and ruling.question)
    )


def _meant(game: Game, answer: Answer, text: str, sent: SentMail, asks: frozenset[Number]) -> list[Number]:
    if answer.ids == (ALL,):
        # Only what the referee has seen: a request may have come in while they were typing.
        ids = [id for id in game.rulings if id in sent.about or id in sent.listed]
    elif answer.ids:
        ids = [_named(game, Number(id), answer.command, text, sent.about) for id in answer.ids]
    else:
        ids = _unnamed(game, answer.command, sent.about, asks)
    if not ids:
        raise Mistake("nothing_to_answer")
    return ids


def _named(game: Game, id: Number, command: c.Command, text: str, about: tuple[Number, ...]) -> Number:
    """The H of a hidden ruling's number may be left out, unless a public roll has that number too."""
    # A mishap on offer does not make a roll the one that a ruling is for.
    awaited = id in about or id in game.rulings or id in _awaiting(game, command)
    hidden = numbers.as_hidden(id)
    if awaited or hidden not in _open_ids(game).union(about):
        return id
    if int(id) > game.counters.public_numbers:
        return hidden
    if not re.search(rf"#{id}\b", text):
        raise Mistake("which_ruling", ids=[hidden, f"#{id}"])
    return id


def _unnamed(
    game: Game, command: c.Command, about: tuple[Number, ...], asks: frozenset[Number]
) -> list[Number]:
    ids = [id for id in about if id in _awaiting(game, command)] or list(about)
    fits_all = isinstance(command, c.Rule) and (command.terms == Terms() or asks.issuperset(ids))
    if len(ids) > 1 and not fits_all:
        raise Mistake("which_ruling", ids=ids)
    return ids


def _awaiting(game: Game, command: c.Command) -> Collection[Number]:
    if isinstance(command, c.Tell):
        return game.narration_owed
    return game.mishap_offers if isinstance(command, c.RollMishap) else game.rulings


def _aimed(command: c.Command, id: Number) -> c.Command:
    return c.Tell(id, command.text) if isinstance(command, c.Tell) else structs.replace(command, id=id)
