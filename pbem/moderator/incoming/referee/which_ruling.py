"""Which rulings the referee's answers are for: by number, by name, or by the mail that they answer."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator

from msgspec import structs

from pbem.game import numbers
from pbem.game.rulings import requests
from pbem.store.model.actions import Action, Number
from pbem.store.model.game import Game
from pbem.store.model.mail import SentMail
from pbem.store.model.rulings import ActionRuling, AskRuling
from pbem.store.model.terms import Terms
from pbem.systems import system_named
from pbem.tags import commands as c
from pbem.tags.mentions import mentions
from pbem.tags.mistake import Mistake
from pbem.tags.read.addressing import ALL, SEVERAL
from pbem.tags.read.answers import Answer, AnswerCommand, write_answer
from pbem.tags.read.judging import as_one_note
from pbem.tags.read.ruling_tokens import ENOUGH
from pbem.tags.vocabulary import Vocabulary

NUMBERED = re.compile(rf"(?im)^\s*(?:tell |undo |mishap )?#?(h?\d+|all)\b(?!{ENOUGH})")


def open_ids(game: Game) -> frozenset[Number]:
    return frozenset((*game.rulings, *game.narration_owed, *game.mishap_offers, *game.hits_offers))


def open_to(game: Game) -> dict[str, list[Number]]:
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


def open_questions(game: Game) -> frozenset[Number]:
    """The open rulings that any words answer."""
    return frozenset(
        id
        for id, ruling in game.rulings.items()
        if isinstance(ruling, AskRuling) or (isinstance(ruling, ActionRuling) and ruling.question)
    )


def write_answers(game: Game, aimed: Iterable[tuple[Number, AnswerCommand]], vocabulary: Vocabulary) -> str:
    asks = open_questions(game)
    return "\n".join(write_answer(id, command, vocabulary, id in asks) for id, command in aimed)


def numbered(orders: Iterable[c.Order]) -> list[tuple[Number, AnswerCommand]]:
    commands = (each.command for each in orders if isinstance(each.command, AnswerCommand))
    return [(Number("") if isinstance(each, c.Tell) else each.id, each) for each in commands]


def waiting_actions(game: Game, ids: Iterable[Number]) -> list[Action]:
    """Of those among these rulings that are open, and are about a roll."""
    return [each.action for id in ids if isinstance(each := game.rulings.get(id), ActionRuling)]


def without_preface(answers: list[Answer], text: str, sent: SentMail) -> list[Answer]:
    """Above a line for each ruling, unnumbered terms likely only explain those: "No, the +1 is for Bo"."""
    if len(answers) < 2 or answers[0].ids or not isinstance(rule := answers[0].command, c.Rule):
        return answers
    ruled = {id for each in answers[1:] if isinstance(each.command, c.Rule) for id in each.ids}
    if not (rule.terms.said() and sent.about and ruled.issuperset(sent.about)):
        return answers
    return [structs.replace(answers[1], unsure=text.strip().partition("\n")[0]), *answers[2:]]


def by_number(
    game: Game, answers: list[Answer], text: str, sent: SentMail
) -> list[tuple[Number, AnswerCommand]]:
    """Words that are told to a person by name have no number."""
    told = [each for each in answers if isinstance(each.command, c.Tell) and each.command.whom]
    others = _aimed(game, [each for each in answers if each not in told], text, sent)
    return [*others, *((Number(""), each.command) for each in told)]


def name_left_over(game: Game, aimed: list[tuple[Number, AnswerCommand]], text: str, sent: SentMail) -> str:
    """Of someone whose roll waits, and who is named in a ruling that passes it over."""
    passed = set(sent.listed).difference(id for id, _ in aimed)
    rules = [each for _, each in aimed if isinstance(each, c.Rule)]
    if not passed or len(rules) < len(aimed):
        return ""
    names = [name for name, ids in open_to(game).items() if passed.issuperset(ids)]
    unread = " ".join(f"{each.words} {each.narration} {each.terms.team}" for each in rules)
    counts = (Counter(found.name for found in mentions(each, names)) for each in (text, unread))
    return next(iter(next(counts) - next(counts)), "")


def _aimed(
    game: Game, answers: list[Answer], text: str, sent: SentMail
) -> list[tuple[Number, AnswerCommand]]:
    """An answer with no number, or to "all", leaves out the rulings that have one of their own."""
    own = [
        (_named(game, id, each.command, text, sent.about), each.command)
        for each in answers
        for id in each.ids
        if id not in SEVERAL
    ]
    taken = {id for id, command in own if isinstance(command, c.Rule)}
    general = [
        (id, each.command)
        for each in answers
        if not each.ids or not SEVERAL.isdisjoint(each.ids)
        for id in _unnumbered(game, each, sent, taken)
    ]
    return joined([*general, *_with_shared_terms(own, answers)])


def _with_shared_terms(
    own: list[tuple[Number, AnswerCommand]], answers: list[Answer]
) -> Iterator[tuple[Number, AnswerCommand]]:
    """After "Both Difficult", "Bo gets +1" adds to that. A bare "ok" or "no" for one is an exception.

    Words for all reach each of them.
    """
    general = [each.command for each in answers if ALL in each.ids and isinstance(each.command, c.Rule)]
    shared = general[0].terms if general else Terms()
    for id, command in own:
        if isinstance(command, c.Rule) and command.terms != Terms():
            command = structs.replace(command, terms=shared.without("granted", "fails") | command.terms)
        if isinstance(command, c.Rule) and not command.only_words:
            words = dict.fromkeys(each.words for each in (*general, command) if each.words)
            command = structs.replace(command, words=" ".join(words))
        yield id, command


def joined(aimed: list[tuple[Number, AnswerCommand]]) -> list[tuple[Number, AnswerCommand]]:
    """Two verdicts on one ruling are one, or else the first would roll it and the second amend it."""
    found: dict[tuple[Number, int], AnswerCommand] = {}
    for n, (id, command) in enumerate(aimed):
        key = (id, -1 if isinstance(command, c.Rule) else n)
        earlier = found.get(key)
        if isinstance(earlier, c.Rule) and isinstance(command, c.Rule):
            if earlier.denied != command.denied:
                raise Mistake("answered_both_ways", id=id)
            said = as_one_note(filter(None, (earlier.words, command.words)))
            command = structs.replace(
                command,
                terms=earlier.terms | command.terms,
                words=said,
                narration=earlier.narration | command.narration,
                consequences=command.consequences or earlier.consequences,
            )
        found[key] = command
    return [(id, command) for (id, _), command in found.items()]


def _unnumbered(game: Game, answer: Answer, sent: SentMail, taken: set[Number]) -> list[Number]:
    ids = _all_seen(game, sent, taken) if answer.ids else _answered(game, answer.command, sent, taken)
    if not ids and not taken:
        raise Mistake("nothing_to_answer")
    return ids


def _all_seen(game: Game, sent: SentMail, taken: set[Number]) -> list[Number]:
    """Only what the referee has seen: a request may have come in while they were typing."""
    return [id for id in game.rulings if (id in sent.about or id in sent.listed) and id not in taken]


def _answered(game: Game, command: c.Command, sent: SentMail, taken: set[Number]) -> list[Number]:
    if not isinstance(command, c.Rule):
        return _unnamed(game, command, sent.about, open_questions(game))
    left = tuple(id for id in sent.about if id not in taken)
    return _using(game, command, sent) or _unnamed(game, command, left or sent.about, open_questions(game))


def _named(game: Game, id: Number, command: c.Command, text: str, about: tuple[Number, ...]) -> Number:
    """The H of a hidden ruling's number may be left out, unless a public roll has that number too."""
    owed = [each for each in about if each in game.narration_owed]
    is_below = isinstance(command, c.Tell) and not re.search(rf"(?i){id}\W*tell|tell #?{id}", text)
    if is_below and len(owed) == 1 and id not in (*owed, *game.rulings):  # under the answer to an offer
        return owed[0]
    # A mishap on offer does not make a roll the one that a ruling is for.
    awaited = id in about or id in game.rulings or id in _awaiting(game, command)
    hidden = numbers.as_hidden(id)
    if awaited or hidden not in open_ids(game).union(about):
        return id
    if int(id) > game.counters.public_numbers:
        return hidden
    if not re.search(rf"#{id}\b", text):
        raise Mistake("which_ruling", ids=[hidden, f"#{id}"])
    return id


