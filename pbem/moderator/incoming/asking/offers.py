"""What a faulty post likely meant. It is rehearsed before it is offered, and "yes" plays the post with it."""

from msgspec import structs

from pbem.moderator.incoming import playing
from pbem.moderator.incoming.content import reading
from pbem.moderator.incoming.referee import answers
from pbem.moderator.incoming.stages import ReadPost
from pbem.moderator.outcomes import Refused
from pbem.moderator.outgoing import corrections
from pbem.tags.mistake import Offer
from pbem.tags.near_misses import GOES_ON, MAY_BE_EXAMPLE, MAY_BE_STORY, UNKNOWN
from pbem.tags.post import FaultyTag
from pbem.tags.spellings import MAY_BE_TAG

_ROUNDS = 4  # one mend can bring the next fault to light
# Flaws of marks whose tags are sound.
_SPELLING = ("verb_misspelt", "tag_unclosed", MAY_BE_TAG, MAY_BE_EXAMPLE, MAY_BE_STORY, GOES_ON)


def send_back_if_faulty(post: ReadPost) -> Refused | None:
    if post.reading.sound:
        return None
    tries = _mended(post)
    if not tries[-1].reading.sound:
        return corrections.send_back(post, tries, _choices(post), _useless_examples(tries[-1]))
    return corrections.send_back(post, tries, {"yes": tries[-1]} | _choices(post))


def _likely(tag: FaultyTag) -> str:
    is_likely = isinstance(tag.mistake, Offer) or tag.mistake.phrase in _SPELLING
    return tag.mistake.correct(tag.tag) if is_likely else ""


def _mended(post: ReadPost) -> list[ReadPost]:
    """The post, and then its reading after each round of likely mends."""
    tries = [post]
    for _ in range(_ROUNDS):
        mends = [(tag.tag, mend) for tag in tries[-1].reading.faulty if (mend := _likely(tag))]
        if not mends or not tries[-1].reading.blocks_sound:
            break
        tries.append(_tried(tries[-1], mends))
    return tries


def _choices(post: ReadPost) -> dict[str, ReadPost]:
    """What "no" plays, if each fault has just one other reading."""
    mends = [(tag.tag, _other_reading(tag)) for tag in post.reading.faulty]
    if any(mend is None for _, mend in mends):
        return {}
    other = _tried(post, [(tag, mend or "") for tag, mend in mends])
    return {"no": other} if other.reading.sound else {}


def _other_reading(tag: FaultyTag) -> str | None:
    """Empty if it is mere words."""
    if tag.mistake.phrase == GOES_ON:
        return f"{tag.tag.rpartition(', ')[0]}]" if ", " in tag.tag else None
    if tag.mistake.phrase in (MAY_BE_TAG, MAY_BE_EXAMPLE, MAY_BE_STORY, UNKNOWN):
        return ""
    return (isinstance(tag.mistake, Offer) and tag.mistake.other_reading(tag.tag)) or None


def _useless_examples(post: ReadPost) -> set[str]:
    """Those that would be sent back for the same cause."""
    faults = [(tag, tag.mistake.correct(tag.tag)) for tag in post.reading.faulty if tag.tag]
    mends = [(tag.tag, example) for tag, example in faults if example]
    if not mends or not post.reading.blocks_sound:
        return set()
    again = {(tag.tag, tag.mistake.phrase) for tag in _tried(post, mends).reading.faulty}
    return {example for tag, example in faults if (example, tag.mistake.phrase) in again}


def _tried(post: ReadPost, mends: list[tuple[str, str]]) -> ReadPost:
    """The same mail, read again with these mends. Nothing is changed."""
    so_far = post.mail.incoming.decision
    decision = structs.replace(so_far, mends=(*so_far.mends, tuple(mends)))
    again = reading.read_post(post.mail.with_decision(decision))
    for step in (answers.answers_our_question, answers.read_referees_answers, playing.rehearse):
        step(again)
    return again
