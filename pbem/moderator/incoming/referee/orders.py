"""What the referee's plain words order, by the mail that they answer."""

import re
from collections.abc import Collection

from msgspec import structs

from pbem.moderator.incoming.asking.replies import length_in_words
from pbem.moderator.incoming.referee import settled
from pbem.moderator.incoming.referee.hits import hits_in, with_verdict
from pbem.moderator.incoming.referee.which_ruling import (
    NUMBERED,
    by_number,
    name_left_over,
    open_ids,
    open_questions,
    open_to,
    waiting_actions,
    without_preface,
    write_answers,
)
from pbem.store.model.actions import Number
from pbem.store.model.game import Game
from pbem.store.model.mail import SentMail
from pbem.store.model.people import PersonId
from pbem.store.model.rulings import ActionRuling
from pbem.store.model.terms import Terms
from pbem.tags import commands as c
from pbem.tags.mistake import Mistake, Offer, as_typed_or_offered
from pbem.tags.read.addressing import MAYBE_FOR_SEVERAL, SEVERAL
from pbem.tags.read.answers import Answer, AnswerCommand, read_answers, tells_someone, write_answer
from pbem.tags.sentences import SENTENCE_END
from pbem.tags.signatures import without_signature
from pbem.tags.vocabulary import Vocabulary

_PLAINLY_ADDRESSED = re.compile(r"(?i)\ball\b|:")  # as "both ok" is not, in answer to a player's words
_OF_THE_ROLL = re.compile(r"(?i)\b(?:the roll|roll it|roll away|go ahead)\b")
_TELL_HER = re.compile(r"(?i)\A(?:just )?tell (?:him|her|them)(?: that)?[,:]? ")
NO_RULING = ("answer_unclear", "answer_later", "answer_asks")
_SAYS_SOMETHING = re.compile(r"[^\W_]|[👍✅👌]")
_NO_MAIL = SentMail("", 0)
FEW_WORDS, _FEW_TERMS = 10, 4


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
    if not _SAYS_SOMETHING.search(text := without_signature(text)):
        return []
    if hits := hits_in(game, text := with_verdict(game, text, sent), sent):
        return [hits]
    if sent.about or _starts_with_open_number(game, text) or tells_someone(text):
        return _settling(game, text, vocabulary, sent)
    players = player_written_to(sent)
    if orders := _settling_unasked(game, text, vocabulary, sent):
        return orders
    if players:
        return _words_and_rulings(game, text, vocabulary, sent)
    return _settling(game, text, vocabulary, sent) if NUMBERED.match(text) else []


def likely_orders(
    game: Game, text: str, vocabulary: Vocabulary, sent: SentMail
) -> tuple[list[c.Order], bool]:
    """With whether they are sure."""
    return as_typed_or_offered(lambda each: read_orders(game, each, vocabulary, sent), text)


def _words_and_rulings(game: Game, text: str, vocabulary: Vocabulary, sent: SentMail) -> list[c.Order]:
    """Under the words for a player, lines that start with an open number settle what the mail listed."""
    players = player_written_to(sent)
    numbered = (each for each in NUMBERED.finditer(text) if each[1].upper() in (*sent.listed, "ALL"))
    if (first := next(numbered, None)) and as_rulings(game, rulings := text[first.start() :], vocabulary):
        told = settled.to_players(game, players, text[: first.start()].strip())
        return told * bool(first.start()) + _settling(game, rulings.strip(), vocabulary, sent)
    _doubt_ruling_at_start(game, text, vocabulary, sent)
    _doubt_ruling_at_end(game, text, vocabulary, sent)
    return settled.to_players(game, players, text)


def _settling(game: Game, text: str, vocabulary: Vocabulary, sent: SentMail) -> list[c.Order]:
    try:
        answers = read_answers(
            text, vocabulary, open_ids(game), open_questions(game), sent.about, open_to(game), game.last_ruled
        )
        return _orders(game, answers, text, vocabulary, sent)
    except Mistake as mistake:
        untold = not NUMBERED.match(text) and any(id in game.narration_owed for id in sent.about)
        if untold and mistake.phrase.startswith("answer_"):
            raise Offer("narration_unmarked", fix=f"Tell: {_TELL_HER.sub('', text)}") from mistake
        name = str(mistake.facts["name"]) if mistake.phrase == "nothing_waits_for" else ""
        is_no_ruling = mistake.phrase in NO_RULING or (name and not text.startswith(name.split()[0]))
        if is_no_ruling and _may_be_narration(game, text, sent):
            return []
        if name and not {*sent.about}.intersection(game.rulings):
            raise Offer(mistake.phrase, fix=f"Tell {name}: {text}", name=name) from mistake
        raise


