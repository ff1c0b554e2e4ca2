"""Plain words that answer something: a question of ours, or what waits for the referee."""

import re
from collections import defaultdict
from collections.abc import Collection

from msgspec import structs

from pbem.game import numbers
from pbem.game.rulings import requests
from pbem.moderator.incoming import kept_post, questions
from pbem.moderator.incoming.mends import agreed_answer
from pbem.moderator.incoming.questions import Reply, length_in_words
from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model.actions import Number
from pbem.store.model.game import Game
from pbem.store.model.mail import SentMail
from pbem.store.model.people import PersonId
from pbem.store.model.questions import InDoubt, No, PostTheseWords, SendAgain, TagsSent, Yes
from pbem.store.model.rulings import ActionRuling, AskRuling
from pbem.store.model.terms import Terms
from pbem.systems import system_named
from pbem.tags import commands as c
from pbem.tags.mistake import Doubt, Mistake
from pbem.tags.passages import words
from pbem.tags.post import FaultyTag, as_post
from pbem.tags.read.answers import ALL, Answer, AnswerCommand, read_answers, without_signature, write_answer
from pbem.tags.vocabulary import Vocabulary

_FEW_WORDS = 10
_NUMBERED = re.compile(r"(?im)^\s*(?:tell |undo |mishap )?#?(h?\d+|all)\b")
_NO_MAIL = SentMail("", 0)


def answers_our_question(post: ReadPost) -> None:
    """A reply to a correction takes that post's words."""
    mail, reading = post.mail, post.reading
    if not (corrected := questions.asked(mail.hosted.store, mail.lineage.answered, SendAgain)):
        return
    kept = corrected.topic.post
    answer = questions.read_answer(
        corrected.topic, Reply(reading.prose, bool(post.repeats.new), mail.author.name)
    )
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
    more = bool(reading.tags or reading.posted or reading.posted_to)
    orders: list[c.Order] = []
    least = _FEW_WORDS if more else 1
    try:
        text = agreed_answer(mail.incoming.decision) or reading.prose
        orders = read_orders(mail.hosted.game, text, post.vocabulary, mail.lineage.answered)
    except Mistake as mistake:
        least = 1
        if not more or (isinstance(mistake, Doubt) and length_in_words(reading.prose) < _FEW_WORDS):
            reading.tags.append(FaultyTag("", mistake))
    reading.tags += orders
    if not orders and length_in_words(reading.prose) >= least:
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
    except Mistake as mistake:
        return isinstance(mistake, Doubt)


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
    if orders := _settling_unasked(game, text, vocabulary, sent, guess=not players):
        return orders
    if players:
        told = re.sub(r"(?i)^tell:\s*", "", text)
        return [c.Order(c.Tell(game.people[PersonId(id)].address, told), "") for id in players]
    return _settling(game, text, vocabulary, sent) if _NUMBERED.match(text) else []


def _settling(game: Game, text: str, vocabulary: Vocabulary, sent: SentMail) -> list[c.Order]:
    try:
        answers = read_answers(
            text, vocabulary, _open_ids(game), _questions(game), sent.about, _open_to(game)
        )
        return _orders(game, answers, text, vocabulary, sent)
    except Mistake as mistake:
        untold = not _NUMBERED.match(text) and any(id in game.narration_owed for id in sent.about)
        if untold and mistake.phrase.startswith("answer_"):
            raise Mistake("narration_unmarked") from mistake
        if mistake.phrase == "answer_unclear" and _may_be_narration(game, text, sent):
            return []
        raise


def _may_be_narration(game: Game, text: str, sent: SentMail) -> bool:
    """An offer on the referee's only copy of a post need not be answered, so a reply may just play on."""
    optional = {*game.mishap_offers, *game.hits_offers, *game.adjustments}
    is_prose = length_in_words(text) > 3 and not _NUMBERED.match(text)
    return is_prose and bool(sent.about) and optional.issuperset(sent.about)


def _settling_unasked(
    game: Game, text: str, vocabulary: Vocabulary, sent: SentMail, guess: bool
) -> list[c.Order]:
    """In reply to a mail that asked for no ruling, only words that say whose they are settle one unasked."""
    try:
        answers = read_answers(text, vocabulary, _open_ids(game), frozenset(), (), _open_to(game))
    except Mistake:
        return []
    if not game.rulings or not all(isinstance(each.command, c.Rule) for each in answers):
        return []
    if all(each.ids for each in answers):
        return _settling(game, text, vocabulary, sent) if _are_open(game, answers) else []
    if not guess or length_in_words(text) >= _FEW_WORDS:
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
    aimed = _by_number(game, answers, text, sent)
    if unsure := next((each.unsure for each in answers if each.unsure), ""):
        asks = _questions(game)
        lines = (write_answer(id, command, vocabulary, id in asks) for id, command in aimed)
        raise Doubt("answer_unsure", fix="\n".join(lines), typed=unsure)
    return [c.Order(_aimed(command, id), "") for id, command in aimed]


