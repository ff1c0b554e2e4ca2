"""Refusing, in a player's tag, the terms that only the referee may state."""

from pbem.store.model.terms import Terms
from pbem.tags.mistake import Mistake, Offer
from pbem.tags.read.clauses import Clauses
from pbem.tags.syntax import split
from pbem.tags.vocabulary import Vocabulary

_COMMON = frozenset({"harder", "secret", "granted", "fails", "also", "teamwork"})


def refuse_referees_terms(tag: str, terms: Terms, vocabulary: Vocabulary, private: bool) -> None:
    """`private` says that the tag stands in a [private] block already."""
    reserved = _COMMON | vocabulary.words.referees_terms
    theirs = terms.without(*terms.said().keys() - reserved).said()
    if not theirs:
        return
    typed, fix = _struck_out(tag, reserved, Vocabulary(vocabulary.words, others=vocabulary.others))
    kind: type[Mistake] = Mistake
    if not typed:
        typed = vocabulary.words.write_terms(Terms.of(**theirs)) or next(iter(theirs))
        part = vocabulary.words.referees_part(terms)
        fix = Mistake("", swap=(part or typed, "")).correct(tag)
        kind = Offer if part else Mistake  # the rest of its clause stands
    if terms.secret:
        raise Mistake("secret_is_referees", fix=fix if private else _in_private(fix))
    raise kind("referees_clause", fix=fix, typed=typed)


def _in_private(tag: str) -> str:
    return tag and f"[private]{tag}[/private]"


def _struck_out(tag: str, reserved: frozenset[str], vocabulary: Vocabulary) -> tuple[str, str]:
    """The clauses that state only these terms, and the tag without them."""
    verb, _, body = tag[1:-1].partition(" ")
    clauses = split(body)
    dropped = [clause for clause in clauses if _states_only(clause, reserved, vocabulary)]
    kept = [clause for clause in clauses if clause not in dropped]
    return ", ".join(dropped), f"[{verb} {', '.join(kept)}]"


def _states_only(clause: str, terms: frozenset[str], vocabulary: Vocabulary) -> bool:
    try:
        read = Clauses(clause, vocabulary)
    except Mistake:
        return False
    said = read.terms.said().keys()
    return bool(said) and said <= terms and not read.names
