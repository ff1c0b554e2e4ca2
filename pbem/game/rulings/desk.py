"""All that waits for the referee: their daily digest, and part of their status."""

from typing import assert_never

from pbem.game.people import roster
from pbem.game.rulings import requests
from pbem.game.scenes import free_turns
from pbem.game.update import Notice, Update
from pbem.game.views.players import Remark, remark
from pbem.game.views.referee import Desk, Hits, Loose
from pbem.store.model import troubles as t
from pbem.store.model.actions import Number
from pbem.store.model.conversations import REFEREES, Audience
from pbem.store.model.game import Game, LastDigest
from pbem.store.model.scenes import Scene
from pbem.tags.read.adjustments import write_steps

_LISTED = 20
_LONGEST_WAIT = 32  # days


def digest(update: Update) -> None:
    """Strangers, troubles and mishaps on offer are told once; the rest until it is settled."""
    game = update.game
    if not _is_due(update):
        return
    show_desk(update, REFEREES, digest=True)
    game.strangers, game.troubles, game.offers_in_digest = {}, [], list(game.mishap_offers)
    for scene in game.scenes.values():
        scene.silent = ()


def _is_due(update: Update) -> bool:
    """With nothing new, each digest waits twice as many days as the one before."""
    game, last = update.game, update.game.last_digest
    items = _items(update)
    if not last or _has_news(game) or not set(items) <= set(last.items):
        game.last_digest = LastDigest(items, days=1) if items else None
        return True
    if last.waited + 1 < last.days:
        game.last_digest = LastDigest(last.items, last.days, last.waited + 1)
        return False
    game.last_digest = LastDigest(items, min(2 * last.days, _LONGEST_WAIT)) if items else None
    return True


def _items(update: Update) -> tuple[str, ...]:
    """Whatever is new is among the last of its kind."""
    game = update.game
    scenes = game.scenes.values()
    silent = (f"{scene.number} {scene.round} {name}" for scene in scenes for name in _silent(update, scene))
    return (*list(game.rulings)[-_LISTED:], *game.narration_owed[-_LISTED:], *silent)


def _has_news(game: Game) -> bool:
    return bool(game.strangers or game.troubles or set(game.mishap_offers) - set(game.offers_in_digest))


def show_desk(update: Update, audience: Audience, digest: bool) -> None:
    game = update.game
    offers = [id for id in game.mishap_offers if not (digest and id in game.offers_in_digest)]
    desk = Desk(
        digest,
        requests.open_rulings(update, odds=True),
        _loose(update, game.narration_owed),
        _loose(update, offers),
        tuple(name for scene in game.scenes.values() for name in _silent(update, scene)),
        dict(game.strangers),
        tuple(map(in_words, game.troubles)),
        _hits(game),
    )
    listed = (desk.rulings.requests, desk.owed, desk.offers, desk.silent, desk.strangers, desk.troubles)
    if any(listed) or (desk.hits and not digest):  # a table may keep count of hits in its own way
        update.tell(Notice(audience, desk, about=tuple(_settled_by_ok(desk, offers))))


def _hits(game: Game) -> tuple[Hits, ...]:
    return tuple(
        Hits(id, game.characters[offer.character].name, write_steps((offer.step,)))
        for id, offer in game.hits_offers.items()
        if offer.character in game.characters
    )


def _settled_by_ok(desk: Desk, offers: list[Number]) -> list[Number]:
    """A mere "ok" must not let anyone in, nor roll a row of mishaps."""
    listed = desk.rulings.requests
    items = [Number(each.id) for each in listed if each.kind != "join"] + [
        Number(each.id) for each in desk.owed
    ]
    return items + offers if items or (len(offers) == 1 and not listed) else items


def _silent(update: Update, scene: Scene) -> list[str]:
    reminded = scene.round and scene.reminded and scene.deadline
    late = [each.id for each in free_turns.awaited(update.game, scene, update.now)] if reminded else []
    return roster.names_of(
        update.game, dict.fromkeys((*(id for id in scene.silent if id not in scene.turns), *late))
    )


def _loose(update: Update, ids: list[Number]) -> tuple[Loose, ...]:
    return tuple(
        Loose(
            each.id,
            ", ".join(filter(None, (each.actor.name, each.label))),
            each.result.outcome,
            each.roll.uncertainty.truth if each.roll.uncertainty else "",
            each.result.offered,
        )
        for each in map(update.rolled, ids[:_LISTED])
    )


def cause_in_words(cause: t.Cause) -> Remark:
    return remark("cause", code=cause.code, facts=cause.facts)


def in_words(trouble: t.Trouble) -> Remark:
    match trouble:
        case t.Undelivered():
            return remark("undelivered", recipient=", ".join(trouble.recipients), cause=trouble.server_said)
        case t.RejectedByGateway():
            return remark("rejected", cause=trouble.gateway_said)
        case t.NotPosted():
            return remark("not_posted", code=trouble.code, kind=trouble.kind, forum=trouble.forum)
        case t.MailSetAside():
            return remark("set_aside", sender=trouble.sender, reason=cause_in_words(trouble.cause))
        case t.TakenForAutomatic():
            return remark("taken_for_automatic", name=trouble.sender, why=cause_in_words(trouble.cause))
        case t.UnprovenLoop():
            return remark("unproven_loops", name=trouble.sender)
        case t.PostStuck():
            return remark("post_stuck", name=trouble.sender)
        case t.RefereeLoop():
            return remark("referee_loops")
        case _:
            assert_never(trouble)
