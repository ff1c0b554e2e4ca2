"""Sealed rounds, second thoughts and consequences in any order: nothing breaks or is left waiting."""

import random

import pytest

from tests.support.reactor import Stage
from tests.support.table import ANN, BOB, CAT, DAY

METERS = "[meter Lock, size 30, TN 11, wins] [meter Alarm, size 99, negative, TN 30, +1 on failure]"
PLAYERS = (
    *["[task Lock]", "[task Lock, with Fin]", "[task Lock, with Gus and Hal]", "[pass]"] * 2,
    *("[task Lock, next round]", "[task Lock, with Gus, next round]", "[roll 1d6] [task Lock]", "[cancel]"),
    *("[asset Drone]", "[private][task Lock][/private]", "[task Lock] [ask Why?]", "[away]", "[status]"),
)
REFEREE = (
    *("[scene Vault, sealed]", "[scene Vault, open]", "[next round]", "[next round]", "[status]"),
    *("[meter Lock, standing action +1]", "[house team picks]", "[house fixed order]"),
)
RULINGS = ("ok", "ok", "ok", "no roll", "secret", "no team", "ok. If failure: Ouch.")


@pytest.mark.parametrize("seed", range(6))
def test_the_alarm_counts_the_failures_that_stand(campaign, seed):
    chance = random.Random(seed)
    scene = ("[scene Vault]", "[scene Vault, sealed]", "[scene Vault, for Fin, Gus and Hal, sealed]")[
        seed % 3
    ]
    stage = Stage(campaign, scene + METERS, players=3)
    thread = next(mail for mail in stage.opening if len(mail.recipients) > 1)
    for _ in range(30):
        stage.act(chance.choice((ANN, BOB, CAT)), chance.choice(PLAYERS), reply_to=thread)
        for id in [id for id in stage.game.rulings if chance.random() < 0.7]:
            stage.referee(f"{id} {chance.choice(RULINGS)}")
        if chance.random() < 0.25:
            stage.referee(chance.choice((*REFEREE, *(f"[undo {each['id']}]" for each in stage.log()[-2:]))))
        if chance.random() < 0.05:
            stage.wait(3 * DAY)
    (vault,) = (each for each in stage.game.scenes.values() if each.name == "Vault")
    rolls = [stage.action(id) for id in {each["id"] for each in stage.log() if each["kind"] != "roll"}]
    counted = [each for each in rolls if each.status == "rolled" and each.roll.counts and not each.narrated]
    assert counted and vault.meters["Alarm"].gauge.value == sum(not each.result.succeeded for each in counted)
    stage.referee("[end scene Vault]")
    assert not stage.game.waiting and not any(each.sealed_posts for each in stage.game.scenes.values())