def _unnamed(
    game: Game, command: c.Command, about: tuple[Number, ...], asks: frozenset[Number]
) -> list[Number]:
    ids = _likeliest(game, command, about)
    fits_all = isinstance(command, c.Rule) and (command.terms == Terms() or asks.issuperset(ids))
    if len(ids) > 1 and (not fits_all or (isinstance(command, c.Rule) and command.hangs_on_outcome)):
        raise Mistake("which_ruling", ids=ids)
    return ids


def _likeliest(game: Game, command: c.Command, about: tuple[Number, ...]) -> list[Number]:
    """Words that narrate no roll are for the one that still waits."""
    choices = (_awaiting(game, command), game.rulings if isinstance(command, c.Tell) else (), about)
    return next(filter(None, ([id for id in about if id in each] for each in choices)), [])


def _using(game: Game, command: c.Rule, sent: SentMail) -> list[Number]:
    """The one action, of those that the referee was shown, that uses the line they name: "Hacker +2"."""
    terms = command.terms.own
    named = {
        term: value for term, value in terms.items() if term in system_named(game.rules).words.sheet.lists
    }
    for shown in (sent.about, sent.listed) if named else ():
        if ids := [
            each.id for each in waiting_actions(game, shown) if named.items() <= each.terms.own.items()
        ]:
            return ids * (len(ids) == 1)
    return []


def _awaiting(game: Game, command: c.Command) -> Collection[Number]:
    if isinstance(command, c.Tell):
        return game.narration_owed
    return game.mishap_offers if isinstance(command, c.RollMishap) else game.rulings
