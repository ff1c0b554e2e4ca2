"""A game's rolls as the log gives them: one record a roll, oldest first, as it stands after amendments."""

from collections.abc import Iterator
from typing import Any

from pbem.store.model.actions import Action, ActionRecord
from pbem.store.model.game import Game, GameState
from pbem.store.model.results import Result
from pbem.store.store import Store

_WITH_THE_OUTCOME = ("game", "character", "label", "kind", "outcome", "meter", "undone")


def has_rolled(action: Action) -> bool:
    return action.status in ("rolled", "undone")


def actions(store: Store[GameState]) -> Iterator[Action]:
    latest: dict[str, Action] = {}
    for entry in store.history(ActionRecord):
        if has_rolled(entry.action):
            latest[entry.action.id] = entry.action  # an amendment keeps its place
        else:
            latest.pop(entry.action.id, None)
    return iter(latest.values())


def records(name: str, store: Store[GameState], public: bool) -> Iterator[tuple[float, dict[str, Any]]]:
    """Each with the time of its roll."""
    for action in actions(store):
        if found := public_record(name, store.state.game, action) if public else record(name, action):
            yield action.roll.at, found


def record(game: str, action: Action) -> dict[str, Any]:
    uncertainty, shift = action.roll.uncertainty, next(iter(action.roll.shifts), None)
    found: dict[str, Any] = {
        "game": game,
        "id": action.id,
        "character": action.actor.name,
        "label": action.label or None,
        "kind": action.declaration.kind,
        **_working(action.result),
        "referee_dice": uncertainty and uncertainty.dice,
        "truth": uncertainty and uncertainty.truth,
        "other_dice": action.result.other_dice or None,
        "meter": shift and {"name": shift.meter, "shift": shift.points, "value": shift.value},
        "undone": action.status == "undone" or None,
    }
    return {key: value for key, value in found.items() if value is not None}


def _working(result: Result) -> dict[str, Any]:
    thrown = {"dice": result.dice, "modifier": result.modifier, "total": result.total} if result.dice else {}
    return {
        **thrown,
        "target": result.target,
        "outcome": result.outcome or None,
        "time_dice": result.time_dice or None,
        "seconds": _whole(result.seconds) or None,
        "mishap": result.mishap and {"dice": result.mishap.dice, "hits": result.mishap.hits},
    }


def _whole(seconds: float) -> float:
    return int(seconds) if seconds == int(seconds) else seconds


def public_record(name: str, game: Game, action: Action) -> dict[str, Any] | None:
    """What everyone may read: all of a roll, its outcome alone, or nothing."""
    if not game.may_read(None, action.outcome_audience, action.roll.at):
        return None
    whole = record(name, action)
    if game.may_read(None, action.working_audience, action.roll.at):
        return whole
    return {key: whole[key] for key in _WITH_THE_OUTCOME if key in whole}
