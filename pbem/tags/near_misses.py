"""Tags in other tools' spellings, or with no verb, which only the game's names and the writer's role show up.

Where all of it is understood it is a tag. If it may be fiction its mark has a flaw, so the writer is asked.
"""

import re
from collections.abc import Sequence

from msgspec import structs

from pbem import limits
from pbem.tags.candidates import Candidate, candidates
from pbem.tags.classify import Kind, classify
from pbem.tags.mentions import mentioned
from pbem.tags.mistake import Mistake
from pbem.tags.names import matches, nearest
from pbem.tags.passing import is_pass, may_be_pass
from pbem.tags.read.clauses import Clauses
from pbem.tags.read.formulas import FORMULA, in_figures
from pbem.tags.scan import Mark
from pbem.tags.verbs import VERBS
from pbem.tags.vocabulary import Vocabulary

MAY_BE_TAG, GOES_ON, UNKNOWN = "looks_like_tag", "tag_goes_on", "unknown_tag"

_ROLLING = re.compile(r"(?i)(?:i |please |[!/])?(?:r|roll(?:s|ing)?|dice|throw)\b[ :]*")
_SAYS_TASK = re.compile(r"(?i)\b(?:roll|check|test|task|challenge|attempt|action)\b")
_OTHER_VERBS = {"afk": "away", "absent": "away", "reroll": "retry", "question": "ask"}
_TESTING = re.compile(r"(?i)\b(?:test|save|saving throw|roll)\b")
_MARKUP = re.compile(
    r"(?i)(?:sic|snip|ooc|ic|gm|note|edit|image|img|cid|url|quote|spoiler|color|size|font|list|code|center"
    r"|ext\w*|\w)\b"
)
_FICTION = re.compile(r"(?i)(?:the|an?|he|she|they|it|you|we|i|\w+[^s]s|\w+ly|\w+ing|\w+ed)\b")
_DICE_AND_PURPOSE = re.compile(r"(?i)[\dd%+ -]+(?:(?:to|for) .*)?\.?")
_TERSE = 6  # words


def widen(text: str, marks: Sequence[Mark], others: list[Candidate], vocabulary: Vocabulary) -> list[Mark]:
    """The scanner's marks, with those of the `others` that are tags among them."""
    found: list[Mark] = []
    both: list[Mark | Candidate] = [*marks, *others]
    for each in sorted(both, key=lambda each: each.start):
        if isinstance(each, Mark):
            found[-1:] = _joined(text, found[-1], each, vocabulary) if found else [each]
        elif found and each.start < found[-1].end:
            continue
        elif found and (longer := _continued(text, found[-1], each, vocabulary)):
            found[-1] = longer
        elif kind := _kind(each, vocabulary):
            found.append(Mark(each.start, each.end, *kind))
    return found


def passed_over(text: str, marks: Sequence[Mark], vocabulary: Vocabulary) -> list[str]:
    """A referee's brackets that stay words, but are too terse for fiction."""
    inners = (each.inner for each in candidates(text, marks) if each.shape == "square")
    return [inner for inner in inners if _may_be_command(inner, vocabulary) and len(inner.split()) < _TERSE]


def _continued(text: str, mark: Mark, candidate: Candidate, vocabulary: Vocabulary) -> Mark | None:
    """As in "[task Overload] [asset Drone]", or with "Asset: Drone" on the next line."""
    adjoins = not text[mark.end : candidate.start].strip(" \t\n,;")
    is_near = adjoins or candidate.shape in ("square", "line")
    if (
        not is_near
        or len(mark.body) > limits.TAG_CHARACTERS
        or not _adds_to(mark.verb, candidate.inner, vocabulary)
    ):
        return None
    end, flaw = (
        (candidate.end, mark.flaw)
        if adjoins and candidate.shape != "after"
        else (mark.end, mark.flaw or GOES_ON)
    )
    return structs.replace(mark, end=end, body=f"{mark.body}, {candidate.inner}".lstrip(", "), flaw=flaw)


