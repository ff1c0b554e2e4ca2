"""Scenes, their meters, and the tasks that the referee set."""

import msgspec

from pbem.store.migrations.format_1.actions import terms
from pbem.store.migrations.format_1.people import Json, Roster
from pbem.store.model.conversations import REFEREES, TABLE, Thread
from pbem.store.model.scenes import Gauge, Meter, Scene, SetTask, SpentAsset, Team, TimeTaken

_PASS = "pass"


def set_task(old: Json, roster: Roster) -> SetTask:
    return SetTask(
        name=old["name"],
        terms=terms(old.get("terms")),
        label=old.get("label", ""),
        only=roster.actor(old["only"]) if old.get("only") else None,
        audience=REFEREES if old.get("unlisted") else TABLE,
        remembered={name: old[name] for name in ("abilities", "assets") if old.get(name)},
    )


def scene(old: Json, roster: Roster, thread: Thread) -> Scene:
    turns = old.get("turns", {})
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
        spent=[_spent(each, roster) for each in old.get("spent", ())],
        refreshed=old.get("refreshed", []),
        unnetted=old.get("unnetted", []),
        time=_time(old, roster),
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


def _spent(old: Json, roster: Roster) -> SpentAsset:
    audience = REFEREES if old["hidden"] else TABLE
    return SpentAsset(roster.actor(old["character"]), old["asset"], old["id"], audience)


def _time(old: Json, roster: Roster) -> list[TimeTaken]:
    return [
        TimeTaken(roster.actor(name), seconds, audience)
        for field, audience in (("time", TABLE), ("hidden_time", REFEREES))
        for name, seconds in old.get(field, {}).items()
    ]
