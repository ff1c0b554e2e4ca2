"""Reading the tags that start with the number of a roll or ruling."""

import re

from msgspec import structs

from pbem.store.model.actions import Number
from pbem.tags.calls import ID
from pbem.tags.commands import RollMishap, Rule, Undo
from pbem.tags.mistake import Mistake, Offer
from pbem.tags.read.addressing import normal_id
from pbem.tags.read.verdicts import read_verdict, write_verdict
from pbem.tags.vocabulary import Vocabulary


def _numbered(body: str, fix: str) -> tuple[Number, str]:
    found = re.match(rf"{ID}(?!\w)[ ,:.]*", body)
    if not found:
        raise Mistake("needs_number", fix=fix)
    return normal_id(found[1]), body[found.end() :]


def read_rule(body: str, vocabulary: Vocabulary) -> Rule:
    id, rest = _numbered(body, "[rule 12, ok]")
    verdict = read_verdict(rest or "ok", vocabulary, in_tag=True)
    if verdict.unsure:
        fix = f"[rule {id}, {write_verdict(verdict.rule, vocabulary)}]"
        raise Offer("answer_unsure", fix=fix, typed=verdict.unsure)
    return structs.replace(verdict.rule, id=id)


def read_mishap(body: str, _: Vocabulary) -> RollMishap:
    id, rest = _numbered(body, "[mishap 12]")
    return RollMishap(id, waived=bool(re.match(r"(?i)no|waive", rest)))


def read_undo(body: str, _: Vocabulary) -> Undo:
    if not body:
        return Undo(Number(""))
    id, rest = _numbered(body, "[undo 21]")
    if more := re.search(ID, rest):
        raise Offer("one_number", fix=f"[undo {id}] [undo {normal_id(more[1])}]")
    return Undo(id)
