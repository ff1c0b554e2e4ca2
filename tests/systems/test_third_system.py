"""A rule system that pbem has never heard of plays by mail once it is registered."""

import json

import pytest

from pbem.cli import main
from pbem.daemon.sample_game import sample_views
from pbem.game.views.players import Working
from pbem.render.templates import templates
from pbem.systems import REGISTERED, all_systems
from tests.chronicle.played import attached, export
from tests.support.table import ANN, BOB, REF


@pytest.fixture
def game(campaign, monkeypatch):
    monkeypatch.setitem(REGISTERED, "knack", "tests.systems.toy")
    templates.cache_clear()
    game = campaign("knack")
    game.referee(f"[sheet Kit, player {ANN}, Climb-2, Swim-1] [sheet Lu, player {BOB}, Swim-3]")
    yield game
    templates.cache_clear()


def test_its_welcomes_and_sheets_are_its_own(game):
    assert "[task Tricky, Climb, lucky]\nAny other dice" in game.welcomes.to(ANN).text
    assert "[odds Tricky, Climb]" in game.post(ANN, "[help dice]").to(ANN).text
    assert f"[sheet Kit, player {ANN}, Climb-2]" in game.welcomes.to(REF).text
    assert "Kit: Climb-2, Swim-1" in game.post(ANN, "[status]").to(ANN).text


def test_a_set_task_rolls_its_dice_with_its_own_term(game):
    assert "Tricky, knack Climb" in game.referee("[set Cliff, Tricky, Climb] [post]Up.[/post]").table.text
    result = game.dice(feat=(3, 11)).post(ANN, "[task Cliff, lucky]").table.text
    assert "#1 Kit, Cliff: SUCCESS\nd12 (11) + Climb 2 = 13, needing 9 *\nLuck set aside (3)" in result


def test_a_ruling_suggests_what_its_house_rule_says(game):
    assert "House rule: a feat usually needs 10." in game.referee("[house usual target 10]").to(REF).text
    request = game.post(ANN, "[task Swim, to cross]").to(REF)
    assert "Nobody has said how hard the feat is." in request.text
    assert "Suggested: 10+, knack Swim\n33.3% to succeed on a d12" in request.text
    result = game.dice(feat=(10,)).reply(REF, request, "harder").table.text
    assert "#1 Kit, to cross: FAILURE\nd12 (10) + Swim 1 = 11, needing 12" in result


@pytest.mark.parametrize(
    ("tag", "cause"),
    [
        ("[task Dire, Climb, Swim]", 'A feat takes one knack, so leave out "Swim".'),
        ("[task Dire, Juggle]", 'There is no knack called "Juggle".'),
        ("[retry]", '"retry" belongs to Traveller'),
    ],
)
def test_its_mistakes_are_corrected_in_its_own_words(game, tag, cause):
    assert cause in game.post(ANN, tag).to(ANN).text
    assert game.log() == []


def test_its_odds(game):
    odds = game.post(ANN, "[odds Tricky, Climb]").to(ANN).text
    assert ("Plain (9 or more): 50%" in odds, "Lucky (9 or more): 75%" in odds) == (True, True)


def test_it_moves_meters_in_rounds_and_can_be_amended_and_undone(game):
    game.referee("[scene River] [meter Across, size 5, Tricky, wins]")
    assert "Across: 1 point, now at 1" in game.dice(feat=(8,)).post(ANN, "[task Across, Swim]").table.text
    assert "already rolled in round 1" in game.post(ANN, "[task Across, Climb]").to(ANN).text
    assert "Round 1 closes" in game.dice(feat=(2, 7)).post(BOB, "[task Across, Swim]").table.text
    amended = game.referee("[rule 2, lucky]").table.text
    assert ("SUCCESS (amended" in amended, "Across: 2 of 5" in amended) == (True, True)
    assert "Across: 1 of 5" in game.referee("[undo 1]").table.text


def test_its_history_and_export_verify_and_a_forged_die_does_not(game, tmp_path, capsys):
    game.post(ANN, "I climb. [task Tricky, Climb, lucky] [roll 2d6]")
    game.post(BOB, "[task Breezy, Swim]")
    game.referee("[rule 3, Dire] [reveal]")
    mailed = attached(game.post(ANN, "[history]").to(ANN))
    rolls, page = export(game, tmp_path / "site", "--for", ANN)
    assert (json.loads(mailed["rolls.json"]), mailed["chronicle.html"].decode()) == (rolls, page)
    assert ("Luck set aside" in page, "would be expected" in page) == (True, True)
    file = tmp_path / "site" / "rolls.json"
    assert main(["verify", str(file)]) == 0
    assert "3 rolls redone" in capsys.readouterr().out
    rolls["rolls"][2]["dice"][0] = rolls["rolls"][2]["dice"][0] % 12 + 1
    file.write_text(json.dumps(rolls))
    assert main(["verify", str(file)]) == 1
    assert "WRONG #3 Lu: dice should be" in capsys.readouterr().out


def test_check_plays_its_sample_game(game):
    views = sample_views(game.settings, game.settings.games["derelict"])
    assert "feat" in {view.kind for view in views if isinstance(view, Working)}


def test_no_two_systems_share_a_kind_of_roll_or_a_house_rule(game):
    kinds = [kind for system in all_systems() for kind in system.checker.kinds]
    rules = [rule.name for system in all_systems() for rule in system.words.house_rules]
    assert (len(set(kinds)), len(set(rules))) == (len(kinds), len(rules))
