"""What the chronicle leaves out once it is past, and what it must not give away."""

import json
import re

from pbem.cli import main
from tests.support.party import party
from tests.support.reactor import Stage, heard
from tests.support.table import ANN, BOB, CAT
from tests.support.writers import files_of


def history(game, reader):
    files = files_of(game.signed(reader, "[history]", subject="PM").to(reader))
    return files["chronicle.html"].decode(), json.loads(files["rolls.json"])


def test_nothing_waits_in_it(campaign):
    game = party(campaign)
    thread = game.referee("[post]Go. [scene Hull] [meter Repairs, size 6, Difficult, wins][/post]").table
    asked = game.reply(ANN, thread, "Ana tries. [task Pilot, Dex, to dock]")
    assert "waits for the referee" in asked.table.text and "Waiting for" in thread.text
    game.referee("[rule 1, ok]")
    page, _ = history(game, BOB)
    assert "Ana tries." in page and "to dock" in page and 'class="board"' in page
    assert "waits for" not in page and "Waiting for" not in page


def test_a_private_change_of_player_does_not_show(campaign):
    game = party(campaign)
    game.reply(ANN, game.thread, "Ana waves.")
    game.referee(f"[sheet Ana, player {CAT}]")
    assert game.game.people[game.character("Ana").player].name == "Cat"
    page, _ = history(game, BOB)
    assert "played by Ann" in page and "played by Cat" not in page


def test_a_shown_private_roll_is_listed_as_it_was_shown(campaign, tmp_path, capsys):
    game = party(campaign)
    game.post(ANN, "[roll 2d6 palm]", subject="PM")
    game.dice(handful1=(3, 4)).post(ANN, "[roll 2d6 lock]", subject="PM")
    assert "shown" not in history(game, BOB)[1]
    game.reply(ANN, game.thread, "She has it. [show lock]")
    [roll] = history(game, BOB)[1]["shown"]
    assert (roll["character"], roll["label"], roll["dice"]) == ("Ana", "lock", [3, 4]) and "id" not in roll
    (tmp_path / "rolls.json").write_text(json.dumps(history(game, BOB)[1]))
    assert main(["verify", str(tmp_path / "rolls.json")]) == 0
    assert "Not proven: 1 private roll," in capsys.readouterr().out


def test_a_sealed_rounds_posts_count_and_its_instructions_do_not_stay(campaign):
    game = party(campaign)
    thread = game.referee("[post]Vote. [scene Vote, sealed] [meter Ayes, size 6, Easy, wins][/post]").table
    for player in ANN, BOB, CAT:
        game.reply(player, thread, f"Aye from {player[:3]}. [task Ayes, Soc]")
    page, _ = history(game, BOB)
    assert "4 posts" in page and "is sealed" in thread.text and "is sealed" not in page


def test_a_sealed_round_files_each_aside_with_its_writer_alone(campaign):
    stage = Stage(campaign, "[scene Hold, sealed] [meter Overload, size 6, TN 10, wins]")
    stage.act(BOB, "Gus sits at the back. [pass] [private]I am the mole.[/private]")
    asked = stage.act(ANN, "Fin speaks. [task Overload] [private]She is bluffing.[/private]")
    assert "Gus sits" not in history(stage, ANN)[0]
    stage.answer(asked, "all ok")
    anns, bobs = history(stage, ANN)[0], history(stage, BOB)[0]
    assert anns.count("Gus sits") == anns.count("bluffing") == bobs.count("mole") == 1
    assert "mole" not in anns and "bluffing" not in bobs
    assert re.search(r"In private: Ann and the referee</p>\s*<p class=\"byline\"><b>Ann</b>", anns)


def test_no_words_lead_up_to_a_tag_that_is_left_out(campaign):
    stage = Stage(campaign)
    assert "To join in" in heard(stage.act(ANN, "Fin heaves. [task Overload, with Gus]"))
    page, _ = history(stage, BOB)
    assert "calls on Gus for teamwork on Overload." in page and "To join in" not in page


def test_a_roll_is_told_once_for_each_outcome(campaign):
    game = party(campaign)
    game.dice(2, 2).reply(ANN, game.thread, "Ana tries. [task Difficult, Pilot, Dex, to dock]")
    for n, terms in enumerate(("+1", "Int", "Easy, Dex")):
        assert "amended" in game.referee(f"[post]Beat {n}.[/post] [rule 1, {terms}]").table.text
    page, _ = history(game, BOB)
    before, _, after = page.partition("Beat 0.")
    assert before.count("#1 Ana") == after.count("#1 Ana") == 1
    assert "FAILURE (amended" in before and "+ Int" in before and "SUCCESS" in after.partition("Beat 2.")[2]
