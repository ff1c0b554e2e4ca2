"""Asking the referee."""

from collections.abc import Callable, Collection
from itertools import islice
from typing import assert_never

from msgspec import structs

from pbem import limits
from pbem.game import numbers
from pbem.game.people import roster
from pbem.game.scenes import teams, turns
from pbem.game.system import Situation
from pbem.game.tasks import ruled_targets
from pbem.game.tasks.aiming import side_of
from pbem.game.tasks.standing import layered
from pbem.game.update import Update
from pbem.game.views.referee import OpenRulings, Request
from pbem.store.model.actions import Action, ActionSource, Number
from pbem.store.model.game import Game
from pbem.store.model.people import Person, Sheet, SheetChange
from pbem.store.model.rulings import (
    ActionRuling,
    AskRuling,
    HeldRuling,
    JoinRuling,
    Ruling,
    SheetRuling,
    kind_of,
)
from pbem.store.model.scenes import Scene
from pbem.store.model.styles import plain
from pbem.store.model.terms import Terms
from pbem.tags.mistake import Mistake
from pbem.tags.names import fold
from pbem.tags.read.adjustments import write_steps
from pbem.tags.signatures import without_signature

_LISTED = 20
_POSE_KEPT = 300  # for lists and digests; the request itself has the whole pose


def file(update: Update, ruling: Callable[[Number], Ruling], quietly: bool = False) -> None:
    """Open a ruling that is no action's, under a hidden number. A quiet one waits for the digest."""
    _open(update, ruling(numbers.next_hidden(update.game)), quietly)


def refer(update: Update, scene: Scene, action: Action, reason: str, question: str) -> None:
    source = update.source(action)
    if not action.mended_at:  # or else its post is an earlier one, whose aside has a heading of its own
        update.poses[action.id] = source.pose
    spoken, aside = map(_opening, parted(source))
    update.record_source(structs.replace(source, pose=f"{spoken}\n\n{aside}".strip(), confided=len(aside)))
    suggestion = update.system.suggest(update.at(scene), action)
    _open(
        update,
        ActionRuling(action.id, action, reason, suggestion, update.keep_text(question) if question else None),
    )


def _open(update: Update, ruling: Ruling, quietly: bool = False) -> None:
    if len(update.game.rulings) >= limits.OPEN_RULINGS:
        raise Mistake("too_many_rulings", most=limits.OPEN_RULINGS)
    update.game.rulings[ruling.id] = ruling
    if not quietly:
        update.requested.append(ruling.id)


def asker(game: Game, ruling: Ruling) -> Person | None:
    """None for a stranger who asks to join."""
    if isinstance(ruling, JoinRuling):
        return game.person_at(ruling.change.player)
    return game.people[
        ruling.action.declaration.author if isinstance(ruling, ActionRuling) else ruling.person
    ]


def parted(source: ActionSource) -> tuple[str, str]:
    """The words that others had, and those for the referees alone."""
    cut = max(0, len(source.pose) - source.confided)
    return source.pose[:cut].strip(), source.pose[cut:]


def _opening(pose: str) -> str:
    words = without_signature(plain(pose)).strip()
    return words[:_POSE_KEPT] + "…" * (len(words) > _POSE_KEPT)


def send_requests(update: Update, pose: str | None = None) -> None:
    """`pose` is that of the player's post which asks for them. It is no other post's action's."""
    asked = tuple(id for id in dict.fromkeys(update.requested) if id in update.game.rulings)
    shown: set[tuple[str, str]] = set()
    for id in asked:
        view = _request(update, update.game.rulings[id], odds=True)
        whole = update.poses.get(id, view.pose) if view.kind == "action" else pose or ""
        aside = "" if id in update.poses else view.aside
        view = structs.replace(view, pose="" if (view.player, whole) in shown else whole, aside=aside)
        shown.add((view.player, whole))
        update.tell_referees(structs.replace(view, among=asked), id)
    if asked:
        update.tell_referees(open_rulings(update, but=asked))


