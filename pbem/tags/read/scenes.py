"""Reading the tags that open, change, end and share scenes."""

import re
from typing import Any

from pbem import limits
from pbem.durations import read_duration
from pbem.tags.commands import EndScene, NextRound, OpenScene, Reveal, Share
from pbem.tags.mistake import Mistake
from pbem.tags.names import fold
from pbem.tags.read.plain import required
from pbem.tags.syntax import split
from pbem.tags.vocabulary import Vocabulary

_LISTS = {
    "for": "members",
    "with": "members",
    "only": "members",
    "add": "add",
    "remove": "remove",
    "drop": "remove",
}
_LIST = re.compile(rf"(?i)(?:only (?=for))?({'|'.join(_LISTS)})\b:? ?(.+?)(?: only)?")
_DEADLINE = re.compile(r"(?i)^(?:deadline|rounds?)(?: of| in)?[ :]*")
_RUNS_ON = re.compile(r"(?i) \(?(?=(for|add|remove) ([^,)]+)|deadline\b|(?-i:sealed)\)?$)")


def read_scene(body: str, vocabulary: Vocabulary) -> OpenScene:
    first, comma, rest = body.partition(",")
    clauses = split(_with_commas(first, vocabulary) + comma + rest)
    if not clauses:
        raise Mistake("needs_name", fix="[scene The Reactor]")
    said: dict[str, Any] = {}
    listing = ""
    for clause in clauses[1:]:
        listing = _read_clause(clause.removesuffix(")"), said, listing)
    return OpenScene(clauses[0].strip('":'), **said)


def _with_commas(first: str, vocabulary: Vocabulary) -> str:
    """ "Warehouse for Ana and Bo" lacks a comma, where "The Hunt for Voss" is one name."""
    known = set(map(fold, vocabulary.players))

    def mend(found: re.Match[str]) -> str:
        named = found[2] and re.split(r"(?i) and | & | deadline\b", found[2])[0]
        return "," if not named or fold(named) in known else found[0]

    return _RUNS_ON.sub(mend, first)


def _read_clause(clause: str, said: dict[str, Any], listing: str) -> str:
    """Gives the list of names that a following clause would go on with."""
    if listed := _LIST.fullmatch(clause):
        listing = _LISTS[listed[1].lower()]
        said[listing] = ", ".join(filter(None, (said.get(listing), listed[2])))
        return listing
    if clause.lower() == "apart":
        said["apart"] = True
    elif sealed := re.fullmatch(
        r"(?i)(?:(sealed|seal)|unsealed|unseal|open|not sealed)(?: rounds?)?", clause
    ):
        said["sealed"] = bool(sealed[1])
    elif (length := read_duration(_DEADLINE.sub("", clause))) and length <= limits.SECONDS:
        said["deadline"] = length
    elif listing and not _DEADLINE.match(clause):
        said[listing] += f", {clause.removeprefix('and ')}"
        return listing
    else:
        raise Mistake("bad_deadline", swap=(clause, "deadline 3 days"), typed=clause)
    return ""


def _after(words: str, body: str) -> str:
    return re.sub(rf"(?i)^(?:{words})?[ ,:]*(?:(?:in|of|for) )?", "", body).strip(' .!"')


def read_end(body: str, _: Vocabulary) -> EndScene:
    return EndScene(_after("(?:of |the )?scene", body))


def read_next(body: str, _: Vocabulary) -> NextRound:
    return NextRound(_after("round|turn", body))


def read_reveal(body: str, _: Vocabulary) -> Reveal:
    return Reveal(_after("(?:the )?seed", body))


def read_share(body: str, _: Vocabulary) -> Share:
    return Share(required(re.sub(r"(?i)^scene ", "", body), "[share Warehouse]"))
