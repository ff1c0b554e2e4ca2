"""A referee may call a roll by a word of its label: "No need to roll for the door".

Such a word may as well be part of a reason, as in "+1 for the door", so that reading is only offered,
unless several rolls are each called so and given bare terms.
"""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

from pbem.moderator.incoming.referee.orders import read_orders
from pbem.moderator.incoming.referee.which_ruling import (
    by_number,
    numbered,
    open_ids,
    open_questions,
    open_to,
    waiting_actions,
    write_answers,
)
from pbem.store.model.actions import Action, Number
from pbem.store.model.game import Game
from pbem.store.model.mail import SentMail
from pbem.tags import commands as c
from pbem.tags.english import words_by_kind
from pbem.tags.mistake import Mistake, Offer
from pbem.tags.read.answers import Answer, AnswerCommand, read_answers
from pbem.tags.skimming import words
from pbem.tags.vocabulary import Vocabulary


def in_numbers(game: Game, text: str, vocabulary: Vocabulary, sent: SentMail) -> str:
    """The same answers with numbers for labels, or the text as it is."""
    shown = waiting_actions(game, dict.fromkeys((*sent.about, *sent.listed)))
    if not sent.about or len(shown) < 2 or not (labels := _by_word(shown, text, vocabulary)):
        return text
    try:
        called = labels | open_to(game)
        answers = read_answers(text, vocabulary, open_ids(game), open_questions(game), sent.about, called)
        aimed = by_number(game, answers, text, sent)
    except Mistake:
        return text
    as_typed = None
    with suppress(Mistake):
        as_typed = numbered(read_orders(game, text, vocabulary, sent))
    is_called = any(ids[0] in each.ids for each in answers for ids in labels.values())
    if not is_called or (as_typed is not None and _rulings(as_typed) == _rulings(aimed)):
        return text
    fix = write_answers(game, aimed, vocabulary)
    if as_typed is None and len(aimed) > 1 and all(map(_is_plain, answers)):
        return fix
    raise Offer("answer_by_label", fix=fix, otherwise=text * (as_typed is not None))


def _is_plain(answer: Answer) -> bool:
    rule = answer.command
    return bool(answer.ids) and not answer.unsure and isinstance(rule, c.Rule) and not rule.words


def _by_word(shown: list[Action], text: str, vocabulary: Vocabulary) -> dict[str, list[Number]]:
    """The words of the text that just one label has, and that mean nothing else."""
    labels = {
        each.id: {word for kind, word in words_by_kind(each.label.lower()) if not kind} for each in shown
    }
    uses = Counter(word for label in labels.values() for word in label)
    typed = set(words(text)).difference(words(" ".join((*vocabulary.players, *vocabulary.characters))))
    return {word: [id] for id, label in labels.items() for word in label & typed if uses[word] == 1}


def _rulings(aimed: Iterable[tuple[Number, AnswerCommand]]) -> dict[Number, object]:
    return {id: (each.terms, each.denied) for id, each in aimed if isinstance(each, c.Rule)}
