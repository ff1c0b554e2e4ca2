"""A mail costs the games that it is not for nothing."""

import pytest

from pbem.store.model.mail import Handled
from tests.support.routes import plus, second_game
from tests.support.table import ANN, REF

EVE = "eve@elsewhere.test"
DAY = 86400


@pytest.fixture
def game(campaign):
    return campaign(extra=second_game())


def stored(game):
    return [(hosted.store.folder / "state.json").read_bytes() for hosted in game.mailbox.games]


def test_spam_touches_no_game_and_each_digest_names_its_sender_once(game):
    before = stored(game)
    assert not game.post(EVE, "Buy now.") and stored(game) == before
    game.restart()
    assert [EVE in mail.text for mail in game.wait(DAY).seen_by(REF)] == [True, True]
    assert not game.wait(DAY)
    game.post(EVE, "Buy again.")
    assert len(game.wait(DAY).seen_by(REF)) == 2


def test_a_game_that_plays_on_keeps_the_stranger_for_its_digest(game):
    game.post(EVE, "Buy now.")
    game.post(ANN, "[roll 1d6]", to=plus("crypt"))
    assert [list(hosted.game.strangers) for hosted in game.mailbox.games] == [[], [EVE]]


def test_only_the_store_with_a_key_is_asked_for_it_whether_staged_or_committed(game):
    first, second = (hosted.store for hosted in game.mailbox.games)
    second.add(Handled("x"))
    for _ in ("staged", "committed"):
        holders = first.holders_of(["handled x"])
        assert (first.may_hold(holders), second.may_hold(holders)) == (False, True)
        second.commit()


def test_finding_the_holders_of_a_key_takes_no_longer_after_a_long_history(game):
    store = game.mailbox.games[0].store

    def steps():
        database, taken = store.holders_of([]).index.db, []
        database.set_progress_handler(lambda: taken.append(1), 1)
        store.holders_of(["handled nothing"])
        database.set_progress_handler(None, 1)
        return len(taken)

    before = steps()
    store.add(*(Handled(str(n)) for n in range(1000)))
    store.commit()
    assert steps() <= 2 * before
