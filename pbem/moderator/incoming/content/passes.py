"""A pass in plain words. A round would otherwise wait for its writer until the deadline."""

import re
from itertools import chain, filterfalse, islice

from msgspec import structs

from pbem.game.people.bylines import is_out_of_character
from pbem.game.scenes import turns
from pbem.game.scenes.in_play import scene_for
from pbem.moderator.incoming.sharing import conversation
from pbem.moderator.incoming.stages import Weighed
from pbem.store.model.conversations import TABLE, Audience
from pbem.tags import courtesies
from pbem.tags.asides import only_signs_off
from pbem.tags.passing import PASSING, ROUND
from pbem.tags.scan import Mark
from pbem.tags.signatures import without_signature
from pbem.tags.skimming import words
from pbem.tags.spellings import MAY_BE_TAG

_MAY_HOLD = ("pass", "skip", "sit", "no action", "nothing", "no roll")
_TRIED = 5  # sentences
_SPEECH = 1000  # characters in which to look for its opening
_SENTENCE = re.compile(
    r"(?im)(?:^|(?<=[.!?] )|(?<=[,;–—-] )(?=(?:so |please ){0,2}(?:skip|count) ))(?:so |please ){0,2}"
    r"[(*_]{0,2}(?:ooc:? )?(?:(?:sorry|ok|okay),? )?"
    r"(?:(?P<who>\w{1,20}(?: \w{1,20})??)(?:['’](?:ll|m|s)| will| is| am)? )??"
    rf"{PASSING}(?:[.!]|[)*_]{{0,2}}$)[)*_]{{0,2}}"
)
# Beside a reason, as in "kid's birthday, so I'll pass this round".
_CLAUSE = re.compile(
    r"(?im)\b(?:(?P<who>\w{1,20}+)(?:['’](?:ll|m|d|re|s)| will| am| are| is)? "
    r"(?:(?:just|probably|have to|need to|going to|gonna|better|must) ){0,2}"
    r"|(?=(?:nothing|no roll) from|skip me ))"
    rf"{PASSING}(?=[.!,;:)\]]|\s*$|\s+(?:[(–—-]|(?:as|because|since|if|and|but|then|too|sorry)\b))"
)
_OF_PLAY = re.compile(rf"(?i)\b(?:{ROUND}|ooc|sorry)\b")
_OF_ME = re.compile(r"(?<!no roll from) me ")  # whoever does not roll may still act
_GOING_BY = re.compile(r"(?i)\b(?:as|when|whenever|while|if|before|after|until|once|that) $")
_HEDGES = frozenset(
    words("if unless otherwise or maybe might may probably think thought said but not t no case doubt should")
    + words("assuming provided providing long when until by actually scratch wait")
)
_ENDS_POSE = re.compile(r'(?:[.?!]\s|[.?!"”]\n\n)\Z')
_COURTESIES = courtesies.WORDS | {"sorry", "folks"}


def read_pass(mail: Weighed) -> Weighed:
    """As the whole post, or its plain last sentence, it is a pass.

    Among other words it may be fiction, so its writer is asked."""
    text = mail.text
    if mail.author.is_referee or not _may_hold_one(mail):
        return mail
    clauses = filterfalse(_is_in_speech, _CLAUSE.finditer(text.text))
    found = chain(islice(_SENTENCE.finditer(text.text), _TRIED), islice(clauses, _TRIED))
    marks = (_mark(mail, each) for each in found)
    mark = min(filter(None, marks), key=lambda each: bool(each.flaw), default=None)
    return structs.replace(mail, text=structs.replace(text, marks=[mark])) if mark else mail


def _is_in_speech(found: re.Match[str]) -> bool:
    return bool(sum(map(_paragraph_before(found).count, '"“”')) % 2)


def _paragraph_before(found: re.Match[str]) -> str:
    return found.string[max(0, found.start() - _SPEECH) : found.start()].rpartition("\n\n")[2]


def _may_hold_one(mail: Weighed) -> bool:
    if any((each.verb, each.flaw) != ("pass", MAY_BE_TAG) for each in mail.text.marks):
        return False
    lowered = mail.text.text.lower() if any(each.round for each in mail.hosted.game.scenes.values()) else ""
    return any(each in lowered for each in _MAY_HOLD)


def _mark(mail: Weighed, found: re.Match[str]) -> Mark | None:
    audience = conversation.audience_replied_in(mail) or TABLE
    who = _passer(mail, found["who"] or found["whose"] or "I", audience)
    rest = words(without_signature(found.string[: found.start()] + found.string[found.end() :]))
    if who is None:
        return None
    mark = Mark(*found.span(), "pass", who and f"as {who}")
    if audience.is_shared and _COURTESIES.union(words(f"{mail.author.name} {who}")).issuperset(rest):
        is_signed = rest == words(mail.author.name) and not found.start()  # their name alone is no pose
        return structs.replace(mark, end=len(found.string)) if is_signed else mark
    if audience.is_shared and _is_last_sentence(mail, found):
        return mark
    if audience.is_shared and _is_said_out_of_character(found):
        return structs.replace(mark, start=mark.end)
    return _in_doubt(mark, found)


def _is_plain(found: re.Match[str]) -> bool:
    return found["who"] == "I" and bool(re.search(r"(?i)this (?:round|turn)", found[0]))


def _is_said_out_of_character(found: re.Match[str]) -> bool:
    """As "OOC: I'll pass this round, the kids are ill" is, with nothing that it might hang on."""
    paragraph = _paragraph_of(found)
    idle = (found["idle"] or "").lower()
    is_idle = " round out" in idle if found["who"] else _OF_ME.search(idle)
    is_own = _is_plain(found) or bool(is_idle)
    is_hedged = "?" in paragraph or not _HEDGES.isdisjoint(words(paragraph.replace(found[0], "")))
    return is_own and is_out_of_character(paragraph) and not is_hedged


def _paragraph_of(found: re.Match[str]) -> str:
    return _paragraph_before(found) + found.string[found.start() : found.end() + _SPEECH].partition("\n\n")[0]


def _is_last_sentence(mail: Weighed, found: re.Match[str]) -> bool:
    """As "I'll pass this round." is, outside speech and after a pose that does not lead in to it."""
    above, below = found.string[: found.start()], without_signature(found.string)[found.end() :]
    is_apart = _ENDS_POSE.search(above[-3:]) and not _is_in_speech(found)
    return bool(_is_plain(found) and is_apart and only_signs_off(below, conversation.names_for(mail)))


def _in_doubt(mark: Mark, found: re.Match[str]) -> Mark | None:
    """In the first person, or in a paragraph that speaks of play. A clause stays in its sentence."""
    before, line = _paragraph_before(found), _paragraph_of(found)
    is_likely = found["idle"] or (found["who"] or "").lower() in ("i", "we") or _OF_PLAY.search(line)
    start = mark.end if found.re is _CLAUSE else mark.start
    meant = is_likely and not _GOING_BY.search(before)
    return structs.replace(mark, start=start, flaw=MAY_BE_TAG) if meant else None


def _passer(mail: Weighed, typed: str, audience: Audience) -> str | None:
    """Empty for all of the writer's characters, and None unless the round waits for the one who is meant."""
    game, author = mail.hosted.game, mail.author
    scene = scene_for(game, audience)
    own = [each for each in turns.cast(game, scene) if each.player == author.id] if scene.round else []
    awaited = [each.name for each in own if each.id not in scene.turns]
    if typed.lower() in ("i", "we", "she", "he", author.name.lower()):
        return "" if awaited else None
    return next((name for name in awaited if set(words(typed)) <= set(words(name))), None)
