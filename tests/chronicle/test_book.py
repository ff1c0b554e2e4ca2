"""What each reader's copy holds, and what a book leaves out."""

import json

import pytest

from pbem.chronicle.boards import Board, with_boards
from pbem.cli import main
from pbem.store.model.story import Block
from tests.chronicle.played import WHO_KNOWS, attached, export
from tests.chronicle.test_export import texts, verifies
from tests.store.archives import PLAYED, unpack
from tests.support.party import party, shared
from tests.support.table import ANN, BOB, CAT, REF
from tests.support.writers import png, send


def known(page):
    return {word for word in WHO_KNOWS if word in page}


@pytest.mark.parametrize(("name", "address"), [("ann", ANN), ("Bo", BOB), (CAT.upper(), CAT), ("Rhea", REF)])
def test_a_persons_copy_holds_what_they_know_and_no_more(split, tmp_path, name, address):
    expected = {word for word, who in WHO_KNOWS.items() if address in (*who, REF)}
    assert known(export(split, tmp_path, "--for", name)[1]) == expected
    assert verifies(tmp_path, (tmp_path / "rolls.json").read_bytes())
    asked = split.referee("[history]") if address == REF else split.post(address, "[history]")
    assert known(attached(asked.to(address))["chronicle.html"].decode()) == expected


def test_all_has_every_secret_but_the_seeds_and_a_later_export_leaves_none_behind(split, tmp_path, capsys):
    page = export(split, tmp_path, "--all")[1]
    assert known(page) == set(WHO_KNOWS) and "every secret" in capsys.readouterr().out
    assert split.game.seeds.hidden.hex() not in page and "Tell:" not in page
    for name in ("page-7.html", "files/mine.png"):
        (tmp_path / name).write_text("x")
    assert known(export(split, tmp_path)[1]) == set()
    left = sorted(path.name.split("-")[-1] for path in tmp_path.rglob("*.*"))
    assert left == ["index.html", "log.pdf", "mine.png", "plan.png", "rolls.json"]


def test_the_table_knows_the_characters_and_their_sheets_only_when_asked_for(split, tmp_path):
    page = export(split, tmp_path)[1]
    assert texts(page, "#cast h3") == ["Ana played by Ann", "Bo played by Bob", "Cy played by Cat"]
    assert not texts(page, ".sheet")
    assert known(export(split, tmp_path, "--sheets")[1]) == {"Gambling-3", "Dex 10"}


def test_a_character_who_has_not_appeared_is_unknown_to_the_others(campaign, tmp_path):
    game = party(campaign)
    game.referee(f"[sheet Stowaway, player {BOB}, UPP 777777]")
    game.referee("[post]A noise aft. [roll 2d6][/post]")
    assert texts(export(game, tmp_path / "a", "--for", "Ann")[1], "#cast h3") == ["Ana played by Ann"]
    assert "Stowaway" in export(game, tmp_path / "b", "--for", "Bob")[1]


def test_a_side_scene_is_one_chapter_and_private_words_stand_where_they_were_said(split, tmp_path):
    page = export(split, tmp_path, "--for", "Bob")[1]
    assert texts(page, ".scene h2") == ["Prologue", "The wreck", "Vault", "Homeward"]
    assert texts(page, ".side header .small") == ["A side scene for Ann and Bob"]
    assert texts(page, "#scene-2 .private > .kicker") == [
        "In private: Bob and the referee",
        *["In private: Bob, Cat and the referee"] * 2,
    ]
    assert texts(page, ".private .prose")[0] == "I pocket the locket."
    assert export(split, tmp_path, "--all")[1].count("palm") == 1


def test_a_shared_scene_is_everyones_but_not_what_was_whispered_in_it(campaign, tmp_path):
    game = party(campaign)
    vault = shared(game.referee("[scene Vault, for Ana and Bo] [post Vault]Basalt.[/post]"))
    game.reply(BOB, vault, "I knock. [private]I pocket the locket.[/private]")
    game.referee("[share Vault]")
    page = export(game, tmp_path / "all")[1]
    assert "I knock." in page and "locket" not in page
    assert "locket" not in export(game, tmp_path / "ann", "--for", "Ann")[1]
    assert "locket" in texts(export(game, tmp_path / "bob", "--for", "Bob")[1], ".scene.side")[0]


def test_a_reply_that_the_player_had_directly_is_in_their_copy(campaign, tmp_path):
    game = party(campaign)
    note = game.post(ANN, "[private]May I lie?[/private]").to(REF)
    game.reply(REF, game.reply(REF, note, "Freely.", Cc=ANN).to(REF), "yes")
    assert texts(export(game, tmp_path, "--for", "Ann")[1], ".private .prose") == ["May I lie?", "Freely."]


@pytest.mark.parametrize("name", ["An", "Voss", "", "ann@example.com"])
def test_for_takes_no_guess(split, tmp_path, capsys, name):
    assert (
        main(["export", "derelict", str(tmp_path / "x"), "--config", str(split.config), "--for", name]) == 2
    )
    assert f"Ann ({ANN})" in capsys.readouterr().err and not (tmp_path / "x").exists()


def test_for_asks_which_of_two(campaign, tmp_path, capsys):
    game = campaign()
    game.referee(f"[sheet Bob, player {ANN}, UPP 777777] [sheet Zed, player {BOB}, UPP 777777]")
    game.game.characters_of(game.game.person_at(ANN).id)[0].name = "Bob"
    game.referee("[status]")
    assert (
        main(["export", "derelict", str(tmp_path / "x"), "--config", str(game.config), "--for", "bob"]) == 2
    )
    assert "could be any of" in capsys.readouterr().err