def _may_be_narration(game: Game, text: str, sent: SentMail) -> bool:
    """An offer on the referee's only copy of a post need not be answered, so a reply may just play on."""
    optional = {*game.mishap_offers, *game.hits_offers, *game.adjustments}
    is_prose = length_in_words(text) > 3 and not NUMBERED.match(text)
    awaited = {*game.rulings, *game.narration_owed}
    return is_prose and not optional.isdisjoint(sent.about) and awaited.isdisjoint(sent.about)


def _settling_unasked(game: Game, text: str, vocabulary: Vocabulary, sent: SentMail) -> list[c.Order]:
    """In reply to a mail that asked for no ruling, only words that say whose they are settle one unasked."""
    answers, to_player = as_rulings(game, text, vocabulary), player_written_to(sent)
    if not answers:
        return []
    if to_player and not _PLAINLY_ADDRESSED.search(text):
        return _for_one_who_waits(game, answers[0], text, vocabulary, sent)
    if all(each.ids for each in answers):
        return _settling(game, text, vocabulary, sent) if _are_open(game, answers) else []
    return [] if to_player else _offer_for_listed(game, answers, text, vocabulary, sent)


def _for_one_who_waits(
    game: Game, answer: Answer, text: str, vocabulary: Vocabulary, sent: SentMail
) -> list[c.Order]:
    """A bare "ok" or terms, to a player whose roll waits, is as likely its ruling as an answer to them.

    But once the referee has asked them about that roll, terms or "roll it" are its ruling.
    """
    own, rule = _rolls_that_wait(game, sent), answer.command
    if (len(own), answer.ids) != (1, ()) or not isinstance(rule, c.Rule):
        return []
    if _was_asked_back(game, own[0]) and plainly_rules(rule, text) and not answer.unsure:
        return [c.Order(_aimed(rule, own[0]), "")]
    if rule.denied or rule.words:
        return []
    meant = structs.replace(rule, words=text if length_in_words(text) > _FEW_TERMS else "")
    fix = write_answer(own[0], meant, vocabulary, is_question=False)
    raise Offer("ruling_or_words", fix=fix, otherwise=f"Tell: {text}", id=own[0])


def plainly_rules(rule: c.Rule, text: str) -> bool:
    return rule.terms != Terms() or bool(_OF_THE_ROLL.search(text) and not rule.denied)


def _doubt_ruling_at_start(game: Game, text: str, vocabulary: Vocabulary, sent: SentMail) -> None:
    """As in "Ana Difficult. And yes, you know him." """
    first = re.split(rf"{SENTENCE_END.pattern}|\n", text, maxsplit=1)[0]
    answers, rest = as_rulings(game, first, vocabulary), text.removeprefix(first).strip()
    has_terms = any(isinstance(each.command, c.Rule) and each.command.terms.said() for each in answers)
    if has_terms and all(each.ids and {*each.ids} <= {*sent.listed} for each in answers):
        aimed = by_number(game, answers, first, sent)
        told = [
            (Number(""), c.Tell(game.people[id].name, rest)) for id in map(PersonId, player_written_to(sent))
        ]
        fix = write_answers(game, [*aimed, *told * bool(rest)], vocabulary)
        raise Offer("ruling_or_words", fix=fix, otherwise=f"Tell: {text}", id=aimed[0][0])


def _doubt_ruling_at_end(game: Game, text: str, vocabulary: Vocabulary, sent: SentMail) -> None:
    """As in "No, he has not. And ok on the roll." """
    *_, last = SENTENCE_END.split(text)
    own, words = _rolls_that_wait(game, sent), text.removesuffix(last).strip()
    answers = (
        as_rulings(game, last, vocabulary) if words and len(own) == 1 and _OF_THE_ROLL.search(last) else []
    )
    for rule in (each.command for each in answers[:1] if isinstance(each.command, c.Rule)):
        fix = write_answer(own[0], structs.replace(rule, words=words), vocabulary, is_question=False)
        raise Offer("ruling_or_words", fix=fix, otherwise=f"Tell: {text}", id=own[0])


