"""Scenes beside the table's."""

import json

import pytest

from pbem.cli import main
from pbem.game.seeds import present_hash
from tests.chronicle.played import attached, export
from tests.support.party import got, party, readers, shared
from tests.support.table import ANN, BOB, CAT, DAY, REF

OPEN = """[scene Warehouse, for Ana and Bo, deadline 2 days] [meter Crates, size 9, Easy, wins]
[post Warehouse]Dust hangs in the torchlight.[/post]"""


@pytest.fixture
def game(campaign):
    game = party(campaign)
    game.opened = game.referee(OPEN)
    game.side = shared(game.opened)
    return game


def history(game, address):
    return attached(game.post(address, "[history]").to(address))


def act(game, player, words):
    return game.dice(3, 3).reply(player, game.side, words)


def test_it_has_its_own_thread_audience_meters_and_rounds(game):
    assert readers(game.opened, "Dust hangs") == readers(game.opened, "Crates: 0 of 9") == {REF, ANN, BOB}
    assert game.side.subject == "PRIVATE [derelict] Warehouse" and not game.opened.seen_by(CAT)
    game.referee("[meter Hull, size 6, Easy]")
    first, second = act(game, ANN, "I pry. [task Crates, Pilot]"), act(game, BOB, "[pass]")
    assert readers(first, "2D (3, 3)") == readers(second, "Round 1 closes") == {REF, ANN, BOB}
    assert shared(second).message["references"].split()[0] == game.side.message["references"].split()[0]
    assert (game.scene.round, game.scene.turns, list(game.scene.meters)) == (1, {}, ["Hull"])
    assert "#1 Cy" in game.post(CAT, "[task Hull, Pilot]").table.text


def test_it_has_its_own_deadline_and_a_reply_to_its_reminder_stays_in_it(game):
    reminders = game.wait(1.5 * DAY)
    assert not reminders.seen_by(CAT)
    assert readers(game.dice(3, 3).reply(ANN, reminders.to(ANN), "[task Crates, Pilot]"), "2D (") == {
        REF,
        ANN,
        BOB,
    }
    assert readers(game.wait(DAY), "Bo did not act") == {REF, ANN, BOB}


def test_a_fresh_mail_that_names_its_meter_goes_to_it_and_a_reply_at_the_table_is_asked_about(game):
    assert readers(game.dice(3, 3).post(ANN, "I pry. [task Crates, Pilot]"), "I pry") - {ANN} == {REF, BOB}
    asked = game.reply(BOB, game.thread, "I lift. [task Crates, Pilot]").to(BOB)
    assert readers(game.dice(3, 3).reply(BOB, asked, "private"), "Crates: 2") == {REF, ANN, BOB}


def test_a_ruling_and_an_amendment_stay_in_it(game):
    request = game.reply(ANN, game.side, "I climb. [task Pilot, Dex, to climb]").to(REF)
    assert readers(game.dice(4, 4).reply(REF, request, "Difficult"), "2D (4, 4)") == {REF, ANN, BOB}
    assert readers(game.referee("[rule H1, Easy]"), "amended") == {REF, ANN, BOB}
    assert readers(game.referee("[undo H1]"), "undone") == {REF, ANN, BOB}


def test_people_are_added_and_removed(game):
    act(game, ANN, "I find a ledger. [roll 2d6]")
    mails = game.referee("[post Warehouse]A shot rings out.[/post] [scene Warehouse, add Cy, remove Bo]")
    assert readers(mails, "A shot") == {REF, ANN, CAT} and "no longer in Warehouse" in got(mails, BOB)
    assert readers(game.reply(ANN, game.side, "I duck."), "I duck") - {ANN} == {REF, CAT}
    assert readers(game.reply(BOB, game.side, "Wait for me!"), "Wait for me") == {REF}
    cys, bos = (history(game, each)["chronicle.html"] for each in (CAT, BOB))
    assert b"I duck" in cys and b"ledger" not in cys and b"ledger" in bos and b"I duck" not in bos


