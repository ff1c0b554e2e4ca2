"""Adding to a post's tags those in other spellings, and the parts of a tag that stand outside of it."""

import re
from collections.abc import Sequence

from msgspec import structs

from pbem import limits
from pbem.tags.candidates import Candidate, candidates
from pbem.tags.classify import Kind
from pbem.tags.mentions import mentioned
from pbem.tags.names import nearest
from pbem.tags.read.tag_tokens import IDLE
from pbem.tags.scan import Mark
from pbem.tags.spellings import MAY_BE_TAG, SAYS_SOMETHING, UNDERSTOOD, kind_of, shape_in
from pbem.tags.tokens import pattern
from pbem.tags.verbs import VERBS
from pbem.tags.vocabulary import Vocabulary

GOES_ON, UNKNOWN = "tag_goes_on", "unknown_tag"
MAY_BE_EXAMPLE, MAY_BE_STORY = "may_be_example", "may_be_story"

_PART_OF_TASK = pattern(f"(?! .* aim) {SAYS_SOMETHING} {UNDERSTOOD}")
_MODIFIER = pattern(f"({IDLE}* signed [word near for]*)+ {IDLE}*")
_MARKUP = re.compile(
    r"(?i)(?:sic|snip|ooc|ic|gm|note|edit|image|img|cid|url|quote|spoiler|color|size|font|list|code|center"
    r"|ext\w*|\w)\b"
)
_FICTION = re.compile(r"(?i)(?:the|an?|he|she|they|it|you|we|i|\w+[^s]s|\w+ly|\w+ing|\w+ed)\b")
_TELLS_TO_WRITE = re.compile(
    r"(?i)\b(?:put|write|type|add|include|send(?: me)?|give me|e\.g\.|such as|something like)"
    r"(?: in)?(?: an?| the tag)?:? \Z"
)
_IN_THEIR_POST = re.compile(r"(?i) (?:\w+ )?(?:in|into|to|at the end of) your\b")
_HOW = re.compile(
    r"(?i)\b(?:is (?:it|that)|would (?:it|that) be"
    r"|(?:do|should|would) (?:i|we|you)(?: just)? (?:write|type|put|use))"
    r"(?: just| simply| (?:something )?like)?:? \Z"
)
_ADVICE = re.compile(r"(?i)\b(?:just|simply|you) (?:write|type) \Z")
_ENDS_QUESTION = re.compile(r"[^.!?]{0,200}\?")
_STATES = "completed?|done|finished|failed|accepted|assigned|aborted|cancell?ed|updated"
_REPORT = re.compile(rf"\[T(?i:ask (?:{_STATES})(?: \w+ly)?[.!\]])")
_PROPER_NAME = re.compile(r"\[Task(?: [A-Z0-9]\w*)+\]")
_BEFORE_A_NOUN = ("of", "by", "from", "the", "to", "in")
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


def with_rolls_doubted(text: str, marks: list[Mark], by_referee: bool) -> list[Mark]:
    """A roll's tag may only show what to write, or be the story's: "a memo from [Task Force Nine]"."""

    def flaw_of(mark: Mark) -> str:
        if mark.flaw or mark.verb not in VERBS or VERBS[mark.verb].block:
            return mark.flaw
        if not VERBS[mark.verb].rolls:
            return MAY_BE_EXAMPLE * _asks_how(text, mark)
        told = _TELLS_TO_WRITE.search(text, max(0, mark.start - 40), mark.start)
        if (
            told and (by_referee or _IN_THEIR_POST.match(text, mark.end) or _advises(text, mark))
        ) or _asks_how(text, mark):
            return MAY_BE_EXAMPLE
        before = text[max(0, mark.start - 8) : mark.start].removesuffix(" ").rpartition(" ")[2]
        is_noun = before in _BEFORE_A_NOUN and _PROPER_NAME.match(text, mark.start)
        return MAY_BE_STORY if is_noun or _REPORT.match(text, mark.start) else ""

    return [structs.replace(each, flaw=flaw_of(each)) for each in marks]


def _advises(text: str, mark: Mark) -> bool:
    return bool(_ADVICE.search(text, max(0, mark.start - 20), mark.start))


def _asks_how(text: str, mark: Mark) -> bool:
    return bool(
        _ENDS_QUESTION.match(text, mark.end) and _HOW.search(text, max(0, mark.start - 60), mark.start)
    )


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
    if verb not in VERBS or not VERBS[verb].rolls or re.match(r"(?i)task|roll|check", inner):
        return False
    shape = shape_in(inner, vocabulary)
    return bool(_MODIFIER.fullmatch(shape) or (verb in ("task", "retry") and _PART_OF_TASK.fullmatch(shape)))


def _kind(candidate: Candidate, vocabulary: Vocabulary) -> Kind | None:
    kind = kind_of(candidate, vocabulary)
    if vocabulary.referee:
        return _referees(candidate, kind, vocabulary)
    return kind._replace(flaw=MAY_BE_TAG) if kind and not candidate.is_marked else kind


def _referees(candidate: Candidate, kind: Kind | None, vocabulary: Vocabulary) -> Kind | None:
    """In a sentence or on a line of its own, a referee's roll may be one that the players are to make."""
    if candidate.shape == "square" and not (kind and kind.verb == "roll"):
        return _unknown(candidate.inner, vocabulary)
    if not kind or not candidate.is_marked:
        return None
    return kind._replace(flaw=MAY_BE_TAG) if candidate.shape in ("line", "round") else kind


def _may_be_command(inner: str, vocabulary: Vocabulary) -> bool:
    first = inner.partition(" ")[0]
    is_fiction = _FICTION.match(inner) or mentioned(first, vocabulary.characters) or inner[-1:] in '.!?…"'
    is_name = mentioned(first, vocabulary.aims) or re.search(r"\d", inner)
    label, colon, _ = inner.partition(":")
    is_aside = colon and mentioned(label, (*vocabulary.players, *vocabulary.characters))
    return inner[:1].isalpha() and not (is_aside or _MARKUP.match(inner)) and bool(is_name or not is_fiction)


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