def _joined(text: str, before: Mark, mark: Mark, vocabulary: Vocabulary) -> list[Mark]:
    """As in "[asset Drone] [task Overload]"."""
    is_part = before.verb == "mend" or (before.verb, before.flaw) == ("task", MAY_BE_TAG)
    leads_in = is_part and not text[before.end : mark.start].strip()
    if not leads_in or not _adds_to(mark.verb, before.body, vocabulary):
        return [before, mark]
    return [structs.replace(mark, start=before.start, body=f"{mark.body}, {before.body}".lstrip(", "))]


def _adds_to(verb: str, inner: str, vocabulary: Vocabulary) -> bool:
    read = _understood(inner, vocabulary) if verb in VERBS and VERBS[verb].rolls else None
    if not read or mentioned(inner, vocabulary.aims) or re.match(r"(?i)task|roll|check", inner):
        return False
    return bool(_parts(read)) if verb in ("task", "retry") else read.terms.said().keys() == {"dm"}


def _understood(inner: str, vocabulary: Vocabulary) -> Clauses | None:
    """Its clauses, if they are all the game's own names and terms."""
    try:
        read = Clauses(inner, vocabulary, only_known=True)
    except Mistake:
        return None
    said = [value for term, value in read.terms.own.items() if term in vocabulary.words.sheet.lists]
    is_cast = all(matches(name, vocabulary.characters) for name in read.terms.team or ())
    return read if is_cast and all(map(vocabulary.names_in, (*read.names, *said))) else None


def _parts(read: Clauses | None) -> int:
    return len(read.names) + len(read.terms.said()) if read else 0


def _kind(candidate: Candidate, vocabulary: Vocabulary) -> Kind | None:
    if _mends(candidate, vocabulary):
        return Kind("mend", candidate.inner)
    kind = _with_verb(candidate, vocabulary) or _without_verb(candidate, vocabulary)
    if vocabulary.referee:
        return _referees(candidate, kind, vocabulary)
    return kind._replace(flaw=MAY_BE_TAG) if kind and not candidate.is_marked else kind


def _mends(candidate: Candidate, vocabulary: Vocabulary) -> bool:
    """A lone "[asset Drone]". Capitals may start fiction, unless the name is the game's own."""
    lead, _, name = candidate.inner.partition(" ")
    if vocabulary.referee or candidate.shape != "square" or mentioned(name, vocabulary.aims):
        return False
    is_name = vocabulary.names_in(name) or (lead.islower() and 0 < len(name.split()) < 3)
    return lead.lower().rstrip(":") in vocabulary.words.cues.mending_leads and bool(is_name)


def _referees(candidate: Candidate, kind: Kind | None, vocabulary: Vocabulary) -> Kind | None:
    """In a sentence or on a line of its own, a referee's roll may be one that the players are to make."""
    if candidate.shape == "square" and not (kind and kind.verb == "roll"):
        return _unknown(candidate.inner, vocabulary)
    if not kind or not candidate.is_marked:
        return None
    return kind._replace(flaw=MAY_BE_TAG) if candidate.shape in ("line", "round") else kind


def _with_verb(candidate: Candidate, vocabulary: Vocabulary) -> Kind | None:
    inner = candidate.inner
    if rolling := _ROLLING.match(inner):
        inner = f"roll {inner[rolling.end() :]}"
        if dice := FORMULA.search(in_figures(inner)):
            return _free_roll(
                inner[5:], dice.start() == 5, candidate.shape in ("line", "round") and ":" not in rolling[0]
            )
    if is_pass(inner):
        return Kind("pass")
    first, _, rest = inner.partition(" ")
    if candidate.shape == "square" and (verb := _OTHER_VERBS.get(first.lower().rstrip(":"))):
        return Kind(verb, rest, MAY_BE_TAG)
    return _known_verb(inner, candidate.shape, vocabulary)


def _free_roll(body: str, dice_first: bool, in_sentence: bool) -> Kind | None:
    """Words after the dice may say that the roll is not for now, unless they say what it is for."""
    if not in_sentence or _DICE_AND_PURPOSE.fullmatch(body):
        return Kind("roll", body)
    return Kind("roll", body, MAY_BE_TAG) if dice_first else None


