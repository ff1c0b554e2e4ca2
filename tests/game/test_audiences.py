"""The one value that decides who is told, and the guard on the referee's views."""

import subprocess
import sys

import pytest

from pbem.game.update import Leak
from pbem.game.views.referee import MishapOffer
from pbem.store.model.conversations import REFEREES, TABLE, alone, in_private
from tests.support.table import ANN, BOB, REF

OFFER = MishapOffer("H1", "Ana", "", "fumble", 3)


def test_who_is_in_each_kind_of_audience(campaign):
    game = campaign().game
    ann = game.person_at(ANN)
    found = [
        [each.address for each in game.people_in(audience)]
        for audience in (TABLE, REFEREES, in_private(ann), alone(ann.id))
    ]
    assert found == [[REF, ANN, BOB], [REF], [REF, ANN], [ANN]]


def test_a_report_cannot_be_addressed_to_a_player_or_the_table(campaign):
    table = campaign()
    update = table.mailbox.games[0].update(table.now)
    with pytest.raises(Leak):
        update.tell_person(table.game.person_at(ANN).id, OFFER)
    with pytest.raises(Leak):
        update.tell_scene(table.scene, OFFER)
    assert update.notices == []


def test_the_guard_holds_when_python_drops_assertions():
    script = (
        "from pbem.game.update import *; from pbem.game.views.referee import MishapOffer;"
        "from pbem.store.model.conversations import TABLE;"
        "Update.tell(None, Notice(TABLE, MishapOffer('H1', '', '', '', 3)))"
    )
    assert (
        "Leak: MishapOffer"
        in subprocess.run([sys.executable, "-O", "-c", script], capture_output=True, text=True).stderr
    )


def test_a_person_is_known_by_any_of_their_addresses(campaign):
    table = campaign()
    table.game.person_at(ANN).addresses.append("ann@work.example")
    assert table.post("ann@work.example", "[status]").to(ANN).text.count("Ann: no sheet") == 1
