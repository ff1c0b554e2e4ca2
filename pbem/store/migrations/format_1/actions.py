"""Format 1's action was one flat record. It becomes a declaration, a basis, a roll and a source."""

import msgspec

from pbem.store.migrations.format_1.people import Json, Roster
from pbem.store.migrations.format_1.runs import Runs
from pbem.store.model.actions import Action, ActionSource, Aim, Basis, Declaration, Roll
from pbem.store.model.conversations import REFEREES, TABLE, Audience, Thread
from pbem.store.model.results import Formula, Part, Result, Shift, Uncertainty
from pbem.store.model.terms import Terms

_TRAVELLERS_FACTS = ("unskilled", "jack_of_all_trades", "retries")
_KINDS_THAT_COST_A_TURN = ("task", "challenge")


def terms(old: Json | None) -> Terms:
    said = dict(old or {})
    if "team" in said:
        said["team"] = tuple(said["team"])
    return Terms.of(**said)


def thread(old: Json | None) -> Thread:
    return msgspec.convert(old or {}, Thread)


def action(old: Json, roster: Roster, runs: Runs) -> Action:
    status = old.get("status", "waiting")
    return Action(
        _declaration(old, roster),
        scene=old.get("scene", 0),
        id=old["id"],
        serial=old["serial"],
        status="dropped" if status == "unrolled" else status,
        ruling=terms(old["ruled"]) if "ruled" in old else None,
        basis=_basis(old, runs),
        roll=_roll(old) if status in ("rolled", "undone") else Roll(),
        became=old.get("became"),
    )


def source(old: Json) -> ActionSource:
    passages = tuple(old.get("passages", ()))
    return ActionSource(old["serial"], thread(old["thread"]), passages, old.get("pose", ""))


def _audience(old: Json, roster: Roster) -> Audience:
    if not old.get("private"):
        return TABLE
    return REFEREES if old.get("by_referee") else Audience("referees", (roster.person(old["player"]).id,))


def _declaration(old: Json, roster: Roster) -> Declaration:
    return Declaration(
        kind=old["kind"],
        actor=roster.actor(old["character"]),
        author=roster.person(old["player"]).id,
        audience=_audience(old, roster),
        mail=old["declaration"],
        place=old["place"],
        by_referee=old.get("by_referee", False),
        costs_turn=old["kind"] in _KINDS_THAT_COST_A_TURN,
        label=old.get("label", ""),
        named=old.get("named", False),
        aim=Aim(
            task=old.get("challenge", ""),
            meter=old.get("meter", ""),
            approach=old.get("approach", ""),
            direction=old.get("direction", 1),
        ),
        formula=msgspec.convert(old["formula"], Formula) if "formula" in old else None,
        terms=terms(old.get("declared")),
    )


def _basis(old: Json, runs: Runs) -> Basis:
    used = old.get("terms", {})
    return Basis(
        terms=terms(used),
        effects=msgspec.convert(old.get("effects", ()), tuple[Part, ...]),
        defence=msgspec.convert(old.get("defence", ()), tuple[Part, ...]),
        npc_numbers=old.get("npc", False),
        spends="" if used.get("asset_denied") else used.get("asset", ""),
        run=runs.key(old.get("run"), old["character"]),
        similar_run=runs.key(old.get("like"), old["character"]),
        own={name: old[name] for name in _TRAVELLERS_FACTS if old.get(name)},
    )


def _roll(old: Json) -> Roll:
    used = old.get("terms", {})
    named = {"asset": used.get("asset", ""), "attribute": used.get("attribute", "")}
    return Roll(
        at=old.get("rolled_at", 0),
        round=old.get("round", 0),
        seed=old.get("seed", 0),
        diceless=old.get("diceless", False),
        result=msgspec.convert(old.get("result", {}) | named, Result),
        uncertainty=msgspec.convert(old["uncertainty"], Uncertainty) if "uncertainty" in old else None,
        shifts=msgspec.convert(old.get("shifts", ()), tuple[Shift, ...]),
        team=tuple(old.get("team", ())),
        counts=old.get("counts", True),
        mishap_called=old.get("mishap_called", False),
        amended=old.get("amended", False),
    )
