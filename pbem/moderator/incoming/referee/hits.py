"""The referee's reply to an offer of a mishap's hits: "She takes those", "2 off End and 2 off Dex"."""

import re
from collections.abc import Iterator
from itertools import takewhile

from pbem.store.model.game import Game
from pbem.store.model.mail import SentMail
from pbem.store.model.people import Step
from pbem.tags import commands as c
from pbem.tags.english import words_by_kind
from pbem.tags.mistake import Offer
from pbem.tags.names import fold, require
from pbem.tags.read.adjustments import write_steps
from pbem.tags.syntax import COUNTS, any_word, number
from pbem.tags.tidy import tidy

_ONTO = r"(?:(?:off|from|to|on|of|his|her) )*"
_APPLY = re.compile(r"(?i)(?:(?:yes|ok|please),? )*apply the (?:hits?|damage)(?:,? please)?[.!]?")
_IN_WORDS = re.compile(
    r"(?:#?(?P<id>\d{1,9}) )?(?i:(?:ouch|oof|ow|yikes|oh dear)[,.!]+ )?"
    r"(?:(?i:(?:(?:yes|yep|yeah|ok|okay),? )?"
    r"(?:s?he takes (?:the (?P<amount>\d{1,2} )?(?:damage|hits?)|those)"
    r"|take (?:it|them|that|those) (?:off|from) (?:his |her )?(?P<name>\w+)))"
    r"|(?P<no>(?i:(?:no|skip the) (?:damage|hits?)))"
    r"(?:, (?!.*\b(?:but|one|two|three|off|half|hits?|tell)\b)(?P<words>[a-z' ]{1,40}))?)[.!]?(?=\n|\Z)"
)
_FEW = any_word(COUNTS.keys() - {"a"})
_AMOUNT = re.compile(
    rf"(?i)\b(?:make|call) (?:it|that) (\d{{1,2}}|{_FEW}) (?:hits?|(?:points? of )?damage)\b"
)


def with_verdict(game: Game, text: str, sent: SentMail) -> str:
    """With a first line "No damage, the suit holds" as the answer to the one offer of hits."""
    offered, found = [id for id in sent.about if id in game.hits_offers], _IN_WORDS.match(text)
    if not (found and len(offered) == 1 and game.rulings.keys().isdisjoint(sent.about)):
        return text
    id, step = offered[0], game.hits_offers[offered[0]].step
    said = found["id"] or id, int(found["amount"] or abs(step.amount)), fold(found["name"] or step.name)
    if said != (id, abs(step.amount), fold(step.name)):
        return text
    note = f", note: {found['words']}" if found["words"] else ""
    return f"#{id} {'no' if found['no'] else 'ok'}{note}{text[found.end() :]}"


def hits_in(game: Game, text: str, sent: SentMail) -> c.Order | None:
    """In reply to an offer of hits, a score with a number is a wound, and no change to the finished roll."""
    if len(game.hits_offers) == 1 and not (sent.other and not sent.about) and _APPLY.fullmatch(text):
        return c.Order(c.Rule(next(iter(game.hits_offers))), "")
    offer = game.hits_offers.get(sent.about[0]) if len(sent.about) == 1 else None
    if not offer or not (character := game.characters.get(offer.character)):
        return None
    text = _without_number(tidy(text[:200]), sent.about[0])
    rising = offer.step.name if offer.step.amount > 0 else ""  # a count of hits that goes up
    names = (*character.sheet.attributes, *character.sheet.counts)
    amounts = list(_amounts(text.replace(f"{rising} +", f"{rising} ", bool(rising)), names))
    amounts += _rest(text, names, abs(offer.step.amount) - sum(n for _, n in amounts))
    if not (amounts := amounts or _in_part(text, names, offer.step)):
        return None
    steps = tuple(Step("by", name, n if name == rising else -n) for name, n in amounts)
    if text.rstrip(".").lower().replace(" and ", ", ") != write_steps(steps).lower():
        raise Offer("hits_unsure", fix=write_steps(steps), name=character.name)
    return c.Order(c.Adjust(steps, who=character.name), "")


def _without_number(text: str, id: str) -> str:
    """The roll's number is no amount. In "5 off End" and "5 End, 2 Dex" it may be one."""
    return re.sub(rf"^(?:#{id}\b|{id}(?=[:,.] | \w+ ?[-+]\d))[:,.]? ", "", text)


def _in_part(text: str, names: tuple[str, ...], offered: Step) -> list[tuple[str, int]]:
    """It may give only the score or only the amount: "take it off her Dex", "make it 5 hits"."""
    text = ", ".join(map(_before_denial, text.split(", ")))
    taken = (
        rf"(?i)\b(?:it|them|that|those|all|hits?|damage),? (?:off|from|to|on) {_ONTO}({any_word(names)})\b"
    )
    name, amount = re.search(taken, text), _AMOUNT.search(text)
    if not (name or amount):
        return []
    score = require(name[1], names, "score") if name else offered.name
    return [(score, number(amount[1]) if amount else abs(offered.amount))]


def _before_denial(clause: str) -> str:
    kept = takewhile(lambda each: each[0] not in ("no", "refusal"), words_by_kind(clause))
    return " ".join(word for _, word in kept)


def _rest(text: str, names: tuple[str, ...], left: int) -> list[tuple[str, int]]:
    found = re.search(rf"(?i)\b(?:rest|remainder) {_ONTO}({any_word(names)})", text)
    return [(require(found[1], names, "score"), left)] if found and left > 0 else []


def _amounts(text: str, names: tuple[str, ...]) -> Iterator[tuple[str, int]]:
    name = rf"({any_word(names)})\b"
    for found in re.finditer(rf"(?i)\b{name}:? ?-? ?(\d+)\b|\b(\d+|{_FEW}) {_ONTO}{name}", text):
        if not text[: found.start()].lower().endswith("not "):
            yield require(found[1] or found[4], names, "score"), number(found[2] or found[3])
