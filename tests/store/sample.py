"""A small state and a few kinds of entry to keep in a data directory."""

from msgspec import Struct

from pbem.store.data_dir import DataDir
from pbem.store.layout import Layout, Rows
from pbem.store.model.entries import Entry, Queued


class Row(Struct, frozen=True):
    id: int
    text: str = ""


class Tally(Struct):
    posts: int = 0
    rows: dict[int, Row] = {}

    def copy(self):
        return Tally(self.posts, dict(self.rows))


class Post(Entry):
    id: str
    text: str = ""

    def keys(self):
        return [self.id]


class Note(Entry):
    text: str


class Letter(Queued, kw_only=True):
    body: bytes = b""


TALLY = Layout("tally", Tally, Post | Note | Letter, {"rows": Rows("id", frozen=True)})


def data_dir(path, write=True, **options):
    return DataDir(path, write=write, **options)


def game(opened, name="games/derelict"):
    return opened.store(name, TALLY, Tally, migrate=None)


def stage(store):
    store.state.posts += 1
    number = str(store.state.posts)
    store.state.rows[store.state.posts] = Row(store.state.posts)
    store.state.rows.pop(store.state.posts - 3, None)
    store.add(Post(number, "x" * 200), Letter(queue="out", id=number))


def play(path, posts, name="games/derelict"):
    with data_dir(path) as opened:
        for _ in range(posts):
            stage(game(opened, name))
            game(opened, name).commit()


def whole(store):
    """The number of posts, once state, rows, history, keys and queue are seen to agree on it."""
    ids = [str(number + 1) for number in range(store.state.posts)]
    assert [post.id for post in store.history(Post)] == ids
    assert [letter.id for letter in store.queued("out", Letter)] == ids
    assert list(map(str, store.state.rows)) == ids[-3:]
    assert store.count("out") == len(ids)
    assert all(store.find(id, Post).id == id for id in ids)
    assert store.find(str(len(ids) + 1), Post) is None
    return len(ids)


def posts(path, write=False, name="games/derelict"):
    with data_dir(path, write) as opened:
        return whole(game(opened, name))


def contents(path):
    return {file: file.is_file() and file.read_bytes() for file in path.rglob("*")}