def _was_asked_back(game: Game, id: Number) -> bool:
    return isinstance(ruling := game.rulings[id], ActionRuling) and ruling.asked_back


def _rolls_that_wait(game: Game, sent: SentMail) -> list[Number]:
    """Of the player whose words this mail passed on."""
    players = player_written_to(sent)
    return [each.id for each in waiting_actions(game, sent.listed) if each.declaration.author in players]


def as_rulings(game: Game, text: str, vocabulary: Vocabulary) -> list[Answer]:
    if not game.rulings:
        return []
    try:
        answers = read_answers(
            text, vocabulary, open_ids(game), frozenset(), (), open_to(game), game.last_ruled
        )
    except Mistake:
        return []
    return answers if all(isinstance(each.command, c.Rule) for each in answers) else []


def _offer_for_listed(
    game: Game, answers: list[Answer], text: str, vocabulary: Vocabulary, sent: SentMail
) -> list[c.Order]:
    """They may be meant for what the mail was about: "TN 12" in reply to a task that was set."""
    if length_in_words(text) >= FEW_WORDS:
        return []
    shown = tuple(each.id for each in waiting_actions(game, sent.listed))
    unsure = [structs.replace(each, unsure=text) for each in answers]
    return _orders(game, unsure, text, vocabulary, structs.replace(sent, about=shown), "answer_unasked")


def _are_open(game: Game, answers: list[Answer]) -> bool:
    return all(id in SEVERAL or id in game.rulings for each in answers for id in each.ids)


def _orders(
    game: Game,
    answers: list[Answer],
    text: str,
    vocabulary: Vocabulary,
    sent: SentMail,
    doubt: str = "answer_unsure",
) -> list[c.Order]:
    """If any answer is unsure, all of them are offered together."""
    answers = without_preface(answers, text, sent)
    aimed = by_number(game, answers, text, sent)
    unsure = next((each.unsure for each in answers if each.unsure), "")
    if unsure and any(_would_roll_mishap(game, *each) for each in aimed):
        raise Mistake("answer_unclear", typed=text)
    if unsure := unsure or name_left_over(game, aimed, text, sent):
        raise offer_of(game, aimed, vocabulary, unsure, doubt)
    aimed += _passed_over(game, text, sent, {id for id, _ in aimed})
    return [c.Order(_aimed(command, id), "") for id, command in aimed]


def offer_of(
    game: Game,
    aimed: list[tuple[Number, AnswerCommand]],
    vocabulary: Vocabulary,
    unsure: str,
    doubt: str = "answer_unsure",
    otherwise: str = "",
) -> Offer:
    fix = write_answers(game, aimed, vocabulary)
    said = (command.terms.said() for _, command in aimed if isinstance(command, c.Rule))
    replaces = any(each.keys() & vocabulary.words.main_modifiers for each in said)
    return Offer(doubt, fix=fix, otherwise=otherwise, typed=unsure, replaces=replaces)


def _would_roll_mishap(game: Game, id: Number, command: c.Command) -> bool:
    """An offer of "ok" would not show that."""
    is_ok = isinstance(command, c.Rule) and not (command.terms.said() or command.denied or command.only_words)
    return is_ok and id in game.mishap_offers


def _passed_over(game: Game, text: str, sent: SentMail, answered: set[Number]) -> list[tuple[Number, c.Rule]]:
    """Whoever answers one request with "all good" may think the others settled, so those are asked for."""
    others = (each.id for each in waiting_actions(game, sent.listed) if each.id not in answered)
    return [(id, c.Rule(id, only_words=True)) for id in others] if MAYBE_FOR_SEVERAL.search(text) else []


def _aimed(command: c.Command, id: Number) -> c.Command:
    return (
        structs.replace(command, whom=command.whom or id)
        if isinstance(command, c.Tell)
        else structs.replace(command, id=id)
    )