def test_a_round_has_one_board_and_the_last_is_as_it_stands(campaign, tmp_path):
    game = campaign("crs")
    game.referee("[scene Dock] [meter Air, size 9, TN 10] [meter Heat, size 9, TN 10]")
    for text in (
        "[meter Air, +1]",
        "[meter Air, +2]",
        "[next round]",
        "[meter Heat, +4]",
        "[meter Heat, +1]",
    ):
        if "next" in text:
            game.post(ANN, "I wait. [pass]")
        game.referee(text)
    page = export(game, tmp_path / "site")[1]
    assert texts(page, ".board .kicker") == ["Dock, round 1", "Dock, round 2"]
    assert texts(page, ".meter") == ["Air 0 of 9", "Heat 0 of 9", "Air 3 of 9", "Heat 5 of 9"]
    assert "Waiting for" not in page and "A new scene" not in page


def test_a_board_of_the_first_release_is_one_too():
    bar, spent = Block("bar", "Air: 1 of 6", ("positive", 1, 0, 6)), Block("line", "Spent: Fin's Drone.")
    section = (Block("head", "Dock, round 1"), bar, Block("line", "Waiting for Fin."), spent)
    assert with_boards([section]) == [Board("Dock, round 1", [bar])]


def test_all_has_the_hidden_rolls_of_a_game_of_the_first_release(tmp_path, capsys):
    config = ["--config", str(unpack(PLAYED / "format-1-tasks.zip", tmp_path) / "pbem.toml")]
    assert main(["log", "derelict", "--json", *config]) == 0
    rolls = map(json.loads, capsys.readouterr().out.splitlines())
    hidden = [f"#{each['id']} " for each in rolls if "H" in each["id"] and not each.get("undone")]
    for flags, times in ((["--all"], 1), ([], 0)):
        assert main(["export", "derelict", str(tmp_path / "site"), *config, *flags]) == 0
        page = (tmp_path / "site" / "index.html").read_text()
        assert {page.count(each) for each in hidden} == {times}


@pytest.mark.parametrize("words", ["I wait. [private]My pass.[/private]", "[private]My pass.[/private]", ""])
def test_a_private_picture_is_in_no_other_copy(campaign, tmp_path, words):
    game = party(campaign)
    assert "pass.png" in send(game, ANN, words, files=[("pass.png", png())]).to(REF).text
    for name, count in (("Ann", 1), ("Bob", 0)):
        export(game, tmp_path / "site", "--for", name)
        assert len(list(tmp_path.glob("site/files/*pass.png"))) == count


def told(game, folder, *posts):
    thread = game.post(BOB, "[roll 1d6]").table
    for post in posts:
        game.post(ANN, post, reply_to=thread)
    return [" ".join(each.split()) for each in texts(export(game, folder / "site")[1], ".prose")]


@pytest.mark.parametrize("roll", ["", " [roll 2d6]"])
@pytest.mark.parametrize(
    "signature",
    [
        "-- \nAnn\nCarpe diem.",
        "-- \nHead of Sales\nann@acme.example\nhttps://acme.example",
        "-- \nA. Smith\nAcme Widgets\n\nThis mail is confidential.",
        "--\nAnn Smith\nAcme Widgets",
        "--\nAcme Widgets, +44 20 7946 0000",
        "Sent from my iPhone",
        "Get Outlook for Android",
        "Von meinem iPad gesendet",
        "Cheers,\nAnn",
    ],
)
def test_a_signature_is_left_out(campaign, tmp_path, signature, roll):
    assert told(campaign(), tmp_path, f"I open it.{roll}\n\n{signature}") == ["I open it."]


@pytest.mark.parametrize(
    "post",
    [
        "I open it.\n--\nMeanwhile, the lamp goes out.",
        "I open it.\n\n--\n\nAnn would never have done so, but Ana does.",
        "I open it.\n--\nMeanwhile\n\nThe lamp goes out.",
        "I open it.\n--\nOOC: that was a fine map",
        "A message comes,\nsent from the bridge\nand meant for us.",
    ],
)
def test_words_that_only_look_like_one_stay(campaign, tmp_path, post):
    assert told(campaign(), tmp_path, post)[0].endswith(post[-12:])


def test_an_ending_with_no_mark_is_a_signature_once_it_is_a_habit(campaign, tmp_path):
    acts = ["I open it.", "We go down the shaft.", "Nothing moves below."]
    posts = [f"{act}\n\nAnn Smith | Acme" for act in acts]
    assert told(campaign(), tmp_path, *posts, "Ann Smith | Acme") == [*acts, "Ann Smith | Acme"]


def test_a_motto_under_the_mark_is_a_signature_once_it_comes_again(campaign, tmp_path):
    acts = ["I open it.", "We go down the shaft."]
    assert told(campaign(), tmp_path, *(f"{act}\n-- \nSeize the day." for act in acts)) == acts


def test_a_file_under_a_signature_stays(campaign, tmp_path):
    game = party(campaign)
    send(game, ANN, "Look.\n\n-- \nAcme Widgets", files=[("map.png", png())], reply_to=game.thread)
    page = export(game, tmp_path / "site")[1]
    assert 'alt="map.png"' in page and "Acme" not in page


def test_a_split_story_tells_the_same(split, tmp_path, monkeypatch):
    whole = export(split, tmp_path / "whole", "--all")[1]
    monkeypatch.setattr("pbem.chronicle.outline._MARKUP", 150_000)
    export(split, tmp_path, "--all")
    pages = [(tmp_path / f"page-{n}.html").read_text() for n, _ in enumerate(tmp_path.glob("page-*"), 1)]
    assert len(pages) > 4
    assert [each for page in pages for each in texts(page, "article")] == texts(whole, "article")
