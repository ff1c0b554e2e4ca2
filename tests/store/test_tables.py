"""The live state as TinyDB tables, and the types that are stored."""

import random
from collections import Counter

import msgspec
import pytest
from tinydb import Query, TinyDB
from tinydb.table import Table

from pbem.store.model.game import GameState
from pbem.store.model.journal import JournalEntry
from pbem.store.model.mailbox import MailboxState
from tests.store.sample import Row, data_dir, game
from tests.support.table import ANN, BOB


def test_stock_tinydb_can_query_a_game(campaign):
    played = campaign()
    played.referee(f"[sheet Ana, player {ANN}, Pilot-2] [sheet Voss, NPC] [scene Hold] [set Dock, Easy]")
    played.post(ANN, "[task Pilot, to land]")
    played.post(BOB, "[ask Is it far?]")
    with TinyDB(played.folder / "data/games/derelict/state.json", access_mode="r", encoding="utf-8") as db:
        ann = db.table("people").get(Query().addresses.any([ANN]))
        ana = db.table("characters").get(Query().sheet.skills.Pilot >= 2)
        assert (ana["name"], ana["player"]) == ("Ana", ann["id"])
        assert [each["name"] for each in db.table("people")] == ["Rhea", "Ann", "Bob"]
        assert [(each["id"], each["kind"]) for each in db.table("rulings")] == [
            ("1", "action"),
            ("H1", "ask"),
        ]
        assert db.table("rulings").count(Query().action.declaration.author == ann["id"]) == 1
        assert db.table("scenes").contains(Query().name == "Hold")
        assert db.table("tasks").contains(Query().name == "Dock")
        assert db.table("game").get(Query().rules == "traveller")


def test_pbem_reads_what_stock_tinydb_wrote(campaign):
    played = campaign()
    played.referee("[sheet Voss, NPC]")
    with TinyDB(played.folder / "data/games/derelict/state.json") as db:
        db.table("characters").update({"name": "Vöss"}, Query().name == "Voss")
    played.restart()
    assert "Vöss" in played.referee("[status]")[0].text


@pytest.mark.parametrize("seed", range(4))
def test_rows_keep_their_order_through_any_change(tmp_path, seed):
    chance, expected = random.Random(seed), {}
    for _ in range(5):
        with data_dir(tmp_path) as opened:
            store = game(opened)
            assert list(store.state.rows.items()) == list(expected.items())
            for _ in range(6):
                rows = [row for row in store.state.rows.values() if chance.random() < 0.8]
                for _ in range(chance.randrange(4)):
                    rows.insert(
                        chance.randint(0, len(rows)), Row(chance.randrange(12), chance.choice(("", "a")))
                    )
                expected = store.state.rows = {row.id: row for row in rows}
                store.commit()
                with TinyDB(tmp_path / "games/derelict/state.json", access_mode="r") as db:
                    by_doc_id = sorted(db.table("rows"), key=lambda each: each.doc_id)
                assert [Row(**each) for each in by_doc_id] == list(expected.values())


def test_rows_that_did_not_change_are_neither_encoded_nor_written_to_their_table(tmp_path, monkeypatch):
    with data_dir(tmp_path) as opened:
        store, inserted = game(opened), Counter()
        store.state.rows = {number: Row(number) for number in range(50)}
        store.commit()
        for row in store.state.rows.values():
            msgspec.structs.force_setattr(row, "text", object())  # which no encoder takes

        def insert_multiple(table, documents, real=Table.insert_multiple):
            inserted[table.name] += len(documents)
            return real(table, documents)

        monkeypatch.setattr(Table, "insert_multiple", insert_multiple)
        with store.transaction():
            del store.state.rows[7]
            store.state.rows[50] = Row(50)
        store.commit()
        assert inserted == {"rows": 1}


def classes_in(node, found):
    """Of msgspec's description of a type, which nests structs and tuples."""
    if isinstance(node, tuple):
        for each in node:
            classes_in(each, found)
    elif isinstance(node, msgspec.Struct) and getattr(node, "cls", None) not in found:
        found.update(filter(None, [getattr(node, "cls", None)]))
        classes_in(msgspec.structs.astuple(node), found)
    return found


def test_every_stored_type_is_defined_in_the_store():
    found = classes_in(msgspec.inspect.multi_type_info([GameState, MailboxState, JournalEntry]), set())
    assert {"Handful", "Role", "Cursor", "Paragraphs", "Cause", "Block"} <= {each.__name__ for each in found}
    assert [each for each in found if not each.__module__.startswith("pbem.store.model.")] == []
