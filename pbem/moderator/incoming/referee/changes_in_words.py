"""A referee's sentence that changes a meter, a sheet or the round. Only a tag does that, so they are told."""

import re
from collections.abc import Iterable

from pbem.game.scenes import turns
from pbem.game.scenes.in_play import scene_for
from pbem.game.update import Update
from pbem.game.views.players import Narration, Remark, remark
from pbem.moderator.incoming.stages import ReadPost, paragraphs
from pbem.store.model.scenes import Scene
from pbem.store.model.styles import plain
from pbem.tags import commands as c
from pbem.tags.mentions import mentioned, mentions
from pbem.tags.sentences import SENTENCE
from pbem.tags.skimming import Skimmed, words
from pbem.tags.syntax import COUNT, number
from pbem.tags.worded_asides import without_speech

_A_NAME = 40  # characters
_CHANGES_METER = re.compile(
    r"(?i)(?: meter)?(?: (?:[-+]\d|(?:(?:is|stays|remains|still|at|should|be) ){0,3}TN (?P<tn>\d{1,2}))|"
    rf"(?: \w+){{0,2}}? (?:by|up|down|back to|now) (?:to |TN )?(?:{COUNT})"
    r"(?= ?(?:[.,;!)]|$|(?:as|and|because|for|now|points?)\b)))"
)
_CHANGES_SHEET = re.compile(
    rf"(?i) (?:(?P<gains>gets|gains|regains|recovers|heals)|loses|takes) (?P<amount>(?!a ){COUNT})"
    r"(?: points?(?: of)?)?(?: (?:off|from|to)(?: his| her)?)? "
)
_MOVES_ON = re.compile(
    r"(?i)\b(?:(?:on to|onto) (?:the next round|round \d)|(?:round \d+|ne(?:xt|w) round) (?:starts|begins)"
    r"|skip(?:ping)? \w+(?: \w+)? this round|(?:I['’]m|we['’]re|let['’]s) mov(?:e|ing) on without)\b"
    r"|^\W*next round(?:, \w+)?[.!]"
)
_NOT_YET = re.compile(r"(?i)\b(?:once|when|if|after|before|until|unless|as soon as|not)\b|n['’]t\b|\?")


def left_unchanged(post: ReadPost, update: Update) -> list[Remark]:
    if not post.mail.author.is_referee or post.repeats.resent:
        return []
    said = without_speech(post.spoken_words)
    told = (plain(each.view.text) for each in update.notices if isinstance(each.view, Narration))
    scene = scene_for(post.mail.hosted.game, post.conversation.audience)
    with_outcomes = Skimmed(paragraphs(said, *map(without_speech, told)))
    notes = _meter(post, Skimmed(said), scene), _sheet(post, with_outcomes), _round(post, said, scene)
    return list(filter(None, notes))


def _lines_naming(said: Skimmed, names: Iterable[str]) -> str:
    return " ".join(said.lines_with(set(words(" ".join(names)))).split())


def _meter(post: ReadPost, said: Skimmed, scene: Scene) -> Remark | None:
    meters, lines = scene.meters, _lines_naming(said, scene.meters)
    tagged = mentioned(" ".join(each.tag for each in post.mail.text.marks), meters)
    found = ((each.name, _CHANGES_METER.match(lines, each.end)) for each in mentions(lines, meters))
    changed = (name for name, change in found if change and change["tn"] != str(meters[name].terms.target))
    name = next((each for each in changed if each not in tagged), "")
    return remark("meter_in_words", meter=name) if name else None


def _sheet(post: ReadPost, said: Skimmed) -> Remark | None:
    if _orders(post, c.Adjust, c.WriteSheet):
        return None
    party = {word: each for each in post.mail.hosted.game.party for word in (each.name, *each.name.split())}
    lines = _lines_naming(said, party)
    for each in mentions(lines, party):
        character, change = party[each.name], _CHANGES_SHEET.match(lines, each.end)
        scores = (*character.sheet.attributes, *character.sheet.counts)
        score = mentions(lines[change.end() :][:_A_NAME], scores)[:1] if change else []
        if change and score and not score[0].start and _is_a_score(lines[change.end() :], change["amount"]):
            amount = number(change["amount"]) * (1 if change["gains"] else -1)
            return remark("sheet_in_words", name=character.name, score=score[0].name, amount=amount)
    return None


def _is_a_score(below: str, amount: str) -> bool:
    """As the "end" of "takes one end of the rope" is not."""
    return (amount.isdigit() or below[0].isupper()) and not re.match(r"\w+ (?:of|checks?|rolls?)\b", below)


def _round(post: ReadPost, said: str, scene: Scene) -> Remark | None:
    if not scene.round or _orders(post, c.NextRound, c.OpenScene, c.EndScene):
        return None
    awaited = turns.awaited(post.mail.hosted.game, scene, post.mail.incoming.now)
    sentences = SENTENCE.findall(" ".join(said.split()))
    if not (awaited and any(_MOVES_ON.search(each) and not _NOT_YET.search(each) for each in sentences)):
        return None
    names, side = [each.name for each in awaited], scene.name * bool(scene.audience.scene)
    return remark("round_in_words", round=scene.round, names=names, scene=side)


def _orders(post: ReadPost, *kinds: type) -> bool:
    return any(isinstance(each.command, kinds) for each in post.reading.orders)
