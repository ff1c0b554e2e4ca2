import json
import os
import random

import pytest

from pbem.errors import Fault
from pbem.store.model.entries import Done, Entry, Queued
from tests.store.sample import Letter, Note, Post, Row, contents, data_dir, game, play, posts, stage, whole


def test_a_commit_lasts_and_the_rest_does_not(tmp_path):
    with data_dir(tmp_path) as opened:
        store = game(opened)
        assert store.new
        stage(store)
        store.commit()
        assert not store.new
        stage(store)
        assert store.find("2", Post) == Post("2", "x" * 200)
    assert posts(tmp_path) == posts(tmp_path, write=True) == 1


def test_files_are_readable_json_and_private(tmp_path):
    play(tmp_path / "data", 2)
    folder = tmp_path / "data/games/derelict"
    tables = json.loads((folder / "state.json").read_text())
    (document,) = tables["commit"].values()
    assert (document["format"], tables["tally"]) == (2, {"1": {"posts": 2}})
    assert document["journal_length"] == (folder / "journal.jsonl").stat().st_size
    assert [path for path in tmp_path.rglob("*") if path.stat().st_mode & 0o077] == []


def test_a_commit_of_nothing_writes_nothing(tmp_path, monkeypatch):
    play(tmp_path, 1)
    with data_dir(tmp_path) as opened:
        store = game(opened)
        monkeypatch.setattr(os, "fsync", lambda _: pytest.fail("wrote"))
        store.commit()
        assert whole(store) == 1


def test_keys_with_one_hash_stay_apart(tmp_path, monkeypatch):
    for module in ("index", "journal_index"):
        monkeypatch.setattr(f"pbem.store.{module}.key_hash", lambda key: 7)
    play(tmp_path, 5)
    assert posts(tmp_path) == 5


def test_what_could_not_be_read_back_is_refused(tmp_path):
    with data_dir(tmp_path) as opened:
        with pytest.raises(TypeError):
            game(opened).add(Entry())
        with pytest.raises(ValueError):
            game(opened).add(Letter(queue="out", id="1", due=float("inf")))


@pytest.mark.parametrize("seed", range(6))
def test_stores_agree_with_a_plain_model(tmp_path, seed, monkeypatch):
    monkeypatch.setattr("pbem.store.journal_index._FEW", 4)
    chance = random.Random(seed)

    def entry():
        id, queue = str(chance.randrange(15)), chance.choice("ab")
        letter = Letter(queue=queue, id=id, due=chance.randrange(10), body=chance.randbytes(3))
        return chance.choice([Post(id, str(chance.random())), Note("é\n"), letter, letter, Done(queue, id)])

    def compare(store, committed, staged):
        assert list(store.history(Note, Queued)) == [e for e in committed if isinstance(e, Note | Letter)]
        latest = {e.id: e for e in committed + staged if isinstance(e, Post)}
        assert all(store.find(str(id), Post) == latest.get(str(id)) for id in range(15))
        waiting = {}
        for e in committed + staged:
            if isinstance(e, Letter) and not any(e is other for other in staged):
                waiting[e.queue, e.id] = e
            elif isinstance(e, Letter | Done):
                waiting.pop((e.queue, e.id), None)
        letters = [letter for letter in waiting.values() if letter.queue == "a"]
        assert store.queued("a", Letter) == letters
        assert store.queued("a", Letter, due_by=5, limit=3) == [e for e in letters if e.due <= 5][:3]
        assert store.count("a") == len(letters)
        assert store.next_due("a") == min((e.due for e in letters), default=None)

    histories = {"games/one": [], "games/two": []}
    for _ in range(4):
        with data_dir(tmp_path) as opened, data_dir(tmp_path, write=False) as early:
            for _ in range(8):
                name = chance.choice(list(histories))
                staged = [entry() for _ in range(chance.randrange(12))]
                game(opened, name).add(*staged)
                compare(game(opened, name), histories[name], staged)
                game(opened, name).commit()
                histories[name] += staged
            for name, committed in histories.items():
                compare(game(early, name), committed, [])


def test_a_second_writer_is_refused_until_the_first_closes(tmp_path):
    with data_dir(tmp_path), pytest.raises(Fault, match="Another pbem is already running"):
        data_dir(tmp_path)
    assert posts(tmp_path, write=True) == 0


def test_a_reader_keeps_to_one_commit(tmp_path):
    play(tmp_path, 2)
    with data_dir(tmp_path) as writer, data_dir(tmp_path, write=False) as reader:
        seen = game(reader)
        stage(game(writer))
        game(writer).commit()
        assert (whole(seen), posts(tmp_path)) == (2, 3)


@pytest.mark.parametrize("played", [0, 3])
def test_a_reader_changes_nothing(tmp_path, played):
    if played:
        play(tmp_path / "data", played)
    before = contents(tmp_path)
    with data_dir(tmp_path / "data", write=False, progress=lambda *_: pytest.fail("reindexed")) as reader:
        store = game(reader)
        assert whole(store) == played
        store.add(Post("tried"))
        assert store.find("tried", Post) == Post("tried")
        with pytest.raises(RuntimeError):
            store.commit()
    assert contents(tmp_path) == before


def test_many_stores_need_few_descriptors(tmp_path):
    before = len(os.listdir("/dev/fd"))
    with data_dir(tmp_path) as opened:
        for number in range(40):
            stage(store := game(opened, f"games/{number}"))
            store.commit()
        assert len(os.listdir("/dev/fd")) - before < 10


def test_a_transaction_sees_its_own_entries_and_stages_them(tmp_path):
    with data_dir(tmp_path) as opened:
        store = game(opened)
        store.add(Note("before"))
        with store.transaction():
            stage(store)
            assert store.find("1", Post) == next(store.newest_first(Post, Note))
            assert store.find("1", Note) is None
        store.add(Note("after"))
        assert [type(entry) for entry in store.written] == [Post, Letter]
        assert store.changed
        store.commit()
        assert (whole(store), store.changed) == (1, False)


def interrupt(store):
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("spoil", "error"),
    [
        (interrupt, KeyboardInterrupt),
        (lambda store: store.add(Note("\ud800")), UnicodeEncodeError),
        (lambda store: store.state.rows.update({1: Row(1, "\ud800")}), UnicodeEncodeError),
        (lambda store: setattr(store.state, "posts", 1 << 70), OverflowError),
        (lambda store: store.commit(), RuntimeError),
        (lambda store: store.transaction().__enter__(), RuntimeError),
    ],
)
def test_a_transaction_that_fails_leaves_nothing(tmp_path, spoil, error):
    play(tmp_path, 1)
    with data_dir(tmp_path) as opened:
        stage(store := game(opened))
        with pytest.raises(error), store.transaction():
            stage(store)
            store.add(Done("out", "1"))
            spoil(store)
        assert (store.written, store.find("3", Post), store.count("out")) == ([], None, 1)
        store.commit()
    assert posts(tmp_path) == 2


def test_a_state_that_could_not_be_written_leaves_no_trace_in_the_next_commit(tmp_path):
    play(tmp_path, 4)
    with data_dir(tmp_path) as opened:
        stage(store := game(opened))
        store.state.posts = object()
        with pytest.raises(TypeError):
            store.commit()
        store.state.posts = 5
        store.commit()
    assert posts(tmp_path) == 5