def open_rulings(update: Update, but: Collection[Number] = (), odds: bool = False) -> OpenRulings:
    rulings = update.game.rulings
    others = islice((ruling for id, ruling in rulings.items() if id not in but), _LISTED)
    listed = tuple(_request(update, ruling, odds) for ruling in others)
    return OpenRulings(listed, len(rulings) - len(but) - len(listed), others=bool(but))


def _request(update: Update, ruling: Ruling, odds: bool) -> Request:
    person = asker(update.game, ruling)
    view = Request(ruling.id, kind_of(ruling), update.game.name_on(ruling), person.address if person else "")
    match ruling:
        case ActionRuling():
            return _for_action(update, view, ruling, odds)
        case AskRuling():
            return structs.replace(view, words=update.text(ruling.question))
        case HeldRuling():
            return structs.replace(view, words=update.text(ruling.words))
        case SheetRuling() | JoinRuling():
            return _for_sheet(update, view, ruling.change)
        case _:
            assert_never(ruling)


def _for_action(update: Update, view: Request, ruling: ActionRuling, odds: bool) -> Request:
    action, system = ruling.action, update.system
    at = update.at(update.scene(action.scene))
    suggested, aim = _as_suggested(update, at, ruling), action.aim
    declared = action.declaration.terms | Terms(team=action.teammates or None)
    side, terms = side_of(at.scene, aim), system.as_on_sheet(declared, suggested.terms)
    clauses = (aim.meter or aim.task, aim.approach, side and f"for {side}", system.words.write_terms(terms))
    team = turns.team_of(at.scene, action.actor.id)
    lines = _lines(update.game.sheet_of(action.actor), system.sheet_lines(at, suggested))
    spoken, aside = parted(update.source(action))
    return structs.replace(
        view,
        label=action.label,
        reason=ruling.reason,
        words=update.text(ruling.question),
        pose=spoken,
        aside=aside,
        declared=", ".join(filter(None, clauses)),
        sheet=system.words.write_sheet(lines),
        suggestion=system.words.write_terms(suggested.terms),
        chances=system.chances(at, suggested)[0] if odds else None,
        not_in_team=tuple(name for name in action.teammates if name not in (suggested.terms.team or ())),
        may_join=bool(team and team.alone),
        teamwork=ruling.suggestion.teamwork or 0,
        binds=ruled_targets.name_bound(update, at.scene, action),
    )


def _as_suggested(update: Update, at: Situation, ruling: ActionRuling) -> Action:
    suggested = layered(at, ruling.action.with_ruling(ruling.suggestion))
    try:
        suggested = update.system.read_sheet(at, suggested)
    except Mistake:  # the sheet has changed since; settling it will say how
        suggested = suggested.with_basis(terms=ruling.action.terms | ruling.suggestion)
    return update.system.before_dice(at, teams.as_it_would_roll(at.game, at.scene, suggested))


def _for_sheet(update: Update, view: Request, change: SheetChange) -> Request:
    write = update.system.words.write_sheet
    known = roster.by_name(update.game.characters.values()).get(change.name)
    named = (*change.lines.attributes, *change.lines.entries, *change.lines.counts, *change.removed)
    named += tuple(step.name for step in change.steps)
    now = _lines(known.sheet, named) if known else Sheet()
    declared = write_steps(change.steps) or write(change.lines, change.removed)
    return structs.replace(
        view,
        player=change.player,
        label=change.name,
        declared=declared,
        sheet=write(now),
        user_name=change.forum,
    )


def _lines(sheet: Sheet, names: Collection[str]) -> Sheet:
    wanted = set(map(fold, names))

    def among(scores: dict[str, int]) -> dict[str, int]:
        return {name: score for name, score in scores.items() if fold(name) in wanted}

    return Sheet(
        attributes=among(sheet.attributes),
        skills=among(sheet.skills),
        abilities=tuple(name for name in sheet.abilities if fold(name) in wanted),
        assets=tuple(name for name in sheet.assets if fold(name) in wanted),
        counts=among(sheet.counts),
        full=sheet.full,
    )
