"""Scenes, their meters, and the tasks that the referee set."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from pbem.store.migrations.format_1.actions import terms
from pbem.store.migrations.format_1.people import Json, Roster
from pbem.store.model.actions import Action, Number
from pbem.store.model.conversations import REFEREES, TABLE, Audience, Thread
from pbem.store.model.scenes import Gauge, Meter, Scene, SetTask, SpentAsset, Team, TimeTaken

_PASS = "pass"


class _Use(NamedTuple):
    character: str
    audience: Audience
    seconds: float


class PrivateRolls:
    """Those that took time or an asset. A scene said only that these were hidden, and not from whom."""

    def __init__(self) -> None:
        self._by_scene: dict[int, dict[Number, _Use]] = {}

    def note(self, action: Action) -> None:
        audience, seconds = action.working_audience, action.result.seconds
        self.in_scene(action.scene).pop(action.id, None)
        if audience.people and action.status == "rolled" and (seconds or action.basis.spends):
            self._by_scene.setdefault(action.scene, {})[action.id] = _Use(
                action.actor.name, audience, seconds
            )

    def in_scene(self, number: int) -> dict[Number, _Use]:
        return self._by_scene.get(number, {})


def set_task(old: Json, roster: Roster) -> SetTask:
    return SetTask(
        name=old["name"],
        terms=terms(old.get("terms")),
        label=old.get("label", ""),
        only=(roster.actor(old["only"]),) if old.get("only") else (),
        audience=REFEREES if old.get("unlisted") else TABLE,
        remembered={name: old[name] for name in ("abilities", "assets") if old.get(name)},
    )


def scene(old: Json, roster: Roster, thread: Thread, private_rolls: PrivateRolls) -> Scene:
    turns, private = old.get("turns", {}), private_rolls.in_scene(old.get("number", 0))
    return Scene(
        number=old.get("number", 0),
        name=old.get("name", ""),
        thread=thread,
        meters={name: _meter(each, roster) for name, each in old.get("meters", {}).items()},
        follows=old.get("follows", 0),
        former_meters=tuple(old.get("former_meters", ())),
        round=old.get("round", 0),
        round_length=old.get("round_length"),
        deadline=old.get("deadline"),
        reminded=old.get("reminded", False),
        closing=old.get("closing", False),
        turns={roster.actor(name).id: None if taken == _PASS else taken for name, taken in turns.items()},
        teams=[_team(each, roster) for each in old.get("teams", ())],
        picks=list(map(tuple, old.get("picks", ()))),
        spent=[_spent(each, roster, private) for each in old.get("spent", ())],
        refreshed=old.get("refreshed", []),
        unnetted=old.get("unnetted", []),
        time=list(_time(old, roster, private)),
        rolls=old.get("rolls", []),
        silent=tuple(roster.actor(name).id for name in old.get("silent", ())),
        ending=old.get("ending", ""),
        decided_by=old.get("decided_by", ""),
        closed=old.get("closed", False),
    )


def _meter(old: Json, roster: Roster) -> Meter:
    return Meter(
        **msgspec.structs.asdict(set_task(old, roster)),
        gauge=msgspec.convert(old["gauge"], Gauge),
        approaches=old.get("approaches", {}),
        sides=tuple(old.get("sides", ())),
        allegiance={roster.actor(name).id: side for name, side in old.get("allegiance", {}).items()},
        pending=old.get("pending", 0),
        surplus=old.get("surplus", 0),
        since=old.get("since", 0),
    )


def _team(old: Json, roster: Roster) -> Team:
    return Team(old["meter"], [roster.actor(name).id for name in old["members"]], old["direction"])


def _spent(old: Json, roster: Roster, private: dict[Number, _Use]) -> SpentAsset:
    use = private.get(old["id"])
    audience = use.audience if use else REFEREES if old["hidden"] else TABLE
    return SpentAsset(roster.actor(old["character"]), old["asset"], old["id"], audience)


def _time(old: Json, roster: Roster, private: dict[Number, _Use]) -> Iterator[TimeTaken]:
    """Of a character's hidden time, what no private roll accounts for is the referee's alone."""
    for name, seconds in old.get("time", {}).items():
        yield TimeTaken(roster.actor(name), seconds, TABLE)
    for name, left in old.get("hidden_time", {}).items():
        shares: defaultdict[Audience, float] = defaultdict(float)
        for use in (use for use in private.values() if use.character == name):
            shares[use.audience] += (share := min(left, use.seconds))
            left -= share
        shares[REFEREES] += left
        yield from (TimeTaken(roster.actor(name), share, each) for each, share in shares.items() if share > 0)