def _known_verb(inner: str, shape: str, vocabulary: Vocabulary) -> Kind | None:
    kind = classify(inner, vocabulary.patterns)
    if not kind or kind.flaw or kind.verb not in VERBS or VERBS[kind.verb].block:
        return None
    if shape in ("called", "post", "curly") or kind == Kind("retry"):
        return kind
    has_terms = _parts(_understood(kind.body, vocabulary)) or vocabulary.patterns.mechanical.search(kind.body)
    return kind if VERBS[kind.verb].rolls and has_terms else None


def _without_verb(candidate: Candidate, vocabulary: Vocabulary) -> Kind | None:
    inner, is_bracket = candidate.inner, candidate.shape in ("square", "curly")
    if dice := FORMULA.search(inner):
        is_roll = is_bracket and not candidate.aside and len(inner.split()) <= _TERSE
        return Kind("roll", inner, MAY_BE_TAG if dice.start() else "") if is_roll else None
    if not mentioned(inner, (*vocabulary.names, *vocabulary.characters)):
        return _without_names(inner, vocabulary) if is_bracket else None
    if kind := _as_task(inner, candidate, vocabulary):
        return kind
    return _after_unknown_word(candidate, vocabulary) if is_bracket else None


def _without_names(inner: str, vocabulary: Vocabulary) -> Kind | None:
    if may_be_pass(inner):
        return Kind("pass", "", MAY_BE_TAG)
    attribute = _TESTING.sub("", inner).strip()
    is_check = attribute != inner and vocabulary.patterns.attribute_clause.fullmatch(attribute)
    return Kind("check", attribute) if is_check else None


def _after_unknown_word(candidate: Candidate, vocabulary: Vocabulary) -> Kind | None:
    """Any word may be someone's verb: [do Overload]. After a name, it must say that it is a check."""
    first, _, rest = candidate.inner.partition(" ")
    if mentioned(first, vocabulary.characters) and first[-1] not in ":,":
        rest = rest.partition(" ")[2] if _SAYS_TASK.search(rest) else ""
    kind = _as_task(rest, candidate, vocabulary)
    return kind._replace(flaw=MAY_BE_TAG) if kind else None


def _as_task(body: str, candidate: Candidate, vocabulary: Vocabulary) -> Kind | None:
    """A skill's name alone may be a speaker's, and a difficulty alone a remark."""
    read, says_so = _understood(body, vocabulary), bool(_SAYS_TASK.search(body))
    if not read or not _names_something(read, vocabulary):
        return None
    aimed = bool(mentioned(body, vocabulary.aims))
    if _parts(read) + says_so < 2:
        return (
            Kind("task", body, MAY_BE_TAG)
            if candidate.shape == "square" and (aimed or not read.names)
            else None
        )
    is_plain = candidate.shape != "round" and any((aimed, says_so, read.terms.target))
    return Kind("task", body, "" if is_plain else MAY_BE_TAG)


def _names_something(read: Clauses, vocabulary: Vocabulary) -> bool:
    return bool(read.names or read.terms.team or vocabulary.words.sheet.lists.keys() & read.terms.own.keys())


def _may_be_command(inner: str, vocabulary: Vocabulary) -> bool:
    first = inner.partition(" ")[0]
    is_fiction = _FICTION.match(inner) or mentioned(first, vocabulary.characters) or inner[-1:] in '.!?…"'
    is_name = mentioned(first, vocabulary.aims) or re.search(r"\d", inner)
    return inner[:1].isalpha() and not _MARKUP.match(inner) and bool(is_name or not is_fiction)


def _unknown(inner: str, vocabulary: Vocabulary) -> Kind | None:
    """Numbers or the game's names show that the referee meant something to happen, and may be secrets."""
    first, _, rest = inner.partition(" ")
    if (
        re.search(r"\d", rest)
        and mentioned(first, vocabulary.aims)
        and not vocabulary.patterns.mechanical.search(rest)
    ):
        return Kind("meter", inner, MAY_BE_TAG)
    is_near = nearest(first, sorted(VERBS.keys() - {first.lower()}), 0.8)
    has_terms = re.search(r"\d", inner) or mentioned(inner, vocabulary.names)
    if not _may_be_command(inner, vocabulary) or not (has_terms or is_near):
        return None
    return Kind(first.title() if first.lower() in VERBS else first, rest, UNKNOWN)
