"""Parting a post from its asides: at once if they leave no doubt, and otherwise on one word."""

import re

from msgspec import structs

from pbem.game.views.players import remark
from pbem.moderator.incoming.asking import edges
from pbem.moderator.incoming.content.reading import read_post
from pbem.moderator.incoming.sharing import parts, signs
from pbem.moderator.incoming.stages import ReadPost
from pbem.moderator.outgoing.audiences import in_words
from pbem.store.model.conversations import Audience, in_private
from pbem.store.model.questions import Decision
from pbem.store.model.styles import FILE
from pbem.tags.aside_readers import Aside
from pbem.tags.commands import Tell
from pbem.tags.edges import with_asides
from pbem.tags.post import written_in

_AS_TAUGHT = re.compile(r"(?i)\(+(?:gm|referee): [^?]*\)")
NO_SPLIT: dict[str, object] = {"aside": [], "told": [], "short": []}


def split_if_plain(post: ReadPost) -> ReadPost:
    split = _if_plain(post)
    decision, has_rest = split.mail.incoming.decision, bool(split.spoken and split.reading.prose)
    tells = any(isinstance(each.command, Tell) for each in split.reading.orders)
    if post.mail.author.is_referee and (split is not post or decision.is_split or tells) and has_rest:
        split.receipts.append(remark("rest_went_on"))  # they have a receipt for what they tell, but no copy
    return split


def _if_plain(post: ReadPost) -> ReadPost:
    mail = post.mail
    if mail.shown or mail.incoming.decision != Decision():
        return post
    if not (post.spoken or post.reading.posted) or not (asides := signs.covered_plainly(post)):
        return post
    split = _as_split(post, structs.replace(_at(post, asides), is_split=False))
    if not _files_are_placed(split):
        return post
    if mail.author.is_referee:
        return split
    kept, has_rest = [_told(post, each)[1] for each in asides], signs.leave_some(post, asides)
    if not (has_rest and all(map(_AS_TAUGHT.fullmatch, kept))):
        split.receipts.append(remark("asides_kept", asides=kept, has_rest=has_rest))
    return split


def _files_are_placed(post: ReadPost) -> bool:
    """By words that speak of them. A picture may stand below an aside and belong to it."""
    whole = post.reading.post
    return not FILE.search(written_in(whole, "")) and set(whole.files) <= parts.homes_of_files(post).keys()


def offer(post: ReadPost) -> tuple[dict[str, Decision], dict[str, object]]:
    """The words that choose it, and the facts that say what it would do."""
    asides, short = signs.covered(post), signs.covered(post, short=True)
    choices, facts = _split(post, asides) if asides else ({}, {})
    facts = NO_SPLIT | facts
    if short and short != asides:
        choices["short"] = _at(post, short)
        facts["short"] = [edges.in_short(post.mail.text.text[each.start : each.end]) for each in short]
        facts["short_for"] = [_told(post, each)[0] if each.whom or each.scene else "" for each in short]
    return choices, facts


def _split(post: ReadPost, asides: list[Aside]) -> tuple[dict[str, Decision], dict[str, object]]:
    decision, has_rest = _at(post, asides), signs.leave_some(post, asides)
    facts: dict[str, object] = {
        "aside": [_told(post, each)[1] for each in asides if not (each.whom or each.scene)],
        "told": [_told(post, each) for each in asides if each.whom or each.scene],
        "has_rest": has_rest,
        "files": _files(post, decision),
    }
    return dict.fromkeys(("split",) if has_rest else ("send", "split"), decision), facts


def _at(post: ReadPost, asides: list[Aside]) -> Decision:
    return structs.replace(edges.deciding(post, with_asides(signs.sound_marks(post), asides)), is_split=True)


def _told(post: ReadPost, aside: Aside) -> tuple[str, str]:
    """Who would get it, and its words."""
    audience = in_private(post.mail.author, *signs.listeners(post, aside))
    scene = aside.scene and post.mail.hosted.renderer.line(remark("side_scene", name=aside.scene))
    span = aside.said if aside.whom or aside.scene else (aside.start, aside.end)
    return scene or _called(post, audience), edges.in_short(post.mail.text.text[slice(*span)])


def _files(post: ReadPost, decision: Decision) -> list[tuple[str, str]]:
    """Each one's name, and who would get it."""
    if not _has_files(post):
        return []
    split = _as_split(post, decision)
    homes = parts.pictures_in_blocks(split) | parts.homes_of_files(split)
    return [(file.name, _called(post, parts.audience_of(split, part))) for file, part in homes.items()]


def _has_files(post: ReadPost) -> bool:
    whole = post.reading.post
    return bool(whole.files or FILE.search(written_in(whole, "")))


def _as_split(post: ReadPost, decision: Decision) -> ReadPost:
    return read_post(edges.as_agreed(post.mail.with_decision(decision)))


def _called(post: ReadPost, audience: Audience) -> str:
    hosted = post.mail.hosted
    return hosted.renderer.line(in_words(hosted.game, audience, post.mail.author))
