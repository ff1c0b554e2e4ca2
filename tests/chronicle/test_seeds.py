"""A seed's life, as the table's mail shows it."""

import re

import pytest

from pbem.cli import main
from pbem.dice.derivation import Dice, declaration_hash, seed_hash
from pbem.game.seeds import public_seed
from tests.chronicle.played import export
from tests.support.table import ANN, BOB, REF


def hexes(mail):
    return re.findall(r"\b[0-9a-f]{64}\b", mail.text)


def thrown(seed, message_id, place="1"):
    return Dice(bytes.fromhex(seed), declaration_hash(message_id), place).throw("handful1", 8, 100)


@pytest.mark.parametrize(
    ("opening", "word"),
    [
        ("[scene Dock]", "[end scene]"),
        ("[scene Dock]", "[scene Hold]"),
        ("", "[reveal]"),
        ("", "[end scene]"),
    ],
)
def test_the_hash_comes_first_and_the_seed_when_it_is_retired(campaign, opening, word):
    game = campaign()
    (promised,) = {hash for person in (REF, ANN, BOB) for hash in hexes(game.welcomes.to(person))}
    if opening:
        game.referee(opening)
    game.post(ANN, "[roll 8d100 first]", Message_ID="<first@x>")
    before = list(game.sent)
    closing = game.referee(word).table
    seed, _, following = hexes(closing)[:3]
    assert set(closing.recipients) == {REF, ANN, BOB}
    assert seed_hash(bytes.fromhex(seed)) == promised != following
    assert not any(seed in mail.text for mail in before)
    game.restart()  # the commit that queued that mail has also retired the seed
    game.post(ANN, "[roll 8d100 second]", Message_ID="<second@x>")
    later = hexes(game.referee("[reveal]").table)[0]
    assert seed_hash(bytes.fromhex(later)) == following
    assert [roll["dice"] for roll in game.log()] == [thrown(seed, "<first@x>"), thrown(later, "<second@x>")]


def test_the_roll_that_wins_a_scene_is_under_the_seed_that_it_publishes(campaign):
    game = campaign("crs")
    game.referee("[scene Door] [meter Lock, size 1, TN 2, wins, standing action +2]")
    closing = game.post(ANN, "[task Lock]", Message_ID="<win@x>").table
    dice = Dice(bytes.fromhex(hexes(closing)[0]), declaration_hash("<win@x>"), "1")
    assert game.log()[0]["dice"] == dice.throw("task", 2, 10)


def test_neither_a_player_nor_a_refused_post_publishes_a_seed(campaign, tmp_path):
    game = campaign()
    game.post(ANN, "[roll 2d6]")
    game.post(ANN, "[reveal]")
    game.referee("[reveal] [undo 99]")
    game.post(REF, "[reveal]")  # unproven
    seed = public_seed(game.game.seeds, 1).hex()
    assert game.game.seeds.serial == 1
    assert seed not in "".join(mail.text for mail in game.sent) + str(export(game, tmp_path / "site"))


def test_hidden_rolls_owe_nothing_to_any_public_seed(campaign):
    def play(root, hidden):
        def prepare(state):
            state.game.seeds.root, state.game.seeds.hidden = root, hidden

        game = campaign(prepare=prepare)
        game.referee("[sheet Voss, NPC, Int 7, Admin-1]")
        game.referee("[roll 8d100, secret]")
        game.post(ANN, "[roll 8d100] [private][roll 8d100][/private]")
        game.post(ANN, "[task Average, Pilot-1, Int 7, uncertain, 1 min]")
        game.post(BOB, "[task Admin-1, Int 7, vs Voss Admin Int]")
        dark = [roll for roll in game.log() if roll["id"].startswith("H")]
        assert len(dark) == 4
        return dark, hexes(game.referee("[reveal]").table)

    dark, published = play(b"a", b"x")
    assert play(b"b", b"x")[0] == dark
    other_dark, other_published = play(b"a", b"y")
    assert other_dark != dark
    assert other_published == published


def test_every_game_draws_its_own_seeds(campaign):
    games = [campaign().game.seeds for _ in range(2)]
    assert len({secret for seeds in games for secret in (seeds.root, seeds.hidden) if len(secret) == 32}) == 4


def test_a_restored_game_never_rolls_under_a_seed_published_since_the_backup(campaign, tmp_path):
    game, backup = campaign(), str(tmp_path / "backup.zip")
    game.post(ANN, "[roll 2d6 kept]")
    assert main(["backup", backup, "--config", str(game.config)]) == 0
    known = set()
    for n in range(2):
        game.post(ANN, f"[roll 2d6 lost {n}]")
        known |= set(hexes(game.referee("[reveal]").table))
    game.close()
    assert main(["restore", backup, "--config", str(game.config)]) == 0
    game._open()
    promised = hexes(game.wait(60).table)[-1]
    assert promised not in known
    game.post(BOB, "[roll 2d6 anew]")
    assert seed_hash(bytes.fromhex(hexes(game.referee("[reveal]").table)[0])) == promised
    ledger, _ = export(game, tmp_path / "site")
    assert [roll["label"] for roll in ledger["rolls"]] == ["kept", "anew"]
    assert main(["verify", str(tmp_path / "site" / "rolls.json")]) == 0