def test_status_history_and_odds_show_each_person_what_they_may_see(game):
    act(game, ANN, "I find a ledger. [roll 2d6]")
    asked = "[status] [history] [odds Crates, Pilot]"
    assert "Crates: 0 of 9" in got(game.post(BOB, asked), BOB) and "Warehouse" in got(
        game.referee("[status]"), REF
    )
    assert "Warehouse" not in got(game.post(CAT, "[status]"), CAT)
    assert (
        b"ledger" in history(game, BOB)["chronicle.html"]
        and b"ledger" not in history(game, CAT)["chronicle.html"]
    )
    assert "no scene called" in game.post(CAT, "[post Warehouse]Hello?[/post]").to(CAT).text


def test_its_members_can_check_its_dice_and_sharing_opens_it_to_all(game, tmp_path, capsys):
    act(game, ANN, "I find a ledger.")
    game._queue.clear()
    game.reply(ANN, game.side, "[roll 2d6 luck] [task Crates, Pilot]")
    game.post(CAT, "[roll 1d6]")
    assert readers(game.referee("[end scene Warehouse]"), "The seed of") == {REF, ANN, BOB}
    (tmp_path / "rolls.json").write_bytes(history(game, BOB)["rolls.json"])
    assert main(["verify", str(tmp_path / "rolls.json")]) == 0 and "2 rolls redone" in capsys.readouterr().out
    assert len(json.loads(history(game, CAT)["rolls.json"])["rolls"]) == 1
    assert "ledger" not in export(game, tmp_path / "before")[1]
    assert readers(game.reply(ANN, game.side, "That was close."), "was close") - {ANN} == {REF, BOB}
    assert len(game.log(public=True)) == 1
    assert "Warehouse is open to all" in got(game.referee("[share Warehouse]"), CAT)
    assert len(game.log(public=True)) == 3
    page = history(game, CAT)["chronicle.html"]
    assert b"ledger" in page and b"was close" not in page and "ledger" in export(game, tmp_path / "after")[1]
    assert main(["verify", str(tmp_path / "after/rolls.json")]) == 0


def test_a_win_ends_it_alone_and_an_undo_reopens_it(game):
    game.referee("[meter Crates, +8]")
    assert readers(act(game, ANN, "[task Crates, Pilot]"), "Warehouse: WON") == {REF, ANN, BOB}
    assert not game.game.side_scenes
    assert readers(game.referee("[undo H1]"), "goes on") == {REF, ANN, BOB} and game.game.side_scenes


def test_its_last_mail_gives_the_seed_and_no_next_hash_unless_it_reopens(game):
    game.referee("[meter Crates, +8]")
    text = got(act(game, ANN, "[task Crates, Pilot]"), BOB)
    assert "The seed of the last roll in this scene was" in text
    assert "next seed" not in text and "public" not in text
    reopened = got(game.referee("[undo H1]"), BOB)
    assert f"next seed's hash is {present_hash(game.game.side_scenes[0].seeds)}" in reopened


def test_the_tables_round_waits_for_its_members_until_they_are_set_apart(campaign):
    game = party(campaign)
    game.referee("[meter Hull, size 6, Easy]")
    assert "[scene Vault, apart]" in game.referee("[scene Vault for Ana and Bo]").to(REF).text
    game.post(CAT, "[pass]")
    assert game.scene.round == 1
    game.referee("[scene Vault, apart]")
    assert game.scene.round == 2


@pytest.mark.parametrize(
    "tags",
    [
        "[post Warehous]Hush.[/post]",
        "[scene Warehouse, add C]",
        "[end scene Werehouse]",
        "[scene Attic, add Cy]",
        "[share Attic]",
        "[scene Warehouse, remove Ana and Bo]",
    ],
)
def test_a_name_that_is_not_whole_does_nothing(game, tags):
    mails = game.referee(tags)
    assert mails == [mails.to(REF)] and "refused" in mails.what


def test_on_a_list_it_runs_by_direct_mail(campaign):
    gateway = 'gateway = { kind = "list", address = "g@lists.example.org", list_id = "g.lists.example.org" }'
    game = party(campaign, extra=gateway)
    opened = game.referee(OPEN)
    assert readers(opened, "Dust hangs") == {REF, ANN, BOB}
    assert readers(game.reply(ANN, shared(opened), "[roll 2d6]"), "2d6 (") == {REF, ANN, BOB}