def _by_number(
    game: Game, answers: list[Answer], text: str, sent: SentMail
) -> list[tuple[Number, AnswerCommand]]:
    """An answer with no number, or to "all", leaves out the rulings that have one of their own."""
    own = [
        (_named(game, id, each.command, text, sent.about), each.command)
        for each in answers
        for id in each.ids
        if id != ALL
    ]
    taken = {id for id, command in own if isinstance(command, c.Rule)}
    general = [
        (id, each.command)
        for each in answers
        if ALL in each.ids or not each.ids
        for id in _unnumbered(game, each, sent, taken)
    ]
    return _joined([*general, *own])


def _joined(aimed: list[tuple[Number, AnswerCommand]]) -> list[tuple[Number, AnswerCommand]]:
    """Two verdicts on one ruling are one, or else the first would roll it and the second amend it."""
    found: dict[tuple[Number, int], AnswerCommand] = {}
    for n, (id, command) in enumerate(aimed):
        key = (id, -1 if isinstance(command, c.Rule) else n)
        earlier = found.get(key)
        if isinstance(earlier, c.Rule) and isinstance(command, c.Rule):
            if earlier.denied != command.denied:
                raise Mistake("answered_both_ways", id=id)
            said = " ".join(filter(None, (earlier.words, command.words)))
            command = structs.replace(command, terms=earlier.terms | command.terms, words=said)
        found[key] = command
    return [(id, command) for (id, _), command in found.items()]


def _open_to(game: Game) -> dict[str, list[Number]]:
    """The open rulings, by the names of the characters and players who wait for them."""
    alike: dict[object, list[Number]] = defaultdict(list)  # so that a name is not looked up for each
    for id, ruling in game.rulings.items():
        made = ruling.action.declaration if isinstance(ruling, ActionRuling) else None
        alike[(made.actor.id, made.author) if made else id].append(id)
    found: dict[str, list[Number]] = {}
    for ids in alike.values():
        asker = requests.asker(game, ruling := game.rulings[ids[0]])
        for name in {game.name_on(ruling), *([asker.name] if asker else [])}:
            found.setdefault(name, []).extend(ids)
    return found


def _questions(game: Game) -> frozenset[Number]:
    """The open rulings that any words answer."""
    return frozenset(
        id
        for id, ruling in game.rulings.items()
        if isinstance(ruling, AskRuling) or (isinstance(ruling, ActionRuling) and ruling.question)
    )


def _unnumbered(game: Game, answer: Answer, sent: SentMail, taken: set[Number]) -> list[Number]:
    if answer.ids:
        # Only what the referee has seen: a request may have come in while they were typing.
        ids = [id for id in game.rulings if (id in sent.about or id in sent.listed) and id not in taken]
    else:
        left = tuple(id for id in sent.about if id not in taken or not isinstance(answer.command, c.Rule))
        ids = _using(game, answer.command, sent) or _unnamed(
            game, answer.command, left or sent.about, _questions(game)
        )
    if not ids and not taken:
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
    if len(ids) > 1 and (not fits_all or (isinstance(command, c.Rule) and command.hangs_on_outcome)):
        raise Mistake("which_ruling", ids=ids)
    return ids


def _using(game: Game, command: c.Command, sent: SentMail) -> list[Number]:
    """The one action, of those that the referee was shown, that uses the line they name: "Hacker +2"."""
    terms = command.terms.own if isinstance(command, c.Rule) else {}
    named = {
        term: value for term, value in terms.items() if term in system_named(game.rules).words.sheet.lists
    }
    for shown in (sent.about, sent.listed) if named else ():
        actions = (each.action for id in shown if isinstance(each := game.rulings.get(id), ActionRuling))
        if ids := [each.id for each in actions if named.items() <= each.terms.own.items()]:
            return ids * (len(ids) == 1)
    return []


def _awaiting(game: Game, command: c.Command) -> Collection[Number]:
    if isinstance(command, c.Tell):
        return game.narration_owed
    return game.mishap_offers if isinstance(command, c.RollMishap) else game.rulings


def _aimed(command: c.Command, id: Number) -> c.Command:
    return c.Tell(id, command.text) if isinstance(command, c.Tell) else structs.replace(command, id=id)
